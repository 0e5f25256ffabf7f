//! A position as the prover sees it: with an attacker and a defender in place of X and O.

use crate::board::Bits;
use crate::tictactoe::geometry::Geometry;
use crate::tictactoe::{Player, Position};

/// The attacker wins by making a line first. The defender wins every other game, so a draw is the defender's win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Attacker,
    Defender,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    pub(super) fn other(self) -> Self {
        if self == Self::Attacker { Self::Defender } else { Self::Attacker }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State<const W: usize> {
    /// For each side, the squares that can be part of its lines: its own marks and the free squares. So a square in
    /// both sets is free. One in neither is *dead*: no line can use it, whatever is on it.
    pub(super) usable: [Bits<W>; 2],
    pub(super) mover: Side,
    /// The side to which some moves are forbidden.
    pub(super) restricted: Option<Side>,
}

impl<const W: usize> State<W> {
    pub(super) fn new(position: &Position, attacker: Player) -> Self {
        let side = |player| if player == attacker { Side::Attacker } else { Side::Defender };
        Self {
            usable: [attacker, attacker.other()].map(|player| position.mask(Some(player)) | position.mask(None)),
            mover: side(position.to_move()),
            restricted: Player::BOTH.into_iter().find(|&player| position.rule().restricts(player)).map(side),
        }
    }

    /// The canonical form, which is the least of the state's rotations and reflections, and the symmetry that gives it.
    pub(super) fn canonical(self, geometry: &Geometry<W>) -> (Self, usize) {
        let mut least = (self, 0);
        for symmetry in geometry.symmetries().skip(1) {
            let first = geometry.image(self.usable[0], symmetry);
            if first <= least.0.usable[0] {
                let usable = [first, geometry.image(self.usable[1], symmetry)];
                if usable < least.0.usable {
                    least = (Self { usable, ..self }, symmetry);
                }
            }
        }
        least
    }

    pub(super) fn free(&self) -> Bits<W> {
        self.usable[0] & self.usable[1]
    }

    pub(super) fn marks(&self, side: Side) -> Bits<W> {
        self.usable[side as usize] & !self.free()
    }

    /// The state after a move, which makes the square unusable to the opponent.
    pub(super) fn marked(mut self, square: usize) -> Self {
        self.mover = self.mover.other();
        self.usable[self.mover as usize] &= !Bits::single(square);
        self
    }
}
