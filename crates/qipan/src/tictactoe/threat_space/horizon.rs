//! Which moves can matter when the attacker has only three or four left, the line's last mark included.
//!
//! With three, the first must be one of the [`threats`](ThreatBoard::threats), as the second must be a fork.
//!
//! With four, suppose that the attacker passes, and that after some reply no win in three is found. That reply also
//! refutes any move which leaves the failed search as it was. So the move must be in the [`stakes`](ThreatBoard::stakes)
//! of one of that search's positions, or else help to make a new three. A new three whose windows share no square with an
//! older threat is harmless: its windows all lie on one line and hold both new marks, so one reply between or beside those
//! leaves at most one need. The other moves are the [`crossings`](ThreatBoard::crossings).

use super::board::ThreatBoard;
use super::tables::Squares;
use crate::tictactoe::Player;

impl ThreatBoard {
    /// Whether the defender surely has an allowed move at each turn, for so many moves of both sides.
    pub(super) fn has_spare_moves(&self, defender: Player, depth: u32) -> bool {
        // Each of the defender's moves but the last can weaken the squares that share a window with it.
        let weakened = 8 * (self.tables.k as u32 - 1) * (depth / 2).saturating_sub(1);
        !self.rule().restricts(defender) || (self.free() & !self.weak()).len() > weakened + depth
    }

    /// Whether none of the mover's fours could become a fork through a mark outside its own windows.
    pub(super) fn is_plain(&self) -> bool {
        let fours = self.fours(self.mover());
        fours.doubles.is_empty() && (fours.squares & self.traps()).is_empty()
    }

    /// In a [plain](ThreatBoard::is_plain) position, every move after which the mover may have a fork whatever the reply.
    pub(super) fn threats(&self) -> Squares {
        let ([fours, threes], traps) = (self.forcing(), self.traps());
        let needs = self.needs::<3>(self.mover()).take_while(|_| !traps.is_empty());
        fours | threes | needs.filter(|need| need.iter().any(|&square| traps.contains(square))).flatten().collect()
    }

    /// The squares on which one more mark of the attacker's would give either side a new four or line, or take one away.
    pub(super) fn stakes(&self, attacker: Player) -> Squares {
        let threats = |player| {
            let ends = self.blockable_ends::<1>(player) | self.blockable_ends::<2>(player);
            self.needed::<1>(player) | self.needed::<2>(player) | ends
        };
        threats(attacker) | threats(attacker.other()) | self.needed::<3>(attacker)
    }

    /// The squares of each window that lacks four of the mover's marks, and shares a square with a threat or a trap.
    pub(super) fn crossings(&self) -> Squares {
        let mover = self.mover();
        let pivots = self.needed::<2>(mover) | self.needed::<3>(mover) | self.traps();
        let windows = pivots.members().flat_map(|pivot| self.through(pivot));
        let crossing = windows.filter(|&at| self.window(at).is_live_for(mover) && self.window(at).gaps() == 4);
        crossing.flat_map(|at| self.gaps(at)).collect()
    }

    /// The defences to try first: the mover's own threats, and the squares of the opponent's.
    pub(super) fn urgent_defences(&self) -> Squares {
        let ([fours, threes], attacker) = (self.forcing(), self.mover().other());
        fours | threes | self.needed::<2>(attacker) | self.needed::<3>(attacker)
    }
}
