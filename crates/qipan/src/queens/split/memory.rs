//! Shares the memory budget among the threads.
//!
//! A thread cannot do without its family's plan of the columns, the tables of counts, and one chunk
//! each of keys and probes. Whatever is left holds lists for reuse, which only saves time.

use qipan_kernels::{Key, Keys, Probe};

use super::axis::{Axis, Parity};
use super::layer::Layer;
use crate::Result;
use crate::run::{Budget, Bytes, PROCESS};

/// A unit's description, its sum, and its place in the schedule.
const PER_UNIT: u64 = 112;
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
    24 * splits(layer)
}

/// A little more than the layer's splits of one axis, to allow for the padding of tables.
fn splits(layer: Layer) -> u64 {
    let choices = |parity| {
        let lines = u64::from(layer.axis.half(parity).count_ones());
        (0..u64::from(layer.share(parity))).fold(1, |ways, taken| ways * (lines - taken) / (taken + 1))
    };
    (choices(Parity::Even) + 16) * (choices(Parity::Odd) + 16)
}

fn plan_peak(axis: Axis) -> u64 {
    Layer::all(axis).map(plan_bytes).fold(0, u64::max)
}

/// More than the number of units, which takes long to find on a board that is about to be refused.
/// Nearly every unit holds two full cycles of turns.
pub(super) fn unit_bound(axis: Axis) -> u64 {
    let cycle = u64::from(if axis.is_even() { axis.n() } else { axis.n() / 2 * axis.n().div_ceil(2) }).max(1);
    Layer::all(axis).map(|layer| splits(layer) * 9 / (16 * cycle) + 256).sum()
}

fn common(axis: Axis) -> u64 {
    PROCESS + PER_UNIT * unit_bound(axis)
}

fn per_worker(axis: Axis) -> u64 {
    plan_peak(axis) + BUFFERS + MIN_KEY_CHUNK * PER_KEY
}

/// The least memory that so many workers can count in.
pub(super) fn least(axis: Axis, workers: usize) -> Bytes {
    Bytes(common(axis) + workers as u64 * per_worker(axis))
}

/// The memory that lets so many workers each keep lists of so many bytes: [`share`], backwards.
pub(super) fn ample(axis: Axis, workers: usize, lists: u64) -> Bytes {
    let shelves = lists / 7 * 8;
    let chunk = (shelves / 3).min(Keys::MAX as u64 * PER_KEY);
    Bytes(least(axis, workers).0 + workers as u64 * (shelves + chunk))
}

/// The memory for one thread of trials, whose plans are cut down.
pub(super) fn for_trials(axis: Axis, allowance: Allowance) -> Bytes {
    Bytes(common(axis) + plan_peak(axis).min(48 << 20) + BUFFERS + allowance.key_chunk as u64 * PER_KEY)
}

pub(super) fn check(needed: Bytes, budget: &Budget) -> Result<()> {
    budget.afford(Bytes(needed.0 - PROCESS))
}

/// As many of the budget's threads as fit with so many workers each, and the share of each worker.
pub(super) fn share(axis: Axis, workers: usize, budget: &Budget) -> Result<(usize, Allowance)> {
    check(least(axis, workers), budget)?;
    let (free, per_worker, workers) = (budget.memory().0 - common(axis), per_worker(axis), workers as u64);
    let threads = (free / (workers * per_worker)).min(budget.threads() as u64);
    let spare = free / (threads * workers) - per_worker;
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
