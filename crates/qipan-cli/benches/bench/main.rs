//! Times whole runs of the command, beside any peer, and checks every answer that it times.
//!
//! `cargo bench -- --help` lists the suites.

mod gomoku;
mod judge;
mod knight;
mod limits;
mod puzzles;
mod queens;
mod race;
mod regions;
mod renju;
mod reviews;
mod samples;
mod tictactoe;
mod tours;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(bin_name = "cargo bench --")]
struct Bench {
    /// The suite [default: queens]
    #[command(subcommand)]
    suite: Option<Suite>,
    /// How many times to run each entrant; the fastest counts
    #[arg(long, global = true, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Passed by cargo
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Suite {
    /// Counts queens
    Queens(queens::Suite),
    /// Streams distances, maps a board with obstacles, and builds tours
    Knight(knight::Suite),
    /// Counts knight's tours
    Tours(tours::Suite),
    /// Answers each judge problem's largest input
    Judge,
    /// Completes boards of queens
    Puzzles(puzzles::Suite),
    /// Solves and makes region puzzles and Star Battle, and reads screenshots
    Regions(regions::Suite),
    /// Solves and proves games of tic-tac-toe
    Tictactoe(tictactoe::Suite),
    /// Proves wins at five in a row, or plays another build
    Gomoku(gomoku::Suite),
    /// Published renju puzzles
    Renju(renju::Suite),
    /// Reviews of tournament games
    Reviews(reviews::Suite),
    /// Checks that every command keeps its limits, and its pace, at ten times its usual size
    Limits(limits::Suite),
}

/// Public instances, which are not part of the project.
const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");

fn has_data() -> bool {
    let is_there = std::path::Path::new(DATA).is_dir();
    if !is_there {
        println!("Skipped the published instances, as {DATA} is not there.");
    }
    is_there
}

fn main() -> race::Result<()> {
    if let Some(report) = std::env::var_os(race::MEASURE_INTO) {
        return race::measure(&report);
    }
    let bench = Bench::parse();
    match bench.suite {
        _ if !bench.bench => Ok(()),
        Some(Suite::Queens(suite)) => suite.run(bench.runs),
        Some(Suite::Knight(suite)) => suite.run(bench.runs),
        Some(Suite::Tours(suite)) => suite.run(bench.runs),
        Some(Suite::Judge) => judge::run(bench.runs),
        Some(Suite::Puzzles(suite)) => suite.run(bench.runs),
        Some(Suite::Regions(suite)) => suite.run(bench.runs),
        Some(Suite::Tictactoe(suite)) => suite.run(bench.runs),
        Some(Suite::Gomoku(suite)) => suite.run(),
        Some(Suite::Renju(suite)) => suite.run(),
        Some(Suite::Reviews(suite)) => suite.run(),
        Some(Suite::Limits(suite)) => suite.run(bench.runs),
        None => queens::Suite::parse_from([""]).run(bench.runs),
    }
}
