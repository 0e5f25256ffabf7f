//! The memory that a count's threads hold between them.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::Result;
use crate::run::{Budget, Bytes};

pub(super) struct Ledger {
    budget: Budget,
    held: AtomicU64,
}

/// Some of that memory, until this is dropped.
pub(super) struct Claim<'a> {
    ledger: &'a Ledger,
    bytes: u64,
}

impl Ledger {
    pub(super) fn new(budget: &Budget) -> Self {
        Self { budget: budget.clone(), held: AtomicU64::new(0) }
    }

    pub(super) fn claim(&self) -> Claim<'_> {
        Claim { ledger: self, bytes: 0 }
    }
}

impl Claim<'_> {
    /// Comes before the memory is taken.
    ///
    /// # Errors
    /// If the budget has no room for so much.
    pub(super) fn grow_to(&mut self, bytes: usize) -> Result<()> {
        let more = (bytes as u64).saturating_sub(self.bytes);
        if more == 0 {
            return Ok(());
        }
        self.bytes += more;
        self.ledger.budget.afford(Bytes(self.ledger.held.fetch_add(more, Ordering::Relaxed) + more))
    }

    /// An empty one, on the same ledger.
    pub(super) fn another(&self) -> Self {
        self.ledger.claim()
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.ledger.held.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}
