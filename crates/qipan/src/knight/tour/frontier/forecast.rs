//! How large each layer will be, roughly, in a millisecond.
//!
//! Two things bound a layer: the patterns that the degrees allow, with all of their pairings, and the sets of moves
//! that there are to reach them. The first is counted and the second sampled. Neither is in any answer: they choose
//! the order, weigh the progress, and tell what is hopeless.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::layer::row_bytes;
use super::pairing::pairings;
use super::pattern::{Pattern, SLOTS, Stop};
use super::plan::Stretch;
use crate::Result;
use crate::run::Budget;

/// In bits: a row's largest count, rounded up to whole bytes, against its mean.
const LARGEST_TO_MEAN: f64 = 7.0;

/// The bytes of the layer after each stretch. A wider frontier is worth a larger sample.
pub(super) fn layers(stretches: &[Stretch], width: u8, budget: &Budget) -> Result<Vec<f64>> {
    let (mut frontier, mut sample) = (Frontier::default(), Sample::new(1 << (width / 2 + 3).min(12)));
    let layer = |stretch: &Stretch| {
        budget.check()?;
        for step in &stretch.steps {
            step.squares.iter().for_each(|stop| frontier.update(stop));
            sample.advance(|pattern| [step.leave_out(pattern), step.make(pattern)]);
        }
        Ok(bytes(&frontier.patterns_by_ends(&sample.patterns), sample.log_ways))
    };
    stretches.iter().map(layer).collect()
}

fn bytes(patterns_by_ends: &[f64], log_ways: f64) -> f64 {
    let log_ways = log_ways - patterns_by_ends.iter().sum::<f64>().max(1.0).log2();
    let ways = log_ways.exp2();
    let rows = (0..).step_by(2).zip(patterns_by_ends).map(|(ends, patterns)| {
        // A pattern has no more entries than pairings, or ways. Paths that wander far are rare, so in between it has
        // fewer than either: the middle term is fitted to the chessboard's layers.
        let pairings = pairings(ends) as f64;
        let entries = 1.0 / (1.0 / pairings + 0.27 / (pairings.sqrt() * ways.powf(0.2)) + 1.0 / ways);
        patterns * entries.min(1.0) * row_bytes(ends, entries.max(1.0), log_ways - entries.log2() + LARGEST_TO_MEAN)
    });
    rows.filter(|bytes| bytes.is_finite()).sum()
}

/// The squares of the frontier.
#[derive(Default)]
struct Frontier {
    /// By slot.
    colours: [Option<i8>; SLOTS],
    /// The total degree of one colour's squares that have left, less the other's.
    lead: i64,
}

impl Frontier {
    fn update(&mut self, stop: &Stop) {
        self.colours[usize::from(stop.slot)] = (!stop.leaves).then_some(stop.colour);
        self.lead += 2 * i64::from(stop.leaves) * i64::from(stop.colour);
    }

    /// For 0, 2, 4, ... ends, the patterns in which each square has a degree that it has in the sample, and the colours
    /// balance. They must, as every move touches both.
    fn patterns_by_ends(&self, sample: &[Pattern]) -> Vec<f64> {
        let squares = (0..).zip(self.colours).filter_map(|(slot, colour)| Some((slot, colour?)));
        let width = squares.clone().count();
        // A table by ends, and by the colours' difference in degree, which is 0 at `level`.
        let (leads, level) = (4 * width + 1, 2 * width);
        let mut patterns = vec![0.0; (width + 1) * leads];
        patterns[level] = 1.0;
        for (slot, colour) in squares {
            let mut more = vec![0.0; patterns.len()];
            for degree in (0..=2).filter(|&degree| sample.iter().any(|pattern| pattern.degree(slot) == degree)) {
                let shift = isize::from(degree % 2) * leads as isize + isize::from(degree as i8 * colour);
                for (index, count) in patterns.iter().enumerate().filter(|(_, count)| **count > 0.0) {
                    more[index.wrapping_add_signed(shift)] += count;
                }
            }
            patterns = more;
        }
        // An open tour may have one end so far.
        let balanced = |by_lead: &[f64]| -> f64 {
            (-1..=1).filter_map(|off| by_lead.get(usize::try_from(level as i64 - self.lead + off).ok()?)).sum()
        };
        patterns.chunks(leads).step_by(2).map(balanced).collect()
    }
}

/// The patterns of some random sets of moves, and how many such sets there are. Loops are not seen.
struct Sample {
    patterns: Vec<Pattern>,
    /// They are thinned to so many whenever they have doubled.
    size: usize,
    /// To base 2.
    log_ways: f64,
    rng: ChaCha8Rng,
}

impl Sample {
    fn new(size: usize) -> Self {
        Self { size, patterns: vec![Pattern::default()], log_ways: 0.0, rng: ChaCha8Rng::seed_from_u64(0) }
    }

    fn advance(&mut self, successors: impl Fn(Pattern) -> [Option<Pattern>; 2]) {
        let mut next: Vec<Pattern> = self.patterns.iter().flat_map(|&pattern| successors(pattern)).flatten().collect();
        self.log_ways += (next.len() as f64 / self.patterns.len().max(1) as f64).log2();
        if next.len() > 2 * self.size {
            next = next.partial_shuffle(&mut self.rng, self.size).0.to_vec();
        }
        self.patterns = next;
    }
}
