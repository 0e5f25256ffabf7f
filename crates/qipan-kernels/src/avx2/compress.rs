//! The permutations that move a vector's wanted elements to its front.

use std::arch::x86_64::__m256i;

/// The 32-bit words in a vector.
pub(super) const WORDS: usize = 8;

/// For each mask over four probes, keeps those whose bit is set.
pub(super) static KEEP_PROBES: [__m256i; 16] = permutations(0);

/// For each mask over eight words, drops those whose bit is set.
pub(super) static DROP_WORDS: [__m256i; 256] = permutations(0xff);

/// For each byte, the numbers of its set bits, a byte each.
pub(super) static SET_BITS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    table
};

const fn permutations<const MASKS: usize>(flip: usize) -> [__m256i; MASKS] {
    const fn vector(words: [u32; WORDS]) -> __m256i {
        // SAFETY: both types are 32 bytes of plain integers.
        unsafe { std::mem::transmute(words) }
    }
    let words_per_element = WORDS / MASKS.ilog2() as usize;
    let mut table = [vector([0; WORDS]); MASKS];
    let mut mask = 0;
    while mask < MASKS {
        let (mut order, mut kept, mut word) = ([0; WORDS], 0, 0);
        while word < WORDS {
            if (mask ^ flip) >> (word / words_per_element) & 1 == 1 {
                order[kept] = word as u32;
                kept += 1;
            }
            word += 1;
        }
        table[mask] = vector(order);
        mask += 1;
    }
    table
}
