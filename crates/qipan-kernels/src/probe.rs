//! The side of a join that stays a plain list.

use crate::Key;

/// A placement as the column of the queen in each of its rows, with a tag.
///
/// ```text
/// 63       48 47    44        7     4 3     0
/// |   tag    | row 11 | ... | row 1 | row 0 |
/// ```
///
/// Each byte thus names the queens of two rows, and indexes a table of what that pair leaves free.
/// Rows that the placement lacks hold zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Probe(u64);

impl Probe {
    /// The most queens that a probe holds.
    pub const MAX_ROWS: usize = 12;
    /// The most columns that its queens choose from.
    pub const MAX_COLUMNS: usize = 16;
    const TAG_SHIFT: usize = 4 * Self::MAX_ROWS;

    /// The bits for one queen.
    #[inline]
    pub fn queen(row: usize, column: usize) -> u64 {
        debug_assert!(row < Self::MAX_ROWS && column < Self::MAX_COLUMNS);
        (column as u64) << (4 * row)
    }

    /// A probe from the union of its [queens](Probe::queen).
    #[inline]
    pub fn new(queens: u64, tag: u16) -> Self {
        Self(queens | u64::from(tag) << Self::TAG_SHIFT)
    }

    /// The tag that it was made with.
    #[inline(always)]
    pub fn tag(self) -> usize {
        (self.0 >> Self::TAG_SHIFT) as usize
    }

    /// The columns of rows `2 * pair` and `2 * pair + 1`, as one byte.
    #[inline(always)]
    pub(crate) fn pair(&self, pair: usize) -> usize {
        usize::from((self.0 >> (8 * pair)) as u8)
    }

    /// Whether one of its queens stands on the diagonal.
    #[inline(always)]
    pub(crate) fn touches(self, diagonal: Diagonal) -> bool {
        let difference = (self.0 ^ diagonal.columns) | diagonal.missed_rows;
        difference.wrapping_sub(NIBBLE_LOWS) & !difference & NIBBLE_HIGHS != 0
    }
}

/// The usual test for a zero byte, `(x - lows) & !x & highs`, works on nibbles with these.
pub(crate) const NIBBLE_LOWS: u64 = 0x1111_1111_1111_1111;
pub(crate) const NIBBLE_HIGHS: u64 = NIBBLE_LOWS << 3;

/// Where a diagonal crosses the probes' rows, laid out like a [`Probe`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Diagonal {
    pub(crate) columns: u64,
    /// All ones in each row that the diagonal does not cross, and in the tag.
    pub(crate) missed_rows: u64,
}

/// The squares that the probes stand on, each as the two bits of a [`Key`] that attack it.
#[derive(Clone, Debug)]
pub struct Squares {
    rows: usize,
    columns: usize,
    bits: [[[u8; 2]; Probe::MAX_COLUMNS]; Probe::MAX_ROWS],
}

impl Squares {
    /// Takes each square's two diagonals from `bits(row, column)`, with [`Key::SPARE_BIT`] for one
    /// that no key can hold.
    ///
    /// # Panics
    /// If the size exceeds a probe's.
    pub fn new(rows: usize, columns: usize, bits: impl Fn(usize, usize) -> [u8; 2]) -> Self {
        assert!(rows <= Probe::MAX_ROWS && (1..=Probe::MAX_COLUMNS).contains(&columns));
        let mut squares = Self { rows, columns, bits: [[[Key::SPARE_BIT; 2]; _]; _] };
        for (row, squares) in squares.bits[..rows].iter_mut().enumerate() {
            for (column, square) in squares[..columns].iter_mut().enumerate() {
                *square = bits(row, column);
            }
        }
        squares
    }

    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    /// How many bytes of a probe hold queens. An empty probe still needs one lookup.
    pub(crate) fn pairs(&self) -> usize {
        self.rows.div_ceil(2).max(1)
    }

    /// A row's squares. A row past the last has only column 0, which nothing attacks.
    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &[[u8; 2]] {
        &self.bits[row][..if row < self.rows { self.columns } else { 1 }]
    }

    /// Where each bit of a key crosses these squares.
    pub(crate) fn diagonals(&self) -> [Diagonal; 64] {
        let mut diagonals = [Diagonal { columns: 0, missed_rows: u64::MAX }; 64];
        for row in 0..self.rows {
            for (column, bits) in self.row(row).iter().enumerate() {
                for bit in bits {
                    let diagonal = &mut diagonals[usize::from(bit % 64)];
                    diagonal.columns |= Probe::queen(row, column);
                    diagonal.missed_rows &= !Probe::queen(row, 0xf);
                }
            }
        }
        diagonals
    }
}
