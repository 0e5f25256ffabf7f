//! Eight queens that avoid some squares.

use qipan::{Lang, Result};

use crate::case::{AnyCase, Case, Definition, Explanation, Framing, Layout, Space, any};
use crate::families::queens::Blocked;

pub(super) const PROBLEM: Definition = Definition {
    names: &["cses1624"],
    title: "eight queens that avoid reserved squares",
    input: "8 rows of 8 cells: `.` is free and `*` is reserved.",
    output: "the number of solutions with no queen on a reserved square.",
    traps: &["A reserved square does not stop attacks.", "Row minus column can be negative."],
    example: "........\n........\n.*......\n........\n........\n........\n......*.\n........\n",
    layout: Layout::new(Framing::One),
    read: |reader| Ok(any(Reserved(Blocked::read(reader, 8)?))),
    space: |rng| {
        let random = (1..=60).map(|step| Reserved(Blocked::random(8, f64::from(step) / 200.0, rng))).collect();
        Space::sampled(Blocked::edges(8).map(Reserved), random, Vec::new())
    },
};

struct Reserved(Blocked);

impl Case for Reserved {
    fn input(&self) -> String {
        self.0.rows()
    }

    fn output(&self, _: usize) -> Result<String> {
        Ok(format!("{}\n", self.0.count()?))
    }

    fn explain(&self, _: usize, lang: Lang) -> Result<Explanation> {
        self.0.explain(lang)
    }

    fn simpler(&self) -> Vec<AnyCase> {
        self.0.cleared().map(Self).map(any).collect()
    }
}
