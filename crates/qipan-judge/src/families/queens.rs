//! Queens on small boards.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::OnceLock;

use qipan::board::Size;
use qipan::input::{Alphabet, InputError, Reader};
use qipan::queens::{self, Census, CountOptions, Placement};
use qipan::run::Budget;
use qipan::{Lang, Result};
use rand::Rng as _;

use crate::case::{Explanation, Rng};

/// The first solutions of a board, ascending.
pub(crate) fn first_solutions(n: u32, most: usize) -> Result<Vec<Placement>> {
    let mut found = Vec::new();
    queens::list(n, &CountOptions::default(), |placement| {
        found.push(placement);
        if found.len() < most { Continue(()) } else { Break(()) }
    })?;
    Ok(found)
}

/// The value in a cell, made the first time that it is asked for.
fn once<T>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(known) => Ok(known),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

pub(crate) fn eight_queens() -> Result<&'static [Placement]> {
    static ALL: OnceLock<Vec<Placement>> = OnceLock::new();
    once(&ALL, || first_solutions(8, usize::MAX)).map(Vec::as_slice)
}

/// For n up to 15.
pub(crate) fn count(n: u32) -> Result<u128> {
    static COUNTS: [OnceLock<u128>; 16] = [const { OnceLock::new() }; _];
    once(&COUNTS[n as usize], || Ok(queens::count(n, &CountOptions::default())?.count())).copied()
}

/// Says how many solutions there are, and shows the first.
pub(crate) fn explain_count(count: u128, first: Option<&Placement>, lang: Lang) -> Explanation {
    match (first, lang) {
        (Some(first), Lang::Chinese) => {
            Explanation::new(format!("完整搜索共找到 {count} 个解，第一个是 {first}。"), first)
        }
        (Some(first), _) => Explanation::new(
            format!("A full search finds {count}. The first has its queens in columns {first}."),
            first,
        ),
        (None, Lang::Chinese) => Explanation { words: "完整搜索没有找到任何解。".into(), picture: None },
        (None, _) => Explanation { words: "A full search finds no placement.".into(), picture: None },
    }
}

/// A board with squares that no queen may stand on.
#[derive(Clone)]
pub(crate) struct Blocked {
    pub(crate) n: usize,
    /// Top row first.
    cells: Vec<bool>,
}

impl Blocked {
    pub(crate) fn new(n: usize, is_blocked: impl FnMut(usize) -> bool) -> Self {
        Self { n, cells: (0..n * n).map(is_blocked).collect() }
    }

    pub(crate) fn random(n: usize, density: f64, rng: &mut Rng) -> Self {
        Self::new(n, |_| rng.random_bool(density))
    }

    /// An open board, each single square blocked, a whole row and a whole column, and every square.
    pub(crate) fn edges(n: usize) -> impl Iterator<Item = Self> {
        let singles = (0..n * n).map(move |only| Self::new(n, |cell| cell == only));
        let many = [Self::new(n, |cell| cell < n), Self::new(n, |cell| cell % n == 0), Self::new(n, |_| true)];
        [Self::new(n, |_| false)].into_iter().chain(singles).chain(many)
    }

    pub(crate) fn read(reader: &mut Reader, n: usize) -> Result<Self, InputError> {
        let read = |text: &str| [".", "*", "#"].iter().position(|&cell| cell == text).map(|index| index > 0);
        Ok(Self { n, cells: super::square_grid(reader, &Alphabet { expected: ". or *", read, longest_side: 16 }, n)? })
    }

    pub(crate) fn rows(&self) -> String {
        self.cells
            .chunks(self.n)
            .flat_map(|row| row.iter().map(|&blocked| if blocked { '*' } else { '.' }).chain(['\n']))
            .collect()
    }

    fn ask<T>(&self, question: impl FnOnce(&Census, &dyn Fn(qipan::board::Square) -> bool) -> T) -> Result<T> {
        static CENSUSES: [OnceLock<Census>; 16] = [const { OnceLock::new() }; _];
        let census = once(&CENSUSES[self.n], || Census::new(self.n as u32, &Budget::default()))?;
        let size = Size::new(self.n as u64, self.n as u64)?;
        let blocked: Vec<_> =
            size.squares().zip(&self.cells).filter(|&(_, &blocked)| blocked).map(|(square, _)| square).collect();
        Ok(question(census, &|square| blocked.contains(&square)))
    }

    pub(crate) fn count(&self) -> Result<u64> {
        self.ask(|census, is_blocked| census.count_avoiding(is_blocked))
    }

    pub(crate) fn explain(&self, lang: Lang) -> Result<Explanation> {
        let first = self.ask(|census, is_blocked| census.first_avoiding(is_blocked))?;
        Ok(explain_count(self.count()?.into(), first.as_ref(), lang))
    }

    /// The board with no square blocked, with one row cleared, and with one square cleared.
    pub(crate) fn cleared(&self) -> impl Iterator<Item = Self> {
        let (n, blocked) = (self.n, || (0..self.cells.len()).filter(|&cell| self.cells[cell]));
        let rows = (0..n).map(move |row| row * n..(row + 1) * n);
        let spans = std::iter::once(0..n * n).chain(rows).chain(blocked().map(|cell| cell..cell + 1));
        spans
            .filter(|span| self.cells[span.clone()].contains(&true))
            .map(move |span| Self::new(n, |cell| self.cells[cell] && !span.contains(&cell)))
    }

    /// The board without its last row and column.
    pub(crate) fn cropped(&self) -> Self {
        let n = self.n - 1;
        Self::new(n, |cell| self.cells[cell / n * self.n + cell % n])
    }
}
