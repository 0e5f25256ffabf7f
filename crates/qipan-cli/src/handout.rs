//! The flag `--html`, which writes a handout in place of an answer.

use clap::Args;
use qipan::message;
use qipan::request::{Destination, FileName, Host};
use qipan::run::Budget;
use qipan_web::Handout;

use crate::ask::Terminal;
use crate::console::note;
use crate::failure::{Outcome, Status};
use crate::output::Output;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Html {
    /// Write a page that plays it instead, in one file that needs nothing else
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    html: Option<FileName>,
}

// A command that takes the flag.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Playable<A: Args> {
    #[command(flatten)]
    pub(crate) html: Html,
    #[command(flatten)]
    pub(crate) ask: A,
}

/// A file that a handout may be written to.
pub(crate) struct Page(Destination);

impl Html {
    /// Checks the file before any work, if one is named.
    pub(crate) fn page(&self, output: &mut Output) -> Outcome<Option<Page>> {
        let Some(file) = &self.html else { return Ok(None) };
        output.expect_no_board()?;
        Ok(Some(Page(output.destination(file)?)))
    }
}

impl Page {
    /// For a handout whose making may read the command's files.
    pub(crate) fn make(
        &self,
        budget: Budget,
        output: &mut Output,
        make: impl FnOnce(&dyn Host) -> qipan::Result<Handout>,
    ) -> Outcome {
        let handout = make(&Terminal::new(budget, output))?;
        self.write(&handout, output).map(|()| Status::Answered)
    }

    pub(crate) fn write(&self, handout: &Handout, output: &Output) -> Outcome<()> {
        self.0.write(|file| handout.write(output.lang(), file))?;
        if handout.is_cut() {
            note(message!(
                "qipan: the page holds the first {} steps of the search", Handout::MOST_STEPS;
                "qipan: 页面只包含搜索的前 {} 步", Handout::MOST_STEPS
            ));
        }
        Ok(())
    }
}
