//! The *relevance zone* of a win (Thomsen, 2000): the squares on which a change to the loser's marks might spoil it.
//!
//! The winner's strategy still works with one more mark of the loser's on a free square outside the zone, and also without
//! one that stands outside it. In freestyle the second is plain, since a mark never hurts its owner. Under the other rules
//! it may: it can spoil its owner's line by an overline, or change which moves are forbidden.
//!
//! A win's zone is the union of the zones of its positions, of its moves, and of the squares that are played.

use super::board::ThreatBoard;
use super::class::spoiled;
use super::tables::{Place, Squares};
use super::tactics::Outlook;
use crate::tictactoe::Player;

impl ThreatBoard {
    /// The squares that bear on the position's [`Outlook`]. The mover is the winner if that is `Completes` or `Forks`, and
    /// otherwise the loser.
    pub(super) fn zone(&mut self) -> Squares {
        let (mover, other) = (self.mover(), self.mover().other());
        let (outlook, consulted) = self.consulting(Self::outlook);
        let (winner, threats) = match outlook {
            Outlook::Completes(square) => (mover, Squares::single(square) | self.needed::<1>(other)),
            Outlook::Forks(square) => (mover, self.zone_of_fork(mover, square) | self.needed::<2>(other)),
            Outlook::Loses | Outlook::Blocks(_) => (other, self.needed::<1>(other) | self.needed::<2>(mover)),
            // With one more mark, the loser could make a four in a window that now lacks three.
            Outlook::Parries(_) => {
                let fours = self.needed::<2>(mover) | self.needed::<3>(mover);
                (other, self.forks(other).members().fold(fours, |zone, fork| zone | self.zone_of_fork(other, fork)))
            }
            // A branch here may answer a move outside its zone, which uses up the one extra mark that it can bear.
            Outlook::Quiet => return !Squares::EMPTY,
        };
        let spoilers: Squares = self.listed(spoiled(winner.other())).flat_map(|at| self.ends(at)).collect();
        let ends = self.blockable_ends::<1>(winner) | self.blockable_ends::<2>(winner);
        threats | consulted | ends | spoilers & !self.free()
    }

    fn zone_of_fork(&mut self, winner: Player, fork: usize) -> Squares {
        self.fork_squares(winner, fork) | self.zone_of_move(winner, fork)
    }

    /// The squares that bear on whether a move of the winner's is allowed.
    pub(super) fn zone_of_move(&mut self, winner: Player, square: usize) -> Squares {
        if !self.rule().restricts(winner) {
            return Squares::EMPTY;
        }
        // Without its one O, such a window might give the move a second three or four.
        let cut = self.through(square).filter(|&at| self.is_cut_by_one_nought(at)).flat_map(|at| {
            let Place { first, step, .. } = self.tables.windows[at];
            (usize::from(first)..).step_by(step.into()).take(self.tables.k)
        });
        cut.collect::<Squares>() & !self.free() | self.consulting(|board| board.is_forbidden(square)).1
    }
}
