//! Whether a tic-tac-toe game can end in a grid.

use qipan::tictactoe::Verdict;

use crate::case::{Definition, Framing, Layout};
use crate::families::tictactoe::Dialect;

pub(super) const PROBLEM: Definition = Definition {
    names: &["poj3075"],
    title: "whether a tic-tac-toe game can end in a grid",
    input: "a grid on each line, as nine of `.`, `X` and `O`. X moves first. The word `end` ends the input.",
    output: "`valid` or `invalid`, a line for each.",
    traps: &["A legal game that is not over is invalid.", "Play stops at a win, so the winner moved last."],
    example: "XXOOOXXXO\nX........\nend\n",
    layout: Layout::new(Framing::UntilWord("end", 19_683)),
    read: |reader| DIALECT.read(reader),
    space: |_| DIALECT.space(),
};

static DIALECT: Dialect = Dialect {
    letters: ['.', 'X', 'O'],
    in_rows: false,
    answer: |judgement, _| {
        let is_over = matches!(judgement.verdict(), Verdict::XWin | Verdict::OWin | Verdict::Draw);
        if is_over { "valid" } else { "invalid" }.into()
    },
};
