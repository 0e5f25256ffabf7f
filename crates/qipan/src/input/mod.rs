//! The one reader of text, as people really bring it.
//!
//! A [`Reader`] turns bytes in any usual encoding into numbered lines of plain characters. Words,
//! numbers and [grids](Reader::grid) are read from those. Whatever is wrong or ambiguous is an
//! [`InputError`] that names its line and column.

mod error;
mod grid;
mod json;
mod line;
mod reader;
mod row;
mod scalar;

pub use error::{InputError, Place, Quoted};
pub use grid::{Alphabet, Ending, Grid};
pub use line::{Line, Word};
pub use reader::{Reader, Title};
pub use scalar::{integer, seconds};

pub(crate) use reader::parts_words;
pub(crate) use row::is_mostly_foreign;
pub(crate) use scalar::tidy;
