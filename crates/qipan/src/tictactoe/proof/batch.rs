//! Checks many lemmas at a time, on all threads. Checking one takes only the grids of the lemmas that it cites, and not
//! their results, so no check waits for another.

use super::check::{Checker, Game};
use super::freestyle::Freestyle;
use super::parse::{self, hold};
use super::strict::Strict;
use crate::Result;
use crate::board::{Bits, Size};
use crate::input::{InputError, Line, Place};
use crate::run::pool::{self, Watch};
use crate::run::{Budget, Bytes};
use crate::tictactoe::{Position, Rule};

/// The most text that waits to be checked.
const MOST_BYTES: u64 = 4 << 20;
/// A thread is started for each this many bytes of waiting text.
const BYTES_TO_A_THREAD: usize = 32 << 10;

pub(super) struct Batch<'a, const W: usize> {
    pub(super) checker: Box<dyn Checker<W>>,
    size: Size,
    pub(super) budget: &'a Budget,
    /// Every lemma so far.
    pub(super) lemmas: Vec<Game<W>>,
    /// The latest lemmas, which are not yet checked: where each starts, and the lines of its steps.
    waiting: Vec<(Place, Vec<Line>)>,
    bytes: usize,
}

impl<'a, const W: usize> Batch<'a, W> {
    pub(super) fn new(position: &Position, budget: &'a Budget) -> Self {
        let checker: Box<dyn Checker<W>> = match position.rule() {
            Rule::Freestyle => Box::new(Freestyle::new(position)),
            _ => Box::new(Strict::new(position)),
        };
        Self { checker, size: position.size(), budget, lemmas: Vec::new(), waiting: Vec::new(), bytes: 0 }
    }

    pub(super) fn start_lemma(&mut self, game: Game<W>, place: Place) -> Result<()> {
        // The list of lemmas may double, and be copied as it does.
        self.budget.afford(Bytes((3 * self.lemmas.len() * size_of::<Game<W>>() + self.bytes) as u64))?;
        self.lemmas.push(game);
        self.waiting.push((place, Vec::new()));
        Ok(())
    }

    /// Adds a step to the last lemma. If no lemma is waiting, the line is out of place, and is given back.
    pub(super) fn add_step(&mut self, line: Line) -> Result<Option<Line>> {
        let Some((_, steps)) = self.waiting.last_mut() else { return Ok(Some(line)) };
        self.bytes += line.bytes();
        steps.push(line);
        self.budget.afford(Bytes(self.bytes as u64)).map(|()| None)
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes as u64 >= MOST_BYTES.min(self.budget.spare() / 8)
    }

    /// Checks the waiting lemmas, and fails with the first fault. Unless `is_whole`, the last lemma was cut short by
    /// another fault, so it is not blamed for the steps that it lacks.
    pub(super) fn check(&mut self, is_whole: bool) -> Result<()> {
        let waiting = std::mem::take(&mut self.waiting);
        let threads = self.budget.threads().min(std::mem::take(&mut self.bytes) / BYTES_TO_A_THREAD);
        let (first, mut faults) = (self.lemmas.len() - waiting.len(), Vec::new());
        let check = |at: usize| -> Result<(), InputError> {
            let ((place, steps), game, mut answered) = (&waiting[at], self.lemmas[first + at], Bits::EMPTY);
            for line in steps {
                let step = parse::step(line.words(), self.size)?;
                hold(self.checker.answer(game, &step, &self.lemmas[..first + at]), line.trimmed())?;
                answered.insert(step.moves[0]);
            }
            let is_cut = !is_whole && at + 1 == waiting.len();
            if is_cut {
                Ok(())
            } else {
                self.checker.conclude(game, answered).map_err(|fault| InputError::new(fault).at(*place))
            }
        };
        let worker = || |at, _: &Watch| Ok(check(at).err());
        pool::run(std::iter::once(0..waiting.len()), threads, self.budget, worker, |finished| {
            faults.extend(finished.into_iter().filter_map(|(at, fault)| Some((at, fault?))));
            Ok(())
        })?;
        faults.into_iter().min_by_key(|(at, _)| *at).map_or(Ok(()), |(_, fault)| Err(fault.into()))
    }
}
