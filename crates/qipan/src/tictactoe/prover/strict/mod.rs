//! The [`Rules`] for the *strict* rules, which are all but freestyle. There a mark can hurt its owner, by making an
//! overline or a foul, and so can having to move.
//!
//! A state is therefore the exact position: no square is dead, and no move stands in for a worse one. These shortcuts
//! are still sound.
//!
//! - **Forced blocks and forks** are worked out exactly, in [`tactics`].
//! - **Symmetry:** no rule prefers a direction.
//! - **The potential and pairings** keep the attacker from filling any window that still counts. A window that has
//!   stopped counting never counts again, so no mark of the defender's gives the attacker a need, and a defender with
//!   nothing useful to do may mark any square. In renju X could lose by doing so, which [`fouls`] has to rule out.

mod ends;
mod fouls;
mod tactics;
#[cfg(test)]
mod tests;

use super::estimate::Estimate;
use super::needs::{CERTAIN, Needs};
use super::pairing;
use super::rules::{Candidate, Finding, Rules, Shortcut, Shortcuts, rank};
use super::state::{Side, State};
use crate::board::Bits;
use crate::tictactoe::Position;
use crate::tictactoe::geometry::Geometry;
use tactics::Tactics;

/// With more potential than this, there is hardly ever a pairing.
const MOST_TO_PAIR: u32 = 3 * CERTAIN;

pub(super) struct Strict<const W: usize> {
    tactics: Tactics<W>,
    shortcuts: Shortcuts,
    /// For each free square, the weight of the attacker's needs through it, and of the defender's.
    weights: [[[u32; 2]; 64]; W],
    free: Bits<W>,
    pairs: Vec<[usize; 2]>,
}

impl<const W: usize> Strict<W> {
    pub(super) fn new(position: &Position, shortcuts: Shortcuts) -> Self {
        let geometry = Geometry::new(position.size(), position.k(), shortcuts.has(Shortcut::Symmetry));
        let tactics = Tactics::new(position, geometry);
        Self { tactics, shortcuts, weights: [[[0; 2]; 64]; W], free: Bits::EMPTY, pairs: Vec::new() }
    }

    fn attackers_needs(&self) -> &Needs<W> {
        self.tactics.needs(Side::Attacker)
    }

    fn weigh(&mut self, free: Bits<W>) {
        let weights = self.weights.as_flattened_mut();
        free.members().for_each(|square| weights[square] = [0; 2]);
        for side in Side::BOTH {
            for need in &self.tactics.needs(side).list {
                need.squares.members().for_each(|square| weights[square][side as usize] += need.weight());
            }
        }
        self.free = free;
    }

    fn weights_at(&self, square: usize) -> [u32; 2] {
        self.weights.as_flattened()[square]
    }

    /// Whether the potential is under 1 at the defender's turn, or will be after the attacker's heaviest move.
    fn is_hopeless(&self, state: &State<W>) -> bool {
        let potential = self.attackers_needs().potential();
        let gain = || self.heaviest().map_or(0, |square| self.weights_at(square)[0]);
        self.shortcuts.has(Shortcut::Potential)
            && potential < CERTAIN
            && (state.mover == Side::Defender || potential + gain() < CERTAIN)
            && (state.restricted != Some(Side::Defender) || fouls::are_impossible(self.geometry(), state))
    }

    /// Guesses the work after each move, much as in freestyle.
    ///
    /// A defender who can foul is not safe with a low potential, but only with a pairing. So the squares that a pairing
    /// lacks count for the attacker, and the defender's own threats, which use up windows, count double. The
    /// coefficients were fitted on renju's 6x6 board.
    fn estimator(&self, state: &State<W>) -> impl Fn(usize) -> Estimate {
        let needs = self.attackers_needs();
        let lists = (state.restricted == Some(Side::Defender) && needs.potential() < MOST_TO_PAIR)
            .then(|| fouls::lists_to_pair(self.geometry(), state, &needs.list));
        let shortfall = lists.and_then(|mut lists| pairing::shortfall(&lists.next()?));
        let (handicap, factor) = shortfall.map_or((0.0, 1.0), |squares| (0.35 * squares as f32 - 1.75, 2.0));
        let shares = move |weights: [u32; 2]| {
            let [attack, defence] = weights.map(|weight| weight as f32 / CERTAIN as f32);
            [attack, factor * defence]
        };
        let [attack, defence] = shares(Side::BOTH.map(|side| self.tactics.needs(side).potential()));
        move |square| {
            let is_threat = self.tactics.needs(state.mover).threats.contains(square);
            Estimate::of_mark(state.mover, [attack + handicap, defence], shares(self.weights_at(square)), is_threat)
        }
    }
}

impl<const W: usize> Rules<W> for Strict<W> {
    fn geometry(&self) -> &Geometry<W> {
        &self.tactics.geometry
    }

    fn examine(&mut self, state: &mut State<W>) -> Finding {
        self.pairs.clear();
        self.tactics.gather(state);
        if let Some(square) = self.tactics.needs(state.mover).wins.first() {
            return Finding::Wins(square);
        }
        if let Some(blocks) = self.tactics.blocks(state) {
            if !blocks.has_several() {
                return blocks.first().map_or(Finding::Loses, Finding::Forced);
            }
        } else if self.shortcuts.has(Shortcut::Forks)
            && let Some(square) = self.tactics.forks(state).next()
        {
            return Finding::Wins(square);
        }
        self.weigh(state.free());
        if self.free.is_empty() || self.is_hopeless(state) { Finding::Holds } else { Finding::Branching }
    }

    fn heaviest(&self) -> Option<usize> {
        self.free.members().max_by_key(|&square| self.weights_at(square))
    }

    fn has_pairing(&mut self, state: &State<W>) -> bool {
        let needs = self.tactics.needs(Side::Attacker);
        if !self.shortcuts.has(Shortcut::Pairing) || state.mover == Side::Defender || needs.potential() >= MOST_TO_PAIR
        {
            return false;
        }
        if state.restricted == Some(Side::Defender) {
            fouls::lists_to_pair(&self.tactics.geometry, state, &needs.list)
                .any(|list| pairing::find(&list, &mut self.pairs))
        } else {
            pairing::find(&needs.list, &mut self.pairs)
        }
    }

    fn pairs(&self) -> &[[usize; 2]] {
        &self.pairs
    }

    fn candidates(&self, state: &State<W>, candidates: &mut Vec<Candidate>) {
        let mut squares = self.tactics.blocks(state).unwrap_or_else(|| self.tactics.allowed(state, state.free()));
        if self.shortcuts.has(Shortcut::Forks) {
            squares = self.tactics.parries(state, squares);
        }
        let estimate = self.estimator(state);
        candidates.clear();
        candidates.extend(squares.members().map(|square| (square as u16, estimate(square))));
    }

    fn potential(&mut self, state: &State<W>) -> f32 {
        self.tactics.gather(state);
        self.attackers_needs().potential() as f32 / CERTAIN as f32
    }

    fn ranking(&mut self, state: &State<W>) -> Vec<usize> {
        self.tactics.gather(state);
        let tactics = &self.tactics;
        let [own, other] = [state.mover, state.mover.other()].map(|side| tactics.needs(side));
        let (allowed, blocks) = (tactics.allowed(state, state.free()), tactics.blocks(state).unwrap_or_default());
        let urgent =
            [allowed, own.wins, blocks, other.wins, tactics.forks(state).collect(), tactics.parries(state, allowed)];
        rank(&tactics.geometry, state.free(), [own, other], urgent)
    }
}
