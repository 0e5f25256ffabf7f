//! The languages that qipan speaks. Each has a folder of catalogues, named for its code.

use super::say;

/// The language of reasons, reports and messages. Plain answers and JSON codes never change with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Lang {
    /// Each language.
    pub const ALL: &[Self] = &[Self::English, Self::Chinese];

    /// The code of each.
    pub const NAMES: &[&str] = &["en", "zh"];

    /// Its code.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Joins sentences into a paragraph.
    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(&say!(self, "sentence-separator"))
    }
}
