//! Knights' distances, maps and tours.

use std::collections::VecDeque;
use std::fs;

use clap::Parser;
use qipan::board::{Board, Square};
use qipan::input::Reader;
use qipan::knight::{self, Leaper, Method};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::race::{Entrant, Result, race};

const QUERIES: usize = 5_000_000;
const SIDE: usize = 1000;

#[derive(Parser)]
pub(crate) struct Suite {
    /// A peer's command line for the map, in which {file} is the grid. It must print the distances from
    /// the top left square, as `knight map` does, and may then print `seconds S` to be timed by that
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
}

impl Suite {
    pub(crate) fn run(self, runs: u32) -> Result<()> {
        let (folder, mut rng) = (tempfile::tempdir()?, ChaCha8Rng::seed_from_u64(0));
        let file = folder.path().join("input");

        let chess = Board::CHESS.into();
        let square = |index: usize| Square::new(index as i64 % 8, index as i64 / 8 % 8);
        let answer = |pair: usize| {
            knight::distance(&chess, square(pair), square(pair / 64), Method::Bfs).map(|moves| format!("{moves}\n"))
        };
        let answers = (0..4096).map(answer).collect::<qipan::Result<Vec<_>>>()?;
        let pairs: Vec<usize> = (0..QUERIES).map(|_| rng.random_range(0..4096)).collect();
        fs::write(
            &file,
            pairs.iter().map(|&pair| format!("{} {}\n", square(pair), square(pair / 64))).collect::<String>(),
        )?;
        let stream =
            Entrant { input: Some(file.clone()), ..Entrant::qipan("qipan knight distance", "knight distance")? };
        race(&format!("{QUERIES} distances"), &[stream], runs, |output| {
            output.split_inclusive('\n').eq(pairs.iter().map(|&pair| &answers[pair]))
        })?;

        let is_open: Vec<bool> =
            (0..SIDE * SIDE).map(|cell| cell < 3 * SIDE && cell % SIDE < 3 || rng.random_bool(0.8)).collect();
        let row =
            |row: &[bool]| row.iter().map(|&is_open| if is_open { '.' } else { '#' }).chain(['\n']).collect::<String>();
        fs::write(&file, is_open.chunks(SIDE).map(row).collect::<String>())?;
        let path = format!("'{}'", file.display());
        let peers = self.peer.iter().map(|line| Entrant::peer(line, &line.replace("{file}", &path)));
        let ours = Entrant::qipan("qipan knight map", &format!("knight map r1c1 --file {path}"));
        let expected = plain_map(&is_open);
        race(
            &format!("a {SIDE}x{SIDE} map with 20% obstacles"),
            &peers.chain([ours]).collect::<Result<Vec<_>>>()?,
            runs,
            |output| output.split_whitespace().map(|word| word.parse().ok()).eq(expected.iter().copied()),
        )?;
        let terrain = knight::Terrain::read(&mut Reader::new(fs::File::open(&file)?))?;
        let mut best = f64::INFINITY;
        for _ in 0..runs {
            let start = std::time::Instant::now();
            let map = knight::map(&terrain, Square::new(0, SIDE as i64 - 1))?;
            best = best.min(start.elapsed().as_secs_f64());
            if map.moves_to(Square::new(SIDE as i64 / 2, 0)) != expected[SIDE * SIDE - SIDE / 2].map(u64::from) {
                return Err("the library's map is wrong".into());
            }
        }
        println!("  {:<36}{best:>10.4} s", "its search alone");

        for side in [632, 2000, 6324] {
            let tour = Entrant::qipan("qipan knight tour --closed", &format!("knight tour --closed --board {side}"))?;
            race(&format!("a closed {side}x{side} tour"), &[tour], runs.min(3), |output| {
                let check = knight::read_and_verify(&mut Reader::new(output.as_bytes()), None, Leaper::KNIGHT, true);
                output.lines().count() == side && check.is_ok_and(|check| check.fault().is_none())
            })?;
        }
        Ok(())
    }
}

fn plain_map(is_open: &[bool]) -> Vec<Option<u32>> {
    let (mut moves, mut queue) = (vec![None; is_open.len()], VecDeque::from([0]));
    moves[0] = Some(0);
    while let Some(cell) = queue.pop_front() {
        for (down, across) in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)] {
            let (row, column) = ((cell / SIDE).wrapping_add_signed(down), (cell % SIDE).wrapping_add_signed(across));
            if row < SIDE && column < SIDE && is_open[row * SIDE + column] && moves[row * SIDE + column].is_none() {
                moves[row * SIDE + column] = moves[cell].map(|moves| moves + 1);
                queue.push_back(row * SIDE + column);
            }
        }
    }
    moves
}
