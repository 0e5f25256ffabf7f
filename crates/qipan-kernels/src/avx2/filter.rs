//! Drops the probes that stand on a diagonal, four at a time.

use std::arch::x86_64::*;

use super::compress::KEEP_PROBES;
use crate::Probe;
use crate::probe::{Diagonal, NIBBLE_HIGHS, NIBBLE_LOWS};

/// Four vectors of four probes, whose masks are one word.
type Group = [[Probe; 4]; 4];

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn filter(probes: &[Probe], diagonal: Diagonal, kept: &mut [Probe]) -> usize {
    assert!(kept.len() >= probes.len());
    let splat = |bits: u64| _mm256_set1_epi64x(bits as i64);
    // SAFETY: four probes are 32 bytes.
    let load = |four: &[Probe; 4]| unsafe { _mm256_loadu_si256(four.as_ptr().cast()) };
    // `Probe::touches`, negated.
    let clear = |four: &[Probe; 4]| {
        let difference =
            _mm256_or_si256(_mm256_xor_si256(load(four), splat(diagonal.columns)), splat(diagonal.missed_rows));
        let borrows = _mm256_sub_epi64(difference, splat(NIBBLE_LOWS));
        let touched = _mm256_and_si256(borrows, _mm256_andnot_si256(difference, splat(NIBBLE_HIGHS)));
        _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(touched, _mm256_setzero_si256()))) as u8
    };

    let groups: &[Group] = probes.as_chunks().0.as_chunks().0;
    let mut masks = [[0; 4]; 64];
    let mut length = 0;
    for groups in groups.chunks(masks.len()) {
        for (masks, group) in masks.iter_mut().zip(groups) {
            for (mask, four) in masks.iter_mut().zip(group) {
                *mask = clear(four);
            }
        }
        for (&masks, group) in masks.iter().zip(groups) {
            for (index, four) in group.iter().enumerate() {
                let mask = u32::from_le_bytes(masks) >> (8 * index) & 0xf;
                let packed = _mm256_permutevar8x32_epi32(load(four), KEEP_PROBES[mask as usize]);
                // SAFETY: `length` is at most the number of probes before these four, and `kept` has room for all.
                unsafe { _mm256_storeu_si256(kept.as_mut_ptr().add(length).cast(), packed) };
                length += mask.count_ones() as usize;
            }
        }
    }
    for &probe in &probes[groups.as_flattened().as_flattened().len()..] {
        kept[length] = probe;
        length += usize::from(!probe.touches(diagonal));
    }
    length
}
