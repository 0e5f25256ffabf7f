//! The one shape that every answer has, so that each front end shows them all alike.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::Lang;
use crate::draw::Picture;

/// An answer to a puzzle. It displays as its plain form, and serialises as its JSON object.
pub trait Answer: Display + Serialize {
    /// Whether its plain form is only its reason in English, so that another language replaces that.
    const IS_ITS_REASON: bool = false;

    /// Why it is so, in words.
    fn reason(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// The board that shows it, if it has one and that is small enough to draw.
    fn picture(&self) -> Option<Picture> {
        None
    }
}

/// Serialises as text. Counts and distances do, since they outgrow a JSON number.
pub(crate) fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

/// Serialises a sequence as it is made, without holding it.
pub(crate) struct Each<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Writes items with a separator between them.
pub(crate) fn write_joined(
    f: &mut std::fmt::Formatter,
    items: impl IntoIterator<Item: Display>,
    separator: &str,
) -> std::fmt::Result {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            f.write_str(separator)?;
        }
        item.fmt(f)?;
    }
    Ok(())
}
