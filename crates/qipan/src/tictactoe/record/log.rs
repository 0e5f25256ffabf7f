//! The log of a program that prints the board as a game goes on.

use super::{Record, RecordMistake};
use crate::board::Square;
use crate::input::{InputError, Place};
use crate::tictactoe::{Player, Position};

/// Makes games of successive boards. Each may add a move or one of each side, or repeat the last.
pub(in crate::tictactoe) struct Log {
    /// Whether the user said who began. Otherwise the first mark tells.
    knows_first: bool,
    last_board: Option<Position>,
    /// `None` while the latest game has only one board.
    game: Option<Result<Record, InputError>>,
}

impl Log {
    pub(in crate::tictactoe) fn new(knows_first: bool) -> Self {
        Self { knows_first, last_board: None, game: None }
    }

    /// Takes the next board. If that starts another game, it returns the last one.
    pub(in crate::tictactoe) fn add(&mut self, board: Position, place: Place) -> Option<Result<Record, InputError>> {
        let mut finished = None;
        if let Some(last) = self.last_board.as_ref() {
            if new_marks(last, &board).is_none() && is_an_opening(&board) {
                finished = self.finish();
            } else {
                let game = self.game.take().unwrap_or_else(|| self.begun(last));
                self.game = Some(game.and_then(|game| self.played_to(game, &board)).map_err(|error| error.at(place)));
            }
        }
        self.last_board = Some(board);
        finished
    }

    /// The latest game. A board alone is a position, and has no moves.
    pub(in crate::tictactoe) fn finish(&mut self) -> Option<Result<Record, InputError>> {
        let last_board = self.last_board.take();
        self.game.take().or_else(|| last_board.map(|board| Ok(Record::new(board))))
    }

    /// The game up to its first board. A log often leaves out the empty one.
    fn begun(&self, first: &Position) -> Result<Record, InputError> {
        if !is_an_opening(first) {
            return Ok(Record::new(first.clone()));
        }
        let mut empty = first.clone();
        first.size().squares().for_each(|square| empty.put(square, None));
        self.played_to(Record::new(empty), first)
    }

    fn played_to(&self, mut game: Record, board: &Position) -> Result<Record, InputError> {
        let not_next = || InputError::new(RecordMistake::NotTheNextBoard);
        let mut marks = new_marks(game.end(), board).ok_or_else(not_next)?;
        if let [(_, first)] = marks[..]
            && game.end().is_empty()
            && !self.knows_first
        {
            game = Record::new(game.into_end().with_first(first));
        }
        marks.sort_by_key(|&(_, player)| player != game.end().to_move());
        for (square, player) in marks {
            let mover = game.end().to_move();
            if player != mover {
                return Err(game.in_next_move(RecordMistake::OutOfTurn { player, mover }.into()));
            }
            game.play(square)?;
        }
        Ok(game)
    }
}

/// Whether neither side has moved more than once.
fn is_an_opening(board: &Position) -> bool {
    Player::BOTH.iter().all(|&player| board.marks(player) <= 1)
}

/// The marks that a board adds to an earlier one, if it keeps the others and adds at most one of each side.
fn new_marks(before: &Position, after: &Position) -> Option<Vec<(Square, Player)>> {
    let game_of = |board: &Position| (board.size(), board.k(), board.rule());
    if game_of(before) != game_of(after) {
        return None;
    }
    let mut marks: Vec<(Square, Player)> = Vec::new();
    for square in after.size().squares().filter(|&square| before.at(square) != after.at(square)) {
        let is_new = |player: &Player| before.is_free(square) && marks.iter().all(|(_, other)| other != player);
        marks.push((square, after.at(square).filter(is_new)?));
    }
    Some(marks)
}
