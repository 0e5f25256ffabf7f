//! The order in which units are worked, and how far along that is.

use std::ops::Range;

use super::axis::Parity;
use super::unit::Unit;

pub(super) struct Schedule {
    /// Each family's units, in the order to work them.
    runs: Vec<Range<usize>>,
    /// Each unit's share of the work.
    shares: Vec<f64>,
}

impl Schedule {
    pub(super) fn new(units: &[Unit]) -> Self {
        let mut shares = Vec::with_capacity(units.len());
        let mut runs = Vec::new();
        for layer_units in units.chunk_by(|a, b| a.family.layer == b.family.layer) {
            let layer = layer_units[0].family.layer;
            let [evens, odds] = [Parity::Even, Parity::Odd].map(|parity| layer.choices(parity));
            let is_empty = layer.is_empty();
            let first = shares.len();
            for family in layer_units.chunk_by(|a, b| a.family == b.family) {
                // Work goes by cells: the turns of a unit, times the splits of the columns that it admits.
                let rank = family[0].family.rank;
                let columns = evens.iter().filter(|&&(_, class)| class <= rank).count()
                    * odds.iter().filter(|&&(_, class)| layer.rank(rank, class) == rank).count();
                let cells = |unit: &Unit| if is_empty { 0.0 } else { (columns * unit.turns(true).len()) as f64 };
                let start = shares.len();
                shares.extend(family.iter().map(cells));
                runs.push(((shares.len() - first) as f64 / layer_units.len() as f64, start..shares.len()));
            }
        }
        // Layers differ in their cost for a cell, so they advance together, which keeps the time left
        // honest. The largest families go first, so that the threads finish on small ones.
        runs.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let total = shares.iter().sum::<f64>().max(1.0);
        shares.iter_mut().for_each(|share| *share /= total);
        Self { runs: runs.into_iter().map(|(_, run)| run).collect(), shares }
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        self.runs.iter().cloned()
    }

    pub(super) fn share(&self, unit: usize) -> f64 {
        self.shares[unit]
    }
}
