//! Backtracking by recursion: one call for each row.

use std::ops::ControlFlow::{self, Continue};

use super::{Observer, Step, is_safe};

pub(super) fn search(n: u32, observer: &mut impl Observer) -> ControlFlow<()> {
    fill_row(n, &mut Vec::with_capacity(n as usize), observer)
}

fn fill_row(n: u32, queens: &mut Vec<u32>, observer: &mut impl Observer) -> ControlFlow<()> {
    let row = queens.len() as u32;
    if row == n {
        return observer.see(Step::Solution, queens);
    }
    for column in 0..n {
        queens.push(column);
        observer.see(Step::Try { row, column }, queens)?;
        if is_safe(queens, row, observer)? {
            observer.see(Step::Place { row, column }, queens)?;
            fill_row(n, queens, observer)?;
            queens.pop();
            observer.see(Step::Remove { row, column }, queens)?;
        } else {
            queens.pop();
        }
    }
    Continue(())
}
