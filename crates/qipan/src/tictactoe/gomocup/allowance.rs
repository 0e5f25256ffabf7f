//! The manager's limits, and the share of them that one move gets.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::Result;
use crate::input::{InputError, integer};
use crate::run::clock::Instant;
use crate::run::{Budget, Bytes, wait_for_discarded};
use crate::words::phrase;

/// The time for a move, if the manager names none.
const USUAL_TURN: Duration = Duration::from_secs(5);
/// A move gets one part in this many of the match's time that is left, so that some is always left.
const PARTS_OF_THE_MATCH: u32 = 20;
/// Kept back from each move, beside an eighth of its time, for the search to stop and the reply to arrive.
const MARGIN: Duration = Duration::from_millis(30);

#[derive(Debug)]
pub(super) struct Allowance {
    pub(super) threads: NonZeroUsize,
    memory: Option<u64>,
    turn: Duration,
    /// The time for a whole match. The manager says zero for no limit.
    whole: Option<Duration>,
    /// What the manager last said was left of it, and the time that moves have taken since.
    left: Option<Duration>,
    spent: Duration,
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            threads: NonZeroUsize::MIN,
            memory: None,
            turn: USUAL_TURN,
            whole: None,
            left: None,
            spent: Duration::ZERO,
        }
    }
}

impl Allowance {
    /// Takes in an `INFO`. Other keys are ignored, as the protocol asks.
    pub(super) fn note(&mut self, key: &str, value: &str) -> Result<(), InputError> {
        // The time left is below zero once it has run out.
        let number = || match value.parse::<i64>() {
            Ok(..0) if key == "time_left" => Ok(0),
            _ => integer(value, phrase!("ttt-protocol-a-limit"), 0..=u64::MAX),
        };
        let time = || number().map(Duration::from_millis);
        match key {
            "timeout_turn" => self.turn = time()?,
            "timeout_match" => self.whole = Some(time()?),
            "time_left" => (self.left, self.spent) = (Some(time()?), Duration::ZERO),
            "max_memory" => self.memory = Some(number()?).filter(|&bytes| bytes > 0),
            "thread_num" => self.threads = crate::request::threads(value)?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn start_a_game(&mut self) {
        (self.left, self.spent) = (None, Duration::ZERO);
    }

    /// Runs a search within one move's share.
    pub(super) fn spend<T>(&mut self, search: impl FnOnce(Budget) -> Result<T>) -> Result<T> {
        let (start, budget) = (Instant::now(), self.budget());
        budget.afford(Bytes(0))?;
        wait_for_discarded();
        let found = search(budget);
        self.spent += start.elapsed();
        found
    }

    fn budget(&self) -> Budget {
        let left = self.left.or(self.whole).filter(|_| self.whole != Some(Duration::ZERO));
        let turn = left.map_or(self.turn, |left| self.turn.min(left.saturating_sub(self.spent) / PARTS_OF_THE_MATCH));
        let budget =
            Budget::default().with_threads(self.threads).with_time_limit((turn - turn / 8).saturating_sub(MARGIN));
        // A manager counts memory in its own way, so a quarter is kept back.
        self.memory.into_iter().fold(budget, |budget, bytes| budget.with_memory(Bytes(bytes - bytes / 4)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(infos: &[(&str, &str)]) -> Allowance {
        let mut allowance = Allowance::default();
        infos.iter().for_each(|(key, value)| allowance.note(key, value).unwrap());
        allowance
    }

    fn milliseconds(allowance: &Allowance) -> u128 {
        allowance.budget().time_limit().unwrap().as_millis()
    }

    #[test]
    fn a_move_keeps_within_the_turn_and_the_match() {
        let turn = ("timeout_turn", "800");
        for (infos, expected) in [
            (&[][..], 4345),
            (&[turn], 670),
            (&[("timeout_turn", "0")], 0),
            (&[turn, ("timeout_match", "8000")], 320),
            (&[turn, ("timeout_match", "180000"), ("time_left", "1600")], 40),
            (&[turn, ("time_left", "-5")], 0),
            (&[turn, ("time_left", "2147483647")], 670),
            (&[turn, ("timeout_match", "0"), ("time_left", "0")], 670),
        ] {
            assert_eq!(milliseconds(&told(infos)), expected, "{infos:?}");
        }
    }

    #[test]
    fn it_keeps_its_own_clock_if_the_manager_does_not() {
        let mut allowance = Allowance { spent: Duration::from_millis(6400), ..told(&[("timeout_match", "8000")]) };
        assert_eq!(milliseconds(&allowance), 40);
        allowance.start_a_game();
        assert_eq!(milliseconds(&allowance), 320);
    }

    #[test]
    fn it_takes_one_thread_and_less_memory_than_it_may() {
        let budget = told(&[("max_memory", "83886080")]).budget();
        assert_eq!((budget.threads(), budget.memory()), (1, Bytes(60 << 20)));
        assert_eq!(told(&[("thread_num", "3")]).budget().threads(), 3);
    }
}
