//! A board and its constraints.

use hashbrown::HashSet;

use crate::board::{Board, Size, Square, SquareSet};
use crate::draw::{Fill, Picture, Tone};
use crate::input::InputError;
use crate::message;
use crate::queens::{Line, MAX_QUEENS, placement};

/// A board to fill with queens, with any constraints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) n: u32,
    pub(super) placed: SquareSet,
    pub(super) blocked: SquareSet,
    /// Each as its kind, and its number among those.
    pub(super) excluded: HashSet<(Line, usize)>,
}

impl Puzzle {
    /// An empty n x n board.
    ///
    /// # Errors
    /// Unless n is from 1 to [`MAX_QUEENS`].
    pub fn new(n: u32) -> Result<Self, InputError> {
        if !(1..=MAX_QUEENS).contains(&n) {
            return Err(InputError::new(
                message!("a board's side is from 1 to 10^8, not {n}"; "棋盘的边长应在 1 到 10^8 之间，不能是 {n}"),
            ));
        }
        Ok(Self { n, placed: SquareSet::default(), blocked: SquareSet::default(), excluded: HashSet::new() })
    }

    /// The board's side.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// The board, for reading its squares.
    pub fn board(&self) -> Board {
        self.size().into()
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        Size::square(self.n.into())
    }

    /// Requires a queen on a square.
    ///
    /// # Errors
    /// If the square is off the board.
    pub fn place(&mut self, square: Square) -> Result<(), InputError> {
        self.board().check(square)?;
        self.placed.insert(square);
        Ok(())
    }

    /// Keeps queens off a square. They still attack across it.
    ///
    /// # Errors
    /// If the square is off the board.
    pub fn block(&mut self, square: Square) -> Result<(), InputError> {
        self.board().check(square)?;
        self.blocked.insert(square);
        Ok(())
    }

    /// Keeps queens off the whole of a line through a square.
    ///
    /// # Errors
    /// If the square is off the board.
    pub fn exclude(&mut self, line: Line, square: Square) -> Result<(), InputError> {
        self.board().check(square)?;
        self.excluded.insert((line, line.through(square, self.n as usize)));
        Ok(())
    }

    /// The squares that must have a queen.
    pub fn placed(&self) -> impl Iterator<Item = Square> {
        self.placed.in_order()
    }

    /// Whether it is still an empty board.
    pub fn is_unconstrained(&self) -> bool {
        self.placed.is_empty() && self.blocked.is_empty() && self.excluded.is_empty()
    }

    /// Whether a square is blocked, or on an excluded line.
    pub fn forbids(&self, square: Square) -> bool {
        self.blocked.contains(square)
            || Line::ALL.iter().any(|&line| self.excluded.contains(&(line, line.through(square, self.n as usize))))
    }

    /// The memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        self.placed.bytes() + self.blocked.bytes() + self.excluded.allocation_size()
    }

    pub(super) fn picture(&self, queens: impl Iterator<Item = Square>) -> Option<Picture> {
        let mut picture = placement::picture(self.size(), queens.chain(self.placed.in_order()))?;
        self.size()
            .squares()
            .filter(|&square| self.forbids(square))
            .for_each(|square| picture.cell(square).fill = Fill::Hole);
        self.placed.in_order().for_each(|square| picture.cell(square).tone = Some(Tone::Good));
        Some(picture)
    }
}
