//! What may be wrong with a request.

use crate::words::messages;

/// A request that names its position or game wrongly.
#[messages("ttt-request")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RequestMistake {
    PositionAndFile,
    GameAsPosition,
    NoMoves,
    NothingToChoose,
    NoSuchGame { count: usize },
}
