//! What JavaScript provides: exceptions and a clock.

use sudokit_bindings::{Error, ErrorKind};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../errors.js")]
extern "C" {
    fn exception(code: &str, message: &str) -> JsValue;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

pub type Result<T> = std::result::Result<T, Exception>;

/// An error that is thrown once the call has returned, so nothing is left half done.
pub struct Exception(Error);

impl<E: Into<Error>> From<E> for Exception {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Exception> for JsValue {
    fn from(Exception(error): Exception) -> Self {
        let code = match error.kind {
            ErrorKind::Argument => "argument",
            ErrorKind::Read => "read",
            ErrorKind::NoSolution => "no-solution",
            ErrorKind::MultipleSolutions => "multiple-solutions",
            ErrorKind::Undecided => "undecided",
            ErrorKind::Generate => "generate",
            ErrorKind::Move => "move",
        };
        exception(code, &error.message)
    }
}

/// Tells whether so many milliseconds have passed.
pub fn timer(limit: Option<f64>) -> impl FnMut() -> bool {
    let deadline = limit.map(|limit| now() + limit);
    move || deadline.is_some_and(|deadline| now() >= deadline)
}
