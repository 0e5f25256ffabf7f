//! The same backtracking on three bit masks, which test a whole row at once.

use std::ops::ControlFlow::{self, Continue};

use super::{Observer, Step};

/// A bit for each column of the next row. Going down a row moves each diagonal one column along.
#[derive(Clone, Copy)]
struct Masks {
    free_columns: u32,
    diagonals: u32,
    antidiagonals: u32,
}

pub(super) fn search(n: u32, observer: &mut impl Observer) -> ControlFlow<()> {
    let masks = Masks { free_columns: u32::MAX >> (u32::BITS - n), diagonals: 0, antidiagonals: 0 };
    fill_row(0, masks, &mut vec![0; n as usize], observer)
}

fn fill_row(row: u32, masks: Masks, queens: &mut [u32], observer: &mut impl Observer) -> ControlFlow<()> {
    let above = row as usize;
    if above == queens.len() {
        return observer.see(Step::Solution, queens);
    }
    let mut free = masks.free_columns & !(masks.diagonals | masks.antidiagonals);
    observer.see(Step::Mask { row, free }, &queens[..above])?;
    while free != 0 {
        let (column, bit) = (free.trailing_zeros(), free & free.wrapping_neg());
        free ^= bit;
        queens[above] = column;
        observer.see(Step::Try { row, column }, &queens[..=above])?;
        observer.see(Step::Place { row, column }, &queens[..=above])?;
        let below = Masks {
            free_columns: masks.free_columns ^ bit,
            diagonals: (masks.diagonals | bit) << 1,
            antidiagonals: (masks.antidiagonals | bit) >> 1,
        };
        fill_row(row + 1, below, queens, observer)?;
        observer.see(Step::Remove { row, column }, &queens[..above])?;
    }
    Continue(())
}
