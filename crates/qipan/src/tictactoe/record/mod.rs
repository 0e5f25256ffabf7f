//! Games as people keep them: move lists, Piskvork's `.psq`, SGF, and the records of China's computer games.
//!
//! Each format is parsed to a [`Transcript`], which says only what the text does. Playing that through checks it.

mod ccgc;
mod list;
mod psq;
mod rule;
mod sgf;
mod tokens;

use std::str::FromStr;

use super::{Player, Position, Rule, Verdict, judge};
use crate::board::{Size, Square};
use crate::input::{InputError, Place, Quote, Reader};
use crate::words::{Message, messages, phrase};
use crate::{Error, Result};

/// The usual game of five in a row.
const USUAL_SIDE: u64 = 15;
const USUAL_K: usize = 5;
/// The most moves, or stones, in one game. This bounds its memory.
const MOST_ENTRIES: usize = 2000;

/// Takes each game as soon as it is parsed.
type Take<'a> = &'a mut dyn FnMut(Transcript) -> Result<()>;

/// A game: where it started, and its moves, all of which are legal.
///
/// # Examples
/// ```
/// use qipan::tictactoe::Record;
///
/// let list: Record = "1. h8 i9 2. h7".parse()?;
/// assert_eq!(list, "(;SZ[15];B[hh];W[ig];B[hi])".parse()?);
/// assert_eq!(list.moves().len(), 3);
/// # Ok::<(), qipan::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    start: Position,
    moves: Vec<Square>,
    end: Position,
    /// Whether `end` is legal and the game goes on.
    is_in_play: bool,
}

/// What a game is played on, where its record may not say.
#[derive(Clone, Copy, Debug, Default, derive_setters::Setters)]
#[setters(prefix = "with_", strip_option)]
#[non_exhaustive]
pub struct Setting {
    /// By default the record's own, or else 15x15.
    pub board: Option<Size>,
    /// How many in a row win. By default 5, or 3 on the 3x3 board.
    pub k: Option<usize>,
    /// Who began. By default whom the record names, or else X.
    pub first: Option<Player>,
    /// By default the record's own, or else freestyle.
    pub rule: Option<Rule>,
}

/// Why the record of a game cannot be read. The last five are faults of SGF.
#[messages("ttt-record")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordMistake {
    InMove { number: usize, cause: Message },
    Pass,
    OutOfTurn { player: Player, mover: Player },
    OffBoard { text: Quote, size: Size },
    TooLong { most: usize },
    SeveralGames,
    OtherBoard { named: Size, given: Size },
    OtherFirst { named: Player, given: Player },
    Renju { rule: Quote },
    ExactFive { rule: Quote },
    UnclearBreak,
    Fen,
    OtherGame { game: Quote },
    LateSetup { number: usize },
    PastTheEnd,
    UnclosedValue,
    RunawayValue,
}

/// One game, as its text has it.
struct Transcript {
    place: Place,
    size: Option<Size>,
    /// The marks that were put down before play, or with no player, taken off.
    setup: Vec<(Entry, Option<Player>)>,
    /// Who moves first after the setup, if the text says.
    mover: Option<Player>,
    /// Each move, with its player if the text names one.
    moves: Vec<(Entry, Option<Player>)>,
}

/// A square as it was written, before its board is known.
struct Entry {
    spot: Spot,
    text: String,
    place: Place,
}

enum Spot {
    /// In one of qipan's own notations.
    Named,
    /// The column and the row from 0, top row first.
    FromTheTop([i64; 2]),
    Pass,
    Unreadable,
}

impl Record {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        let is_in_play =
            start.is_empty() || matches!(judge(&start).verdict(), Verdict::NextWin | Verdict::NextCannotWin);
        Self { end: start.clone(), start, moves: Vec::new(), is_in_play }
    }

    /// Every game of a text: a move list, a Piskvork `.psq` file, SGF, or a CCGC record.
    ///
    /// # Errors
    /// If the text is none of those, a move is illegal, or the game is under a rule that qipan does not play.
    pub fn read(reader: &mut Reader, setting: Setting) -> Result<Vec<Self>> {
        Self::of_text(&reader.verbatim()?, setting)
    }

    fn of_text(text: &str, setting: Setting) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        Self::each_in(text, setting, |record| {
            all.push(record);
            Ok(())
        })?;
        Ok(all)
    }

    /// Passes each game of a text to `take`, and so holds only one at a time.
    pub(super) fn each_in(text: &str, setting: Setting, mut take: impl FnMut(Self) -> Result<()>) -> Result<()> {
        let take = &mut |game: Transcript| take(game.played(setting)?);
        if sgf::is_one(text) {
            sgf::parse(text, setting, take)
        } else if psq::is_one(text) {
            psq::parse(text, take)
        } else if ccgc::is_one(text) {
            ccgc::parse(text, take)
        } else {
            list::parse(text, take)
        }
    }

    /// Whether a text is in one of the formats, and so is no grid.
    pub(super) fn is_one(text: &str) -> bool {
        sgf::is_one(text) || psq::is_one(text) || ccgc::is_one(text) || list::is_one(text)
    }

    /// Makes one more move.
    ///
    /// # Errors
    /// If it is illegal. The error has its number.
    pub fn play(&mut self, square: Square) -> Result<(), InputError> {
        if self.is_in_play && self.end.is_free(square) {
            self.is_in_play = !self.end.mark(square);
        } else {
            // The move is illegal, and `after` gives the reason.
            self.end = self.end.after(square).map_err(|error| self.in_next_move(&error))?;
        }
        self.moves.push(square);
        Ok(())
    }

    /// Makes the moves of a list.
    pub(super) fn play_list(&mut self, text: &str) -> Result<(), InputError> {
        let mut only = None;
        let take = &mut |game: Transcript| match (game.place, only.replace(game)) {
            (second, Some(_)) => Err(InputError::new(RecordMistake::SeveralGames).at(second).into()),
            _ => Ok(()),
        };
        let parse = if ccgc::is_one(text) { ccgc::parse } else { list::parse };
        parse(text, take).map_err(Error::expect_input)?;
        only.iter().flat_map(|game| &game.moves).try_for_each(|(entry, player)| self.play_entry(entry, *player))
    }

    fn play_entry(&mut self, entry: &Entry, player: Option<Player>) -> Result<(), InputError> {
        let (is_over, mover) = (!self.is_in_play && judge(&self.end).verdict().is_final(), self.end.to_move());
        let square = match (entry.square(self.end.size()), player) {
            (Ok(None), _) if is_over => return Ok(()),
            (Ok(None), _) => Err(InputError::new(RecordMistake::Pass)),
            (Ok(_), Some(player)) if player != mover && !is_over => {
                Err(InputError::new(RecordMistake::OutOfTurn { player, mover }))
            }
            (Ok(Some(square)), _) => Ok(square),
            (Err(error), _) => Err(error),
        };
        let square = square.map_err(|error| self.in_next_move(&error));
        square.and_then(|square| self.play(square)).map_err(|error| error.at(entry.place))
    }

    fn in_next_move(&self, error: &InputError) -> InputError {
        InputError::new(RecordMistake::InMove { number: self.moves.len() + 1, cause: error.cause().clone() })
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The squares that were marked, in turn.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The position after the last move.
    pub fn end(&self) -> &Position {
        &self.end
    }

    pub(super) fn into_end(self) -> Position {
        self.end
    }

    /// The position before each move, and then the one after the last.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |position| Some(position.marked(*moves.next()?)))
    }
}

impl FromStr for Record {
    type Err = InputError;

    /// Reads one game, with the default [`Setting`].
    fn from_str(text: &str) -> Result<Self, InputError> {
        let only = Self::of_text(text, Setting::default()).map_err(Error::expect_input)?.try_into();
        only.map(|[record]: [Self; 1]| record).map_err(|_| InputError::new(RecordMistake::SeveralGames))
    }
}

/// Fails if a game with this many moves or stones has no room for another.
fn expect_room(entries: usize, place: Place) -> Result<(), InputError> {
    let too_long = || InputError::new(RecordMistake::TooLong { most: MOST_ENTRIES }).at(place);
    if entries < MOST_ENTRIES { Ok(()) } else { Err(too_long()) }
}

impl Setting {
    /// The empty board of a game. `named` is the size in its record, if any.
    pub(super) fn empty_board(self, named: Option<Size>) -> Result<Position, InputError> {
        if let Some((given, named)) = self.board.zip(named).filter(|(given, named)| given != named) {
            return Err(InputError::new(RecordMistake::OtherBoard { named, given }).about(&["board"]));
        }
        let size = named.or(self.board).unwrap_or(Size::square(USUAL_SIDE));
        let empty = Position::empty(size, self.k.or((size != Size::square(3)).then_some(USUAL_K)))?;
        empty.with_first(self.first.unwrap_or(Player::X)).with_any_rule(self.rule)
    }
}

impl Transcript {
    fn new(place: Place) -> Self {
        Self { place, size: None, setup: Vec::new(), mover: None, moves: Vec::new() }
    }

    fn add_move(&mut self, entry: Entry, player: Option<Player>) -> Result<(), InputError> {
        expect_room(self.moves.len(), entry.place).map(|()| self.moves.push((entry, player)))
    }

    fn played(self, setting: Setting) -> Result<Record, InputError> {
        let mut record = Record::new(self.start(setting).map_err(|error| error.at(self.place))?);
        self.moves.iter().try_for_each(|(entry, player)| record.play_entry(entry, *player))?;
        Ok(record)
    }

    fn start(&self, setting: Setting) -> Result<Position, InputError> {
        let mut start = setting.empty_board(self.size)?;
        for (entry, player) in &self.setup {
            let square = entry.square(start.size()).map_err(|error| error.at(entry.place))?;
            square.into_iter().for_each(|square| start.put(square, *player));
        }
        match (self.moves.first().and_then(|(_, player)| *player).or(self.mover), setting.first) {
            (Some(named), Some(given)) if start.is_empty() && named != given => {
                Err(InputError::new(RecordMistake::OtherFirst { named, given }).about(&["first"]))
            }
            (Some(named), _) => Ok(start.with_mover(named)),
            (None, _) => Ok(start),
        }
    }
}

impl Entry {
    /// The square on a board of this size, or `None` for a pass.
    fn square(&self, size: Size) -> Result<Option<Square>, InputError> {
        match self.spot {
            Spot::Named => Ok(Some(crate::board::Board::from(size).read_square(&self.text)?.0)),
            Spot::FromTheTop([column, row]) => {
                let square = Square::new(column, size.height() as i64 - 1 - row);
                let off = || InputError::new(RecordMistake::OffBoard { text: Quote::new(&self.text), size });
                size.contains(square).then_some(Some(square)).ok_or_else(off)
            }
            Spot::Pass => Ok(None),
            Spot::Unreadable => Err(InputError::expected(phrase!("ttt-a-move"), &self.text)),
        }
    }
}
