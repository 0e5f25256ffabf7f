//! Times a small part of one unit, and scales that up to the unit.
//!
//! A unit may run for minutes, but it is made of joins of a bounded size: a chunk of keys against a
//! chunk of probes. So a trial runs one join of that size, on one colour of one turn.

use std::collections::HashSet;
use std::time::Instant;

use qipan_kernels::{Backend, Probe, Tallies};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::axis::{Lines, Parity, pattern};
use super::colour::{Colour, Rows, Tools};
use super::columns::{Columns, Part};
use super::listing::Lister;
use super::memory::Allowance;
use super::unit::Unit;
use super::worker::Recipe;
use crate::Result;
use crate::run::pool::Watch;

/// About the most splits of the columns that a trial plans.
const MOST_SPLITS: usize = 1 << 20;

/// What one colour of a unit is projected to cost.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    pub(super) seconds: f64,
    /// To keep all of its lists.
    pub(super) bytes: f64,
}

pub(super) struct Trial<'a> {
    pub(super) unit: Unit,
    pub(super) colour: usize,
    /// How many units share its family's preparation.
    pub(super) family_size: usize,
    pub(super) backend: Backend,
    pub(super) allowance: Allowance,
    pub(super) watch: &'a Watch<'a>,
}

impl Trial<'_> {
    pub(super) fn run(&self, rng: &mut impl Rng) -> Result<Cost> {
        let (layer, colour) = (self.unit.family.layer, self.colour);
        let axis = layer.axis;
        let turns = self.unit.turns(true);
        let rows_of = |rows: Lines| if colour == 0 { rows } else { axis.complement(rows) };
        let mut tables: Vec<Rows> = turns.iter().map(|turn| Rows::new(rows_of(turn.rows), turn.ranked_half)).collect();
        tables.sort_unstable();
        tables.dedup();
        let patterns = tables.iter().map(|rows| pattern(rows.keys)).collect::<HashSet<_>>().len() as f64;
        let rows = *tables.choose(rng).expect("a unit has a turn");

        let start = Instant::now();
        let (columns, widening) = self.plan(rng);
        let planning = start.elapsed().as_secs_f64() * widening;
        let methods = layer.queens().map(|queens| Recipe::Fastest.method(queens));
        let combining = time_combining(&columns, methods) * widening;

        let (mut joining, mut laying_out, mut bytes) = (0.0, 0.0, 0.0);
        for part in &columns.parts[colour] {
            let wide_enough = &part.probe_sets[..rows.wide_enough(part)];
            let key_sets = thinned(&part.key_sets, |&set| set, rows.keys, self.allowance.key_chunk, rng);
            let probe_sets = thinned(wide_enough, |&(set, _)| set, rows.probes, self.allowance.probe_chunk, rng);
            if probe_sets.is_empty() {
                continue;
            }
            let key_scale = part.key_sets.len() as f64 / key_sets.len() as f64;
            let probe_scale = widening * wide_enough.len() as f64 / probe_sets.len() as f64;
            let parts = [Part::default(), Part { key_sets, probe_sets, start: 0 }];

            let mut tools = Tools::new(axis, self.backend, self.allowance);
            tools.room.set(usize::MAX);
            let mut counts = Colour::new(methods[colour], &parts);
            let mut time = || -> Result<f64> {
                let start = Instant::now();
                counts.begin_unit();
                counts.counts(rows, &parts, &mut tools, self.watch)?;
                Ok(start.elapsed().as_secs_f64())
            };
            let (cold, warm) = (time()?, time()?);
            joining += warm * key_scale * probe_scale;
            laying_out += (cold - warm).max(0.0) * key_scale;
            bytes += patterns * (counts.keys.bytes() as f64 * key_scale + counts.probes.bytes() as f64 * probe_scale);
        }

        // Lists that do not fit are made again for every table.
        let room = self.allowance.shared as f64 - columns.bytes_with_tables() as f64 * widening;
        let remade = (1.0 - room.max(0.0) / bytes.max(1.0)).max(0.0);
        // The colours share the planning and the combining, so each is charged half.
        let once = (planning / 2.0 + patterns * laying_out) / self.family_size as f64;
        let seconds =
            once + tables.len() as f64 * (joining + remade * laying_out) + turns.len() as f64 * combining / 2.0;
        Ok(Cost { seconds, bytes })
    }

    /// Plans all of the keys' columns against some whole classes of the probes', and says how many
    /// times more probes there are in all.
    fn plan(&self, rng: &mut impl Rng) -> (Columns, f64) {
        let family = self.unit.family;
        let probes = if self.colour == 0 { Parity::Odd } else { Parity::Even };
        let admitted = family.admitted(probes);
        let wanted = (MOST_SPLITS / admitted.len().max(1)).max(1);
        let mut classes: Vec<_> = admitted.iter().map(|&(_, class)| class).collect();
        classes.sort_unstable();
        classes.dedup();
        classes.shuffle(rng);
        classes.truncate((classes.len() * wanted).div_ceil(admitted.len()));
        let chosen: HashSet<Lines> =
            admitted.iter().filter(|(_, class)| classes.contains(class)).map(|&(lines, _)| lines).collect();
        let columns = Columns::new(family, false, |parity, lines| parity != probes || chosen.contains(&lines));
        (columns, admitted.len() as f64 / chosen.len() as f64)
    }
}

fn time_combining(columns: &Columns, methods: [qipan_kernels::Method; 2]) -> f64 {
    let tables = [0, 1].map(|colour| Tallies::new(methods[colour], columns.parts[colour][1].cells().end));
    let time = || {
        let start = Instant::now();
        std::hint::black_box(columns.combine(std::hint::black_box(tables.each_ref())));
        start.elapsed().as_secs_f64()
    };
    // The first pass faults the tables in.
    time().min(time())
}

/// An even spread of the sets, in their order, whose placements on these rows about fill one chunk.
fn thinned<T: Copy>(sets: &[T], lines: impl Fn(&T) -> Lines, rows: Lines, chunk: usize, rng: &mut impl Rng) -> Vec<T> {
    let mut placements = 1;
    let middle = sets.get(sets.len() / 2).map(lines);
    let Ok(()) = Lister::new(pattern(rows)).list(middle.into_iter(), chunk, |found: &mut [Probe]| {
        placements += found.len();
        Ok::<(), std::convert::Infallible>(())
    });
    let stride = (sets.len() * placements).div_ceil(chunk).clamp(1, sets.len().max(1));
    sets.iter().skip(rng.random_range(0..stride)).step_by(stride).copied().collect()
}
