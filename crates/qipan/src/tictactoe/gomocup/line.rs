//! The text of the protocol's lines. A *point* is a square as `x,y`, counted from 0 at the top left.

use super::K;
use crate::board::{Size, Square};
use crate::input::{InputError, Quote, integer};
use crate::tictactoe::Position;
use crate::words::{Message, phrase};

/// What a [`Brain`](super::Brain) tells its manager. It displays as the line to send.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Reply {
    /// The command was obeyed.
    Ok,
    /// The program's name and version.
    About,
    /// A move, or the stones of an opening, each as its column and its row.
    Stones(Vec<(u64, u64)>),
    /// In Swap2, the brain takes Black.
    Swap,
    /// The brain lacks this command.
    Unknown(Quote),
    /// The command cannot be obeyed, for this reason.
    Error(Message),
}

impl Reply {
    pub(super) fn stones(squares: &[Square], size: Size) -> Self {
        Self::Stones(squares.iter().map(|square| (square.x as u64, size.height() - 1 - square.y as u64)).collect())
    }
}

/// A text's first word, and the rest of it.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches('\u{feff}').trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn pair(text: &str) -> Result<(&str, &str), InputError> {
    text.split_once(',').ok_or_else(|| InputError::expected(phrase!("ttt-protocol-a-pair"), text))
}

fn side(text: &str) -> Result<u64, InputError> {
    integer(text.trim(), phrase!("ttt-protocol-a-side"), K as u64..=Position::LONGEST_SIDE as u64)
}

pub(super) fn square_board(text: &str) -> Result<Size, InputError> {
    side(text).map(Size::square)
}

pub(super) fn board(text: &str) -> Result<Size, InputError> {
    let (width, height) = pair(text)?;
    Size::new(side(width)?, side(height)?)
}

pub(super) fn square(point: &str, size: Size) -> Result<Square, InputError> {
    let (x, y) = pair(point)?;
    let coordinate = |text: &str, side: u64| integer(text.trim(), phrase!("ttt-protocol-a-coordinate"), 0..=side - 1);
    let (column, row) = (coordinate(x, size.width())?, coordinate(y, size.height())?);
    Ok(size.at(row, column))
}

/// The point on a line of `BOARD`, and whether its stone is the brain's own.
pub(super) fn stone(text: &str) -> Result<(&str, bool), InputError> {
    match text.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
        Some((point, owner @ ("1" | "2"))) if point.contains(',') => Ok((point, owner == "1")),
        _ => Err(InputError::expected(phrase!("ttt-protocol-a-stone"), text)),
    }
}
