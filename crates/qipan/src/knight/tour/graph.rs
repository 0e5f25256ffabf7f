//! The free squares of a board, and the moves between them.

use crate::board::{Size, Square};
use crate::knight::Terrain;

pub(super) const UNREACHED: u32 = u32::MAX;

pub(super) struct Graph {
    /// By file and then by rank, which numbers the nodes.
    pub(super) squares: Vec<Square>,
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Graph {
    pub(super) fn new(terrain: &Terrain, size: Size) -> Self {
        let mut squares: Vec<Square> = size.squares().filter(|&square| terrain.is_free(square)).collect();
        squares.sort_unstable();
        let mut nodes = vec![0; size.area() as usize];
        (0..).zip(&squares).for_each(|(node, &square)| nodes[size.index(square)] = node);
        let (moves, mut starts, mut targets) = (terrain.leaper.moves(), vec![0], Vec::new());
        for square in &squares {
            let reached = moves.iter().map(|&step| square.plus(step)).filter(|&next| terrain.is_free(next));
            targets.extend(reached.map(|next| nodes[size.index(next)]));
            starts.push(targets.len() as u32);
        }
        Self { squares, starts, targets }
    }

    pub(super) fn len(&self) -> usize {
        self.squares.len()
    }

    /// The node of a free square.
    pub(super) fn node(&self, square: Square) -> usize {
        self.squares.partition_point(|&other| other < square)
    }

    /// Ascending.
    pub(super) fn neighbours(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + use<'_> {
        self.targets[self.starts[node] as usize..self.starts[node + 1] as usize].iter().map(|&target| target as usize)
    }

    pub(super) fn distances(&self, from: usize) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.len()];
        let mut queue = std::collections::VecDeque::from([from]);
        distances[from] = 0;
        while let Some(node) = queue.pop_front() {
            for next in self.neighbours(node) {
                if distances[next] == UNREACHED {
                    distances[next] = distances[node] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }
}
