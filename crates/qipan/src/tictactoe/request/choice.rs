//! Which of a file's games a request is about.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::input::{InputError, integer};
use crate::json::typed;
use crate::request::Heading;
use crate::text::tidy;
use crate::words::phrase;

/// Some games of a file. It parses from `3`, `10-20`, `id:501`, or any other words, which are taken for names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// By their places in the file, from 1.
    Numbers(RangeInclusive<usize>),
    /// By what a database calls it.
    Id(String),
    /// Those in whose players' names each of these words is found, in either case.
    Names(String),
}

impl Choice {
    pub(super) fn takes(&self, heading: &Heading) -> bool {
        match self {
            Self::Numbers(numbers) => numbers.contains(&heading.game),
            Self::Id(id) => heading.id.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(id)),
            Self::Names(words) => {
                let names = heading.players.join(" ").to_lowercase();
                words.to_lowercase().split_whitespace().all(|word| names.contains(word))
            }
        }
    }
}

impl FromStr for Choice {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let tidy = tidy(text);
        if let Some(id) = tidy.strip_prefix("id").and_then(|rest| rest.strip_prefix([':', '=', ' '])) {
            Ok(Self::Id(id.trim().into()))
        } else if tidy.contains(char::is_alphabetic) {
            Ok(Self::Names(text.trim().into()))
        } else {
            let number = |text, least| integer(text, phrase!("ttt-a-game-number"), least..=u32::MAX as usize);
            let (first, last) = tidy.split_once('-').unwrap_or((&tidy, &tidy));
            let first = number(first, 1)?;
            Ok(Self::Numbers(first..=number(last, first)?))
        }
    }
}

typed!([] Choice, with schema);
