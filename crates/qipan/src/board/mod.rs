//! Boards, their squares, and the ways to write them.

mod bits;
mod notation;
mod shape;
mod symmetry;

pub(crate) use bits::Bits;
pub(crate) use notation::File;
pub use notation::{Named, Notation};
pub use shape::{Board, Size, Square};
pub(crate) use symmetry::Symmetry;
