//! What may be wrong with a record.

use crate::board::Size;
use crate::input::Quote;
use crate::tictactoe::{Player, Rule};
use crate::words::{Message, messages};

/// Why the record of a game cannot be read. The last five are faults of SGF.
#[messages("ttt-record")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordMistake {
    InGame { number: usize, cause: Message },
    InMove { number: usize, cause: Message },
    Pass,
    OutOfTurn { player: Player, mover: Player },
    OffBoard { text: Quote, size: Size },
    MayGoOn { cause: Message },
    MayBeSeveral { cause: Message, line: usize },
    TooLong { most: usize },
    SeveralGames,
    OtherBoard { named: Size, given: Size },
    OtherFirst { named: Player, given: Player },
    OtherMover { named: Player, given: Player },
    OtherRule { named: Rule, given: Rule },
    UnknownRule { rule: Quote },
    UnclearBreak,
    Fen,
    NotTheNextBoard,
    MalformedXml { cause: String },
    OtherGame { game: Quote },
    LateSetup { number: usize },
    PastTheEnd,
    UnclosedValue,
    RunawayValue,
}
