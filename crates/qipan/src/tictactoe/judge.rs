//! Judges a position from its marks alone.
//!
//! A position is legal if whoever began leads by no marks or one, and anything that ends the game can have come with
//! the last move. In freestyle, play can reach exactly those. Under the other rules no earlier move is traced, since
//! a composed problem need not have come from a game.

use std::sync::OnceLock;

use derive_more::Display;
use serde::Serialize;

use super::{Foul, Player, Position, Rule};
use crate::board::Square;
use crate::json::{IfAny, object};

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
    /// Whichever mark of this line came last, the game was over before it.
    OverBefore { winner: Player, line: Vec<Square> },
    /// X has this forbidden overline, and the last move cannot have made it.
    EarlierOverline { line: Vec<Square> },
    /// This line ended the game.
    Line { winner: Player, line: Vec<Square> },
    /// X lost by this forbidden move.
    Forbidden { square: Square, foul: Foul },
    /// X lost by making this overline, though the marks do not show with which of them.
    Overline { line: Vec<Square> },
    /// The board is full, with no line.
    Full,
    /// The player to move completes this line on this square.
    WinningMove { player: Player, square: Square, line: Vec<Square> },
    /// The player to move cannot complete a line.
    NoWinningMove { player: Player },
}

/// A verdict on a position, and the reason for it.
#[derive(Clone, Debug, Display)]
#[display("{verdict}")]
pub struct Judgement {
    pub(super) position: Position,
    verdict: Verdict,
    why: Reason,
    /// Found when first asked for, as the searches want only verdicts.
    forbidden: OnceLock<Vec<(Square, Foul)>>,
}

/// All else follows from the position.
impl PartialEq for Judgement {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

impl Eq for Judgement {}

object!(Judgement, |this| Object {
    position: this.position.to_string(),
    rule: this.position.rule(),
    rule_assumed: this.position.rule_assumed(),
    verdict: this.verdict,
    why: &this.why,
    forbidden: IfAny(this.forbidden_squares()),
    fouls: IfAny(
        this.forbidden().map(|all| Vec::from_iter(all.iter().cloned().map(|(square, foul)| FoulAt { square, foul })))
    )
});

/// A foul, with the square on which it would be made.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct FoulAt {
    square: Square,
    foul: Foul,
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
        | Reason::SeparateLines { .. }
        | Reason::OverBefore { .. }
        | Reason::EarlierOverline { .. } => Verdict::Invalid,
        Reason::Line { winner: Player::X, .. } => Verdict::XWin,
        Reason::Line { winner: Player::O, .. } | Reason::Forbidden { .. } | Reason::Overline { .. } => Verdict::OWin,
        Reason::Full => Verdict::Draw,
        Reason::WinningMove { .. } => Verdict::NextWin,
        Reason::NoWinningMove { .. } => Verdict::NextCannotWin,
    };
    Judgement { position: position.clone(), verdict, why, forbidden: OnceLock::new() }
}

fn reason(position: &Position) -> Reason {
    let (x, o) = (position.marks(Player::X), position.marks(Player::O));
    if !position.is_in_turn() {
        return Reason::WrongCounts { x, o };
    }
    if let Some(square) = position.forbidden_move
        && let Some(foul) = without(position, square).foul(square)
    {
        return Reason::Forbidden { square, foul };
    }
    let player = position.to_move();
    match ending(position, player.other()) {
        Some(reason) => reason,
        None if x + o == position.cells().len() => Reason::Full,
        None => winning_move(position, player).unwrap_or(Reason::NoWinningMove { player }),
    }
}

/// What the marks show to have ended the game, or why the last move cannot have made that.
fn ending(position: &Position, last_mover: Player) -> Option<Reason> {
    let (winner, lines) = match (position.lines(Player::X), position.lines(Player::O)) {
        (x_lines, o_lines) if o_lines.is_empty() => (Player::X, x_lines),
        (x_lines, o_lines) if x_lines.is_empty() => (Player::O, o_lines),
        (mut x_lines, mut o_lines) => {
            return Some(Reason::BothWon { x_line: x_lines.swap_remove(0), o_line: o_lines.swap_remove(0) });
        }
    };
    let Some(line) = lines.first().cloned() else {
        let line = position.forbidden_overlines().into_iter().next()?;
        let came_last = last_mover == Player::X && line.iter().any(|&square| was_in_play(position, square));
        return Some(if came_last { Reason::Overline { line } } else { Reason::EarlierOverline { line } });
    };
    let mut shared = line.iter().filter(|square| lines.iter().all(|line| line.contains(square))).peekable();
    Some(if winner != last_mover {
        Reason::PlayedOn { winner, line }
    } else if shared.peek().is_none() {
        Reason::SeparateLines { winner, lines }
    } else if position.rule() == Rule::Freestyle || shared.any(|&square| was_in_play(position, square)) {
        Reason::Line { winner, line }
    } else if let Some(line) = position.forbidden_overlines().into_iter().next() {
        Reason::EarlierOverline { line }
    } else {
        Reason::OverBefore { winner, line }
    })
}

/// Whether nothing had ended the game before a mark. Except in freestyle, taking a mark off can make a line: it may
/// shorten an overline, or unblock a five.
fn was_in_play(position: &Position, last: Square) -> bool {
    let before = without(position, last);
    Player::BOTH.into_iter().all(|player| before.lines(player).is_empty()) && before.forbidden_overlines().is_empty()
}

fn without(position: &Position, square: Square) -> Position {
    let mut before = position.clone();
    before.put(square, None);
    before
}

fn winning_move(position: &Position, player: Player) -> Option<Reason> {
    let (window, square) = position.nearly_filled(player).find(|&(window, _)| position.would_win(window, player))?;
    Some(Reason::WinningMove { player, square, line: window.squares().collect() })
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

    /// [`Position::forbidden`], if the game goes on and the rule restricts the player to move: in renju, X.
    pub fn forbidden(&self) -> Option<&[(Square, Foul)]> {
        let goes_on = matches!(self.verdict, Verdict::NextWin | Verdict::NextCannotWin);
        let applies = goes_on && self.position.rule().restricts(self.position.to_move());
        applies.then(|| &self.forbidden.get_or_init(|| self.position.forbidden())[..])
    }

    /// Just the squares, for the key `forbidden`.
    pub(super) fn forbidden_squares(&self) -> Option<Vec<Square>> {
        self.forbidden().map(|all| all.iter().map(|&(square, _)| square).collect())
    }

    /// The square on which the player to move completes a line.
    pub(super) fn winning_move(&self) -> Option<Square> {
        if let Reason::WinningMove { square, .. } = self.why { Some(square) } else { None }
    }
}
