//! The six verdicts on a tic-tac-toe grid.

use crate::case::{Definition, Framing, Layout};
use crate::families::tictactoe::Dialect;

pub(super) const PROBLEM: Definition = Definition {
    names: &["hiho-tictactoe"],
    title: "the state of a tic-tac-toe game",
    input: "the number of grids (up to 2,000), then three rows of `_`, `X` and `O` for each, with blank lines between. X moves first.",
    output: "for each, `Invalid`, `X win`, `O win`, `Draw`, `Next win` or `Next cannot win`.",
    traps: &[
        "X can have two lines at once.",
        "Play stops at a win, so the winner moved last.",
        "`Next win` means with this very move.",
        "Either diagonal can win.",
    ],
    example: "2\nX_X\nOO_\n___\n\n__O\n_XO\n___\n",
    layout: Layout { gaps: ["", "\n", ""], ..Layout::new(Framing::Counted(2000)) },
    read: |reader| DIALECT.read(reader),
    space: |_| DIALECT.space(),
};

static DIALECT: Dialect =
    Dialect { letters: ['_', 'X', 'O'], in_rows: true, answer: |judgement, _| judgement.to_string() };
