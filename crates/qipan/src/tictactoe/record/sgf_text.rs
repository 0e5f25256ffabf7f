//! The syntax of SGF: where its games start, and the properties of each one's main line.

use super::RecordMistake;
use super::transcript::expect_room;
use crate::input::{InputError, Place};
use crate::words::phrase;

/// The properties that bear on the position.
const PROPERTIES: [&str; 11] = ["SZ", "RU", "GM", "B", "W", "AB", "AW", "AE", "PL", "QPR", "QSLW"];
/// Those that name the game, its event and its players.
const NAMES: [&str; 4] = ["GN", "EV", "PB", "PW"];
/// Those that only a game's first node may have.
const OF_A_ROOT: [&str; 5] = ["GM", "FF", "SZ", "CA", "AP"];

/// The offset of each `(;`, which starts a game or a variation, and the text after it. The format allows any text
/// around its games, such as a mail's.
pub(super) fn starts(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('(')
        .filter_map(|(at, _)| Some((at, text[at + 1..].trim_start().strip_prefix(';')?.trim_start())))
}

/// The name of a node's first property.
pub(super) fn first_name(node: &str) -> &str {
    &node[..node.bytes().take_while(u8::is_ascii_alphabetic).count()]
}

/// Cuts a text wherever a game surely starts, so that a bracket which one game lacks cannot swallow the next.
pub(super) fn sections(text: &str) -> impl Iterator<Item = &str> {
    // In a comment that quotes a game, each `]` is escaped.
    let is_quoted = |node: &str| node.split(['(', ']']).next().is_some_and(|value| value.ends_with('\\'));
    let roots = starts(text).filter(move |(_, node)| OF_A_ROOT.contains(&first_name(node)) && !is_quoted(node));
    let mut start = 0;
    roots.map(|(at, _)| at).chain([text.len()]).map(move |end| &text[std::mem::replace(&mut start, end)..end])
}

/// One value of a property.
pub(super) struct Property<'a> {
    pub(super) name: String,
    pub(super) value: &'a str,
    pub(super) place: Place,
}

/// The tokenizer: the text that is left to read, and its place.
///
/// The sgf-parse crate (4.2) reads `GM[4]`, but cannot replace this. Its errors and properties have no line or column,
/// and the lexer that knows them is private. It tokenizes and builds every game of a file at once, outside our memory
/// limit. And it refuses text around the games, or in its lenient mode silently drops the moves after a fault.
pub(super) struct Text<'a> {
    pub(super) rest: &'a str,
    pub(super) place: Place,
}

impl<'a> Text<'a> {
    pub(super) fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.place = self.place.after(taken);
        taken
    }

    pub(super) fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|character| !is_wanted(character)).unwrap_or(self.rest.len()))
    }

    /// Reads a whole game, and returns the properties up to where its first variation ends.
    pub(super) fn main_line(&mut self) -> Result<Vec<Property<'a>>, InputError> {
        let (mut properties, mut name, mut depth, mut is_main) = (Vec::new(), String::new(), 0, true);
        loop {
            self.take_while(char::is_whitespace);
            let place = self.place;
            match self.rest.chars().next() {
                Some(mark @ ('(' | ';' | ')')) => {
                    self.take(1);
                    name.clear();
                    depth += i64::from(mark == '(') - i64::from(mark == ')');
                    is_main &= mark != ')';
                    if depth == 0 {
                        return Ok(properties);
                    }
                }
                Some('[') if !name.is_empty() => {
                    let value = self.value().map_err(|error| error.at(place))?.trim();
                    expect_own_end(value).map_err(|error| error.at(place))?;
                    let is_wanted = is_main && PROPERTIES.iter().chain(&NAMES).any(|&wanted| wanted == name);
                    expect_room(properties.len(), place)?;
                    properties.extend(is_wanted.then(|| Property { name: name.clone(), value, place }));
                }
                // Old files spell a name out around its capitals, as in AddBlack.
                Some(letter) if letter.is_ascii_alphabetic() => {
                    let word = self.take_while(|character| character.is_ascii_alphanumeric());
                    let capitals = word.replace(|letter: char| letter.is_ascii_lowercase(), "");
                    name = if capitals.is_empty() { word.to_ascii_uppercase() } else { capitals };
                }
                _ => {
                    let what = phrase!("ttt-sgf-more");
                    return Err(InputError::expected(what, self.rest.lines().next().unwrap_or_default()).at(place));
                }
            }
        }
    }

    fn value(&mut self) -> Result<&'a str, InputError> {
        let mut is_escaped = false;
        let end = self.rest.find(|character| {
            let ends = character == ']' && !is_escaped;
            is_escaped = character == '\\' && !is_escaped;
            ends
        });
        let end = end.ok_or_else(|| InputError::new(RecordMistake::UnclosedValue))?;
        Ok(&self.take(end + 1)[1..end])
    }
}

/// Refuses a value that seems to have swallowed the next property. In the wrong encoding, the `]` that ends a value can
/// be read as part of a character, or seem escaped. The value then runs on to the next `]`, and a move is lost.
fn expect_own_end(value: &str) -> Result<(), InputError> {
    let Some((before, _)) = value.rsplit_once('[').filter(|(_, after)| !after.contains(']')) else { return Ok(()) };
    let unnamed = before.trim_end_matches(|letter: char| letter.is_ascii_uppercase());
    let own_end = unnamed.trim_end_matches(|next: char| next.is_ascii_whitespace() || ";()".contains(next));
    if own_end.is_empty()
        || !PROPERTIES.contains(&&before[unnamed.len()..])
        || own_end.trim_end_matches("\\]").ends_with(|last: char| last.is_ascii())
    {
        return Ok(());
    }
    Err(InputError::new(RecordMistake::RunawayValue).about(&["encoding"]))
}
