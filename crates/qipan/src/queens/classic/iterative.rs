//! Backtracking in a loop. The list of queens is its own stack.

use std::ops::ControlFlow::{self, Continue};

use super::{Observer, Step, is_safe};

pub(super) fn search(n: u32, observer: &mut impl Observer) -> ControlFlow<()> {
    let mut queens = Vec::with_capacity(n as usize);
    // The next column to try in the first row that has no queen.
    let mut column = 0;
    loop {
        let row = queens.len() as u32;
        if row < n && column < n {
            queens.push(column);
            observer.see(Step::Try { row, column }, &queens)?;
            if is_safe(&queens, row, observer)? {
                observer.see(Step::Place { row, column }, &queens)?;
                column = 0;
            } else {
                queens.pop();
                column += 1;
            }
            continue;
        }
        if row == n {
            observer.see(Step::Solution, &queens)?;
        }
        // Nothing is left to try here, so go back to the queen above and move her on.
        let Some(last) = queens.pop() else { return Continue(()) };
        observer.see(Step::Remove { row: row - 1, column: last }, &queens)?;
        column = last + 1;
    }
}
