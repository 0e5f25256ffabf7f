//! Each judge problem's largest input.

use std::fs;

use qipan_judge::Problem;

use crate::race::{Entrant, Result, race};

pub(crate) fn run(runs: u32) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("input");
    for problem in Problem::all() {
        // The stress test's last input is its largest, except where that would be too slow for learners' programs.
        let (input, output) = if problem.id() == "uva11195" {
            let board = format!("15\n{}", "...............\n".repeat(15));
            (board.repeat(10) + "0\n", (1..=10).map(|case| format!("Case {case}: 2279184\n")).collect())
        } else {
            let tests = problem.tests(0, 50).collect::<qipan::Result<Vec<_>>>()?;
            let largest = tests
                .into_iter()
                .max_by_key(|test| test.input.len() + test.output.len())
                .ok_or("a problem has no tests")?;
            (largest.input, largest.output)
        };
        fs::write(&file, input)?;
        let entrant = Entrant {
            input: Some(file.clone()),
            ..Entrant::qipan("qipan judge run", &format!("judge run {}", problem.id()))?
        };
        race(problem.id(), &[entrant], runs, |printed| printed == output)?;
    }
    Ok(())
}
