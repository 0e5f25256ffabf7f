//! Marks on a board, and the game that is played with them.

use std::fmt;
use std::str::FromStr;

use super::{Player, Rule};
use crate::answer::write_joined;
use crate::board::{Bits, Size, Square};
use crate::draw::{Fill, Mark, Picture};
use crate::input::{Alphabet, InputError, Quote};
use crate::json::IfAny;
use crate::text::tidy;
use crate::words::{Message, messages, phrase};

impl FromStr for Player {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let player = match tidy(text).to_lowercase().as_str() {
            "black" | "黑" => Some(Self::X),
            "white" | "白" => Some(Self::O),
            cell => (Position::ALPHABET.read)(cell).flatten(),
        };
        player.ok_or_else(|| InputError::expected(phrase!("ttt-a-player"), text))
    }
}

/// Why a position cannot be made, read or counted.
#[messages("ttt-position")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionMistake {
    TooLarge { size: Size, longest: usize },
    TooLargeToCount { size: Size, area: u128, most: u128 },
    WrongCellCount { size: Size, area: u128, cells: usize },
    LengthOutOfRange { k: usize, longest: usize },
    LengthMissing { size: Size },
    TooShortForRule { rule: Rule, k: usize, least: usize },
    UnclearSymbol,
    UnclearNumbers,
    UnclearZero,
    UnclearNought { number: i32 },
    WrongMover { caption: Quote, mover: Player, x: usize, o: usize, first: Player },
}

/// The steps along a line, each toward later cells of a grid. If k is 1, all four give the same lines, so one will do.
pub(super) fn directions(k: usize) -> &'static [(i64, i64)] {
    &[(1, 0), (0, -1), (1, -1), (-1, -1)][..if k == 1 { 1 } else { 4 }]
}

/// Any marks on a board, whether or not play can reach them, the length of a winning line, and the [`Rule`].
///
/// It prints, and parses, as its rows joined by `/`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    k: usize,
    /// Top row first.
    cells: Vec<Option<Player>>,
    /// X's marks less O's, whenever X is to move. It is 0 if X began, -1 if O did, and any number after marks were set up.
    lead: isize,
    /// `None` if nothing named one, and then it is freestyle.
    rule: Option<Rule>,
    /// The last move, if it was forbidden. The marks alone may not show that.
    pub(super) forbidden_move: Option<Square>,
}

impl Position {
    /// The longest side of a board.
    pub const LONGEST_SIDE: usize = 20;

    /// The cells of a position: `X`, `O` or `0`, and the empty cell, in either case.
    #[doc(hidden)]
    pub const ALPHABET: Alphabet<Option<Player>> = Alphabet {
        expected: phrase!("ttt-a-cell"),
        read: |text| match text {
            "X" | "x" => Some(Some(Player::X)),
            "O" | "o" | "0" | "○" | "〇" => Some(Some(Player::O)),
            "." => Some(None),
            _ => None,
        },
        longest_side: Self::LONGEST_SIDE,
    };

    /// A position from its cells, top row first. On the 3x3 board, `k` may be left out.
    ///
    /// # Errors
    /// If the board is too large, the cells do not fill it, or `k` is missing or out of range.
    pub fn new(size: Size, k: Option<usize>, cells: Vec<Option<Player>>) -> Result<Self, InputError> {
        let (longest, area) = (Self::LONGEST_SIDE, size.area());
        if size.width().max(size.height()) > longest as u64 {
            return Err(InputError::new(PositionMistake::TooLarge { size, longest }));
        }
        if cells.len() as u128 != area {
            return Err(InputError::new(PositionMistake::WrongCellCount { size, area, cells: cells.len() }));
        }
        match k.or((size == Size::square(3)).then_some(3)) {
            Some(k) if (1..=longest).contains(&k) => {
                Ok(Self { size, k, cells, lead: 0, rule: None, forbidden_move: None })
            }
            Some(k) => Err(InputError::new(PositionMistake::LengthOutOfRange { k, longest })),
            None => Err(InputError::new(PositionMistake::LengthMissing { size }).about(&["k"])),
        }
    }

    /// A board with no marks.
    ///
    /// # Errors
    /// As for [`Position::new`].
    pub fn empty(size: Size, k: Option<usize>) -> Result<Self, InputError> {
        // A board that is too large is refused before its cells are counted.
        Self::new(size, k, vec![None; size.area().min(Self::LONGEST_SIDE.pow(2) as u128) as usize])
    }

    /// The same marks, in a game that this player began.
    #[must_use]
    pub fn with_first(self, first: Player) -> Self {
        Self { lead: if first == Player::X { 0 } else { -1 }, ..self }
    }

    /// The same marks, set up as a problem with this player to move, however many each side has.
    #[must_use]
    pub fn with_mover(self, mover: Player) -> Self {
        Self { lead: self.difference() - isize::from(mover == Player::O), ..self }
    }

    /// The same marks, under a rule.
    ///
    /// # Errors
    /// If lines are too short for it: renju needs at least 4 in a row, and standard and caro 3.
    pub fn with_rule(self, rule: Rule) -> Result<Self, InputError> {
        let (k, least) = (self.k, rule.least_k());
        if k < least {
            return Err(InputError::new(PositionMistake::TooShortForRule { rule, k, least }).about(&["k", "rule"]));
        }
        Ok(Self { rule: Some(rule), forbidden_move: self.forbidden_move.filter(|_| rule == self.rule()), ..self })
    }

    /// [`Position::with_rule`], if there is a rule.
    pub(super) fn with_any_rule(self, rule: Option<Rule>) -> Result<Self, InputError> {
        rule.into_iter().try_fold(self, Self::with_rule)
    }

    /// What wins. It is freestyle unless [`Position::with_rule`] has named another.
    pub fn rule(&self) -> Rule {
        self.rule.unwrap_or(Rule::Freestyle)
    }

    /// The rule, if one was named.
    pub fn named_rule(&self) -> Option<Rule> {
        self.rule
    }

    /// For the key `rule_assumed`: true if nothing named a rule, on a board where rules differ. On 3x3 they do not.
    pub(super) fn rule_assumed(&self) -> IfAny<bool> {
        let longest = self.size.width().max(self.size.height()) as usize;
        let fits_an_overline = self.k >= Rule::Standard.least_k() && longest > self.k;
        let fits_a_foul = (Rule::Renju.least_k()..=longest).contains(&self.k);
        IfAny((self.rule.is_none() && (fits_an_overline || fits_a_foul)).then_some(true))
    }

    /// Who began, unless the marks were set up in numbers that taking turns cannot give.
    pub fn first(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&first| self.lead == -isize::from(first == Player::O))
    }

    /// Whether each side has as many marks as taking turns gives it.
    pub(super) fn is_in_turn(&self) -> bool {
        (0..=1).contains(&(self.difference() - self.lead))
    }

    fn difference(&self) -> isize {
        self.marks(Player::X) as isize - self.marks(Player::O) as isize
    }

    pub(super) fn put(&mut self, square: Square, mark: Option<Player>) {
        self.cells[self.size.index(square)] = mark;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// The squares whose cell is `cell`, as a mask.
    pub(super) fn mask<const W: usize>(&self, cell: Option<Player>) -> Bits<W> {
        (0..self.cells.len()).filter(|&index| self.cells[index] == cell).collect()
    }

    /// The square of a cell's index.
    pub(super) fn square(&self, index: usize) -> Square {
        self.size.at(index as u64 / self.size.width(), index as u64 % self.size.width())
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many in a row win.
    pub fn k(&self) -> usize {
        self.k
    }

    /// The cells, top row first.
    pub fn cells(&self) -> &[Option<Player>] {
        &self.cells
    }

    /// Who moves next, if the position is legal.
    pub fn to_move(&self) -> Player {
        if self.difference() > self.lead { Player::O } else { Player::X }
    }

    /// Whose mark is on a square of the board.
    pub(super) fn at(&self, square: Square) -> Option<Player> {
        self.cells[self.size.index(square)]
    }

    /// [`Position::at`], for a square that may be off the board, and then has no mark.
    pub(super) fn mark_on(&self, square: Square) -> Option<Player> {
        self.size.contains(square).then(|| self.at(square))?
    }

    /// Whether a square is on the board, and has no mark.
    pub(super) fn is_free(&self, square: Square) -> bool {
        self.size.contains(square) && self.at(square).is_none()
    }

    pub(super) fn marks(&self, player: Player) -> usize {
        self.cells.iter().filter(|&&cell| cell == Some(player)).count()
    }

    /// The marks on their board.
    pub fn picture(&self) -> Option<Picture> {
        let mut picture = Picture::new(self.size, Message::new(self.to_string()), |_| Fill::Paper)?;
        for square in self.size.squares() {
            picture.cell(square).mark =
                self.at(square).map(|player| if player == Player::X { Mark::Cross } else { Mark::Nought });
        }
        Some(picture)
    }

    /// [`Position::picture`], with some further moves as numbered stones.
    pub(super) fn picture_with(&self, moves: &[Square]) -> Option<Picture> {
        let mut picture = self.picture()?;
        for (number, &square) in (1..).zip(moves) {
            picture.mark(square, Mark::Stone { is_cross: (number % 2 == 1) == (self.to_move() == Player::X), number });
        }
        Some(picture)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cell = |cell: &Option<Player>| cell.map_or(".".into(), |player| player.to_string());
        write_joined(
            f,
            self.cells.chunks(self.size.width() as usize).map(|row| row.iter().map(cell).collect::<String>()),
            "/",
        )
    }
}
