//! A game whose moves have been checked.

use super::RecordMistake;
use crate::board::Square;
use crate::input::InputError;
use crate::tictactoe::{Position, Reason, Rule, Verdict, judge};
use crate::words::{Message, messages};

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
    restart: Option<Restart>,
}

/// A move, by its number, that renju's tournaments allow and qipan's play does not. The game is taken up after it.
#[messages("ttt-restart")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Restart {
    Pass { number: usize },
    UnclaimedFoul { number: usize },
}

impl Record {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        let is_in_play =
            start.is_empty() || matches!(judge(&start).verdict(), Verdict::NextWin | Verdict::NextCannotWin);
        Self { end: start.clone(), start, moves: Vec::new(), is_in_play, restart: None }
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
            self.end = self.end.after(square).map_err(|error| self.refusal(&error))?;
        }
        self.moves.push(square);
        Ok(())
    }

    /// Gives up a turn, which only renju allows.
    pub(super) fn pass(&mut self) -> Result<(), InputError> {
        if self.end.rule() != Rule::Renju || !self.is_in_play {
            return Err(self.in_next_move(RecordMistake::Pass.into()));
        }
        let start = self.end.clone().with_mover(self.end.to_move().other());
        *self = Self { restart: Some(Restart::Pass { number: self.next_number() }), ..Self::new(start) };
        Ok(())
    }

    /// If the last move was forbidden, lets the game go on, as it does when White fails to claim the win.
    pub(super) fn overlook_a_foul(&mut self) {
        if !self.is_in_play && matches!(judge(&self.end).why(), Reason::Forbidden { .. }) {
            let mut start = self.end.clone();
            start.forbidden_move = None;
            *self =
                Self { restart: Some(Restart::UnclaimedFoul { number: self.next_number() - 1 }), ..Self::new(start) };
        }
    }

    /// The same moves, under a rule.
    pub(super) fn with_rule(&self, rule: Rule) -> Result<Self, InputError> {
        let mut record = Self { restart: self.restart, ..Self::new(self.start.clone().with_rule(rule)?) };
        self.moves.iter().try_for_each(|&square| record.play(square)).map(|()| record)
    }

    pub(super) fn is_over(&self) -> bool {
        !self.is_in_play && judge(&self.end).verdict().is_final()
    }

    fn next_number(&self) -> usize {
        let earlier = self.restart.map_or(0, |(Restart::Pass { number } | Restart::UnclaimedFoul { number })| number);
        earlier + self.moves.len() + 1
    }

    pub(super) fn in_next_move(&self, cause: Message) -> InputError {
        InputError::new(RecordMistake::InMove { number: self.next_number(), cause })
    }

    /// The error for an illegal move. Play that goes on after a line may show that freestyle was the wrong guess.
    fn refusal(&self, error: &InputError) -> InputError {
        let cause = error.cause().clone();
        // Under caro, neither an overline wins, nor a five that is blocked at both ends.
        let wins_under_every_rule =
            |last| self.end.clone().with_rule(Rule::Caro).map_or(true, |end| end.completes_a_line(last));
        let is_in_doubt = |&last: &Square| self.end.completes_a_line(last) && !wins_under_every_rule(last);
        if self.end.named_rule().is_none() && self.moves.last().is_some_and(is_in_doubt) {
            self.in_next_move(RecordMistake::MayGoOn { cause }.into()).about(&["rule"])
        } else {
            self.in_next_move(cause)
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Why [`Record::start`] is a position from the middle of the game, if it is.
    pub fn restart(&self) -> Option<Restart> {
        self.restart
    }

    /// The squares that were marked, in turn.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The position after the last move.
    pub fn end(&self) -> &Position {
        &self.end
    }

    pub(in crate::tictactoe) fn into_end(self) -> Position {
        self.end
    }

    /// The position before each move, and then the one after the last.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |position| Some(position.marked(*moves.next()?)))
    }
}
