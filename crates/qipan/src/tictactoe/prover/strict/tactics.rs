//! Blocks and forks. Each is exact, and takes no view on whether a mark helps its owner.

use super::ends::Ends;
use super::fouls::Referee;
use crate::board::Bits;
use crate::tictactoe::geometry::Geometry;
use crate::tictactoe::prover::needs::{Need, Needs};
use crate::tictactoe::prover::state::{Side, State};
use crate::tictactoe::{Position, Rule};

/// The needs of the state that was last gathered. The other methods are about that same state.
pub(super) struct Tactics<const W: usize> {
    pub(super) geometry: Geometry<W>,
    rule: Rule,
    referee: Referee,
    needs: [Needs<W>; 2],
}

impl<const W: usize> Tactics<W> {
    pub(super) fn new(position: &Position, geometry: Geometry<W>) -> Self {
        Self { geometry, rule: position.rule(), referee: Referee::new(position), needs: Default::default() }
    }

    pub(super) fn gather(&mut self, state: &State<W>) {
        for side in Side::BOTH {
            let (needs, ends) = (&mut self.needs[side as usize], Ends::of(self.rule, state, side));
            needs.clear();
            needs.gather(&self.geometry, state.usable[side as usize], state.free(), |direction| {
                ends.spoiled(state, direction, self.geometry.k)
            });
        }
    }

    pub(super) fn needs(&self, side: Side) -> &Needs<W> {
        &self.needs[side as usize]
    }

    /// Those of some free squares that are not forbidden to the mover. This holds for any state.
    pub(super) fn allowed(&self, state: &State<W>, squares: Bits<W>) -> Bits<W> {
        if state.restricted != Some(state.mover) {
            return squares;
        }
        squares.members().filter(|&square| !self.referee.forbids(&self.geometry, state, square)).collect()
    }

    /// If the other side threatens to complete a line, the moves that stop every such threat.
    pub(super) fn blocks(&self, state: &State<W>) -> Option<Bits<W>> {
        let other = self.needs(state.mover.other());
        let threats = other.list.iter().filter(|need| need.length == 1);
        other.wins.first().and_then(|_| self.stoppers(state, threats))
    }

    /// The moves that make threats which cannot all be stopped, for a mover who is under no threat.
    pub(super) fn forks(&self, state: &State<W>) -> impl Iterator<Item = usize> {
        // One threat is enough if its block is forbidden.
        let own = self.needs(state.mover);
        let squares = if state.restricted == Some(state.mover.other()) { own.threats } else { own.forks };
        (squares & state.free()).members().filter(move |&square| {
            let threats = own.list.iter().filter(|need| need.length == 2 && need.squares.contains(square));
            self.stoppers(&state.marked(square), threats).is_some_and(Bits::is_empty)
                && !self.allowed(state, Bits::single(square)).is_empty()
        })
    }

    /// Those of some moves that make a threat, or leave the other side no fork.
    ///
    /// A move can only kill needs of the other side's, which `stoppers` sees, so they are not gathered again.
    pub(super) fn parries(&self, state: &State<W>, squares: Bits<W>) -> Bits<W> {
        let threats = self.needs(state.mover).threats;
        let parries = |&square: &usize| threats.contains(square) || self.forks(&state.marked(square)).next().is_none();
        squares.members().filter(parries).collect()
    }

    /// The mover's moves that stop all of the other side's `threats`, which each lack one square unless they have been
    /// stopped already. Returns `None` if all have been.
    fn stoppers<'a>(&self, state: &State<W>, threats: impl Iterator<Item = &'a Need<W>>) -> Option<Bits<W>> {
        let other = state.mover.other();
        let stoppers = |threat: &Need<W>| {
            let ends = Ends::of(self.rule, state, other).left_to_block(&self.geometry, state, threat.window);
            let is_live = threat.window.is_within(state.usable[other as usize]) && ends != Some(Bits::EMPTY);
            is_live.then(|| threat.squares & state.free() | ends.filter(|ends| !ends.has_several()).unwrap_or_default())
        };
        Some(self.allowed(state, threats.filter_map(stoppers).reduce(|all, each| all & each)?))
    }
}
