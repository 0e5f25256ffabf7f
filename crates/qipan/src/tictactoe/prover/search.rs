//! Depth-first proof-number search (df-pn), on one thread.
//!
//! Each node has two numbers, its [`Work`]: how much more search it should take to prove the attacker the winner, and
//! the defender. The mover needs only one good move, so the mover's work is the least among the children. The other
//! side must beat every move, so its work is about their sum. The search goes down the mover's cheapest move, and stays
//! there until a sibling has become clearly cheaper. A side whose work reaches zero is proved to win.
//!
//! Unlike textbook df-pn, this keeps its nodes as a graph in memory, so it can pause and resume and never loses track
//! of an undecided node. Decided states also go to the transposition table, so the graph can be dropped between
//! searches.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::estimate::Estimate;
use super::rules::{Candidate, Rules};
use super::state::{Side, State};
use super::table::{Decision, Table};
use crate::Result;
use crate::run::Budget;
use crate::run::pool::Watch;
use crate::tictactoe::{LEAST_ROOM, outgrown};

/// The proof and disproof numbers, indexed by [`Side`]. They are estimates and not counts, hence floats.
type Work = [f32; 2];

fn won_by(side: Side) -> Work {
    if side == Side::Attacker { [0.0, f32::INFINITY] } else { [f32::INFINITY, 0.0] }
}

fn winner(work: Work) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| work[side as usize] == 0.0)
}

/// The most work that an undecided node is given, so that sums stay finite.
const MOST_WORK: f32 = 1e30;

/// The search stays with a move until its work is this many times the next best move's. This is the 1 + ε trick of
/// Pawlewicz and Lew (2007), which saves much switching back and forth.
const SWITCH_FACTOR: f32 = 2.0;
/// Siblings share many descendants, so a plain sum overstates their work. All but the largest count for this share.
const SHARE_OF_THE_REST: f32 = 0.82;

/// How many moves are [evaluated](Target) between two checks of the time limit.
const MOVES_TO_A_CHECK: u64 = 500;
/// The cap on one thread's graph. A larger one is slower to reach in memory, and holds little that is met again.
const MOST_BYTES: u64 = 256 << 20;

/// Makes room for `more` items. The list grows by an eighth, since doubling could break a cap on the address space.
fn grow<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() < list.len() + more {
        list.reserve_exact(more + list.len() / 8);
    }
}

struct Node<const W: usize> {
    state: State<W>,
    work: Work,
    /// The node's moves, as a range of `Search::edges`. Once the node is decided, the range is reused.
    edges: Range<u32>,
    /// How many moves have been evaluated below the node.
    evaluations: u32,
}

#[derive(Clone, Copy)]
struct Edge {
    square: u16,
    target: Target,
}

/// What is known of the state after a move. To *evaluate* the move is to replace its estimate by a winner or a node.
#[derive(Clone, Copy)]
enum Target {
    Estimated(Estimate),
    Won(Side),
    Node(u32),
}

/// The result of searching a part: the winner, or else the moves that are still undecided.
pub(super) enum PartResult<const W: usize> {
    Won(Side),
    Undecided(Vec<Child<W>>),
}

/// An undecided move, and the state that it leads to.
pub(super) struct Child<const W: usize> {
    pub(super) square: u16,
    /// With its forced moves played, and in canonical form.
    pub(super) state: State<W>,
    pub(super) work: Work,
}

pub(super) struct Search<const W: usize> {
    pub(super) rules: Box<dyn Rules<W>>,
    table: Arc<Table<W>>,
    nodes: Vec<Node<W>>,
    /// Finds a node by its whole state.
    index: HashTable<u32>,
    hasher: DefaultHashBuilder,
    edges: Vec<Edge>,
    /// Free lists for `edges`: for each length, the starts of the ranges that decided nodes have given up.
    free_ranges: Vec<Vec<u32>>,
    /// A buffer, kept to save allocations.
    candidates: Vec<Candidate>,
    /// How many more moves may be evaluated before the search pauses.
    evaluations_left: u32,
    /// The number of nodes made so far, dropped ones too.
    pub(super) searched: u64,
}

impl<const W: usize> Search<W> {
    pub(super) fn new(rules: Box<dyn Rules<W>>, table: Arc<Table<W>>) -> Self {
        Self {
            rules,
            table,
            nodes: Vec::new(),
            index: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            edges: Vec::new(),
            free_ranges: vec![Vec::new(); 64 * W + 1],
            candidates: Vec::new(),
            evaluations_left: 0,
            searched: 0,
        }
    }

    /// How many nodes are sure to fit in `bytes`.
    pub(super) fn nodes_in(bytes: u64) -> u64 {
        // An index that grows is copied into one of twice its size, and lists keep an eighth to spare.
        let each = size_of::<Node<W>>() + 64 * W * size_of::<Edge>() + size_of::<[u32; 8]>();
        bytes.min(MOST_BYTES) / (each + each / 8) as u64
    }

    /// Drops the graph if `more` nodes might take it past `bytes`. With very little memory, that is an error instead.
    pub(super) fn make_room(&mut self, more: u64, bytes: u64, budget: &Budget) -> Result<()> {
        if self.nodes.len() as u64 + more <= Self::nodes_in(bytes) {
            return Ok(());
        }
        if budget.spare() < LEAST_ROOM {
            return Err(outgrown(budget));
        }
        self.nodes.clear();
        self.index.clear();
        self.edges.clear();
        self.free_ranges.iter_mut().for_each(Vec::clear);
        Ok(())
    }

    /// Evaluates up to `allowance` more moves below a branching, canonical state, and returns the winner if that is
    /// then known. Each evaluation makes at most one node.
    pub(super) fn run(&mut self, state: State<W>, allowance: u64, watch: &Watch) -> Result<Option<Side>> {
        self.rules.examine(&mut { state });
        let (target, mut left) = (self.evaluate_examined(state, (state, 0)), allowance);
        while let Target::Node(node) = target
            && left > 0
            && winner(self.work(target)).is_none()
        {
            watch.check()?;
            self.evaluations_left = left.min(MOVES_TO_A_CHECK) as u32;
            left -= u64::from(self.evaluations_left);
            self.descend(node as usize, [f32::INFINITY; 2]);
        }
        Ok(winner(self.work(target)))
    }

    /// Evaluates every move of a state that [`Search::run`] has just left undecided, and returns the undecided ones.
    pub(super) fn split(&mut self, state: State<W>) -> PartResult<W> {
        let node = self.find(&state).expect("a branching state has a node") as usize;
        let (edges, mut children) = (self.nodes[node].edges.clone(), Vec::<Child<W>>::new());
        for edge in edges.start as usize..edges.end as usize {
            let Edge { square, mut target } = self.edges[edge];
            if let Target::Estimated(_) = target {
                target = self.evaluate(state.marked(square.into()));
            }
            self.edges[edge].target = target;
            if let Target::Node(child) = target {
                let Node { state, work, .. } = self.nodes[child as usize];
                let is_new = winner(work).is_none() && children.iter().all(|child| child.state != state);
                children.extend(is_new.then_some(Child { square, state, work }));
            }
        }
        self.update(node);
        winner(self.nodes[node].work).map_or(PartResult::Undecided(children), PartResult::Won)
    }

    /// The winner, if no more search is needed to know it.
    pub(super) fn known(&mut self, mut state: State<W>) -> Option<Side> {
        let settled = self.rules.play_forced(&mut state);
        let searched = || Some(self.table.get(&state.canonical(self.rules.geometry()).0)?.winner);
        settled.or_else(searched).or_else(|| self.rules.has_pairing(&state).then_some(Side::Defender))
    }

    /// Whether a pairing is found for a branching state in this very orientation.
    pub(super) fn is_paired(&mut self, mut state: State<W>) -> bool {
        self.rules.examine(&mut state);
        self.rules.has_pairing(&state)
    }

    fn find(&self, state: &State<W>) -> Option<u32> {
        self.index.find(self.hasher.hash_one(state), |&node| self.nodes[node as usize].state == *state).copied()
    }

    /// Plays a state's forced moves, and then finds its winner, or finds or makes its node.
    fn evaluate(&mut self, mut state: State<W>) -> Target {
        if let Some(winner) = self.rules.play_forced(&mut state) {
            return Target::Won(winner);
        }
        self.evaluate_examined(state, state.canonical(self.rules.geometry()))
    }

    /// The rest of [`Search::evaluate`], given the branching state that was examined last, and its canonical form.
    fn evaluate_examined(&mut self, state: State<W>, (canonical, symmetry): (State<W>, usize)) -> Target {
        if let Some(decision) = self.table.get(&canonical) {
            return Target::Won(decision.winner);
        }
        // If the graph's node is decided, the table has forgotten the result. Search the state again with a new node,
        // since a strategy is read from the table alone.
        let known = self.find(&canonical);
        if let Some(node) = known.filter(|&node| winner(self.nodes[node as usize].work).is_none()) {
            return Target::Node(node);
        }
        if self.rules.has_pairing(&state) {
            return Target::Won(Side::Defender);
        }
        self.rules.candidates(&state, &mut self.candidates);
        let length = self.candidates.len();
        let start = self.free_ranges[length].pop().map_or(self.edges.len(), |start| start as usize);
        let unused = Edge { square: 0, target: Target::Estimated(Estimate::default()) };
        grow(&mut self.edges, length);
        grow(&mut self.nodes, 1);
        self.edges.resize(self.edges.len().max(start + length), unused);
        let geometry = self.rules.geometry();
        for (edge, &(square, estimate)) in self.edges[start..].iter_mut().zip(&self.candidates) {
            let square = geometry.image_of_square(square.into(), symmetry) as u16;
            *edge = Edge { square, target: Target::Estimated(estimate) };
        }

        let node = self.nodes.len();
        self.nodes.push(Node {
            state: canonical,
            work: [1.0; 2],
            edges: start as u32..(start + length) as u32,
            evaluations: 0,
        });
        self.searched += 1;
        let hash = |&node: &u32| self.hasher.hash_one(self.nodes[node as usize].state);
        let is_same = |&other: &u32| Some(other) == known;
        self.index.entry(hash(&(node as u32)), is_same, hash).insert(node as u32);
        self.update(node);
        Target::Node(node as u32)
    }

    #[inline]
    fn work(&self, target: Target) -> Work {
        match target {
            Target::Estimated(estimate) => estimate.work(),
            Target::Won(side) => won_by(side),
            Target::Node(node) => self.nodes[node as usize].work,
        }
    }

    /// Searches below a node until it is decided, either side's work reaches its bound, or no evaluations are left.
    fn descend(&mut self, node: usize, bounds: Work) {
        let state = self.nodes[node].state;
        let (own, other) = (state.mover as usize, state.mover.other() as usize);
        // Take one step whatever the bounds, so that rounding cannot stall the search.
        let mut is_first = true;
        while let Some((best, runner_up)) = self.update(node) {
            let work = self.nodes[node].work;
            if self.evaluations_left == 0 || !is_first && (work[0] >= bounds[0] || work[1] >= bounds[1]) {
                return;
            }
            is_first = false;
            let (Edge { square, target }, before) = (self.edges[best], self.evaluations_left);
            if let Target::Node(child) = target {
                // Come back once the child is clearly dearer than the runner-up, or has used up this node's slack.
                let mut inner = bounds;
                inner[own] = bounds[own].min(runner_up * SWITCH_FACTOR);
                inner[other] = bounds[other] - work[other] + self.work(target)[other];
                self.descend(child as usize, inner);
            } else {
                self.evaluations_left -= 1;
                self.edges[best].target = self.evaluate(state.marked(square.into()));
            }
            self.nodes[node].evaluations = self.nodes[node].evaluations.saturating_add(before - self.evaluations_left);
        }
    }

    /// Recomputes a node's work from its children's, and stores the result in the table if that decides the node.
    /// Otherwise returns the mover's cheapest edge, and the work of the second cheapest.
    fn update(&mut self, node: usize) -> Option<(usize, f32)> {
        let Node { state, work, ref edges, evaluations } = self.nodes[node];
        if winner(work).is_some() {
            return None;
        }
        let (edges, own, other) =
            (edges.start as usize..edges.end as usize, state.mover as usize, state.mover.other() as usize);
        let (mut best, mut least, mut runner_up, mut total, mut most) = (0, f32::INFINITY, f32::INFINITY, 0.0, 0f32);
        for edge in edges.clone() {
            let work = self.work(self.edges[edge].target);
            total += work[other];
            most = most.max(work[other]);
            runner_up = runner_up.min(work[own].max(least));
            if work[own] < least {
                (best, least) = (edge, work[own]);
            }
        }
        let work = &mut self.nodes[node].work;
        if least == 0.0 || total == 0.0 {
            let (winner, square) =
                if least == 0.0 { (state.mover, self.edges[best].square) } else { (state.mover.other(), 0) };
            *work = won_by(winner);
            self.table.insert(state, Decision { winner, square, cost: (evaluations + 1).ilog2() as u8 });
            self.free_ranges[edges.len()].push(edges.start as u32);
            return None;
        }
        (work[own], work[other]) = (least, (most + SHARE_OF_THE_REST * (total - most)).min(MOST_WORK));
        Some((best, runner_up))
    }
}
