//! The kernel in plain Rust. Its vectors are fixed-width arrays, which the compiler vectorises for
//! any target, and its queues advance by arithmetic instead of branches.

use crate::Probe;
use crate::lanes::{LANES, Lanes, Vector};
use crate::probe::Diagonal;
use crate::sieve::{BATCH, Kernel, Table, survivors};
use crate::tallies::Grid;

const WORDS: usize = LANES / 64;
/// The queue is tallied at this length, while it still sits in the first-level cache.
const FULL: usize = 512;

impl Lanes {
    #[inline(always)]
    fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl Vector for Lanes {
    #[inline(always)]
    fn load(lanes: &Lanes) -> Self {
        *lanes
    }

    #[inline(always)]
    fn lanes(self) -> Lanes {
        self
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }

    #[inline(always)]
    fn shift_up<const BITS: i32>(self) -> Self {
        Self(self.0.map(|word| word << BITS))
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        Self(self.0.map(|word| word >> BITS))
    }

    #[inline(always)]
    fn add_bytes(tallies: &mut [u16; 8], bytes: &u64) {
        for (tally, byte) in tallies.iter_mut().zip(bytes.to_le_bytes()) {
            *tally = tally.wrapping_add(u16::from(byte));
        }
    }
}

/// Up to 64 hits of one probe.
#[derive(Clone, Copy, Default)]
struct Hits {
    lanes: u64,
    first_lane: u32,
    probe_tag: u32,
}

pub(crate) struct Portable {
    queue: Box<[Hits; FULL + BATCH * WORDS]>,
    queued: usize,
}

impl Portable {
    pub(crate) fn new() -> Self {
        Self { queue: Box::new([Hits::default(); _]), queued: 0 }
    }
}

impl Kernel for Portable {
    type Vector = Lanes;

    fn filter(&self, probes: &[Probe], diagonal: Diagonal, kept: &mut [Probe]) -> usize {
        let mut length = 0;
        for &probe in probes {
            kept[length] = probe;
            length += usize::from(!probe.touches(diagonal));
        }
        length
    }

    fn test<const PAIRS: usize>(&mut self, probes: &[Probe], tables: &[Table; PAIRS], block: usize) {
        let mut queued = self.queued;
        for probe in probes {
            let probe_tag = probe.tag() as u32;
            for (word, lanes) in survivors::<Lanes, PAIRS>(probe, tables).0.into_iter().enumerate() {
                let first_lane = ((block * WORDS + word) * 64) as u32;
                self.queue[queued] = Hits { lanes, first_lane, probe_tag };
                queued += usize::from(lanes != 0);
            }
        }
        self.queued = queued;
    }

    fn is_full(&self) -> bool {
        self.queued >= FULL
    }

    fn tally(&mut self, key_tags: &[u16], tallies: &mut Grid<u32>) -> u64 {
        let mut total = 0;
        // Each round takes one hit from every entry, and keeps the entries that have more.
        while self.queued > 0 {
            let round = &mut self.queue[..self.queued];
            let mut kept = 0;
            for next in 0..round.len() {
                let mut hits = round[next];
                let key_tag = key_tags[(hits.first_lane + hits.lanes.trailing_zeros()) as usize];
                let cell = &mut tallies.cells[hits.probe_tag as usize * tallies.width + usize::from(key_tag)];
                *cell = cell.wrapping_add(1);
                hits.lanes &= hits.lanes - 1;
                round[kept] = hits;
                kept += usize::from(hits.lanes != 0);
            }
            total += self.queued as u64;
            self.queued = kept;
        }
        total
    }
}
