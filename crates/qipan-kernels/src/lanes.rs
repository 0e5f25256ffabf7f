//! 256-bit sets: as they lie in memory, and as a kernel computes with them.

/// The number of placements that one vector tests at once.
pub(crate) const LANES: usize = 256;

/// One bit for each placement of a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Lanes(pub(crate) [u64; LANES / 64]);

/// [`Lanes`] in registers. The joins are written once over this.
pub(crate) trait Vector: Copy {
    fn load(lanes: &Lanes) -> Self;
    fn lanes(self) -> Lanes;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Shifts each 64-bit word towards its high end.
    fn shift_up<const BITS: i32>(self) -> Self;
    fn shift_down<const BITS: i32>(self) -> Self;
    /// Adds each byte of a word, lowest first, to its tally.
    fn add_bytes(tallies: &mut [u16; 8], bytes: &u64);
}

/// Transposes a square of bits in place, by swapping ever smaller off-diagonal quarters.
pub(crate) fn transpose(rows: &mut [u64; 64]) {
    let mut low_half = u64::MAX;
    for width in [32, 16, 8, 4, 2, 1] {
        low_half ^= low_half << width;
        for band in rows.chunks_exact_mut(2 * width) {
            let (upper, lower) = band.split_at_mut(width);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let moved = ((*upper >> width) ^ *lower) & low_half;
                *lower ^= moved;
                *upper ^= moved << width;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposing_moves_every_bit_across_the_diagonal() {
        for row in 0..64 {
            for column in 0..64 {
                let (mut bits, mut expected) = ([0; 64], [0; 64]);
                bits[row] = 1 << column;
                expected[column] = 1 << row;
                transpose(&mut bits);
                assert_eq!(bits, expected);
            }
        }
    }
}
