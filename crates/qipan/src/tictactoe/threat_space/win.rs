//! A winning strategy, as a tree of moves that stays valid when the search's own nodes are forgotten.
//!
//! One win answers every move outside its [zone](super::zone), so most of a large board never has to be searched.

use std::cmp::Reverse;
use std::sync::Arc;

use super::board::ThreatBoard;
use super::tables::Squares;
use super::tactics::Outlook;
use crate::board::Square;
use crate::tictactoe::{Player, Position};

/// A move, or `None` for a pass by the loser, and how the game is won after it.
pub(super) type Branch = (Option<u16>, Arc<Win>);

/// How a position is won. At the winner's turn there is one branch, or none if the next move makes a line or a fork. At
/// the loser's turn, the branches answer every move that does not lose at once to a line or a fork.
pub(in crate::tictactoe) struct Win {
    pub(super) zone: Squares,
    branches: Box<[Branch]>,
    /// The number of moves in the longest branch.
    length: u16,
    _counted: WinCounter,
}

/// Makes wins, and counts those still in memory by giving each a clone of one `Arc`. No table could count them, since
/// wins share branches and outlive the nodes that found them.
#[derive(Clone, Default)]
pub(super) struct WinCounter(Arc<()>);

impl WinCounter {
    pub(super) fn bytes(&self) -> usize {
        Arc::strong_count(&self.0) * (size_of::<Win>() + 4 * size_of::<Branch>())
    }

    /// Makes a win. Its zone is `zone`, from the position's own threats, joined with each branch's move and zone.
    pub(super) fn win(&self, zone: Squares, branches: Vec<Branch>) -> Arc<Win> {
        let zone = branches.iter().fold(zone, |mut zone, (square, win)| {
            square.iter().for_each(|&square| zone.insert(square.into()));
            zone | win.zone
        });
        let length = branches.iter().map(|(_, win)| win.length + 1).max().unwrap_or(0);
        Arc::new(Win { zone, branches: branches.into(), length, _counted: self.clone() })
    }
}

impl Win {
    /// At the winner's turn, the move and what follows it.
    pub(super) fn next_move(&self) -> Option<(usize, &Self)> {
        self.branches.first().and_then(|(square, win)| Some((usize::from((*square)?), &**win)))
    }

    /// The win that answers a move of the loser's: the move's own branch, or else the shortest that holds with this move
    /// in place of its own. `None` if a line or a fork answers it.
    pub(super) fn answer(&self, square: usize) -> Option<&Self> {
        let own = self.branches.iter().find(|branch| branch.0 == Some(square as u16));
        let others = self.branches.iter().filter(|&branch| !survivors(branch).contains(square));
        own.or_else(|| others.min_by_key(|(_, win)| win.length)).map(|(_, win)| &**win)
    }

    /// Among these moves of the loser's, the one with the longest answer, and that answer.
    fn most_stubborn(&self, squares: Squares) -> Option<(usize, &Self)> {
        let tried = self.branches.iter().filter_map(|(square, _)| square.map(usize::from));
        let squares = tried.filter(|&square| squares.contains(square)).chain(squares.members());
        squares.filter_map(|square| Some((square, self.answer(square)?))).min_by_key(|(_, win)| Reverse(win.length))
    }

    /// The moves of both sides to the end of the game.
    pub(in crate::tictactoe) fn variation(&self, position: &Position, winner: Player) -> Vec<Square> {
        let (mut board, mut win, mut variation) = (ThreatBoard::of(position), self, Vec::new());
        loop {
            let outlook = board.outlook();
            let planned =
                if board.mover() == winner { win.next_move() } else { win.most_stubborn(board.moves(&outlook)) };
            let (square, is_last) = match (outlook, planned) {
                (Outlook::Completes(square), _) => (square, true),
                (Outlook::Forks(square), _) | (_, Some((square, _))) => (square, false),
                (_, None) => board.last_stand(),
            };
            variation.push(position.square(square));
            if is_last {
                return variation;
            }
            win = planned.map_or(win, |(_, rest)| rest);
            board.play(square);
        }
    }
}

/// The loser's other moves that a branch does not refute along with its own.
pub(super) fn survivors((square, win): &Branch) -> Squares {
    let needs_its_move = square.is_some_and(|square| win.zone.contains(square.into()));
    if needs_its_move { !Squares::EMPTY } else { win.zone }
}

impl ThreatBoard {
    /// A natural move for a player whose every move plainly loses, and whether it is forbidden because they all are.
    pub(super) fn last_stand(&mut self) -> (usize, bool) {
        let (allowed, winner) = (self.allowed(self.mover(), self.free()), self.mover().other());
        let choices = [allowed & self.needed::<1>(winner), allowed, self.free()].into_iter();
        let best = choices.filter_map(|squares| squares.members().max_by_key(|&square| self.gain(square))).next();
        (best.expect("a game that is not over has a free square"), allowed.is_empty())
    }
}
