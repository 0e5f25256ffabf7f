use super::{Lang, say};
use crate::knight::{Derivation, Exception, Mix};

impl Derivation {
    pub(crate) fn words(self, moves: Option<u64>, lang: Lang) -> String {
        match (self, moves) {
            (_, Some(0)) => say!(lang, "The knight is there already."; "马已经在终点。"),
            (Self::Lattice { mix }, _) => mix.words(lang),
            (Self::Formula { long, short, bound }, _) => {
                let sum = long + short;
                let first = say!(lang,
                    "The offset is {long} by {short}. A move gains at most 2 in one direction and 3 in both, so it takes at least max(ceil({long}/2), ceil({sum}/3)) = {bound}.";
                    "位移为 {long} 和 {short}。每步在一个方向上最多走 2，两个方向合计最多走 3，所以至少需要 max(ceil({long}/2), ceil({sum}/3)) = {bound} 步。");
                if moves == Some(bound) {
                    return first;
                }
                first
                    + &say!(lang, " Each move changes colour, which calls for one more."; "每走一步格子颜色都会改变，因此还要多走一步。")
            }
            (Self::Exception { exception }, _) => exception.words(lang),
            (Self::Strip { breadth: 1 }, _) => {
                say!(lang, "A knight cannot move on a board 1 wide."; "在宽度为 1 的棋盘上，马无法移动。")
            }
            (Self::Strip { .. }, _) => say!(lang,
                "On a board 2 wide, every move goes two squares along and changes sides.";
                "在宽度为 2 的棋盘上，每一步都沿长边走两格，并换到另一侧。"),
            (Self::Search, Some(moves)) => say!(lang,
                "A search outward from the start, one move at a time, first reaches the goal in layer {moves}.";
                "从起点逐层向外搜索，在第 {moves} 层首次到达终点。"),
            (Self::Search, None) => say!(lang,
                "A search visits every square that can be reached, and the goal is not among them.";
                "搜索遍历了所有能到达的格子，终点不在其中。"),
        }
    }
}

impl Mix {
    fn words(self, lang: Lang) -> String {
        let used = self.0.into_iter().zip(Self::MOVES).filter(|&(count, _)| count != 0);
        let term = |(count, (x, y)): (i64, (i64, i64))| {
            format!("{} x ({},{})", count.abs(), x * count.signum(), y * count.signum())
        };
        let sum = used.map(term).collect::<Vec<_>>().join(" + ");
        let ((x, y), [a, b, c, d]) = (self.offset(), self.0);
        say!(lang, "({x},{y}) = {sum}. No mix is shorter than a = {a}, b = {b}, c = {c}, d = {d}.";
            "({x},{y}) = {sum}。没有比 a = {a}、b = {b}、c = {c}、d = {d} 更短的组合。")
    }
}

impl Exception {
    fn words(self, lang: Lang) -> String {
        match self {
            Self::Adjacent => {
                say!(lang, "Squares side by side take 3 moves, as one move goes too far."; "相邻的两格需要 3 步，因为走一步就会走过头。")
            }
            Self::TwoDiagonal => say!(lang,
                "Squares two apart on a diagonal take 4 moves, as no two moves add up to (2,2).";
                "对角线上相隔一格的两格需要 4 步，因为任何两步之和都不是 (2,2)。"),
            Self::Corner => say!(lang,
                "A corner and its diagonal neighbour take 4 moves, as both 2-move routes leave the board.";
                "角与其斜邻格之间需要 4 步，因为两条 2 步的路线都会走出棋盘。"),
            Self::ShortSide => say!(lang,
                "The ends of a side of length 4 take 5 moves, as every 3-move route leaves the board.";
                "长度为 4 的边的两端之间需要 5 步，因为所有 3 步的路线都会走出棋盘。"),
            Self::MiddleLine => say!(lang,
                "Two apart on the middle line of a board 3 wide takes 4 moves, as both 2-move routes leave the board.";
                "在宽度为 3 的棋盘的中线上，相隔一格的两格需要 4 步，因为两条 2 步的路线都会走出棋盘。"),
            Self::CentralPair => say!(lang,
                "The central squares of the 3x4 board take 5 moves, as every 3-move route leaves the board.";
                "3x4 棋盘中央的两格之间需要 5 步，因为所有 3 步的路线都会走出棋盘。"),
            Self::Centre => {
                say!(lang, "Every move from the centre of the 3x3 board leaves the board."; "从 3x3 棋盘的中心出发，每一步都会走出棋盘。")
            }
        }
    }
}
