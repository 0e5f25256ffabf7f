//! Online-judge problems on chessboards: their exact answers, a checker, and a stress tester that hands
//! a learner the smallest input that breaks their program.
//!
//! ```
//! use qipan::input::Reader;
//! use qipan_judge::Problem;
//!
//! let output = Problem::find("poj2243")?.run(&mut Reader::new(&b"a1 b2"[..]))?;
//! assert_eq!(output, "To get from a1 to b2 takes 4 knight moves.\n");
//! # Ok::<(), qipan::Error>(())
//! ```

mod batches;
mod case;
mod check;
mod families;
mod problem;
mod problems;
mod stress;

pub use batches::Test;
pub use check::{Check, Verdict};
pub use problem::Problem;
pub use stress::{Program, Report, StressOptions};
