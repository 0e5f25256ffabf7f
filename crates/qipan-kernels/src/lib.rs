//! The inner loops of qipan's queens counter. This crate serves `qipan` alone and promises no
//! stable interface.
//!
//! It solves one problem: given two long lists of partial placements, find every pair, one from
//! each, that shares no diagonal, and tally those pairs by the tags that the two carry.
//!
//! One list becomes [`Keys`], which hold 256 placements in each vector. The other becomes
//! [`Probes`], which are tested against them one at a time. A [`Joiner`] does that by one of two
//! [`Method`]s, on the chosen [`Backend`].

mod abacus;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod backend;
mod block;
mod join;
mod lanes;
mod portable;
mod probe;
mod sieve;
mod tallies;

pub use backend::Backend;
pub use block::Key;
pub use join::{Joiner, Keys, Method, Probes};
pub use probe::{Probe, Squares};
pub use tallies::{Tallies, Window};

/// Tags stay below this, so that they fit a signed 16-bit multiply.
pub const TAG_LIMIT: usize = 1 << 15;

/// A row of [`Tallies`] is a whole number of strips of this many.
pub const STRIP: usize = 8;
