//! Renju's forbidden moves, read off the windows. `tictactoe/foul.rs` states the rule, and is this file's referee.
//!
//! If two neighbouring windows are both live for X, neither has an X at an end, so they hold the same marks with a free
//! square on each side. Two such windows that a move leaves one short are one straight four, and two short, a three.

use arrayvec::ArrayVec;

use super::board::ThreatBoard;
use super::class::{lacking, spoiled};
use super::tables::Squares;
use crate::tictactoe::Player::{self, X};

/// What an X on a square would make, before any three is known to be real.
enum Shape {
    Five,
    /// An overline, or two fours.
    Foul,
    /// Threes in several directions. Each comes with the squares that would make it a straight four.
    Threes(ArrayVec<ArrayVec<usize, 2>, 4>),
    Harmless,
}

impl ThreatBoard {
    /// The free squares among these that a player may mark.
    #[inline]
    pub(super) fn allowed(&mut self, player: Player, squares: Squares) -> Squares {
        if !self.rule().restricts(player) {
            return squares;
        }
        squares & !(squares & self.weak()).filter(|square| self.is_forbidden(square))
    }

    /// The squares on which an X would make a four or an overline, or might make a three. Only those can be forbidden, now
    /// or after one more move.
    pub(super) fn weak(&self) -> Squares {
        let lists = [lacking(X, 2), lacking(X, 3), spoiled(X)];
        lists.into_iter().flat_map(|list| self.listed(list)).flat_map(|at| self.gaps(at)).collect()
    }

    /// The squares that the mover's opponent may soon be forbidden to block on.
    pub(super) fn traps(&self) -> Squares {
        if self.rule().restricts(self.mover().other()) { self.weak() } else { Squares::EMPTY }
    }

    /// Whether a square looks forbidden. If it does not, no further O can make it so.
    pub(super) fn is_suspect(&self, square: usize) -> bool {
        matches!(self.shape(square), Shape::Foul | Shape::Threes(_))
    }

    /// Whether renju forbids a free square to X. It consults the squares that decide that, if the square is suspect.
    pub(super) fn is_forbidden(&mut self, square: usize) -> bool {
        let shape = self.shape(square);
        !matches!(shape, Shape::Five | Shape::Harmless) && !self.is_ordinary(square, shape)
    }

    /// Whether an X of this shape is neither a five nor forbidden.
    fn is_ordinary(&mut self, square: usize, shape: Shape) -> bool {
        self.consult(self.reach(square));
        match shape {
            Shape::Five | Shape::Foul => false,
            Shape::Harmless => true,
            Shape::Threes(threes) => self.with_mark(X, square, |board| {
                // The test is recursive, so it stops as soon as two real threes are sure, or out of reach.
                let mut real = 0;
                for (tested, extensions) in threes.iter().enumerate() {
                    if real == 2 || real + threes.len() - tested < 2 {
                        break;
                    }
                    real +=
                        usize::from(extensions.iter().any(|&square| board.is_ordinary(square, board.shape(square))));
                }
                real < 2
            }),
        }
    }

    fn shape(&self, square: usize) -> Shape {
        let (mut is_overline, mut fours, mut threes) = (false, 0, ArrayVec::new());
        for run in &self.tables.runs[square] {
            let mut extensions = ArrayVec::new();
            for at in run.windows() {
                let window = self.window(at);
                let follows = |list| at > run.windows().start && self.window(at - 1).is_on(list);
                if window.is_on(lacking(X, 1)) {
                    return Shape::Five;
                }
                is_overline |= window.is_on(spoiled(X)) && window.gaps() == 1;
                fours += u32::from(window.is_on(lacking(X, 2)) && !follows(lacking(X, 2)));
                if window.is_on(lacking(X, 3)) && follows(lacking(X, 3)) {
                    // The window's last gap lies past the straight four.
                    extensions.extend(self.gaps(at).find(|&gap| gap != square));
                }
            }
            if !extensions.is_empty() {
                threes.push(extensions);
            }
        }
        match threes.len() {
            _ if is_overline || fours > 1 => Shape::Foul,
            0 | 1 => Shape::Harmless,
            _ => Shape::Threes(threes),
        }
    }
}
