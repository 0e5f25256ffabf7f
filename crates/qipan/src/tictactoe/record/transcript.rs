//! One game as its text has it, in any format, and how that is played through.

use super::{Record, RecordMistake, Setting};
use crate::Result;
use crate::board::{Board, Size, Square};
use crate::input::{InputError, Place, Quote};
use crate::tictactoe::rule_names::Naming;
use crate::tictactoe::{Player, Position, Rule};
use crate::words::{Message, phrase};

/// The most moves, or stones, in one game. This bounds its memory.
pub(super) const MOST_ENTRIES: usize = 2000;

/// Takes each game as soon as it is parsed.
pub(super) type Take<'a> = &'a mut dyn FnMut(Transcript) -> Result<()>;

/// What a text says of one game. Nothing in it has been checked.
pub(in crate::tictactoe) struct Transcript {
    pub(in crate::tictactoe) place: Place,
    /// What its database calls it.
    pub(in crate::tictactoe) id: Option<String>,
    /// The players' names, in the order of the text.
    pub(in crate::tictactoe) players: Vec<String>,
    /// A doubt about how it was read, for the user to know.
    pub(in crate::tictactoe) note: Option<Message>,
    pub(super) size: Option<Size>,
    /// What the fields that are there to name its rule come to.
    stated: Option<Claim>,
    /// What a title or the format says of its rule, which holds unless a field says more.
    suggested: Option<Claim>,
    /// Whether play may go on after a forbidden move.
    pub(super) has_unclaimed_fouls: bool,
    /// The marks that were put down before play, or with no player, taken off.
    pub(super) setup: Vec<(Entry, Option<Player>)>,
    /// Who moves first after the setup, if the text says.
    pub(super) mover: Option<Player>,
    /// Each move, with its player if the text names one.
    pub(super) moves: Vec<(Entry, Option<Player>)>,
    /// The first line of a list that goes on with this game, but is long enough to be a game itself.
    pub(super) possible_break: Option<usize>,
    /// The first thing wrong with its text. A parser goes on past that, so that it costs no other game.
    fault: Option<InputError>,
}

/// Something that a record says of its rule.
struct Claim {
    naming: Naming,
    text: String,
    place: Place,
}

impl Claim {
    fn says_which(&self) -> bool {
        self.naming != Naming::FiveInARow
    }
}

/// A square as it was written, before its board is known.
#[derive(Clone)]
pub(super) struct Entry {
    pub(super) spot: Spot,
    pub(super) text: String,
    pub(super) place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spot {
    /// In one of qipan's own notations.
    Named,
    /// The column and the row from 0, top row first.
    FromTheTop([i64; 2]),
    Pass,
    Unreadable,
}

/// Fails if a game with this many moves or stones has no room for another.
pub(super) fn expect_room(entries: usize, place: Place) -> Result<(), InputError> {
    let too_long = || InputError::new(RecordMistake::TooLong { most: MOST_ENTRIES }).at(place);
    if entries < MOST_ENTRIES { Ok(()) } else { Err(too_long()) }
}

// What a parser tells it.
impl Transcript {
    pub(super) fn new(place: Place) -> Self {
        Self {
            place,
            id: None,
            players: Vec::new(),
            note: None,
            size: None,
            stated: None,
            suggested: None,
            has_unclaimed_fouls: false,
            setup: Vec::new(),
            mover: None,
            moves: Vec::new(),
            possible_break: None,
            fault: None,
        }
    }

    pub(super) fn fail(&mut self, fault: InputError) {
        self.fault.get_or_insert(fault);
    }

    /// The value of an outcome. An error becomes the game's fault.
    pub(super) fn check<T>(&mut self, outcome: Result<T, InputError>) -> Option<T> {
        outcome.map_err(|fault| self.fail(fault)).ok()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    pub(super) fn add_move(&mut self, entry: Entry, player: Option<Player>) {
        if self.check(expect_room(self.moves.len(), entry.place)).is_some() {
            self.moves.push((entry, player));
        }
    }

    pub(super) fn add_player(&mut self, name: &str) {
        if self.players.len() < Player::BOTH.len() && !name.trim().is_empty() {
            self.players.push(name.trim().into());
        }
    }

    /// Adds a field that is there to name the rule. Two that differ leave it unknown.
    pub(super) fn name_rule(&mut self, field: &str, place: Place) {
        let field = field.trim();
        if field.is_empty() {
            return;
        }
        let claim = Claim { naming: Naming::of_field(field), text: field.into(), place };
        self.stated = Some(match self.stated.take().filter(Claim::says_which) {
            None => claim,
            Some(other) if other.naming == Naming::Unknown || other.naming == claim.naming || !claim.says_which() => {
                other
            }
            Some(other) => Claim { naming: Naming::Unknown, text: format!("{}, {field}", other.text), place },
        });
    }

    /// Adds what a title or the format says of the rule. The first that says which it is holds.
    pub(super) fn suggest_rule(&mut self, naming: Naming, text: &str, place: Place) {
        if !self.suggested.as_ref().is_some_and(Claim::says_which) {
            self.suggested = Some(Claim { naming, text: text.trim().into(), place });
        }
    }

    /// Adds the name of the game's event, which may imply its rule.
    pub(super) fn name_event(&mut self, event: &str, place: Place) {
        if let Some(naming) = Naming::in_name(event) {
            self.suggest_rule(naming.weakened(), event, place);
        }
    }

    pub(super) fn speaks_of_its_rule(&self) -> bool {
        self.stated.is_some() || self.suggested.is_some()
    }
}

// Playing it through.
impl Transcript {
    /// The game, if its text is sound and its moves are legal.
    pub(in crate::tictactoe) fn played(&self, setting: Setting) -> Result<Record, InputError> {
        let setting = Setting { rule: self.rule(setting.rule)?, ..setting };
        self.play_from(Record::new(self.start(setting).map_err(|error| error.at(self.place))?))
    }

    /// Another game, with these moves after its own.
    pub(super) fn played_after(&self, record: Record) -> Result<Record, InputError> {
        let (size, given) = (record.end().size(), record.end().named_rule());
        Setting::default().with_board(size).size(self.size)?;
        match self.rule(given)? {
            Some(rule) if given.is_none() => self.play_from(record.with_rule(rule)?),
            _ => self.play_from(record),
        }
    }

    /// The rule to play by, if the text or the user gives one. It first reports any fault of the text.
    fn rule(&self, given: Option<Rule>) -> Result<Option<Rule>, InputError> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let Some(claim) = self.stated.iter().chain(&self.suggested).find(|claim| claim.says_which()) else {
            return Ok(given);
        };
        let mistake = match (claim.naming, given) {
            (Naming::Named(named), Some(given)) if named != given => RecordMistake::OtherRule { named, given },
            (Naming::Unknown, None) => RecordMistake::UnknownRule { rule: Quote::new(&claim.text) },
            (naming, _) => return Ok(given.or(naming.rule())),
        };
        Err(InputError::new(mistake).at(claim.place).about(&["rule"]))
    }

    fn start(&self, setting: Setting) -> Result<Position, InputError> {
        let mut start = Setting { to_move: None, ..setting }.empty_board(self.size)?;
        for (entry, player) in &self.setup {
            let square = entry.square(start.size()).map_err(|error| error.at(entry.place))?;
            square.into_iter().for_each(|square| start.put(square, *player));
        }
        match (setting.mover(self.moves.first().and_then(|(_, player)| *player).or(self.mover))?, setting.first) {
            (Some(named), Some(given)) if start.is_empty() && named != given => {
                Err(InputError::new(RecordMistake::OtherFirst { named, given }).about(&["first"]))
            }
            (Some(named), _) => Ok(start.with_mover(named)),
            (None, _) => Ok(start),
        }
    }

    fn play_from(&self, mut record: Record) -> Result<Record, InputError> {
        // A pass by each side is how a draw is agreed, and changes nothing.
        let last_passes = self.moves.iter().rev().take_while(|(entry, _)| entry.spot == Spot::Pass).count();
        for (entry, player) in &self.moves[..self.moves.len() - last_passes / 2 * 2] {
            if self.has_unclaimed_fouls && entry.spot != Spot::Pass {
                record.overlook_a_foul();
            }
            entry.play(*player, &mut record).map_err(|error| self.in_move(error, entry.place))?;
        }
        Ok(record)
    }

    /// Places a move's error. Past a possible break, the likely cause is that two games ran together.
    fn in_move(&self, error: InputError, place: Place) -> InputError {
        match self.possible_break.filter(|&line| line <= place.line) {
            Some(line) => InputError::new(RecordMistake::MayBeSeveral { cause: error.cause().clone(), line }).at(place),
            None => error.at(place),
        }
    }
}

impl Entry {
    fn play(&self, player: Option<Player>, record: &mut Record) -> Result<(), InputError> {
        let (is_over, mover) = (record.is_over(), record.end().to_move());
        let square = self.square(record.end().size()).map_err(|error| record.in_next_move(error.cause().clone()))?;
        match (square, player) {
            (None, _) if is_over => Ok(()),
            (_, Some(player)) if player != mover && !is_over => {
                Err(record.in_next_move(RecordMistake::OutOfTurn { player, mover }.into()))
            }
            (None, _) => record.pass(),
            (Some(square), _) => record.play(square),
        }
    }

    /// The square on a board of this size, or `None` for a pass.
    fn square(&self, size: Size) -> Result<Option<Square>, InputError> {
        match self.spot {
            Spot::Named => {
                let board = Board::from(size);
                Ok(Some(board.plain_square(&self.text).map_or_else(|| board.read_square(&self.text), Ok)?.0))
            }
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
