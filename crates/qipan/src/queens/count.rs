//! Counts and lists the solutions, by any method.

use std::fmt;
use std::ops::ControlFlow::{self, Continue};
use std::time::Instant;

use serde::Serialize;

use super::classic::{self, Step};
use super::{Backend, Placement, split, symmetric};
use crate::answer::as_text;
use crate::named::named;
use crate::run::Budget;
use crate::{Answer, Result};

named! {
    /// A way to find or count solutions.
    #[derive(Default)]
    pub enum Method {
        /// Tries every assignment of a column to each row, and tests each one whole.
        Enumerate = "enumerate",
        /// Backtracks in a loop.
        Iterative = "iterative",
        /// Backtracks by recursion.
        Recursive = "recursive",
        /// Backtracks on three bit masks.
        Bitmask = "bitmask",
        /// Splits the board by colour and parity, and joins the parts. It only counts.
        Split = "split",
        /// The fastest for the job.
        #[default]
        Auto = "auto",
    }
}

impl Method {
    /// The methods that courses teach, slowest first.
    pub const CLASSIC: [Self; 4] = [Self::Enumerate, Self::Iterative, Self::Recursive, Self::Bitmask];
}

/// How to count or list. Start from the default and set what differs.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CountOptions {
    /// The method.
    pub method: Method,
    /// Whether solutions that are turns or flips of each other count as one.
    pub unique: bool,
    /// The split method's kernel.
    pub backend: Backend,
    /// The limits.
    pub budget: Budget,
}

/// The number of solutions.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Count {
    n: u32,
    #[serde(serialize_with = "as_text")]
    count: u128,
    unique: bool,
    method: Method,
    backend: &'static str,
    seconds: f64,
}

impl Count {
    /// The number itself.
    pub fn count(&self) -> u128 {
        self.count
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.count.fmt(f)
    }
}

impl Answer for Count {}

/// Counts the solutions on the n x n board.
///
/// # Errors
/// If n is not from 1 to [`MAX_N`](super::MAX_N), or the budget is too small.
pub fn count(n: u32, options: &CountOptions) -> Result<Count> {
    super::check_size(n)?;
    let start = Instant::now();
    let (count, method, backend) = if matches!(options.method, Method::Split | Method::Auto) {
        let kernel = options.backend.kernel()?;
        let all = split::count(n, kernel, &options.budget)?;
        (if options.unique { symmetric::classes(n, all, &options.budget)? } else { all }, Method::Split, kernel.name())
    } else {
        let mut count = 0;
        each_solution(n, options, |_| {
            count += 1;
            Continue(())
        })?;
        (count, options.method, Backend::Portable.name())
    };
    Ok(Count { n, count, unique: options.unique, method, backend, seconds: start.elapsed().as_secs_f64() })
}

/// Passes each solution to `take`, in ascending order, until it breaks. With `unique`, only the least
/// of each class is passed.
///
/// # Errors
/// Those of [`classic::search`].
pub fn list(n: u32, options: &CountOptions, mut take: impl FnMut(Placement) -> ControlFlow<()>) -> Result<()> {
    each_solution(n, options, |columns| take(Placement::new(columns.to_vec())))
}

fn each_solution(n: u32, options: &CountOptions, mut take: impl FnMut(&[u32]) -> ControlFlow<()>) -> Result<()> {
    classic::search(n, options.method, &options.budget, |step, columns: &[u32]| match step {
        Step::Solution if !options.unique || Placement::new(columns.to_vec()).is_least_of_its_class() => take(columns),
        _ => Continue(()),
    })
}
