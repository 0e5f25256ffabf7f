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

/// One stage of a transpose. Between each two rows that are `apart`, it swaps the high `WIDTH` bits of
/// every `2 * WIDTH` in the first with the low ones in the second.
#[inline(always)]
fn swap_bits<V: Vector, const WIDTH: i32>(rows: &mut [V; 8], apart: usize) {
    let low_halves = V::load(&Lanes([u64::MAX / ((1 << WIDTH) + 1); _]));
    for first in 0..8 {
        if first & apart == 0 {
            let moved = rows[first].shift_down::<WIDTH>().xor(rows[first + apart]).and(low_halves);
            rows[first + apart] = rows[first + apart].xor(moved);
            rows[first] = rows[first].xor(moved.shift_up::<WIDTH>());
        }
    }
}

/// Transposes each 8 x 8 square of bits that one byte of all eight rows makes.
#[inline(always)]
pub(crate) fn transpose_bytes<V: Vector>(mut rows: [V; 8]) -> [Lanes; 8] {
    swap_bits::<V, 4>(&mut rows, 4);
    swap_bits::<V, 2>(&mut rows, 2);
    swap_bits::<V, 1>(&mut rows, 1);
    rows.map(V::lanes)
}

/// Transposes each 64 x 64 square of bits that one word of all the rows makes.
pub(crate) fn transpose_words(rows: &mut [Lanes; 64]) {
    for first in 0..8 {
        let mut eight = std::array::from_fn(|index| rows[first + 8 * index]);
        swap_bits::<Lanes, 32>(&mut eight, 4);
        swap_bits::<Lanes, 16>(&mut eight, 2);
        swap_bits::<Lanes, 8>(&mut eight, 1);
        eight.into_iter().enumerate().for_each(|(index, row)| rows[first + 8 * index] = row);
    }
    for eight in rows.as_chunks_mut().0 {
        *eight = transpose_bytes(*eight);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposing_moves_every_bit_across_the_diagonal() {
        for (row, lane) in (0..64).flat_map(|row| (0..LANES).map(move |lane| (row, lane))) {
            let (mut bits, mut expected) = ([Lanes::default(); 64], [Lanes::default(); 64]);
            bits[row].0[lane / 64] = 1 << (lane % 64);
            expected[lane % 64].0[lane / 64] = 1 << row;
            transpose_words(&mut bits);
            assert_eq!(bits, expected);
        }
    }
}
