//! Games as people keep them: move lists, the files of programs and of sites, and logs of boards.
//!
//! Each format is parsed to a [`Transcript`], which says only what the text does. Playing that through checks it, and
//! gives a [`Record`].

mod ccgc;
mod game;
mod list;
mod log;
mod mistake;
mod psq;
mod rec;
mod rif;
mod setting;
mod sgf;
mod sgf_text;
mod tokens;
mod transcript;
mod wrapped;

use std::str::FromStr;

pub use game::{Record, Restart};
pub(super) use log::Log;
pub use mistake::RecordMistake;
pub use setting::Setting;
use transcript::Take;
pub(super) use transcript::Transcript;

use crate::input::{InputError, Reader};
use crate::{Error, Result};

type Parser = fn(&str, Setting, Take) -> Result<()>;
type Format = (fn(&str) -> bool, Parser);

/// How to tell each format, and how to parse it. Those that may quote another come first.
const FORMATS: [Format; 6] = [
    (rif::is_one, |text, _, take| rif::parse(text, take)),
    (sgf::is_one, sgf::parse),
    (psq::is_one, |text, _, take| psq::parse(text, take)),
    (ccgc::is_one, |text, _, take| ccgc::parse(text, take)),
    (rec::is_one, |text, _, take| rec::parse(text, take)),
    (list::is_one, list::parse),
];

impl Transcript {
    /// Passes each game of a text to `take`, and so holds only one at a time.
    pub(super) fn each_in(text: &str, setting: Setting, take: Take) -> Result<()> {
        let format = FORMATS.iter().find(|(is_one, _)| is_one(text));
        format.map_or(list::parse as Parser, |&(_, parse)| parse)(text, setting, take)
    }
}

impl Record {
    /// Every game of a text: a move list, SGF, RenjuNet's `.rif`, Gomocup's `.psq` or `.rec`, or a CCGC record.
    ///
    /// # Errors
    /// If the text is none of those, or any game in it is refused.
    pub fn read(reader: &mut Reader, setting: Setting) -> Result<Vec<Self>> {
        Ok(Self::read_each(reader, setting)?.into_iter().collect::<Result<_, _>>()?)
    }

    /// [`Record::read`], in which a bad game costs only itself. A game is bad if its text is, a move is illegal, or
    /// its rule is not known.
    ///
    /// # Errors
    /// If the text cannot be read, or has a fault outside any game.
    pub fn read_each(reader: &mut Reader, setting: Setting) -> Result<Vec<Result<Self, InputError>>> {
        Self::of_text(&reader.verbatim()?, setting)
    }

    fn of_text(text: &str, setting: Setting) -> Result<Vec<Result<Self, InputError>>> {
        let mut all = Vec::new();
        Transcript::each_in(text, setting, &mut |game| {
            all.push(game.played(setting));
            Ok(())
        })?;
        Ok(all)
    }

    /// Whether a text is in one of the formats, and so is no grid.
    pub(super) fn is_one(text: &str) -> bool {
        FORMATS.iter().any(|(is_one, _)| is_one(text))
    }

    /// The game after the moves of a list.
    pub(super) fn with_list(self, text: &str) -> Result<Self, InputError> {
        let (end, mut only) = (self.end(), None);
        let setting =
            Setting { board: Some(end.size()), k: Some(end.k()), rule: end.named_rule(), ..Setting::default() };
        let take = &mut |game: Transcript| match (game.place, only.replace(game)) {
            (second, Some(_)) => Err(InputError::new(RecordMistake::SeveralGames).at(second).into()),
            _ => Ok(()),
        };
        let parsed = if ccgc::is_one(text) { ccgc::parse(text, take) } else { list::parse(text, setting, take) };
        parsed.map_err(Error::expect_input)?;
        only.iter().try_fold(self, |record, game| game.played_after(record))
    }
}

impl FromStr for Record {
    type Err = InputError;

    /// Reads one game, with the default [`Setting`].
    fn from_str(text: &str) -> Result<Self, InputError> {
        let only = Self::of_text(text, Setting::default()).map_err(Error::expect_input)?.try_into();
        only.map_or_else(|_| Err(InputError::new(RecordMistake::SeveralGames)), |[record]: [_; 1]| record)
    }
}
