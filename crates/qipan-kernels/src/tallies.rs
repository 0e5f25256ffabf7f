//! Where a join's hits are counted, and the product of two such tables.

use std::ops::Range;

use crate::{Method, STRIP, TAG_LIMIT};

/// A table of counts, as narrow as its method allows.
#[derive(Debug)]
pub struct Tallies(pub(crate) Cells);

#[derive(Debug)]
pub(crate) enum Cells {
    Abacus(Vec<u16>),
    Sieve { cells: Vec<u32>, hits: u64 },
}

/// The cells of a table that one join counts in: a row for each probe's tag, a column for each key's.
#[derive(Clone, Debug)]
pub struct Window {
    /// Probes whose tag has no row here are left out.
    pub cells: Range<usize>,
    /// A positive multiple of [`STRIP`], below [`TAG_LIMIT`].
    pub width: usize,
}

/// A window, cut out of its table.
pub(crate) struct Grid<'a, T> {
    pub(crate) cells: &'a mut [T],
    pub(crate) width: usize,
}

impl<'a, T> Grid<'a, T> {
    pub(crate) fn new(cells: &'a mut [T], window: Window) -> Self {
        assert!((1..TAG_LIMIT).contains(&window.width) && window.width.is_multiple_of(STRIP));
        Self { cells: &mut cells[window.cells], width: window.width }
    }

    pub(crate) fn rows(&self) -> usize {
        (self.cells.len() / self.width).min(TAG_LIMIT)
    }

    #[inline(always)]
    pub(crate) fn row(&mut self, tag: usize) -> &mut [T] {
        &mut self.cells[tag * self.width..][..self.width]
    }
}

impl Tallies {
    /// A table of zeros.
    pub fn new(method: Method, length: usize) -> Self {
        Self(match method {
            Method::Abacus => Cells::Abacus(vec![0; length]),
            Method::Sieve => Cells::Sieve { cells: vec![0; length], hits: 0 },
        })
    }

    /// Sets every count to zero.
    pub fn clear(&mut self) {
        match &mut self.0 {
            Cells::Abacus(cells) => cells.fill(0),
            // Lopsided boards have many joins with no hit at all.
            Cells::Sieve { hits: 0, .. } => {}
            Cells::Sieve { cells, hits } => {
                cells.fill(0);
                *hits = 0;
            }
        }
    }

    /// One count.
    ///
    /// # Panics
    /// If the place is outside the table.
    pub fn get(&self, place: usize) -> u32 {
        match &self.0 {
            Cells::Abacus(cells) => cells[place].into(),
            Cells::Sieve { cells, .. } => cells[place],
        }
    }

    /// Whether every count is known to be zero, without looking.
    pub fn is_blank(&self) -> bool {
        matches!(self.0, Cells::Sieve { hits: 0, .. })
    }

    /// Whether a count of a sieve has wrapped. None can before there are 2³² hits, and after that one
    /// that did is missed in their sum. An abacus leaves this to its caller: see [`Method::Abacus`].
    pub fn has_overflowed(&self) -> bool {
        matches!(&self.0, Cells::Sieve { cells, hits }
            if *hits > u64::from(u32::MAX) && *hits != cells.iter().map(|&cell| u64::from(cell)).sum::<u64>())
    }

    /// The sum, over pairs of places, of this table's count at the first times the other's at the second.
    ///
    /// # Panics
    /// If a place is outside its table.
    pub fn dot(&self, other: &Self, places: &[[u32; 2]]) -> u128 {
        match (&self.0, &other.0) {
            (Cells::Abacus(a), Cells::Abacus(b)) => dot(a, b, places),
            (Cells::Abacus(a), Cells::Sieve { cells: b, .. }) => dot(a, b, places),
            (Cells::Sieve { cells: a, .. }, Cells::Abacus(b)) => dot(a, b, places),
            (Cells::Sieve { cells: a, .. }, Cells::Sieve { cells: b, .. }) => dot(a, b, places),
        }
    }
}

fn dot<A: Copy + Into<u64>, B: Copy + Into<u64>>(a: &[A], b: &[B], places: &[[u32; 2]]) -> u128 {
    let product = |&[i, j]: &[u32; 2]| a[i as usize].into() * b[j as usize].into();
    // So many products of these widths fit in 64 bits.
    let safe = 1 << (64 - 8 * (size_of::<A>() + size_of::<B>())).min(16);
    places.chunks(safe).map(|places| u128::from(places.iter().map(product).sum::<u64>())).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sieved(cells: &[u32], hits: u64) -> Tallies {
        Tallies(Cells::Sieve { cells: cells.to_vec(), hits })
    }

    #[test]
    fn a_wrapped_count_is_noticed() {
        assert!(!sieved(&[u32::MAX, 8], (1 << 32) + 7).has_overflowed());
        assert!(sieved(&[0, 7], (1 << 32) + 7).has_overflowed());
    }

    #[test]
    fn the_largest_counts_multiply_exactly() {
        let (wide, narrow) = (sieved(&[u32::MAX], 1), Tallies(Cells::Abacus(vec![u16::MAX])));
        let places = vec![[0, 0]; 200_000];
        assert_eq!(wide.dot(&wide, &places), 200_000 * u128::from(u32::MAX).pow(2));
        assert_eq!(wide.dot(&narrow, &places), 200_000 * u128::from(u32::MAX) * u128::from(u16::MAX));
    }
}
