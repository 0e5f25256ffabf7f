//! What the marks in a window, and on the squares past its ends, mean under a rule.
//!
//! A window is *live* for a player if it has none of the opponent's marks, and its ends would let it win. It then *lacks*
//! its free squares. No move brings a window back to life.

use crate::tictactoe::{Player, Rule};

/// A window is listed while a player lacks at most this many marks in it.
const MOST_LACKING: usize = 3;
const LISTS_TO_A_PLAYER: usize = MOST_LACKING + 1;
pub(super) const LISTS: usize = 2 * LISTS_TO_A_PLAYER;

/// The list of the live windows in which a player lacks one, two or three marks.
#[inline]
pub(super) const fn lacking(player: Player, marks: usize) -> usize {
    LISTS_TO_A_PLAYER * player as usize + marks
}

/// The list of the windows that would be on one of those, but for the player's own mark at an end.
#[inline]
pub(super) const fn spoiled(player: Player) -> usize {
    LISTS_TO_A_PLAYER * player as usize
}

/// All that follows from a window's marks.
#[derive(Clone, Copy)]
pub(super) struct Class {
    /// A bit for each list that the window is on.
    pub(super) lists: u16,
    /// A guess at the window's worth to X, and to O. It is 0 just if the window is not live.
    pub(super) worth: [u16; 2],
}

/// Each [`Class`], by a window's *code*: its counts of X's and O's marks inside it and at its ends, as the digits of one
/// number. The code of an empty window is 0.
pub(super) struct Classes {
    all: Vec<Class>,
    /// What an X and an O add to a code, inside the window.
    pub(super) inside: [i16; 2],
    /// What they add at an end.
    pub(super) at_an_end: [i16; 2],
}

impl Classes {
    pub(super) fn new(rule: Rule, k: usize) -> Self {
        let (counts, inner_codes) = (k + 1, (k + 1).pow(2));
        let class = |code: usize| {
            let (inside, ends) = (code % inner_codes, code / inner_codes);
            Class::new(rule, k, [inside % counts, inside / counts], [ends % 3, ends / 3])
        };
        Self {
            // The highest code has an O at both ends.
            all: (0..inner_codes * if rule == Rule::Freestyle { 1 } else { 7 }).map(class).collect(),
            inside: [1, counts as i16],
            at_an_end: [inner_codes as i16, 3 * inner_codes as i16],
        }
    }

    #[inline]
    pub(super) fn of(&self, code: i16) -> Class {
        self.all[code as usize]
    }
}

impl Class {
    fn new(rule: Rule, k: usize, inside: [usize; 2], at_ends: [usize; 2]) -> Self {
        let mut end_marks = Player::BOTH.into_iter().flat_map(|player| vec![player; at_ends[player as usize]]);
        let (ends, mut class) = ([end_marks.next(), end_marks.next()], Self { lists: 0, worth: [0; 2] });
        for player in Player::BOTH.into_iter().filter(|player| inside[player.other() as usize] == 0) {
            let marks = inside[player as usize];
            let is_listed = (1..=MOST_LACKING).contains(&(k - marks));
            if rule.counts(player, ends) {
                class.worth[player as usize] = worth(marks, k - marks);
                class.lists |= if is_listed { 1 << lacking(player, k - marks) } else { 0 };
            } else if is_listed && ends.contains(&Some(player)) {
                class.lists |= 1 << spoiled(player);
            }
        }
        class
    }
}

/// A window's worth to a player who has `marks` in it and is `lacking` more. The values were fitted together with the
/// [`heuristics`](super::heuristics).
fn worth(marks: usize, lacking: usize) -> u16 {
    match lacking {
        0..=2 => 32,
        3 => 25,
        4 => 8,
        _ => 1 + marks as u16,
    }
}
