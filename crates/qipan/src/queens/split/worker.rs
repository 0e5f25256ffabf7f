//! Sums units on one thread, with memory that no other thread touches.

use qipan_kernels::{Backend, Method};

use super::axis::{Axis, Lines, Parity};
use super::colour::{Colour, Rows, Tools};
use super::columns::Columns;
use super::memory::Allowance;
use super::unit::{Family, Turn, Unit, necklace};
use crate::Result;
use crate::run::pool::Watch;

/// How a unit's sum is cut up. Both ways give the same sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Recipe {
    Fastest,
    /// Shares as little as it can with the other: keys and probes change places, so that every
    /// list, block and table is different, no turn stands for its mirror image, and the abacus is
    /// not used.
    Recount,
}

impl Recipe {
    /// The abacus tests every pair, at most 5! x 5! to a cell here, which no tally overflows with.
    /// One more queen makes the pairs several times as many, and the hits among them far rarer.
    pub(super) fn method(self, queens: u32) -> Method {
        if self == Self::Fastest && queens <= 10 { Method::Abacus } else { Method::Sieve }
    }
}

/// What the units of a family share.
struct Stage {
    family: Family,
    columns: Columns,
    colours: [Colour; 2],
    /// The odd rows that the shelves' lists are for.
    necklace: Lines,
}

pub(super) struct Worker {
    recipe: Recipe,
    tools: Tools,
    stage: Option<Stage>,
}

impl Worker {
    pub(super) fn new(axis: Axis, backend: Backend, recipe: Recipe, allowance: Allowance) -> Self {
        Self { recipe, tools: Tools::new(axis, backend, allowance), stage: None }
    }

    /// Makes later sums of this family cover only the columns whose halves are `wanted`.
    pub(super) fn prepare(&mut self, family: Family, wanted: impl Fn(Parity, Lines) -> bool) {
        // The old stage goes first, so that the two are never in memory together.
        self.stage = None;
        let columns = Columns::new(family, self.recipe == Recipe::Recount, wanted);
        self.tools.room.set(self.tools.allowance.shared.saturating_sub(columns.bytes_with_tables()));
        let queens = family.layer.queens();
        let colours = [0, 1].map(|colour| Colour::new(self.recipe.method(queens[colour]), &columns.parts[colour]));
        self.stage = Some(Stage { family, columns, colours, necklace: 0 });
    }

    /// The unit's share of the count.
    pub(super) fn sum(&mut self, unit: Unit, watch: &Watch) -> Result<u128> {
        let turns = unit.turns(self.recipe == Recipe::Fastest);
        self.sum_turns(unit, &turns, watch)
    }

    pub(super) fn sum_turns(&mut self, unit: Unit, turns: &[Turn], watch: &Watch) -> Result<u128> {
        if self.stage.as_ref().is_none_or(|stage| stage.family != unit.family) {
            self.prepare(unit.family, |_, _| true);
        }
        let Self { recipe, tools, stage: Some(stage), .. } = self else { unreachable!("just prepared") };
        let axis = tools.axis;
        let necklace = necklace(axis, unit.rows & axis.half(Parity::Odd));
        for colour in &mut stage.colours {
            colour.begin_unit();
            match recipe {
                _ if necklace == stage.necklace => {}
                Recipe::Fastest => colour.probes.clear(&tools.room),
                Recipe::Recount => colour.keys.clear(&tools.room),
            }
        }
        stage.necklace = necklace;

        // The colour with more queens is the likelier to have no placements, which spares the other.
        let queens = unit.family.layer.queens();
        let order = if queens[0] >= queens[1] { [0, 1] } else { [1, 0] };
        let [first, second] = stage.colours.get_disjoint_mut(order).expect("two colours");
        let mut sum = 0;
        for turn in turns {
            let key_half = if *recipe == Recipe::Fastest { turn.ranked_half } else { !turn.ranked_half };
            let rows = [turn.rows, axis.complement(turn.rows)].map(|rows| Rows::new(rows, key_half));
            let first = first.counts(rows[order[0]], &stage.columns.parts[order[0]], tools, watch)?;
            if !first.is_blank() {
                let second = second.counts(rows[order[1]], &stage.columns.parts[order[1]], tools, watch)?;
                sum += u128::from(turn.weight) * stage.columns.combine(order.map(|index| [first, second][index]));
            }
        }
        Ok(sum)
    }
}
