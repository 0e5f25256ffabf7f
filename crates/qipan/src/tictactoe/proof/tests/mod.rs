//! Each checker against plain minimax.

mod freestyle;
