//! The knight's shortest routes.

mod bfs;
mod distance;
mod formula;
mod lattice;
mod read;

pub use distance::{Derivation, Distance, Method, distance};
pub use formula::Exception;
pub use lattice::Mix;
pub use read::read_pair;

use crate::board::Board;

/// Where a knight moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    board: Board,
}

impl Terrain {
    /// The board's extent.
    pub fn board(&self) -> Board {
        self.board
    }
}

impl From<Board> for Terrain {
    fn from(board: Board) -> Self {
        Self { board }
    }
}

const MOVES: [(i64, i64); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
