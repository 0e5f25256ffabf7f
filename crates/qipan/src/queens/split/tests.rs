//! Holds the split counter against plain backtracking, piece by piece.

use std::collections::HashSet;

use qipan_kernels::{Backend, Probe};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::axis::{Axis, Lines, Parity, members};
use super::columns::Columns;
use super::layer::Layer;
use super::memory::{self, Allowance};
use super::spread::{self, Moments};
use super::unit::{Family, Turn, Unit, units};
use super::worker::{Recipe, Worker};
use crate::run::Budget;
use crate::run::pool::Watch;

const ROOMY: Allowance = Allowance { key_chunk: 1 << 21, probe_chunk: 1 << 15, shared: 1 << 30 };

/// The placements on these rows and columns in which each queen's row + column has this parity.
fn plain_count(rows: Lines, columns: Lines, colour: u32) -> u128 {
    fn place(rows: Lines, columns: Lines, colour: u32, sums: u64, differences: u64) -> u128 {
        let Some(row) = members(rows).next() else { return u128::from(columns == 0) };
        let free =
            columns & 0x5555_5555 << ((row + colour) % 2) & !(sums >> row) as u32 & !(differences >> (31 - row)) as u32;
        let next = |column: u32| {
            place(
                rows ^ 1 << row,
                columns ^ 1 << column,
                colour,
                sums | 1 << (row + column),
                differences | 1 << (column + 31 - row),
            )
        };
        members(free).map(next).sum()
    }
    place(rows, columns, colour, 0, 0)
}

/// The family that admits every split of the columns.
fn widest_family(layer: Layer) -> Family {
    Family { layer, rank: layer.choices(Parity::Even).iter().map(|&(_, class)| class).max().unwrap() }
}

fn sums(n: u32, backend: Backend, recipe: Recipe, allowance: Allowance) -> Vec<u128> {
    let (axis, budget) = (Axis::new(n), Budget::default());
    let mut worker = Worker::new(axis, backend, recipe, allowance);
    units(axis).into_iter().map(|unit| worker.sum(unit, &Watch::new(&budget)).unwrap()).collect()
}

#[test]
fn kernels_recipes_and_memories_agree_unit_by_unit() {
    let cramped = Allowance { key_chunk: 700, probe_chunk: 300, shared: 60_000 };
    for n in 1..=16 {
        let expected = sums(n, Backend::PORTABLE, Recipe::Fastest, ROOMY);
        for backend in Backend::available() {
            for (recipe, allowance) in [(Recipe::Fastest, ROOMY), (Recipe::Recount, ROOMY), (Recipe::Fastest, cramped)]
            {
                assert_eq!(
                    sums(n, backend, recipe, allowance),
                    expected,
                    "n = {n}, {backend:?}, {recipe:?}, {allowance:?}"
                );
            }
        }
    }
}

#[test]
fn units_cover_each_split_of_the_rows_once() {
    for n in 1..=22 {
        let axis = Axis::new(n);
        let all = units(axis);
        assert!(all.len() as u64 <= memory::unit_bound(axis));
        for layer in Layer::all(axis) {
            let of_layer = all.iter().filter(|unit| unit.family.layer == layer);
            let turns: Vec<Turn> = of_layer.flat_map(|unit| unit.turns(true)).collect();
            assert_eq!(turns.iter().map(|turn| turn.rows).collect::<HashSet<_>>().len(), turns.len());
            let splits = layer.choices(Parity::Even).len() * layer.choices(Parity::Odd).len();
            let mirrored_layers = if axis.is_even() && !layer.is_balanced() { 2 } else { 1 };
            assert_eq!(
                turns.iter().map(|turn| turn.weight as usize).sum::<usize>(),
                splits * mirrored_layers,
                "{layer:?}"
            );
        }
    }
}

/// No total can be checked at these sizes, so a few rows and columns are counted both ways.
#[test]
fn sampled_cells_of_large_boards_match_a_plain_count() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let budget = Budget::default();
    for (n, k) in [(24, 6), (24, 7), (24, 8), (27, 5), (27, 6), (27, 7), (27, 8), (31, 8), (32, 8), (32, 9)] {
        let (axis, mut nonzero) = (Axis::new(n), 0);
        let layer = Layer { axis, k };
        let [evens, odds] = [Parity::Even, Parity::Odd].map(|parity| layer.choices(parity));
        let family = widest_family(layer);
        for round in 0.. {
            assert!(round < 40, "n = {n}, k = {k}: too few samples have placements");
            let mut sample =
                |choices: &Vec<(Lines, u32)>| choices.choose_multiple(&mut rng, 2).copied().collect::<Vec<_>>();
            let (some_evens, some_odds) = (sample(&evens), sample(&odds));
            let rows = sample(&evens)[0].0 | sample(&odds)[0].0;
            let colour = if axis.is_even() { round % 2 } else { 0 };
            let turn =
                Turn { rows, ranked_half: axis.half(if colour == 0 { Parity::Even } else { Parity::Odd }), weight: 1 };

            let mut expected = 0;
            for (&(even, even_class), &(odd, odd_class)) in
                some_evens.iter().flat_map(|even| some_odds.iter().map(move |odd| (even, odd)))
            {
                let columns = even | odd;
                let transposes = if layer.rank(even_class, odd_class) < family.rank { 2 } else { 1 };
                let mirrors = if axis.is_even() { 1 } else { (1 - columns.cmp(&axis.mirror(columns)) as i8) as u128 };
                expected += transposes
                    * mirrors
                    * plain_count(rows, columns, colour)
                    * plain_count(axis.complement(rows), axis.complement(columns), 1 - colour);
            }
            for backend in Backend::available() {
                for recipe in [Recipe::Fastest, Recipe::Recount] {
                    let mut worker = Worker::new(axis, backend, recipe, ROOMY);
                    worker.prepare(family, |_, lines| {
                        some_evens.iter().chain(&some_odds).any(|&(chosen, _)| chosen == lines)
                    });
                    let found =
                        worker.sum_turns(Unit { family, rows, weight: 1 }, &[turn], &Watch::new(&budget)).unwrap();
                    assert_eq!(found, expected, "n = {n}, rows {rows:#x}, {backend:?}, {recipe:?}");
                }
            }
            nonzero += u32::from(expected > 0);
            if nonzero == 2 {
                break;
            }
        }
    }
}

#[test]
fn cells_that_lack_the_spread_are_empty() {
    let mut rng = ChaCha8Rng::seed_from_u64(8);
    let (mut ruled_out, mut tight) = (0, 0);
    for _ in 0..30_000 {
        let axis = Axis::new(*[5, 7, 9, 12, 13, 14].choose(&mut rng).unwrap());
        let layer = *Layer::all(axis).collect::<Vec<_>>().choose(&mut rng).unwrap();
        let mut lines = || {
            let mut half = |parity| {
                let mut lines: Vec<u32> = members(axis.half(parity)).collect();
                lines.shuffle(&mut rng);
                lines[..layer.share(parity) as usize].iter().fold(0, |set, line| set | 1 << line)
            };
            half(Parity::Even) | half(Parity::Odd)
        };
        let (rows, columns) = (lines(), lines());
        let (spread, needed) =
            (Moments::of(columns).spread(), spread::needed(rows.count_ones(), Moments::of(rows).spread()));
        if spread < needed {
            ruled_out += 1;
            assert_eq!(plain_count(rows, columns, 0), 0, "rows {rows:#b}, columns {columns:#b}");
        }
        tight += u32::from(spread == needed && needed > 0 && plain_count(rows, columns, 0) > 0);
    }
    assert!(ruled_out > 1000 && tight > 0, "{ruled_out} ruled out, {tight} on the bound");
}

#[test]
fn no_set_is_wider_than_the_widest() {
    for n in 1..=14 {
        for count in 0..=n {
            let sets = (0..1 << n).filter(|set: &Lines| set.count_ones() == count);
            assert_eq!(sets.map(|set| Moments::of(set).spread()).max(), Some(spread::widest(Axis::new(n), count)));
        }
    }
}

#[test]
fn every_layer_too_lopsided_for_a_probe_is_proved_empty() {
    for layer in (1..=32).flat_map(|n| Layer::all(Axis::new(n))) {
        if layer.queens().iter().any(|queens| queens.div_ceil(2) as usize > Probe::MAX_ROWS) {
            assert!(layer.is_empty(), "{layer:?}");
        }
    }
}

#[test]
fn plans_fit_the_memory_set_aside_for_them() {
    for layer in (1..=24).flat_map(|n| Layer::all(Axis::new(n))) {
        let family = widest_family(layer);
        for swapped in [false, true] {
            assert!(
                Columns::new(family, swapped, |_, _| true).bytes_with_tables() as u64 <= memory::plan_bytes(layer),
                "{layer:?}"
            );
        }
    }
}
