//! Writes a winning strategy as a proof.
//!
//! The format of proofs has no zones, so every move outside a zone gets its answer in full. A wrong zone would
//! therefore give a proof that the checker rejects.

use std::io;

use hashbrown::HashMap;

use super::board::ThreatBoard;
use super::plan::Plan;
use super::tables::{Key, Squares};
use super::tactics::Outlook;
use super::win::Win;
use crate::run::Budget;
use crate::tictactoe::proof::{Citation, Goal, Step, Writer};
use crate::tictactoe::{Player, Position};

/// Past this many lemmas, their numbers are forgotten, and a lemma that is needed again is written again.
const MOST_REMEMBERED: usize = 1 << 14;

/// Writes the lemmas of a win, and returns the step that claims it.
pub(in crate::tictactoe) fn write_lemmas(
    position: &Position,
    winner: Player,
    win: &Win,
    writer: &mut Writer,
    budget: &Budget,
) -> io::Result<Step> {
    let mut board = ThreatBoard::of(position);
    let mut lemmas = Lemmas { winner, own: position.mask(Some(winner)), numbers: HashMap::new(), writer, budget };
    let mut step = Step::default();
    lemmas.follow(&mut board, Some(Plan::new(win)), &mut step)?;
    Ok(step)
}

struct Lemmas<'a, 'b> {
    winner: Player,
    /// The winner's marks.
    own: Squares,
    numbers: HashMap<Key, u32>,
    writer: &'a mut Writer<'b>,
    budget: &'a Budget,
}

impl Lemmas<'_, '_> {
    /// Adds to a step the moves up to the loser's next free choice, and cites the lemma for that position.
    ///
    /// The strategy may have been found for a position with one more mark of the loser's, so the win may come sooner.
    fn follow(&mut self, board: &mut ThreatBoard, plan: Option<Plan>, step: &mut Step) -> io::Result<()> {
        let (square, rest) = match (board.outlook(), board.mover() == self.winner) {
            (Outlook::Completes(square) | Outlook::Forks(square), true) => {
                step.moves.push(square);
                return Ok(());
            }
            (_, true) => {
                let (square, rest) =
                    plan.and_then(|plan| plan.next_move()).expect("a strategy goes on until a line is at hand");
                (square, Some(rest))
            }
            (Outlook::Loses, false) => return Ok(()),
            (outlook, false) => {
                let squares = board.moves(&outlook);
                let is_forced = matches!(outlook, Outlook::Blocks(_)) && !squares.has_several();
                let Some(square) = squares.first().filter(|_| is_forced) else {
                    step.citation = Some(Citation { lemma: self.lemma(board, plan.as_ref(), squares)?, symmetry: 0 });
                    return Ok(());
                };
                (square, plan.and_then(|plan| plan.answer(square)))
            }
        };
        step.moves.push(square);
        let before = self.own;
        if board.mover() == self.winner {
            self.own.insert(square);
        }
        let written = board.after(square, |board| self.follow(board, rest, step));
        self.own = before;
        written
    }

    /// Writes a lemma that answers each of the loser's moves in `squares`, and returns its number.
    fn lemma(&mut self, board: &mut ThreatBoard, plan: Option<&Plan>, squares: Squares) -> io::Result<u32> {
        if let Some(&number) = self.numbers.get(&board.key()) {
            return Ok(number);
        }
        self.budget.check().map_err(io::Error::other)?;
        let mut steps = Vec::new();
        for square in squares.members() {
            let mut step = Step { moves: vec![square], ..Step::default() };
            board.after(square, |board| self.follow(board, plan.and_then(|plan| plan.answer(square)), &mut step))?;
            steps.push(step);
        }
        let usable = [self.own | board.free(), !self.own];
        let number = self.writer.lemma(Goal::Wins, |square| usable.map(|usable| usable.contains(square)), &steps)?;
        if self.numbers.len() == MOST_REMEMBERED {
            self.numbers.clear();
        }
        self.numbers.insert(board.key(), number);
        Ok(number)
    }
}
