//! The languages that qipan speaks.
//!
//! A reason is data, which a puzzle's `words.rs` turns into sentences in whichever language is asked for.

use crate::messages;
use crate::named::named;

named! {
    /// The language of reasons, reports and messages. Plain answers and JSON codes never change with it.
    #[derive(Default)]
    pub enum Lang {
        /// English.
        #[default]
        English = "en",
        /// Simplified Chinese.
        Chinese = "zh",
    }
}

/// Formats the first string in English or the second in Chinese, each with its own arguments.
///
/// ```
/// let n = 92;
/// assert_eq!(qipan::say!(qipan::Lang::Chinese, "{n} solutions"; "{n} 个解"), "92 个解");
/// ```
#[macro_export]
macro_rules! say {
    ($lang:expr, $english:literal $(, $en:expr)*; $chinese:literal $(, $zh:expr)*) => {
        match $lang {
            $crate::Lang::Chinese => format!($chinese $(, $zh)*),
            _ => format!($english $(, $en)*),
        }
    };
}

pub(crate) use say;

impl Lang {
    /// The language of this process's errors, notes and reports. It starts as English.
    pub fn of_messages() -> Self {
        if messages::messages_are_chinese() { Self::Chinese } else { Self::English }
    }

    /// Makes this the [language of messages](Self::of_messages), on every thread.
    pub fn use_for_messages(self) {
        messages::set_chinese(self == Self::Chinese);
    }

    /// Makes this the [language of messages](Self::of_messages) on this thread, for some work.
    pub fn use_for_messages_during<T>(self, work: impl FnOnce() -> T) -> T {
        messages::in_language(self == Self::Chinese, work)
    }

    pub(crate) fn sentences(self, sentences: impl Iterator<Item = String>) -> String {
        sentences.collect::<Vec<_>>().join(if self == Self::Chinese { "" } else { " " })
    }

    pub(crate) fn list(self, items: impl IntoIterator<Item: ToString>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        items.join(if self == Self::Chinese { "、" } else { ", " })
    }
}
