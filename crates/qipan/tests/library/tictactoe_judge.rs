//! The judge, which looks only at the marks, against a walk of the game tree.

use std::collections::HashMap;

use qipan::board::Size;
use qipan::input::Reader;
use qipan::tictactoe::{Player, Position, Rule, Verdict, judge};
use qipan::{Answer, Lang};
use serde_json::json;

type Cells = Vec<Option<Player>>;

struct Game {
    width: i32,
    height: i32,
    k: i32,
    rule: Rule,
    reached: HashMap<Cells, Verdict>,
}

impl Game {
    fn completes_line(&self, cells: &Cells, at: i32) -> bool {
        // How many like marks follow, and whether the opponent's comes next.
        let run = |dx: i32, dy: i32| {
            let squares = (1..).map(|steps| (at % self.width + steps * dx, at / self.width + steps * dy));
            let on_board = squares.take_while(|&(x, y)| (0..self.width).contains(&x) && (0..self.height).contains(&y));
            let mut marks = on_board.map(|(x, y)| cells[(y * self.width + x) as usize]);
            let alike = marks.clone().take_while(|&mark| mark == cells[at as usize]).count();
            (alike as i32, marks.nth(alike).flatten().is_some())
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(dx, dy)| {
            let (ahead, back) = (run(dx, dy), run(-dx, -dy));
            let (length, is_blocked) = (1 + ahead.0 + back.0, ahead.1 && back.1);
            match self.rule {
                Rule::Standard => length == self.k,
                Rule::Caro => length == self.k && !is_blocked,
                Rule::CaroOverline => length > self.k || length == self.k && !is_blocked,
                _ => length >= self.k,
            }
        })
    }

    fn walk(&mut self, cells: Cells, player: Player) {
        if self.reached.contains_key(&cells) {
            return;
        }
        let mut verdict = if cells.contains(&None) { Verdict::NextCannotWin } else { Verdict::Draw };
        for at in (0..cells.len()).filter(|&at| cells[at].is_none()) {
            let mut next = cells.clone();
            next[at] = Some(player);
            if self.completes_line(&next, at as i32) {
                verdict = Verdict::NextWin;
                self.reached.insert(next, if player == Player::X { Verdict::XWin } else { Verdict::OWin });
            } else {
                self.walk(next, player.other());
            }
        }
        self.reached.insert(cells, verdict);
    }
}

fn tally_of_all_grids(width: i32, height: i32, k: i32, rule: Rule) -> HashMap<Verdict, usize> {
    let area = (width * height) as u32;
    let mut game = Game { width, height, k, rule, reached: HashMap::new() };
    game.walk(vec![None; area as usize], Player::X);
    let mut tally = HashMap::new();
    for code in 0..3usize.pow(area) {
        let cells: Cells =
            (0..area).map(|at| [None, Some(Player::X), Some(Player::O)][code / 3usize.pow(at) % 3]).collect();
        let expected = game.reached.get(&cells).copied().unwrap_or(Verdict::Invalid);
        let position = Position::new(Size::new(width as u64, height as u64).unwrap(), Some(k as usize), cells).unwrap();
        let verdict = judge(&position.clone().with_rule(rule).unwrap()).verdict();
        assert_eq!(verdict, expected, "{position}, k = {k}, {rule}");
        *tally.entry(expected).or_default() += 1;
    }
    tally
}

#[test]
fn all_classic_grids_match_the_game_tree() {
    use Verdict::*;
    let tally = tally_of_all_grids(3, 3, 3, Rule::Freestyle);
    assert_eq!(
        [Invalid, XWin, OWin, Draw, NextWin, NextCannotWin].map(|verdict| tally[&verdict]),
        [14_205, 626, 316, 16, 2_358, 2_162]
    );
}

#[test]
fn other_boards_match_it_too() {
    for (width, height, k, legal) in [(3, 4, 3, 111_973), (3, 3, 2, 1_234), (2, 2, 1, 5)] {
        let tally = tally_of_all_grids(width, height, k, Rule::Freestyle);
        assert_eq!(3usize.pow((width * height) as u32) - tally[&Verdict::Invalid], legal);
    }
}

#[test]
fn so_do_the_other_rules_on_boards_with_room_for_an_overline_or_a_block() {
    for rule in [Rule::Standard, Rule::Caro, Rule::CaroOverline] {
        for (width, height) in [(5, 2), (9, 1)] {
            assert!(tally_of_all_grids(width, height, 3, rule)[&Verdict::XWin] > 0);
        }
    }
}

/// Five in a row, with the marks set up for a player to move.
fn problem(rows: &str, rule: Rule, mover: Player) -> Position {
    let position = Position::read_only(&mut Reader::new(rows.as_bytes()), Some(5)).unwrap();
    position.with_mover(mover).with_rule(rule).unwrap()
}

#[test]
fn what_ends_the_game_must_have_come_with_the_last_move() {
    use {Player::*, Rule::*, Verdict::*};
    // Without any one mark of this five, the rest of its column is a five.
    let five_on_sixes = ".X.../.X.../.X.../.X.../.X.../XXXXX/X.XXX/X.XXX/X.XXX/X.XXX/X.XXX";
    let five_beside_six = "XXXXXX/....../XXXXX.";
    let five_across_six = "..X.../..X.../XXXXXX/..X.../..X...";
    for (rows, rule, mover, verdict, code) in [
        ("XXXXXX/......", Renju, O, OWin, "overline"),
        ("XXXXXX/......", Renju, X, Invalid, "earlier_overline"),
        ("XXXXXX/OOOOO.", Renju, X, Invalid, "earlier_overline"),
        ("XXXXXX/....../XXXXXX", Renju, O, Invalid, "earlier_overline"),
        ("XXXXXXXXXX/..........", Renju, O, Invalid, "earlier_overline"),
        ("XXXXXXXXX./..........", Renju, O, OWin, "overline"),
        ("OOOOOO/......", Renju, X, OWin, "line"),
        (five_across_six, Renju, O, XWin, "line"),
        (five_beside_six, Renju, O, Invalid, "earlier_overline"),
        (five_beside_six, Standard, O, XWin, "line"),
        (five_on_sixes, Standard, O, Invalid, "over_before"),
        // A problem may be composed with two threes on the board.
        ("......./...X.../..XXX../...X.../......./.......", Renju, O, NextCannotWin, "no_winning_move"),
    ] {
        let judgement = judge(&problem(rows, rule, mover));
        assert_eq!((judgement.verdict(), &json!(judgement.why())["code"]), (verdict, &json!(code)), "{rows}, {rule}");
    }
}

#[test]
fn the_reason_says_why_a_line_does_not_win() {
    for (rows, rule, sentence) in [
        ("OOOOOO./.......", Rule::Standard, "O's marks on a2, b2, c2, d2, e2, f2 do not win, as that is 6 in a row"),
        (
            "OXXXXXO/.......",
            Rule::Caro,
            "X's marks on b2, c2, d2, e2, f2 do not win, as O has the squares at both ends.",
        ),
        ("XXX.XX./.......", Rule::Caro, "d2 would join a2, b2, c2, d2, e2, f2, which does not win, as that is 6"),
        ("XXX.XX./.......", Rule::Renju, "d2 is forbidden, as it makes an overline (a2, b2, c2, d2, e2, f2)."),
    ] {
        let reason = judge(&problem(rows, rule, Player::X)).reason(Lang::English).unwrap();
        assert!(reason.contains(sentence), "{reason}");
    }
}

#[test]
fn an_answer_says_its_rule_and_whether_that_was_assumed() {
    let told = |position: &Position| {
        let (answer, reason) = (json!(judge(position)), judge(position).reason(Lang::English).unwrap());
        json!([answer["rule"], answer["rule_assumed"], reason.contains("freestyle is assumed"), answer["forbidden"]])
    };
    let large = Position::empty(Size::new(15, 15).unwrap(), Some(5)).unwrap();
    assert_eq!(told(&".../.../...".parse().unwrap()), json!(["freestyle", null, false, null]));
    assert_eq!(told(&large), json!(["freestyle", true, true, null]));
    assert_eq!(told(&large.with_rule(Rule::Freestyle).unwrap()), json!(["freestyle", null, false, null]));
    assert_eq!(told(&problem("XXX.XX/......", Rule::Renju, Player::X)), json!(["renju", null, false, ["d2"]]));
    assert_eq!(told(&problem("XXX.XX/......", Rule::Renju, Player::O)), json!(["renju", null, false, null]));
}

#[test]
fn the_reason_names_the_rule_the_line_or_the_square() {
    for (position, reason) in [
        ("__O/_XO/___", "X moves first, so it has as many marks as O or one more; here X has 1 and O has 2."),
        ("XXX/OOO/___", "Both have a line, X on a3, b3, c3 and O on a2, b2, c2, but the first line ends the game."),
        ("XXX/OO_/O__", "X has a line on a3, b3, c3, which ends the game, but O moved after it."),
        ("__X/_X_/XOO", "X has a line on c3, b2, a1."),
        ("___/__X/OOX", "X is to move, and c3 completes the line c3, c2, c1."),
    ] {
        let judgement = judge(&position.parse().unwrap());
        assert_eq!(judgement.reason(Lang::English).unwrap(), reason);
        assert!(!judgement.reason(Lang::Chinese).unwrap().is_ascii());
    }
}

#[test]
fn lines_that_share_no_square_are_not_legal() {
    let verdict =
        |text: &str| judge(&Position::read_only(&mut Reader::new(text.as_bytes()), Some(3)).unwrap()).verdict();
    assert_eq!(verdict("XXX./OO.O/XXX./O.O."), Verdict::Invalid);
    assert_eq!(verdict("XXXXXX/OO.OO./O....."), Verdict::Invalid);
    assert_eq!(verdict("XXXXX./OO.OO./......"), Verdict::XWin);
}
