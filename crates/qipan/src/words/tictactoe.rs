use super::{Lang, say};
use crate::tictactoe::Reason;

impl Reason {
    pub(crate) fn words(&self, lang: Lang) -> String {
        match self {
            Self::WrongCounts { x, o } => say!(lang,
                "X moves first, so it has as many marks as O or one more; here X has {x} and O has {o}.";
                "X 先手，其棋子数应等于 O 或比 O 多一个；这里 X 有 {x} 个，O 有 {o} 个。"),
            Self::BothWon { x_line, o_line } => say!(lang,
                "Both have a line, X on {} and O on {}, but the first line ends the game.", lang.list(x_line), lang.list(o_line);
                "双方都已连成一线（X：{}；O：{}），但先连成的一方已结束对局。", lang.list(x_line), lang.list(o_line)),
            Self::PlayedOn { winner, line } => say!(lang,
                "{winner} has a line on {}, which ends the game, but {} moved after it.", lang.list(line), winner.other();
                "{winner} 已在 {} 连成一线，对局应已结束，但 {} 之后又落了子。", lang.list(line), winner.other()),
            Self::SeparateLines { winner, lines } => say!(lang,
                "{winner} has {} lines with no square common to all, so no one last move made them.", lines.len();
                "{winner} 的 {} 条连线没有共同的格子，不可能由最后一步同时连成。", lines.len()),
            Self::Line { winner, line } => say!(lang,
                "{winner} has a line on {}.", lang.list(line); "{winner} 在 {} 连成一线。", lang.list(line)),
            Self::Full => say!(lang, "The board is full and nobody has a line."; "棋盘已满，双方都没有连成一线。"),
            Self::WinningMove { player, square, line } => say!(lang,
                "{player} is to move, and {square} completes the line {}.", lang.list(line);
                "轮到 {player}，下在 {square} 即可连成 {}。", lang.list(line)),
            Self::NoWinningMove { player } => say!(lang,
                "{player} is to move, and no one move completes a line."; "轮到 {player}，但没有任何一步能立即连成一线。"),
        }
    }
}
