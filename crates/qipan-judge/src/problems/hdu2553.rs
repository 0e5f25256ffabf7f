//! The number of ways to place n queens.

use qipan::{Lang, Result};

use crate::case::{Case, Definition, Explanation, Framing, Layout, Space, any};
use crate::families::queens;

pub(super) const PROBLEM: Definition = Definition {
    names: &["hdu2553"],
    title: "the number of ways to place n queens",
    input: "an n (1 to 10) on each line. A 0 ends the input.",
    output: "the number of solutions, a line for each.",
    traps: &["The same n comes many times, so work each out only once.", "The count must start from 0 for each n."],
    example: "1\n8\n5\n0\n",
    layout: Layout::new(Framing::UntilWord("0", 10_000)),
    read: |reader| Ok(any(Side(reader.number("a side", 1..=10)?))),
    space: |_| Space::all((1..=10).map(Side)),
};

struct Side(u32);

impl Case for Side {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn output(&self, _: usize) -> Result<String> {
        Ok(format!("{}\n", queens::count(self.0)?))
    }

    fn explain(&self, _: usize, lang: Lang) -> Result<Explanation> {
        Ok(queens::explain_count(queens::count(self.0)?, queens::first_solutions(self.0, 1)?.first(), lang))
    }
}
