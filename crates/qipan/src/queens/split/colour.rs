//! Counts one colour's placements on given rows, for every choice of columns at once.

use std::cell::Cell;

use qipan_kernels::{Backend, Joiner, Keys, Method, Probes, Tallies, Window};

use super::axis::{Axis, Lines, Parity, lowest, pattern};
use super::columns::Part;
use super::listing::{Lister, squares};
use super::memory::Allowance;
use super::shelf::Shelf;
use super::spread::{self, Moments};
use crate::run::pool::Watch;
use crate::{Error, Result};

/// One colour's rows, moved down to line 0, which leaves its counts as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rows {
    pub(super) keys: Lines,
    pub(super) probes: Lines,
}

impl Rows {
    pub(super) fn new(rows: Lines, key_half: Lines) -> Self {
        Self { keys: (rows & key_half) >> lowest(rows), probes: (rows & !key_half) >> lowest(rows) }
    }

    /// How many of a part's probe sets, from the first, are in any cell with the spread for these rows.
    pub(super) fn wide_enough(self, part: &Part) -> usize {
        let rows = self.keys | self.probes;
        let needed = spread::needed(rows.count_ones(), Moments::of(rows).spread());
        part.probe_sets.partition_point(|&(_, widest)| widest >= needed)
    }
}

/// What a count borrows from its thread.
pub(super) struct Tools {
    pub(super) axis: Axis,
    joiner: Joiner,
    /// The memory that the shelves have left.
    pub(super) room: Cell<usize>,
    pub(super) allowance: Allowance,
}

impl Tools {
    pub(super) fn new(axis: Axis, backend: Backend, allowance: Allowance) -> Self {
        Self { axis, joiner: Joiner::new(backend), room: Cell::new(0), allowance }
    }
}

/// The counts on some rows.
struct Table {
    rows: Option<Rows>,
    tallies: Tallies,
}

pub(super) struct Colour {
    method: Method,
    pub(super) keys: Shelf<Keys>,
    pub(super) probes: Shelf<Probes>,
    /// For a unit's first turn, which its last turns come round to, and for the latest one.
    tables: [Table; 2],
}

impl Colour {
    pub(super) fn new(method: Method, parts: &[Part; 2]) -> Self {
        let table = || Table { rows: None, tallies: Tallies::new(method, parts[1].cells().end) };
        Self { method, keys: Shelf::default(), probes: Shelf::default(), tables: [table(), table()] }
    }

    pub(super) fn begin_unit(&mut self) {
        self.tables.iter_mut().for_each(|table| table.rows = None);
    }

    /// The count for each cell of the parts.
    pub(super) fn counts(
        &mut self,
        rows: Rows,
        parts: &[Part; 2],
        tools: &mut Tools,
        watch: &Watch,
    ) -> Result<&Tallies> {
        if let Some(slot) = self.tables.iter().position(|table| table.rows == Some(rows)) {
            return Ok(&self.tables[slot].tallies);
        }
        let slot = usize::from(self.tables[0].rows.is_some());
        self.tables[slot].tallies.clear();
        for (index, part) in parts.iter().enumerate() {
            self.join(rows, index, part, slot, tools, watch)?;
        }
        let table = &mut self.tables[slot];
        table.rows = Some(rows);
        if table.tallies.has_overflowed() { Err(Error::TallyOverflow) } else { Ok(&table.tallies) }
    }

    /// Fills the cells of the `index`th part in the `slot`th table.
    fn join(
        &mut self,
        rows: Rows,
        index: usize,
        part: &Part,
        slot: usize,
        tools: &mut Tools,
        watch: &Watch,
    ) -> Result<()> {
        let wide_enough = rows.wide_enough(part);
        if wide_enough == 0 {
            return Ok(());
        }
        let window = Window { cells: part.start..part.start + wide_enough * part.width(), width: part.width() };

        let Tools { axis, joiner, room, allowance } = tools;
        let parity = if part.probe_sets[0].0 & axis.half(Parity::Odd) == 0 { Parity::Even } else { Parity::Odd };
        let columns = axis.half(parity).count_ones() as usize;
        let squares = squares(rows.keys, rows.probes, columns, parity);
        let (method, key_rows, probe_rows) = (self.method, pattern(rows.keys), pattern(rows.probes));
        let make_keys = |shelve: &mut dyn FnMut(Keys, usize) -> Result<()>| {
            Lister::new(key_rows).list(part.key_sets.iter().copied(), allowance.key_chunk, |chunk| {
                watch.check()?;
                let keys = Keys::new(method, chunk);
                let bytes = keys.bytes();
                shelve(keys, bytes)
            })
        };
        let make_probes = |shelve: &mut dyn FnMut(Probes, usize) -> Result<()>| {
            Lister::new(probe_rows).list(part.probe_sets.iter().map(|&(set, _)| set), allowance.probe_chunk, |chunk| {
                let probes = Probes::new(method, chunk, columns);
                let bytes = probes.bytes();
                shelve(probes, bytes)
            })
        };

        self.keys.visit((index, key_rows), room, make_keys, |keys| {
            self.probes.visit((index, probe_rows), room, make_probes, |probes| {
                joiner.join(keys, probes, &squares, &mut self.tables[slot].tallies, window.clone());
                watch.check()
            })
        })
    }
}
