//! The stones that follow `BOARD` or `SWAP2BOARD`, a line each, up to `DONE`.

use super::{K, ProtocolMistake, line};
use crate::board::{Size, Square};
use crate::input::{InputError, Quote};
use crate::tictactoe::{Player, Position};

#[derive(Debug)]
pub(super) struct Listing {
    size: Size,
    pub(super) is_swap2: bool,
    /// Each stone, and whether it is the brain's own. Those of Swap2 are nobody's yet.
    stones: Vec<(Square, bool)>,
}

impl Listing {
    pub(super) fn new(size: Size, is_swap2: bool) -> Self {
        Self { size, is_swap2, stones: Vec::new() }
    }

    pub(super) fn with_line(mut self, text: &str) -> Result<Self, InputError> {
        let (point, is_own) = if self.is_swap2 { (text, false) } else { line::stone(text)? };
        let square = line::square(point, self.size)?;
        if self.stones.iter().any(|&(other, _)| other == square) {
            return Err(InputError::new(ProtocolMistake::Taken { point: Quote::new(point) }));
        }
        self.stones.push((square, is_own));
        Ok(self)
    }

    /// The position of `BOARD`, with the brain to move.
    pub(super) fn position(&self) -> Result<Position, InputError> {
        let own = self.stones.iter().filter(|(_, is_own)| *is_own).count();
        let side = match (self.stones.len() - own).checked_sub(own) {
            Some(0) => Player::X,
            Some(1) => Player::O,
            // Turns were not taken. But in renju, where colour matters, the stones come in the order of play.
            _ if self.stones[0].1 => Player::X,
            _ => Player::O,
        };
        let mut position = Position::empty(self.size, Some(K))?;
        for &(square, is_own) in &self.stones {
            position.put(square, Some(if is_own { side } else { side.other() }));
        }
        Ok(position.with_mover(side))
    }

    /// The stones of `SWAP2BOARD`, which are Black's and White's in turn.
    pub(super) fn opening(&self) -> Result<Vec<Square>, InputError> {
        match self.stones.len() {
            0 | 3 | 5 => Ok(self.stones.iter().map(|&(square, _)| square).collect()),
            stones => Err(InputError::new(ProtocolMistake::NotAnOpening { stones })),
        }
    }
}
