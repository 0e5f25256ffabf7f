//! The records of China's university computer games: `{[C5][first][second][result][place][event];B(H,8);W(I,9)}`.
//! The contest has renju's forbidden moves.

use super::sgf::player;
use super::transcript::{Entry, Spot, Take, Transcript};
use crate::Result;
use crate::input::{Cursor, InputError, Place, Reader};
use crate::tictactoe::rule_names::Naming;
use crate::tictactoe::{Player, Rule};
use crate::words::phrase;

const START: &str = "{[C5]";

pub(super) fn is_one(text: &str) -> bool {
    text.contains(START)
}

pub(super) fn parse(text: &str, take: Take) -> Result<()> {
    let (mut reader, mut latest) = (Reader::of_text(text), None::<Transcript>);
    while let Some(line) = reader.content()? {
        let mut cursor = Cursor::new(line);
        let fields = line.trimmed().split(|byte| matches!(byte, b';' | b'}')).map(|field| field.trimmed().text());
        for field in fields.filter(|field| !field.is_empty()) {
            let place = cursor.place_of(field);
            // Any brace starts a game, so that a record of another kind is not taken for more moves.
            if field.starts_with('{') {
                latest.replace(start(field, place)).map_or(Ok(()), &mut *take)?;
                continue;
            }
            match (read_move(field), latest.as_mut()) {
                (Some((player, text)), Some(game)) => {
                    game.add_move(Entry { spot: Spot::Named, text, place }, Some(player));
                }
                (None, Some(game)) => game.fail(not_a_field(field, place)),
                (_, None) => return Err(not_a_field(field, place).into()),
            }
        }
    }
    latest.map_or(Ok(()), take)
}

fn start(notes: &str, place: Place) -> Transcript {
    let mut game = Transcript::new(place);
    game.suggest_rule(Naming::Implied(Rule::Renju), START, place);
    // With no `;` after the notes, the first move would be lost among them.
    match notes.strip_prefix(START).filter(|_| notes.ends_with(']')) {
        Some(notes) => notes.split(['[', ']']).for_each(|note| game.add_player(note)),
        None => game.fail(not_a_field(notes, place)),
    }
    game
}

fn not_a_field(text: &str, place: Place) -> InputError {
    InputError::expected(phrase!("ttt-ccgc-a-field"), text).at(place)
}

/// The player and the square of a move such as `B(H,8)`. A `MARK[..]` for its quality may follow.
fn read_move(text: &str) -> Option<(Player, String)> {
    let (colour, rest) = text.split_once('(')?;
    let (square, mark) = rest.split_once(')')?;
    let is_whole = mark.is_empty() || mark.starts_with("MARK[") && mark.ends_with(']');
    let is_named = square.starts_with(|column: char| column.is_ascii_alphabetic());
    Some((player(colour)?, square.replace([',', ' '], ""))).filter(|_| is_whole && is_named)
}
