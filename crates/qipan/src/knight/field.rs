//! Breadth-first search: all squares one move away, then all two moves away, and so on.

use super::{MAX_SQUARES, Terrain};
use crate::board::{Size, Square};
use crate::{Error, Result};

/// The distances from one square to the others of a rectangle.
///
/// A border of walls surrounds the rectangle, as wide as a move is long, so that the search needs no
/// test for the edge. One strip of it serves as both the right of a row and the left of the next.
#[derive(Clone, Debug)]
pub(super) struct Field {
    origin: Square,
    size: Size,
    stride: usize,
    first: usize,
    /// One more than each distance, or 0.
    reached: Vec<u32>,
}

impl Field {
    /// Searches the rectangle with this corner and size, until `goal` is reached or nothing is left.
    pub(super) fn search(
        terrain: &Terrain,
        (origin, size): (Square, Size),
        from: Square,
        goal: Option<Square>,
    ) -> Self {
        let (width, height) = (size.width() as usize, size.height() as usize);
        let mut moves = terrain.leaper.moves();
        moves.retain(|&(x, y)| x.unsigned_abs() < size.width() && y.unsigned_abs() < size.height());
        let border = |along: fn(&(i64, i64)) -> i64| moves.iter().map(along).fold(0, i64::max) as usize;
        let stride = width + border(|step| step.0);
        let first = border(|step| step.1) * stride + border(|step| step.0);
        let cells = 2 * first + height * stride;
        let mut field = Self { origin, size, stride, first, reached: vec![0; cells] };

        // A byte for each square stays in cache where the distances do not.
        let mut open = vec![0u8; cells];
        for (row, cells) in open[first..].chunks_mut(stride).take(height).enumerate() {
            cells[..width].fill(1);
            if !terrain.holes.is_empty() {
                let holes = &terrain.holes[terrain
                    .board
                    .size()
                    .map_or(0, |board| board.index(origin.plus((0, (height - 1 - row) as i64))))..];
                cells.iter_mut().zip(&holes[..width]).for_each(|(cell, &is_hole)| *cell = u8::from(!is_hole));
            }
        }

        let mut layer = vec![field.index(from) as u32];
        let (goal, mut next) = (goal.map(|goal| field.index(goal)), Vec::new());
        open[layer[0] as usize] = 0;
        for reached in 1.. {
            layer.iter().for_each(|&at| field.reached[at as usize] = reached);
            if layer.is_empty() || goal.is_some_and(|goal| field.reached[goal] != 0) {
                break;
            }
            // One move at a time takes distinct squares to distinct squares, so each pass is free of
            // branches, and none of its steps waits on another.
            next.clear();
            for &(x, y) in &moves {
                let (step, start) = ((x - y * stride as i64) as u32, next.len());
                next.resize(start + layer.len(), 0);
                let found = keep_open(&layer, step, &open, &mut next[start..]);
                next.truncate(start + found);
                next[start..].iter().for_each(|&at| open[at as usize] = 0);
            }
            std::mem::swap(&mut layer, &mut next);
        }
        field
    }

    /// Searches as much of the board as a shortest route could use, until it reaches `to`. With
    /// `every_route`, that is enough to hold all of them.
    pub(super) fn between(terrain: &Terrain, from: Square, to: Square, every_route: bool) -> Result<Option<Self>> {
        if let Ok(size) = terrain.whole("a search") {
            return Ok(Some(Self::search(terrain, (Square::new(0, 0), size), from, Some(to))));
        }
        let (reach, bound) = (terrain.leaper.reach(), terrain.leaper.distance(to.x - from.x, to.y - from.y));
        let mut margin = 4 * reach;
        while bound.is_some() {
            let window = terrain.window(&[from, to], margin).filter(|(_, size)| size.area() <= MAX_SQUARES.into());
            let window = window
                .ok_or_else(|| Error::input("a search is limited to 2^26 squares, and these two are too far apart"))?;
            let field = Self::search(terrain, window, from, Some(to));
            // A route that leaves the window must go out and come back.
            let is_wide_enough =
                |moves: u64| moves as i64 * reach <= 2 * margin || !every_route && Some(moves) == bound;
            if field.at(to).map_or_else(|| field.is_enclosed(terrain), is_wide_enough) {
                return Ok(Some(field));
            }
            margin *= 2;
        }
        Ok(None)
    }

    /// Whether no move leads from a square that was reached to a free one outside the rectangle.
    fn is_enclosed(&self, terrain: &Terrain) -> bool {
        let moves = terrain.leaper.moves();
        let reached = self
            .size
            .squares()
            .map(|square| square.plus((self.origin.x, self.origin.y)))
            .filter(|&square| self.at(square).is_some());
        reached
            .flat_map(|square| moves.iter().map(move |&step| square.plus(step)))
            .all(|next| self.holds(next) || !terrain.is_free(next))
    }

    fn holds(&self, square: Square) -> bool {
        self.size.contains(square.plus((-self.origin.x, -self.origin.y)))
    }

    fn index(&self, square: Square) -> usize {
        let row = self.size.height() as i64 - 1 - (square.y - self.origin.y);
        self.first + row as usize * self.stride + (square.x - self.origin.x) as usize
    }

    pub(super) fn at(&self, square: Square) -> Option<u64> {
        self.holds(square).then(|| self.reached[self.index(square)].checked_sub(1).map(u64::from)).flatten()
    }

    /// For each row from the top, one more than each distance, or 0.
    pub(super) fn rows(&self) -> impl Iterator<Item = &[u32]> {
        let rows = self.reached[self.first..].chunks(self.stride).take(self.size.height() as usize);
        rows.map(|row| &row[..self.size.width() as usize])
    }
}

/// Moves each square by `step`, and keeps those that land on open ones.
fn keep_open(layer: &[u32], step: u32, open: &[u8], kept: &mut [u32]) -> usize {
    let mut found = 0;
    let mut keep = |at: u32, is_open: u8| {
        kept[found] = at;
        found += usize::from(is_open);
    };
    // Looking ahead of the stores matters where a load must wait for the address of each earlier store.
    let (eights, rest) = layer.as_chunks::<8>();
    for eight in eights {
        let targets = eight.map(|at| at.wrapping_add(step));
        let are_open = targets.map(|at| open[at as usize]);
        targets.into_iter().zip(are_open).for_each(|(at, is_open)| keep(at, is_open));
    }
    rest.iter().map(|at| at.wrapping_add(step)).for_each(|at| keep(at, open[at as usize]));
    found
}
