//! Looks for a win in which every move of the attacker is a four or a three, by depth-first proof-number search.
//!
//! The method is the one that `prover/search.rs` explains. Here a search gets only some dozens or hundreds of new nodes.
//! The nodes are kept until they fill their memory, since the searches from neighbouring positions mostly overlap.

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
/// This many edges count as a node, toward any limit.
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
    /// If the edge [concedes](ThreatBoard::conceding) a four, and is no move, the four's other square.
    partner: Option<u16>,
    node: Option<u32>,
    /// The attacker's work below the move, until `node` is made.
    estimate: f32,
    /// Multiplies the attacker's work in `node`, so that a threat which scored poorly stays behind the others.
    penalty: f32,
}

impl Edge {
    #[inline]
    fn follow<T>(self, board: &mut ThreatBoard, look: impl FnOnce(&mut ThreatBoard) -> T) -> T {
        match self.partner {
            None => board.after(self.square.into(), look),
            Some(partner) => board.conceding([self.square, partner].map(usize::from), look),
        }
    }
}

pub(super) struct SequenceSearch {
    wins: WinCounter,
    attacker: Player,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// For each attacker, the nodes by their keys.
    index: [HashMap<Key, u32>; 2],
    /// The greatest [size](SequenceSearch::size) that memory allows, and that at which this search ends.
    room: usize,
    until: usize,
    /// The nodes of all searches so far.
    pub(super) searched: u64,
}

impl SequenceSearch {
    pub(super) fn new(wins: WinCounter, room: usize) -> Self {
        Self {
            wins,
            attacker: Player::X,
            nodes: Vec::new(),
            edges: Vec::new(),
            index: Default::default(),
            room,
            until: 0,
            searched: 0,
        }
    }

    /// Looks for a win for the player to move, within `most_nodes` new nodes.
    pub(super) fn search(&mut self, board: &mut ThreatBoard, most_nodes: usize) -> Finding {
        if self.size() + most_nodes > self.room {
            self.nodes.clear();
            self.edges.clear();
            self.index.iter_mut().for_each(HashMap::clear);
        }
        let known = self.nodes.len();
        (self.attacker, self.until) = (board.mover(), self.room.min(self.size() + most_nodes));
        let root = self.node_of(board, None);
        self.descend(board, root, None, [f32::INFINITY; 2]);
        self.searched += (self.nodes.len() - known) as u64;
        let [to_win, to_fail] = self.nodes[root].work;
        Finding { win: (to_win == 0.0).then(|| self.strategy(board, root)), odds: to_win / to_fail }
    }

    fn size(&self) -> usize {
        self.nodes.len().max(self.edges.len() / EDGES_TO_A_NODE)
    }

    /// The strategy from a node that is won.
    fn strategy(&mut self, board: &mut ThreatBoard, node: usize) -> Arc<Win> {
        if let Some(win) = &self.nodes[node].win {
            return win.clone();
        }
        let is_attackers_turn = board.mover() == self.attacker;
        let won = self.edges[self.nodes[node].edges.clone()].iter().filter(|&&edge| self.work(edge)[0] == 0.0);
        let edges: Vec<Edge> = won.copied().take(if is_attackers_turn { 1 } else { usize::MAX }).collect();
        let mut branches: Vec<_> = (edges.iter())
            .filter_map(|edge| edge.node.map(|child| (edge, child as usize)))
            .map(|(edge, child)| (Some(edge.square), edge.follow(board, |board| self.strategy(board, child))))
            .collect();
        let win = match edges[..] {
            [Edge { square, partner: Some(partner), .. }] => {
                self.wins.concession([square, partner], branches.remove(0).1)
            }
            [Edge { square, .. }] if is_attackers_turn => {
                self.wins.win(board.zone_of_move(self.attacker, square.into()), branches)
            }
            _ => self.wins.win(board.zone(), branches),
        };
        self.nodes[node].win.insert(win).clone()
    }

    /// Finds or makes the node of the board's position. `last` is the attacker's last move.
    fn node_of(&mut self, board: &mut ThreatBoard, last: Option<usize>) -> usize {
        let (node, start) = (self.nodes.len(), self.edges.len());
        let known = *self.index[self.attacker as usize].entry(board.key()).or_insert(node as u32) as usize;
        if known != node {
            return known;
        }
        let (is_attackers_turn, outlook) = (board.mover() == self.attacker, board.outlook());
        let edge = |square: usize, estimate, penalty| Edge {
            square: square as u16,
            partner: None,
            node: None,
            estimate,
            penalty,
        };
        let is_won = match (&outlook, is_attackers_turn) {
            (Outlook::Completes(_) | Outlook::Forks(_), _) => is_attackers_turn,
            (Outlook::Loses, _) => !is_attackers_turn,
            (Outlook::Blocks(squares), _) => {
                self.edges.extend(squares.members().map(|square| edge(square, FORCED, 1.0)));
                false
            }
            (Outlook::Parries(squares), false) => {
                match board.may_concede().then(|| heuristics::idle_four(board)).flatten() {
                    Some([a, b]) => self.edges.push(Edge { partner: Some(b as u16), ..edge(a, FORCED, 1.0) }),
                    None => self.edges.extend(squares.members().map(|square| edge(square, 1.0, 1.0))),
                }
                squares.is_empty()
            }
            // The attacker's last move threatened nothing, so this sequence has failed.
            (Outlook::Quiet, false) => false,
            (Outlook::Parries(_) | Outlook::Quiet, true) => {
                let [fours, threes] = board.forcing();
                let threes = if let Outlook::Parries(squares) = outlook { threes & squares } else { threes };
                let reach = last.map_or(!Squares::EMPTY, |last| board.reach(last));
                for square in (fours | threes).members() {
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
            if self.size() >= self.until || work[0] >= bounds[0] || work[1] >= bounds[1] {
                return;
            }
            // Most threats are never tried, so each is tested for a foul only now.
            let is_new_threat = edge.node.is_none() && own == 0;
            if is_new_threat && board.rule().restricts(self.attacker) && board.is_forbidden(edge.square.into()) {
                self.edges[best].node = Some(self.nodes.len() as u32);
                self.nodes.push(Node { work: FAILED, edges: 0..0, win: None });
                continue;
            }
            let mut inner = bounds;
            inner[own] = bounds[own].min(runner_up * SWITCH_FACTOR);
            inner[1 - own] = bounds[1 - own] - work[1 - own] + self.work(edge)[1 - own];
            inner[0] /= edge.penalty;
            let last = if own == 0 { Some(edge.square.into()) } else { last };
            // A little more, so that rounding cannot stall the search.
            let inner = inner.map(|bound| bound * 1.001);
            edge.follow(board, |board| {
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
