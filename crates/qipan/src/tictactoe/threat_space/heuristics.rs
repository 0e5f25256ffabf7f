//! Guesses which moves and positions are promising. The guesses only steer the searches, and never change an answer.
//!
//! Scores are base-2 logarithms: one point more stands for half the work to prove a win. The coefficients were fitted
//! by random hill climbing, to the work on 400 positions from engines' games on 15x15. The limits on nodes and on idle
//! fours are the best of a few values that were tried on games and puzzles.

use super::board::{ThreatBoard, Worth};
use super::tactics::Outlook;

/// The score of a four or a three in a sequence of threats. A threat `follows` if it shares a window with the last one.
#[inline]
pub(super) fn threat_score([[best_direction, other_directions], _]: Worth, follows: bool) -> f32 {
    0.01 * best_direction + 0.077 * other_directions + if follows { -3.77 } else { -5.62 }
}

/// The squares of a four of the mover's that seem to matter to nothing else, and so may be
/// [conceded](ThreatBoard::conceding).
pub(super) fn idle_four(board: &ThreatBoard) -> Option<[usize; 2]> {
    let parries = board.needed::<2>(board.mover().other());
    let is_idle = |&square: &usize| {
        let [[_, own_across], other] = board.worth(square);
        own_across < 40.0 && other[0] + other[1] < 50.0 && !parries.contains(square)
    };
    board.needs::<2>(board.mover()).find(|need| need.iter().all(is_idle))
}

/// The threat that a move makes.
#[derive(Clone, Copy)]
pub(super) enum Threat {
    None,
    Three,
    Four,
}

/// The scores of any move: as a way to win, and as a defence.
pub(super) fn move_scores([own, other]: Worth, threat: Threat) -> [f32; 2] {
    let [attack, defence] = [[0.0, 0.0], [0.46, 0.7], [-1.59, 1.49]][threat as usize];
    [
        attack + 0.0246 * own[0] + 0.042 * own[1] + 0.0165 * (other[0] + other[1]),
        defence + 0.0353 * (own[0] + own[1]) + 0.0255 * other[0] + 0.037 * other[1],
    ]
}

/// What a free square adds to the strength of the mover, and of the opponent. Cubing makes the best few count for most.
pub(super) fn square_strengths(worth: Worth) -> [f32; 2] {
    worth.map(|[best_direction, other_directions]| (0.79 * best_direction + other_directions).powi(3))
}

/// What expanding a position showed.
pub(super) struct Features<'a> {
    pub(super) outlook: &'a Outlook,
    /// Whether the opponent would win by threats if the mover passed.
    pub(super) is_threatened: bool,
    /// The sums of [`square_strengths`] over the free squares.
    pub(super) strengths: [f32; 2],
    /// The search of the mover's threats ended with this ratio of the work to prove a win to the work to disprove it.
    pub(super) odds: f32,
    /// The highest of the moves' scores as a way to win.
    pub(super) best_attack: f32,
    /// How many fours the mover can make, and how many threes.
    pub(super) fours: u32,
    pub(super) threes: u32,
}

impl Features<'_> {
    /// The logarithms of the work to prove that the mover's best attack wins, and that the mover's best defence loses.
    pub(super) fn log_work(&self) -> [f32; 2] {
        let [own, other] = self.strengths.map(|strength| (strength + 1.0).log2() - 23.0);
        let [fours, forcing] = [self.fours, self.fours + self.threes].map(|moves| (moves as f32 + 1.0).log2());
        let odds = self.odds.log2().clamp(-10.0, 4.0);
        let [to_win, to_lose] = match self.outlook {
            Outlook::Quiet if self.is_threatened => [13.4, 4.8],
            Outlook::Quiet => [11.8, 6.6],
            Outlook::Parries(_) => [13.8, 3.2],
            _ => [12.8, 5.2],
        };
        [
            to_win - 1.72 * own + 0.86 * other + 0.11 * odds - 0.26 * self.best_attack - 0.74 * forcing,
            to_lose - 0.92 * other + 0.31 * own - 0.16 * odds + 0.52 * fours,
        ]
    }
}

/// What the defender had to choose from in the position before.
#[derive(Clone, Copy)]
pub(super) enum Defences {
    /// One block.
    Block,
    /// The parries of a three.
    Parries,
    /// The zone of a quieter threat.
    Zone,
    Any,
}

/// The node limit for a search of the attacker's threats. It is higher where the position before has had many `visits`,
/// since a win saves more there, and after a three, where a win is most easily missed.
pub(super) fn node_limit(defences: Defences, visits: u32) -> usize {
    let exponent = [6.2, 10.3, 7.8, 6.0][defences as usize] + 0.6 * (visits.clamp(1, 16) as f32).log2();
    exp2(exponent) as usize
}

/// Roughly 2^`exponent`, by writing into a float's exponent bits. It is much quicker than `f32::exp2`.
#[inline]
pub(super) fn exp2(exponent: f32) -> f32 {
    f32::from_bits(((127.0 + exponent.clamp(-60.0, 60.0)) * (1 << 23) as f32) as i32 as u32)
}
