//! Published renju puzzles, in the JSON of lfz084/renju's `puzzle/json`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Parser;
use qipan::board::{Size, Square};
use qipan::input::Reader;
use qipan::run::Budget;
use qipan::tictactoe::{self, Player, Position, Rule, SolveOptions, Solver};
use serde_json::Value;

use crate::race::Result;

/// The kinds of puzzle that ask for a win: by fours, by threats, by three threats, by any moves, and with 3, 4 or 5 stones.
const WINS: [u64; 7] = [32, 64, 67, 96, 163, 164, 165];
const RENJU: u64 = 2;
const SIDE: usize = 15;

#[derive(Parser)]
pub(crate) struct Suite {
    /// The folder of books
    books: PathBuf,
    /// Take one puzzle in this many
    #[arg(long, default_value = "12")]
    every: usize,
    /// The time for each puzzle
    #[arg(long, default_value = "1", value_parser = qipan::input::seconds)]
    seconds: Duration,
    /// Find the quickest win, and leave out the proofs
    #[arg(long)]
    shortest: bool,
}

impl Suite {
    pub(crate) fn run(self) -> Result<()> {
        let mut files: Vec<_> = fs::read_dir(&self.books)?.map(|file| Ok(file?.path())).collect::<Result<_>>()?;
        files.sort();
        let puzzles: Vec<_> = files.iter().map(|file| book(file)).collect::<Result<Vec<_>>>()?.concat();
        for player in [Player::X, Player::O] {
            let chosen: Vec<_> = puzzles.iter().step_by(self.every).filter(|each| each.to_move() == player).collect();
            let mut times = Vec::new();
            for puzzle in &chosen {
                times.extend(self.time_to_win(puzzle)?);
            }
            times.sort_unstable();
            let (won, median) = (times.len(), times.get(times.len() / 2).ok_or("no puzzle was solved")?);
            println!(
                "{player} to move: {won} of {} are won in {:?} each, half in {median:.1?}.",
                chosen.len(),
                self.seconds
            );
        }
        Ok(())
    }

    fn time_to_win(&self, puzzle: &Position) -> Result<Option<Duration>> {
        let budget = Budget::default().with_time_limit(self.seconds);
        let (start, mut solver) = (Instant::now(), Solver::new(puzzle)?);
        let solution = solver.solve(&SolveOptions::default().with_shortest(self.shortest).with_budget(budget))?;
        let (time, mut proof) = (start.elapsed(), Vec::new());
        if solution.limit().is_some() {
            return Ok(None);
        }
        if !self.shortest {
            solver.write_proof(&mut proof)?;
            if tictactoe::verify(&mut Reader::new(&proof[..]), &Budget::default())?.value() != solution.value() {
                return Err(format!("the proof for {puzzle} does not hold").into());
            }
        }
        let is_won = solution.value().winner() == Some(puzzle.to_move());
        if !is_won {
            println!("  {}, against the book: {puzzle}", solution.value());
        }
        Ok(is_won.then_some(time))
    }
}

/// A book's puzzles on 15x15 that ask for a win.
fn book(file: &Path) -> Result<Vec<Position>> {
    let book: Value = serde_json::from_str(fs::read_to_string(file)?.trim_start_matches('\u{feff}'))?;
    let mut puzzles = Vec::new();
    for puzzle in book["puzzles"].as_array().into_iter().flatten() {
        let field = |key: &str| puzzle.get(key).unwrap_or(&book["defaultSettings"][key]);
        let number = |key: &str| field(key).as_u64().unwrap_or(0);
        if !WINS.contains(&number("mode")) || (number("rule"), number("size")) != (RENJU, SIDE as u64) {
            continue;
        }
        let (size, mut cells) = (Size::new(SIDE as u64, SIDE as u64)?, vec![None; SIDE * SIDE]);
        let (x, o) = (Player::X, Player::O);
        for (key, players) in [("stones", [x, o]), ("blackStones", [x, x]), ("whiteStones", [o, o])] {
            for (square, &player) in squares(field(key).as_str().unwrap_or(""))?.iter().zip(players.iter().cycle()) {
                cells[(SIDE - 1 - square.y as usize) * SIDE + square.x as usize] = Some(player);
            }
        }
        let position = Position::new(size, Some(5), cells)?.with_rule(Rule::Renju)?;
        puzzles.push(position.with_mover(if number("side") == 2 { o } else { x }));
    }
    Ok(puzzles)
}

/// The squares of a text such as `H8I9J10`.
fn squares(text: &str) -> Result<Vec<Square>> {
    let starts: Vec<_> = text.match_indices(char::is_alphabetic).map(|(at, _)| at).chain([text.len()]).collect();
    Ok(starts.windows(2).map(|ends| text[ends[0]..ends[1]].parse()).collect::<std::result::Result<_, _>>()?)
}
