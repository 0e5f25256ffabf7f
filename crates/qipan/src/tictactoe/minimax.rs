//! The tests' referee under any rule, which plays out every game, and the crowded positions that it can afford.

use hashbrown::HashMap;
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Player, Position, Rule, Verdict, judge};
use crate::board::{Size, Square};

/// The winners of the positions so far.
#[derive(Default)]
pub(super) struct Minimax(HashMap<Position, Option<Player>>);

impl Minimax {
    /// Who wins with perfect play, or has won.
    pub(super) fn winner(&mut self, position: &Position) -> Option<Player> {
        match judge(position).verdict() {
            Verdict::XWin => Some(Player::X),
            Verdict::OWin => Some(Player::O),
            Verdict::Draw => None,
            _ => self.play(position),
        }
    }

    fn play(&mut self, position: &Position) -> Option<Player> {
        if let Some(&winner) = self.0.get(position) {
            return winner;
        }
        let mover = position.to_move();
        let mut best = Some(mover.other());
        for square in free_squares(position) {
            let mut next = position.clone();
            let winner = match next.mark(square) {
                false => self.play(&next),
                true if next.forbidden_move.is_some() => Some(mover.other()),
                true => next.completes_a_line(square).then_some(mover),
            };
            if winner != Some(mover.other()) {
                best = winner;
            }
            if best == Some(mover) {
                break;
            }
        }
        self.0.insert(position.clone(), best);
        best
    }
}

pub(super) fn free_squares(position: &Position) -> impl Iterator<Item = Square> {
    position.size().squares().filter(|&square| position.is_free(square))
}

/// A game in progress with `free` free squares, mostly near one spot. One side has most of the marks, so that overlines
/// and fouls are at hand, but few games have a threat yet.
pub(super) fn crowded((width, height, k): (u64, u64, usize), rule: Rule, free: usize, rng: &mut impl Rng) -> Position {
    let size = Size::new(width, height).unwrap();
    loop {
        let share_of_x = *[0.35, 0.5, 0.7, 0.8].choose(rng).unwrap();
        let cells = size.squares().map(|_| Some(if rng.random_bool(share_of_x) { Player::X } else { Player::O }));
        let mut position = Position::new(size, Some(k), cells.collect()).unwrap().with_rule(rule).unwrap();
        let (mut squares, spot): (Vec<_>, _) = (size.squares().collect(), size.squares().choose(rng).unwrap());
        squares.sort_by_cached_key(|at| (at.x - spot.x).abs().max((at.y - spot.y).abs()) + rng.random_range(0..5));
        squares[..free].iter().for_each(|&square| position.put(square, None));

        let (windows, gaps): (Vec<_>, _) = (position.windows().collect(), usize::from(rng.random_bool(0.8)));
        for _ in 0..6 {
            for (window, player) in windows.iter().flat_map(|window| Player::BOTH.map(|player| (window, player))) {
                let marks = || window.squares().filter(|&square| position.at(square) == Some(player));
                let is_unblocked = window.squares().all(|square| position.at(square) != Some(player.other()));
                let is_foul = || rule.restricts(player) && marks().count() == k;
                if is_unblocked && marks().count() + gaps >= k && (position.would_win(*window, player) || is_foul()) {
                    position.put(marks().choose(rng).unwrap(), Some(player.other()));
                }
            }
        }
        let position = position.with_mover(*Player::BOTH.choose(rng).unwrap());
        if judge(&position).verdict() == Verdict::NextCannotWin {
            return position;
        }
    }
}

/// Each rule but freestyle, with boards on which it makes a difference: their width, height and k.
pub(super) fn strict_games() -> impl Iterator<Item = (Rule, (u64, u64, usize))> {
    let boards = [(11, 1, 3), (7, 2, 3), (5, 4, 3), (7, 3, 4), (5, 5, 4), (6, 6, 4), (7, 7, 5), (9, 8, 5)];
    let rules = Rule::ALL.iter().filter(|&&rule| rule != Rule::Freestyle);
    rules.flat_map(move |&rule| boards.map(|board| (rule, board))).filter(|(rule, (.., k))| *k >= rule.least_k())
}
