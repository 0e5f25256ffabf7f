//! The ways in which a request names its positions.

use std::path::Path;
use std::str::FromStr;

use macro_rules_attribute::apply;

use super::Choice;
use crate::board::Size;
use crate::input::{Encoding, InputError, Legend, integer};
use crate::json::typed;
use crate::request::{Source, request};
use crate::tictactoe::{Player, Position, Rule, Setting};
use crate::words::{Message, phrase};

/// How many in a row win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineLength(pub usize);

impl FromStr for LineLength {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        integer(text, phrase!("ttt-a-length"), 1..=Position::LONGEST_SIDE).map(Self)
    }
}

typed!([] LineLength, with schema);

/// A position, a game or an empty board, or with none of those each position on standard input.
#[apply(request!)]
pub struct Game {
    /// Rows joined by /, as in X.X/OO./..., or - for standard input, which judge and solve read by default.
    #[cfg_attr(feature = "clap", arg(value_parser = position_argument))]
    pub position: Option<Source>,
    /// Moves, as in "h8 i9 h7", from the position or the file's game if there is one, and else on 15x15.
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST"))]
    pub moves: Vec<String>,
    /// A file of games, as move lists, SGF, .rif, .psq or .rec, or of positions.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    pub file: Option<Source>,
    /// Only these games of the file: a number such as 3 or 10-20, an id such as id:501, or a player's name.
    #[cfg_attr(feature = "clap", arg(long, value_name = "WHICH"))]
    pub game: Option<Choice>,
    /// An empty board instead: 4, or width x height. Beside a position or moves, their board's size.
    #[cfg_attr(feature = "clap", arg(long, value_name = "B"))]
    pub board: Option<Size>,
    /// How many in a row win [default: 3 on a 3x3 board, and 5 in a game]
    #[cfg_attr(feature = "clap", arg(short))]
    pub k: Option<LineLength>,
    /// What wins, and what is forbidden [default: the record's own, or else freestyle]
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub rule: Option<Rule>,
    /// Who began [default: X]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIDE"))]
    pub first: Option<First>,
    /// Who is to move in a puzzle, whose stones may be set up in any numbers.
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIDE"))]
    pub to_move: Option<First>,
    /// What the position's own symbols stand for, as in 1=X,0=O,2=.
    #[cfg_attr(feature = "clap", arg(long, value_name = "PAIRS", allow_hyphen_values = true))]
    pub legend: Option<Legend>,
    /// The text's encoding, such as gbk or latin1 [default: what its bytes show]
    #[cfg_attr(feature = "clap", arg(long, value_name = "LABEL"))]
    pub encoding: Option<Encoding>,
}

/// The player who moves first, as a person types it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct First(pub Player);

impl FromStr for First {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        text.parse().map(Self)
    }
}

typed!([] First, with schema);

#[cfg(feature = "clap")]
fn position_argument(text: &str) -> Result<Source, std::convert::Infallible> {
    Ok(if text == "-" { Source::default() } else { text.into() })
}

impl Game {
    /// Other commands take a file where these take a position, so a file's name is a likely slip.
    pub(super) fn advice(&self) -> Option<Message> {
        let Some(Source::Text(text)) = &self.position else { return None };
        Path::new(&*String::from_utf8_lossy(text)).is_file().then(|| phrase!("advice-name-the-file").into())
    }

    pub(super) fn setting(&self) -> Setting {
        let [first, to_move] = [self.first, self.to_move].map(|side| side.map(|side| side.0));
        Setting { board: self.board, k: self.k.map(|k| k.0), first, to_move, rule: self.rule }
    }
}
