//! One file for each problem. `docs/judge.md` shows how to add one.

use crate::case::Definition;

mod cf3c;
mod cses1624;
mod cses1689;
mod cses3217;
mod cses3218;
mod hdu2553;
mod hiho_tictactoe;
mod luogu_p1219;
mod luogu_p1443;
mod poj1915;
mod poj2243;
mod poj2488;
mod poj3075;
mod uva10363;
mod uva11195;
mod uva167;
mod uva750;

pub(crate) static ALL: &[Definition] = &[
    poj2243::PROBLEM,
    poj1915::PROBLEM,
    luogu_p1443::PROBLEM,
    cses3217::PROBLEM,
    cses3218::PROBLEM,
    cses1689::PROBLEM,
    poj2488::PROBLEM,
    cses1624::PROBLEM,
    uva11195::PROBLEM,
    hdu2553::PROBLEM,
    luogu_p1219::PROBLEM,
    uva167::PROBLEM,
    uva750::PROBLEM,
    hiho_tictactoe::PROBLEM,
    cf3c::PROBLEM,
    uva10363::PROBLEM,
    poj3075::PROBLEM,
];
