//! Renju's forbidden moves, against a literal reading of sections 3 and 9 of RenjuNet's "International Rules of Renju".

use std::collections::{BTreeSet, HashMap};

use qipan::board::{Size, Square};
use qipan::tictactoe::{Foul, Player, Position, Rule, Verdict, judge};
use qipan::{Answer, Lang};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const SIDE: i64 = 15;
const DIRECTIONS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

type Point = (i64, i64);
type Stones = BTreeSet<Point>;

/// Each intersection is `X`, `O` or `.`.
#[derive(Clone, Copy)]
struct Board([[u8; SIDE as usize]; SIDE as usize]);

#[derive(Debug, PartialEq)]
enum Ruling {
    Five,
    Allowed,
    Overline,
    DoubleFour(BTreeSet<Stones>),
    DoubleThree(BTreeSet<Stones>),
}

impl Board {
    fn has(&self, (x, y): Point, stone: u8) -> bool {
        (0..SIDE).contains(&x) && (0..SIDE).contains(&y) && self.0[x as usize][y as usize] == stone
    }

    fn with(mut self, (x, y): Point) -> Self {
        self.0[x as usize][y as usize] = b'X';
        self
    }

    /// The free intersections on a line that are near enough to share a five with a point.
    fn free_near(&self, (x, y): Point, (dx, dy): Point) -> impl Iterator<Item = Point> {
        (-4..=4).map(move |steps| (x + steps * dx, y + steps * dy)).filter(|&point| self.has(point, b'.'))
    }

    fn unbroken_row(&self, (x, y): Point, (dx, dy): Point) -> impl Iterator<Item = Point> {
        let ray = move |steps: i64| (x + steps * dx, y + steps * dy);
        let is_black = |&point: &Point| self.has(point, b'X');
        (0..).map(ray).take_while(is_black).chain((1..).map(move |steps| ray(-steps)).take_while(is_black))
    }

    fn has_five(&self, point: Point) -> bool {
        DIRECTIONS.iter().any(|&direction| self.unbroken_row(point, direction).count() == 5)
    }

    /// A four is four stones to which one more can be added to attain five. Here is one for each way to add it.
    fn fours(&self, point: Point, direction: Point) -> Vec<Stones> {
        let four = |added: Point| {
            let after = self.with(added);
            let row = || after.unbroken_row(point, direction);
            (row().count() == 5).then(|| row().filter(|&stone| stone != added).collect())
        };
        self.free_near(point, direction).filter_map(four).collect()
    }

    /// A three is three stones to which one more can be added to attain a straight four, with no five at the same
    /// time. A straight four is unbroken, and attains five in two ways. Here is each three, with the added stone.
    fn threes(&self, point: Point, direction: Point) -> Vec<(Stones, Point)> {
        let three = |added: Point| {
            let after = self.with(added);
            (after.unbroken_row(point, direction).count() == 4).then_some(())?;
            let mut row: Stones = after.unbroken_row(point, direction).collect();
            let ways = after.fours(point, direction).into_iter().filter(|four| *four == row).count();
            (ways == 2 && !after.has_five(added) && row.remove(&added)).then_some((row, added))
        };
        self.free_near(point, direction).filter_map(three).collect()
    }

    /// The ruling on a move, if stones are added in the mind at most `depth` deep, and past that any three counts.
    fn ruling(&self, point: Point, depth: u32) -> Ruling {
        let after = self.with(point);
        if after.has_five(point) {
            return Ruling::Five;
        }
        if DIRECTIONS.iter().any(|&direction| after.unbroken_row(point, direction).count() > 5) {
            return Ruling::Overline;
        }
        let fours: BTreeSet<_> = DIRECTIONS.iter().flat_map(|&direction| after.fours(point, direction)).collect();
        if fours.len() > 1 {
            return Ruling::DoubleFour(fours);
        }
        let mut threes: Vec<_> = DIRECTIONS.iter().flat_map(|&direction| after.threes(point, direction)).collect();
        if depth > 0 && threes.iter().any(|(three, _)| *three != threes[0].0) {
            threes.retain(|&(_, added)| after.ruling(added, depth - 1) == Ruling::Allowed);
        }
        let threes: BTreeSet<_> = threes.into_iter().map(|(three, _)| three).collect();
        if threes.len() > 1 { Ruling::DoubleThree(threes) } else { Ruling::Allowed }
    }

    fn position(&self) -> Position {
        let size = Size::new(SIDE as u64, SIDE as u64).unwrap();
        let cell = |Square { x, y, .. }| match self.0[x as usize][y as usize] {
            b'X' => Some(Player::X),
            b'O' => Some(Player::O),
            _ => None,
        };
        let position = Position::new(size, Some(5), size.squares().map(cell).collect()).unwrap();
        position.with_mover(Player::X).with_rule(Rule::Renju).unwrap()
    }
}

fn sets(lines: &[Vec<Square>]) -> BTreeSet<Stones> {
    lines.iter().map(|line| line.iter().map(|square| (square.x, square.y)).collect()).collect()
}

#[test]
fn fouls_match_a_literal_reading_of_the_rules() {
    let (mut random, mut seen) = (ChaCha8Rng::seed_from_u64(1), HashMap::<&str, u32>::new());
    for _ in 0..1000 {
        let (black, white) = (random.random_range(20..40), random.random_range(0..8));
        let mut stone = || match random.random_range(0..100) {
            draw if draw < black => b'X',
            draw if draw < black + white => b'O',
            _ => b'.',
        };
        let board = Board(std::array::from_fn(|_| std::array::from_fn(|_| stone())));
        let position = board.position();
        for square in position.size().squares().filter(|square| board.has((square.x, square.y), b'.')) {
            let point = (square.x, square.y);
            let ruling = board.ruling(point, u32::MAX);
            let kind = match (position.foul(square), &ruling) {
                (None, Ruling::Five) => "five",
                (None, Ruling::Allowed) => "allowed",
                (Some(Foul::Overline { .. }), Ruling::Overline) => "overline",
                (Some(Foul::DoubleFour { fours }), Ruling::DoubleFour(all)) if sets(&fours) == *all => {
                    let shared = fours[0].iter().filter(|square| fours[1].contains(square)).count();
                    if shared > 1 { "two fours on a line" } else { "two fours" }
                }
                (Some(Foul::DoubleThree { threes }), Ruling::DoubleThree(all))
                    if sets(&threes).intersection(all).count() == 2 =>
                {
                    "two threes"
                }
                (foul, _) => panic!("{position}, {square}: {foul:?}, and not {ruling:?}"),
            };
            let is_misjudged = |depth| (board.ruling(point, depth) == Ruling::Allowed) != (ruling == Ruling::Allowed);
            let depths = (0..).zip(["false three", "needs depth 2", "needs depth 3"]);
            let is_recursive = matches!(board.ruling(point, 0), Ruling::DoubleThree(_));
            let needed = depths.filter(|&(depth, _)| is_recursive && is_misjudged(depth)).map(|(_, name)| name);
            needed.chain([kind]).for_each(|kind| *seen.entry(kind).or_default() += 1);
        }
    }
    assert!(seen.len() == 9 && seen.values().all(|&count| count >= 2), "{seen:?}");
}

#[test]
fn a_lattice_of_threes_is_judged_without_trying_every_path() {
    // With marks a knight's move apart, each extension of a three makes more threes, all over the board.
    let size = Size::new(17, 17).unwrap();
    let cells = size.squares().map(|square| ((square.x + 2 * square.y) % 5 == 0).then_some(Player::X)).collect();
    let position = Position::new(size, Some(4), cells).unwrap().with_mover(Player::X).with_rule(Rule::Renju).unwrap();
    let forbidden = position.forbidden();
    // The answer does not depend on which end of a three is tried first.
    let cells = position.cells().iter().rev().copied().collect();
    let turned = Position::new(size, Some(4), cells).unwrap().with_rule(Rule::Renju).unwrap();
    assert!(!forbidden.is_empty());
    assert!(forbidden.iter().all(|(square, _)| turned.foul(Square::new(16 - square.x, 16 - square.y)).is_some()));
}

#[test]
fn a_forbidden_move_loses_and_is_explained_and_drawn() {
    let start = Position::empty(Size::new(15, 15).unwrap(), Some(5)).unwrap().with_rule(Rule::Renju).unwrap();
    let moves = "f8 a1 g8 a3 h7 a5 h6 o1 h8".split(' ');
    let judgement = judge(&moves.fold(start, |position, name| position.after(name.parse().unwrap()).unwrap()));
    assert_eq!(judgement.verdict(), Verdict::OWin);
    assert_eq!(
        judgement.reason(Lang::English).unwrap(),
        "X loses by the forbidden move h8, which makes two open threes (f8, g8, h8 and h8, h7, h6)."
    );
    assert!(judgement.reason(Lang::Chinese).unwrap().contains("三三（f8、g8、h8 和 h8、h7、h6）"));
    assert!(judgement.picture().unwrap().to_text(false).contains("[ X][ X][X!]"));
}
