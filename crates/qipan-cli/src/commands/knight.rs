//! `qipan knight`.

use clap::{Args, Subcommand};
use qipan::board::Board;
use qipan::knight::{self, Method, Terrain};

use crate::failure::{Outcome, Status};
use crate::files;
use crate::output::Output;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// The fewest moves between two squares; without squares, for each line of standard input
    Distance(Distance),
}

#[derive(Args)]
pub(crate) struct Distance {
    /// The start: e4, x,y from 0, or r1c1
    #[arg(requires = "to")]
    from: Option<String>,
    /// The goal
    to: Option<String>,
    /// 8, 8x6 (width x height), quadrant or infinite
    #[arg(long, default_value = "8")]
    board: Board,
    /// How to find it
    #[arg(long, default_value = "auto", ignore_case = true, value_parser = crate::choice::<Method>(Method::NAMES))]
    method: Method,
    /// Show the mix of moves, or the rule that applied
    #[arg(long)]
    explain: bool,
}

impl Command {
    pub(crate) fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Distance(distance) => distance.run(output),
        }
    }
}

impl Distance {
    fn run(self, output: &mut Output) -> Outcome {
        let (board, terrain) = (self.board, Terrain::from(self.board));
        output.give_reasons(self.explain);
        if let (Some(from), Some(to)) = (&self.from, &self.to) {
            let ((from, notation), (to, _)) = (board.read_square(from)?, board.read_square(to)?);
            let distance = knight::distance(&terrain, from, to, self.method)?;
            output.answer(&distance.written_in(notation))?;
            return Ok(Status::positive_if(distance.moves().is_some()));
        }
        files::read(None, |reader| {
            while let Some(line) = reader.content()? {
                let ([from, to], notation) = knight::read_pair(board, line)?;
                output.answer(&knight::distance(&terrain, from, to, self.method)?.written_in(notation))?;
                output.keep_up_with(reader)?;
            }
            Ok(Status::Answered)
        })
    }
}
