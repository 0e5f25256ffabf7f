use std::collections::HashSet;
use std::mem::discriminant;

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{random_position, rules, with_cell};
use crate::tictactoe::threat_space::board::ThreatBoard;
use crate::tictactoe::threat_space::tables::Squares;
use crate::tictactoe::threat_space::tactics::Outlook;
use crate::tictactoe::{Player, Position, Rule, judge};

fn allowed(position: &Position, player: Player) -> Squares {
    let free: Squares = position.mask(None);
    free.filter(|square| player == Player::O || position.foul(position.square(square)).is_none())
}

fn after(position: &Position, square: usize, player: Player) -> Position {
    with_cell(position, square, Some(player), player.other())
}

fn completions(position: &Position, player: Player, among: Squares) -> Squares {
    (among & position.mask(None))
        .filter(|square| after(position, square, player).completes_a_line(position.square(square)))
}

/// The moves after which the opponent can no longer complete a line, if the opponent now can.
fn blocks(position: &Position, player: Player) -> Option<Squares> {
    let threats = completions(position, player.other(), !Squares::EMPTY);
    let blocks = |square| completions(&after(position, square, player), player.other(), threats).is_empty();
    (!threats.is_empty()).then(|| allowed(position, player).filter(blocks))
}

fn forks(position: &Position, player: Player, among: Squares) -> Squares {
    let is_fork = |square| blocks(&after(position, square, player), player.other()) == Some(Squares::EMPTY);
    (among & allowed(position, player)).filter(is_fork)
}

fn is_right(outlook: &Outlook, position: &Position) -> bool {
    let (mover, other, all) = (position.to_move(), position.to_move().other(), !Squares::EMPTY);
    let wins = completions(position, mover, all);
    if !wins.is_empty() {
        return matches!(*outlook, Outlook::Completes(square) if wins.contains(square));
    }
    match blocks(position, mover) {
        Some(Squares::EMPTY) => return matches!(outlook, Outlook::Loses),
        Some(blocks) => return matches!(*outlook, Outlook::Blocks(squares) if squares == blocks),
        None => {}
    }
    let [own, threatened] = [mover, other].map(|player| forks(position, player, all));
    if !own.is_empty() {
        return matches!(*outlook, Outlook::Forks(square) if own.contains(square));
    }
    let parries = |square| {
        let after = after(position, square, mover);
        !completions(&after, mover, all).is_empty() || forks(&after, other, threatened).is_empty()
    };
    match *outlook {
        Outlook::Parries(squares) => !threatened.is_empty() && squares == allowed(position, mover).filter(parries),
        _ => threatened.is_empty() && matches!(outlook, Outlook::Quiet),
    }
}

#[test]
fn the_outlook_is_what_trying_every_move_shows() {
    let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(1), HashSet::new());
    for (size, k) in [([4, 4], 3), ([12, 1], 3), ([2, 7], 4), ([7, 6], 4), ([8, 7], 5)].repeat(30) {
        for rule in rules(k) {
            let mut position = random_position(size, k, rule, rng.random_range(2..3 * k * k), &mut rng);
            let mut board = ThreatBoard::of(&position);
            // Going on by fours reaches the urgent outlooks.
            for _ in 0..4 {
                let outlook = board.outlook();
                assert!(is_right(&outlook, &position), "{position} -k {k} --rule {rule}");
                seen.insert((rule, discriminant(&outlook)));
                let fours = board.forcing()[0];
                let square = (if fours.is_empty() { board.free() } else { fours }).members().choose(&mut rng).unwrap();
                // A move that is taken back leaves no trace.
                board.after(square, |_| ());
                board.play(square);
                position = position.marked(position.square(square));
                assert_eq!(board.key(), board.tables.key(&position));
                if judge(&position).verdict().is_final() {
                    break;
                }
            }
        }
    }
    assert_eq!(seen.len(), 6 * Rule::ALL.len());
}

#[test]
fn the_forbidden_squares_are_those_of_the_judge() {
    let (mut rng, mut forbidden, mut excused) = (ChaCha8Rng::seed_from_u64(2), 0, 0);
    for _ in 0..400 {
        let cell =
            |_| [Some(Player::X), Some(Player::O), None][[0, 0, 0, 1, 2, 2, 2, 2, 2, 2, 2, 2][rng.random_range(0..12)]];
        let position = Position::new("13".parse().unwrap(), Some(5), (0..169).map(cell).collect()).unwrap();
        let position = position.with_rule(Rule::Renju).unwrap();
        let mut board = ThreatBoard::of(&position);
        let found = board.allowed(Player::X, board.free());
        assert_eq!(found, allowed(&position, Player::X), "{position}");
        forbidden += (board.free() & !found).len();
        excused += found.filter(|square| board.is_suspect(square)).len();
    }
    assert!(forbidden > 1000 && excused > 100, "{forbidden} and {excused}");
}
