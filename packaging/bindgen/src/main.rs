//! Writes a module and its JavaScript glue into a folder. The glue is a classic script, since a page at a `file://`
//! address cannot start a worker from a module.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let [_, module, folder] = arguments.as_slice() else {
        return Err("usage: waxseal-bindgen MODULE.wasm FOLDER".into());
    };
    Bindgen::new().input_path(module).no_modules(true)?.generate(folder)?;
    Ok(())
}
