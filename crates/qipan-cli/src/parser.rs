//! The whole command line: the library's puzzles, and the few commands that are not its operations.

use std::ffi::OsString;

use clap::{Args, Command, Subcommand};
use clap_complete::Shell;
use qipan::Lang;
use qipan::operations::PUZZLES;

use crate::commands::{engine, judge, operation, play, serve};
use crate::output::{Style, no_pictures};

const EXAMPLES: &str = "Examples:
  qipan queens count 18
  qipan knight distance a1 b2 --explain
  qipan tictactoe judge X.X/OO./...";

// A doc comment here would become the help of `qipan` itself.
#[derive(Subcommand)]
pub(crate) enum Tool {
    /// Answer online-judge problems, and find the input that breaks your program
    #[command(subcommand)]
    Judge(judge::Command),
    /// Open a page to watch the algorithms work and to play with the boards
    #[command(args = no_pictures())]
    Serve(serve::Serve),
    /// Print a shell's completion script
    #[command(after_help = "For bash, add this line to ~/.bashrc: source <(qipan completions bash)", args = no_pictures())]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

pub(crate) fn command() -> Command {
    let puzzles = PUZZLES.iter().map(|puzzle| {
        let games = (puzzle.name == play::PUZZLE).then(|| [play::command(), engine::command()]);
        operation::command(puzzle).subcommands(games.into_iter().flatten())
    });
    Style::augment_args(Tool::augment_subcommands(Command::new("qipan").subcommands(puzzles)))
        .about("Exact answers to chessboard puzzles")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

/// What `--lang` asks for. The parser cannot be left to find it, as help and errors end its work early.
pub(crate) fn language(arguments: &[OsString]) -> Lang {
    let ours = arguments.split(|argument| argument == "--").next().unwrap_or_default();
    let value = |at: usize| match ours[at].to_str()?.strip_prefix("--lang")? {
        "" => ours.get(at + 1)?.to_str(),
        attached => attached.strip_prefix('='),
    };
    (0..ours.len()).rev().find_map(|at| value(at)?.parse().ok()).unwrap_or_default()
}
