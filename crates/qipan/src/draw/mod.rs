//! A picture of a board, as data, and its drawings as text and as SVG.

mod svg;
mod text;

pub use svg::sheet;

use crate::board::{Size, Square};

/// A board with things on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    size: Size,
    /// Top row first.
    cells: Vec<Cell>,
    strokes: Vec<Stroke>,
    /// Says what it shows, for those who cannot see it.
    caption: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cell {
    pub(crate) fill: Fill,
    pub(crate) mark: Option<Mark>,
    pub(crate) tone: Option<Tone>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fill {
    Light,
    Dark,
    Paper,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Queen,
    Knight,
    Cross,
    Nought,
    /// A square to look at, with nothing on it.
    Target,
    Number(u64),
}

/// Why a square or a line stands out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Good,
    Bad,
}

/// A line through the middles of some squares.
#[derive(Clone, Debug, PartialEq)]
struct Stroke {
    squares: Vec<Square>,
    tone: Tone,
}

impl Picture {
    /// The longest side of any board that is drawn.
    pub const LONGEST_SIDE: u64 = 256;

    /// A chessboard, with `a1` dark.
    pub(crate) fn chequered(size: Size, caption: String) -> Option<Self> {
        Self::new(size, caption, |square| if (square.x + square.y) % 2 == 0 { Fill::Dark } else { Fill::Light })
    }

    pub(crate) fn new(size: Size, caption: String, fill: impl Fn(Square) -> Fill) -> Option<Self> {
        (size.width().max(size.height()) <= Self::LONGEST_SIDE).then(|| {
            let cells = size.squares().map(|square| Cell { fill: fill(square), mark: None, tone: None }).collect();
            Self { size, cells, strokes: Vec::new(), caption }
        })
    }

    pub(crate) fn cell(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[self.size.index(square)]
    }

    pub(crate) fn mark(&mut self, square: Square, mark: Mark) {
        self.cell(square).mark = Some(mark);
    }

    pub(crate) fn stroke(&mut self, squares: Vec<Square>, tone: Tone) {
        self.strokes.push(Stroke { squares, tone });
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }
}

impl Fill {
    fn rgb(self) -> [u8; 3] {
        match self {
            Self::Light => [0xf0, 0xe2, 0xc4],
            Self::Dark => [0xc4, 0x9f, 0x72],
            Self::Paper => [0xfb, 0xf8, 0xf1],
        }
    }
}

impl Tone {
    /// Blue and orange-red, which colour-blind readers can tell apart.
    fn rgb(self) -> [u8; 3] {
        match self {
            Self::Good => [0x00, 0x72, 0xb2],
            Self::Bad => [0xd5, 0x3e, 0x00],
        }
    }
}

impl Cell {
    fn background(&self) -> [u8; 3] {
        let fill = self.fill.rgb();
        self.tone.map_or(fill, |tone| blend(fill, tone.rgb(), 0.35))
    }
}

fn blend(from: [u8; 3], to: [u8; 3], share: f32) -> [u8; 3] {
    std::array::from_fn(|channel| {
        (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share).round() as u8
    })
}
