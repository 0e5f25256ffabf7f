//! A puzzle as sets of cells, with bit `row * n + column` for each.

use crate::board::Bits;

/// Evaluates an expression with `W` as the fewest words that hold the cells of an n x n board.
macro_rules! with_words {
    ($n:expr, $body:expr) => {
        match $n {
            0..=8 => with_words!(@1, $body),
            9..=11 => with_words!(@2, $body),
            12..=16 => with_words!(@4, $body),
            _ => with_words!(@16, $body),
        }
    };
    (@$words:literal, $body:expr) => {{
        const W: usize = $words;
        $body
    }};
}

pub(super) use with_words;

#[derive(Clone)]
pub(super) struct Layout<const W: usize> {
    pub(super) n: usize,
    /// The cells of each row, then each column, then each region.
    pub(super) units: Vec<Bits<W>>,
    /// For each cell, its region, and the cells that share a line with it or touch it.
    regions: Vec<u8>,
    near: Vec<Bits<W>>,
}

impl<const W: usize> Layout<W> {
    /// For a cell of a puzzle in the making, which no queen can stand on.
    pub(super) const NO_REGION: u8 = u8::MAX;

    pub(super) fn new(n: usize, regions: &[u8]) -> Self {
        let rows = (0..n).map(|row| (row * n..(row + 1) * n).collect());
        let columns = (0..n).map(|column| (column..n * n).step_by(n).collect());
        let units: Vec<Bits<W>> = rows.chain(columns).chain(std::iter::repeat_n(Bits::EMPTY, n)).collect();
        let around =
            |lines: &[Bits<W>], line: usize| lines[line.saturating_sub(1)] | lines[line] | lines[(line + 1).min(n - 1)];
        let (rows, columns) = (&units[..n], &units[n..2 * n]);
        let near =
            |(row, column): (usize, usize)| rows[row] | columns[column] | around(rows, row) & around(columns, column);
        let near = (0..n).flat_map(|row| (0..n).map(move |column| (row, column))).map(near).collect();
        let mut layout = Self { n, units, regions: vec![Self::NO_REGION; n * n], near };
        regions.iter().enumerate().for_each(|(cell, &region)| layout.assign(cell, region));
        layout
    }

    pub(super) fn regions(&self) -> &[u8] {
        &self.regions
    }

    pub(super) fn assign(&mut self, cell: usize, region: u8) {
        if let Some(old) = self.units.get_mut(2 * self.n + usize::from(self.regions[cell])) {
            *old &= !Bits::single(cell);
        }
        if let Some(new) = self.units.get_mut(2 * self.n + usize::from(region)) {
            *new |= Bits::single(cell);
        }
        self.regions[cell] = region;
    }

    /// The cells that are in a region.
    pub(super) fn cells(&self) -> Bits<W> {
        self.units[2 * self.n..].iter().fold(Bits::EMPTY, |all, &region| all | region)
    }

    /// The cells that a queen rules out, her own among them.
    #[inline]
    pub(super) fn attacks(&self, cell: usize) -> Bits<W> {
        self.near[cell] | self.units[2 * self.n + usize::from(self.regions[cell])]
    }

    /// The three units that a cell is in.
    #[inline]
    pub(super) fn units_of(&self, cell: usize) -> [usize; 3] {
        [cell / self.n, self.n + cell % self.n, 2 * self.n + usize::from(self.regions[cell])]
    }
}

/// A puzzle part way through.
#[derive(Clone, Copy)]
pub(super) struct State<const W: usize> {
    pub(super) free: Bits<W>,
    pub(super) queens: Bits<W>,
    /// The units that have no queen yet.
    pub(super) open: Bits<2>,
}

impl<const W: usize> State<W> {
    pub(super) fn new(layout: &Layout<W>) -> Self {
        Self { free: layout.cells(), queens: Bits::EMPTY, open: (0..3 * layout.n).collect() }
    }

    #[inline]
    pub(super) fn with_queen(self, layout: &Layout<W>, cell: usize) -> Self {
        let filled: Bits<2> = layout.units_of(cell).into_iter().collect();
        Self {
            free: self.free & !layout.attacks(cell),
            queens: self.queens | Bits::single(cell),
            open: self.open & !filled,
        }
    }
}
