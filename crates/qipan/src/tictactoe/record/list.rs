//! Move lists: `h8i9h7`, `H8 I9 H7`, or `1. h8 i9 2. h7 *` below tags, as in PGN and on PlayOK.

use super::tokens::{Scanner, Token, tag_start};
use super::transcript::{Entry, MOST_ENTRIES, Spot, Take, Transcript};
use super::wrapped::Unwrapper;
use super::{RecordMistake, Setting};
use crate::Result;
use crate::input::{Cursor, InputError, Line, Place, Reader, Word};
use crate::tictactoe::rule_names::Naming;
use crate::tictactoe::{Player, Rule};
use crate::words::phrase;

/// A line with this many moves is more than one turn of each player, and may be a whole game.
const MOVES_OF_A_GAME: usize = 3;
/// In Swap2, a player chooses a colour after this many stones.
const STONES_BEFORE_A_CHOICE: [usize; 2] = [3, 5];
/// PlayOK's number for five in a row, as in `[GameType "61,15"]`. It plays for exactly five.
const PLAYOK_GOMOKU: &str = "61";

/// Whether a line has a tag, or only moves, that no row of a grid could be.
pub(super) fn is_one(text: &str) -> bool {
    let mut reader = Reader::of_text(text);
    while let Ok(Some(line)) = reader.content() {
        let tokens: Vec<_> = Scanner::default().tokens(line.trimmed()).take(MOST_ENTRIES).collect();
        let is_telling = |(token, word): &(Token, Word)| match token {
            // A grid's cells may be x, o, and the digits up to 2.
            Token::Square => {
                let is_foreign = |cell: char| cell.is_alphanumeric() && !"xoXO012".contains(cell);
                word.text().starts_with(|first: char| first == '(' || first.is_alphabetic())
                    && word.text().contains(is_foreign)
            }
            token => matches!(token, Token::Tag(..)),
        };
        if tokens.iter().any(is_telling) && !tokens.iter().any(|(token, _)| matches!(token, Token::Unknown)) {
            return true;
        }
    }
    false
}

/// A game ends with its result, where tags or numbers start again, or at a line that is one run of moves.
pub(super) fn parse(text: &str, setting: Setting, take: Take) -> Result<()> {
    let (mut reader, mut scanner, mut last_line) = (Reader::of_text(text), Scanner::default(), 0);
    let done = Unwrapper::new(setting, take);
    let mut games = Games { latest: None, takes_moves: false, has_swaps: false, mover: None, title: None, done };
    while let Some(line) = reader.line()? {
        let place = line.trimmed().place();
        if let Some((_, value)) = tag_start(line.trimmed().text()) {
            // A tag belongs to the next game, which a bracket that was left open must not swallow.
            if let Some(missing) = std::mem::take(&mut scanner).missing_end() {
                games.abandon(line.trimmed().expected(missing));
            }
            if !value.contains("\"]") {
                games.start(place)?.fail(line.trimmed().expected(phrase!("ttt-list-a-tag")));
                continue;
            }
        }
        let mut ahead = scanner.clone();
        if line.is_marked_title() {
            games.title = Naming::in_title(line.text()).map(|naming| (naming, line.clone())).or(games.title.take());
        }
        if line.is_marked_title() || line.is_blank() {
            continue;
        }
        let moves =
            ahead.tokens(line.trimmed()).take(MOVES_OF_A_GAME).take_while(|(token, _)| matches!(token, Token::Square));
        if moves.count() == MOVES_OF_A_GAME && games.is_under_way() {
            let follows_a_gap = place.line > last_line + 1;
            if line.trimmed().text().bytes().all(|byte| byte.is_ascii_alphanumeric()) {
                games.end(!follows_a_gap)?;
            } else if follows_a_gap {
                games.current(place)?.fail(InputError::new(RecordMistake::UnclearBreak).at(place));
            } else {
                games.current(place)?.possible_break.get_or_insert(place.line);
            }
        }
        last_line = place.line;
        let mut cursor = Cursor::new(line);
        scanner
            .tokens(line.trimmed())
            .try_for_each(|(token, word)| games.read(token, word.text(), cursor.place_of(word.text())))?;
    }
    // With text but no move, what looked like a comment or a variation was probably the game.
    let is_blank = games.latest.is_none() && text.contains(char::is_alphanumeric);
    let mut last = games.latest.unwrap_or(Transcript::new(Place { line: 1, column: 1 }));
    if let Some(missing) = scanner.missing_end().or(is_blank.then_some(phrase!("ttt-list-a-move"))) {
        last.fail(reader.ended_before(missing));
    }
    games.done.add(last, false)
}

struct Games<'a> {
    latest: Option<Transcript>,
    /// Whether the latest game can take more moves.
    takes_moves: bool,
    /// Whether the latest game has choices of colour. Then `--` only fills the column of a player who waits.
    has_swaps: bool,
    /// Who makes the next move, if the text has said.
    mover: Option<Player>,
    /// The latest `//` line that speaks of a rule, which it does for the games that start below it.
    title: Option<(Naming, Line)>,
    done: Unwrapper<'a>,
}

impl Games<'_> {
    fn read(&mut self, token: Token, text: &str, place: Place) -> Result<()> {
        match token {
            Token::Square => self.add(Spot::Named, text, place)?,
            Token::Pass if self.has_swaps && text == "--" => {}
            Token::Pass => self.add(Spot::Pass, text, place)?,
            Token::Choice => self.choose(text, place)?,
            Token::Unknown => self.add(Spot::Unreadable, text, place)?,
            Token::Number if text == "1." => drop(self.start(place)?),
            Token::Number => {}
            Token::Mover(player) => self.mover = Some(player),
            Token::Result => self.takes_moves = false,
            Token::Tag(name, value) => self.has_swaps |= read_tag(name, value, self.start(place)?),
        }
        Ok(())
    }

    fn add(&mut self, spot: Spot, text: &str, place: Place) -> Result<()> {
        let mover = self.mover.take();
        self.current(place).map(|game| game.add_move(Entry { spot, text: text.into(), place }, mover))
    }

    /// A choice changes who holds each colour, and the stones still alternate.
    fn choose(&mut self, text: &str, place: Place) -> Result<()> {
        let has_swaps = self.has_swaps;
        let game = self.current(place)?;
        if !has_swaps && !STONES_BEFORE_A_CHOICE.contains(&game.moves.len()) {
            return self.add(Spot::Unreadable, text, place);
        }
        game.suggest_rule(Naming::Implied(Rule::Standard), text, place);
        self.has_swaps = true;
        Ok(())
    }

    /// Fails the latest game, and takes no more moves for it.
    fn abandon(&mut self, fault: InputError) {
        self.latest.iter_mut().for_each(|game| game.fail(fault.clone()));
        self.takes_moves = false;
    }

    fn is_under_way(&self) -> bool {
        self.takes_moves && self.latest.as_ref().is_some_and(|game| !game.moves.is_empty())
    }

    /// Starts a new game, unless the latest has no moves yet.
    fn start(&mut self, place: Place) -> Result<&mut Transcript> {
        self.takes_moves &= !self.is_under_way();
        self.current(place)
    }

    fn current(&mut self, place: Place) -> Result<&mut Transcript> {
        if !std::mem::replace(&mut self.takes_moves, true) {
            self.end(false)?;
        }
        Ok(self.latest.get_or_insert_with(|| {
            let mut game = Transcript::new(place);
            self.title.iter().for_each(|(naming, line)| game.suggest_rule(*naming, line.text(), line.start()));
            game
        }))
    }

    fn end(&mut self, may_go_on: bool) -> Result<()> {
        self.has_swaps = false;
        self.latest.take().map_or(Ok(()), |game| self.done.add(game, may_go_on))
    }
}

/// Adds what a tag says to its game. Returns whether it shows that the game has choices of colour.
fn read_tag(name: &str, value: Word, game: &mut Transcript) -> bool {
    // In a `Game` or `Board` tag, a bare number counts the games or the tables of a match, and is no rule or size.
    let (text, is_number) = (value.text(), value.text().bytes().all(|byte| byte.is_ascii_digit()));
    let (kind, size) = text.split_once(',').unwrap_or((text, ""));
    match (name.to_ascii_lowercase().as_str(), is_number) {
        ("gametype", _) if kind == PLAYOK_GOMOKU => {
            game.suggest_rule(Naming::Implied(Rule::Standard), text, value.place());
            if let Some(size) = size.split(',').next().filter(|size| !size.is_empty()) {
                game.size = game.check(value.read(|_| size.parse()));
            }
            return true;
        }
        ("gametype", true) if !text.is_empty() => game.suggest_rule(Naming::Unknown, text, value.place()),
        ("rule" | "rules" | "ruleset" | "variant", _) | ("game" | "gametype", false) if text != "?" => {
            game.name_rule(text, value.place());
        }
        ("event", _) => game.name_event(text, value.place()),
        ("black" | "white", _) => game.add_player(text),
        ("size" | "boardsize", _) | ("board", false) => game.size = game.check(value.read(str::parse)),
        ("fen", false) => game.fail(InputError::new(RecordMistake::Fen).at(value.place())),
        _ => {}
    }
    false
}
