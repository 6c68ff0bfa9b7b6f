//! Writes the JavaScript glue of a WebAssembly file: `sudokit-bindgen WASM FOLDER`.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        return Err("usage: sudokit-bindgen WASM FOLDER".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("sudokit")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
