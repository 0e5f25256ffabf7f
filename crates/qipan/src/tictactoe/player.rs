//! The two sides.

use derive_more::Display;
use serde::Serialize;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Moves first, unless told otherwise. In five in a row it is black.
    X,
    /// Moves second, and is white.
    O,
}

impl Player {
    pub(super) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}
