//! Solves as many of a game's positions as time allows, and reads moves and lines back out.

use crate::Result;
use crate::board::Square;
use crate::run::Budget;
use crate::tictactoe::engine::{self, Analysis, Engine};
use crate::tictactoe::{Player, Record, judge};

/// However far a position is from a solved one, it gets 1/2^this of a round's allowance.
const MOST_HALVINGS: usize = 6;

pub(super) struct GameSearch<'a> {
    engine: Engine,
    moves: &'a [Square],
    /// The position before each move, and the last.
    pub(super) analyses: Vec<Analysis>,
    /// For each position, whether its win is known only because the move that was played from it wins.
    is_won_as_played: Vec<bool>,
    /// How many positions at the start have not been searched even once.
    pub(super) unsearched: usize,
}

impl<'a> GameSearch<'a> {
    pub(super) fn new(record: &'a Record) -> Self {
        let analyses: Vec<_> = record.positions().map(Analysis::new).collect();
        let (engine, is_won_as_played) = (Engine::new(record.start()), vec![false; analyses.len()]);
        Self { engine, moves: record.moves(), unsearched: analyses.len(), analyses, is_won_as_played }
    }

    /// Goes from the last position to the first, round after round, since each result helps with the one before.
    pub(super) fn run(&mut self, budget: &Budget) -> Result<()> {
        for allowance in engine::rounds() {
            for at in (0..self.analyses.len()).rev() {
                self.inherit(at);
                // A game turns beside its solved positions, so the allowance halves with each move away from one.
                let solved = (0..self.analyses.len()).filter(|&other| self.analyses[other].is_solved());
                let distance = solved.map(|other| other.abs_diff(at)).min().unwrap_or(self.analyses.len() - at);
                let share = allowance >> distance.saturating_sub(1).min(MOST_HALVINGS);
                let mover = self.analyses[at].position.to_move();
                let searched = self.engine.advance(&mut self.analyses[at], &[mover, mover.other()], share, budget);
                // What was proved just before the limit still has to reach the position before it.
                searched.inspect_err(|_| (0..at).rev().for_each(|earlier| self.inherit(earlier)))?;
                self.unsearched = self.unsearched.min(at);
            }
            if self.analyses.iter().all(Analysis::is_solved) {
                break;
            }
        }
        Ok(())
    }

    /// Learns what the mover could have had by playing as in the game.
    fn inherit(&mut self, at: usize) {
        let [before, after, ..] = &mut self.analyses[at..] else { return };
        let mover = before.position.to_move();
        if after.is_won_by(mover) && !before.is_won_by(mover) {
            before.proved.learn(mover, true);
            self.is_won_as_played[at] = true;
        } else if after.proved.can_win(mover.other()) == Some(false) {
            before.proved.learn(mover.other(), false);
        }
    }

    /// The moves to the end from a position that is won.
    pub(super) fn line(&mut self, at: usize, winner: Player, budget: &Budget) -> Result<Vec<Square>> {
        let judgement = judge(&self.analyses[at].position);
        match judgement.winning_move() {
            _ if judgement.verdict().is_final() => Ok(Vec::new()),
            Some(square) => Ok(vec![square]),
            None if self.is_won_as_played[at] => {
                Ok([vec![self.moves[at]], self.line(at + 1, winner, budget)?].concat())
            }
            None => self.engine.variation(&self.analyses[at], winner, &budget.unhurried()),
        }
    }

    /// A move that is not known to lose, and whether it is proved not to. One that was never searched is not offered.
    pub(super) fn defence(&mut self, at: usize, budget: &Budget) -> Result<Option<(Square, bool)>> {
        let proved = match &self.analyses[at] {
            analysis
                if engine::allows_stealing(&analysis.position) && !analysis.is_won_by(analysis.position.to_move()) =>
            {
                self.opening_that_holds(budget)?
            }
            analysis => self.engine.keeping_move(analysis, &budget.unhurried())?,
        };
        Ok(match proved {
            Some(square) => Some((square, true)),
            None if at < self.unsearched => None,
            None => self.engine.defence(&self.analyses[at].position, self.moves[at]).map(|square| (square, false)),
        })
    }

    /// Tries to prove that the likeliest first move does not lose. Strategy stealing shows only that some move does not.
    fn opening_that_holds(&mut self, budget: &Budget) -> Result<Option<Square>> {
        let empty = &self.analyses[0].position;
        let Some(&square) = self.engine.ranking(empty).first() else { return Ok(None) };
        let (mut after, other) = (Analysis::new(empty.marked(square)), empty.to_move().other());
        for allowance in engine::rounds() {
            let limit = engine::limit(self.engine.advance(&mut after, &[other], allowance, budget))?;
            if limit.is_some() || after.proved.can_win(other).is_some() {
                break;
            }
        }
        Ok((after.proved.can_win(other) == Some(false)).then_some(square))
    }
}
