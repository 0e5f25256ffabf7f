//! One file for each problem.

mod hiho_tictactoe;
mod poj2243;

use crate::Problem;

pub(crate) const ALL: [Problem; 2] = [
    Problem { names: &["poj2243", "uva439", "hdu1372"], run: poj2243::run },
    Problem { names: &["hiho-tictactoe"], run: hiho_tictactoe::run },
];
