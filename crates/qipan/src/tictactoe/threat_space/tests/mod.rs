//! Holds the board to trying every move, the search to the prover, zones to the proof checker, and lengths to minimax.

mod lengths;
mod outlook;
mod wins;

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use crate::board::{Size, Square};
use crate::tictactoe::{Player, Position, Rule, Verdict, judge};

/// A game in which nobody can complete a line, after `tries` at a move near the middle.
fn random_position([width, height]: [i64; 2], k: usize, rule: Rule, tries: usize, rng: &mut ChaCha8Rng) -> Position {
    let empty = Position::empty(Size::new(width as u64, height as u64).unwrap(), Some(k)).unwrap();
    let mut position = empty.with_rule(rule).unwrap();
    for _ in 0..tries {
        let [x, y] = [width, height].map(|side| side / 2 + rng.random_range(0..5) - rng.random_range(0..5));
        let (square, mut next) = (Square::new(x, y), position.clone());
        if position.is_free(square) && !next.mark(square) && judge(&next).verdict() == Verdict::NextCannotWin {
            let is_four = judge(&next.clone().with_mover(position.to_move())).verdict() == Verdict::NextWin;
            position = if is_four { position } else { next };
        }
    }
    position
}

/// The position with one cell changed, and a player to move.
fn with_cell(position: &Position, square: usize, cell: Option<Player>, mover: Player) -> Position {
    let mut changed = position.clone();
    changed.put(position.square(square), cell);
    changed.with_mover(mover)
}

/// The rules that can be played with lines of k.
fn rules(k: usize) -> impl Iterator<Item = Rule> {
    Rule::ALL.iter().copied().filter(move |rule| rule.least_k() <= k)
}
