//! The lines that a position's marks make, or could make, under its rule.

use super::position::directions;
use super::{Player, Position};
use crate::board::Square;

/// k squares in a row, column or diagonal.
#[derive(Clone, Copy)]
pub(super) struct Window {
    start: Square,
    step: (i64, i64),
    k: i64,
}

impl Window {
    pub(super) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.k).map(move |steps| self.along(steps))
    }

    /// The two squares just past its ends, which may be off the board.
    pub(super) fn ends(self) -> [Square; 2] {
        [-1, self.k].map(|steps| self.along(steps))
    }

    fn along(self, steps: i64) -> Square {
        self.start.plus((steps * self.step.0, steps * self.step.1))
    }
}

impl Position {
    /// Every window of the board.
    pub(super) fn windows(&self) -> impl Iterator<Item = Window> + use<> {
        let (size, k) = (self.size(), self.k());
        let from = move |start| directions(k).iter().map(move |&step| Window { start, step, k: k as i64 });
        size.squares().flat_map(from).filter(move |window| size.contains(window.along(window.k - 1)))
    }

    /// The windows that would win for a player who filled them, as the marks past their ends now stand.
    pub(super) fn windows_of(&self, player: Player) -> impl Iterator<Item = Window> {
        self.windows().filter(move |window| self.rule().counts(player, window.ends().map(|end| self.mark_on(end))))
    }

    /// Each window that a player has filled, and that wins.
    pub(super) fn lines(&self, player: Player) -> Vec<Vec<Square>> {
        let windows = self.windows_of(player).map(Window::squares);
        windows
            .filter(|window| window.clone().all(|square| self.at(square) == Some(player)))
            .map(Vec::from_iter)
            .collect()
    }

    /// The unbroken row of equal marks through a marked square, in the order of `step`.
    pub(super) fn run(&self, square: Square, (x, y): (i64, i64)) -> Vec<Square> {
        let [back, ahead] = [(-x, -y), (x, y)].map(|step| self.marks_past(square, step));
        (-back..=ahead).map(|steps| square.plus((steps * x, steps * y))).collect()
    }

    /// Whether the mark on a square is part of a line that wins.
    pub(super) fn completes_a_line(&self, square: Square) -> bool {
        let (Some(player), k) = (self.at(square), self.k() as i64) else { return false };
        directions(self.k()).iter().any(|&(x, y)| {
            let [back, ahead] = [(-x, -y), (x, y)].map(|step| self.marks_past(square, step));
            let first = Window { start: square.plus((-back * x, -back * y)), step: (x, y), k };
            back + 1 + ahead >= k && self.rule().counts(player, first.ends().map(|end| self.mark_on(end)))
        })
    }

    /// How many marks like the one on a square follow it without a break.
    fn marks_past(&self, square: Square, (x, y): (i64, i64)) -> i64 {
        let marks = (1..).map(|steps| self.mark_on(square.plus((steps * x, steps * y))));
        marks.take_while(|&mark| mark == self.at(square)).count() as i64
    }
}
