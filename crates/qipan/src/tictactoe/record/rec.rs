//! The `.rec` files of Gomotur and Piskvork: two names, a line for each move, and perhaps an error code.

use super::psq::{entry, not_a_move, numbers, without_forfeit};
use super::transcript::{MOST_ENTRIES, Take, Transcript};
use crate::Result;
use crate::board::Size;
use crate::input::{Line, Reader};

const BOARD: Size = Size::square(20);
const NAMES: usize = 2;

pub(super) fn is_one(text: &str) -> bool {
    let mut reader = Reader::of_text(text);
    let mut lines = std::iter::from_fn(|| reader.content().ok().flatten().map(numbers)).take(MOST_ENTRIES);
    let has_names = lines.by_ref().take(NAMES).all(|numbers| numbers.is_none());
    // Rows of three small numbers are more likely a grid.
    let mut moves = lines.map_while(|numbers| numbers.filter(|numbers| numbers.len() == 3));
    has_names && moves.any(|numbers| numbers.iter().any(|&number| number > 9))
}

/// Parses each game of a text, which may be several files joined together.
pub(super) fn parse(text: &str, take: Take) -> Result<()> {
    let (mut reader, mut latest) = (Reader::of_text(text), None::<Transcript>);
    // The first few lines since the last move, if they may be names.
    let mut others: Vec<Line> = Vec::new();
    while let Some(line) = reader.content()? {
        match numbers(line).as_deref() {
            Some(&[x, y] | &[x, y, _]) => {
                if let [first, second] = &others[..]
                    && !others.iter().any(is_like_a_move)
                {
                    let mut game = Transcript::new(first.start());
                    game.size = Some(BOARD);
                    game.players = Vec::from([first, second].map(|name| name.trimmed().text().into()));
                    latest.replace(game).map(without_forfeit).map_or(Ok(()), &mut *take)?;
                    others.clear();
                }
                let game = latest.get_or_insert_with(|| Transcript::new(line.start()));
                others.drain(..).for_each(|damaged| game.fail(not_a_move(&damaged)));
                game.add_move(entry(line, [x, y], 0), None);
            }
            // An error code ends a game, so what came before it was a damaged move.
            Some([_]) => {
                let damaged = std::mem::take(&mut others);
                latest.iter_mut().zip(&damaged).for_each(|(game, damaged)| game.fail(not_a_move(damaged)));
            }
            _ if others.len() <= NAMES => others.push(line.clone()),
            _ => {}
        }
    }
    latest.iter_mut().zip(&others).for_each(|(game, damaged)| game.fail(not_a_move(damaged)));
    latest.map(without_forfeit).map_or(Ok(()), take)
}

fn is_like_a_move(line: &Line) -> bool {
    !line.text().contains(char::is_alphabetic)
}
