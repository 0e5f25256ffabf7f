//! Writes `engine.js` and `engine_bg.wasm` for a compiled engine: `bind WASM FOLDER`.
//!
//! The `wasm-bindgen` command does the same, but takes far longer to compile, and its version must match the lock file's.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, engine, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("give the engine, and a folder to write to".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(engine).out_name("engine").no_modules(true)?.remove_name_section(true).typescript(false);
    Ok(bindgen.generate(folder)?)
}
