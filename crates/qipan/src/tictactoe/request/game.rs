//! The ways in which a request names its positions.

use std::path::Path;
use std::str::FromStr;

use macro_rules_attribute::apply;

use crate::board::Size;
use crate::input::{Encoding, InputError, Legend, Reader, integer};
use crate::json::typed;
use crate::request::{Host, Source, keep_up, request};
use crate::run::Budget;
use crate::tictactoe::{Player, Position, Record, RecordMistake, Rule, Setting};
use crate::words::{Message, messages, phrase};
use crate::{Error, Result};

/// A request that names its position or game wrongly.
#[messages("ttt-request")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RequestMistake {
    PositionAndFile,
    GameAsPosition,
    NoMoves,
}

/// How many in a row win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineLength(pub usize);

impl FromStr for LineLength {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        integer(text, phrase!("ttt-a-length"), 1..=Position::LONGEST_SIDE).map(Self)
    }
}

typed!([] LineLength, with schema);

/// A position, a game or an empty board, or with none of those each position on standard input.
#[apply(request!)]
pub struct Game {
    /// Rows joined by /, as in X.X/OO./..., or - for standard input, which judge and solve read by default.
    #[cfg_attr(feature = "clap", arg(value_parser = position_argument))]
    pub position: Option<Source>,
    /// Moves, as in "h8 i9 h7", from the position or the file's game if there is one, and else on 15x15.
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST"))]
    pub moves: Vec<String>,
    /// A file of games, as move lists, Piskvork's .psq or SGF, or of positions.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    pub file: Option<Source>,
    /// An empty board instead: 4, or width x height. Beside a position or moves, their board's size.
    #[cfg_attr(feature = "clap", arg(long, value_name = "B"))]
    pub board: Option<Size>,
    /// How many in a row win [default: 3 on a 3x3 board, and 5 in a game]
    #[cfg_attr(feature = "clap", arg(short))]
    pub k: Option<LineLength>,
    /// What wins, and what is forbidden [default: the record's own, or else freestyle]
    #[cfg_attr(feature = "clap", arg(long))]
    pub rule: Option<Rule>,
    /// Who began [default: X]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIDE"))]
    pub first: Option<First>,
    /// What the position's own symbols stand for, as in 1=X,0=O,2=.
    #[cfg_attr(feature = "clap", arg(long, value_name = "PAIRS", allow_hyphen_values = true))]
    pub legend: Option<Legend>,
    /// The text's encoding, such as gbk or latin1 [default: what its bytes show]
    #[cfg_attr(feature = "clap", arg(long, value_name = "LABEL"))]
    pub encoding: Option<Encoding>,
}

/// The player who began, as a person types it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct First(pub Player);

impl FromStr for First {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        text.parse().map(Self)
    }
}

typed!([] First, with schema);

#[cfg(feature = "clap")]
fn position_argument(text: &str) -> Result<Source, std::convert::Infallible> {
    Ok(if text == "-" { Source::default() } else { text.into() })
}

impl Game {
    /// Other commands take a file where these take a position, so a file's name is a likely slip.
    pub(super) fn advice(&self) -> Option<Message> {
        let Some(Source::Text(text)) = &self.position else { return None };
        Path::new(&*String::from_utf8_lossy(text)).is_file().then(|| phrase!("advice-name-the-file").into())
    }

    /// The one position that is named.
    ///
    /// # Errors
    /// If it does not have exactly one, or a move cannot be made.
    pub fn position(&self, host: &dyn Host) -> Result<Position> {
        Ok(self.record(host)?.into_end())
    }

    /// The one game that is named, which may have no moves.
    ///
    /// # Errors
    /// As for [`Game::position`].
    pub fn record(&self, host: &dyn Host) -> Result<Record> {
        let mut only = None;
        self.each_record(host, |record, _| {
            only.replace(record).map_or(Ok(()), |_| Err(Error::input(RecordMistake::SeveralGames)))
        })?;
        Ok(only.expect("a text with no game is refused"))
    }

    /// Passes each game to `take`, with the budget less the memory that the text holds. Reading has no time limit,
    /// since each game gets the whole limit for itself.
    pub(super) fn each_record(
        &self,
        host: &dyn Host,
        mut take: impl FnMut(Record, &Budget) -> Result<()>,
    ) -> Result<()> {
        let (setting, budget) =
            (Setting { board: self.board, k: self.k(), first: self.first(), rule: self.rule }, host.budget());
        let record = match (&self.file, &self.position, self.board) {
            (Some(_), Some(_), _) => {
                return Err(Error::about(RequestMistake::PositionAndFile, &["file"]));
            }
            (Some(file), None, _) => return self.each_in_file(file, setting, host, take),
            (None, None, _) if !self.moves.is_empty() => Record::new(setting.empty_board(None)?),
            (None, None, Some(size)) => Record::new(
                Position::empty(size, self.k())?
                    .with_first(self.first().unwrap_or(Player::X))
                    .with_any_rule(self.rule)?,
            ),
            (None, ..) => Record::new(
                self.read(host, |reader| Position::read_only_with(reader, self.k(), self.first()))?
                    .with_any_rule(self.rule)?,
            ),
        };
        take(self.played_on(record)?, budget)
    }

    fn each_in_file(
        &self,
        file: &Source,
        setting: Setting,
        host: &dyn Host,
        mut take: impl FnMut(Record, &Budget) -> Result<()>,
    ) -> Result<()> {
        file.read(host, Some(&host.budget().unhurried()), self.encoding, |reader| {
            let text = reader.verbatim()?;
            let (budget, mut count) = (host.budget().beside(text.len()), 0);
            let mut add = |record: Record| {
                count += 1;
                if count > 1 && !file.is_stream() {
                    Err(Error::input(RecordMistake::SeveralGames))
                } else {
                    take(self.played_on(record)?, &budget)
                }
            };
            if Record::is_one(&text) {
                Record::each_in(&text, setting, add)
            } else {
                self.each_grid_in(&text, host, &mut add)
            }
        })
    }

    fn each_grid_in(&self, text: &str, host: &dyn Host, take: &mut dyn FnMut(Record) -> Result<()>) -> Result<()> {
        let (mut reader, mut is_empty) = (Reader::of_text(text), true);
        self.prepare(&mut reader);
        while let Some((position, _)) = Position::read_with_place(&mut reader, self.k(), self.first())? {
            is_empty = false;
            take(Record::new(position.with_any_rule(self.rule)?))?;
            reader.take_notes(false).iter().for_each(|note| host.note(note, &[]));
        }
        reader.take_notes(true).iter().for_each(|note| host.note(note, &[]));
        if is_empty { Err(reader.ended_before(phrase!("ttt-a-game")).into()) } else { Ok(()) }
    }

    fn first(&self) -> Option<Player> {
        self.first.map(|first| first.0)
    }

    fn k(&self) -> Option<usize> {
        self.k.map(|k| k.0)
    }

    fn prepare(&self, reader: &mut Reader) {
        self.board.into_iter().for_each(|size| reader.expect_size(size));
        reader.use_legend(self.legend.clone().unwrap_or_default());
    }

    fn read<T>(&self, host: &dyn Host, read: impl FnOnce(&mut Reader) -> Result<T>) -> Result<T> {
        self.position.as_ref().unwrap_or(&Source::default()).read(host, None, self.encoding, |reader| {
            self.prepare(reader);
            let first = reader.peek(1)?.next().cloned();
            read(reader).map_err(|error| match (error, first) {
                (Error::Input(_), Some(line)) if Record::is_one(line.text()) => {
                    InputError::new(RequestMistake::GameAsPosition).about(&["moves", "file"]).at(line.start()).into()
                }
                (error, _) => error,
            })
        })
    }

    fn played_on(&self, mut record: Record) -> Result<Record> {
        // Drop the line and column: in an argument, the move's number is the better guide.
        let played = self.moves.iter().try_for_each(|list| record.play_list(list));
        played.map_err(|error| InputError::new(error.cause().clone()))?;
        Ok(record)
    }

    /// Passes each position to `answer`, with the budget for it.
    pub(super) fn each_position(
        &self,
        host: &dyn Host,
        mut answer: impl FnMut(Position, &Budget) -> Result<()>,
    ) -> Result<()> {
        let has_no_other = self.board.is_none() && self.moves.is_empty();
        if self.file.is_some() || !self.position.as_ref().map_or(has_no_other, Source::is_stream) {
            return self.each_record(host, |record, budget| answer(record.into_end(), budget));
        }
        self.read(host, |reader| {
            while let Some((position, place)) = Position::read_with_place(reader, self.k(), self.first())? {
                let position = position.with_any_rule(self.rule)?;
                let end = if self.moves.is_empty() {
                    Ok(position)
                } else {
                    self.played_on(Record::new(position)).map(Record::into_end)
                };
                end.and_then(|end| answer(end, host.budget())).map_err(|error| error.at(place))?;
                keep_up(host, reader)?;
            }
            Ok(())
        })
    }
}
