//! A board, its holes and clues, and the piece that moves on it.

use super::{Leaper, MAX_SQUARES};
use crate::board::{Board, Size, Square};
use crate::draw::{Fill, Picture};
use crate::input::{Alphabet, InputError, Reader, Wanted};
use crate::{Error, Result, message, phrase};

/// A cell of a knight's grid: [`HOLE`], 0 for a free square, or one more than the number in it.
pub(super) fn alphabet() -> Alphabet<u32> {
    Alphabet {
        expected: phrase(". for a free square, # for a hole, or a move number", "空格（.）、空洞（#）或步数编号"),
        read: |text| match text {
            "." | "□" | "⬜" => Some(0),
            "#" | "*" | "■" | "█" | "⬛" => Some(HOLE),
            _ => text.parse().ok().filter(|&number| u64::from(number) <= MAX_SQUARES).map(|number: u32| number + 1),
        },
        longest_side: MAX_SQUARES as usize,
    }
}

pub(super) const HOLE: u32 = u32::MAX;

pub(super) const WANTED: Wanted = Wanted { reads: &|text| (alphabet().read)(text).is_some(), ..Wanted::GRID };

/// Where a piece moves, and how. A [`Board`] converts into one for the knight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub(super) board: Board,
    pub(super) leaper: Leaper,
    /// For each square, top row first. It is empty if there are no holes.
    pub(super) holes: Vec<bool>,
    /// Squares that a tour must reach at given moves, counted from 1.
    pub(super) clues: Vec<(u32, Square)>,
}

impl From<Board> for Terrain {
    fn from(board: Board) -> Self {
        Self { board, leaper: Leaper::KNIGHT, holes: Vec::new(), clues: Vec::new() }
    }
}

impl Terrain {
    /// Reads a grid in which `#` is a hole, `.` or 0 is free, and any other number is a clue.
    ///
    /// # Errors
    /// If the text is not such a grid.
    pub fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let grid = reader.only_board(&alphabet(), &WANTED)?;
        let count = |number: u32| grid.cells().iter().filter(|&&cell| cell == number + 1).count();
        if count(0) > 0 && count(1) > 1 && count(0) + count(1) == grid.cells().len() {
            let message = phrase(
                "1 may be a hole or a free square; give the meanings, as in 1=#,0=. or 1=.,0=#",
                "1 可能是空洞，也可能是空格；请指明含义，如 1=#,0=. 或 1=.,0=#",
            );
            return Err(InputError::new(message).about(&["legend"]).at(grid.place()));
        }
        let is_clue = |&cell: &u32| cell > 1 && cell != HOLE;
        let clues = grid.cells().iter().filter(|cell| is_clue(cell)).count();
        reader.afford(grid.bytes() + grid.cells().len() + clues * size_of::<(u32, Square)>())?;
        let mut terrain = Self::with_holes_of(grid.size(), grid.cells());
        if clues > 0 {
            terrain.clues =
                grid.squares().filter(|(_, cell)| is_clue(cell)).map(|(square, cell)| (cell - 1, square)).collect();
            terrain.clues.sort_unstable();
        }
        Ok(terrain)
    }

    /// [`Terrain::read`] for anything but a tour. A number is refused, as it may be meant as an obstacle.
    ///
    /// # Errors
    /// If the text is not such a grid.
    pub fn read_holes(reader: &mut Reader) -> Result<Self, InputError> {
        let alphabet = Alphabet {
            expected: phrase(
                ". for a free square or # for an obstacle (a number may be either: say which, as in 1=#,0=. or 1=.,0=#)",
                "空格（.）或障碍（#）（数字须指明含义，如 1=#,0=. 或 1=.,0=#）",
            ),
            read: |text| (alphabet().read)(text).filter(|&cell| cell <= 1 || cell == HOLE).map(|cell| cell == HOLE),
            longest_side: alphabet().longest_side,
        };
        let grid = reader.only_board(&alphabet, &Wanted { options: &["legend"], ..WANTED })?;
        let board = Board::from(grid.size());
        Ok(Self {
            holes: Some(grid.into_cells()).filter(|holes| holes.contains(&true)).unwrap_or_default(),
            ..board.into()
        })
    }

    pub(super) fn with_holes_of(size: Size, cells: &[u32]) -> Self {
        let holes = if cells.contains(&HOLE) { cells.iter().map(|&cell| cell == HOLE).collect() } else { Vec::new() };
        Self { holes, ..Board::from(size).into() }
    }

    /// The same board for another piece.
    #[must_use]
    pub fn with_leaper(self, leaper: Leaper) -> Self {
        Self { leaper, ..self }
    }

    /// The board's extent.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The squares that a tour must reach at given moves, counted from 1, in the order of those.
    pub fn clues(&self) -> &[(u32, Square)] {
        &self.clues
    }

    /// Whether a piece may stand on the square.
    pub fn is_free(&self, square: Square) -> bool {
        self.board.contains(square)
            && (self.holes.is_empty() || self.board.size().is_some_and(|size| !self.holes[size.index(square)]))
    }

    /// The memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        self.holes.len() + size_of_val(&*self.clues)
    }

    /// Whether it is the knight's, with no holes.
    pub(super) fn is_plain(&self) -> bool {
        self.leaper == Leaper::KNIGHT && self.holes.is_empty()
    }

    /// Whether it is the knight's, with no holes and no clues.
    pub(super) fn is_bare(&self) -> bool {
        self.is_plain() && self.clues.is_empty()
    }

    /// How many squares of a board of this size, which is its own, are not holes.
    pub(super) fn free_squares(&self, size: Size) -> u32 {
        size.area() as u32 - self.holes.iter().filter(|&&is_hole| is_hole).count() as u32
    }

    #[inline]
    pub(super) fn check(&self, square: Square) -> Result<()> {
        self.board.check(square)?;
        if self.holes.is_empty() || self.is_free(square) {
            Ok(())
        } else {
            Err(Error::input(message!("{square} is a hole"; "{square} 是空洞")))
        }
    }

    /// The board's size, if all of it can be held for `what`.
    pub(super) fn whole(&self, what: &str) -> Result<Size> {
        let size = self.board.size().filter(|size| size.area() <= MAX_SQUARES.into());
        size.ok_or_else(|| {
            Error::input(message!(
                "{what} is limited to rectangles of 2^26 squares, and this board is {}", self.board;
                "{what}只支持不超过 2^26 格的矩形棋盘，而这个棋盘是 {}", self.board
            ))
        })
    }

    /// The board, or if that is too large the part of it around some squares.
    pub(super) fn picture(&self, caption: String, around: &[Square]) -> Option<Picture> {
        let fill = |square: Square| if self.is_free(square) { Fill::chequered(square) } else { Fill::Hole };
        if let Some(picture) = self.board.size().and_then(|size| Picture::new(size, caption.clone(), fill)) {
            return Some(picture);
        }
        let (origin, size) = self.window(around, 1)?;
        Picture::part(origin, size, caption, fill)
    }

    /// The corner and size of the part of the board within `margin` of the box around some squares.
    pub(super) fn window(&self, squares: &[Square], margin: i64) -> Option<(Square, Size)> {
        let span = |coordinate: fn(&Square) -> i64, side: fn(Size) -> u64| {
            let (low, high) =
                (squares.iter().map(coordinate).min()? - margin, squares.iter().map(coordinate).max()? + margin);
            let low = if self.board == Board::Infinite { low } else { low.max(0) };
            let high = self.board.size().map_or(high, |size| high.min(side(size) as i64 - 1));
            Some((low, high.abs_diff(low) + 1))
        };
        let ((x, width), (y, height)) = (span(|square| square.x, Size::width)?, span(|square| square.y, Size::height)?);
        Some((Square::new(x, y), Size::new(width, height).ok()?))
    }
}

impl std::str::FromStr for Terrain {
    type Err = InputError;

    /// As [`Terrain::read`].
    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::read(&mut Reader::new(text.as_bytes()))
    }
}
