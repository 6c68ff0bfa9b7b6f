//! The words of steps and hints.

use sudokit_bindings::sudokit;
use wasm_bindgen::prelude::*;

use crate::host::Result;

#[wasm_bindgen]
pub struct Language(pub(crate) sudokit::Language);

#[wasm_bindgen]
impl Language {
    pub fn load(table: &str) -> Result<Self> {
        Ok(Self(table.parse()?))
    }

    pub fn english() -> Self {
        Self(sudokit::Language::ENGLISH)
    }

    pub fn notation(&self) -> String {
        self.0.notation().to_string()
    }

    pub fn lesson(&self, technique: &str) -> Result<String> {
        Ok(sudokit_bindings::puzzle::lesson(technique, &self.0)?)
    }

    pub fn save(&self) -> String {
        self.0.to_string()
    }
}
