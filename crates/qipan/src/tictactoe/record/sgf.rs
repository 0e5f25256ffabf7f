//! The Smart Game Format, FF\[4\]. Black is X. Of each game it reads the main line, which is the first of all variations.

use super::setting::USUAL_BOARD;
use super::sgf_text::{Property, Text, first_name, sections, starts};
use super::transcript::{Entry, Spot, Take, Transcript, expect_room};
use super::{RecordMistake, Setting};
use crate::Result;
use crate::input::{InputError, Place, Quote};
use crate::tictactoe::rule_names::Naming;
use crate::tictactoe::{Player, Rule};
use crate::words::phrase;

/// What `GM` is for five in a row.
const GOMOKU: &str = "4";
/// Up to this side, `tt` is no square, and stands for a pass.
const LONGEST_SIDE_WITHOUT_TT: u64 = 19;

pub(super) fn is_one(text: &str) -> bool {
    starts(text).next().is_some()
}

pub(super) fn parse(text: &str, setting: Setting, take: Take) -> Result<()> {
    let mut text_left = Text { rest: "", place: Place { line: 1, column: 1 } };
    for section in sections(text) {
        text_left.rest = section;
        while let Some((start, node)) = { starts(text_left.rest).next() } {
            text_left.take(start);
            let mut game = Transcript::new(text_left.place);
            if let Some(properties) = game.check(whole_game(&mut text_left)) {
                let outcome = read(&properties, &mut game, setting);
                game.check(outcome);
            } else {
                skip_the_rest(&mut text_left, first_name(node));
            }
            take(game)?;
        }
        text_left.take(text_left.rest.len());
    }
    Ok(())
}

fn whole_game<'a>(text: &mut Text<'a>) -> Result<Vec<Property<'a>>, InputError> {
    let properties = text.main_line()?;
    text.take_while(|character| character.is_whitespace() || character == ')');
    if text.rest.starts_with(';') {
        return Err(InputError::new(RecordMistake::PastTheEnd).at(text.place));
    }
    Ok(properties)
}

/// Skips what is left of a broken game, whose variations look like games. The next game is taken to be one that starts
/// as it did, with the property `first`, and follows a `)` or starts a line.
fn skip_the_rest(text: &mut Text, first: &str) {
    let rest = text.rest;
    let is_next = |&(at, node): &(usize, &str)| first_name(node) == first && rest[..at].ends_with([')', '\n']);
    text.take(starts(rest).find(is_next).map_or(rest.len(), |(at, _)| at));
}

fn read(properties: &[Property], game: &mut Transcript, setting: Setting) -> Result<(), InputError> {
    // The size bears on every square, wherever in the first node it stands. A game's name says more than its event's.
    let (early, others): (Vec<_>, Vec<_>) = properties.iter().partition(|each| ["SZ", "GN"].contains(&&*each.name));
    for property in early.into_iter().chain(others) {
        property.apply(game, setting).map_err(|error| error.at(property.place))?;
    }
    // Sites for renju write the number of Go, or another, so any word of a rule outweighs it.
    let is_settled = game.speaks_of_its_rule() || setting.k.is_some() || setting.rule.is_some();
    match properties.iter().find(|each| each.name == "GM" && ![GOMOKU, ""].contains(&each.value)) {
        Some(other) if !is_settled => {
            let mistake = RecordMistake::OtherGame { game: Quote::new(other.value) };
            Err(InputError::new(mistake).at(other.place).about(&["rule", "k"]))
        }
        _ => Ok(()),
    }
}

impl Property<'_> {
    fn apply(&self, game: &mut Transcript, setting: Setting) -> Result<(), InputError> {
        let (value, size) = (self.value, game.size.or(setting.board).unwrap_or(USUAL_BOARD));
        match self.name.as_str() {
            "SZ" => game.size = Some(value.replace(':', "x").parse()?),
            "RU" => game.name_rule(value, self.place),
            "GN" => Naming::in_name(value).into_iter().for_each(|naming| game.suggest_rule(naming, value, self.place)),
            "EV" => game.name_event(value, self.place),
            "PB" | "PW" => game.add_player(value),
            // Renju Quest keeps the first three stones in one property, and the fourth in another.
            "QPR" | "QSLW" => {
                game.suggest_rule(Naming::Implied(Rule::Renju), value, self.place);
                for text in value.split(',').map(str::trim).filter(|text| !text.is_empty()) {
                    let entry = Entry { text: text.into(), spot: Spot::FromTheTop(point(text)?), place: self.place };
                    game.add_move(entry, (self.name == "QSLW").then_some(Player::O));
                }
            }
            "B" | "W" => {
                let has_tt = size.width().max(size.height()) > LONGEST_SIDE_WITHOUT_TT;
                let is_pass = value.is_empty() || value == "tt" && !has_tt;
                let spot = if is_pass { Spot::Pass } else { Spot::FromTheTop(point(value)?) };
                game.add_move(self.entry(spot), player(&self.name));
            }
            "AB" | "AW" | "AE" if !game.moves.is_empty() => {
                return Err(InputError::new(RecordMistake::LateSetup { number: game.moves.len() }));
            }
            "AB" | "AW" | "AE" if !value.is_empty() => {
                let (from, to) = value.split_once(':').unwrap_or((value, value));
                let (from, to) = (point(from)?, point(to)?);
                let span = |axis: usize| from[axis].min(to[axis])..=from[axis].max(to[axis]);
                let block = span(0).flat_map(|column| span(1).map(move |row| Spot::FromTheTop([column, row])));
                game.setup.extend(block.map(|spot| (self.entry(spot), player(&self.name[1..]))));
                expect_room(game.setup.len(), self.place)?;
            }
            "PL" if game.moves.is_empty() => {
                game.mover =
                    Some(player(value).ok_or_else(|| InputError::expected(phrase!("ttt-sgf-a-colour"), value))?);
            }
            _ => {}
        }
        Ok(())
    }

    fn entry(&self, spot: Spot) -> Entry {
        Entry { spot, text: self.value.into(), place: self.place }
    }
}

pub(super) fn player(colour: &str) -> Option<Player> {
    match colour {
        "B" | "b" | "1" => Some(Player::X),
        "W" | "w" | "2" => Some(Player::O),
        _ => None,
    }
}

fn point(text: &str) -> Result<[i64; 2], InputError> {
    match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Ok([column, row].map(|letter| i64::from(letter - b'a'))),
        _ => Err(InputError::expected(phrase!("ttt-sgf-a-point"), text)),
    }
}
