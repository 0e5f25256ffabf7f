//! Eight lanes, in WebAssembly. A browser that lacks the instructions refuses the whole module, so they need no proof.

use std::arch::wasm32::*;

use super::shuffles::TO_FRONT;
use crate::vector::{Kernel, MAX_LANES, PART, Vector};

pub(crate) fn run(kernel: impl Kernel) {
    kernel.run::<Words>();
}

#[derive(Clone, Copy)]
struct Words(v128);

impl Vector for Words {
    const LANES: usize = PART;
    type Selection = v128;

    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self(u16x8_splat(word))
    }

    #[inline(always)]
    fn load(words: &[u16]) -> Self {
        // SAFETY: the slice is as long as the load, which needs no alignment.
        Self(unsafe { v128_load(words[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u16]) {
        // SAFETY: the slice is as long as the store, which needs no alignment.
        unsafe { v128_store(words[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn load_parts(sources: [&[u16; 2 * PART]; MAX_LANES / PART]) -> [Self; 2] {
        [Self::load(sources[0]), Self::load(&sources[0][PART..])]
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(u16x8_add(self.0, other.0))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(u16x8_min(self.0, other.0))
    }

    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        Self(u16x8_shl(self.0, bits))
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        Self(u16x8_shr(self.0, bits))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(self.0)))
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        [
            Self(u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(self.0, other.0)),
            Self(u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(self.0, other.0)),
        ]
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        u32::from(!u16x8_bitmask(u16x8_eq(self.0, u16x8_splat(0))))
    }

    #[inline(always)]
    fn select(mask: u32) -> v128 {
        // SAFETY: a shuffle is as long as the load.
        unsafe { v128_load(TO_FRONT[usize::from(mask as u8)].0.as_ptr().cast()) }
    }

    #[inline(always)]
    fn compress(self, selection: v128, words: &mut [u16]) {
        Self(u8x16_swizzle(self.0, selection)).store(words);
    }
}
