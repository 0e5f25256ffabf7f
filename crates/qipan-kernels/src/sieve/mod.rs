//! The join for long placements, where few pairs are hits.
//!
//! The probes walk the keys' tree, and each branch *filters* out those on its diagonal. At a block,
//! a table for each two rows says which keys are at peace with each two queens there, so a probe is
//! *tested* by one lookup for each of its bytes. The keys that survive are hits. They wait in a
//! queue and are *tallied* in bulk, so that no branch depends on any one probe.

mod tree;

use crate::lanes::{Lanes, Vector};
use crate::probe::Diagonal;
use crate::tallies::Grid;
use crate::{Probe, Squares};
pub(crate) use tree::Sieve;
use tree::Step;

/// For each byte that two rows of a probe can make, the lanes that attack neither queen.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Table {
    entries: [Lanes; 256],
    /// A board uses only the start of every sixteen entries. This staggers the tables, so that those
    /// starts do not all compete for the same sets of the cache.
    _stagger: [Lanes; 6],
}

/// The most probes in one call of [`Kernel::test`], which bounds the queue of hits.
pub(crate) const BATCH: usize = 256;

/// The loops that a back end supplies. A kernel owns its queue of hits.
pub(crate) trait Kernel {
    type Vector: Vector;

    /// Copies the probes that avoid the diagonal to the front of `kept`, which has room for all,
    /// and returns how many.
    fn filter(&self, probes: &[Probe], diagonal: Diagonal, kept: &mut [Probe]) -> usize;

    /// Queues the hits of at most [`BATCH`] probes on the sieve's `block`th block.
    fn test<const PAIRS: usize>(&mut self, probes: &[Probe], tables: &[Table; PAIRS], block: usize);

    /// Whether the queue must be emptied before the next test.
    fn is_full(&self) -> bool;

    /// Empties the queue into the tallies, and returns the number of hits.
    fn tally(&mut self, key_tags: &[u16], tallies: &mut Grid<u32>) -> u64;
}

pub(crate) struct Scratch {
    /// The probe lists along the path from the root, end to end.
    lists: Vec<Probe>,
    tables: Box<[Table; Probe::MAX_ROWS / 2]>,
}

impl Scratch {
    pub(crate) fn new() -> Self {
        Self {
            lists: Vec::new(),
            tables: Box::new([Table { entries: [Default::default(); _], _stagger: Default::default() }; _]),
        }
    }
}

impl Sieve {
    /// Every probe's tag has a row in the tallies, and every key's a column.
    #[inline(always)]
    pub(crate) fn join<K: Kernel>(
        &self,
        kernel: &mut K,
        probes: &[Probe],
        squares: &Squares,
        tallies: &mut Grid<u32>,
        scratch: &mut Scratch,
    ) -> u64 {
        let Scratch { lists, tables } = scratch;
        let diagonals = squares.diagonals();
        // The list at depth d > 0 is lists[ends[d - 1]..ends[d]]. Each level takes a new diagonal.
        let mut ends = [0; 65];
        let mut depth = 0;
        let mut block = 0;
        let mut hits = 0;
        for &step in &self.steps {
            let end = ends[depth];
            let length = if depth == 0 { probes.len() } else { end - ends[depth - 1] };
            if lists.len() < end + length {
                lists.resize(end + length, Probe::default());
            }
            let (path, spare) = lists.split_at_mut(end);
            let list = if depth == 0 { probes } else { &path[end - length..] };
            match step {
                Step::Enter(bit) => {
                    depth += 1;
                    ends[depth] = end + kernel.filter(list, diagonals[usize::from(bit)], spare);
                }
                Step::Leave => depth -= 1,
                Step::Block if list.is_empty() => block += 1,
                Step::Block => {
                    for (pair, table) in tables.iter_mut().enumerate().take(squares.pairs()) {
                        self.blocks[block].tabulate::<K::Vector>(squares, pair, |high, low, lanes| {
                            table.entries[high % 16 * 16 + low] = lanes;
                        });
                    }
                    for batch in list.chunks(BATCH) {
                        test(kernel, batch, tables, squares.pairs(), block);
                        if kernel.is_full() {
                            hits += kernel.tally(&self.tags, tallies);
                        }
                    }
                    block += 1;
                }
            }
        }
        hits + kernel.tally(&self.tags, tallies)
    }
}

/// Fixes the number of lookups at compile time, so that a probe's test is straight-line code.
#[inline(always)]
fn test(kernel: &mut impl Kernel, batch: &[Probe], tables: &[Table; 6], pairs: usize, block: usize) {
    fn first<const PAIRS: usize>(tables: &[Table]) -> &[Table; PAIRS] {
        tables.first_chunk().expect("a table for each pair")
    }
    match pairs {
        1 => kernel.test::<1>(batch, first(tables), block),
        2 => kernel.test::<2>(batch, first(tables), block),
        3 => kernel.test::<3>(batch, first(tables), block),
        4 => kernel.test::<4>(batch, first(tables), block),
        5 => kernel.test::<5>(batch, first(tables), block),
        _ => kernel.test(batch, tables, block),
    }
}

/// The lanes that are at peace with the probe.
#[inline(always)]
pub(crate) fn survivors<V: Vector, const PAIRS: usize>(probe: &Probe, tables: &[Table; PAIRS]) -> V {
    let mut survivors = V::load(&Lanes([u64::MAX; _]));
    for (pair, table) in tables.iter().enumerate() {
        survivors = survivors.and(V::load(&table.entries[probe.pair(pair)]));
    }
    survivors
}
