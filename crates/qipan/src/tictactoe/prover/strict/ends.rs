//! What the squares just past a window's ends do to it.

use crate::board::Bits;
use crate::tictactoe::geometry::{Direction, Geometry};
use crate::tictactoe::prover::state::{Side, State};
use crate::tictactoe::{Player, Rule};

/// How one side's windows stop counting.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    side: Side,
    /// By that side's own mark past either end.
    by_overline: bool,
    /// By the other side's marks past both ends.
    by_blocking: bool,
}

impl Ends {
    pub(super) fn of<const W: usize>(rule: Rule, state: &State<W>, side: Side) -> Self {
        // Only a rule that restricts X tells the players apart.
        let player = if state.restricted == Some(side) { Player::X } else { Player::O };
        Self {
            side,
            by_overline: !rule.counts(player, [Some(player), None]),
            by_blocking: !rule.counts(player, [Some(player.other()); 2]),
        }
    }

    /// The first squares of the windows in one direction that no longer count.
    pub(super) fn spoiled<const W: usize>(self, state: &State<W>, direction: &Direction<W>, k: usize) -> Bits<W> {
        // The square past an end is on the board just if the next window that way is.
        let Direction { step, starts, .. } = *direction;
        let marked = |side| {
            let marks = state.marks(side);
            [(marks & starts) << step, (0..k).fold(marks, |marks, _| marks >> step) & starts >> step]
        };
        let mut spoiled = Bits::EMPTY;
        if self.by_overline {
            let [before, after] = marked(self.side);
            spoiled |= before | after;
        }
        if self.by_blocking {
            let [before, after] = marked(self.side.other());
            spoiled |= before & after;
        }
        spoiled
    }

    /// The free squares that the other side lacks to have blocked both ends of a window, if it can still do that.
    pub(super) fn left_to_block<const W: usize>(
        self,
        geometry: &Geometry<W>,
        state: &State<W>,
        window: Bits<W>,
    ) -> Option<Bits<W>> {
        let start = window.first().filter(|_| self.by_blocking)?;
        let &Direction { step, starts, .. } = geometry.directions.iter().find(|each| each.windows[start] == window)?;
        let before = start.checked_sub(step).filter(|&before| starts.contains(before))?;
        let ends = Bits::single(before) | Bits::single(start + geometry.k * step);
        let is_open = starts.contains(start + step) && ends.is_within(state.usable[self.side.other() as usize]);
        is_open.then(|| ends & state.free())
    }
}
