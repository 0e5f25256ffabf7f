//! The rules by which five in a row is played. They are told for five, and hold for any k.

use super::Player;
use crate::named::named;

named! {
    /// What wins, and what is forbidden.
    pub enum Rule {
        /// Five or more in a row win.
        Freestyle = "freestyle",
        /// Exactly five win. After six, play goes on.
        Standard = "standard",
        /// X wins by exactly five, and O by five or more. X loses by a [`Foul`](super::Foul).
        Renju = "renju",
        /// Exactly five win, unless the opponent has the squares at both ends. The board's edge does not block.
        Caro = "caro",
        /// As caro, but six or more always win.
        CaroOverline = "caro-overline",
    }
}

impl Rule {
    /// The rule with this number in Gomocup's protocol, if qipan plays it.
    pub fn of_gomocup(code: u32) -> Option<Self> {
        match code {
            0 => Some(Self::Freestyle),
            1 => Some(Self::Standard),
            // Renju settles what an overline does, so the bit for an exact five adds nothing.
            4 | 5 => Some(Self::Renju),
            8 => Some(Self::CaroOverline),
            9 => Some(Self::Caro),
            _ => None,
        }
    }

    /// Whether k marks in a row win for `player`, given what is on the two squares just past their ends. A square off
    /// the board counts as empty.
    #[inline]
    pub(super) fn counts(self, player: Player, ends: [Option<Player>; 2]) -> bool {
        let is_overline = ends.contains(&Some(player));
        let is_blocked = ends == [Some(player.other()); 2];
        match self {
            Self::Freestyle => true,
            Self::Standard => !is_overline,
            Self::Renju => !is_overline || player == Player::O,
            Self::Caro => !is_overline && !is_blocked,
            Self::CaroOverline => !is_blocked,
        }
    }

    /// Whether some moves are forbidden to a player.
    #[inline]
    pub(super) fn restricts(self, player: Player) -> bool {
        (self, player) == (Self::Renju, Player::X)
    }

    /// The shortest line with which the rule makes sense. Renju's threes must be more than a lone mark.
    pub(super) fn least_k(self) -> usize {
        match self {
            Self::Freestyle => 1,
            Self::Standard | Self::Caro | Self::CaroOverline => 3,
            Self::Renju => 4,
        }
    }
}
