//! Whether play can reach a tic-tac-toe grid.

use qipan::tictactoe::Verdict;

use crate::case::{Definition, Framing, Layout};
use crate::families::tictactoe::Dialect;

pub(super) const PROBLEM: Definition = Definition {
    names: &["uva10363", "poj2361"],
    title: "whether play can reach a tic-tac-toe grid",
    input: "the number of grids, then three rows of `.`, `X` and `O` for each, with blank lines between. X moves first.",
    output: "`yes` or `no`, a line for each.",
    traps: &["X can have two lines at once.", "Play stops at a win, so the winner moved last."],
    example: "2\nXXX\nOOX\nOOX\n\nXXX\nOO.\nO..\n",
    layout: Layout { gaps: ["", "\n", ""], ..Layout::new(Framing::Counted(2000)) },
    read: |reader| DIALECT.read(reader),
    space: |_| DIALECT.space(),
};

static DIALECT: Dialect = Dialect {
    letters: ['.', 'X', 'O'],
    in_rows: true,
    answer: |judgement, _| if judgement.verdict() == Verdict::Invalid { "no" } else { "yes" }.into(),
};
