//! How long a solved game lasts, when the winner hurries and the loser delays.

use super::engine::Analysis;
use super::threat_space::Lengths;
use super::{Player, Position, Value, judge};
use crate::Result;
use crate::board::Square;
use crate::run::Budget;

/// Whether lengths cost so little on a position's board that they are always found.
pub(super) fn is_small(position: &Position) -> bool {
    position.cells().len() <= 16
}

/// What is known of a game's length, in the moves of both sides together.
#[derive(Default)]
pub(super) struct Timing {
    pub(super) moves_to_end: Option<u32>,
    /// Until that is known, the fewest that it can be.
    pub(super) at_least: Option<u32>,
    /// A won game of that length.
    pub(super) variation: Option<Vec<Square>>,
}

/// Finds lengths, or does nothing if they are not wanted.
pub(super) struct Timer {
    is_on: bool,
    /// Made when it is first needed, since a draw needs no search.
    lengths: Option<Lengths>,
}

impl Timer {
    pub(super) fn new(position: &Position, is_asked_for: bool) -> Self {
        Self { is_on: is_asked_for || is_small(position), lengths: None }
    }

    /// Fills in a timing as it goes, so that an error leaves what was found.
    pub(super) fn time(&mut self, analysis: &Analysis, timing: &mut Timing, budget: &Budget) -> Result<()> {
        let moves_to_end = self.measure(analysis, &mut timing.at_least, budget)?;
        let winner = analysis.proved.value().winner();
        if let Some(((moves @ 1.., winner), lengths)) = moves_to_end.zip(winner).zip(self.lengths.as_mut()) {
            timing.variation = Some(lengths.variation(&analysis.position, winner, moves, budget)?);
        }
        (timing.moves_to_end, timing.at_least) = (moves_to_end, None);
        Ok(())
    }

    pub(super) fn moves_to_end(&mut self, analysis: &Analysis, budget: &Budget) -> Result<Option<u32>> {
        self.measure(analysis, &mut None, budget)
    }

    fn measure(&mut self, analysis: &Analysis, at_least: &mut Option<u32>, budget: &Budget) -> Result<Option<u32>> {
        let (position, value) = (&analysis.position, analysis.proved.value());
        match value.winner() {
            _ if !self.is_on || value == Value::Unknown => Ok(None),
            None => Ok(Some(position.cells().iter().filter(|cell| cell.is_none()).count() as u32)),
            Some(_) if judge(position).verdict().is_final() => Ok(Some(0)),
            Some(winner) => self.quickest_win(position, winner, at_least, budget).map(Some),
        }
    }

    /// Deepens by a move of each side at a time. Each depth ends on a move of the loser's, who in renju may have only
    /// forbidden ones left.
    fn quickest_win(
        &mut self,
        position: &Position,
        winner: Player,
        at_least: &mut Option<u32>,
        budget: &Budget,
    ) -> Result<u32> {
        let lengths = self.lengths.get_or_insert_with(|| Lengths::new(position));
        let mut depth = if position.to_move() == winner { 2 } else { 1 };
        *at_least = Some(1);
        while !lengths.wins_within(position, winner, depth, budget)? {
            *at_least = Some(depth + 1);
            depth += 2;
        }
        Ok(if lengths.wins_within(position, winner, depth - 1, budget)? { depth - 1 } else { depth })
    }

    pub(super) fn nodes(&self) -> u64 {
        self.lengths.as_ref().map_or(0, |lengths| lengths.nodes)
    }
}
