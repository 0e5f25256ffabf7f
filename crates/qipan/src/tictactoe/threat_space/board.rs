//! A position that updates its windows as marks come and go, so that its threats can be listed without a scan.

use std::sync::Arc;

use super::class::{self, Class, LISTS};
use super::tables::{Key, Place, Run, Squares, Tables};
use super::window::{Window, Windows, ones};
use crate::tictactoe::{Player, Position, Rule};

/// The worth of the windows through a square, to the mover and then to the opponent. Each is split in two: the sum in
/// that player's best direction, and the sum in the other three.
pub(super) type Worth = [[f32; 2]; 2];

#[derive(Clone)]
pub(super) struct ThreatBoard {
    pub(super) tables: Arc<Tables>,
    windows: Vec<Window>,
    lists: [Windows; LISTS],
    free: Squares,
    mover: Player,
    key: Key,
    /// The squares that tests have rested on, beyond the windows of the threats. See [`ThreatBoard::consulting`].
    consulted: Squares,
}

impl ThreatBoard {
    pub(super) fn of(position: &Position) -> Self {
        Self::new(Arc::new(Tables::new(position)), position)
    }

    pub(super) fn new(tables: Arc<Tables>, position: &Position) -> Self {
        let window = Window { free: (1 << position.k()) - 1, code: 0, class: tables.classes.of(0) };
        let mut board = Self {
            windows: vec![window; tables.windows.len()],
            lists: Default::default(),
            free: (0..position.cells().len()).collect(),
            mover: position.to_move(),
            key: tables.key(position),
            consulted: Squares::EMPTY,
            tables,
        };
        for list in ones(window.class.lists.into()) {
            (0..board.windows.len()).for_each(|window| board.lists[list].toggle(window));
        }
        for (square, cell) in position.cells().iter().enumerate() {
            cell.iter().for_each(|&player| board.count(player, square, 1));
        }
        board
    }

    #[inline]
    pub(super) fn rule(&self) -> Rule {
        self.tables.rule
    }

    pub(super) fn mover(&self) -> Player {
        self.mover
    }

    pub(super) fn key(&self) -> Key {
        self.key
    }

    pub(super) fn free(&self) -> Squares {
        self.free
    }

    /// Makes a move for good.
    #[inline]
    pub(super) fn play(&mut self, square: usize) {
        self.count(self.mover, square, 1);
        (self.mover, self.key) = (self.mover.other(), self.tables.key_after(self.key, self.mover, Some(square)));
    }

    /// Makes a move, calls `look`, and takes the move back.
    #[inline]
    pub(super) fn after<T>(&mut self, square: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        let (mover, key) = (self.mover, self.key);
        self.play(square);
        let seen = look(self);
        self.count(mover, square, -1);
        (self.mover, self.key) = (mover, key);
        seen
    }

    /// [`ThreatBoard::after`], for the moves of a [`Path`](super::tree::Path).
    pub(super) fn after_all<T>(&mut self, path: &[(Key, usize)], look: impl FnOnce(&mut Self) -> T) -> T {
        match path.split_first() {
            Some((&(_, first), rest)) => self.after(first, |board| board.after_all(rest, look)),
            None => look(self),
        }
    }

    /// [`ThreatBoard::after`], for a pass.
    pub(super) fn after_pass<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let (mover, key) = (self.mover, self.key);
        (self.mover, self.key) = (mover.other(), self.tables.key_after(key, mover, None));
        let seen = look(self);
        (self.mover, self.key) = (mover, key);
        seen
    }

    /// [`ThreatBoard::after`], for a mark of either player's that leaves the turn and the key as they are.
    pub(super) fn with_mark<T>(&mut self, player: Player, square: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.count(player, square, 1);
        let seen = look(self);
        self.count(player, square, -1);
        seen
    }

    /// Whether [`ThreatBoard::conceding`] is sound, which takes a rule under which no mark hurts its owner.
    pub(super) fn may_concede(&self) -> bool {
        self.rule() == Rule::Freestyle
    }

    /// Calls `look` with a four of the mover's *conceded*: the mover has both of its squares, but no window through both
    /// counts. A win there is a real win, whenever the mover plays that four, since the winner answers either
    /// square with the other. So n idle fours cost one search, and not one for each of the 3^n ways to play some of them.
    pub(super) fn conceding<T>(&mut self, pair: [usize; 2], look: impl FnOnce(&mut Self) -> T) -> T {
        self.concede(pair, 1);
        let seen = look(self);
        self.concede(pair, -1);
        seen
    }

    fn concede(&mut self, pair: [usize; 2], marks: i16) {
        let Self { tables, windows, lists, mover, key, .. } = self;
        // A mark of the opponent's that stands on no square puts a window out of use.
        let change = marks * tables.classes.inside[mover.other() as usize];
        let [first, second] = pair.map(|square| tables.runs[square].iter().map(Run::windows));
        for at in first.flatten().filter(|at| second.clone().any(|run| run.contains(at))) {
            windows[at].recode(at, change, &tables.classes, lists);
        }
        *key ^= tables.key_of_pair(*mover, pair);
        pair.into_iter().for_each(|square| self.count(self.mover, square, marks));
    }

    /// Adds a mark to each window that it bears on if `marks` is 1, or removes it if `marks` is -1.
    fn count(&mut self, player: Player, square: usize, marks: i16) {
        let Self { tables, windows, lists, free, .. } = self;
        let classes = &tables.classes;
        let [inside, at_an_end] = [classes.inside, classes.at_an_end].map(|adds| marks * adds[player as usize]);
        free.toggle(square);
        for run in &tables.runs[square] {
            let mut bit = 1 << run.offset;
            for (at, window) in run.windows().zip(&mut windows[run.windows()]) {
                window.free ^= bit;
                window.recode(at, inside, classes, lists);
                bit >>= 1;
            }
        }
        for at in tables.ended[square].iter().map(|&at| usize::from(at)) {
            windows[at].recode(at, at_an_end, classes, lists);
        }
    }

    /// Notes that an answer rests on what these squares hold.
    #[inline]
    pub(super) fn consult(&mut self, squares: Squares) {
        self.consulted |= squares;
    }

    /// Calls `look`, and also returns the squares that it [consulted](ThreatBoard::consult). Whether a move is forbidden
    /// can turn on marks far from any threat, so a zone has to include them.
    pub(super) fn consulting<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> (T, Squares) {
        let earlier = std::mem::take(&mut self.consulted);
        let seen = (look(self), self.consulted);
        self.consulted |= earlier;
        seen
    }

    /// The indices of the windows on a list. Each row, column or diagonal comes in order.
    #[inline]
    pub(super) fn listed(&self, list: usize) -> impl Iterator<Item = usize> {
        self.lists[list].members()
    }

    #[inline]
    pub(super) fn window(&self, at: usize) -> Window {
        self.windows[at]
    }

    /// The indices of the windows through a square.
    #[inline]
    pub(super) fn through(&self, square: usize) -> impl Iterator<Item = usize> {
        self.tables.runs[square].iter().flat_map(|run| run.windows())
    }

    /// The free squares of a window, in order.
    #[inline]
    pub(super) fn gaps(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        let Place { first, step, .. } = self.tables.windows[at];
        ones(self.windows[at].free.into()).map(move |offset| usize::from(first) + offset * usize::from(step))
    }

    /// The squares past a window's ends, as far as the rule looks at them.
    #[inline]
    pub(super) fn ends(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        self.tables.windows[at].ends.into_iter().flatten().map(usize::from)
    }

    /// The free squares of each live window in which a player lacks `N` marks, in the order of [`ThreatBoard::listed`].
    #[inline]
    pub(super) fn needs<const N: usize>(&self, player: Player) -> impl Iterator<Item = [usize; N]> {
        self.listed(class::lacking(player, N)).map(|at| {
            let mut gaps = self.gaps(at);
            std::array::from_fn(|_| gaps.next().unwrap_or(0))
        })
    }

    /// The squares of all those needs together.
    pub(super) fn needed<const N: usize>(&self, player: Player) -> Squares {
        self.needs::<N>(player).flatten().collect()
    }

    /// The squares whose marks bear on the lines through this square.
    pub(super) fn reach(&self, square: usize) -> Squares {
        self.tables.reaches[square]
    }

    #[inline]
    pub(super) fn worth(&self, square: usize) -> Worth {
        let (mut sums, mut most) = ([0; 2], [0; 2]);
        for run in &self.tables.runs[square] {
            // Both players' worths are added up at once, as the halves of one number.
            let both = self.windows[run.windows()]
                .iter()
                .map(|window| u32::from(window.class.worth[0]) | u32::from(window.class.worth[1]) << 16);
            let both = both.sum::<u32>();
            let worth = [both & 0xffff, both >> 16];
            (sums, most) =
                ([0, 1].map(|side| sums[side] + worth[side]), [0, 1].map(|side| most[side].max(worth[side])));
        }
        let of = |side: usize| [most[side] as f32, (sums[side] - most[side]) as f32];
        if self.mover == Player::X { [of(0), of(1)] } else { [of(1), of(0)] }
    }

    /// How far a move shifts the worth of the windows through its square toward the mover.
    pub(super) fn gain(&self, square: usize) -> i32 {
        let classes = &self.tables.classes;
        let lead = |Class { worth: [x, o], .. }| i32::from(x) - i32::from(o);
        let shift =
            |window: &Window| lead(classes.of(window.code + classes.inside[self.mover as usize])) - lead(window.class);
        let for_x: i32 = self.tables.runs[square].iter().flat_map(|run| &self.windows[run.windows()]).map(shift).sum();
        if self.mover == Player::X { for_x } else { -for_x }
    }

    /// Whether the rule lets marks at a line's ends block it.
    #[inline]
    pub(super) fn ends_block(&self) -> bool {
        matches!(self.rule(), Rule::Caro | Rule::CaroOverline)
    }

    /// Whether a mark on one of a window's ends would stop the player who has marks in it.
    #[inline]
    pub(super) fn is_blockable_at(&self, at: usize, end: usize) -> bool {
        let (classes, window) = (&self.tables.classes, self.windows[at]);
        let stops = |owner: Player| {
            let blocked = classes.of(window.code + classes.at_an_end[owner.other() as usize]);
            window.is_live_for(owner) && blocked.worth[owner as usize] == 0
        };
        self.ends_block() && self.free.contains(end) && Player::BOTH.into_iter().any(stops)
    }

    /// Whether a window has just one O, without which X would lack at most three marks in it.
    pub(super) fn is_cut_by_one_nought(&self, at: usize) -> bool {
        let (window, [_, nought]) = (self.windows[at], self.tables.classes.inside);
        let marks = self.tables.k as u32 - window.gaps();
        let crosses = (window.code % nought) as u32;
        marks == crosses + 1 && window.gaps() < 3
    }
}
