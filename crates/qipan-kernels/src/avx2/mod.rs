//! The AVX2 kernel.
//!
//! Its loops are built on a *compress*: a comparison gives a bit for each element, that mask picks a
//! permutation which moves the wanted elements to the front, the whole vector is stored, and the
//! output advances by their number.
//!
//! Each loop finds all of its masks in one pass and compresses in a second. Where speculative store
//! bypass is disabled, as it is on many cloud hosts, a load waits until the address of every earlier
//! store is known, and a single pass would run at the latency of its whole chain.

mod compress;
mod filter;
mod queue;
mod vector;

use crate::Probe;
use crate::join::{Job, Scratch};
use crate::probe::Diagonal;
use crate::sieve::{Kernel, Table};
use crate::tallies::Grid;
use queue::Queue;

/// Proof that the processor has every feature that this module enables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

pub(crate) struct Avx2Kernel(Inner);

/// The [`Kernel`] itself. It is private so that nothing can name its vector without an [`Avx2`].
struct Inner(Box<Queue>);

impl Avx2Kernel {
    pub(crate) fn new(_: Avx2) -> Self {
        Self(Inner(Box::new(Queue::EMPTY)))
    }

    pub(crate) fn run(&mut self, job: Job, scratch: &mut Scratch) {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn run(kernel: &mut Inner, job: Job, scratch: &mut Scratch) {
            job.run(kernel, scratch);
        }
        // A join that panicked may have left hits behind, which belong to other tallies.
        self.0.0.clear();
        // SAFETY: making `self` took an `Avx2`.
        unsafe { run(&mut self.0, job, scratch) }
    }
}

impl Kernel for Inner {
    type Vector = vector::Ymm;

    #[inline(never)]
    fn filter(&self, probes: &[Probe], diagonal: Diagonal, kept: &mut [Probe]) -> usize {
        // SAFETY: making `self` took an `Avx2`.
        unsafe { filter::filter(probes, diagonal, kept) }
    }

    #[inline(never)]
    fn test<const PAIRS: usize>(&mut self, probes: &[Probe], tables: &[Table; PAIRS], block: usize) {
        // SAFETY: making `self` took an `Avx2`.
        unsafe { self.0.test(probes, tables, block) }
    }

    #[inline(always)]
    fn is_full(&self) -> bool {
        self.0.is_full()
    }

    #[inline(never)]
    fn tally(&mut self, key_tags: &[u16], tallies: &mut Grid<u32>) -> u64 {
        // SAFETY: making `self` took an `Avx2`. Only `Job::run` is ever handed this kernel, with an
        // empty queue, and it tests the blocks of one sieve, whose tags `Joiner::join` found to have
        // columns, against only those probes whose tags have rows.
        unsafe { self.0.tally(key_tags, tallies) }
    }
}
