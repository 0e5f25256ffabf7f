//! Expands a leaf of the tree: finds whether threats alone win the position, and otherwise lists and scores its moves.

use super::board::ThreatBoard;
use super::heuristics::{self, Features, Threat, exp2};
use super::node::{Candidate, Node, Undecided};
use super::tables::Squares;
use super::tactics::Outlook;
use super::threats::{BYTES_TO_A_NODE, SequenceSearch};
use super::win::WinCounter;
use crate::tictactoe::Player;

/// The memory that is worth a thread, and the most that one can make use of.
pub(super) const LEAST_BYTES: u64 = (1 << 14) * BYTES_TO_A_NODE;
pub(super) const MOST_BYTES: u64 = (1 << 16) * BYTES_TO_A_NODE;
/// The node limits for the defender's own threats, and for the attacker's threats if the defender were to pass.
const DEFENDERS_NODES: usize = 16;
const NODES_AFTER_A_PASS: usize = 60;
/// What an expansion costs beside its searches, as a number of their nodes.
const OVERHEAD: u64 = 20;

pub(super) struct Expander {
    threats: SequenceSearch,
    wins: WinCounter,
    /// The memory that it may take.
    pub(super) bytes: u64,
}

impl Expander {
    pub(super) fn new(wins: WinCounter, bytes: u64) -> Self {
        Self { threats: SequenceSearch::new(wins.clone(), (bytes / BYTES_TO_A_NODE) as usize), wins, bytes }
    }

    /// Returns the position's node, and how many nodes that took. `node_limit` applies if the attacker is to move.
    pub(super) fn expand(&mut self, board: &mut ThreatBoard, attacker: Player, node_limit: usize) -> (Node, u64) {
        let searched = self.threats.searched;
        let limits = if board.mover() == attacker {
            [node_limit, DEFENDERS_NODES]
        } else {
            [DEFENDERS_NODES, NODES_AFTER_A_PASS]
        };
        let node = self.node(board, limits);
        (node, self.threats.searched - searched + OVERHEAD)
    }

    /// The limits are for the search of the mover's threats, and for that of the opponent's.
    fn node(&mut self, board: &mut ThreatBoard, limits: [usize; 2]) -> Node {
        let (mover, found) = (board.mover(), self.threats.search(board, limits[0]));
        if let Some(win) = found.win {
            return Node::Won(mover, win);
        }
        if board.free().is_empty() {
            return Node::Full;
        }
        let (outlook, mut branches) = (board.outlook(), Vec::new());
        let (mut squares, zone) = (board.moves(&outlook), board.zone());
        // If the opponent would win after a pass, only moves in the zone of that win can help.
        if matches!(outlook, Outlook::Quiet)
            && let Some(win) = board.after_pass(|board| self.threats.search(board, limits[1])).win
        {
            squares &= win.zone;
            branches.push((None, win));
        }
        if squares.is_empty() {
            return Node::Won(mover.other(), self.wins.win(zone, branches));
        }
        let candidates = candidates(board, squares, &outlook, !branches.is_empty(), found.odds);
        Node::Undecided(Box::new(Undecided::new(mover, zone, candidates, branches)))
    }
}

/// Gives each move in `squares` its first estimates of work: the position's own, adjusted by how far the move's scores
/// fall short of the best.
fn candidates(
    board: &ThreatBoard,
    squares: Squares,
    outlook: &Outlook,
    is_threatened: bool,
    odds: f32,
) -> Vec<Candidate> {
    let ([fours, threes], mut strengths, mut moves) = (board.forcing(), [0.0; 2], Vec::new());
    for square in board.free().members() {
        let worth = board.worth(square);
        let adds = heuristics::square_strengths(worth);
        strengths = [strengths[0] + adds[0], strengths[1] + adds[1]];
        if squares.contains(square) {
            let threat = if fours.contains(square) {
                Threat::Four
            } else if threes.contains(square) {
                Threat::Three
            } else {
                Threat::None
            };
            moves.push((square, heuristics::move_scores(worth, threat)));
        }
    }
    let best = [0, 1].map(|side| moves.iter().map(|(_, scores)| scores[side]).fold(f32::MIN, f32::max));
    let (fours, threes) = (fours.len(), threes.len());
    let [to_win, to_lose] =
        Features { outlook, is_threatened, strengths, odds, best_attack: best[0], fours, threes }.log_work();
    let candidate = |&(square, scores): &(usize, [f32; 2])| {
        let [attack, defence] = [0, 1].map(|side| best[side] - scores[side]);
        // Even the poorest defence has to be looked at, and even the best attack makes the proof longer.
        let work = [exp2(to_win + attack), 1.2 + exp2(to_lose - defence)];
        Candidate { square: square as u16, is_expanded: false, work, penalty: exp2(0.21 + 0.33 * attack) }
    };
    moves.iter().map(candidate).collect()
}
