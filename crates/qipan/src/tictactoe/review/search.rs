//! Solves as many of a game's positions as time allows, and reads moves and lines back out.

use std::time::Duration;

use hashbrown::HashMap;

use crate::Result;
use crate::board::Square;
use crate::run::Budget;
use crate::tictactoe::engine::{self, Analysis, Engine};
use crate::tictactoe::{Limit, Player, Record, judge};

/// However far a position is from a solved one, it gets 1/2^this of a round's allowance.
const MOST_HALVINGS: usize = 6;

/// Past the limit, a turning point that has just been found gets this much time and this allowance to test a defence.
const GRACE: Duration = Duration::from_millis(200);
const ALLOWANCE_IN_GRACE: u64 = 4000;

/// Where a won position's line comes from.
#[derive(Clone)]
enum Source {
    Search,
    /// The move that was played from it, which wins.
    AsPlayed,
    /// The line of the position before, which the game followed.
    Followed(Vec<Square>),
}

pub(super) struct GameSearch<'a> {
    engine: Engine,
    moves: &'a [Square],
    /// The position before each move, and the last.
    pub(super) analyses: Vec<Analysis>,
    sources: Vec<Source>,
    /// For each position, the defences that have been searched by themselves, and the nodes that each has withstood.
    defences: Vec<HashMap<Square, u64>>,
    /// How many positions at the start have not been searched even once.
    pub(super) unsearched: usize,
}

impl<'a> GameSearch<'a> {
    pub(super) fn new(record: &'a Record) -> Self {
        let analyses: Vec<_> = record.positions().map(Analysis::new).collect();
        let (engine, sources) = (Engine::new(record.start()), vec![Source::Search; analyses.len()]);
        Self {
            engine,
            moves: record.moves(),
            defences: vec![HashMap::new(); analyses.len()],
            unsearched: analyses.len(),
            analyses,
            sources,
        }
    }

    /// Searches until every position is solved, or else returns the limit that came first.
    pub(super) fn run(&mut self, budget: &Budget) -> Result<Option<Limit>> {
        let limit = engine::limit(self.search_in_rounds(budget))?;
        let grace = budget.clone().with_time_limit(GRACE).restarted();
        for at in (0..self.analyses.len()).rev() {
            self.engine.recall(&mut self.analyses[at]);
            self.inherit(at);
            if self.unsearched == 0 && self.needs_a_defence(at) && self.best_tested_defence(at).is_none() {
                engine::limit(self.advance(at, ALLOWANCE_IN_GRACE, &grace))?;
            }
        }
        (0..self.moves.len()).try_for_each(|at| self.pass_on(at, budget))?;
        Ok(limit)
    }

    /// Goes from the last position to the first, round after round, since each result helps with the one before.
    fn search_in_rounds(&mut self, budget: &Budget) -> Result<()> {
        for allowance in engine::rounds() {
            for at in (0..self.analyses.len()).rev() {
                // A game turns beside its solved positions, so the allowance halves with each move away from one.
                let solved = (0..self.analyses.len()).filter(|&other| self.analyses[other].is_solved());
                let distance = solved.map(|other| other.abs_diff(at)).min().unwrap_or(self.analyses.len() - at);
                let share = allowance >> distance.saturating_sub(1).min(MOST_HALVINGS);
                // The search goes first, so that it too learns of a win by the move that was played. Otherwise it could
                // never rule out the move before that one.
                self.advance(at, share, budget)?;
                self.inherit(at);
                self.unsearched = self.unsearched.min(at);
            }
            if self.analyses.iter().all(Analysis::is_solved) {
                break;
            }
        }
        Ok(())
    }

    /// Searches a position. If the move that was played from it loses, its defences are then attacked one at a time,
    /// until one withstands a whole allowance. The search of the position alone spreads itself over all of them.
    fn advance(&mut self, at: usize, allowance: u64, budget: &Budget) -> Result<()> {
        let opponent = self.analyses[at].position.to_move().other();
        self.engine.advance(&mut self.analyses[at], &[opponent.other(), opponent], allowance, budget)?;
        let mut refuted = Vec::from_iter(self.moves.get(at).copied());
        while self.needs_a_defence(at)
            && let Some(square) = self.engine.defence(&self.analyses[at].position, &refuted)
        {
            let mut defended = Analysis::after(&self.analyses[at].position, square);
            self.engine.advance(&mut defended, &[opponent], allowance, budget)?;
            if !defended.is_won_by(opponent) {
                *self.defences[at].entry(square).or_default() += allowance;
                break;
            }
            self.defences[at].remove(&square);
            refuted.push(square);
            // With no allowance, this only lets the position learn of the refutation.
            self.engine.advance(&mut self.analyses[at], &[opponent], 0, budget)?;
        }
        Ok(())
    }

    /// Whether the move that was played from a position loses, and it is not known whether every move does.
    fn needs_a_defence(&self, at: usize) -> bool {
        let [before, after, ..] = &self.analyses[at..] else { return false };
        let opponent = after.position.to_move();
        after.is_won_by(opponent) && before.proved.can_win(opponent).is_none()
    }

    /// A limit may come before the search returns to the position after a won one. That is won too if the game went as
    /// the winning line does.
    fn pass_on(&mut self, at: usize, budget: &Budget) -> Result<()> {
        let winner = self.analyses[at].proved.value().winner().filter(|_| !self.analyses[at + 1].is_solved());
        if let Some(winner) = winner
            && let Some(rest) = self.line(at, winner, budget)?.strip_prefix(&[self.moves[at]])
        {
            self.analyses[at + 1].proved.learn(winner, true);
            self.sources[at + 1] = Source::Followed(rest.to_vec());
        }
        Ok(())
    }

    /// Learns what the mover could have had by playing as in the game.
    fn inherit(&mut self, at: usize) {
        let [before, after, ..] = &mut self.analyses[at..] else { return };
        let mover = before.position.to_move();
        if after.is_won_by(mover) && !before.is_won_by(mover) {
            before.proved.learn(mover, true);
            self.sources[at] = Source::AsPlayed;
        } else if after.proved.can_win(mover.other()) == Some(false) {
            before.proved.learn(mover.other(), false);
        }
    }

    /// The moves to the end from a position that is won.
    pub(super) fn line(&mut self, at: usize, winner: Player, budget: &Budget) -> Result<Vec<Square>> {
        let judgement = judge(&self.analyses[at].position);
        match (judgement.winning_move(), self.sources[at].clone()) {
            _ if judgement.verdict().is_final() => Ok(Vec::new()),
            (Some(square), _) => Ok(vec![square]),
            (None, Source::Search) => self.engine.variation(&self.analyses[at], winner, &budget.unhurried()),
            (None, Source::AsPlayed) => Ok([vec![self.moves[at]], self.line(at + 1, winner, budget)?].concat()),
            (None, Source::Followed(line)) => Ok(line),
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
            None => self.best_tested_defence(at).map(|square| (square, false)),
        })
    }

    fn best_tested_defence(&mut self, at: usize) -> Option<Square> {
        let position = &self.analyses[at].position;
        self.defences[at]
            .retain(|&square, _| !self.engine.refutes(position, square, &Analysis::after(position, square)));
        let tested = self.defences[at].iter().max_by_key(|&(&square, &nodes)| (nodes, position.size().index(square)));
        tested.map(|(&square, _)| square)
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
