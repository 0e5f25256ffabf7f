//! Reads the winner's strategy out of the transposition table, as one variation or as a whole proof.
//!
//! The table holds only branching, canonical states. So the strategy is replayed just as it was searched: the rules
//! give the forced moves, the board is turned to its canonical form, and the table gives the winner's move there. A
//! state that the table has forgotten is searched again.

use std::io;

use hashbrown::HashMap;

use super::parallel::ParallelSearch;
use super::rules::Finding;
use super::state::{Side, State};
use super::table::Decision;
use crate::Result;
use crate::run::Budget;
use crate::tictactoe::proof::{Citation, Goal, Step, Writer};

/// A state, and how the board has been turned on the way to it.
#[derive(Clone, Copy)]
struct Oriented<const W: usize> {
    state: State<W>,
    /// Maps the squares of the original board to those of `state`.
    symmetry: usize,
}

/// The winner's play up to the loser's next free choice, or to where the outcome is plain.
struct Continuation<const W: usize> {
    step: Step,
    /// The state in which the loser then chooses, unless the outcome is plain.
    rest: Option<Oriented<W>>,
}

impl<const W: usize> ParallelSearch<W> {
    /// Searches a state until it is decided.
    pub(super) fn winner(&mut self, state: State<W>, budget: &Budget) -> Result<Side> {
        loop {
            if let Some(winner) = self.decide(state, 1 << 10, budget)? {
                return Ok(winner);
            }
        }
    }

    /// Searches a branching, canonical state until the table holds it again. Returns `None` if a pairing decides
    /// the state, since those are not stored.
    fn decision(&mut self, canonical: State<W>, budget: &Budget) -> Result<Option<Decision>> {
        let mut allowance = 1;
        loop {
            if let Some(decision) = self.table.get(&canonical) {
                return Ok(Some(decision));
            }
            // The search for a pairing may succeed in the canonical form even though it failed in another orientation.
            if self.decide_canonical(canonical, allowance, budget)?.is_some() && self.main_search().is_paired(canonical)
            {
                return Ok(None);
            }
            allowance += allowance.div_ceil(2);
        }
    }

    /// Plays the forced moves of both sides and the winner's chosen moves, up to the loser's next free choice.
    fn follow(&mut self, mut oriented: Oriented<W>, winner: Side, budget: &Budget) -> Result<Continuation<W>> {
        let (mut step, table) = (Step::default(), self.table.clone());
        loop {
            let (Oriented { mut state, symmetry }, rules) = (oriented, &mut self.main_search().rules);
            let finding = rules.examine(&mut state);
            let is_branching = matches!(finding, Finding::Branching);
            let (canonical, turn) = if is_branching { state.canonical(rules.geometry()) } else { (state, 0) };
            let is_paired = is_branching && rules.has_pairing(&state);
            let origin = |square| rules.geometry().origin_of_square(square, symmetry);
            step.pairs.extend(rules.pairs().iter().map(|pair| pair.map(origin)));
            let is_winners_turn = state.mover == winner;
            oriented.state = match finding {
                Finding::Forced(square) => {
                    step.moves.push(origin(square));
                    state.marked(square)
                }
                Finding::Exchange([threat, _]) if is_winners_turn => {
                    step.moves.push(origin(threat));
                    state.marked(threat)
                }
                // The real attacker may never make this exchange, so the proof lists it as a pair. The defender plays
                // as if it had been made, and answers either square with the other.
                Finding::Exchange([threat, answer]) => {
                    step.pairs.push([threat, answer].map(origin));
                    state.marked(threat).marked(answer)
                }
                Finding::Branching if !is_paired => {
                    oriented = Oriented { state: canonical, symmetry: rules.geometry().then(symmetry, turn) };
                    let decision = table
                        .get(&canonical)
                        .map_or_else(|| self.decision(canonical, budget), |known| Ok(Some(known)))?;
                    match decision {
                        None => canonical,
                        Some(_) if !is_winners_turn => return Ok(Continuation { step, rest: Some(oriented) }),
                        Some(Decision { square, .. }) => {
                            step.moves.push(
                                self.main_search().rules.geometry().origin_of_square(square.into(), oriented.symmetry),
                            );
                            canonical.marked(square.into())
                        }
                    }
                }
                Finding::Wins(_) | Finding::Loses | Finding::Holds | Finding::Branching => {
                    let last = if let Finding::Wins(square) = finding { Some(square) } else { rules.heaviest() };
                    step.moves.extend(last.filter(|_| is_winners_turn).map(origin));
                    return Ok(Continuation { step, rest: None });
                }
            };
        }
    }

    /// The loser's moves that matter in a branching state.
    fn moves(&mut self, mut state: State<W>) -> Vec<usize> {
        let (rules, mut candidates) = (&mut self.main_search().rules, Vec::new());
        rules.examine(&mut state);
        rules.candidates(&state, &mut candidates);
        // The strongest move goes first, since its lemmas tend to serve the others too.
        candidates.sort_by_key(|(_, estimate)| estimate.work()[state.mover as usize].to_bits());
        candidates.into_iter().map(|(square, _)| square.into()).collect()
    }

    /// The [`Decision::cost`] of a state, if the table holds it.
    fn cost(&mut self, mut state: State<W>) -> Option<u8> {
        let rules = &mut self.main_search().rules;
        rules.play_forced(&mut state);
        let (canonical, _) = state.canonical(rules.geometry());
        Some(self.table.get(&canonical)?.cost)
    }
}

/// See [`Prover::variation`](super::Prover::variation). The loser always picks the move that took most work to refute.
pub(super) fn variation<const W: usize>(
    search: &mut ParallelSearch<W>,
    state: State<W>,
    budget: &Budget,
) -> Result<Vec<usize>> {
    let winner = search.winner(state, budget)?;
    let (mut oriented, mut variation) = (Oriented { state, symmetry: 0 }, Vec::new());
    loop {
        let Continuation { step, rest } = search.follow(oriented, winner, budget)?;
        variation.extend(step.moves);
        let Some(Oriented { state, symmetry }) = rest.filter(|_| winner == Side::Attacker) else {
            return Ok(variation);
        };
        let Some(stubborn) =
            search.moves(state).into_iter().rev().max_by_key(|&square| search.cost(state.marked(square)))
        else {
            return Ok(variation);
        };
        variation.push(search.main_search().rules.geometry().origin_of_square(stubborn, symmetry));
        oriented = Oriented { state: state.marked(stubborn), symmetry };
    }
}

/// Writes a proof's lemmas, one for each free choice of the loser's.
pub(super) struct Lemmas<'a, 'b, const W: usize> {
    search: &'a mut ParallelSearch<W>,
    writer: &'a mut Writer<'b>,
    budget: &'a Budget,
    /// The number of each lemma written so far. This is cleared when it is full, and lemmas are then written again.
    numbers: HashMap<State<W>, u32>,
}

impl<'a, 'b, const W: usize> Lemmas<'a, 'b, W> {
    pub(super) fn new(search: &'a mut ParallelSearch<W>, writer: &'a mut Writer<'b>, budget: &'a Budget) -> Self {
        Self { search, writer, budget, numbers: HashMap::new() }
    }

    /// The winner's play from a state. Any lemma that the step cites is written first.
    pub(super) fn step(&mut self, state: State<W>, winner: Side) -> io::Result<Step> {
        let continuation = self.search.follow(Oriented { state, symmetry: 0 }, winner, self.budget);
        let Continuation { mut step, rest } = continuation.map_err(io::Error::other)?;
        if let Some(Oriented { state, symmetry }) = rest {
            let lemma = self.numbers.get(&state).copied().map_or_else(|| self.lemma(state, winner), Ok)?;
            step.citation = Some(Citation { lemma, symmetry });
        }
        Ok(step)
    }

    /// Writes a lemma that answers each of the loser's moves in a state, and returns its number.
    fn lemma(&mut self, state: State<W>, winner: Side) -> io::Result<u32> {
        self.budget.check().map_err(io::Error::other)?;
        let mut steps = Vec::new();
        for square in self.search.moves(state) {
            let mut step = self.step(state.marked(square), winner)?;
            step.moves.insert(0, square);
            steps.push(step);
        }
        let goal = if winner == Side::Attacker { Goal::Wins } else { Goal::Holds };
        let usable = [winner, winner.other()].map(|side| state.usable[side as usize]);
        let number = self.writer.lemma(goal, |square| usable.map(|usable| usable.contains(square)), &steps)?;
        // A map that grows is copied into one of twice its size.
        let is_full = self.numbers.len() == self.numbers.capacity();
        if is_full && 3 * self.numbers.allocation_size() > ParallelSearch::<W>::room_for_lemmas(self.budget) {
            self.numbers.clear();
        }
        self.numbers.insert(state, number);
        Ok(number)
    }
}
