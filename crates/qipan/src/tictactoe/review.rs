//! Goes over a game, and finds where it was thrown away.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::engine::{self, Analysis, Engine};
use super::{Limit, Player, Record, Value};
use crate::Result;
use crate::board::Square;
use crate::json::{IfAny, object};
use crate::run::Budget;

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
    mistake: Option<Mistake>,
    limit: Option<Limit>,
}

/// Finds the value after each move of a game, and the first move that is proved to throw a result away. The time limit is
/// 30 s, unless the budget has its own. What is not proved by then is [`Value::Unknown`].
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
    super::judge(record.start()).expect_legal()?;
    let (mut engine, budget) = (Engine::new(record.start()), budget.clone().or_time_limit(TIME_LIMIT));
    let mut analyses: Vec<_> = record.positions().map(Analysis::new).collect();
    let limit = engine::limit(search(&mut engine, &mut analyses, &budget))?;

    let (mut moves, mut mistake) = (Vec::new(), None);
    for ((number, &square), pair) in (1..).zip(record.moves()).zip(analyses.windows(2)) {
        let (before, after, player) = (&pair[0], &pair[1], pair[0].position.to_move());
        moves.push(Played { number, player, square, value: after.proved.value() });
        let missed_a_win = before.is_won_by(player) && after.proved.can_win(player) == Some(false);
        let lost = before.proved.can_win(player.other()) == Some(false) && after.is_won_by(player.other());
        if mistake.is_none() && (missed_a_win || lost) {
            let better = if engine::allows_stealing(&before.position) && !missed_a_win {
                opening_that_holds(&mut engine, before, &budget)?
            } else {
                engine.keeping_move(before, &budget.unhurried())?
            };
            mistake = better.map(|better| Mistake { number, player, square, better, missed_a_win });
        }
    }
    Ok(Review { record: record.clone(), moves, mistake, limit })
}

/// Solves the positions of a game from last to first, round after round, since each result helps with the one before.
fn search(engine: &mut Engine, analyses: &mut [Analysis], budget: &Budget) -> Result<()> {
    for allowance in engine::rounds() {
        if analyses.iter().all(Analysis::is_solved) {
            break;
        }
        // The allowance halves with each move back from a solved position, since success grows less likely.
        let mut distance = 0;
        for at in (0..analyses.len()).rev() {
            let mover = analyses[at].position.to_move();
            if let Some(after) = analyses.get(at + 1).map(|after| after.proved) {
                // The mover could have played as in the game.
                if after.can_win(mover) == Some(true) {
                    analyses[at].proved.learn(mover, true);
                } else if after.can_win(mover.other()) == Some(false) {
                    analyses[at].proved.learn(mover.other(), false);
                }
            }
            engine.advance(&mut analyses[at], &[mover, mover.other()], allowance >> distance.min(6), budget)?;
            distance = if analyses[at].is_solved() { 0 } else { distance + 1 };
        }
    }
    Ok(())
}

/// Tries to prove that the likeliest first move does not lose. Strategy stealing shows only that some move does not.
fn opening_that_holds(engine: &mut Engine, empty: &Analysis, budget: &Budget) -> Result<Option<Square>> {
    let Some(&square) = engine.ranking(&empty.position).first() else { return Ok(None) };
    let (mut after, other) = (Analysis::new(empty.position.marked(square)), empty.position.to_move().other());
    for allowance in engine::rounds() {
        let limit = engine::limit(engine.advance(&mut after, &[other], allowance, budget))?;
        if limit.is_some() || after.proved.can_win(other).is_some() {
            break;
        }
    }
    Ok((after.proved.can_win(other) == Some(false)).then_some(square))
}

impl Review {
    /// Each move, in turn.
    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    /// The first move that is proved to throw a result away. Where values are unknown, an earlier one may have.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistake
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
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.moves.iter().try_for_each(|each| writeln!(f, "{} {} {}", each.number, each.square, each.value))?;
        match self.mistake {
            Some(Mistake { number, square, better, .. }) => write!(f, "mistake {number} {square}, better {better}"),
            None if self.limit.is_some() => f.write_str("no mistake proved"),
            None => f.write_str("no mistake"),
        }
    }
}

object!(Review, |this| Object {
    position: this.record.end().to_string(),
    moves: this.moves(),
    mistake: this.mistake,
    decided: this.decided().map(|each| each.number),
    limit: IfAny(this.limit)
});
