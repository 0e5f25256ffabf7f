//! `qipan queens compare`.

use clap::Args;
use qipan::queens::{self, Method, Work};

use super::{TRIES_A_SECOND, side};
use crate::failure::{Failure, Outcome, Status};
use crate::limits::TimeLimit;
use crate::output::{Output, note};

#[derive(Args)]
#[command(after_help = "A method that would take over a minute, or over --time-limit, is left out.")]
pub(crate) struct Compare {
    /// The board's side
    #[arg(value_parser = side, allow_negative_numbers = true)]
    n: u32,
    #[command(flatten)]
    time: TimeLimit,
}

impl Compare {
    pub(super) fn run(self, output: &mut Output) -> Outcome {
        output.expect_no_board("a table")?;
        let (n, seconds) = (self.n, self.time.time_limit.map_or(60.0, |limit| limit.as_secs_f64()));
        let mut methods = Method::CLASSIC.to_vec();
        methods.retain(|method| {
            let too_many = method.tries(n).filter(|&tries| tries > seconds * TRIES_A_SECOND);
            if let Some(tries) = too_many {
                note(format_args!("qipan: left out {method}, which would try about {tries:.0e} placements; a longer --time-limit lets it run"));
            }
            too_many.is_none()
        });
        if methods.is_empty() {
            return Err(Failure::new(
                Status::Unknown,
                format_args!("no classic method can finish n = {n} in time; use `qipan queens count {n}`"),
            ));
        }

        if !output.is_json() {
            output.text(format_args!(
                "{:<10}{:>18}{:>16}{:>12}{:>12}\n",
                "method", "placements tried", "checks", "solutions", "time"
            ))?;
        }
        let budget = self.time.budget();
        for method in methods {
            output.flush()?;
            match queens::compare(n, method, &budget)? {
                work if output.is_json() => output.json(&work)?,
                Work { nodes, checks, count, seconds, .. } => {
                    output.text(format_args!("{method:<10}{nodes:>18}{checks:>16}{count:>12}{seconds:>11.6}s\n"))?;
                }
            }
        }
        Ok(Status::Answered)
    }
}
