//! `qipan tictactoe`.

use clap::{Args, Subcommand};
use qipan::input::{Reader, integer};
use qipan::tictactoe::{self, Position};

use crate::failure::{Failure, Outcome, Status};
use crate::files;
use crate::output::Output;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Say whether a position is legal, over, or one move from a win
    Judge(Positions),
}

#[derive(Args)]
pub(crate) struct Positions {
    /// Rows joined by /, as in X.X/OO./... [default: each position on standard input]
    position: Option<String>,
    /// How many in a row win [default: 3 on a 3x3 board]
    #[arg(short, value_parser = |text: &str| integer(text, "a line's length", 1..=Position::LONGEST_SIDE))]
    k: Option<usize>,
}

impl Command {
    pub(crate) fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Judge(positions) => {
                positions.answer_each(output, |position, output| output.answer(&tictactoe::judge(&position)))?;
            }
        }
        Ok(Status::Answered)
    }
}

impl Positions {
    fn answer_each(
        &self,
        output: &mut Output,
        mut answer: impl FnMut(Position, &mut Output) -> Outcome<()>,
    ) -> Outcome<()> {
        if let Some(text) = self.position.as_deref().filter(|&text| text != "-") {
            let mut reader = Reader::new(text.as_bytes());
            let position = Position::read_only(&mut reader, self.k)
                .map_err(|error| Failure::from(error).in_file("the position"))?;
            files::note_titles(&mut reader);
            return answer(position, output);
        }
        files::read(None, |reader| {
            while let Some(position) = Position::read(reader, self.k)? {
                answer(position, output)?;
                output.keep_up_with(reader)?;
            }
            Ok(())
        })
    }
}
