//! Goes over a game, and finds where it turned.

mod search;
mod turn;

use std::fmt;
use std::time::Duration;

use serde::Serialize;

pub use turn::{Turn, TurnKind};

use super::{Limit, Player, Record, Value, judge};
use crate::Result;
use crate::board::Square;
use crate::json::{IfAny, object};
use crate::run::Budget;
use search::GameSearch;

const TIME_LIMIT: Duration = Duration::from_secs(30);

/// A move of a game, and what is proved of the position after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Played {
    /// From 1, with both players' moves counted.
    pub number: usize,
    /// Who made it.
    pub player: Player,
    /// The square that it marks.
    pub square: Square,
    /// The outcome of perfect play after it.
    pub value: Value,
}

/// A move that is proved to throw a result away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mistake {
    /// From 1, with both players' moves counted.
    pub number: usize,
    /// Who made it.
    pub player: Player,
    /// The square that it marks.
    pub square: Square,
    /// A move that is proved to keep the result.
    pub better: Square,
    /// Whether that result is a win. Otherwise it is a draw at least, and the move loses.
    pub missed_a_win: bool,
}

/// What is proved of each move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub(super) record: Record,
    moves: Vec<Played>,
    turns: Vec<Turn>,
    limit: Option<Limit>,
    is_gone_through: bool,
}

/// Finds the value after each move of a game, and each move at which it turned. The time limit is 30 s, unless the budget
/// has its own. What is not proved by then is [`Value::Unknown`].
///
/// # Examples
/// ```
/// use qipan::tictactoe::{self, Record};
///
/// let mut game = Record::new(".../.../...".parse()?);
/// for square in ["b2", "b1", "a1"] {
///     game.play(square.parse()?)?;
/// }
/// assert_eq!(tictactoe::review(&game, &Default::default())?.mistake().map(|mistake| mistake.number), Some(2));
/// # Ok::<(), qipan::Error>(())
/// ```
///
/// # Errors
/// If play cannot reach the game's start, or the search is cancelled.
pub fn review(record: &Record, budget: &Budget) -> Result<Review> {
    judge(record.start()).expect_legal()?;
    let (mut search, budget) = (GameSearch::new(record), budget.clone().or_time_limit(TIME_LIMIT));
    let limit = search.run(&budget)?;

    let (mut moves, mut turns) = (Vec::new(), Vec::new());
    for (at, &square) in record.moves().iter().enumerate() {
        let (player, value) = (search.analyses[at].position.to_move(), search.analyses[at + 1].proved.value());
        moves.push(Played { number: at + 1, player, square, value });
        turns.extend(search.turns(at, square, &budget)?);
    }
    Ok(Review { record: record.clone(), moves, turns, limit, is_gone_through: search.unsearched == 0 })
}

impl Review {
    /// Each move, in turn.
    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    /// Each turning point, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The first move that is proved to throw a result away. Where values are unknown, an earlier one may have.
    pub fn mistake(&self) -> Option<Mistake> {
        let &Turn { number, player, square, kind, better, .. } =
            self.turns.iter().find(|turn| turn.proved && !turn.still_wins)?;
        Some(Mistake { number, player, square, better, missed_a_win: kind == TurnKind::MissedWin })
    }

    /// The move after which one player is proved to be winning to the end of the record.
    pub fn decided(&self) -> Option<Played> {
        let value = self.moves.last()?.value;
        self.moves
            .iter()
            .rev()
            .take_while(|each| each.value == value)
            .last()
            .copied()
            .filter(|_| value.winner().is_some())
    }

    /// Why some values are unknown.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// Whether every position was searched before any limit came.
    pub fn is_gone_through(&self) -> bool {
        self.is_gone_through
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.moves.iter().try_for_each(|each| writeln!(f, "{} {} {}", each.number, each.square, each.value))?;
        match self.mistake() {
            Some(Mistake { number, square, better, .. }) => write!(f, "mistake {number} {square}, better {better}"),
            None if self.limit.is_some() => f.write_str("no mistake proved"),
            None => f.write_str("no mistake"),
        }?;
        self.turns.iter().try_for_each(|turn| write!(f, "\n{turn}"))
    }
}

object!(Review, |this| Object {
    position: this.record.end().to_string(),
    rule: this.record.end().rule(),
    rule_assumed: this.record.end().rule_assumed(),
    forbidden: IfAny(judge(this.record.end()).forbidden_squares()),
    moves: this.moves(),
    mistake: this.mistake(),
    turns: this.turns(),
    decided: this.decided().map(|each| each.number),
    limit: IfAny(this.limit)
});
