//! Counts and lists of tours, and tours with both ends given.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use qipan::Error;
use qipan::board::{Size, Square};
use qipan::knight::{self, Leaper, NoTour, Terrain, TourOptions};
use qipan::run::{Budget, Bytes, Cancel};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::knight_tours::{board, plain_tours, random_puzzle};

fn count(terrain: &Terrain, options: &TourOptions) -> String {
    knight::count_tours(terrain, options).unwrap().to_string()
}

fn closed() -> TourOptions {
    TourOptions::default().with_closed(true)
}

fn listed(terrain: &Terrain, options: &TourOptions) -> Vec<Vec<Square>> {
    let mut tours = Vec::new();
    let keep = |tour: knight::Tour| {
        tours.push(tour.squares().unwrap());
        ControlFlow::Continue(())
    };
    knight::each_tour(terrain, options, keep).unwrap();
    tours
}

/// From the OEIS: A001230, A070030, A175855, A175881 and A193054; A165134, A118067, A079137 and A083386.
#[test]
fn counts_are_the_published_ones() {
    let tours = [(6, 6, 9862u64), (3, 10, 16), (3, 40, 11010065269439104), (5, 16, 491857035772330), (8, 6, 55488142)];
    for (width, height, expected) in tours {
        assert_eq!(count(&board(width, height), &closed()), expected.to_string());
    }
    let paths = [(1, 1, 1u64), (3, 4, 16), (5, 5, 1728), (6, 6, 6637920), (20, 3, 2645699504), (4, 8, 62176)];
    for (width, height, expected) in paths.into_iter().chain([(5, 8, 36122108), (4, 4, 0), (2, 9, 0)]) {
        assert_eq!(count(&board(width, height), &TourOptions::default()), expected.to_string());
    }
}

/// By a table of frontiers in Python, which shares nothing with this one.
#[test]
fn a_long_board_has_a_long_count() {
    assert_eq!(count(&board(100, 3), &closed()), "4861943174181138724903568742746024250554974208");
}

/// Each start makes another plan, with halves that differ.
#[test]
fn the_counts_from_each_start_add_up() {
    let (size, terrain) = (Size::new(5, 6).unwrap(), board(5, 6));
    let from = |square| count(&terrain, &TourOptions::default().with_from(square)).parse::<u64>().unwrap();
    assert_eq!(size.squares().map(from).sum::<u64>(), 37568);
}

/// The moves of a closed tour, which are the same whatever its start and direction.
fn moves(tour: &[Square]) -> BTreeSet<[Square; 2]> {
    tour.iter().zip(tour.iter().cycle().skip(1)).map(|(&a, &b)| [a.min(b), a.max(b)]).collect()
}

#[test]
fn holes_clues_and_ends_match_a_search_with_no_pruning() {
    let (mut rng, mut with_tours) = (ChaCha8Rng::seed_from_u64(5), [0; 2]);
    for round in 0..1500 {
        let (terrain, free, leaps, mut clues) = random_puzzle(round, &mut rng);
        let mut options = TourOptions::default().with_closed(round % 4 == 1).with_first(round % 7 == 0);
        (options.from, options.to) = [(); 2].map(|()| free.choose(&mut rng).copied().filter(|_| rng.random())).into();
        clues.extend(options.from.map(|from| (1, from)).into_iter().chain(options.to.map(|to| (free.len(), to))));
        let (plain, tours) = (plain_tours(&free, leaps, &clues, options.closed), listed(&terrain, &options));
        let context = format!("{terrain:?} {options:?}");

        assert!(tours.iter().all(|tour| plain.contains(tour)), "{context}");
        assert!(!options.first || tours.is_sorted(), "{context}");
        let distinct = |tours: &[Vec<Square>]| match options.closed {
            true => BTreeSet::from_iter(tours.iter().map(|tour| moves(tour))).len(),
            false => BTreeSet::from_iter(tours).len(),
        };
        assert_eq!([tours.len(), distinct(&tours)], [distinct(&plain); 2], "{context}");
        assert_eq!(count(&terrain, &options), tours.len().to_string(), "{context}");
        let one = knight::tour(&terrain, &options).unwrap().squares();
        assert!(one.map_or(plain.is_empty(), |tour| plain.contains(&tour)), "{context}");
        with_tours[usize::from(options.closed)] += usize::from(!plain.is_empty());
    }
    assert!(with_tours.iter().all(|&boards| boards > 15), "{with_tours:?}");
}

/// Wherever the clue is, it is on one square of each tour. These searches are long enough to be shared out.
#[test]
fn the_counts_for_each_place_of_a_clue_add_up() {
    let with_clue_at = |place| {
        let cell = |cell| [if cell == place { "12" } else { "." }, if cell % 5 == 4 { "\n" } else { " " }].concat();
        count(&(0..25).map(cell).collect::<String>().parse().unwrap(), &TourOptions::default()).parse::<u64>().unwrap()
    };
    assert_eq!((0..25).map(with_clue_at).sum::<u64>(), 1728);
}

#[test]
fn a_tour_ends_where_it_is_told_to() {
    let between = |terrain: &Terrain, from: &str, to: &str, closed| {
        let options = TourOptions::default().with_from(from.parse().unwrap()).with_to(to.parse().unwrap());
        let squares = knight::tour(terrain, &options.clone().with_closed(closed)).unwrap().squares()?;
        assert!(knight::verify(terrain, &squares, closed).unwrap().is_valid());
        assert_eq!((squares.first().copied(), squares.last().copied()), (options.from, options.to));
        Ok(())
    };
    let chess = board(8, 8);
    for (from, to) in Size::new(8, 8).unwrap().squares().flat_map(|to| ["a1", "b2", "d4"].map(|from| (from, to))) {
        let expected = match from.parse::<Square>().unwrap() {
            from if from == to => Err(NoTour::SameEnds),
            _ if (to.x + to.y) % 2 == 0 => Err(NoTour::EndColours { squares: 64 }),
            _ => Ok(()),
        };
        assert_eq!(between(&chess, from, &to.to_string(), false), expected);
    }
    assert_eq!(between(&chess, "d4", "f5", true), Ok(()));
    assert_eq!(between(&chess, "d4", "d5", true), Err(NoTour::EndsApart));
    assert_eq!(between(&board(101, 99), "0,0", "100,98", false), Ok(()));
    assert_eq!(between(&board(7, 7), "a1", "a2", false), Err(NoTour::WrongEndColour));
    assert_eq!(between(&board(3, 40), "0,0", "0,39", false), Ok(()));
    // One tour's end cannot be steered everywhere, and a search of these would not end.
    assert_eq!(between(&board(3, 40), "c8", "a3", false), Ok(()));
    assert_eq!(between(&board(5, 9), "b2", "a7", false), Ok(()));
    assert_eq!(between(&board(3, 26), "b3", "b16", false), Err(NoTour::Exhausted));
}

/// Warnsdorff's rule alone errs early on each of these.
#[test]
fn a_list_of_tours_starts_with_the_one_that_is_found_alone() {
    let (open, to_d4) = (TourOptions::default(), TourOptions::default().with_to("d4".parse().unwrap()));
    for (terrain, options) in
        [(board(8, 8), closed()), (board(3, 40), open.clone()), (board(4, 30), open), (board(30, 30), to_d4)]
    {
        let mut tours = Vec::new();
        let keep_ten = |tour: knight::Tour| {
            tours.push(tour.squares().unwrap());
            if tours.len() < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        knight::each_tour(&terrain, &options, keep_ten).unwrap();
        assert_eq!((tours.len(), Ok(tours[0].clone())), (10, knight::tour(&terrain, &options).unwrap().squares()));
        assert!(tours.iter().all(|tour| knight::verify(&terrain, tour, options.closed).unwrap().is_valid()));
    }
}

#[test]
fn a_count_keeps_to_its_budget() {
    let within = |terrain: &Terrain, budget| knight::count_tours(terrain, &closed().with_budget(budget));
    let (chess, memory) = (board(8, 8), |megabytes: u64| Budget::default().with_memory(Bytes(megabytes << 20)));
    // One is refused by its forecast, and the other only once it has tried.
    for (terrain, megabytes) in [(&chess, 64), (&board(7, 8), 11)] {
        let refusal = within(terrain, memory(megabytes));
        assert!(matches!(refusal, Err(Error::MemoryForecast { needed, allowed }) if needed > allowed), "{refusal:?}");
    }
    assert!(matches!(within(&board(20, 20), Budget::default()), Err(Error::OutOfReach(_))));
    let hurried = Budget::default().with_time_limit(Duration::from_millis(50));
    assert!(matches!(within(&chess, hurried), Err(Error::TimeLimit(_))));

    let (cancel, reports) = (Cancel::default(), Arc::new(Mutex::new(Vec::new())));
    let cancelling = Budget::default().with_cancel(cancel.clone()).with_progress(move |_| cancel.cancel());
    assert!(matches!(within(&chess, cancelling), Err(Error::Interrupted)));
    let record = reports.clone();
    let watched = memory(64).with_progress(move |done| record.lock().unwrap().push(done));
    let tours = within(&board(7, 8), watched.with_threads(NonZeroUsize::new(5).unwrap())).unwrap();
    let reports = reports.lock().unwrap();
    assert!(tours.to_string() == "34524432316" && reports.is_sorted() && reports[reports.len() - 1] > 0.999);
}

/// Its frontier would be too wide, and it has few routes.
#[test]
fn a_long_leaper_is_searched_instead() {
    assert_eq!(count(&board(9, 10).with_leaper(Leaper::new(4, 5).unwrap()), &closed()), "0");
}
