//! Renju's forbidden moves: which they are now, and how X, as the defender, can be sure never to face one.
//!
//! A foul takes two windows through the move that have no O. Two fours and an overline fill all but a square of each.
//! A three lies in two windows, which lack two squares each and share one of those. So if X answers each square of a
//! pair with the other, a foul takes two windows that hold no pair: two *loose* ones. If no two loose windows share a
//! free square, there will be no foul.
//!
//! That supposes that X never has to touch a pair first. If O is to move with an odd number of squares free, X may have
//! to, once the unpaired squares are gone. The windows around that one pair lie on one line and lack the same square,
//! so they make no foul by themselves. It is then enough that no loose window has a paired square either.
//!
//! In return, X can leave O one unpaired square, the *spare*. The windows around it need no pair: they too lack the
//! same square, and they have an O by the time that X touches a pair first.

use std::cmp::Reverse;

use crate::board::Bits;
use crate::tictactoe::geometry::Geometry;
use crate::tictactoe::prover::needs::Need;
use crate::tictactoe::prover::state::{Side, State};
use crate::tictactoe::{Player, Position};

const SPARES_TO_TRY: usize = 2;

/// Asks [`Position::foul`] about the few moves that could be forbidden.
pub(super) struct Referee {
    empty: Position,
}

impl Referee {
    pub(super) fn new(position: &Position) -> Self {
        let mut empty = position.clone();
        position.size().squares().for_each(|square| empty.put(square, None));
        Self { empty }
    }

    /// Whether a free square is forbidden to the mover, who is X.
    pub(super) fn forbids<const W: usize>(&self, geometry: &Geometry<W>, state: &State<W>, square: usize) -> bool {
        if !is_suspect(geometry, state, square) {
            return false;
        }
        let mut position = self.empty.clone();
        for (side, player) in [(state.mover, Player::X), (state.mover.other(), Player::O)] {
            state.marks(side).members().for_each(|mark| position.put(self.empty.square(mark), Some(player)));
        }
        position.foul(self.empty.square(square)).is_some()
    }
}

/// Whether a move fills a window, or might make two fours, or a three or a four in each of two directions.
fn is_suspect<const W: usize>(geometry: &Geometry<W>, state: &State<W>, square: usize) -> bool {
    let (usable, free, mut fours, mut directions) = (state.usable[state.mover as usize], state.free(), 0, 0);
    for direction in &geometry.directions {
        let starts = (0..geometry.k).filter_map(|steps| square.checked_sub(steps * direction.step));
        let windows = starts.map(|start| direction.windows[start]);
        let live = windows.filter(|window| window.contains(square) && window.is_within(usable));
        let lengths = live.map(|window| (window & free).len()).inspect(|&length| fours += u32::from(length == 2));
        match lengths.min() {
            Some(1) => return true,
            Some(2 | 3) => directions += 1,
            _ => {}
        }
    }
    fours > 1 || directions > 1
}

/// The defender's windows that have no mark of the attacker's, whether or not they count.
fn unblocked<const W: usize>(geometry: &Geometry<W>, state: &State<W>) -> impl Iterator<Item = Need<W>> {
    let (usable, free) = (state.usable[Side::Defender as usize], state.free());
    let windows = geometry.windows().filter(move |window| window.is_within(usable));
    windows.map(move |window| Need { squares: window & free, window, length: (window & free).len() })
}

/// Takes a window's free squares for it alone, if none is `taken` yet.
fn set_apart<const W: usize>(window: &Need<W>, taken: &mut Bits<W>) -> bool {
    let is_apart = (window.squares & *taken).is_empty();
    if is_apart {
        *taken |= window.squares;
    }
    is_apart
}

/// Whether no square can ever be forbidden to the defender again, whatever is played.
pub(super) fn are_impossible<const W: usize>(geometry: &Geometry<W>, state: &State<W>) -> bool {
    let mut taken = Bits::EMPTY;
    unblocked(geometry, state).all(|window| set_apart(&window, &mut taken))
}

/// The lists of which it is enough to pair any one, the likeliest first. Each has the attacker's needs, and as few of
/// the defender's windows as must hold a pair for there to be no foul.
pub(super) fn lists_to_pair<const W: usize>(
    geometry: &Geometry<W>,
    state: &State<W>,
    needs: &[Need<W>],
) -> impl Iterator<Item = Vec<Need<W>>> {
    // Whether the number of free squares is odd at the attacker's turn.
    let is_odd = state.free().len().is_multiple_of(2) == (state.mover == Side::Defender);
    let mut windows: Vec<_> = unblocked(geometry, state).collect();
    let mut taken = if is_odd { shared_squares(&windows, needs) } else { Bits::EMPTY };
    // The shortest are the hardest to pair, so they are the first to be left loose.
    windows.sort_by_key(|window| window.length);
    windows.retain(|window| !set_apart(window, &mut taken));

    let spares = if is_odd { best_spares(&windows, needs) } else { Vec::new() };
    spares.into_iter().map(Bits::single).chain([Bits::EMPTY]).map(move |spare| {
        let windows = windows.iter().filter(|window| (window.squares & spare).is_empty());
        windows.chain(needs).map(|need| Need { squares: need.squares & !spare, ..*need }).collect()
    })
}

/// The squares of the attacker's needs, and those in several of the defender's windows. No others come to be paired.
fn shared_squares<const W: usize>(windows: &[Need<W>], needs: &[Need<W>]) -> Bits<W> {
    let mut seen = needs.iter().fold(Bits::EMPTY, |all, need| all | need.squares);
    let mut shared = seen;
    for window in windows {
        shared |= seen & window.squares;
        seen |= window.squares;
    }
    shared
}

/// The squares in most windows that cannot share a pair with a need.
fn best_spares<const W: usize>(windows: &[Need<W>], needs: &[Need<W>]) -> Vec<usize> {
    let is_alone = |window: &&Need<W>| needs.iter().all(|need| !(need.squares & window.squares).has_several());
    let alone: Vec<_> = windows.iter().filter(is_alone).collect();
    let mut squares: Vec<_> = alone.iter().fold(Bits::EMPTY, |all, window| all | window.squares).members().collect();
    squares
        .sort_by_cached_key(|&square| Reverse(alone.iter().filter(|window| window.squares.contains(square)).count()));
    squares.truncate(SPARES_TO_TRY);
    squares
}
