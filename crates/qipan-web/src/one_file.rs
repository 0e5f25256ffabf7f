//! Packs modules and their data into one HTML file, which opens from a disk.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use qipan::Lang;
use serde::Serialize;
use serde_json::{Map, json};

use crate::assets::{self, File};

/// What may not stand as it is in a data address, inside a script or an attribute.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?').add(b'<').add(b'"');

/// Writes the whole page, with an engine: the script that wasm-bindgen made, and the module in gzip.
///
/// # Errors
/// If writing fails.
pub fn write_page(bindings: &str, engine: &[u8], to: &mut dyn Write) -> io::Result<()> {
    let worker = [bindings, include_str!("../page/worker.js")].concat();
    let cargo = json!({ "worker": worker, "engine": BASE64_STANDARD.encode(engine) });
    let modules = assets::page().chain([("engine.js", include_str!("../page/engine-in-workers.js"))]);
    write(modules, "main.js", &cargo, Lang::English, to)
}

/// The module `start` runs, and finds the cargo in the element with that id.
pub(crate) fn write(
    modules: impl Iterator<Item = File>,
    start: &str,
    cargo: &impl Serialize,
    lang: Lang,
    to: &mut dyn Write,
) -> io::Result<()> {
    let address = |kind: &str, text: &str| format!("data:{kind};charset=utf-8,{}", utf8_percent_encode(text, ESCAPED));
    // A module at a data address has no folder, so each gets a name in an import map.
    let module = |(name, script): File| {
        let folder = name.rfind('/').map_or("", |end| &name[..=end]);
        let renamed =
            script.replace("from \"../", "from \"qipan/").replace("from \"./", &format!("from \"qipan/{folder}"));
        (format!("qipan/{name}"), address("text/javascript", &renamed).into())
    };
    write!(
        to,
        include_str!("../page/one-file.html"),
        lang = lang,
        icon = address("image/svg+xml", assets::ICON),
        style = assets::STYLE,
        imports = json!({ "imports": modules.map(module).collect::<Map<_, _>>() }),
        // No text in it can then end its element.
        cargo = serde_json::to_string(cargo)?.replace('<', "\\u003c"),
        start = start,
    )
}
