//! Which of a file's games an answer is for.

use std::fmt;

use serde::Serialize;

/// The most characters of a name that are kept.
const LONGEST_NAME: usize = 80;

/// One game among the several of a file. It displays as a line, and serialises as keys beside an answer's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Heading {
    /// Its place in the file, from 1.
    pub game: usize,
    /// What its database calls it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The names in its record, in their order there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
}

impl Heading {
    pub(crate) fn new(game: usize, id: Option<&str>, players: &[String]) -> Self {
        Self { game, id: id.map(printable), players: players.iter().map(|name| printable(name)).collect() }
    }
}

fn printable(name: &str) -> String {
    name.chars().take(LONGEST_NAME).map(|character| if character.is_control() { ' ' } else { character }).collect()
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "game {}", self.game)?;
        self.id.iter().try_for_each(|id| write!(f, " (id:{id})"))?;
        if self.players.is_empty() { Ok(()) } else { write!(f, ": {}", self.players.join(" - ")) }
    }
}
