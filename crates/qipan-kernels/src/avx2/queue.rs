//! Tests probes against a block, queues the words that hold hits, and tallies them.

use std::arch::x86_64::*;

use super::compress::{DROP_WORDS, SET_BITS, WORDS};
use super::vector::Ymm;
use crate::Probe;
use crate::lanes::{Lanes, Vector};
use crate::sieve::{BATCH, Table, survivors};
use crate::tallies::Grid;

/// The queue is tallied at this length, while it still sits in the first-level cache.
const FULL: usize = 512;
/// Four vectors, whose masks are read as one word.
const GROUP: usize = 4 * WORDS;
/// Room for a queue that is all but full, a batch with hits in every word, and a group of padding.
const CAPACITY: usize = FULL + BATCH * WORDS + GROUP;

#[repr(C, align(64))]
pub(super) struct Queue {
    /// Words of hits, none of them zero.
    words: [u32; CAPACITY],
    /// For each word, its probe's tag in the high half and its place in the sieve in the low.
    origins: [u32; CAPACITY],
    /// For each hit of a round, the start of its row of tallies in the high half and its lane in the low.
    hits: [u64; CAPACITY],
    /// Each probe's hits, between the passes of a test.
    results: [Lanes; BATCH],
    /// Which words of each vector are zero, between the passes of a loop.
    masks: [u8; CAPACITY / WORDS],
    /// The results that have hits.
    lucky: [u8; BATCH + 8],
    length: usize,
}

impl Queue {
    pub(super) const EMPTY: Self = Self {
        words: [0; _],
        origins: [0; _],
        hits: [0; _],
        results: [Lanes([0; _]); _],
        masks: [0; _],
        lucky: [0; _],
        length: 0,
    };

    pub(super) fn clear(&mut self) {
        self.length = 0;
    }

    pub(super) fn is_full(&self) -> bool {
        self.length >= FULL
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub(super) fn test<const PAIRS: usize>(&mut self, probes: &[Probe], tables: &[Table; PAIRS], block: usize) {
        assert!(probes.len() <= BATCH && !self.is_full());
        for ((probe, result), mask) in probes.iter().zip(&mut self.results).zip(&mut self.masks) {
            let lanes: Ymm = survivors(probe, tables);
            *result = lanes.lanes();
            *mask = zero_words(lanes.0);
        }
        let lucky = self.find_lucky(probes.len());

        let first_word = _mm256_set1_epi32((block * WORDS) as i32);
        let mut length = self.length;
        let mut push = |place: u8, mask: u8| {
            let order = DROP_WORDS[usize::from(mask)];
            let words = _mm256_permutevar8x32_epi32(Ymm::load(&self.results[usize::from(place)]).0, order);
            // SAFETY: a lucky place is that of a probe, whose second four bytes end in its tag.
            let tag = unsafe { _mm256_broadcast_ss(&*probes.as_ptr().add(place.into()).cast::<f32>().add(1)) };
            // The permutation doubles as each kept word's place in the block.
            let origins = _mm256_blend_epi16::<0xaa>(_mm256_or_si256(first_word, order), _mm256_castps_si256(tag));
            // SAFETY: the queue was not full, and each of at most `BATCH` probes adds at most `WORDS`.
            unsafe {
                store(&mut self.words, length, words);
                store(&mut self.origins, length, origins);
            }
            length += mask.count_zeros() as usize;
        };
        let (fours, rest) = self.lucky[..lucky].as_chunks::<4>();
        for &places in fours {
            let masks = places.map(|place| self.masks[usize::from(place)]);
            for (place, mask) in places.into_iter().zip(masks) {
                push(place, mask);
            }
        }
        for &place in rest {
            push(place, self.masks[usize::from(place)]);
        }
        self.length = length;
    }

    /// Lists those of the first `results` masks that show a hit, and returns how many.
    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn find_lucky(&mut self, results: usize) -> usize {
        self.masks[results..results + 32].fill(u8::MAX);
        let mut lucky = 0;
        let mut firsts = 0;
        for masks in &self.masks.as_chunks::<32>().0[..results.div_ceil(32)] {
            // SAFETY: the chunk is 32 bytes.
            let masks = unsafe { _mm256_loadu_si256(masks.as_ptr().cast()) };
            let bits = !_mm256_movemask_epi8(_mm256_cmpeq_epi8(masks, _mm256_set1_epi8(-1)));
            for byte in bits.to_le_bytes() {
                self.lucky[lucky..lucky + 8].copy_from_slice(&(SET_BITS[usize::from(byte)] | firsts).to_le_bytes());
                lucky += byte.count_ones() as usize;
                firsts = firsts.wrapping_add(0x0808_0808_0808_0808);
            }
        }
        lucky
    }

    /// Empties the queue into the tallies, and returns the number of hits.
    ///
    /// # Safety
    /// `key_tags` covers every block that was tested, and the tallies have a column for each of its
    /// tags and a row for each tested probe's.
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub(super) unsafe fn tally(&mut self, key_tags: &[u16], tallies: &mut Grid<u32>) -> u64 {
        let mut total = 0;
        // Each round takes one hit from every word, and keeps the words that have more.
        while self.length > 0 {
            let hits = self.length;
            self.take_lowest_hits(tallies.width);
            self.drop_empty_words();
            // SAFETY: a hit's lane is in a tested block, and its row is a tested probe's.
            unsafe { add_hits(&self.hits[..hits], key_tags, tallies.cells) };
            total += hits as u64;
        }
        total
    }

    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn take_lowest_hits(&mut self, width: usize) {
        self.words[self.length..self.length + GROUP].fill(0);
        let splat = _mm256_set1_epi32;
        let vectors = self.length.next_multiple_of(GROUP) / WORDS;
        for (vector, mask) in self.masks[..vectors].iter_mut().enumerate() {
            let at = vector * WORDS;
            // SAFETY: there is a mask for each vector that fits the queue.
            let (words, origins) = unsafe { (load(&self.words, at), load(&self.origins, at)) };
            let rest = _mm256_and_si256(words, _mm256_add_epi32(words, splat(-1)));
            // A power of two, as a float, shows its bit's number in the exponent, plus 127.
            let lowest = _mm256_castps_si256(_mm256_cvtepi32_ps(_mm256_xor_si256(words, rest)));
            let bits = _mm256_sub_epi32(_mm256_srli_epi32::<24>(_mm256_slli_epi32::<1>(lowest)), splat(127));
            let lanes = _mm256_add_epi32(_mm256_slli_epi32::<5>(_mm256_and_si256(origins, splat(0xffff))), bits);
            let rows = _mm256_madd_epi16(origins, splat((width << 16) as i32));
            let (low, high) = (_mm256_unpacklo_epi32(lanes, rows), _mm256_unpackhi_epi32(lanes, rows));
            // SAFETY: as above, and `hits` is as long as the queue.
            unsafe {
                let hits = self.hits.as_mut_ptr().add(at).cast::<__m128i>();
                _mm256_storeu2_m128i(hits.add(2), hits, low);
                _mm256_storeu2_m128i(hits.add(3), hits.add(1), high);
                store(&mut self.words, at, rest);
            }
            *mask = zero_words(rest);
        }
    }

    #[inline]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn drop_empty_words(&mut self) {
        let (mut at, mut kept) = (0, 0);
        for &masks in &self.masks.as_chunks::<4>().0[..self.length.div_ceil(GROUP)] {
            for mask in masks {
                let order = DROP_WORDS[usize::from(mask)];
                for array in [&mut self.words, &mut self.origins] {
                    // SAFETY: there is a mask for each vector that fits the queue, and `kept <= at`.
                    unsafe { store(array, kept, _mm256_permutevar8x32_epi32(load(array, at), order)) };
                }
                at += WORDS;
                kept += mask.count_zeros() as usize;
            }
        }
        self.length = kept;
    }
}

/// # Safety
/// Each hit's lane is in `key_tags`, and its row plus that lane's tag is in `cells`.
#[inline(always)]
unsafe fn add_hits(hits: &[u64], key_tags: &[u16], cells: &mut [u32]) {
    // SAFETY: the caller vouches for the lane.
    let place = |hit: u64| (hit >> 32) as usize + usize::from(unsafe { *key_tags.get_unchecked(hit as u32 as usize) });
    let mut add = |place: usize| {
        // SAFETY: the caller vouches for the place.
        let cell = unsafe { cells.get_unchecked_mut(place) };
        *cell = cell.wrapping_add(1);
    };
    let (groups, rest) = hits.as_chunks::<8>();
    for group in groups {
        let places = group.map(place);
        // Keeps the compiler from moving the loads back among the stores.
        std::sync::atomic::compiler_fence(std::sync::atomic::Ordering::SeqCst);
        places.into_iter().for_each(&mut add);
    }
    rest.iter().map(|&hit| place(hit)).for_each(add);
}

#[inline]
#[target_feature(enable = "avx2")]
fn zero_words(words: __m256i) -> u8 {
    _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(words, _mm256_setzero_si256()))) as u8
}

/// # Safety
/// `at + WORDS <= CAPACITY`.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn load(words: &[u32; CAPACITY], at: usize) -> __m256i {
    debug_assert!(at + WORDS <= CAPACITY);
    // SAFETY: the caller keeps the vector inside the array.
    unsafe { _mm256_loadu_si256(words.as_ptr().add(at).cast()) }
}

/// # Safety
/// `at + WORDS <= CAPACITY`.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn store(words: &mut [u32; CAPACITY], at: usize, vector: __m256i) {
    debug_assert!(at + WORDS <= CAPACITY);
    // SAFETY: the caller keeps the vector inside the array.
    unsafe { _mm256_storeu_si256(words.as_mut_ptr().add(at).cast(), vector) }
}
