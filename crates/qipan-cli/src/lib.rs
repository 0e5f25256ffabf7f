//! The `qipan` command: parse, call, print. Every rule of every puzzle is in the `qipan` library.
//!
//! This library lets the Python package offer the command, and promises no stable interface.

mod ask;
mod chinese;
mod commands;
mod console;
mod failure;
mod files;
mod handout;
mod hyphens;
mod limits;
mod output;
mod sheet;
mod signals;
mod windows;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use qipan::Lang;

use failure::{Outcome, Status};
use output::{Output, Style, no_pictures};

/// Exact answers to chessboard puzzles.
#[derive(Parser)]
#[command(name = "qipan", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    style: Style,
}

const EXAMPLES: &str = "Examples:
  qipan queens count 18
  qipan knight distance a1 b2 --explain
  qipan tictactoe judge X.X/OO./...";

#[derive(Subcommand)]
enum Command {
    /// Count, list, complete and check placements of n queens
    #[command(subcommand)]
    Queens(commands::queens::Command),
    /// Read, solve and make the colour-region puzzle and Star Battle
    #[command(subcommand)]
    Regions(commands::regions::Command),
    /// Find a knight's distances, paths and tours
    #[command(subcommand)]
    Knight(commands::knight::Command),
    /// Judge, solve and play tic-tac-toe on any board
    #[command(subcommand, visible_alias = "ttt")]
    Tictactoe(commands::tictactoe::Command),
    /// Answer online-judge problems, and find the input that breaks your program
    #[command(subcommand)]
    Judge(commands::judge::Command),
    /// Open a page to watch the algorithms work and to play with the boards
    #[command(args = no_pictures())]
    Serve(commands::serve::Serve),
    /// Print a shell's completion script
    #[command(after_help = "For bash, add this line to ~/.bashrc: source <(qipan completions bash)", args = no_pictures())]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

/// Runs a command line, the program's name first, and returns the exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let mut arguments: Vec<OsString> = hyphens::shield(arguments).collect();
    if arguments.len() == 1 && windows::has_own_console() {
        // Nobody could choose another port, nor read that this one is taken.
        arguments.extend(["serve", "--port", "0"].map(OsString::from));
    }
    let lang = language(&arguments);
    lang.use_for_messages();
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) => {
            let status = if error.use_stderr() { bad_usage(&arguments) } else { Status::Answered };
            // If even this cannot be printed, there is nobody to tell.
            let _ =
                if lang == Lang::Chinese { chinese::print(Cli::command(), &arguments, error) } else { error.print() };
            return status as u8;
        }
    };
    let outcome =
        Output::new(cli.style).map_err(|failure| failure.with_status(bad_usage(&arguments))).and_then(|mut output| {
            let outcome = match cli.command {
                Command::Queens(command) => command.run(&mut output),
                Command::Regions(command) => command.run(&mut output),
                Command::Knight(command) => command.run(&mut output),
                Command::Tictactoe(command) => command.run(&mut output),
                Command::Judge(command) => command.run(&mut output),
                Command::Serve(command) => command.run(&mut output),
                Command::Completions { shell } => completions(shell, &mut output),
            };
            console::clear_progress();
            output.finish(outcome)
        });
    outcome.unwrap_or_else(|failure| failure.report()) as u8
}

/// What `--lang` asks for. The parser cannot be left to find it, as help and errors end its work early.
fn language(arguments: &[OsString]) -> Lang {
    let ours = arguments.split(|argument| argument == "--").next().unwrap_or_default();
    let value = |at: usize| match ours[at].to_str()?.strip_prefix("--lang")? {
        "" => ours.get(at + 1)?.to_str(),
        attached => attached.strip_prefix('='),
    };
    (0..ours.len()).rev().find_map(|at| value(at)?.parse().ok()).unwrap_or_default()
}

/// The status for a command line that cannot be run.
fn bad_usage(arguments: &[OsString]) -> Status {
    let matches = Cli::command().ignore_errors(true).try_get_matches_from(arguments).unwrap_or_default();
    let is_checker = matches.subcommand_matches("judge").is_some_and(|judge| judge.subcommand_name() == Some("check"));
    if is_checker { commands::judge::CHECKER_FAILED } else { Status::BadInput }
}

fn completions(shell: Shell, output: &mut Output) -> Outcome {
    output.expect_no_board()?;
    // The generator would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "qipan", &mut script);
    output.text(String::from_utf8_lossy(&script)).map(|()| Status::Answered)
}
