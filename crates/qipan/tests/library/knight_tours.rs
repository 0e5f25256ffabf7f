//! Tours, against the verifier, Schwenk's theorem, and plain search.

use std::time::Duration;

use qipan::Error;
use qipan::board::{Board, Size, Square};
use qipan::input::Reader;
use qipan::knight::{self, Leaper, NoTour, Terrain, TourOptions};
use qipan::run::Budget;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) fn board(width: u64, height: u64) -> Terrain {
    Board::from(Size::new(width, height).unwrap()).into()
}

fn grid(text: &str) -> Terrain {
    Terrain::read(&mut Reader::new(text.as_bytes())).unwrap()
}

/// Finds a tour and verifies it.
fn toured(terrain: &Terrain, from: Option<Square>, closed: bool) -> Result<(), NoTour> {
    let mut options = TourOptions::default();
    (options.from, options.closed) = (from, closed);
    let squares = knight::tour(terrain, &options).unwrap().squares()?;
    assert_eq!(knight::verify(terrain, &squares, closed).unwrap().fault(), None, "{} from {from:?}", terrain.board());
    assert!(from.is_none_or(|from| from == squares[0]));
    Ok(())
}

fn sizes(longest: u64) -> impl Iterator<Item = (u64, u64)> {
    (1..=longest).flat_map(move |width| (1..=longest).map(move |height| (width, height)))
}

#[test]
fn every_board_to_40_has_the_tours_that_the_theorems_give_it() {
    for (width, height) in sizes(40) {
        let (m, n) = (width.min(height), width.max(height));
        let closed = !(m * n % 2 == 1 || matches!((m, n), (1 | 2 | 4, _) | (3, 4 | 6 | 8)));
        let open = !matches!((m, n), (1, 2..) | (2, _) | (3, 3 | 5 | 6) | (4, 4));
        let terrain = board(width, height);
        assert_eq!(
            [true, false].map(|closed| toured(&terrain, None, closed).is_ok()),
            [closed, open],
            "{width}x{height}"
        );
    }
}

/// Past 12, these sizes bring every kind of head that the construction has, with every neighbour.
#[test]
fn every_start_has_a_tour_or_a_reason() {
    let sides = [5, 7, 9, 11, 13, 15, 17, 19, 21, 23];
    let large = sides
        .into_iter()
        .flat_map(|width| sides.map(|height| (width, height)))
        .filter(|&(width, height)| width >= height && width > 12);
    for (width, height) in sizes(12).chain(large).chain((13..=30).flat_map(|long| [(long, 3), (4, long)])) {
        let (terrain, m, n) = (board(width, height), width.min(height), width.max(height));
        if toured(&terrain, None, false).is_err() {
            continue;
        }
        for from in Size::new(width, height).unwrap().squares() {
            let (across, along) = if width == m { (from.x, from.y) } else { (from.y, from.x) };
            let expected = match (m, n, across, along) {
                _ if m * n % 2 == 1 && (from.x + from.y) % 2 == 1 => Err(NoTour::WrongColour),
                (4, _, 1 | 2, _) | (3, 4, _, 1 | 2) => Err(NoTour::InnerLine),
                (3, 7, 1, 3) | (3, 8, 1, 2 | 5) => Err(NoTour::Exhausted),
                _ => Ok(()),
            };
            assert_eq!(toured(&terrain, Some(from), false), expected, "{width}x{height} from {from}");
        }
    }
    assert_eq!(toured(&board(30, 3), Some(Square::new(14, 1)), true), Ok(()));
}

type Clues = Vec<(usize, Square)>;

/// Every route through the free squares that keeps to the clues, by a search with no pruning.
pub(crate) fn plain_tours(free: &[Square], leaps: [i64; 2], clues: &Clues, closed: bool) -> Vec<Vec<Square>> {
    let joined = |a: Square, b: Square| {
        [(a.x - b.x).abs(), (a.y - b.y).abs()] == leaps || [(a.y - b.y).abs(), (a.x - b.x).abs()] == leaps
    };
    let mut paths = vec![Vec::new()];
    for number in 1..=free.len() {
        let may_follow = |path: &[Square], next: Square| {
            !path.contains(&next)
                && path.last().is_none_or(|&last| joined(last, next))
                && clues.iter().all(|&clue| (clue.0 == number) == (clue.1 == next))
        };
        let steps = paths.iter().flat_map(|path| free.iter().map(move |&next| (path, next)));
        paths = steps
            .filter(|(path, next)| may_follow(path, *next))
            .map(|(path, next)| [path, &[next][..]].concat())
            .collect();
    }
    paths.retain(|path| !closed || path.len() > 2 && joined(path[0], path[path.len() - 1]));
    paths
}

/// A small board, with its free squares, its piece's leaps and its clues.
pub(crate) fn random_puzzle(round: u64, rng: &mut ChaCha8Rng) -> (Terrain, Vec<Square>, [i64; 2], Clues) {
    let (size, leaps) = (Size::new(4, 3 + round % 2).unwrap(), [[1, 2], [0, 1], [0, 1]][round as usize % 3]);
    let free: Vec<Square> = size.squares().filter(|&square| square.x + square.y == 0 || rng.random_bool(0.9)).collect();
    let clue = |&square: &Square| rng.random_bool(0.07).then(|| (rng.random_range(1..=free.len()), square));
    let clues: Clues = free.iter().filter_map(clue).collect();
    let cell = |square: Square| match clues.iter().find(|clue| clue.1 == square) {
        Some((number, _)) => number.to_string(),
        None => if free.contains(&square) { "." } else { "#" }.into(),
    };
    let text: String = size.squares().map(|square| cell(square) + if square.x == 3 { "\n" } else { " " }).collect();
    (grid(&text).with_leaper(Leaper::new(leaps[0] as u32, leaps[1] as u32).unwrap()), free, leaps, clues)
}

#[test]
fn holes_clues_and_leapers_match_a_search_with_no_pruning() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut outcomes = [0; 2];
    for round in 0..1500 {
        let ((terrain, free, leaps, clues), closed) = (random_puzzle(round, &mut rng), round % 5 == 0);
        let expected = !plain_tours(&free, leaps, &clues, closed).is_empty();
        assert_eq!(toured(&terrain, None, closed).is_ok(), expected, "closed {closed}: {terrain:?}");
        outcomes[usize::from(expected)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 150), "{outcomes:?}");
}

#[test]
fn a_search_finds_large_tours_and_never_mistakes_a_time_limit_for_none() {
    assert_eq!(toured(&board(10, 10).with_leaper(Leaper::new(2, 3).unwrap()), None, false), Ok(()));
    let holed: String = (0..900)
        .map(|cell| {
            [if cell == 100 || cell == 500 { "#" } else { "." }, if cell % 30 == 29 { "\n" } else { "" }].concat()
        })
        .collect();
    assert_eq!(toured(&grid(&holed), None, true), Ok(()));
    let mut options = TourOptions::default();
    (options.first, options.closed, options.budget) =
        (true, true, Budget::default().with_time_limit(Duration::from_millis(20)));
    assert!(matches!(knight::tour(&board(4, 60), &options), Err(Error::TimeLimit(_))));
}

#[test]
fn the_verifier_names_the_first_fault() {
    for (text, closed, verdict) in [
        ("1 4 7 10\n12 9 2 5\n3 6 11 8", false, "valid"),
        ("0,3,6,9\n11,8,1,4\n2,5,10,7", false, "valid"),
        ("1 4 7\n6 # 2\n3 8 5", true, "valid"),
        ("1 4 7 10\n12 9 2 5\n3 6 11 8", true, "the last square, a2, is not a move from the first, a3"),
        ("1 4 7 10\n12 9 2 6\n3 5 11 8", false, "4 to 5, from b3 to b1, is not a move"),
        ("1 4 7 10\n12 9 2 5\n3 6 11 7", false, "c3 and d1 both have number 7"),
        ("1 4 7 10\n12 9 2 5\n3 6 11 13", false, "no square has number 8"),
        ("1 4 7 10\n. 9 2 5\n3 6 11 8", false, "a2 is never visited"),
        ("1 4 7\n6 0 2\n3 8 5", false, "0 to 1, from b2 to a3, is not a move"),
        ("0,0 1,2 0,0", false, "number 3, a1, is a hole or was visited before"),
        ("[\"0,0\", \"1,2\",\"1,3\"]", false, "2 to 3, from b3 to b4, is not a move"),
        ("a1,b3, r1c1", false, "2 to 3, from b3 to a8, is not a move"),
        ("a1 b3 a1", false, "number 3, a1, is a hole or was visited before"),
    ] {
        assert_eq!(
            knight::read_and_verify(&mut Reader::new(text.as_bytes()), None, Leaper::KNIGHT, closed)
                .unwrap()
                .to_string(),
            verdict
        );
    }
}

#[test]
fn digits_that_could_be_misread_are_refused() {
    let error = Terrain::read(&mut Reader::new(&b"1.2..\n..25."[..])).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2, column 3: these digits may be one number or two; put spaces between the cells"
    );
    assert!(
        Terrain::read_holes(&mut Reader::new(&b"0 0\n0 1"[..]))
            .unwrap_err()
            .to_string()
            .starts_with("line 2, column 3")
    );
}

#[test]
fn seeds_give_different_tours() {
    for side in [8, 20] {
        let terrain = Terrain::from(Board::from(Size::new(side, side).unwrap()));
        let tour = |seed| {
            let mut options = TourOptions::default();
            options.seed = seed;
            knight::tour(&terrain, &options).unwrap().to_string()
        };
        let different = (0..60).map(tour).collect::<std::collections::HashSet<_>>().len();
        assert!(different >= 56 && tour(7) == tour(7), "{side}: {different}");
    }
}
