//! Tic-tac-toe: k in a row on a rectangle. X moves first, and play stops at a line or a full board.

mod judge;
mod position;

pub use judge::{Judgement, Reason, Verdict, judge};
pub use position::{Player, Position};
