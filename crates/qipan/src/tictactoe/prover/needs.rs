//! The ways in which one side can still win.
//!
//! A *window* is k squares in a row. If a window has none of the opponent's marks, its free squares are a *need*. A
//! side wins by marking every square of one need, so the needs of both sides are all that matters in a position.

use crate::board::Bits;
use crate::tictactoe::Position;
use crate::tictactoe::geometry::{Direction, Geometry};

/// The weight 1, in fixed point. A need of n squares weighs 2^-n, the chance of meeting it if a coin gave out the
/// squares. The total weight of a side's needs is that side's *potential* (Erdős and Selfridge, 1973).
pub(super) const CERTAIN: u32 = 1 << Position::LONGEST_SIDE;

#[derive(Clone, Copy)]
pub(super) struct Need<const W: usize> {
    pub(super) squares: Bits<W>,
    pub(super) window: Bits<W>,
    /// The number of `squares`.
    pub(super) length: u32,
}

impl<const W: usize> Need<W> {
    pub(super) fn weight(&self) -> u32 {
        CERTAIN >> self.length
    }
}

#[derive(Default)]
pub(super) struct Needs<const W: usize> {
    pub(super) list: Vec<Need<W>>,
    /// The squares that complete a line.
    pub(super) wins: Bits<W>,
    /// The squares of the needs of two. Marking one threatens to complete a line with the next move.
    pub(super) threats: Bits<W>,
    /// The squares in several needs of two. Marking one makes two threats, and only one can be blocked.
    pub(super) forks: Bits<W>,
}

impl<const W: usize> Needs<W> {
    pub(super) fn clear(&mut self) {
        self.list.clear();
        (self.wins, self.threats, self.forks) = (Bits::EMPTY, Bits::EMPTY, Bits::EMPTY);
    }

    /// Lists a side's needs, except any that contains the need of an overlapping window in the same direction, which
    /// would be met first.
    ///
    /// All windows of one direction are handled at once, each as the bit of its first square. `spoiled` gives those
    /// that would not win if they were filled.
    pub(super) fn gather(
        &mut self,
        geometry: &Geometry<W>,
        usable: Bits<W>,
        free: Bits<W>,
        spoiled: impl Fn(&Direction<W>) -> Bits<W>,
    ) {
        let marks = usable & !free;
        for direction in &geometry.directions {
            let (step, mut live) = (direction.step, direction.starts & !spoiled(direction));
            // Keep the windows whose k squares are all usable. Afterwards, a window's bit in `marks_ahead` says whether
            // the side has a mark just past the window's end.
            let (mut usable_ahead, mut marks_ahead) = (usable, marks);
            for _ in 0..geometry.k {
                live &= usable_ahead;
                (usable_ahead, marks_ahead) = (usable_ahead >> step, marks_ahead >> step);
            }
            // Slide a window one step along. If a mark drops out, the new need contains the old. If a mark comes in,
            // the old need contains the new. If both happen, the needs are equal and only the first is kept, unless the
            // run of equal needs ends in a smaller one. The loop drops such runs, from back to front.
            let (contain_previous, slide_onto_a_mark) = ((live & marks) << step, live & live >> step & marks_ahead);
            let (mut contain_next, mut newest) = (Bits::EMPTY, slide_onto_a_mark & !marks);
            while !newest.is_empty() {
                contain_next |= newest;
                newest = newest >> step & slide_onto_a_mark & marks;
            }
            for start in (live & !contain_previous & !contain_next).members() {
                let window = direction.windows[start];
                self.add(window, window & free);
            }
        }
    }

    #[inline]
    fn add(&mut self, window: Bits<W>, squares: Bits<W>) {
        let length = squares.len();
        let if_length = |wanted| if length == wanted { squares } else { Bits::EMPTY };
        self.wins |= if_length(1);
        self.forks |= self.threats & if_length(2);
        self.threats |= if_length(2);
        self.list.push(Need { squares, window, length });
    }

    pub(super) fn potential(&self) -> u32 {
        self.list.iter().map(Need::weight).sum()
    }

    /// Drops the needs that contain any of these [twins](super::rules::Shortcut::Twins). The forks stay the same: a
    /// fork's needs share only one square, so a fork has no twin.
    pub(super) fn drop_through(&mut self, squares: Bits<W>) {
        let threats = &mut self.threats;
        self.list.retain(|need| {
            let stays = (need.squares & squares).is_empty();
            if !stays && need.length == 2 {
                *threats &= !need.squares;
            }
            stays
        });
    }

    /// The squares on which one mark of the opponent stops every fork. If there is no fork, that is all squares.
    pub(super) fn parries(&self) -> Bits<W> {
        self.forks.members().fold(!Bits::EMPTY, |parries, fork| {
            let through = self.list.iter().filter(|need| need.length == 2 && need.squares.contains(fork));
            let squares = through.fold(Bits::EMPTY, |squares, need| squares | need.squares);
            // A fork of two threats is stopped on any of its three squares. A larger one only on the fork's own.
            parries & if squares.len() == 3 { squares } else { Bits::single(fork) }
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::board::Size;

    #[test]
    fn the_needs_of_any_row_are_just_the_least_ones() {
        const LENGTH: usize = 10;
        for k in 2..=LENGTH {
            let geometry = Geometry::<1>::new(Size::new(LENGTH as u64, 1).unwrap(), k, false);
            for code in 0..3usize.pow(LENGTH as u32) {
                let [marks, free]: [Bits<1>; 2] =
                    [0, 1].map(|cell| (0..LENGTH).filter(|&at| code / 3usize.pow(at as u32) % 3 == cell).collect());
                let live = geometry.windows().filter(|window| window.is_within(marks | free));
                let all: BTreeSet<_> = live.map(|window| window & free).collect();
                let least = all.iter().filter(|&need| !all.iter().any(|other| other != need && other.is_within(*need)));
                let mut needs = Needs::default();
                needs.gather(&geometry, marks | free, free, |_| Bits::EMPTY);
                needs.list.sort_by_key(|need| need.squares);
                assert!(
                    all.contains(&Bits::EMPTY) || needs.list.iter().map(|need| &need.squares).eq(least),
                    "{code}, k = {k}"
                );
            }
        }
    }
}
