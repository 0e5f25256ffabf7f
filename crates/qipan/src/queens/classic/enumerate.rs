//! Enumeration: every one of the nⁿ ways to give each row a column, each tested whole.

use std::ops::ControlFlow::{self, Continue};

use super::{Observer, Step, is_safe};

pub(super) fn search(n: u32, observer: &mut impl Observer) -> ControlFlow<()> {
    let mut queens = vec![0; n as usize];
    loop {
        observer.see(Step::TryAll, &queens)?;
        if is_solution(&queens, observer)? {
            observer.see(Step::Solution, &queens)?;
        }
        // Count up like an odometer, with the bottom row as its fastest wheel.
        let Some(wheel) = queens.iter().rposition(|&column| column + 1 < n) else {
            return Continue(());
        };
        for row in wheel..queens.len() {
            queens[row] = if row == wheel { queens[row] + 1 } else { 0 };
            observer.see(Step::Move { row: row as u32, column: queens[row] }, &queens)?;
        }
    }
}

fn is_solution(queens: &[u32], observer: &mut impl Observer) -> ControlFlow<(), bool> {
    for row in 1..queens.len() as u32 {
        if !is_safe(queens, row, observer)? {
            return Continue(false);
        }
    }
    Continue(true)
}
