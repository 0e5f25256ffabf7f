//! The `qipan` command: parse, call, print. Every rule of every puzzle is in the `qipan` library.
//!
//! This library lets the Python package offer the command, and promises no stable interface.

mod commands;
mod console;
mod failure;
mod files;
mod hyphens;
mod limits;
mod output;
mod parser;
mod sheet;
mod signals;
mod terminal;
mod translated;
mod windows;

use std::ffi::OsString;

use clap::{ArgMatches, FromArgMatches};
use clap_complete::Shell;
use qipan::Lang;
use qipan::operations::PUZZLES;

use commands::{engine, judge, operation, play};
use failure::{Outcome, Status};
use output::{Output, Style};
use parser::Tool;

/// Runs a command line, the program's name first, and returns the exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let mut arguments: Vec<OsString> = hyphens::shield(windows::expand_wildcards(arguments)).collect();
    if arguments.first().is_some_and(|program| engine::is_named_as_a_brain(program.as_ref())) {
        arguments.splice(1..1, [play::PUZZLE, engine::NAME].map(OsString::from));
    } else if arguments.len() == 1 && windows::has_own_console() {
        // Nobody could choose another port, nor read that this one is taken.
        arguments.extend(["serve", "--port", "0"].map(OsString::from));
    }
    let lang = parser::language(&arguments);
    let matches = match parser::command().try_get_matches_from(&arguments) {
        Ok(matches) => matches,
        Err(error) => {
            let status = if error.use_stderr() { bad_usage(&arguments) } else { Status::Answered };
            // If even this cannot be printed, there is nobody to tell.
            let _ = if lang == Lang::English { error.print() } else { translated::print(&arguments, error, lang) };
            return status as u8;
        }
    };
    let output = Output::new(parsed::<Style>(&matches)).map_err(|failure| failure.with_status(bad_usage(&arguments)));
    let outcome = output.and_then(|mut output| {
        let outcome = dispatch(&matches, &mut output);
        console::clear_progress();
        output.finish(outcome)
    });
    outcome.unwrap_or_else(|failure| failure.report(lang)) as u8
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> T {
    T::from_arg_matches(matches).expect("the parser has checked the arguments")
}

fn dispatch(matches: &ArgMatches, output: &mut Output) -> Outcome {
    let chosen =
        PUZZLES.iter().find_map(|puzzle| Some((puzzle, matches.subcommand_matches(puzzle.name)?.subcommand()?)));
    match chosen {
        Some((_, (play::NAME, matches))) => parsed::<play::Play>(matches).run(output),
        Some((_, (engine::NAME, matches))) => parsed::<engine::Engine>(matches).run(output),
        Some((puzzle, (subcommand, matches))) => operation::run(puzzle, subcommand, matches, output),
        None => match parsed(matches) {
            Tool::Judge(command) => command.run(output),
            Tool::Serve(command) => command.run(output),
            Tool::Completions { shell } => completions(shell, output),
        },
    }
}

/// The status for a command line that cannot be run.
fn bad_usage(arguments: &[OsString]) -> Status {
    let matches = parser::command().ignore_errors(true).try_get_matches_from(arguments).unwrap_or_default();
    let is_checker = matches.subcommand_matches("judge").is_some_and(|judge| judge.subcommand_name() == Some("check"));
    if is_checker { judge::CHECKER_FAILED } else { Status::BadInput }
}

fn completions(shell: Shell, output: &mut Output) -> Outcome {
    output.expect_no_board()?;
    // The generator would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut parser::command(), "qipan", &mut script);
    output.text(String::from_utf8_lossy(&script)).map(|()| Status::Answered)
}
