//! Goes through every tour, one at a time. It is quick where clues leave few, and it is the frontier method's referee.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::puzzle::Puzzle;
use super::walk::{Ending, Preference, Walk};
use crate::Result;
use crate::run::Budget;
use crate::run::pool::{self, Watch};

/// The squares in all the openings that a count is split into, for its threads and its progress.
const SPLIT: usize = 1 << 16;
/// The squares in all the random walks of an estimate.
const SAMPLED: usize = 1 << 18;

fn starts(puzzle: &Puzzle) -> impl Iterator<Item = usize> {
    starts_after(puzzle, None)
}

/// A closed tour with no clues could start anywhere, so it is given one start.
fn starts_after(puzzle: &Puzzle, first: Option<usize>) -> impl Iterator<Item = usize> {
    let starts = first.into_iter().chain(puzzle.starts().filter(move |&start| Some(start) != first));
    starts.take(if puzzle.closed && puzzle.clues.is_empty() { 1 } else { usize::MAX })
}

/// Says which of the two directions of a closed tour counts, where the clues allow both.
struct Direction {
    /// A place in the path that has the same square either way round.
    pivot: Option<usize>,
    /// Whether the node after it is to be lower than the one before.
    descends: bool,
}

impl Direction {
    fn new(puzzle: &Puzzle) -> Self {
        // Going the other way round keeps one square's number, and that of the square opposite.
        let number = puzzle.clues.first().map_or(1, |clue| clue.0);
        let is_kept = |clue: u32| (2 * (clue - number) as usize).is_multiple_of(puzzle.graph.len());
        let has_two = puzzle.closed && puzzle.clues.iter().all(|clue| is_kept(clue.0));
        Self { pivot: has_two.then_some(number as usize - 1), descends: true }
    }

    /// The one in which this tour counts.
    fn of(puzzle: &Puzzle, tour: &[usize]) -> Self {
        let usual = Self::new(puzzle);
        Self { descends: usual.counts(tour), ..usual }
    }

    fn counts(&self, path: &[usize]) -> bool {
        let beside = |pivot: usize, step: usize| path[(pivot + step) % path.len()];
        self.pivot.is_none_or(|pivot| (beside(pivot, 1) < beside(pivot, path.len() - 1)) == self.descends)
    }
}

/// Passes on each tour's nodes, ascending, or else starting with `lead`.
///
/// A walk that errs early may take years to meet its first tour. Once it has one, others are a few steps back.
pub(super) fn visit(
    puzzle: &Puzzle,
    lead: Option<&[usize]>,
    budget: &Budget,
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Result<()> {
    let mut places = vec![0; puzzle.graph.len()];
    (0..).zip(lead.unwrap_or_default()).for_each(|(place, &node)| places[node] = place);
    let (preference, direction) = match lead {
        Some(lead) => (Preference::Along(&places), Direction::of(puzzle, lead)),
        None => (Preference::Lowest, Direction::new(puzzle)),
    };
    let (watch, mut patience) = (Watch::new(budget), u64::MAX);
    for start in starts_after(puzzle, lead.map(|lead| lead[0])) {
        budget.check()?;
        let mut walk = Walk::new(puzzle, &[start]);
        while walk.run(preference, &mut patience, &watch)? == Ending::Found {
            if direction.counts(walk.path()) && visit(walk.path()).is_break() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// The tours that begin with these nodes, unless patience runs out.
fn count_from(puzzle: &Puzzle, opening: &[usize], patience: &mut u64, watch: &Watch) -> Result<Option<u64>> {
    let (direction, mut walk, mut tours) = (Direction::new(puzzle), Walk::new(puzzle, opening), 0);
    loop {
        match walk.run(Preference::Lowest, patience, watch)? {
            Ending::Found => tours += u64::from(direction.counts(walk.path())),
            Ending::Exhausted => return Ok(Some(tours)),
            Ending::OutOfPatience => return Ok(None),
        }
    }
}

/// The number of tours, if trying so many squares settles it.
pub(super) fn count_within(puzzle: &Puzzle, mut patience: u64, budget: &Budget) -> Result<Option<u64>> {
    starts(puzzle).map(|start| count_from(puzzle, &[start], &mut patience, &Watch::new(budget))).sum()
}

/// The number of tours. No run could last long enough to pass 64 bits.
pub(super) fn count(puzzle: &Puzzle, budget: &Budget) -> Result<u64> {
    let openings = openings(puzzle, budget)?;
    let threads = budget.threads().min(1 + (budget.spare() / puzzle.bytes as u64).saturating_sub(1) as usize / 2);
    let worker = |job: usize, watch: &Watch| count_from(puzzle, &openings[job], &mut { u64::MAX }, watch);
    let (mut tours, mut done) = (0, 0);
    let collect = |counts: Vec<(usize, Option<u64>)>| {
        done += counts.len();
        tours += counts.into_iter().filter_map(|(_, count)| count).sum::<u64>();
        budget.report(done as f64 / openings.len().max(1) as f64);
        Ok(())
    };
    pool::run((0..openings.len()).map(|job| job..job + 1), threads, budget, || worker, collect)?;
    Ok(tours)
}

/// Every tour begins with just one of these.
fn openings(puzzle: &Puzzle, budget: &Budget) -> Result<VecDeque<Vec<usize>>> {
    let mut openings: VecDeque<Vec<usize>> = starts(puzzle).map(|start| vec![start]).collect();
    while let Some(length) = openings.front().map(Vec::len)
        && length < puzzle.graph.len()
        && length * openings.len() < SPLIT
        && let Some(opening) = openings.pop_front()
    {
        budget.check()?;
        let mut walk = Walk::new(puzzle, &opening);
        walk.advance(opening[length - 1]);
        openings.extend(walk.choices().map(|next| [opening.as_slice(), &[next]].concat()));
    }
    Ok(openings)
}

/// Roughly how many squares a count would try, by Knuth's estimate (1975): a random walk stands for as many as the
/// product of the choices that it had.
pub(super) fn estimate(puzzle: &Puzzle, budget: &Budget) -> Result<f64> {
    let (starts, mut rng) = (starts(puzzle).collect::<Vec<_>>(), ChaCha8Rng::seed_from_u64(0));
    let (walks, mut tried) = (SAMPLED.div_ceil(puzzle.graph.len()), 0.0);
    for &start in starts.iter().cycle().take(walks) {
        budget.check()?;
        let (mut walk, mut next, mut stands_for) = (Walk::new(puzzle, &[start]), Some(start), starts.len() as f64);
        while let Some(node) = next {
            walk.advance(node);
            tried += stands_for;
            stands_for *= walk.choices().count() as f64;
            next = walk.choices().choose(&mut rng);
        }
    }
    Ok(tried / walks as f64)
}
