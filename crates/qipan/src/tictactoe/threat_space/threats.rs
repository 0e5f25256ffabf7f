//! Looks for a win in which every move of the attacker is a four or a three, by depth-first proof-number search.
//!
//! The method is the one that `prover/search.rs` explains. Here a search gets only some hundreds or thousands of nodes,
//! and nothing is kept from one search to the next.

use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;

use super::board::ThreatBoard;
use super::heuristics::{self, exp2};
use super::tables::{Key, Squares};
use super::tactics::Outlook;
use super::win::{Win, WinCounter};
use crate::tictactoe::Player;

/// The proof and disproof numbers: the estimated work to show that threats win, and that they do not. Zero means shown.
type Work = [f32; 2];

const WON: Work = [0.0, f32::INFINITY];
const FAILED: Work = [f32::INFINITY, 0.0];

/// The work given to a forced block, so low that the block is searched at once.
const FORCED: f32 = 1e-4;
/// The search stays with a move until its work is this many times the next best move's, so as to switch less often.
const SWITCH_FACTOR: f32 = 1.3;
/// The share of a threat's score that still counts once the position after it has a node.
const LASTING_SHARE: f32 = 0.62;
/// A search also ends once it has this many edges for each node of its limit.
const EDGES_TO_A_NODE: usize = 12;
/// The most memory that a search takes for each node of its limit, with room for its lists to double.
pub(super) const BYTES_TO_A_NODE: u64 = 640;

/// What came of a search.
pub(super) struct Finding {
    pub(super) win: Option<Arc<Win>>,
    /// The ratio of the work that was left to prove a win to that left to disprove it.
    pub(super) odds: f32,
}

struct Node {
    work: Work,
    edges: Range<usize>,
    /// The strategy from here, which is only made once the root is won.
    win: Option<Arc<Win>>,
}

#[derive(Clone, Copy)]
struct Edge {
    square: u16,
    node: Option<u32>,
    /// The attacker's work below the move, until `node` is made.
    estimate: f32,
    /// Multiplies the attacker's work in `node`, so that a threat which scored poorly stays behind the others.
    penalty: f32,
}

pub(super) struct SequenceSearch {
    wins: WinCounter,
    attacker: Player,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    index: HashMap<Key, u32>,
    most_nodes: usize,
    /// The nodes of all searches so far.
    pub(super) searched: u64,
}

impl SequenceSearch {
    pub(super) fn new(wins: WinCounter) -> Self {
        Self {
            wins,
            attacker: Player::X,
            nodes: Vec::new(),
            edges: Vec::new(),
            index: HashMap::new(),
            most_nodes: 0,
            searched: 0,
        }
    }

    /// Looks for a win for the player to move, within `most_nodes` nodes.
    pub(super) fn search(&mut self, board: &mut ThreatBoard, most_nodes: usize) -> Finding {
        (self.attacker, self.most_nodes) = (board.mover(), most_nodes);
        self.nodes.clear();
        self.edges.clear();
        self.index.clear();
        let root = self.node_of(board, None);
        self.descend(board, root, None, [f32::INFINITY; 2]);
        self.searched += self.nodes.len() as u64;
        let [to_win, to_fail] = self.nodes[root].work;
        Finding { win: (to_win == 0.0).then(|| self.strategy(board, root)), odds: to_win / to_fail }
    }

    /// The strategy from a node that is won.
    fn strategy(&mut self, board: &mut ThreatBoard, node: usize) -> Arc<Win> {
        if let Some(win) = &self.nodes[node].win {
            return win.clone();
        }
        let edges = self.edges[self.nodes[node].edges.clone()].iter().filter(|&&edge| self.work(edge)[0] == 0.0);
        let mut moves: Vec<_> = edges.filter_map(|edge| Some((edge.square, edge.node? as usize))).collect();
        let zone = match moves.first().filter(|_| board.mover() == self.attacker) {
            Some(&(square, _)) => {
                moves.truncate(1);
                board.zone_of_move(self.attacker, square.into())
            }
            None => board.zone(),
        };
        let branch =
            |(square, child): (u16, _)| (Some(square), board.after(square.into(), |board| self.strategy(board, child)));
        let branches = moves.into_iter().map(branch).collect();
        self.nodes[node].win.insert(self.wins.win(zone, branches)).clone()
    }

    /// Finds or makes the node of the board's position. `last` is the attacker's last move.
    fn node_of(&mut self, board: &mut ThreatBoard, last: Option<usize>) -> usize {
        let (node, start) = (self.nodes.len(), self.edges.len());
        let known = *self.index.entry(board.key()).or_insert(node as u32) as usize;
        if known != node {
            return known;
        }
        let (is_attackers_turn, outlook) = (board.mover() == self.attacker, board.outlook());
        let edge = |square: usize, estimate, penalty| Edge { square: square as u16, node: None, estimate, penalty };
        let is_won = match (&outlook, is_attackers_turn) {
            (Outlook::Completes(_) | Outlook::Forks(_), _) => is_attackers_turn,
            (Outlook::Loses, _) => !is_attackers_turn,
            (Outlook::Blocks(squares), _) => {
                self.edges.extend(squares.members().map(|square| edge(square, FORCED, 1.0)));
                false
            }
            (Outlook::Parries(squares), false) => {
                self.edges.extend(squares.members().map(|square| edge(square, 1.0, 1.0)));
                squares.is_empty()
            }
            // The attacker's last move threatened nothing, so this sequence has failed.
            (Outlook::Quiet, false) => false,
            (Outlook::Parries(_) | Outlook::Quiet, true) => {
                let [fours, threes] = board.forcing();
                let threes = if let Outlook::Parries(squares) = outlook { threes & squares } else { threes };
                let reach = last.map_or(!Squares::EMPTY, |last| board.reach(last));
                for square in board.allowed(self.attacker, fours | threes).members() {
                    let score = heuristics::threat_score(board.worth(square), reach.contains(square));
                    self.edges.push(edge(square, exp2(-score), exp2(-LASTING_SHARE * score)));
                }
                false
            }
        };
        let edges = start..self.edges.len();
        let work = if is_won {
            WON
        } else if edges.is_empty() {
            FAILED
        } else {
            [1.0; 2]
        };
        self.nodes.push(Node { work, edges, win: None });
        node
    }

    #[inline]
    fn work(&self, edge: Edge) -> Work {
        match edge.node {
            Some(node) => {
                let [to_win, to_fail] = self.nodes[node as usize].work;
                // Zero means proved, so a long chain of small factors must never round to it.
                [if to_win == 0.0 { 0.0 } else { (to_win * edge.penalty).max(f32::MIN_POSITIVE) }, to_fail]
            }
            None => [edge.estimate, 1.0],
        }
    }

    /// Searches below a node until it is decided, its work reaches a bound, or the node limit is reached.
    fn descend(&mut self, board: &mut ThreatBoard, node: usize, last: Option<usize>, bounds: Work) {
        let own = usize::from(board.mover() != self.attacker);
        while let Some((best, runner_up)) = self.update(board, node) {
            let (work, edge) = (self.nodes[node].work, self.edges[best]);
            let is_spent = self.nodes.len().max(self.edges.len() / EDGES_TO_A_NODE) >= self.most_nodes;
            if is_spent || work[0] >= bounds[0] || work[1] >= bounds[1] {
                return;
            }
            let mut inner = bounds;
            inner[own] = bounds[own].min(runner_up * SWITCH_FACTOR);
            inner[1 - own] = bounds[1 - own] - work[1 - own] + self.work(edge)[1 - own];
            inner[0] /= edge.penalty;
            let last = if own == 0 { Some(edge.square.into()) } else { last };
            // A little more, so that rounding cannot stall the search.
            let inner = inner.map(|bound| bound * 1.001);
            board.after(edge.square.into(), |board| {
                let child = edge.node.map_or_else(|| self.node_of(board, last), |child| child as usize);
                self.edges[best].node = Some(child as u32);
                self.descend(board, child, last, inner);
            });
        }
    }

    /// Recomputes a node's work from its children's. Unless that decides the node, returns the mover's cheapest edge,
    /// and the work of the second cheapest.
    fn update(&mut self, board: &ThreatBoard, node: usize) -> Option<(usize, f32)> {
        let Node { work, ref edges, .. } = self.nodes[node];
        if work.contains(&0.0) {
            return None;
        }
        let (edges, own) = (edges.clone(), usize::from(board.mover() != self.attacker));
        let (mut best, mut least, mut runner_up, mut total) = (edges.start, f32::INFINITY, f32::INFINITY, 0.0);
        for edge in edges {
            let work = self.work(self.edges[edge]);
            total += work[1 - own];
            runner_up = runner_up.min(work[own].max(least));
            if work[own] < least {
                (best, least) = (edge, work[own]);
            }
        }
        let work = if own == 0 { [least, total] } else { [total, least] };
        self.nodes[node].work = work;
        (!work.contains(&0.0)).then_some((best, runner_up))
    }
}
