//! A grid as a JSON array: of rows, each a string or an array of cells, or of the cells of a square.

use serde_json::value::RawValue;

use super::grid::Builder;
use super::{Grid, InputError, Line, Place, Reader, row};

/// The lines of one JSON value, joined, so that any part of it can be traced back to its place.
struct Source {
    text: String,
    first_line: usize,
}

impl Source {
    /// Takes lines until the brackets close. No cell holds a bracket, so strings need no care here.
    fn gather(reader: &mut Reader, first: Line) -> Result<Self, InputError> {
        let depth = |text: &str| text.matches('[').count() as isize - text.matches(']').count() as isize;
        let mut open = depth(first.text());
        let mut source = Self { first_line: first.number, text: first.text };
        while open > 0 && source.text.len() <= Reader::LONGEST_LINE {
            let Some(line) = reader.line()? else { break };
            open += depth(line.text());
            source.text.extend(["\n", line.text()]);
        }
        Ok(source)
    }

    fn place(&self, offset: usize) -> Place {
        let before = &self.text[..offset];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        Place { line: self.first_line + before.matches('\n').count(), column: before[line_start..].chars().count() + 1 }
    }

    /// Gives an error the place of a value that was parsed from this text.
    fn blame<T>(&self, value: &RawValue, result: Result<T, InputError>) -> Result<T, InputError> {
        result.map_err(|error| error.at(self.place(value.get().as_ptr().addr() - self.text.as_ptr().addr())))
    }

    fn items(&self) -> Result<Vec<&RawValue>, InputError> {
        serde_json::from_str(&self.text).map_err(|error| {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let place = Place { line: self.first_line + error.line().saturating_sub(1), column: error.column().max(1) };
            InputError::new(format!("this is not a JSON array: {cause}")).at(place)
        })
    }
}

/// A string's characters, nothing for `null`, and anything else as it was written.
fn text_of(value: &RawValue) -> String {
    serde_json::from_str::<Option<String>>(value.get())
        .map_or_else(|_| value.get().to_owned(), Option::unwrap_or_default)
}

pub(super) fn read<T: Copy>(reader: &mut Reader, first: Line, mut builder: Builder<T>) -> Result<Grid<T>, InputError> {
    let source = Source::gather(reader, first)?;
    let items = source.items()?;
    let is_row = |item: &&RawValue| {
        item.get().starts_with('[') || item.get().starts_with('"') && text_of(item).chars().count() > 1
    };
    if !items.iter().any(is_row) {
        let side = items.len().isqrt();
        if side == 0 || side * side != items.len() {
            let message =
                format!("a flat array must fill a square, and this has {} cells; give an array of rows", items.len());
            return Err(InputError::new(message).at(source.place(0)));
        }
        for cells in items.chunks(side) {
            push_cells(&source, cells, &mut builder)?;
            builder.end_row()?;
        }
        return builder.finish();
    }

    // In "X O", the space is an empty cell if that makes the grid square, and else parts two cells.
    let spaces_are_cells = items.iter().all(|item| text_of(item).chars().count() == items.len());
    for &item in &items {
        if let Ok(cells) = serde_json::from_str::<Vec<&RawValue>>(item.get()) {
            push_cells(&source, &cells, &mut builder)?;
        } else {
            let line = Line { number: 0, text: text_of(item) };
            let whole = line.part(0, line.text.len());
            let mut cells = if spaces_are_cells { Box::new(whole.characters()) } else { row::cells(whole) };
            source.blame(item, cells.try_for_each(|cell| builder.push(cell.text())))?;
        }
        source.blame(item, builder.end_row())?;
    }
    builder.finish()
}

fn push_cells<T: Copy>(source: &Source, cells: &[&RawValue], builder: &mut Builder<T>) -> Result<(), InputError> {
    cells.iter().try_for_each(|cell| source.blame(cell, builder.push(&text_of(cell))))
}
