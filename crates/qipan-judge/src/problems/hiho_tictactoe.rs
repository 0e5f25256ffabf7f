//! The six verdicts on tic-tac-toe grids.

use qipan::input::{Ending, Reader, integer};
use qipan::tictactoe::{Position, judge};

pub(super) fn run(reader: &mut Reader) -> qipan::Result<String> {
    let missing = reader.ended_before("the number of grids");
    let count = reader.word()?.ok_or(missing)?.read(|text| integer(text, "a number of grids", 0..=1_000_000))?;
    let mut output = String::new();
    for _ in 0..count {
        let grid = reader.grid(&Position::ALPHABET, Ending::Rows(3))?.ok_or_else(|| reader.ended_before("a grid"))?;
        let position =
            Position::new(grid.size(), None, grid.cells().to_vec()).map_err(|error| error.at(grid.place()))?;
        output += &format!("{}\n", judge(&position));
    }
    reader.finish("the last grid")?;
    Ok(output)
}
