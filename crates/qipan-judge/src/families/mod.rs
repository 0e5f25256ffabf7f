//! What several problems of one puzzle share.

pub(crate) mod knight;
pub(crate) mod queens;
pub(crate) mod tictactoe;

use qipan::board::Size;
use qipan::input::{Alphabet, Ending, InputError, Reader};

/// The cells of the next grid, which must be `side` by `side`.
fn square_grid<T: Copy>(reader: &mut Reader, alphabet: &Alphabet<T>, side: usize) -> Result<Vec<T>, InputError> {
    let grid = reader.grid(alphabet, Ending::Rows(side))?.ok_or_else(|| reader.ended_before("a grid"))?;
    if grid.size() != Size::new(side as u64, side as u64)? {
        return Err(
            InputError::new(format!("expected a {side}x{side} grid, found one of {}", grid.size())).at(grid.place())
        );
    }
    Ok(grid.cells().to_vec())
}
