//! RenjuNet's database, `.rif`: XML with tables of rules and of players, and then games that refer to those by their ids.
//!
//! Each rule, player and game is cut out and parsed by itself. So no tree of the whole file is held, and malformed
//! XML costs only the game that it is in.

use hashbrown::HashMap;
use roxmltree::{Document, Node, ParsingOptions};

use super::RecordMistake;
use super::setting::USUAL_BOARD;
use super::tokens::is_a_pass;
use super::transcript::{Entry, Spot, Take, Transcript};
use crate::Result;
use crate::input::{InputError, Place, SourceMistake};
use crate::tictactoe::Rule;
use crate::tictactoe::rule_names::{Naming, names_another_game};
use crate::words::phrase;

/// The elements that are read, and the ends of their lists.
const BOUNDS: [&str; 7] = ["rule", "player", "game", "/rules", "/players", "/games", "/database"];
/// A real game has a few nodes. This bounds the memory and the depth of a false one.
const MOST_NODES: u32 = 200;
/// The `category` of the rules that are openings of renju.
const RENJU: &str = "1";

pub(super) fn is_one(text: &str) -> bool {
    text.trim_start().starts_with('<') && bounds(text).any(|(name, _)| name == "game")
}

pub(super) fn parse(text: &str, take: Take) -> Result<()> {
    let tables = Tables::of(text);
    let (mut place, mut passed) = (Place { line: 1, column: 1 }, 0);
    for (start, element) in elements(text, "game") {
        (place, passed) = (place.after(&text[passed..start]), start);
        let mut game = Transcript::new(place);
        match document(element) {
            Ok(document) => tables.read_game(document.root_element(), element, &mut game),
            Err(error) => game.fail(malformed(&error, place)),
        }
        take(game)?;
    }
    if text.contains("<database") && !text.contains("</database") {
        let what = phrase!("ttt-rif-the-end").into();
        return Err(InputError::new(SourceMistake::EndedBefore { what }).at(place.after(&text[passed..])).into());
    }
    Ok(())
}

/// The name and the offset of each tag that is one of `BOUNDS`, outside comments and character data.
fn bounds(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut skipped_to = 0;
    text.match_indices('<').filter_map(move |(at, _)| {
        let rest = &text[at + 1..];
        if at < skipped_to {
            return None;
        }
        if let Some((_, end)) = [("!--", "-->"), ("![CDATA[", "]]>")].iter().find(|(start, _)| rest.starts_with(start))
        {
            skipped_to = rest.find(end).map_or(text.len(), |length| at + length);
        }
        let is_whole = |after: &str| after.starts_with(|next: char| next.is_ascii_whitespace() || "/>".contains(next));
        BOUNDS.into_iter().find(|name| rest.strip_prefix(name).is_some_and(is_whole)).map(|name| (name, at))
    })
}

/// The offset and the text of each element with this name.
fn elements<'a>(text: &'a str, wanted: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    let mut bounds = bounds(text).peekable();
    std::iter::from_fn(move || {
        let (_, start) = bounds.find(|&(name, _)| name == wanted)?;
        Some((start, &text[start..bounds.peek().map_or(text.len(), |&(_, end)| end)]))
    })
}

fn document(element: &str) -> Result<Document<'_>, roxmltree::Error> {
    Document::parse_with_options(element, ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() })
}

fn malformed(error: &roxmltree::Error, start: Place) -> InputError {
    let (at, cause) = (error.pos(), error.to_string());
    // The parser's own place counts from the element.
    let cause = cause.replace(&format!(" at {at}"), "").replace(char::is_control, " ");
    let column = at.col as usize + if at.row == 1 { start.column - 1 } else { 0 };
    InputError::new(RecordMistake::MalformedXml { cause }).at(Place { line: start.line + at.row as usize - 1, column })
}

/// What games refer to, by id.
struct Tables {
    /// Each with its name.
    rules: HashMap<String, (Naming, String)>,
    players: HashMap<String, String>,
}

impl Tables {
    fn of(text: &str) -> Self {
        let rules = table(text, "rule", |rule| {
            let name = rule.attribute("name").unwrap_or_default();
            (naming(name, rule.attribute("category")), name.into())
        });
        let players = table(text, "player", |player| {
            Vec::from_iter(["name", "surname"].into_iter().filter_map(|part| player.attribute(part))).join(" ")
        });
        Self { rules, players }
    }

    /// The other fifth moves that Black offered, in `alt`, were never stones of the game.
    fn read_game(&self, node: Node, element: &str, game: &mut Transcript) {
        (game.id, game.size) = (node.attribute("id").map(String::from), Some(USUAL_BOARD));
        game.has_unclaimed_fouls = true;
        for colour in ["black", "white"] {
            node.attribute(colour).and_then(|id| self.players.get(id)).inspect(|name| game.add_player(name));
        }
        match node.attribute("rule").map(|id| (id, self.rules.get(id))) {
            Some((_, Some((naming, name)))) => game.suggest_rule(*naming, name, game.place),
            Some((id, None)) => game.suggest_rule(Naming::Unknown, &format!("rule=\"{id}\""), game.place),
            None => game.suggest_rule(Naming::Implied(Rule::Renju), "", game.place),
        }
        let lists = node.children().filter(|child| child.has_tag_name("move")).flat_map(|list| list.children());
        for list in lists.filter(Node::is_text) {
            let mut place = game.place.after(&element[..list.range().start]);
            for word in list.text().unwrap_or_default().split_inclusive(char::is_whitespace) {
                let text = word.trim_end();
                if !text.is_empty() {
                    let spot = if is_a_pass(text) { Spot::Pass } else { Spot::Named };
                    game.add_move(Entry { spot, text: text.into(), place }, None);
                }
                place = place.after(word);
            }
        }
    }
}

/// A row that is malformed is left out. That refuses the games of a rule, and only leaves a player unnamed.
fn table<T>(text: &str, name: &str, read: impl Fn(Node) -> T) -> HashMap<String, T> {
    let row = |(_, element)| {
        let document = document(element).ok()?;
        let node = document.root_element();
        Some((node.attribute("id")?.to_owned(), read(node)))
    };
    elements(text, name).filter_map(row).collect()
}

/// Many of renju's openings have names such as Classic, so only their category tells. Those of gomoku start with
/// that word, and its tournaments play for exactly five.
fn naming(name: &str, category: Option<&str>) -> Naming {
    let lower = name.to_lowercase();
    match Naming::of_field(name) {
        named @ Naming::Named(_) => named,
        _ if names_another_game(&lower) => Naming::Unknown,
        _ if lower.starts_with("gomoku") => Naming::Implied(Rule::Standard),
        Naming::Unknown if category == Some(RENJU) => Naming::Named(Rule::Renju),
        naming => naming,
    }
}
