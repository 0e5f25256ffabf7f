//! A game in progress under any rule, for the [`strict`](super::strict) checker. What wins is left to
//! [`Rule::counts`](crate::tictactoe::Rule::counts), and what is forbidden to [`Position::foul`].
//!
//! It relies on one fact about the rules: a window that does not count will not count after more marks either.

use crate::board::Bits;
use crate::tictactoe::{Player, Position};

struct Window<const W: usize> {
    squares: Bits<W>,
    /// The squares just past its ends, if they are on the board.
    ends: [Option<usize>; 2],
}

/// What stays the same throughout a game.
pub(super) struct Layout<const W: usize> {
    /// The board with no marks, and with the game's rule.
    pub(super) empty: Position,
    squares: Bits<W>,
    windows: Vec<Window<W>>,
    /// For each square, the indices of the windows that contain it.
    through: Vec<Vec<usize>>,
}

impl<const W: usize> Layout<W> {
    pub(super) fn new(position: &Position) -> Self {
        let (size, mut empty) = (position.size(), position.clone());
        size.squares().for_each(|square| empty.put(square, None));
        let (mut windows, mut through) = (Vec::new(), vec![Vec::new(); position.cells().len()]);
        for window in position.windows() {
            let squares: Bits<W> = window.squares().map(|square| size.index(square)).collect();
            squares.members().for_each(|square| through[square].push(windows.len()));
            windows
                .push(Window { squares, ends: window.ends().map(|end| size.contains(end).then(|| size.index(end))) });
        }
        Self { squares: empty.mask(None), empty, windows, through }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Play<'a, const W: usize> {
    layout: &'a Layout<W>,
    /// X's marks, and O's.
    marks: [Bits<W>; 2],
    pub(super) mover: Player,
    /// For X and O, every square that has been all that a window lacked. No other square can complete a line.
    gaps: [Bits<W>; 2],
}

impl<'a, const W: usize> Play<'a, W> {
    pub(super) fn new(layout: &'a Layout<W>, marks: [Bits<W>; 2], mover: Player) -> Self {
        Self { layout, marks, mover, gaps: marks.map(|marks| gaps(layout.windows.iter(), marks)) }
    }

    /// The game once the mover has marked a free square.
    pub(super) fn after(mut self, square: usize) -> Self {
        let side = self.mover as usize;
        self.marks[side].insert(square);
        self.gaps[side] |= gaps(self.windows_through(square), self.marks[side]);
        Self { mover: self.mover.other(), ..self }
    }

    pub(super) fn marks(&self, player: Player) -> Bits<W> {
        self.marks[player as usize]
    }

    pub(super) fn free(&self) -> Bits<W> {
        self.layout.squares & !(self.marks[0] | self.marks[1])
    }

    /// The free squares of each window that has no mark of the other player's, whether or not it counts.
    pub(super) fn unblocked(&self, player: Player) -> impl Iterator<Item = Bits<W>> {
        self.unblocked_windows(player).map(|window| window.squares & self.free())
    }

    /// The free squares of each window that a player can still fill, and that counts.
    pub(super) fn needs(&self, player: Player) -> impl Iterator<Item = Bits<W>> {
        let counting = self.unblocked_windows(player).filter(move |window| self.counts(window, player));
        counting.map(|window| window.squares & self.free())
    }

    pub(super) fn has_line(&self, player: Player) -> bool {
        self.needs(player).any(Bits::is_empty)
    }

    /// Whether a player makes a line by marking a free square. Such a move is never forbidden.
    pub(super) fn completes(&self, player: Player, square: usize) -> bool {
        self.line_through(player, square).is_some()
    }

    /// Whether a player could make a line with one move.
    pub(super) fn threatens(&self, player: Player) -> bool {
        self.threat(player).is_some()
    }

    /// Whether the rule forbids a free square to the mover.
    pub(super) fn is_forbidden(&self, square: usize) -> bool {
        let empty = &self.layout.empty;
        empty.rule().restricts(self.mover) && {
            let mut position = empty.clone();
            for player in Player::BOTH {
                self.marks(player).members().for_each(|mark| position.put(empty.square(mark), Some(player)));
            }
            position.foul(empty.square(square)).is_some()
        }
    }

    /// The moves that lose neither at once nor to the next move, for a mover who cannot win at once.
    pub(super) fn defences(self) -> impl Iterator<Item = usize> {
        let other = self.mover.other();
        // Only a mark on a window, or just past an end of it, changes whether it wins.
        let near = |window: &Window<W>| window.squares | window.ends.into_iter().flatten().collect();
        let squares = self.threat(other).map_or(self.free(), near) & self.free();
        squares.members().filter(move |&square| !self.after(square).threatens(other) && !self.is_forbidden(square))
    }

    /// Whether the mover has to move, cannot win at once, and has no defence.
    pub(super) fn is_lost(&self) -> bool {
        !self.free().is_empty() && !self.threatens(self.mover) && self.defences().next().is_none()
    }

    /// A window that a player could win with one move.
    fn threat(&self, player: Player) -> Option<&'a Window<W>> {
        (self.gaps[player as usize] & self.free()).members().find_map(|square| self.line_through(player, square))
    }

    fn line_through(&self, player: Player, square: usize) -> Option<&'a Window<W>> {
        let marks = self.marks(player) | Bits::single(square);
        self.windows_through(square).find(|window| window.squares.is_within(marks) && self.counts(window, player))
    }

    fn counts(&self, window: &Window<W>, player: Player) -> bool {
        let owner = |square| Player::BOTH.into_iter().find(|&player| self.marks(player).contains(square));
        self.layout.empty.rule().counts(player, window.ends.map(|end| end.and_then(owner)))
    }

    fn unblocked_windows(&self, player: Player) -> impl Iterator<Item = &'a Window<W>> {
        let blocks = self.marks(player.other());
        self.layout.windows.iter().filter(move |window| (window.squares & blocks).is_empty())
    }

    fn windows_through(&self, square: usize) -> impl Iterator<Item = &'a Window<W>> + use<'a, W> {
        let layout = self.layout;
        layout.through[square].iter().map(|&window| &layout.windows[window])
    }
}

/// The squares that are all that one of these windows lacks.
fn gaps<'a, const W: usize>(windows: impl Iterator<Item = &'a Window<W>>, marks: Bits<W>) -> Bits<W> {
    let lacking = windows.map(|window| window.squares & !marks);
    lacking.filter(|lacking| !lacking.has_several()).fold(Bits::EMPTY, |gaps, gap| gaps | gap)
}
