//! Reads positions, in letters, stones or numbers.

use std::str::FromStr;

use super::titles::{FIRST, LINE, RULE, SETTINGS, TOPICS, its_rule, with_its_first};
use super::{Player, Position, PositionMistake, Rule, Setting};
use crate::board::Size;
use crate::input::{Alphabet, Grid, InputError, Place, Reader, Shape, Wanted};
use crate::words::phrase;
use crate::{Error, Result};

/// On a board with sides this long, a rule of five in a row also says that k is 5.
const SIDE_FOR_FIVE: u64 = 9;

/// A cell as it was written. The meaning of a filler or a number depends on the rest of the grid.
#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Mark(Player),
    Empty,
    /// Such as `*`, which is empty unless it stands in for X.
    Filler,
    Number(i8),
}

fn alphabet() -> Alphabet<Symbol> {
    Alphabet {
        expected: Position::ALPHABET.expected,
        read: |text| {
            Some(match text {
                "X" | "x" | "❌" | "✖" | "✕" | "✗" | "✘" | "●" | "⚫" => Symbol::Mark(Player::X),
                "O" | "o" | "○" | "〇" | "◯" | "⭕" | "⚪" => Symbol::Mark(Player::O),
                "." | "□" | "⬜" | "☐" | "▢" | "•" => Symbol::Empty,
                "*" | "#" | "+" | "⬛" => Symbol::Filler,
                _ => Symbol::Number(
                    text.parse()
                        .ok()
                        .filter(|number| (-1..=9).contains(number) && text.len() == 1 + usize::from(*number < 0))?,
                ),
            })
        },
        longest_side: Position::LONGEST_SIDE,
    }
}

fn wanted(k: Option<usize>) -> Wanted<'static> {
    Wanted {
        reads: &|text| (alphabet().read)(text).is_some(),
        keys: &["position", "board", "grid", "squares", "cells"],
        settings: SETTINGS,
        shape: k.map_or(Shape::Exactly(Size::square(3)), Shape::Any),
        ..Wanted::GRID
    }
}

/// How many in a row win on a board, if nothing says.
pub(super) fn usual_k(size: Size, rule: Option<Rule>) -> Option<usize> {
    let is_for_five = rule.is_some() && size.width().min(size.height()) >= SIDE_FOR_FIVE;
    (size == Size::square(3)).then_some(3).or(is_for_five.then_some(5))
}

impl Position {
    /// The next position of a text, if there is one.
    ///
    /// # Errors
    /// If the text is not a position.
    pub fn read(reader: &mut Reader, k: Option<usize>) -> Result<Option<Self>> {
        Ok(Self::read_with_place(reader, Setting { k, ..Setting::default() })?.map(|(position, _)| position))
    }

    /// [`Position::read`], with the position's place in the text. The setting must agree with any titles around it.
    pub(super) fn read_with_place(reader: &mut Reader, setting: Setting) -> Result<Option<(Self, Place)>> {
        let k = setting.k;
        // Read ahead to the board and step back, so that a title above it can say what k is.
        if k.is_none() && reader.find_board(&wanted(k))? {
            reader.put_back();
        }
        let wanted = wanted(k.or_else(|| reader.foretell(&LINE, TOPICS).map(|k| k as usize)));
        let Some(grid) = reader.board(&alphabet(), &wanted, &|_| true)? else {
            reader.expect_no_afterword(&LINE)?;
            reader.expect_no_afterword(&FIRST)?;
            reader.expect_no_afterword(&RULE)?;
            return Ok(None);
        };
        let position = Self::of_grid(&grid, setting, &wanted, reader).map_err(|error| error.at(grid.place()))?;
        Ok(Some((position, grid.place())))
    }

    /// The one position that a text holds.
    ///
    /// # Errors
    /// If the text is anything else.
    pub fn read_only(reader: &mut Reader, k: Option<usize>) -> Result<Self> {
        Self::read_only_with(reader, Setting { k, ..Setting::default() })
    }

    pub(super) fn read_only_with(reader: &mut Reader, setting: Setting) -> Result<Self> {
        let only = Self::read_with_place(reader, setting)?;
        let (position, _) = only.ok_or_else(|| reader.ended_before(phrase!("ttt-a-grid")))?;
        reader.expect_no_more_boards(&wanted(setting.k), phrase!("ttt-the-grid"))?;
        Self::read_with_place(reader, setting).map(|_| position)
    }

    /// The position that a grid and its titles describe.
    fn of_grid(
        grid: &Grid<Symbol>,
        setting @ Setting { k, rule: given_rule, .. }: Setting,
        wanted: &Wanted,
        reader: &mut Reader,
    ) -> Result<Self, InputError> {
        reader.check_size(grid.size())?;
        let marks = marks(grid, reader)?;
        reader.take_captions_around(TOPICS, wanted);
        let (size, rule) = (grid.size(), its_rule(given_rule, reader)?);
        // Our own JSON says freestyle of any game, so that tells nothing of k.
        let usual = usual_k(size, given_rule.or(rule.filter(|&rule| rule != Rule::Freestyle))).map(|k| k as u32);
        let k = reader.settle(&LINE, k.map(|k| u32::try_from(k).unwrap_or(u32::MAX)), usual)?;
        with_its_first(Self::new(size, k.map(|k| k as usize), marks)?.with_any_rule(rule)?, setting, reader)
    }
}

/// What each symbol of a grid stands for.
fn marks(grid: &Grid<Symbol>, reader: &mut Reader) -> Result<Vec<Option<Player>>, InputError> {
    let symbols = grid.cells();
    let count = |symbol| symbols.iter().filter(|&&each| each == symbol).count();
    let numbers = || {
        symbols
            .iter()
            .enumerate()
            .filter_map(|(at, symbol)| if let Symbol::Number(number) = *symbol { Some((at, number)) } else { None })
    };
    let with = |meaning: &dyn Fn(i8) -> Option<Player>| {
        let mark = |symbol: &Symbol| match *symbol {
            Symbol::Mark(player) => Some(player),
            Symbol::Empty | Symbol::Filler => None,
            Symbol::Number(number) => meaning(number),
        };
        Ok(symbols.iter().map(mark).collect())
    };
    let unclear = |cause: PositionMistake| Err(InputError::new(cause).about(&["legend"]));
    let [crosses, noughts] = Player::BOTH.map(|player| count(Symbol::Mark(player)));
    let (zeros, fillers) = (count(Symbol::Number(0)), count(Symbol::Filler));
    if fillers > 0 && (crosses == 0 && noughts + zeros > 0 || count(Symbol::Empty) > 0 && grid.is_tight()) {
        return unclear(PositionMistake::UnclearSymbol);
    }
    if numbers().next().is_none() {
        return with(&|_| None);
    }

    // A game often shows each free square's number, counted from 0 or 1, or as on a keypad.
    let numberings: [fn(usize) -> usize; 3] = [|at| at + 1, |at| at, |at| (7 + at % 3).saturating_sub(at / 3 * 3)];
    let is_numbered =
        symbols.len() == 9 && numberings.iter().any(|name| numbers().all(|(at, number)| name(at) as i8 == number));
    let (has_marks, only_zeros) = (crosses + noughts > 0, numbers().all(|(_, number)| number == 0));
    if is_numbered && !only_zeros && (has_marks || numbers().count() == 9) {
        return with(&|_| None);
    }
    if only_zeros {
        // A 0 is a nought, unless a program has plainly filled its empty cells with it.
        let has_no_other_empty = count(Symbol::Empty) + fillers == 0;
        let is_empty = !grid.is_tight() && has_no_other_empty && (noughts > 0 || crosses <= 1);
        return with(&|_| (!is_empty).then_some(Player::O));
    }

    let [minus_ones, ones, twos] = [-1, 1, 2].map(|number| count(Symbol::Number(number)));
    if has_marks || minus_ones + zeros + ones + twos < numbers().count() || minus_ones > 0 && twos > 0 {
        return unclear(PositionMistake::UnclearNumbers);
    }
    let has_no_second = minus_ones + twos == 0;
    if zeros > 0 && (has_no_second && ones > 1 || count(Symbol::Empty) > 0) {
        return unclear(PositionMistake::UnclearZero);
    }
    // If O would have too many marks, the number that is usually O's more likely stands for an empty cell.
    if minus_ones + twos > ones + 1 && zeros.abs_diff(ones) <= 1 {
        let number = if twos > 0 { 2 } else { -1 };
        return unclear(PositionMistake::UnclearNought { number });
    }
    reader.remark(phrase!("ttt-read-as-numbers"));
    with(&|number| (number != 0).then_some(if number == 1 { Player::X } else { Player::O }))
}

impl FromStr for Position {
    type Err = InputError;

    /// Reads a 3x3 position.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::read_only(&mut Reader::new(text.as_bytes()), None).map_err(Error::expect_input)
    }
}
