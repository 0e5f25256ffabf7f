//! Tells one game that is wrapped over lines from a list of games, where each line is a run such as `h8i9h7`.

use hashbrown::HashSet;

use super::Setting;
use super::transcript::{MOST_ENTRIES, Take, Transcript};
use crate::Result;
use crate::words::phrase;

/// Wrapping between moves leaves lines that differ in width by less than the longest move.
const SLACK: usize = 2;
/// Games of this many moves are all but sure to share a square.
const MOVES_OF_A_LONG_LINE: usize = 20;

/// Holds back the games of adjacent lines, for as long as they may be parts of one.
pub(super) struct Unwrapper<'a> {
    parts: Vec<Transcript>,
    /// The squares of `parts`. None may come twice in one game.
    squares: HashSet<String>,
    /// Whether these lines have been found to be separate games.
    are_apart: bool,
    setting: Setting,
    take: Take<'a>,
}

impl<'a> Unwrapper<'a> {
    pub(super) fn new(setting: Setting, take: Take<'a>) -> Self {
        Self { parts: Vec::new(), squares: HashSet::new(), are_apart: false, setting, take }
    }

    /// Takes a game, which `may_go_on` in the next one.
    pub(super) fn add(&mut self, game: Transcript, may_go_on: bool) -> Result<()> {
        self.are_apart = self.are_apart
            || game.has_failed()
            || self.squares.len() >= MOST_ENTRIES
            || !game.moves.iter().all(|(entry, _)| self.squares.insert(entry.text.to_lowercase()));
        self.parts.push(game);
        if may_go_on && !self.are_apart {
            return Ok(());
        }
        if !self.are_apart && self.parts.len() > 1 {
            self.join_if_wrapped();
        }
        self.squares.clear();
        self.are_apart &= may_go_on;
        self.parts.drain(..).try_for_each(&mut *self.take)
    }

    /// The lines are one game if they have the shape of wrapped text, and are long or end with the winning move.
    fn join_if_wrapped(&mut self) {
        let widths = Vec::from_iter(self.parts.iter().map(width));
        let widest = widths.iter().copied().max().unwrap_or_default();
        let is_justified = widths[..widths.len() - 1].iter().all(|width| width + SLACK >= widest);

        let (first, others) = self.parts.split_first_mut().expect("there are several");
        let own_moves = first.moves.len();
        first.moves.extend(others.iter().flat_map(|part| part.moves.iter().cloned()));
        let whole = first.played(self.setting).ok();
        if is_justified && whole.as_ref().is_some_and(|whole| whole.is_over() || own_moves >= MOVES_OF_A_LONG_LINE) {
            self.parts.truncate(1);
        } else {
            first.moves.truncate(own_moves);
            first.note = whole.map(|_| phrase!("ttt-list-may-be-wrapped").into());
        }
    }
}

/// The characters in a game's first line of moves.
fn width(game: &Transcript) -> usize {
    let entries = || game.moves.iter().map(|(entry, _)| entry);
    let line = entries().next().map(|first| first.place.line);
    entries().filter(|entry| Some(entry.place.line) == line).map(|entry| entry.text.len()).sum()
}
