//! What the user says of a game, beside its record.

use super::RecordMistake;
use crate::board::Size;
use crate::input::InputError;
use crate::tictactoe::{Player, Position, Rule};

/// The usual game of five in a row.
pub(super) const USUAL_BOARD: Size = Size::square(15);
const USUAL_K: usize = 5;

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
    /// Who moves first from the marks that are set up, however many each side has. It must agree with the record.
    pub to_move: Option<Player>,
    /// By default the record's own, or else freestyle. It must agree with one that the record names, and it takes the
    /// place of one that is only implied, or not known.
    pub rule: Option<Rule>,
}

impl Setting {
    /// The empty board of a game. `named` is the size in its record, if any.
    pub(in crate::tictactoe) fn empty_board(self, named: Option<Size>) -> Result<Position, InputError> {
        let size = self.size(named)?;
        let empty = Position::empty(size, self.k.or((size != Size::square(3)).then_some(USUAL_K)))?;
        empty.with_first(self.first_on_an_empty_board()?).with_any_rule(self.rule)
    }

    pub(in crate::tictactoe) fn first_on_an_empty_board(self) -> Result<Player, InputError> {
        Ok(self.mover(self.first)?.unwrap_or(Player::X))
    }

    /// Who is to move, by the user's word or by what else has `named` a player. The two must agree.
    pub(in crate::tictactoe) fn mover(self, named: Option<Player>) -> Result<Option<Player>, InputError> {
        match (named, self.to_move) {
            (Some(named), Some(given)) if named != given => {
                Err(InputError::new(RecordMistake::OtherMover { named, given }).about(&["to_move"]))
            }
            _ => Ok(named.or(self.to_move)),
        }
    }

    pub(super) fn size(self, named: Option<Size>) -> Result<Size, InputError> {
        match (named, self.board) {
            (Some(named), Some(given)) if named != given => {
                Err(InputError::new(RecordMistake::OtherBoard { named, given }).about(&["board"]))
            }
            _ => Ok(named.or(self.board).unwrap_or(USUAL_BOARD)),
        }
    }
}
