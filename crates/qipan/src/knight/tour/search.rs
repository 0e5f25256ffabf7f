//! Exact search for a tour.
//!
//! It is depth first, and tries the square with the fewest ways on first (Warnsdorff's rule). That rule
//! either succeeds at once or errs early and is lost, so the search starts again with new tie-breaks and
//! more patience each time. Only a start whose whole tree was searched is given up.

use std::collections::VecDeque;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::NoTour;
use super::puzzle::{Demands, Puzzle};
use super::walk::{Ending, Preference, Walk};
use crate::Result;
use crate::board::Square;
use crate::knight::Terrain;
use crate::run::Budget;
use crate::run::pool::Watch;

/// The tries in which a seed alone breaks ties, and the moves that it picks freely in each. A small board has too few
/// ties to tell many seeds apart.
const FREE_ROUNDS: u64 = 2;
const FREE_OPENING: usize = 6;

pub(super) fn tour(
    terrain: &Terrain,
    demands: &Demands,
    seed: u64,
    budget: &Budget,
) -> Result<Result<Vec<Square>, NoTour>> {
    let puzzle = match Puzzle::new(terrain, demands, budget)? {
        Ok(puzzle) => puzzle,
        Err(why) => return Ok(Err(why)),
    };
    let mut starts = match starts(&puzzle, demands.first) {
        Ok(starts) => starts,
        Err(why) => return Ok(Err(why)),
    };

    let (mut rng, nodes) = (ChaCha8Rng::seed_from_u64(seed), puzzle.graph.len());
    for round in 0u64.. {
        let Some(start) = starts.pop_front() else { break };
        // The plain rule is the likeliest to succeed, but gives every seed the same tour. So a seed's own tries go first.
        let (noise, opening) = match round.checked_sub(if seed == 0 { 0 } else { FREE_ROUNDS }) {
            None => (None, FREE_OPENING),
            Some(0) => (Some(0.0), 0),
            Some(round) => (Some([0.1, 0.5, 4.0][round as usize % 3]), 0),
        };
        budget.check()?;
        let tie_break = |&square: &Square| {
            let chance = rng.random::<f32>();
            noise.map_or(chance, |noise| puzzle.graph.centrality(square) * (1.0 + noise * chance))
        };
        let ties = (!demands.first).then(|| puzzle.graph.squares.iter().map(tie_break).collect::<Vec<f32>>());
        let preference = ties.as_deref().map_or(Preference::Lowest, |ties| Preference::FewestWays { ties, opening });
        let mut patience =
            if demands.first { u64::MAX } else { (2 * nodes as u64 + 200).saturating_mul(luby(round + 1)) };
        let mut walk = Walk::new(&puzzle, &[start as usize]);
        match walk.run(preference, &mut patience, &Watch::new(budget))? {
            Ending::Found => return Ok(Ok(walk.path().iter().map(|&node| puzzle.graph.squares[node]).collect())),
            Ending::Exhausted => {}
            Ending::OutOfPatience => starts.push_back(start),
        }
    }
    Ok(Err(NoTour::Exhausted))
}

/// The nodes to start from, most promising first.
fn starts(puzzle: &Puzzle, wants_first: bool) -> Result<VecDeque<u32>, NoTour> {
    let mut starts: Vec<u32> = puzzle.starts().map(|node| node as u32).collect();
    let moves = |node: u32| puzzle.graph.neighbours(node as usize).len();
    if starts.is_empty() {
        let has_start = puzzle.clues.first().is_some_and(|clue| clue.0 == 1);
        return Err(if has_start { NoTour::WrongColour } else { NoTour::Exhausted });
    }
    if !wants_first {
        starts.sort_by_key(|&node| moves(node));
    }
    // With no clues, a closed tour can start anywhere, and an open one at a square with one move.
    if puzzle.clues.is_empty() && (puzzle.closed || !wants_first && moves(starts[0]) == 1) {
        starts.truncate(1);
    }
    Ok(starts.into())
}

/// 1, 1, 2, 1, 1, 2, 4, ...: the schedule of restarts of Luby, Sinclair and Zuckerman, here with each
/// term squared, so that a search which must be exhausted gets its long run soon.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2).saturating_pow(2)
}
