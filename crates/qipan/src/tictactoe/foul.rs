//! The moves that renju forbids to X, after RenjuNet's "International Rules of Renju", sections 3 and 9.
//!
//! A *four* is four marks that one more would make exactly five. It is *straight* if the marks are unbroken, and
//! either end would do. A *three* is three marks that one more would make a straight four, by a move that is neither a
//! five nor itself forbidden. So the test is recursive. With another k, a four has k - 1 marks and a three k - 2.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::line::{Span, Step};
use super::position::directions;
use super::{Player, Position};
use crate::board::Square;

/// Why renju forbids a move. Each list of squares holds X's marks along one line, the move's own among them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Foul {
    /// It makes this line of six or more.
    Overline { line: Vec<Square> },
    /// It makes these two or more fours, which may lie on one line.
    DoubleFour { fours: Vec<Vec<Square>> },
    /// It makes these two threes, and perhaps more.
    DoubleThree { threes: Vec<Vec<Square>> },
}

/// A free square at an end of one of X's runs, and the longer run that a mark there would make.
#[derive(Clone, Copy)]
struct Extension {
    square: Square,
    run: Span,
}

impl Extension {
    /// The marks that X has there already.
    fn marks(self) -> Vec<Square> {
        self.run.squares().filter(|&square| square != self.square).collect()
    }
}

/// The extensions that make a straight four on one line. They make a three of it, unless they are all forbidden.
type SeemingThree = ArrayVec<Extension, 2>;

impl Position {
    /// Why X may not mark a square, if it is free and the rule forbids that. A move that makes five is never forbidden.
    pub fn foul(&self, square: Square) -> Option<Foul> {
        let applies = self.rule().restricts(Player::X) && self.is_free(square) && self.has_a_cross_near(square);
        applies.then(|| self.clone().with_cross(square, |position| position.foul_made(square)))?
    }

    /// The squares that are forbidden to the player to move, top row first, each with its reason.
    pub fn forbidden(&self) -> Vec<(Square, Foul)> {
        let squares = self.size().squares().filter(|_| self.rule().restricts(self.to_move()));
        squares.filter_map(|square| Some((square, self.foul(square)?))).collect()
    }

    /// The overlines on the board that are forbidden to X.
    pub(super) fn forbidden_overlines(&self) -> Vec<Vec<Square>> {
        if !self.rule().restricts(Player::X) {
            return Vec::new();
        }
        self.long_runs(Player::X).filter(|run| run.length > self.k()).map(|run| run.squares().collect()).collect()
    }

    /// Every foul needs an X within two steps, so this spares most squares the full test.
    fn has_a_cross_near(&self, square: Square) -> bool {
        let near = |&(x, y): &Step| [-2, -1, 1, 2].map(|steps| square.plus((steps * x, steps * y)));
        directions(self.k()).iter().flat_map(near).any(|near| self.mark_on(near) == Some(Player::X))
    }

    /// Puts an X on a free square, calls `look`, and takes the X off again.
    fn with_cross<T>(&mut self, square: Square, look: impl FnOnce(&mut Self) -> T) -> T {
        self.put(square, Some(Player::X));
        let seen = look(self);
        self.put(square, None);
        seen
    }

    /// The foul of an X that has just been put on a square.
    fn foul_made(&mut self, square: Square) -> Option<Foul> {
        if self.completes_a_line(square) {
            return None;
        }
        if let Some(run) = self.runs_through(square, Player::X).find(|run| run.length > self.k()) {
            return Some(Foul::Overline { line: run.squares().collect() });
        }
        let fours = self.fours(square);
        if fours.len() > 1 {
            return Some(Foul::DoubleFour { fours });
        }
        self.two_threes(square).map(|threes| Foul::DoubleThree { threes: threes.map(Extension::marks).into() })
    }

    /// The marks of each four through a square.
    fn fours(&self, square: Square) -> Vec<Vec<Square>> {
        let extensions = directions(self.k()).iter().flat_map(|&step| self.extensions(square, step));
        let mut fours: Vec<_> = extensions.filter(|each| each.run.length == self.k()).map(Extension::marks).collect();
        // A straight four was found from both of its ends.
        fours.dedup();
        fours
    }

    /// An allowed extension of each of two threes through a square, if there are two.
    ///
    /// It stops as soon as the answer is sure. On a lattice of marks, where each extension makes more threes, looking
    /// at them all would never end.
    fn two_threes(&mut self, square: Square) -> Option<[Extension; 2]> {
        let lines = directions(self.k()).iter().map(|&step| self.seeming_three(square, step));
        let seeming: ArrayVec<_, 4> = lines.filter(|three| !three.is_empty()).collect();
        let mut real = ArrayVec::new();
        for (tried, three) in seeming.iter().enumerate() {
            if real.is_full() || real.remaining_capacity() > seeming.len() - tried {
                break;
            }
            real.extend(three.iter().copied().find(|extension| self.may_extend(extension.square)));
        }
        real.into_inner().ok()
    }

    fn seeming_three(&self, square: Square, step: Step) -> SeemingThree {
        let is_straight_four = |run: Span| {
            run.length == self.k() - 1
                && run.ends().into_iter().all(|end| self.is_free(end))
                && run.widened().ends().into_iter().all(|past| self.mark_on(past) != Some(Player::X))
        };
        self.extensions(square, step).filter(|extension| is_straight_four(extension.run)).collect()
    }

    /// Whether X may turn a three into a straight four on this square.
    fn may_extend(&mut self, square: Square) -> bool {
        self.with_cross(square, |position| !position.completes_a_line(square) && position.foul_made(square).is_none())
    }

    fn extensions(&self, square: Square, step: Step) -> impl Iterator<Item = Extension> {
        let ends = self.run(square, step, Player::X).ends().into_iter().filter(|&end| self.is_free(end));
        ends.map(move |square| Extension { square, run: self.run(square, step, Player::X) })
    }
}
