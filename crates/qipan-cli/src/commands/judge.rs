//! `qipan judge`.

use std::path::PathBuf;

use clap::Subcommand;
use qipan_judge::Problem;

use crate::failure::{Outcome, Status};
use crate::files;
use crate::output::Output;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print exactly what the judge expects for an input
    Run {
        /// The problem's id, such as poj2243
        #[arg(value_parser = Problem::find)]
        problem: Problem,
        /// The input [default: standard input]
        file: Option<PathBuf>,
    },
}

impl Command {
    pub(crate) fn run(self, output: &mut Output) -> Outcome {
        output.expect_no_board("a judge's output")?;
        let Self::Run { problem, file } = self;
        let answer = files::read(file.as_deref(), |reader| Ok(problem.run(reader)?))?;
        if output.is_json() { output.json(&serde_json::json!({ "output": answer })) } else { output.text(answer) }?;
        Ok(Status::Answered)
    }
}
