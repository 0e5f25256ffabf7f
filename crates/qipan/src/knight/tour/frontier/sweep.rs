//! Carries out a plan: each half a stretch at a time, and then their meeting, on all threads.

use std::cmp::Ordering;
use std::ops::Range;

use num_bigint::BigUint;

use super::gauge::Gauge;
use super::group::Group;
use super::layer::{Entry, Layer, Row, bits_of_sum};
use super::ledger::Ledger;
use super::pairing::Tables;
use super::pattern::Pattern;
use super::plan::{Plan, Stretch, Waist};
use super::splice::Splicer;
use super::tally::{by_bits, for_each_tally};
use crate::Result;
use crate::run::Budget;
use crate::run::pool::{self, Watch};

/// What all threads share.
pub(super) struct Sweep<'a> {
    pub(super) tables: &'a Tables,
    pub(super) ledger: &'a Ledger,
    pub(super) budget: &'a Budget,
    pub(super) threads: usize,
}

/// What a row is binned by. The rows that the next piece of work needs together have the same key.
type Key<'a> = &'a (dyn Fn(Pattern) -> Pattern + Sync);

impl<'a> Sweep<'a> {
    /// The closed routes through every node.
    pub(super) fn routes(&self, plan: &Plan, gauge: &mut Gauge) -> Result<BigUint> {
        let waist = &plan.waist;
        let near_key = |pattern| waist.middle.group(pattern);
        let far_key = |pattern| waist.middle.group(waist.opposite(pattern));
        let Some(far) = &plan.far else {
            let both = self.half(&plan.near, &|pattern| near_key(pattern).min(far_key(pattern)), None, gauge)?;
            return self.meet(waist, &both, None, gauge);
        };
        let near = self.half(&plan.near, &near_key, None, gauge)?;
        let far = self.half(far, &far_key, Some(near.bins()), gauge)?;
        self.meet(waist, &near, Some(&far), gauge)
    }

    /// The layer after all of these stretches, in so many bins if that is given.
    fn half(&self, stretches: &[Stretch], key: Key, bins: Option<usize>, gauge: &mut Gauge) -> Result<Layer<'a>> {
        let mut layer = Layer::new(1, self.ledger);
        layer.put(Pattern::default(), Pattern::default(), &[Entry { rank: 0, count: 1u32 }], &mut Vec::new())?;
        for (index, stretch) in stretches.iter().enumerate() {
            let following = stretches.get(index + 1);
            let bins = bins.filter(|_| following.is_none()).unwrap_or(Layer::bins_for(gauge.next_bytes()));
            let next = Layer::new(bins, self.ledger);
            let key = |pattern| following.map_or_else(|| key(pattern), |following| following.group(pattern));
            self.advance(&layer, stretch, &next, &key, gauge)?;
            gauge.finish_layer(next.bytes());
            layer = next;
        }
        Ok(layer)
    }

    /// Empties one layer into the next.
    fn advance(&self, layer: &Layer, stretch: &Stretch, next: &Layer, key: Key, gauge: &mut Gauge) -> Result<()> {
        let new_worker = || {
            let (mut groups, mut packed) = (for_each_tally!(Group::new(self.tables, self.ledger)), Vec::new());
            move |bin, watch: &Watch| {
                let batch = layer.take(bin)?;
                for rows in batch.rows(stretch).chunk_by(|a, b| stretch.group(a.pattern) == stretch.group(b.pattern)) {
                    let bits = bits_of_sum(rows) + stretch.steps.len() as u32;
                    by_bits!(bits, &mut groups, |group| {
                        group.run(rows, &stretch.steps, bits, watch)?;
                        group
                            .rows()
                            .try_for_each(|(pattern, list)| next.put(key(pattern), pattern, list, &mut packed))?;
                    });
                }
                Ok(())
            }
        };
        pool::run(one_by_one(layer), self.threads, self.budget, new_worker, |done| {
            gauge.advance(done.len(), layer.bins());
            Ok(())
        })
    }

    /// Without a far layer, the near one is both.
    fn meet(&self, waist: &Waist, near: &Layer, far: Option<&Layer>, gauge: &mut Gauge) -> Result<BigUint> {
        let group = |row: &Row| waist.middle.group(row.pattern);
        let new_worker = || {
            let mut splicers = for_each_tally!(Splicer::new(self.tables, self.ledger));
            move |bin, watch: &Watch| {
                let (near, far) = (near.take(bin)?, far.map(|far| far.take(bin)).transpose()?);
                let (near_rows, far_rows) = (near.rows(&waist.middle), far.as_ref().map(|far| far.rows(&waist.middle)));
                let mut total = BigUint::ZERO;
                for rows in near_rows.chunk_by(|a, b| group(a) == group(b)) {
                    let opposite = waist.middle.group(waist.opposite(rows[0].pattern));
                    // Turning a symmetric board round swaps a group's tours with its opposite's, so one counts for both.
                    let times: u32 = match group(&rows[0]).cmp(&opposite) {
                        _ if far.is_some() => 1,
                        Ordering::Less => 2,
                        Ordering::Equal => 1,
                        Ordering::Greater => continue,
                    };
                    let others = far_rows.as_ref().unwrap_or(&near_rows);
                    let others = &others[others.partition_point(|row| group(row) < opposite)..];
                    let others = &others[..others.iter().take_while(|row| group(row) == opposite).count()];
                    let bits = bits_of_sum(others).max(bits_of_sum(rows) + waist.middle.steps.len() as u32);
                    total +=
                        times * by_bits!(bits, &mut splicers, |each| each.loops(rows, others, waist, bits, watch)?);
                }
                Ok(total)
            }
        };
        let mut total = BigUint::ZERO;
        pool::run(one_by_one(near), self.threads, self.budget, new_worker, |done| {
            gauge.advance(done.len(), near.bins());
            total += done.into_iter().map(|(_, routes)| routes).sum::<BigUint>();
            Ok(())
        })?;
        Ok(total)
    }
}

/// Bins share no preparation, so each is a run of its own.
fn one_by_one(layer: &Layer) -> impl Iterator<Item = Range<usize>> {
    (0..layer.bins()).map(|bin| bin..bin + 1)
}
