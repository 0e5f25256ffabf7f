//! Counts tours without going through them, by the frontier method. `docs/tour-counts.md` works through an example.
//!
//! The board's moves are put in order, and each in turn is *decided*: made, or left out. The squares that have both
//! decided and undecided moves are the *frontier*. All that the rest of the board needs to know so far is a *state*:
//!
//! - its [pattern]: how many moves each square of the frontier has;
//! - its [pairing]: which of the squares that have one are the two ends of one path.
//!
//! So only the number of ways to each state is kept. The board is worked from both sides, and the halves then meet.
//!
//! | to | read |
//! | --- | --- |
//! | prepare | [network], [order], [plan], [forecast] |
//! | count | [sweep], [group], [lists], [splice] |
//! | keep the counts | [layer], [tally], [ledger], [gauge] |

mod forecast;
mod gauge;
mod group;
mod layer;
mod ledger;
mod lists;
mod network;
mod order;
mod pairing;
mod pattern;
mod plan;
mod splice;
mod sweep;
mod tally;

use num_bigint::BigUint;

use super::puzzle::Puzzle;
use crate::run::{Budget, Bytes};
use crate::{Error, Result, message};
use gauge::Gauge;
use ledger::Ledger;
use network::Network;
use order::{Order, Scan, Unfit};
use pairing::Tables;
use pattern::SLOTS;
use plan::Plan;
use sweep::Sweep;

/// The most bytes for each move, in the network, its order, and two plans.
const PER_MOVE: usize = 320;
/// Tables of so many bytes are always worth making.
const SMALL_TABLES: u64 = 1 << 20;

/// Forecasts are noisy, and the earlier scans are better as a rule.
const CLEARLY_LESS: f64 = 0.8;

/// The number of tours, or `None` if the method does not apply.
pub(super) fn count(puzzle: &Puzzle, budget: &Budget) -> Result<Option<BigUint>> {
    budget.afford(Bytes((Network::PER_SQUARE * puzzle.graph.len()) as u64))?;
    let Some(network) = Network::new(puzzle) else { return Ok(None) };
    let budget = &budget.beside(PER_MOVE * network.edges.len());
    let Some((plan, mut gauge)) = best_plan(&network, budget)? else { return Ok(None) };
    gauge.expect_room(puzzle.graph.has_holes())?;

    let peak = gauge.peak();
    let tables = Tables::within((peak + SMALL_TABLES).min(budget.spare().saturating_sub(peak) / 3));
    let beside_tables = &budget.beside(tables.bytes() as usize);
    // Each thread needs room for the largest group, unpacked.
    let more_threads = beside_tables.spare().saturating_sub(peak) / (peak / 8 + (1 << 20));
    let threads = budget.threads().min(1 + more_threads as usize);
    match (Sweep { tables: &tables, ledger: &Ledger::new(beside_tables), budget, threads }).routes(&plan, &mut gauge) {
        Ok(routes) => Ok(Some(routes * network.tours_per_route)),
        Err(Error::Memory { .. }) => Err(gauge.refusal()),
        Err(error) => Err(error),
    }
}

/// The one that is forecast to be the least work.
fn best_plan<'a>(network: &Network, budget: &'a Budget) -> Result<Option<(Plan, Gauge<'a>)>> {
    let (mut best, mut narrowest) = (None::<(Plan, Gauge)>, None::<usize>);
    for scan in Scan::all() {
        budget.check()?;
        let order = Order::new(network, scan);
        // A board that is too wide is told so, and not to find more memory.
        if order.is_ok() {
            budget.afford(Bytes(0))?;
        }
        match order.and_then(|order| Plan::new(network, &order)) {
            Ok(plan) => {
                let gauge = Gauge::new(&plan, budget)?;
                if best.as_ref().is_none_or(|(_, best)| gauge.work() < CLEARLY_LESS * best.work()) {
                    best = Some((plan, gauge));
                }
            }
            Err(Unfit::Wide(squares)) => narrowest = Some(narrowest.map_or(squares, |least| least.min(squares))),
            Err(Unfit::Short) => {}
        }
    }
    match narrowest {
        Some(squares) if best.is_none() => Err(gauge::beyond_any_machine(&message!(
            "a cut across the board takes in at least {squares} squares, and the method stops at {SLOTS}";
            "横贯棋盘的切口至少涉及 {squares} 格，而该方法最多支持 {SLOTS} 格"
        ))),
        _ => Ok(best),
    }
}

#[cfg(test)]
mod tests;
