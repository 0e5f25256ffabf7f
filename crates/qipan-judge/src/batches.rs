//! Packs a problem's cases into inputs.

use qipan::Result;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::Problem;
use crate::case::{AnyCase, Rng, Space};

/// The inputs to try, in order.
pub(crate) struct Batches {
    pub(crate) inputs: Vec<Vec<AnyCase>>,
    /// How many of them bring new cases. The rest repeat those in another order.
    pub(crate) fresh: usize,
    /// Whether the fresh ones hold every case there is.
    pub(crate) are_all: bool,
}

impl Batches {
    pub(crate) fn new(problem: Problem, seed: u64) -> Self {
        let (mut rng, most) = (Rng::seed_from_u64(seed), problem.most_cases());
        let pack = |cases: &[AnyCase]| cases.chunks(most).map(<[_]>::to_vec).collect::<Vec<_>>();
        match (problem.0.space)(&mut rng) {
            Space::Sampled { edges, random, largest } => {
                let inputs = [pack(&edges), pack(&random), pack(&largest)].concat();
                Self { fresh: inputs.len(), inputs, are_all: false }
            }
            Space::All(mut cases) => {
                let mut inputs = pack(&cases);
                let fresh = inputs.len();
                // A program that carries something over from one case to the next may be lucky in one
                // order. One that works a repeated case out afresh is slow only on a full input.
                if most > 1 {
                    let repeats: Vec<_> = (cases.len()..most).filter_map(|_| cases.choose(&mut rng).cloned()).collect();
                    cases.extend(repeats);
                    cases.shuffle(&mut rng);
                    inputs.extend(pack(&cases));
                }
                Self { inputs, fresh, are_all: true }
            }
        }
    }

    pub(crate) fn fresh_inputs(&self) -> &[Vec<AnyCase>] {
        &self.inputs[..self.fresh]
    }
}

/// An input with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// The input.
    pub input: String,
    /// What the judge expects.
    pub output: String,
}

impl Problem {
    /// The inputs that a stress test tries, or if there are more than `most`, an even spread of them
    /// that ends with the last.
    pub fn tests(self, seed: u64, most: usize) -> impl ExactSizeIterator<Item = Result<Test>> {
        let inputs = Batches::new(self, seed).inputs;
        let count = most.min(inputs.len());
        (0..count).map(move |index| {
            let cases = &inputs[index * (inputs.len() - 1) / (count - 1).max(1)];
            Ok(Test { input: self.input(cases), output: self.outputs(cases)?.concat() })
        })
    }
}
