//! [`Vector`] in one AVX2 register.

use std::arch::x86_64::*;
use std::mem::transmute;

use crate::lanes::{Lanes, Vector};

/// Its methods need AVX2. Only this kernel can name it, and it runs only where that was detected.
#[derive(Clone, Copy)]
pub(super) struct Ymm(pub(super) __m256i);

impl Vector for Ymm {
    #[inline(always)]
    fn load(lanes: &Lanes) -> Self {
        // SAFETY: both types are 32 bytes of plain integers.
        Self(unsafe { transmute::<Lanes, __m256i>(*lanes) })
    }

    #[inline(always)]
    fn lanes(self) -> Lanes {
        // SAFETY: both types are 32 bytes of plain integers.
        unsafe { transmute::<__m256i, Lanes>(self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: see the type.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: see the type.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: see the type.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn shift_up<const BITS: i32>(self) -> Self {
        // SAFETY: see the type.
        Self(unsafe { _mm256_slli_epi64::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        // SAFETY: see the type.
        Self(unsafe { _mm256_srli_epi64::<BITS>(self.0) })
    }

    #[inline(always)]
    fn add_bytes(tallies: &mut [u16; 8], bytes: &u64) {
        // SAFETY: see the type. Eight tallies are 16 bytes of plain integers.
        *tallies = unsafe {
            let counts = _mm_cvtepu8_epi16(_mm_cvtsi64_si128(*bytes as i64));
            transmute::<__m128i, [u16; 8]>(_mm_add_epi16(transmute::<[u16; 8], __m128i>(*tallies), counts))
        };
    }
}
