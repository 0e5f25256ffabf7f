//! The solver against plain minimax, with each shortcut on and off. Each value is also proved, and the
//! proof checked.

use std::collections::HashMap;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::rules::Shortcuts;
use super::{Tuning, tuned};
use crate::board::{Size, Square};
use crate::input::Reader;
use crate::run::Budget;
use crate::tictactoe::engine::Engine;
use crate::tictactoe::{Player, Position, SolveOptions, Solver, Value, judge, verify};

/// Plays out every game. A score is positive if the player to move wins, and larger the sooner.
struct Minimax {
    /// For each square, the windows through it, as places in the grid.
    windows: Vec<Vec<Vec<usize>>>,
    scores: HashMap<Vec<Option<Player>>, i32>,
}

impl Minimax {
    fn new(empty: &Position) -> Self {
        let size = empty.size();
        let all: Vec<Vec<usize>> =
            empty.windows().map(|window| window.squares().map(|square| size.index(square)).collect()).collect();
        let through = |square| all.iter().filter(|window| window.contains(&square)).cloned().collect();
        Self { windows: (0..empty.cells().len()).map(through).collect(), scores: HashMap::new() }
    }

    fn score_of_move(&mut self, cells: &mut Vec<Option<Player>>, mover: Player, square: usize) -> i32 {
        cells[square] = Some(mover);
        let wins = self.windows[square].iter().any(|window| window.iter().all(|&square| cells[square] == Some(mover)));
        let reply = if wins { -1000 } else { self.score(cells, mover.other()) };
        cells[square] = None;
        reply.signum() - reply
    }

    fn score(&mut self, cells: &mut Vec<Option<Player>>, mover: Player) -> i32 {
        if let Some(&score) = self.scores.get(cells) {
            return score;
        }
        let free: Vec<usize> = (0..cells.len()).filter(|&square| cells[square].is_none()).collect();
        let score = free.into_iter().map(|square| self.score_of_move(cells, mover, square)).max().unwrap_or(0);
        self.scores.insert(cells.clone(), score);
        score
    }

    fn referee(&mut self, position: &Position, shortcuts: Shortcuts, all_moves: bool) -> Value {
        let (mover, mut cells) = (position.to_move(), position.cells().to_vec());
        let outcome = |score: i32| match (score.signum(), mover) {
            (0, _) => (Value::Draw, position.cells().iter().filter(|cell| cell.is_none()).count() as u32),
            (1, Player::X) | (-1, Player::O) => (Value::XWins, 1000 - score.unsigned_abs()),
            _ => (Value::OWins, 1000 - score.unsigned_abs()),
        };
        let (value, length) = outcome(self.score(&mut cells, mover));
        let mut after = |square| outcome(self.score_of_move(&mut cells, mover, position.size().index(square)));
        let case = format!("{position} -k {}, {shortcuts:?}", position.k());

        let mut solver = solver(position, Tuning { shortcuts, ..Tuning::USUAL });
        let solution = solver.solve(&SolveOptions { all_moves, ..SolveOptions::default() }).unwrap();
        let is_small = position.cells().len() <= 16;
        let as_told = |(value, length): (Value, u32)| (value, is_small.then_some(length));
        assert_eq!((solution.value(), solution.moves_to_end()), as_told((value, length)), "{case}");
        assert_eq!(as_told(after(solution.best().unwrap())), as_told((value, length)), "{case}");
        for each in solution.moves().unwrap_or_default() {
            assert_eq!((each.value, each.moves_to_end), as_told(after(each.square)), "{} in {case}", each.square);
        }

        let mut proof = Vec::new();
        solver.write_proof(&mut proof).unwrap();
        let verification = verify(&mut Reader::new(&proof[..]), &Budget::default()).unwrap();
        assert_eq!(verification.value(), value, "{case}: {verification}\n{}", String::from_utf8_lossy(&proof));
        value
    }
}

fn solver(position: &Position, tuning: Tuning) -> Solver {
    Solver::with_engine(position, Engine::of_prover(tuned(position, tuning))).unwrap()
}

fn empty(width: u64, height: u64, k: usize) -> Position {
    Position::empty(Size::new(width, height).unwrap(), Some(k)).unwrap()
}

const MIXES: usize = 2 + 2 * Shortcuts::ALL.0.count_ones() as usize;

/// All, none, all but each one, and each one alone.
fn mixes() -> Vec<Shortcuts> {
    let all = Shortcuts::ALL.0;
    let singles = (0..all.count_ones()).flat_map(|bit| [all ^ 1 << bit, 1 << bit]);
    [all, 0].into_iter().chain(singles).map(Shortcuts).collect()
}

#[test]
#[ignore = "it is slow, so .ci/run runs it"]
fn every_position_of_small_games_has_its_minimax_value() {
    for (width, height, k, mixes_each) in
        [(3, 3, 3, MIXES), (3, 3, 2, MIXES), (2, 2, 1, MIXES), (1, 7, 3, MIXES), (2, 2, 3, MIXES), (4, 3, 3, 1)]
    {
        let (start, mixes) = (empty(width, height, k), mixes());
        let mut minimax = Minimax::new(&start);
        minimax.score(&mut start.cells().to_vec(), Player::X);
        let mut grids: Vec<_> = minimax.scores.keys().filter(|cells| cells.contains(&None)).cloned().collect();
        grids.sort_by_key(|cells| cells.iter().map(|cell| cell.map(|player| player as u8)).collect::<Vec<_>>());
        let mut mixes = mixes.into_iter().cycle();
        for cells in grids {
            let position = Position::new(start.size(), Some(k), cells).unwrap();
            for shortcuts in mixes.by_ref().take(mixes_each) {
                minimax.referee(&position, shortcuts, true);
            }
        }
    }
}

/// Leaves `free` squares empty near one spot, and fills the rest with no line or threat. `None` if that gets stuck.
fn random_position(start: &Position, minimax: &Minimax, free: usize, rng: &mut ChaCha8Rng) -> Option<Position> {
    let size = start.size();
    let mut squares: Vec<Square> = size.squares().collect();
    let spot = *squares.choose(rng)?;
    squares.sort_by_cached_key(|square| {
        (square.x - spot.x).abs().max((square.y - spot.y).abs()) * 2 + rng.random_range(0..7)
    });
    let (mut cells, mut lead) = (start.cells().to_vec(), 0i32);
    for square in squares[free..].iter().map(|&square| size.index(square)) {
        let is_quiet = |&player: &Player| {
            minimax.windows[square].iter().all(|window| {
                let count = |player| window.iter().filter(|&&square| cells[square] == Some(player)).count();
                count(player) + 2 < start.k() || count(player.other()) > 0
            })
        };
        let wanted = if rng.random_range(-1..=2) > lead { Player::X } else { Player::O };
        let player = [wanted, wanted.other()].into_iter().find(is_quiet)?;
        (cells[square], lead) = (Some(player), lead + if player == Player::X { 1 } else { -1 });
    }
    Position::new(size, Some(start.k()), cells).ok().filter(|_| lead == 0 || lead == 1)
}

#[test]
#[ignore = "it is slow, so .ci/run runs it"]
fn seeded_positions_of_larger_games_have_their_minimax_value() {
    let (mut rng, mut values) = (ChaCha8Rng::seed_from_u64(8), HashMap::<Value, u32>::new());
    for (width, height, k) in
        [(4, 4, 3), (4, 4, 4), (5, 5, 4), (7, 4, 4), (6, 6, 4), (7, 7, 5), (13, 5, 5), (15, 9, 6), (19, 14, 7)]
    {
        let start = empty(width, height, k);
        let mut minimax = Minimax::new(&start);
        let positions: Vec<_> =
            std::iter::repeat_with(|| random_position(&start, &minimax, 10, &mut rng)).flatten().take(12).collect();
        for position in positions {
            assert!(!judge(&position).verdict().is_final());
            for (index, shortcuts) in mixes().into_iter().enumerate() {
                *values.entry(minimax.referee(&position, shortcuts, index % 2 == 0)).or_default() += 1;
            }
        }
    }
    assert!([Value::XWins, Value::OWins, Value::Draw].iter().all(|value| values[value] >= 100), "{values:?}");
}

/// Too deep for minimax, so the checker is the referee.
#[test]
fn seeded_middle_games_have_valid_proofs_whatever_the_tuning() {
    let (mut rng, mut values) = (ChaCha8Rng::seed_from_u64(9), HashMap::<Value, u32>::new());
    for (width, height, k, marks) in
        [(5, 5, 4, 3), (7, 4, 4, 6), (6, 6, 5, 4), (7, 6, 5, 9), (17, 4, 4, 44), (9, 8, 5, 34)]
    {
        for round in 0..20 {
            let mut position = empty(width, height, k);
            while position.cells().iter().flatten().count() < marks {
                let square = Square::new(rng.random_range(0..width as i64), rng.random_range(0..height as i64));
                let next = position
                    .after(square)
                    .ok()
                    .filter(|next| judge(next).verdict() == crate::tictactoe::Verdict::NextCannotWin);
                position =
                    next.unwrap_or_else(|| if rng.random_bool(0.002) { empty(width, height, k) } else { position });
            }
            let all = Shortcuts::ALL.0;
            let fewer = Tuning { shortcuts: Shortcuts(all ^ 1 << (round % all.count_ones())), ..Tuning::USUAL };
            // With this tuning, nearly every state is a part of its own, and the table forgets most of them.
            let cramped = Tuning { part: 1 + round, most_table_bytes: 0, ..Tuning::USUAL };
            let threads = Budget::default().with_threads((1 + round as usize % 4).try_into().unwrap());
            let [value, others @ ..] = [Tuning::USUAL, fewer, cramped].map(|tuning| {
                let (mut solver, options) =
                    (solver(&position, tuning), SolveOptions::default().with_budget(threads.clone()));
                let (value, mut proof) = (solver.solve(&options).unwrap().value(), Vec::new());
                solver.write_proof(&mut proof).unwrap();
                let verification = verify(&mut Reader::new(&proof[..]), &Budget::default()).unwrap();
                assert_eq!(verification.value(), value, "{position} -k {k}, {tuning:?}: {verification}");
                value
            });
            assert_eq!([value; 2], others);
            *values.entry(value).or_default() += 1;
        }
    }
    assert!([Value::XWins, Value::OWins, Value::Draw].iter().all(|value| values[value] >= 5), "{values:?}");
}
