//! Prints what is made from Rust for the page.
//!
//! | arguments | what |
//! | --- | --- |
//! | `schema`, `facts` | the routes' schema and the module `facts.js`, for the type checker |
//! | `page FOLDER` | the page as one file, with the engine that is in that folder |

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["schema"] => writeln!(io::stdout(), "{}", qipan_web::schema()),
        ["facts"] => write!(io::stdout(), "{}", *qipan_web::FACTS),
        ["page", folder] => {
            let (folder, mut engine) = (Path::new(folder), GzEncoder::new(Vec::new(), Compression::best()));
            engine.write_all(&fs::read(folder.join("engine_bg.wasm"))?)?;
            qipan_web::write_page(&fs::read_to_string(folder.join("engine.js"))?, &engine.finish()?, &mut io::stdout())
        }
        _ => Err(io::Error::other("give schema, facts, or page FOLDER")),
    }
}
