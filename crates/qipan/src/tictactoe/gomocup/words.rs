//! The line that is sent for each reply.

use std::fmt;

use super::Reply;
use crate::Lang;
use crate::words::Words;

/// Only an error's reason changes with the language.
impl Words for Reply {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Ok => "OK".into(),
            Self::About => format!(r#"name="qipan", version="{}""#, env!("CARGO_PKG_VERSION")),
            Self::Stones(points) => Vec::from_iter(points.iter().map(|(x, y)| format!("{x},{y}"))).join(" "),
            Self::Swap => "SWAP".into(),
            Self::Unknown(command) => format!("UNKNOWN {}", command.words(lang)),
            Self::Error(reason) => format!("ERROR {}", reason.words(lang)),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words(Lang::English))
    }
}
