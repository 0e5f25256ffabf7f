//! How long a won game lasts, when the winner hurries and the loser delays: a search to a growing depth.
//!
//! To show that no win is quicker, every move of the attacker's must be tried, quiet ones too, but one good reply to each
//! is enough. [`horizon`](super::horizon) leaves out most of those that come last, where nearly all of the work lies.
//!
//! A depth counts the moves of both sides.

use std::cmp::Reverse;
use std::sync::Arc;

use hashbrown::HashMap;

use super::board::ThreatBoard;
use super::tables::{Key, Squares, Tables};
use super::tactics::Outlook;
use crate::Result;
use crate::board::Square;
use crate::run::Budget;
use crate::tictactoe::{Player, Position};

/// The depths of a win by a fork, by one move before that, and by two.
const FORK: u32 = 3;
const ONE_MORE: u32 = 5;
const TWO_MORE: u32 = 7;
/// How many replies to a pass are tried, and how many that hold are enough.
const REPLIES_TRIED: usize = 8;
const REPLIES_WANTED: usize = 3;
const NODES_TO_A_CHECK: u64 = 1 << 10;

/// Which of the attacker's moves a search tries.
#[derive(Clone, Copy, PartialEq)]
enum Breadth {
    /// Only fours and threes, which find most wins at little cost.
    Threats,
    All,
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Bounds {
    wins_within: Option<u16>,
    /// For each [`Breadth`], the greatest depth that was not enough.
    fails_within: [u16; 2],
}

/// The search for one size of board. Its results serve later questions. No game that it is asked about may be over.
pub(in crate::tictactoe) struct Lengths {
    tables: Arc<Tables>,
    known: HashMap<(Key, Player), Bounds>,
    /// For each depth, the move that last worked there.
    killers: Vec<usize>,
    /// Whether to leave moves out near the horizon. Tests turn that off, and the answers must stay the same.
    pub(super) prunes: bool,
    pub(in crate::tictactoe) nodes: u64,
}

impl Lengths {
    pub(in crate::tictactoe) fn new(position: &Position) -> Self {
        let (tables, killers) = (Arc::new(Tables::new(position)), vec![0; position.cells().len() + 2]);
        Self { tables, known: HashMap::new(), killers, prunes: true, nodes: 0 }
    }

    /// Whether a player can force a win within so many moves.
    pub(in crate::tictactoe) fn wins_within(
        &mut self,
        position: &Position,
        attacker: Player,
        depth: u32,
        budget: &Budget,
    ) -> Result<bool> {
        let mut board = ThreatBoard::new(self.tables.clone(), position);
        Search { lengths: self, attacker, budget, is_noting: false }.wins(&mut board, depth, Breadth::All)
    }

    /// Perfect play by both sides, where the winner needs exactly `depth` moves.
    pub(in crate::tictactoe) fn variation(
        &mut self,
        position: &Position,
        winner: Player,
        depth: u32,
        budget: &Budget,
    ) -> Result<Vec<Square>> {
        let (mut board, mut variation) = (ThreatBoard::new(self.tables.clone(), position), Vec::new());
        let mut search = Search { lengths: self, attacker: winner, budget, is_noting: false };
        for left in (1..=depth).rev() {
            let square = search.perfect_move(&mut board, left)?;
            variation.push(position.square(square));
            board.play(square);
        }
        Ok(variation)
    }
}

struct Search<'a> {
    lengths: &'a mut Lengths,
    attacker: Player,
    budget: &'a Budget,
    /// Whether to consult the squares on which one more mark of the attacker's might turn a failure into a win.
    is_noting: bool,
}

impl Search<'_> {
    fn wins(&mut self, board: &mut ThreatBoard, depth: u32, breadth: Breadth) -> Result<bool> {
        self.lengths.nodes += 1;
        if self.lengths.nodes.is_multiple_of(NODES_TO_A_CHECK) {
            self.budget.check()?;
        }
        if self.is_noting {
            board.consult(board.stakes(self.attacker));
        }
        match depth.min(board.free().len()) {
            0 => Ok(false),
            depth if board.mover() == self.attacker => self.attack(board, depth, breadth),
            depth => self.defend(board, depth, breadth),
        }
    }

    fn attack(&mut self, board: &mut ThreatBoard, depth: u32, breadth: Breadth) -> Result<bool> {
        // Unless the defender can be left with only forbidden moves, the attacker makes the last move.
        let ends_by_a_line = board.has_spare_moves(self.attacker.other(), depth);
        let (depth, outlook) = (if ends_by_a_line { (depth - 1) | 1 } else { depth }, board.outlook());
        match outlook {
            Outlook::Completes(_) => return Ok(true),
            Outlook::Forks(_) if depth >= FORK => return Ok(true),
            Outlook::Blocks(_) if depth >= FORK => {}
            _ if ends_by_a_line && depth <= FORK => return Ok(false),
            _ => {}
        }
        if depth < TWO_MORE {
            return self.try_attacks(board, &outlook, depth, breadth, ends_by_a_line);
        }

        let key = (board.key(), self.attacker);
        let known = self.lengths.known.get(&key).copied().unwrap_or_default();
        if known.wins_within.is_some_and(|enough| depth >= enough.into()) {
            return Ok(true);
        } else if depth <= known.fails_within[breadth as usize].into() {
            return Ok(false);
        }
        let wins = breadth == Breadth::All && self.attack(board, depth, Breadth::Threats)?
            || self.try_attacks(board, &outlook, depth, breadth, ends_by_a_line)?;
        let bounds = self.lengths.bounds(key, self.budget);
        if wins {
            bounds.wins_within = Some(depth as u16);
        } else {
            bounds.fails_within[breadth as usize] = depth as u16;
        }
        Ok(wins)
    }

    fn try_attacks(
        &mut self,
        board: &mut ThreatBoard,
        outlook: &Outlook,
        depth: u32,
        breadth: Breadth,
        ends_by_a_line: bool,
    ) -> Result<bool> {
        let may_prune = ends_by_a_line && self.lengths.prunes;
        let mut squares = match *outlook {
            Outlook::Blocks(squares) | Outlook::Parries(squares) => squares,
            Outlook::Loses => Squares::EMPTY,
            _ => board.free(),
        };
        match outlook {
            Outlook::Blocks(_) => {}
            _ if breadth == Breadth::Threats => squares &= board.threats(),
            _ if may_prune && depth == ONE_MORE && board.is_plain() => {
                if self.is_noting {
                    board.consult(board.crossings());
                }
                squares &= board.threats();
            }
            _ if self.is_noting => board.consult(!Squares::EMPTY),
            Outlook::Quiet if may_prune && depth <= TWO_MORE => squares &= self.better_than_a_pass(board, depth)?,
            _ => {}
        }
        let squares = board.allowed(self.attacker, squares);
        for square in self.in_order(board, squares, depth) {
            if board.after(square, |board| self.wins(board, depth - 1, breadth))? {
                self.lengths.killers[depth as usize] = square;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The attacker's moves that the best replies to a pass do not refute as well.
    fn better_than_a_pass(&mut self, board: &mut ThreatBoard, depth: u32) -> Result<Squares> {
        board.after_pass(|board| {
            let (mut left, mut held) = (!Squares::EMPTY, 0);
            let (replies, allowing) = board.consulting(|board| {
                let urgent = board.urgent_defences();
                board.allowed(board.mover(), if urgent.is_empty() { board.free() } else { urgent })
            });
            for reply in self.in_order(board, replies, depth - 1).take(REPLIES_TRIED) {
                self.is_noting = true;
                let (wins, noted) =
                    board.consulting(|board| board.after(reply, |board| self.wins(board, depth - 2, Breadth::All)));
                self.is_noting = false;
                if !wins? {
                    // A move must not make a four either, or the reply would come too late.
                    left &= noted | allowing | Squares::single(reply) | board.needed::<2>(self.attacker);
                    held += 1;
                }
                if held == REPLIES_WANTED {
                    break;
                }
            }
            Ok(left)
        })
    }

    fn defend(&mut self, board: &mut ThreatBoard, depth: u32, breadth: Breadth) -> Result<bool> {
        let stages = match board.outlook() {
            Outlook::Completes(_) | Outlook::Forks(_) => return Ok(false),
            Outlook::Loses if depth > 1 => return Ok(true),
            Outlook::Blocks(squares) if depth > 1 => [squares, Squares::EMPTY],
            Outlook::Parries(squares) if depth > FORK => [squares, Squares::EMPTY],
            Outlook::Quiet if breadth == Breadth::Threats => return Ok(false),
            _ if depth < ONE_MORE => [board.free(), Squares::EMPTY],
            _ => {
                let urgent = board.urgent_defences();
                [urgent, board.free() & !urgent]
            }
        };
        for squares in stages {
            let squares = board.allowed(board.mover(), squares);
            for square in self.in_order(board, squares, depth) {
                if !board.after(square, |board| self.wins(board, depth - 1, breadth))? {
                    self.lengths.killers[depth as usize] = square;
                    board.consult(Squares::single(square));
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// The moves, the likeliest to work first. Near the horizon, sorting would cost more than it saves.
    fn in_order(&self, board: &ThreatBoard, squares: Squares, depth: u32) -> impl Iterator<Item = usize> + use<> {
        let (mut sorted, mut unsorted) = (Vec::new(), squares);
        if depth > ONE_MORE && squares.has_several() {
            sorted.extend(std::mem::take(&mut unsorted).members());
            let ([fours, threes], killer) = (board.forcing(), self.lengths.killers[depth as usize]);
            // The defender's threats come first, as they leave the attacker few moves to try.
            let is_attacker = board.mover() == self.attacker;
            sorted.sort_by_cached_key(|&square| {
                let force = [is_attacker && square == killer, fours.contains(square), threes.contains(square)];
                Reverse((force, square == killer, board.gain(square)))
            });
        }
        sorted.into_iter().chain(unsorted.members())
    }

    /// A move that leaves exactly `depth - 1`, where perfect play takes `depth` moves.
    fn perfect_move(&mut self, board: &mut ThreatBoard, depth: u32) -> Result<usize> {
        let is_attacker = board.mover() == self.attacker;
        match board.outlook() {
            Outlook::Completes(square) => return Ok(square),
            _ if !is_attacker && depth <= 2 => return Ok(board.last_stand().0),
            _ => {}
        }
        let mut squares: Vec<_> = board.allowed(board.mover(), board.free()).members().collect();
        squares.sort_by_cached_key(|&square| Reverse(board.gain(square)));
        let trials = squares.iter().map(|&square| (square, Breadth::Threats)).filter(|_| is_attacker);
        for (square, breadth) in trials.chain(squares.iter().map(|&square| (square, Breadth::All))) {
            // The winner's move must win in time, and the loser's must not lose sooner.
            let depth = if is_attacker { depth - 1 } else { depth - 2 };
            if board.after(square, |board| self.wins(board, depth, breadth))? == is_attacker {
                return Ok(square);
            }
        }
        unreachable!("perfect play takes exactly this many moves")
    }
}

impl Lengths {
    /// A position's entry. The table is emptied if it has no room to double.
    fn bounds(&mut self, key: (Key, Player), budget: &Budget) -> &mut Bounds {
        if self.known.len() == self.known.capacity() && 3 * self.known.allocation_size() as u64 > budget.spare() {
            self.known.clear();
        }
        self.known.entry(key).or_default()
    }
}
