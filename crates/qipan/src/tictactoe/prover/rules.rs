//! What can be said of a state without search, and which of its moves are worth searching. That is all that depends
//! on the game's rule.

use std::cmp::Reverse;

use super::estimate::Estimate;
use super::needs::Needs;
use super::state::{Side, State};
use crate::board::Bits;
use crate::tictactoe::geometry::Geometry;

/// A rule that only saves work. Tests turn each off, and the answers must stay the same. Twins, dominance and
/// exchanges are sound only in freestyle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shortcut {
    /// A *fork*, a move that makes two threats at once, wins. So a side that faces one must parry it, or make a threat
    /// of its own.
    Forks,
    /// *Twins* are two squares that lie in exactly the same needs. Either side can answer one with the other, so none
    /// of those needs is ever met, and they are dropped.
    Twins,
    /// A square is not tried if another square lies in every need that it does, and in more, counting the needs of both
    /// sides.
    Dominance,
    /// The attacker makes a threat at once if the block lies in no other need: that gains a mark and costs nothing.
    Exchanges,
    /// The attacker cannot win with a potential under 1 at the defender's turn (Erdős and Selfridge).
    Potential,
    /// The attacker cannot win against a [`pairing`](super::pairing).
    Pairing,
    /// Rotations and reflections of a state share one node.
    Symmetry,
}

/// A bit for each [`Shortcut`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Shortcuts(pub(super) u16);

impl Shortcuts {
    pub(super) const ALL: Self = Self((2 << Shortcut::Symmetry as u16) - 1);

    pub(super) fn has(self, shortcut: Shortcut) -> bool {
        self.0 >> shortcut as u16 & 1 == 1
    }
}

/// What the rules make of a state.
pub(super) enum Finding {
    /// The mover completes a line, or forks, on this square.
    Wins(usize),
    /// The mover cannot block every threat.
    Loses,
    /// The mover must block here.
    Forced(usize),
    /// The attacker takes the first square, and the defender must take the second.
    Exchange([usize; 2]),
    /// The attacker cannot win.
    Holds,
    /// No rule applies, so the state must be searched.
    Branching,
}

/// A move to try, and a guess at the work of deciding the state after it.
pub(super) type Candidate = (u16, Estimate);

/// The rules keep notes on the state that was last passed to [`Rules::examine`]. `heaviest`, `has_pairing`, `pairs` and
/// `candidates` read those notes, and so are about that same state. `potential` and `ranking` spoil the notes.
pub(super) trait Rules<const W: usize>: Send {
    fn geometry(&self) -> &Geometry<W>;

    /// Applies the first rule that fits.
    fn examine(&mut self, state: &mut State<W>) -> Finding;

    /// Plays forced moves until the state is branching, or else returns the winner.
    fn play_forced(&mut self, state: &mut State<W>) -> Option<Side> {
        loop {
            *state = match self.examine(state) {
                Finding::Wins(_) => return Some(state.mover),
                Finding::Loses => return Some(state.mover.other()),
                Finding::Forced(square) => state.marked(square),
                Finding::Exchange([threat, answer]) => state.marked(threat).marked(answer),
                Finding::Holds => return Some(Side::Defender),
                Finding::Branching => return None,
            };
        }
    }

    /// The square where the attacker's needs weigh most. The attacker's mark there adds that weight to the potential,
    /// and the defender's takes it away.
    fn heaviest(&self) -> Option<usize>;

    /// Whether a pairing is found for a branching state. If so, it is added to `pairs`. This is slow, so callers look
    /// in the transposition table first.
    fn has_pairing(&mut self, state: &State<W>) -> bool;

    /// The twins and other pairs that the last finding relies on, which a proof must list.
    fn pairs(&self) -> &[[usize; 2]];

    /// Lists the moves to try in a branching state. Any other move is no better than one of them, or loses plainly.
    fn candidates(&self, state: &State<W>, candidates: &mut Vec<Candidate>);

    /// The attacker's potential.
    fn potential(&mut self, state: &State<W>) -> f32;

    /// Every free square, the one that looks best for the mover first. This is only for guessing.
    fn ranking(&mut self, state: &State<W>) -> Vec<usize>;
}

/// Orders the free squares by whether they lie in each of the `urgent` sets in turn, and then by the needs through
/// them: the mover's own, and the other side's.
pub(super) fn rank<const W: usize, const N: usize>(
    geometry: &Geometry<W>,
    free: Bits<W>,
    [own, other]: [&Needs<W>; 2],
    urgent: [Bits<W>; N],
) -> Vec<usize> {
    let worth = |needs: &Needs<W>, square: usize| -> u64 {
        let through = needs.list.iter().filter(|need| need.squares.contains(square));
        through.map(|need| u64::from(need.weight()).pow(2)).sum()
    };
    let mut squares: Vec<usize> = free.members().collect();
    squares.sort_by_cached_key(|&square| {
        let worth = 4 * worth(own, square) + 3 * worth(other, square);
        (Reverse((urgent.map(|squares| squares.contains(square)), worth)), geometry.remoteness(square))
    });
    squares
}
