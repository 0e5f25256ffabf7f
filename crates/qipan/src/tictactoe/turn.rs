//! When a move may be made.

use super::{Judgement, Player, Position, Reason, Verdict, judge};
use crate::board::{Board, Square};
use crate::input::InputError;
use crate::words::messages;

/// Why a move cannot be made.
#[messages("ttt-move")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveMistake {
    Unreachable { reason: Judgement },
    GameOver { square: Square, reason: Judgement },
    Taken { square: Square, player: Player },
}

impl Position {
    /// The position once the player to move has marked a square. A forbidden move can be made, and loses the game.
    ///
    /// # Errors
    /// If the square is off the board or taken, the game is over, or play cannot reach the position.
    pub fn after(&self, square: Square) -> Result<Self, InputError> {
        Board::from(self.size()).check(square)?;
        let judgement = judge(self);
        judgement.expect_legal()?;
        if judgement.verdict().is_final() {
            return Err(InputError::new(MoveMistake::GameOver { square, reason: judgement }));
        }
        match self.at(square) {
            Some(player) => Err(InputError::new(MoveMistake::Taken { square, player })),
            None => Ok(self.marked(square)),
        }
    }

    /// Marks a free square in a game that is not over, and says whether that ends it. Unlike [`judge()`], it looks only at
    /// the lines through that square.
    pub(super) fn mark(&mut self, square: Square) -> bool {
        let player = self.to_move();
        self.forbidden_move = (self.rule().restricts(player) && self.foul(square).is_some()).then_some(square);
        self.put(square, Some(player));
        self.forbidden_move.is_some() || self.completes_a_line(square) || !self.cells().contains(&None)
    }

    /// [`Position::after`], for a square that is known to be free.
    pub(super) fn marked(&self, square: Square) -> Self {
        let mut next = self.clone();
        next.mark(square);
        next
    }
}

impl Judgement {
    pub(super) fn expect_legal(&self) -> Result<(), InputError> {
        match self.verdict() {
            Verdict::Invalid => {
                let error = InputError::new(MoveMistake::Unreachable { reason: self.clone() });
                Err(if matches!(self.why(), Reason::WrongCounts { .. }) { error.about(&["to_move"]) } else { error })
            }
            _ => Ok(()),
        }
    }
}
