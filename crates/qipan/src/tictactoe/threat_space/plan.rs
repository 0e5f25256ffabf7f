//! Follows a [`Win`] on the real board, where the loser may still play the fours that the search conceded.

use std::cmp::Reverse;

use super::board::ThreatBoard;
use super::tables::Squares;
use super::tactics::Outlook;
use super::win::Win;
use crate::board::Square;
use crate::tictactoe::{Player, Position};

/// What the winner means to do from here.
#[derive(Clone)]
pub(super) struct Plan<'a> {
    win: &'a Win,
    /// The squares of each four that was conceded on the way.
    pairs: Vec<[usize; 2]>,
    /// If the loser has just taken one of a pair, the other. The winner takes that, and then goes on as before.
    owed: Option<usize>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(win: &'a Win) -> Self {
        Self { win, pairs: Vec::new(), owed: None }.going_on_with(win)
    }

    fn going_on_with(&self, mut win: &'a Win) -> Self {
        let mut pairs = self.pairs.clone();
        while let Some((pair, rest)) = win.concession() {
            pairs.push(pair);
            win = rest;
        }
        Self { win, pairs, owed: None }
    }

    /// At the winner's turn, the move and what follows it. `None` if a line or a fork is at hand.
    pub(super) fn next_move(&self) -> Option<(usize, Self)> {
        let (square, rest) = self.owed.map(|square| (square, self.win)).or_else(|| self.win.next_move())?;
        Some((square, self.going_on_with(rest)))
    }

    /// What follows a move of the loser's. `None` if a line or a fork answers it.
    pub(super) fn answer(&self, square: usize) -> Option<Self> {
        match self.pairs.iter().find(|pair| pair.contains(&square)) {
            Some(&[a, b]) => Some(Self { owed: Some(if square == a { b } else { a }), ..self.clone() }),
            None => self.win.answer(square).map(|rest| self.going_on_with(rest)),
        }
    }

    /// Among these moves of the loser's, the one with the longest answer. A four that only wastes time comes last.
    fn most_stubborn(&self, squares: Squares) -> Option<(usize, Self)> {
        let squares = self.win.answered().filter(|&square| squares.contains(square)).chain(squares.members());
        let answers = squares.filter_map(|square| Some((square, self.answer(square)?)));
        answers.min_by_key(|(_, plan)| (plan.owed.is_some(), Reverse(plan.win.length)))
    }
}

/// The moves of both sides to the end of a game that is won.
pub(in crate::tictactoe) fn variation(position: &Position, winner: Player, win: &Win) -> Vec<Square> {
    let (mut board, mut plan, mut variation) = (ThreatBoard::of(position), Plan::new(win), Vec::new());
    loop {
        let outlook = board.outlook();
        let planned =
            if board.mover() == winner { plan.next_move() } else { plan.most_stubborn(board.moves(&outlook)) };
        let (square, is_last) = match (outlook, &planned) {
            (Outlook::Completes(square), _) => (square, true),
            (Outlook::Forks(square), _) | (_, &Some((square, _))) => (square, false),
            (_, None) => board.last_stand(),
        };
        variation.push(position.square(square));
        if is_last {
            return variation;
        }
        plan = planned.map_or(plan, |(_, rest)| rest);
        board.play(square);
    }
}
