//! Each checker against plain minimax.

mod freestyle;
mod strict;
