//! The first three solutions for n queens, and their number.

use qipan::{Lang, Result};

use crate::case::{Case, Definition, Explanation, Framing, Layout, Space, any};
use crate::families::queens;

pub(super) const PROBLEM: Definition = Definition {
    names: &["luogu-p1219"],
    title: "the first three placements of n queens, and their number",
    input: "n (6 to 13).",
    output: "the first three solutions in ascending order, each as the column of every row's queen, and then how many there are.",
    traps: &[
        "Testing each queen against all those above is too slow for 13.",
        "The arrays for diagonals need 2n places.",
    ],
    example: "6\n",
    layout: Layout::new(Framing::One),
    read: |reader| Ok(any(FirstThree(reader.number("a side", 6..=13)?))),
    space: |_| Space::all((6..=13).map(FirstThree)),
};

struct FirstThree(u32);

impl Case for FirstThree {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn output(&self, _: usize) -> Result<String> {
        let placements =
            queens::first_solutions(self.0, 3)?.iter().map(|placement| format!("{placement}\n")).collect::<String>();
        Ok(format!("{placements}{}\n", queens::count(self.0)?))
    }

    fn explain(&self, _: usize, lang: Lang) -> Result<Explanation> {
        Ok(queens::explain_count(queens::count(self.0)?, queens::first_solutions(self.0, 1)?.first(), lang))
    }
}
