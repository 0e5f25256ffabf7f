//! `qipan queens count`.

use clap::Args;
use qipan::queens::{self, Backend, Method};

use super::{Search, side, warn_if_slow};
use crate::failure::{Failure, Outcome, Status};
use crate::limits::{self, Limits};
use crate::output::Output;

#[derive(Args)]
#[command(after_help = "QIPAN_BACKEND=portable or avx2 forces a kernel for the split method.")]
pub(crate) struct Count {
    /// The board's side
    #[arg(value_parser = side, allow_negative_numbers = true)]
    n: u32,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    limits: Limits,
}

impl Count {
    pub(super) fn run(self, output: &mut Output) -> Outcome {
        output.expect_no_board("a count")?;
        warn_if_slow(self.n, self.search.method, Method::Split);
        let mut options = self.search.options();
        options.backend = backend()?;
        let count = limits::with_progress(limits::catch_signals(self.limits.budget()), |budget| {
            options.budget = budget;
            queens::count(self.n, &options)
        })?;
        output.answer(&count)?;
        Ok(Status::Answered)
    }
}

fn backend() -> Outcome<Backend> {
    match std::env::var_os("QIPAN_BACKEND").filter(|name| !name.is_empty()) {
        Some(name) => {
            name.to_string_lossy().parse().map_err(|error| Failure::usage(format_args!("QIPAN_BACKEND: {error}")))
        }
        None => Ok(Backend::Auto),
    }
}
