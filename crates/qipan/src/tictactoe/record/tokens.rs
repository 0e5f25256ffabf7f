//! Splits a move list into tokens, skipping its comments, its variations and the punctuation between moves.

use crate::input::Word;
use crate::tictactoe::Player;
use crate::words::{Phrase, phrase};

const RESULTS: [&str; 7] = ["1/2-1/2", "1-0", "0-1", "*", "黑胜", "白胜", "和棋"];
const PASSES: [&str; 3] = ["--", "pass", "停一手"];
const CHOICES: [&str; 2] = ["black", "white"];
const COLOURS: [(&str, Player); 2] = [("黑", Player::X), ("白", Player::O)];
const LONGEST_WORD: usize = 64;
const BETWEEN_MOVES: &str = ",;:.->|()[]\"'!?";

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Square,
    Pass,
    /// The colour that a player takes after a swap opening.
    Choice,
    /// The number of a move, or of a pair of moves.
    Number,
    /// Who makes the next move: a colour, or a number such as `3...`, which is the second player's.
    Mover(Player),
    Result,
    /// The name and the value of `[Name "value"]`.
    Tag(&'a str, Word<'a>),
    Unknown,
}

/// The state that carries over from one line to the next.
#[derive(Clone, Default)]
pub(super) struct Scanner {
    is_in_comment: bool,
    /// How many variations are open.
    depth: usize,
    /// Whether only spaces have come since a square.
    follows_a_square: bool,
}

impl Scanner {
    pub(super) fn tokens<'a>(&mut self, line: Word<'a>) -> impl Iterator<Item = (Token<'a>, Word<'a>)> {
        let (mut at, text) = (0, line.text());
        std::iter::from_fn(move || {
            loop {
                let (start, next) = (at, text[at..].chars().next()?);
                let token = if self.skips(&text[at..]) { None } else { self.token(line, at) };
                at += token.map_or(next.len_utf8(), |(_, length)| length);
                if !next.is_whitespace() {
                    self.follows_a_square = matches!(token, Some((Token::Square, _)));
                }
                if let Some((token, _)) = token {
                    return Some((token, line.part(start, at)));
                }
            }
        })
    }

    /// The bracket that is still to come, if a comment or a variation is open.
    pub(super) fn missing_end(&self) -> Option<Phrase> {
        match (self.is_in_comment, self.depth) {
            (true, _) => Some(phrase!("ttt-list-comment-end")),
            (_, 1..) => Some(phrase!("ttt-list-variation-end")),
            _ => None,
        }
    }

    /// Whether a text's first character is in a comment, or in a variation, which starts with a move's number.
    fn skips(&mut self, text: &str) -> bool {
        let is_numbered = |rest: &str| digits(rest).is_some_and(|end| rest[end..].starts_with('.'));
        match text.as_bytes()[0] {
            mark if self.is_in_comment || mark == b'{' => self.is_in_comment = mark != b'}',
            b'(' if self.depth > 0 || is_numbered(text[1..].trim_start()) => self.depth += 1,
            b')' if self.depth > 0 => self.depth -= 1,
            _ => return self.depth > 0,
        }
        true
    }

    /// The token at a place in a line, and its length.
    fn token<'a>(&self, line: Word<'a>, at: usize) -> Option<(Token<'a>, usize)> {
        let (before, text) = line.text().split_at(at);
        // A run of moves may be very long, and only its start is needed.
        let word =
            text.char_indices().enumerate().find(|&(count, (_, next))| next.is_whitespace() || count == LONGEST_WORD);
        let word = word.map_or(text, |(_, (end, _))| &text[..end]);
        let is_in_a_run = before.ends_with(|last: char| last.is_ascii_digit());
        // Squares in brackets may be moves or a variation, so they are refused and not guessed at.
        let is_an_aside = self.follows_a_square && text.strip_prefix('(').is_some_and(starts_with_letter);
        if let Some(result) = RESULTS.iter().find(|result| text.starts_with(*result)) {
            Some((Token::Result, result.len()))
        } else if is_a_pass(word) {
            Some((Token::Pass, word.len()))
        } else if CHOICES.iter().any(|colour| word.eq_ignore_ascii_case(colour)) {
            Some((Token::Choice, word.len()))
        } else if let Some((colour, player)) = COLOURS.iter().find(|(colour, _)| text.starts_with(colour)) {
            Some((Token::Mover(*player), colour.len()))
        } else if let Some(length) = square(text, is_in_a_run) {
            Some((Token::Square, length))
        } else {
            let is_between = word.is_empty() || text.starts_with(|next| BETWEEN_MOVES.contains(next)) && !is_an_aside;
            let known = number(text).or_else(|| tag(line.part(at, at + text.len())));
            known.or((!is_between).then_some((Token::Unknown, word.len())))
        }
    }
}

pub(super) fn is_a_pass(word: &str) -> bool {
    PASSES.iter().any(|pass| word.eq_ignore_ascii_case(pass))
}

fn starts_with_letter(text: &str) -> bool {
    text.trim_start().starts_with(|first: char| first.is_ascii_alphabetic())
}

/// The length of the number that a text starts with.
fn digits(text: &str) -> Option<usize> {
    Some(text.bytes().take_while(u8::is_ascii_digit).count()).filter(|&length| length > 0)
}

/// The length of the square that a text starts with.
fn square(text: &str, is_in_a_run: bool) -> Option<usize> {
    let named =
        |text: &str| digits(text.strip_prefix(|first: char| first.is_ascii_alphabetic())?).map(|length| 1 + length);
    if let Some(end) = named(text) {
        // Alone, r5c5 is one square. In a longer run, it is two.
        let is_row = !is_in_a_run && text.starts_with(['r', 'R']) && text[end..].starts_with(['c', 'C']);
        let whole =
            named(&text[end..]).map(|length| end + length).filter(|&whole| is_row && named(&text[whole..]).is_none());
        return Some(whole.unwrap_or(end));
    }
    match text.strip_prefix('(') {
        Some(rest) => coordinates(rest).filter(|&end| rest[end..].starts_with(')')).map(|end| end + 2),
        // In 7,7-8,8 the dash is no sign.
        None => coordinates(text).filter(|_| !is_in_a_run),
    }
}

fn coordinates(text: &str) -> Option<usize> {
    let after_a_number = |text| {
        let unsigned = str::strip_prefix(text, '-').unwrap_or(text);
        Some(&unsigned[digits(unsigned)?..])
    };
    let second = after_a_number(text)?.strip_prefix(',')?;
    Some(text.len() - after_a_number(second.strip_prefix(' ').unwrap_or(second))?.len())
}

fn number<'a>(text: &str) -> Option<(Token<'a>, usize)> {
    let end = digits(text)?;
    if text[end..].starts_with("...") {
        return Some((Token::Mover(Player::O), end + 3));
    }
    // A Chinese list numbers its items with a comma of its own, which reads as a plain one.
    text[end..].starts_with(['.', ':', ')', ',']).then_some((Token::Number, end + 1))
}

/// The name of the tag that a text starts with, and the text after its opening quote.
pub(super) fn tag_start(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix('[')?.split_once(" \"").filter(|(name, _)| name.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

fn tag(text: Word<'_>) -> Option<(Token<'_>, usize)> {
    let (name, rest) = tag_start(text.text())?;
    let start = text.text().len() - rest.len();
    let end = start + rest.find("\"]")?;
    Some((Token::Tag(name, text.part(start, end)), end + 2))
}
