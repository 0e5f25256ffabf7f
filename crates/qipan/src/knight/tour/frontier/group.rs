//! Takes one group of patterns through some steps.

use std::ops::Range;

use super::layer::{Entry, Row};
use super::ledger::Ledger;
use super::lists::Lists;
use super::pairing::Tables;
use super::pattern::{Pattern, Step};
use super::tally::Tally;
use crate::Result;
use crate::run::pool::Watch;

/// A pattern, and where its entries are.
type Listed = (Pattern, Range<usize>);

/// Unpacked rows. A thread uses one for group after group, so it stays in the cache.
pub(super) struct Group<'a, T> {
    /// Ascending.
    rows: Vec<Listed>,
    earlier_rows: Vec<Listed>,
    lists: Lists<'a, T>,
}

impl<'a, T: Tally> Group<'a, T> {
    pub(super) fn new(tables: &'a Tables, ledger: &'a Ledger) -> Self {
        Self { rows: Vec::new(), earlier_rows: Vec::new(), lists: Lists::new(tables, ledger) }
    }

    /// Starts from these rows, which ascend. `bits` bounds the sum of the counts, even after the steps.
    pub(super) fn run(&mut self, rows: &[Row], steps: &[Step], bits: u32, watch: &Watch) -> Result<()> {
        self.rows.clear();
        self.lists.restart(bits);
        for row in rows {
            self.rows.push((row.pattern, self.lists.unpack(row)?));
        }
        steps.iter().try_for_each(|step| watch.check().and_then(|()| self.step(step)))
    }

    /// A new pattern has at most two sources: one that leaves the move out, and one that makes it.
    fn step(&mut self, step: &Step) -> Result<()> {
        let Self { rows, earlier_rows, lists } = self;
        std::mem::swap(rows, earlier_rows);
        rows.clear();
        let mut left_out = earlier_rows
            .iter()
            .filter_map(|(pattern, list)| Some((step.leave_out(*pattern)?, list.clone())))
            .peekable();
        for (before, list) in &*earlier_rows {
            let Some(after) = step.make(*before) else { continue };
            while let Some(row) = left_out.next_if(|row| row.0 < after) {
                rows.push(row);
            }
            let kept = left_out.next_if(|row| row.0 == after).map_or(0..0, |row| row.1);
            let sum = lists.add(kept, list.clone(), before.ends(), step.change(*before))?;
            if !sum.is_empty() {
                rows.push((after, sum));
            }
        }
        rows.extend(left_out);
        Ok(())
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = (Pattern, &[Entry<T>])> {
        self.rows.iter().map(|(pattern, list)| (*pattern, self.lists.get(list.clone())))
    }
}
