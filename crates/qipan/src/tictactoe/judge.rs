//! Judges a position from its marks alone.
//!
//! Play can reach a position exactly when whoever began leads by no marks or one, only the last mover has a
//! line, and all of that player's lines share a square, which was the last move.

use derive_more::Display;
use serde::Serialize;

use super::line::Window;
use super::{Foul, Player, Position};
use crate::board::Square;
use crate::json::as_text;

/// The state of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Play cannot reach the position.
    Invalid,
    /// The game is over, and X has a line.
    #[display("X win")]
    XWin,
    /// The game is over: O has a line, or X made a forbidden move.
    #[display("O win")]
    OWin,
    /// The board is full, with no line.
    Draw,
    /// The player to move can complete a line with this very move.
    #[display("Next win")]
    NextWin,
    /// Any other game in progress, even one with a forced win later.
    #[display("Next cannot win")]
    NextCannotWin,
}

impl Verdict {
    /// Whether the game is over.
    pub fn is_final(self) -> bool {
        matches!(self, Self::XWin | Self::OWin | Self::Draw)
    }
}

/// The fact that decides a verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Reason {
    /// X and O have these numbers of marks, which taking turns cannot give.
    WrongCounts { x: usize, o: usize },
    /// Each side has a line.
    BothWon { x_line: Vec<Square>, o_line: Vec<Square> },
    /// The loser moved after this line was made.
    PlayedOn { winner: Player, line: Vec<Square> },
    /// No one move can have made all of the winner's lines.
    SeparateLines { winner: Player, lines: Vec<Vec<Square>> },
    /// This line ended the game.
    Line { winner: Player, line: Vec<Square> },
    /// X lost by this forbidden move.
    Forbidden { square: Square, foul: Foul },
    /// The board is full, with no line.
    Full,
    /// The player to move completes this line on this square.
    WinningMove { player: Player, square: Square, line: Vec<Square> },
    /// The player to move cannot complete a line.
    NoWinningMove { player: Player },
}

/// A verdict on a position, and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[display("{verdict}")]
pub struct Judgement {
    #[serde(serialize_with = "as_text")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub(super) position: Position,
    verdict: Verdict,
    why: Reason,
}

/// Says whether a position is legal, over, or one move from a win.
///
/// # Examples
/// ```
/// use qipan::tictactoe::{self, Verdict};
///
/// assert_eq!(tictactoe::judge(&"X.X/OO./...".parse()?).verdict(), Verdict::NextWin);
/// # Ok::<(), qipan::Error>(())
/// ```
pub fn judge(position: &Position) -> Judgement {
    let why = reason(position);
    let verdict = match why {
        Reason::WrongCounts { .. }
        | Reason::BothWon { .. }
        | Reason::PlayedOn { .. }
        | Reason::SeparateLines { .. } => Verdict::Invalid,
        Reason::Line { winner: Player::X, .. } => Verdict::XWin,
        Reason::Line { winner: Player::O, .. } | Reason::Forbidden { .. } => Verdict::OWin,
        Reason::Full => Verdict::Draw,
        Reason::WinningMove { .. } => Verdict::NextWin,
        Reason::NoWinningMove { .. } => Verdict::NextCannotWin,
    };
    Judgement { position: position.clone(), verdict, why }
}

fn reason(position: &Position) -> Reason {
    let (x, o) = (position.marks(Player::X), position.marks(Player::O));
    if !position.is_in_turn() {
        return Reason::WrongCounts { x, o };
    }
    let player = position.to_move();
    let (winner, lines) = match (position.lines(Player::X), position.lines(Player::O)) {
        (x_lines, o_lines) if o_lines.is_empty() => (Player::X, x_lines),
        (x_lines, o_lines) if x_lines.is_empty() => (Player::O, o_lines),
        (mut x_lines, mut o_lines) => {
            return Reason::BothWon { x_line: x_lines.swap_remove(0), o_line: o_lines.swap_remove(0) };
        }
    };
    if let Some(square) = position.forbidden_move {
        let mut before = position.clone();
        before.put(square, None);
        if let Some(foul) = before.foul(square) {
            return Reason::Forbidden { square, foul };
        }
    }
    match lines.first().cloned() {
        Some(line) if winner == player => Reason::PlayedOn { winner, line },
        Some(line) if line.iter().any(|square| lines.iter().all(|line| line.contains(square))) => {
            Reason::Line { winner, line }
        }
        Some(_) => Reason::SeparateLines { winner, lines },
        None if x + o == position.cells().len() => Reason::Full,
        None => winning_move(position, player).unwrap_or(Reason::NoWinningMove { player }),
    }
}

fn winning_move(position: &Position, player: Player) -> Option<Reason> {
    position.windows_of(player).map(Window::squares).find_map(|window| {
        let mut lacking = window.clone().filter(|&square| position.at(square) != Some(player));
        let square = lacking.next().filter(|&square| position.at(square).is_none() && lacking.next().is_none())?;
        Some(Reason::WinningMove { player, square, line: window.collect() })
    })
}

impl Judgement {
    /// The state of the game.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The fact that decides the verdict.
    pub fn why(&self) -> &Reason {
        &self.why
    }

    /// The square on which the player to move completes a line.
    pub(super) fn winning_move(&self) -> Option<Square> {
        if let Reason::WinningMove { square, .. } = self.why { Some(square) } else { None }
    }
}
