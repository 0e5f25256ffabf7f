//! A depth-first walk through a puzzle's tours.
//!
//! A square with one way left in or out must come next, or be the last. Every leaper's moves alternate
//! between two colours, so the last square's colour is known too.

use std::cmp::Reverse;

use super::puzzle::Puzzle;
use crate::Result;
use crate::run::pool::Watch;

/// Which square to try first.
#[derive(Clone, Copy)]
pub(super) enum Preference<'a> {
    Lowest,
    /// The earliest in some tour, given each node's place in it.
    Along(&'a [u32]),
    /// Warnsdorff's rule. The lower of two `ties` goes first, and they alone rank the `opening` moves.
    FewestWays {
        ties: &'a [f32],
        opening: usize,
    },
}

#[derive(PartialEq, Eq)]
pub(super) enum Ending {
    Found,
    Exhausted,
    OutOfPatience,
}

/// One depth-first search.
pub(super) struct Walk<'a> {
    puzzle: &'a Puzzle,
    start: usize,
    path: Vec<usize>,
    /// Nodes yet to try, the next one last, each with the length of the path that it would extend.
    pending: Vec<(u32, u32)>,
    visited: Vec<bool>,
    /// For each node, its unvisited neighbours. The start of a closed tour stays among them.
    ways: Vec<u8>,
    /// For each colour, the unvisited nodes with at most one way.
    tight: [u32; 2],
    /// For each colour, how many such nodes can be left until the end.
    ends: [u32; 2],
}

impl<'a> Walk<'a> {
    /// Through the tours that begin with these nodes.
    pub(super) fn new(puzzle: &'a Puzzle, opening: &[usize]) -> Self {
        let (nodes, start, made) = (puzzle.graph.len(), opening[0], opening.len() - 1);
        let ways: Vec<u8> = (0..nodes).map(|node| puzzle.graph.neighbours(node).len() as u8).collect();
        let (mut tight, mut ends) = ([0; 2], [0; 2]);
        (0..nodes).for_each(|node| tight[puzzle.colour(node)] += u32::from(ways[node] <= 1));
        ends[puzzle.colour(start) ^ ((nodes - 1) % 2)] = u32::from(!puzzle.closed);
        let (path, pending) = (Vec::with_capacity(nodes), vec![(opening[made] as u32, made as u32)]);
        let mut walk = Self { puzzle, start, path, pending, visited: vec![false; nodes], ways, tight, ends };
        opening[..made].iter().for_each(|&node| walk.advance(node));
        walk
    }

    /// Goes on to the next tour, and leaves it as the path. It takes one from `patience` for each square that it tries.
    pub(super) fn run(&mut self, preference: Preference, patience: &mut u64, watch: &Watch) -> Result<Ending> {
        while let Some(&(node, length)) = self.pending.last() {
            if *patience == 0 {
                return Ok(Ending::OutOfPatience);
            } else if patience.is_multiple_of(1 << 14) {
                watch.check()?;
            }
            *patience -= 1;
            self.pending.pop();
            while self.path.len() > length as usize {
                self.retreat();
            }
            self.advance(node as usize);
            if self.is_finished() {
                return Ok(Ending::Found);
            }
            self.look_ahead(preference);
        }
        Ok(Ending::Exhausted)
    }

    fn look_ahead(&mut self, preference: Preference) {
        let (mut pending, length) = (std::mem::take(&mut self.pending), self.path.len());
        let first = pending.len();
        pending.extend(self.choices().map(|next| (next as u32, length as u32)));
        match preference {
            Preference::FewestWays { ties, opening } => pending[first..].sort_unstable_by(|&(a, _), &(b, _)| {
                let (a, b) = (a as usize, b as usize);
                let ways = |node: usize| if length <= opening { 0 } else { self.ways[node] };
                ways(b).cmp(&ways(a)).then(ties[b].total_cmp(&ties[a]))
            }),
            Preference::Along(places) => {
                pending[first..].sort_unstable_by_key(|&(node, _)| Reverse(places[node as usize]));
            }
            Preference::Lowest => pending[first..].reverse(),
        }
        self.pending = pending;
    }

    /// The nodes that could come next.
    pub(super) fn choices(&self) -> impl Iterator<Item = usize> {
        let last = self.path[self.path.len() - 1];
        self.puzzle.graph.neighbours(last).filter(move |&next| self.may_go(last, next))
    }

    pub(super) fn path(&self) -> &[usize] {
        &self.path
    }

    fn is_finished(&self) -> bool {
        let last = self.path[self.path.len() - 1];
        let closes = || self.path.len() > 2 && self.puzzle.graph.neighbours(last).any(|next| next == self.start);
        self.path.len() == self.visited.len() && (!self.puzzle.closed || closes())
    }

    fn may_go(&self, from: usize, to: usize) -> bool {
        let mut tight = self.tight;
        if self.visited[to] {
            return false;
        }
        tight[self.puzzle.colour(to)] -= u32::from(self.ways[to] <= 1);
        tight[0] <= self.ends[0]
            && tight[1] <= self.ends[1]
            && self.puzzle.partners.iter().all(|&[end, partner]| end != from || partner == to || self.visited[partner])
            && (!self.puzzle.closed || self.ways[self.start] > 0)
            && self.puzzle.allows(to, self.path.len() as u32 + 1)
    }

    pub(super) fn advance(&mut self, node: usize) {
        self.path.push(node);
        self.visited[node] = true;
        self.tight[self.puzzle.colour(node)] -= u32::from(self.ways[node] <= 1);
        if !(self.puzzle.closed && node == self.start) {
            for next in self.puzzle.graph.neighbours(node) {
                self.ways[next] -= 1;
                self.tight[self.puzzle.colour(next)] += u32::from(self.ways[next] == 1 && !self.visited[next]);
            }
        }
    }

    /// Undoes an [`advance`](Walk::advance), other than the first.
    fn retreat(&mut self) {
        let Some(node) = self.path.pop() else { return };
        for next in self.puzzle.graph.neighbours(node) {
            self.tight[self.puzzle.colour(next)] -= u32::from(self.ways[next] == 1 && !self.visited[next]);
            self.ways[next] += 1;
        }
        self.tight[self.puzzle.colour(node)] += u32::from(self.ways[node] <= 1);
        self.visited[node] = false;
    }
}
