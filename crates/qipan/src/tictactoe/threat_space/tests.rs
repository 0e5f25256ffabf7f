//! Checks the board against trying every move, the search against the prover, and zones against the proof checker.

use std::num::NonZeroUsize;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::board::ThreatBoard;
use super::tables::{Squares, Tables};
use super::tactics::Outlook;
use super::{ThreatSpaceSearch, Win, write_lemmas};
use crate::board::{Size, Square};
use crate::input::Reader;
use crate::run::{Budget, Bytes};
use crate::tictactoe::proof::{Goal, Writer};
use crate::tictactoe::{Player, Position, Record, Verdict, judge, solve, verify};

/// A game that is not over, with up to `marks` marks near the middle.
fn random_position(width: i64, height: i64, k: usize, marks: usize, rng: &mut ChaCha8Rng) -> Position {
    let mut position = Position::empty(Size::new(width as u64, height as u64).unwrap(), Some(k)).unwrap();
    for _ in 0..marks {
        let [x, y] = [width, height].map(|side| side / 2 + rng.random_range(0..4) - rng.random_range(0..4));
        let next = position.after(Square::new(x, y)).ok().filter(|next| !judge(next).verdict().is_final());
        position = next.unwrap_or(position);
    }
    position
}

fn with_mark(position: &Position, square: usize, player: Player, mover: Player) -> Position {
    let mut cells = position.cells().to_vec();
    cells[square] = Some(player);
    Position::new(position.size(), Some(position.k()), cells).unwrap().with_mover(mover)
}

fn winning_squares(position: &Position, player: Player) -> Squares {
    let lacking = position
        .windows()
        .map(|window| window.squares().filter(|&square| position.at(square) != Some(player)).collect());
    let lone = lacking.filter(|lacking: &Vec<_>| lacking.len() == 1 && position.at(lacking[0]).is_none());
    lone.map(|lacking| position.size().index(lacking[0])).collect()
}

fn forks(position: &Position, player: Player) -> Squares {
    let forks = |&square: &usize| winning_squares(&with_mark(position, square, player, player), player).has_several();
    position.mask::<7>(None).members().filter(forks).collect()
}

#[test]
fn the_outlook_is_what_trying_every_move_shows() {
    let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(1), [0; 6]);
    for (width, height, k) in [(4, 4, 3), (12, 1, 3), (2, 7, 4), (6, 5, 4), (7, 6, 5)].repeat(60) {
        let before = random_position(width, height, k, rng.random_range(2..5 * k), &mut rng);
        let last = *before.mask::<7>(None).members().collect::<Vec<_>>().choose(&mut rng).unwrap();
        let position = before.marked(before.square(last));
        if judge(&position).verdict().is_final() {
            continue;
        }
        let (mover, other, tables) = (position.to_move(), before.to_move(), Arc::new(Tables::new(&position)));
        let mut board = ThreatBoard::new(tables.clone(), &before);
        // A move that is taken back leaves no trace.
        board.after(last, |_| ());
        let (outlook, [fours, threes], key) =
            board.after(last, |board| (board.outlook(), board.forcing(), board.key()));
        assert_eq!(key, tables.key(&position));

        let [wins, threats] = [mover, other].map(|player| winning_squares(&position, player));
        let is_calm = (wins | threats).is_empty();
        let after = |square| with_mark(&position, square, mover, other);
        let free = || position.mask::<7>(None).members();
        let is_four = |square| !winning_squares(&after(square), mover).is_empty();
        let (kind, is_right) = match outlook {
            Outlook::Completes(square) => (0, wins.contains(square)),
            Outlook::Loses => (1, wins.is_empty() && threats.has_several()),
            Outlook::Blocks(square) => (2, wins.is_empty() && threats == Squares::single(square)),
            Outlook::Forks(square) => (3, is_calm && forks(&position, mover).contains(square)),
            Outlook::Parries(squares) => {
                let parries = free().filter(|&square| is_four(square) || forks(&after(square), other).is_empty());
                (4, is_calm && forks(&position, mover).is_empty() && squares == parries.collect())
            }
            Outlook::Quiet => {
                assert_eq!(fours, free().filter(|&square| is_four(square)).collect(), "{position} -k {k}");
                let mut real_threes =
                    free().filter(|&square| !is_four(square) && !forks(&after(square), mover).is_empty());
                assert!(real_threes.all(|square| threes.contains(square)), "{position} -k {k}");
                (5, is_calm && (forks(&position, mover) | forks(&position, other)).is_empty())
            }
        };
        assert!(is_right, "{position} -k {k}");
        seen[kind] += 1;
    }
    assert!(seen.iter().all(|&times| times > 0), "{seen:?}");
}

fn find_win(position: &Position, allowance: u64, budget: &Budget) -> Option<(Player, Arc<Win>)> {
    ThreatSpaceSearch::new(position).find_win(position, &Player::BOTH, allowance, budget).unwrap()
}

fn holds(position: &Position, winner: Player, win: &Win) -> bool {
    let mut proof = Vec::new();
    let mut writer = Writer::new(&mut proof, position).unwrap();
    let step = write_lemmas(position, winner, win, &mut writer, &Budget::default()).unwrap();
    writer.claim(winner, Goal::Wins, &step).and_then(|()| writer.finish()).unwrap();
    verify(&mut Reader::new(&proof[..]), &Budget::default()).unwrap().value().winner() == Some(winner)
}

fn on(threads: usize) -> Budget {
    Budget::default().with_threads(NonZeroUsize::new(threads).unwrap())
}

#[test]
fn on_small_boards_it_finds_just_the_wins_that_the_prover_does() {
    let (mut rng, mut wins, mut draws) = (ChaCha8Rng::seed_from_u64(2), 0, 0);
    for (round, (width, height, k, marks)) in
        [(3, 3, 3, 4), (4, 3, 3, 2), (5, 5, 4, 8), (6, 5, 4, 6)].repeat(25).into_iter().enumerate()
    {
        let position = random_position(width, height, k, marks, &mut rng);
        let winner = solve(&position, &Default::default()).unwrap().value().winner();
        let found = find_win(&position, if winner.is_some() { 1 << 30 } else { 20_000 }, &on(1 + round % 3));
        assert_eq!(found.as_ref().map(|(winner, _)| *winner), winner, "{position} -k {k}");
        assert!(found.is_none_or(|(winner, win)| holds(&position, winner, &win)), "{position} -k {k}");
        *if winner.is_some() { &mut wins } else { &mut draws } += 1;
    }
    assert!(wins > 20 && draws > 20, "{wins} and {draws}");
}

#[test]
fn a_strategy_holds_with_one_more_mark_against_it_anywhere_outside_its_zone() {
    let (mut rng, mut outside, mut quiet) = (ChaCha8Rng::seed_from_u64(3), 0, 0);
    for (side, k, marks) in [(9, 5, 18), (10, 5, 30), (9, 6, 45), (9, 4, 5), (9, 4, 1)].repeat(15) {
        let position = random_position(side, side, k, marks, &mut rng);
        let Some((winner, win)) = find_win(&position, 20_000, &on(1)) else { continue };
        assert!(holds(&position, winner, &win), "{position} -k {k}");
        quiet += u32::from(win.zone == !Squares::EMPTY);
        for square in (position.mask(None) & !win.zone).members() {
            let worse = with_mark(&position, square, winner.other(), position.to_move());
            assert!(judge(&worse).verdict() != Verdict::Invalid && holds(&worse, winner, &win), "{worse} -k {k}");
            outside += 1;
        }
    }
    assert!(outside > 500 && quiet > 2, "{outside} and {quiet}");
}

#[test]
fn short_of_memory_it_thins_out_its_tree_and_goes_on() {
    let position = "h8".parse::<Record>().unwrap().into_end();
    let (budget, mut search) = (on(1).with_memory(Bytes(16 << 20)), ThreatSpaceSearch::new(&position));
    let mut sizes = Vec::new();
    while sizes.is_sorted() {
        assert!(search.find_win(&position, &Player::BOTH, 20_000, &budget).unwrap().is_none());
        sizes.push(search.tree.bytes() as u64);
    }
    assert!(sizes.iter().all(|&size| size <= budget.spare()), "{sizes:?}");
}
