//! The [`Rules`] of freestyle, where one more mark never hurts its owner.
//!
//! A threat to complete a line must be blocked, and two cannot be. Every other rule is a [`Shortcut`].

use super::estimate::Estimate;
use super::needs::{CERTAIN, Needs};
use super::pairing;
use super::rules::{Candidate, Finding, Rules, Shortcut, Shortcuts, rank};
use super::state::{Side, State};
use crate::board::{Bits, Size};
use crate::tictactoe::geometry::Geometry;

/// A summary of the needs that contain one free square.
#[derive(Clone, Copy, Default)]
struct SquareNeeds<const W: usize> {
    /// The squares that lie in all of those needs, whichever side they belong to.
    shared: Bits<W>,
    /// The total weight of the attacker's needs among them, and of the defender's.
    weights: [u32; 2],
}

pub(super) struct Freestyle<const W: usize> {
    geometry: Geometry<W>,
    shortcuts: Shortcuts,
    needs: [Needs<W>; 2],
    square_needs: [[SquareNeeds<W>; 64]; W],
    potentials: [u32; 2],
    /// The squares in any need.
    live: Bits<W>,
    pairs: Vec<[usize; 2]>,
}

impl<const W: usize> Freestyle<W> {
    pub(super) fn new(size: Size, k: usize, shortcuts: Shortcuts) -> Self {
        Self {
            geometry: Geometry::new(size, k, shortcuts.has(Shortcut::Symmetry)),
            shortcuts,
            needs: Default::default(),
            square_needs: [[SquareNeeds::default(); 64]; W],
            potentials: [0; 2],
            live: Bits::EMPTY,
            pairs: Vec::new(),
        }
    }

    fn gather(&mut self, state: &State<W>) {
        for side in Side::BOTH {
            let needs = &mut self.needs[side as usize];
            needs.clear();
            needs.gather(&self.geometry, state.usable[side as usize], state.free(), |_| Bits::EMPTY);
        }
    }

    fn needs_at(&self, square: usize) -> &SquareNeeds<W> {
        &self.square_needs.as_flattened()[square]
    }

    /// Works out `square_needs`, `live` and `potentials` from the lists of needs.
    fn summarise(&mut self, free: Bits<W>) {
        let square_needs = self.square_needs.as_flattened_mut();
        free.members().for_each(|square| square_needs[square] = SquareNeeds { shared: free, weights: [0; 2] });
        (self.live, self.potentials) = (Bits::EMPTY, [0; 2]);
        for (side, needs) in self.needs.iter().enumerate() {
            for need in &needs.list {
                self.live |= need.squares;
                self.potentials[side] += need.weight();
                for square in need.squares.members() {
                    square_needs[square].shared &= need.squares;
                    square_needs[square].weights[side] += need.weight();
                }
            }
        }
    }

    /// Drops the needs that hold twins, and returns whether there were any.
    fn pair_twins(&mut self) -> bool {
        let (mut paired, mut unseen) = (Bits::EMPTY, self.live);
        while let Some(square) = unseen.first() {
            unseen = unseen.without_first();
            let mut betters = (self.needs_at(square).shared & unseen).members();
            if let Some(twin) = betters.find(|&better| self.needs_at(better).shared.contains(square)) {
                self.pairs.push([square, twin]);
                paired |= Bits::single(square);
                unseen &= !Bits::single(twin);
            }
        }
        if !paired.is_empty() {
            self.needs.iter_mut().for_each(|needs| needs.drop_through(paired));
        }
        !paired.is_empty()
    }

    /// Whether the attacker has no needs, or too little potential. Once the potential is under 1 at the defender's
    /// turn, taking the heaviest square keeps it under 1, whereas a complete line would weigh 1 by itself. At the
    /// attacker's turn, it must stay under 1 after the attacker's heaviest move.
    fn is_hopeless(&self, mover: Side) -> bool {
        let gain = || self.heaviest().map_or(0, |square| self.needs_at(square).weights[0]);
        let is_low = |potential| potential < CERTAIN && (mover == Side::Defender || potential + gain() < CERTAIN);
        self.needs[0].list.is_empty() || self.shortcuts.has(Shortcut::Potential) && is_low(self.potentials[0])
    }

    /// A threat and its block, as [`Shortcut::Exchanges`] describes.
    fn exchange(&self, mover: Side) -> Option<[usize; 2]> {
        if mover == Side::Defender || !self.shortcuts.has(Shortcut::Exchanges) {
            return None;
        }
        // A need of two weighs 1/4, so a threat square whose total weight is 1/4 lies in no other need.
        let answer =
            self.needs[0].threats.members().find(|&square| self.needs_at(square).weights == [CERTAIN / 4, 0])?;
        Some([(self.needs_at(answer).shared & !Bits::single(answer)).first()?, answer])
    }
}

impl<const W: usize> Rules<W> for Freestyle<W> {
    fn geometry(&self) -> &Geometry<W> {
        &self.geometry
    }

    /// Also turns squares that no longer matter into dead ones, so that positions which differ only there become one
    /// state.
    fn examine(&mut self, state: &mut State<W>) -> Finding {
        self.pairs.clear();
        self.gather(state);
        let (own, other) = (&self.needs[state.mover as usize], &self.needs[state.mover.other() as usize]);
        if let Some(square) = own.wins.first() {
            return Finding::Wins(square);
        }
        if let Some(square) = other.wins.first() {
            return if other.wins.has_several() { Finding::Loses } else { Finding::Forced(square) };
        }
        if let Some(square) = own.forks.first().filter(|_| self.shortcuts.has(Shortcut::Forks)) {
            return Finding::Wins(square);
        }

        self.summarise(state.free());
        while self.shortcuts.has(Shortcut::Twins) && self.pair_twins() {
            self.summarise(self.live);
        }
        for (usable, needs) in state.usable.iter_mut().zip(&self.needs) {
            *usable = needs.list.iter().fold(self.live, |usable, need| usable | need.window);
        }
        if self.is_hopeless(state.mover) {
            return Finding::Holds;
        }
        self.exchange(state.mover).map_or(Finding::Branching, Finding::Exchange)
    }

    fn heaviest(&self) -> Option<usize> {
        self.live.members().max_by_key(|&square| self.needs_at(square).weights)
    }

    fn has_pairing(&mut self, state: &State<W>) -> bool {
        self.shortcuts.has(Shortcut::Pairing)
            && state.mover == Side::Attacker
            // With more potential than this, there is hardly ever a pairing.
            && self.potentials[0] < 3 * CERTAIN
            && pairing::find(&self.needs[0].list, &mut self.pairs)
    }

    fn pairs(&self) -> &[[usize; 2]] {
        &self.pairs
    }

    fn potential(&mut self, state: &State<W>) -> f32 {
        self.gather(state);
        self.needs[0].potential() as f32 / CERTAIN as f32
    }

    fn ranking(&mut self, state: &State<W>) -> Vec<usize> {
        self.gather(state);
        let (own, other) = (&self.needs[state.mover as usize], &self.needs[state.mover.other() as usize]);
        rank(&self.geometry, state.free(), [own, other], [own.wins, other.wins, own.forks, other.parries()])
    }

    fn candidates(&self, state: &State<W>, candidates: &mut Vec<Candidate>) {
        let (own, other) = (&self.needs[state.mover as usize], &self.needs[state.mover.other() as usize]);
        let mut squares = self.live;
        if self.shortcuts.has(Shortcut::Forks) {
            squares &= other.parries() | own.threats;
        }
        let is_dominated = |&square: &usize| {
            let beats = |other: usize| !self.needs_at(other).shared.contains(square);
            self.shortcuts.has(Shortcut::Dominance) && self.needs_at(square).shared.members().any(beats)
        };

        let shares = |weights: [u32; 2]| weights.map(|weight| weight as f32 / CERTAIN as f32);
        let estimate = |square: usize| {
            let (weights, is_threat) = (self.needs_at(square).weights, own.threats.contains(square));
            Estimate::of_mark(state.mover, shares(self.potentials), shares(weights), is_threat)
        };
        candidates.clear();
        let squares = squares.members().filter(|square| !is_dominated(square));
        candidates.extend(squares.map(|square| (square as u16, estimate(square))));
    }
}
