//! The split counter. `docs/algorithms.md` derives it.
//!
//! Queens on different colours never share a diagonal, so a choice of rows and of columns for one
//! colour, a *cell*, holds that colour's placements times the other's. Each colour splits again by
//! the parity of its rows into *keys* and *probes*, whose peaceful pairs a kernel counts for all
//! choices of columns at once.
//!
//! A colour's count does not change when its rows or its columns slide. Moving the first row to the
//! end slides the colour that does not own it, so cells that are *turns* of each other share most of
//! their counts, and a [unit](unit) of work takes them together.

mod axis;
mod backend;
mod colour;
mod columns;
mod layer;
mod listing;
mod memory;
mod schedule;
mod shelf;
mod spread;
#[cfg(test)]
mod tests;
mod unit;
mod worker;

pub use backend::Backend;

use crate::Result;
use crate::run::Budget;
use crate::run::pool::{self, Watch};
use axis::Axis;
use schedule::Schedule;
use worker::{Recipe, Worker};

/// The number of solutions. It is at most 32!, far inside 128 bits, and so is every partial sum.
pub(super) fn count(n: u32, kernel: qipan_kernels::Backend, budget: &Budget) -> Result<u128> {
    let axis = Axis::new(n);
    let units = unit::units(axis);
    let (threads, allowance) = memory::share(axis, units.len(), budget)?;
    let schedule = Schedule::new(&units);
    let new_worker = || {
        let (mut worker, units) = (Worker::new(axis, kernel, Recipe::Fastest, allowance), &units);
        move |index: usize, watch: &Watch| worker.sum(units[index], watch)
    };
    let (mut total, mut done) = (0, 0.0);
    pool::run(schedule.runs(), threads, budget, new_worker, |finished| {
        for (index, sum) in finished {
            total += sum;
            done += schedule.share(index);
        }
        budget.report(done);
        Ok(())
    })?;
    Ok(total)
}
