//! The moves that renju forbids to X, after RenjuNet's "International Rules of Renju", sections 3 and 9.
//!
//! A *four* is four marks that one more would make exactly five. It is *straight* if the marks are unbroken, and
//! either end would do. A *three* is three marks that one more would make a straight four, by a move that is neither a
//! five nor itself forbidden. So the test is recursive. With another k, a four has k - 1 marks and a three k - 2.

use serde::Serialize;

use super::position::directions;
use super::{Player, Position};
use crate::board::Square;

type Step = (i64, i64);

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
    /// It makes these two or more threes.
    DoubleThree { threes: Vec<Vec<Square>> },
}

impl Position {
    /// Why X may not mark a square, if it is free and the rule forbids that. A move that makes five is never forbidden.
    pub fn foul(&self, square: Square) -> Option<Foul> {
        let applies = self.rule().restricts(Player::X) && self.is_free(square);
        applies.then(|| self.clone().with_cross(square, |position| position.foul_made(square)))?
    }

    /// The squares that are forbidden to the player to move, top row first, each with its reason.
    pub fn forbidden(&self) -> Vec<(Square, Foul)> {
        let squares = self.size().squares().filter(|_| self.rule().restricts(self.to_move()));
        squares.filter_map(|square| Some((square, self.foul(square)?))).collect()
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
        let steps = || directions(self.k()).iter().copied();
        if self.completes_a_line(square) {
            return None;
        }
        if let Some(line) = steps().map(|step| self.run(square, step)).find(|run| run.len() > self.k()) {
            return Some(Foul::Overline { line });
        }
        let fours: Vec<_> = steps().flat_map(|step| self.fours(square, step)).collect();
        if fours.len() > 1 {
            return Some(Foul::DoubleFour { fours });
        }
        let mut shapes: Vec<_> = steps().map(|step| self.straight_fours(square, step)).collect();
        shapes.retain(|extensions| !extensions.is_empty());
        if shapes.len() < 2 {
            return None;
        }
        let real = shapes.into_iter().filter_map(|extensions| {
            extensions.into_iter().find(|(extension, _)| self.may_extend(*extension)).map(|(_, three)| three)
        });
        let threes: Vec<_> = real.collect();
        (threes.len() > 1).then_some(Foul::DoubleThree { threes })
    }

    /// Whether X may turn a three into a straight four on this square.
    fn may_extend(&mut self, square: Square) -> bool {
        self.with_cross(square, |position| !position.completes_a_line(square) && position.foul_made(square).is_none())
    }

    /// The marks of each four through a square, along one line. A straight four counts once.
    fn fours(&self, square: Square, step: Step) -> Vec<Vec<Square>> {
        let k = self.k() as i64;
        let fives = (1 - k..=0).filter(|&start| self.can_become_five(square, step, start));
        let marks = fives.filter_map(|start| self.marks_and_gap(square, step, start..start + k));
        let mut fours: Vec<_> = marks.map(|(_, four)| four).collect();
        fours.dedup();
        fours
    }

    /// Each square on which one more X makes a straight four through `square`, with the three marks that it joins.
    fn straight_fours(&self, square: Square, step: Step) -> Vec<(Square, Vec<Square>)> {
        let length = self.k() as i64 - 1;
        let is_open = |&start: &i64| {
            [start - 1, start + length].into_iter().all(|end| self.is_free(along(square, step, end)))
                && [start - 1, start].into_iter().all(|start| self.can_become_five(square, step, start))
        };
        let starts = (1 - length..=0).filter(is_open);
        starts.filter_map(|start| self.marks_and_gap(square, step, start..start + length)).collect()
    }

    /// Whether the k squares that begin `start` steps from a square would be exactly five, if X had them all.
    fn can_become_five(&self, square: Square, step: Step, start: i64) -> bool {
        let ends = [start - 1, start + self.k() as i64].map(|steps| self.mark_on(along(square, step, steps)));
        self.rule().counts(Player::X, ends)
    }

    /// If X has all of these squares but one, which is free: that one, and the others.
    fn marks_and_gap(&self, square: Square, step: Step, span: std::ops::Range<i64>) -> Option<(Square, Vec<Square>)> {
        let squares = span.map(|steps| along(square, step, steps));
        let is_mark = |&square: &Square| self.mark_on(square) == Some(Player::X);
        let mut gaps = squares.clone().filter(|square| !is_mark(square));
        let gap = gaps.next().filter(|&gap| self.is_free(gap) && gaps.next().is_none())?;
        Some((gap, squares.filter(is_mark).collect()))
    }
}

fn along(square: Square, (x, y): Step, steps: i64) -> Square {
    square.plus((steps * x, steps * y))
}
