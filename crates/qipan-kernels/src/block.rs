//! Keys, 256 at a time, and the tables that test a probe against all of them at once.

use crate::Squares;
use crate::lanes::{Lanes, Vector, transpose_words};

/// A placement as the diagonals that it takes, with a tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// A bit for each diagonal. [`Key::SPARE_BIT`] stays clear.
    pub diagonals: u64,
    /// Which column of the tallies its pairs are counted in.
    pub tag: u16,
}

impl Key {
    /// The bit that no key holds, which stands for any diagonal out of the keys' reach.
    pub const SPARE_BIT: u8 = 63;
}

/// For each diagonal, the lanes whose key leaves it free. A lane with no key is never free.
#[derive(Clone, Debug)]
pub(crate) struct Block([Lanes; 64]);

impl Block {
    /// Takes lanes with the diagonals of their keys. Other lanes have no key.
    pub(crate) fn new(keys: impl Iterator<Item = (usize, u64)>) -> Self {
        let mut free = [Lanes::default(); 64];
        keys.for_each(|(lane, diagonals)| free[lane % 64].0[lane / 64] = !diagonals);
        transpose_words(&mut free);
        Self(free)
    }

    /// Calls `set(high, low, lanes)` for each two squares of a pair of rows, with their columns and
    /// the lanes that attack neither.
    #[inline(always)]
    pub(crate) fn tabulate<V: Vector>(&self, squares: &Squares, pair: usize, mut set: impl FnMut(usize, usize, Lanes)) {
        let free = |bits: &[u8; 2]| {
            V::load(&self.0[usize::from(bits[0] % 64)]).and(V::load(&self.0[usize::from(bits[1] % 64)]))
        };
        // The number of columns is fixed at compile time, so that the low row stays in registers.
        macro_rules! by_columns {
            ($($columns:literal)*) => {
                match squares.row(2 * pair) {
                    $(row if row.len() == $columns => {
                        let mut lows = [V::load(&Lanes::default()); $columns];
                        for low in 0..$columns {
                            lows[low] = free(&row[low]);
                        }
                        for (high, bits) in squares.row(2 * pair + 1).iter().enumerate() {
                            let high_lanes = free(bits);
                            for low in 0..$columns {
                                set(high, low, lows[low].and(high_lanes).lanes());
                            }
                        }
                    })*
                    _ => unreachable!("a row has 1 to 16 squares"),
                }
            };
        }
        by_columns!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);
    }
}
