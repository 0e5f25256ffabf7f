//! Ranks moves by a short alpha-beta search. This proves nothing: it picks the guess when a position is not solved.

use super::board::ThreatBoard;
use super::tactics::Outlook;
use crate::Result;
use crate::board::Square;
use crate::run::Budget;
use crate::tictactoe::Position;

/// The score of a win, which is above any other.
const WON: i32 = 1 << 24;
/// What having the move is worth, where the search ends.
const TEMPO: i32 = 50;
/// How many moves are tried in each position.
const WIDTH: usize = 8;
/// A move within this margin of the best gets an exact score, since the best may yet be proved to lose.
const MARGIN: i32 = 30;

/// Sorts moves, the best first, by iterative deepening for as long as `allowance` nodes last.
pub(in crate::tictactoe) fn rank(
    position: &Position,
    squares: &[Square],
    allowance: u64,
    budget: &Budget,
) -> Result<Vec<Square>> {
    let mut board = ThreatBoard::of(position);
    let (mut left, mut ranked) = (allowance, squares.to_vec());
    // Every search ends after a move of the opponent, so that scores do not swing with whose turn it is.
    for depth in (1..board.free().len()).step_by(2) {
        let (mut scored, mut best) = (Vec::new(), -2 * WON);
        for &named in &ranked {
            budget.check()?;
            let square = position.size().index(named);
            let gain = board.gain(square);
            let bounds = [-2 * WON, gain - best + MARGIN];
            let Some(reply) = board.after(square, |board| score(board, depth, bounds, &mut left)) else {
                return Ok(ranked);
            };
            best = best.max(gain - reply);
            scored.push((named, gain - reply));
        }
        scored.sort_by_key(|&(_, score)| -score);
        ranked = scored.into_iter().map(|(square, _)| square).collect();
    }
    Ok(ranked)
}

/// The negamax score: the worth that the mover gains from here on, less what the opponent gains. A score outside the
/// bounds is itself only a bound. `None` if the search needs more nodes than are `left`.
fn score(board: &mut ThreatBoard, depth: u32, [mut floor, ceiling]: [i32; 2], left: &mut u64) -> Option<i32> {
    *left = left.checked_sub(1)?;
    // A forced move costs no depth, so that no score is taken in the middle of a threat.
    let (squares, depth) = match board.outlook() {
        Outlook::Completes(_) | Outlook::Forks(_) => return Some(WON),
        Outlook::Loses => return Some(-WON),
        Outlook::Blocks(squares) => (squares, depth),
        Outlook::Parries(squares) if depth == 0 => (squares & board.needed::<2>(board.mover().other()), 0),
        Outlook::Parries(squares) => (squares, depth - 1),
        Outlook::Quiet if depth == 0 || board.free().is_empty() => return Some(TEMPO),
        Outlook::Quiet => (board.moves(&Outlook::Quiet), depth - 1),
    };
    let mut moves: Vec<_> = squares.members().map(|square| (square, board.gain(square))).collect();
    moves.sort_unstable_by_key(|&(square, gain)| (-gain, square));
    let mut best = -WON;
    for &(square, gain) in moves.iter().take(WIDTH) {
        best = best.max(gain - board.after(square, |board| score(board, depth, [gain - ceiling, gain - floor], left))?);
        floor = floor.max(best);
        if floor >= ceiling {
            break;
        }
    }
    Some(best)
}
