//! Breadth-first search: all squares one move away, then all two moves away, and so on.

use super::MOVES;
use crate::board::{Size, Square};

/// The most squares that a search covers.
pub(super) const MAX_SQUARES: u128 = 1 << 26;

pub(super) fn distance(size: Size, from: Square, to: Square) -> Option<u64> {
    let mut seen = vec![false; size.area() as usize];
    seen[size.index(from)] = true;
    let (mut layer, mut moves) = (vec![from], 0);
    while !seen[size.index(to)] {
        let reached = layer.iter().flat_map(|square| MOVES.map(|step| square.plus(step)));
        layer = reached
            .filter(|&next| size.contains(next) && !std::mem::replace(&mut seen[size.index(next)], true))
            .collect();
        if layer.is_empty() {
            return None;
        }
        moves += 1;
    }
    Some(moves)
}
