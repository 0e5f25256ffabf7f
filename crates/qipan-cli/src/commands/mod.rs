//! The subcommands. All that are in the library's table of operations share `operation`.

pub(crate) mod engine;
pub(crate) mod judge;
pub(crate) mod operation;
pub(crate) mod play;
pub(crate) mod serve;
