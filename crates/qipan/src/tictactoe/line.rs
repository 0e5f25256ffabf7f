//! The lines that a position's marks make, or could make, under its rule.

use super::position::directions;
use super::{Player, Position};
use crate::board::{Size, Square};

pub(super) type Step = (i64, i64);

/// Neighbouring squares in a row, column or diagonal. A *window* is k of them, and a *run* is as many as one player has
/// marked without a break.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Span {
    start: Square,
    step: Step,
    pub(super) length: usize,
}

impl Span {
    pub(super) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.length as i64).map(move |steps| self.along(steps))
    }

    /// The two squares just past its ends, which may be off the board.
    pub(super) fn ends(self) -> [Square; 2] {
        [-1, self.length as i64].map(|steps| self.along(steps))
    }

    /// With those two squares added.
    pub(super) fn widened(self) -> Self {
        Self { start: self.along(-1), length: self.length + 2, ..self }
    }

    /// A name for the row, column or diagonal that it lies on.
    pub(super) fn line(self) -> ((i64, i64), i64) {
        let (x, y) = self.step;
        (self.step, self.start.x * y - self.start.y * x)
    }

    fn along(self, steps: i64) -> Square {
        self.start.plus((steps * self.step.0, steps * self.step.1))
    }
}

/// The windows that start on some squares.
fn windows_from(starts: impl Iterator<Item = Square>, size: Size, length: usize) -> impl Iterator<Item = Span> {
    let from = move |start| directions(length).iter().map(move |&step| Span { start, step, length });
    starts.flat_map(from).filter(move |window| size.contains(window.along(length as i64 - 1)))
}

impl Position {
    /// Every window of the board.
    pub(super) fn windows(&self) -> impl Iterator<Item = Span> + use<> {
        windows_from(self.size().squares(), self.size(), self.k())
    }

    /// The squares that a player has marked, top row first.
    fn squares_of(&self, player: Player) -> impl Iterator<Item = Square> {
        let indices = self.cells().iter().enumerate().filter(move |&(_, &cell)| cell == Some(player));
        indices.map(|(index, _)| self.square(index))
    }

    /// Whether a window or a run would win for a player who had all of it, as the marks past its ends now stand.
    pub(super) fn would_win(&self, span: Span, player: Player) -> bool {
        let first_window = Span { length: self.k(), ..span };
        span.length >= self.k() && self.rule().counts(player, first_window.ends().map(|end| self.mark_on(end)))
    }

    /// Each window that a player has filled, and that wins.
    pub(super) fn lines(&self, player: Player) -> Vec<Vec<Square>> {
        let windows = windows_from(self.squares_of(player), self.size(), self.k());
        let filled = windows.filter(|window| window.squares().all(|square| self.at(square) == Some(player)));
        filled.filter(|&window| self.would_win(window, player)).map(|window| window.squares().collect()).collect()
    }

    /// Each window that a player would fill with one more mark, and the square for that mark.
    pub(super) fn nearly_filled(&self, player: Player) -> impl Iterator<Item = (Span, Square)> {
        // Such a window starts on one of the player's marks, or else on the square before one, unless k is 1.
        let (cells, width, k) = (self.cells(), self.size().width() as usize, self.k());
        let may_start = move |&index: &usize| {
            k == 1
                || [0, 1, width - 1, width, width + 1].iter().any(|step| cells.get(index + step) == Some(&Some(player)))
        };
        let starts = (0..cells.len()).filter(may_start).map(|index| self.square(index));
        windows_from(starts, self.size(), k).filter_map(move |window| {
            let mut lacking = window.squares().filter(|&square| self.at(square) != Some(player));
            let gap = lacking.next().filter(|&gap| self.at(gap).is_none() && lacking.next().is_none())?;
            Some((window, gap))
        })
    }

    /// The run through a square, if the player had that square.
    pub(super) fn run(&self, square: Square, (x, y): Step, player: Player) -> Span {
        let [back, ahead] = [-1, 1].map(|sign| {
            let marks = (1..).map(|steps| self.mark_on(square.plus((sign * steps * x, sign * steps * y))));
            marks.take_while(|&mark| mark == Some(player)).count() as i64
        });
        Span { start: square.plus((-back * x, -back * y)), step: (x, y), length: (back + 1 + ahead) as usize }
    }

    /// That run in each direction.
    pub(super) fn runs_through(&self, square: Square, player: Player) -> impl Iterator<Item = Span> {
        directions(self.k()).iter().map(move |&step| self.run(square, step, player))
    }

    /// Each of a player's runs of k marks or more, whether or not it wins.
    pub(super) fn long_runs(&self, player: Player) -> impl Iterator<Item = Span> {
        let marked = self.squares_of(player);
        let runs = marked.flat_map(move |start| self.runs_through(start, player).filter(move |run| run.start == start));
        runs.filter(|run| run.length >= self.k())
    }

    /// Whether the mark on a square is part of a line that wins.
    pub(super) fn completes_a_line(&self, square: Square) -> bool {
        self.at(square).is_some_and(|player| self.runs_through(square, player).any(|run| self.would_win(run, player)))
    }
}
