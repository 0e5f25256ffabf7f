//! Connects the library's player of Gomocup's protocol to standard input and output.

use std::io::{self, BufRead, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use clap::{Args, Command};
use qipan::tictactoe::Brain;
use qipan::words::{Words, phrase};

use crate::failure::{Failure, Outcome, Status};
use crate::output::{Output, unlisted};

pub(crate) const NAME: &str = "engine";

/// The rest of a longer line is dropped. No command is nearly so long, but for the name of a folder, which is not used.
const LONGEST_LINE: u64 = 4096;

#[derive(Args)]
pub(crate) struct Engine {
    /// Threads to use, unless the manager says
    #[arg(long, value_name = "N", value_parser = qipan::request::threads, default_value = "1")]
    threads: NonZeroUsize,
}

pub(crate) fn command() -> Command {
    Engine::augment_args(Command::new(NAME))
        .about("Play five in a row for a board such as Piskvork, by Gomocup's protocol on standard input and output")
        .args(["svg", "png", "json"].map(unlisted))
}

/// Piskvork passes no arguments, and speaks the protocol only to a program with such a name.
pub(crate) fn is_named_as_a_brain(program: &Path) -> bool {
    program.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

impl Engine {
    pub(crate) fn run(&self, output: &mut Output) -> Outcome {
        output.expect_no_board()?;
        if output.is_json() {
            return Err(Failure::usage(phrase!("engine-no-json")));
        }
        let (mut brain, mut manager) = (Brain::default().with_threads(self.threads), io::stdin().lock());
        // A manager whose pipe cannot be read has left.
        while !brain.has_ended()
            && let Ok(Some(line)) = next_line(&mut manager)
        {
            if let Some(reply) = brain.hear(&line) {
                output.line(reply.words(output.lang()))?;
                output.flush()?;
            }
        }
        Ok(Status::Answered)
    }
}

/// Unlike the library's reader, this takes any bytes, as a brain must outlive a strange line.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into()))
}
