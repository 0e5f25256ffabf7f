//! Shares the memory budget among the threads.
//!
//! A thread cannot do without its family's plan of the columns, the tables of counts, and one chunk
//! each of keys and probes. Whatever is left holds lists for reuse, which only saves time.

use qipan_kernels::{Key, Keys, Probe};

use super::axis::{Axis, Parity};
use super::layer::Layer;
use crate::run::{Budget, Bytes};
use crate::{Error, Result};

/// The program itself, its main thread and its output.
const PROCESS: u64 = 8 << 20;
/// A unit's description, its sum, and its place in the schedule.
const PER_UNIT: u64 = 96;
/// Enough probes to repay a block's tables, and few enough to stay in the second-level cache.
const PROBE_CHUNK: usize = 1 << 15;
/// A walk holds a list for each diagonal of a key, though they shrink fast. A mebibyte more covers
/// the kernel's tables, the plan's indexes and the stack.
const BUFFERS: u64 = ((2 * Probe::MAX_ROWS + 4) * PROBE_CHUNK * size_of::<Probe>() + (1 << 20)) as u64;
/// A key as listed, in a vector that grows by doubling, and as laid out, padding included.
const PER_KEY: u64 = 2 * size_of::<Key>() as u64 + 16;
const MIN_KEY_CHUNK: u64 = 1 << 16;

/// One thread's share.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    pub(super) key_chunk: usize,
    pub(super) probe_chunk: usize,
    /// Bytes for the plan, the tables and the shelves together.
    pub(super) shared: usize,
}

/// The most that the plan and the tables of a layer take. Each split of the columns has an 8-byte
/// term, and the four tables have at most four 4-byte cells for it between them.
pub(super) fn plan_bytes(layer: Layer) -> u64 {
    let choices = |parity| layer.axis.subsets(parity, layer.share(parity)).count() as u64 + 16;
    24 * choices(Parity::Even) * choices(Parity::Odd)
}

fn plan_peak(axis: Axis) -> u64 {
    Layer::all(axis).map(plan_bytes).fold(0, u64::max)
}

/// The least memory that a count on so many threads can run in.
pub(super) fn least(axis: Axis, units: usize, threads: usize) -> Bytes {
    Bytes(PROCESS + PER_UNIT * units as u64 + threads as u64 * (plan_peak(axis) + BUFFERS + MIN_KEY_CHUNK * PER_KEY))
}

/// As many of the budget's threads as fit, and the share of each.
pub(super) fn share(axis: Axis, units: usize, budget: &Budget) -> Result<(usize, Allowance)> {
    let (common, needed, allowed) = (least(axis, units, 0).0, least(axis, units, 1), budget.memory());
    if needed > allowed {
        return Err(Error::Memory { needed, allowed });
    }
    let threads = ((allowed.0 - common) / (needed.0 - common)).min(budget.threads() as u64);
    let spare = (allowed.0 - common) / threads - (needed.0 - common);
    let more_keys = (spare / 4 / PER_KEY).min(Keys::MAX as u64 - MIN_KEY_CHUNK);
    // An eighth is left for what the allocator holds on to.
    let shared = plan_peak(axis) + (spare - more_keys * PER_KEY) / 8 * 7;
    let allowance = Allowance {
        key_chunk: (MIN_KEY_CHUNK + more_keys) as usize,
        probe_chunk: PROBE_CHUNK,
        shared: usize::try_from(shared).unwrap_or(usize::MAX),
    };
    Ok((threads as usize, allowance))
}
