//! Records of games, winning lines and reviews.

use qipan::board::Size;
use qipan::input::Reader;
use qipan::run::Budget;
use qipan::tictactoe::{
    self, Player, Position, Record, Restart, Rule, Setting, SolveOptions, Solver, Value, Verdict, judge,
};

fn read(bytes: &[u8], setting: Setting) -> Result<Vec<Record>, String> {
    Record::read(&mut Reader::new(bytes), setting).map_err(|error| error.to_string())
}

fn game(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn on(side: u64, k: usize, moves: &str) -> Record {
    read(moves.as_bytes(), Setting::default().with_board(Size::new(side, side).unwrap()).with_k(k)).unwrap().remove(0)
}

fn squares(record: &Record) -> String {
    record.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_format_reads_as_the_same_game() {
    for text in [
        "h8i9h7",
        "H8 I9 H7",
        "h8,i9,h7",
        "Ｈ８，Ｉ９，Ｈ７",
        "['h8', 'i9', 'h7']",
        "h8 -> i9 -> h7",
        "(7, 7), (8, 8), (7, 6)",
        "r8c8 r7c9 r9c8",
        "7,7-8,8-7,6",
        "黑H8 白I9 黑：H7",
        "[Game \"4\"] [Board \"2\"] [Rule \"无禁手\"] 1. h8 (1. a1 {)} (1. b1) a2) 1... i9\n\n2. h7 (2. g7\ng8) *",
        "1、H8\n2、I9\n3、H7\n",
        "[Event \"renju club\"]\n[Rule \"0\"]\n\n1. h8 {the\nmiddle, a1} i9? 2.h7 1/2-1/2\n",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,0\r\n8,9,412\r\nSLOWRENJU.zip\r\nTWO.zip\r\n-1\r\n1,Freestyle15_1\r\n",
        "Piskvorky 15x15, 0:11, 1\n8,8\n9,7\n8,9\n0\n1,2\n",
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig](;B[hi]C[main \\] line; (not) W[aa\\]])(;B[gg];W[aa]))",
        "From a mail:\n(\n;RU[]KM[]RE[B+1.0]RU[Gomoku]C[见【图一】］]\n;Black[hh]\n;W [ig];B[hi]XY[1][2])\nBye.",
    ] {
        let record = game(text);
        assert_eq!((squares(&record), record.end().to_string()), ("h8 i9 h7".into(), game("h8i9h7").end().to_string()));
        assert_eq!(record.end().rule(), Rule::Freestyle, "{text}");
    }
    // In GBK, the second byte of this character is that of a bracket.
    assert_eq!(read(b"(;PB[\x83\x5d];B[hh])", Setting::default()).unwrap(), [game("h8")]);
}

#[test]
fn a_record_brings_its_size_its_stones_and_its_first_player() {
    assert_eq!(squares(&game("(;B[tt]SZ[20])")), "t1");
    assert_eq!(squares(&game("(;SZ[9:6];B[ia])")), "i6");
    assert_eq!(squares(&game("Piskvorky 20x18, 11:11, 0\n20,1,0")), "t18");
    assert_eq!(game("(;W[hh];B[ii])").start().first(), Some(Player::O));
    assert_eq!(game("1... h8 2. i7"), game("(;W[hh];B[ii])"));
    assert_eq!(squares(&game("[Board \"19x19\"]\ns19")), "s19");

    let problem = game("(;SZ[6]AB[aa:ba][ca][ff]AW[ab]AE[ff]PL[B])");
    assert_eq!(problem.end().to_string(), "XXX.../O...../....../....../....../......");
    assert_eq!((problem.end().to_move(), judge(problem.end()).verdict()), (Player::X, Verdict::NextCannotWin));
    // Nothing says whose turn it is.
    assert_eq!(judge(game("(;AB[aa:ca])").end()).verdict(), Verdict::Invalid);
}

#[test]
fn a_file_may_hold_several_games() {
    for text in [
        "(;B[hh])(;B[hh];W[ig])",
        "h8 1-0\nh8 i9 *",
        "1. h8\n\n1. h8 i9",
        "Piskvorky 15x15\n8,8,0\n-1\nPiskvorky 15x15\n8,8,0\n9,7,0",
    ] {
        assert_eq!(read(text.as_bytes(), Setting::default()).unwrap(), [game("h8"), game("h8 i9")], "{text}");
    }
    assert_eq!(read(b"h8i9h7\ng7g8f6", Setting::default()).unwrap(), [game("h8\ni9\n\nh7"), game("g7g8\nf6")]);
}

#[test]
fn a_record_names_its_rule_or_implies_it() {
    for (text, rule) in [
        ("(;RU[Gomoku]GN[Round 1];B[hh];W[ig];B[hi])", None),
        ("(;EV[Renju club]RU[0];B[hh];W[ig];B[hi])", Some(Rule::Freestyle)),
        ("(;RU[Gomoku]GN[Caro rule];B[hh];W[ig];B[hi])", Some(Rule::Caro)),
        ("Piskvorky 15x15\n8,8,0\n9,7,0\n8,9,0\n9,7,0\n-1\n1,Renju", Some(Rule::Renju)),
        ("// Caro cup\nh8 i9 h7", Some(Rule::Caro)),
        ("[Rule \"Renju\"] [Game \"Gomoku\"] h8 i9 h7", Some(Rule::Renju)),
        ("(;RU[8];B[hh];W[ig];B[hi])", Some(Rule::CaroOverline)),
        ("(;GM[4];QPR[hh,ig,hi])", Some(Rule::Renju)),
        ("{[C5][甲][乙][先手胜][2021-04-16 00:00 沈阳][2021 CCGC];B(H,8)MARK[1];W(I,9);\nB(H,7);}", Some(Rule::Renju)),
        ("<game><move>h8\n i9 h7 pass pass</move><info>(;</info></game>", Some(Rule::Renju)),
        ("1. h8 i9 2. h7 white 3. --", Some(Rule::Standard)),
    ] {
        let record = game(text);
        assert_eq!((squares(&record), record.end().named_rule()), ("h8 i9 h7".into(), rule), "{text}");
    }
}

#[test]
fn renju_is_taken_up_after_a_pass_or_an_unclaimed_foul() {
    let passed = game("(;RU[Renju];B[hh];W[ig];B[];W[aa])");
    assert_eq!((passed.restart(), squares(&passed)), (Some(Restart::Pass { number: 3 }), "a15".into()));
    assert_eq!(passed.end().to_move(), Player::X);

    let fouled = "h8 h9 i8 c3 j9 m3 j10 c13 j8 a1 k8 a3 l8";
    let overlooked = game(&format!("<game><move>{fouled}</move></game>"));
    assert_eq!(overlooked.restart(), Some(Restart::UnclaimedFoul { number: 9 }));
    assert_eq!(judge(overlooked.end()).verdict(), Verdict::XWin);
    // Elsewhere, the rule is more likely wrong than the referee.
    let refusal = read(fouled.as_bytes(), Setting::default().with_rule(Rule::Renju)).unwrap_err();
    assert!(refusal.contains("move 10: a1 cannot be played"), "{refusal}");
}

#[test]
fn runs_of_moves_are_one_game_only_if_they_look_wrapped() {
    let long = "a1b1c1d1e1f1g1h1i1j1k1l1m1n1o1a3b3c3d3e3f3";
    for (text, lengths) in [
        ("h8h9i8\ni9j8j9\nk8k9l8", &[9][..]),
        (&format!("{long}\ng3h3i3"), &[24]),
        (&format!("{long}\na1h3i3"), &[21, 3]),
        ("h8h9i8\ni9j8j9k8k9l8", &[3, 6]),
        ("h8h9i8i9j8j9\n\nk8k9l8", &[6, 3]),
        ("h8g7f6\nh8h9i8i9j8j9\nk8k9l8", &[3, 6, 3]),
    ] {
        let games = read(text.as_bytes(), Setting::default()).unwrap();
        assert_eq!(Vec::from_iter(games.iter().map(|game| game.moves().len())), lengths, "{text}");
    }
}

#[test]
fn a_bad_game_leaves_its_neighbours_whole() {
    let sgf = "(;GM[4];B[hh](;W[ig])(;W[aa]))\n";
    for (good, bad) in [
        (sgf, "(;GM[4];B[hh];W[ig]\n"),
        (sgf, "(;GM[4];B[hh];W[i\n"),
        (sgf, "(;GM[4];B[hh]?\n(;W[ig])\n(;W[aa]))\n"),
        ("(;B[hh];W[ig])", "(;B[hh]!)"),
        ("Piskvorky 15x15\n8,8,0\n9,7,0\n-1\n", "Piskvorky 15x15\n8,8,0\n9;9;0\n7,7,0\n"),
        ("Piskvorky 15x15\n8,8,0\n9,7,0\n-1\n", "Piskvorky wide\n8,8,0\n"),
        ("a\nb\n7,7,50\n8,6,50\n0\n", "a\nb\n7,7,50\n8;6\n0\n"),
        ("{[C5];B(H,8);W(I,9)}\n", "{[C6];B(H,8);W(I,9)}\n"),
        ("1. h8 i9 *\n", "[FEN \"x\"] 1. h8 oops *\n"),
        ("<game><move>h8 i9</move></game>", "<game><move>h8 i9"),
    ] {
        let text = [good, bad, good].concat();
        let games = Record::read_each(&mut Reader::new(text.as_bytes()), Setting::default()).unwrap();
        let lengths = Vec::from_iter(games.into_iter().map(|game| Some(game.ok()?.moves().len())));
        assert_eq!(lengths, [Some(2), None, Some(2)], "{text}");
    }
}

#[test]
fn an_encoding_that_is_named_holds_far_into_its_file_unless_it_cannot() {
    assert_eq!(read(b"(;CA[UTF-8]LB[hh:\xcc\xec\xd4\xaa];B[hh])", Setting::default()).unwrap(), [game("h8")]);
    let text = [b"(;CA[latin1]C[", &[b'.'; 10_000][..], b"];B[hh]C[tent\xe9];W[ig])"].concat();
    assert_eq!(read(&text, Setting::default()).unwrap(), [game("h8 i9")]);
}

#[test]
fn a_fault_is_named_with_its_place_and_its_move() {
    for (text, error) in [
        ("h8 i9 h8", "line 1, column 7: move 3: h8 is taken by X"),
        ("h8\np9", "line 2, column 1: move 2: `p9` is off the 15x15 board"),
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5 b5", "move 10: b5 cannot be played, as the game is over"),
        ("h8 oops", "line 1, column 4: move 2: expected a move such as h8, found `oops`"),
        ("h8 h9 (k9 l8)", "move 3: expected a move such as h8, found `(k9`"),
        ("1. h8 (1. g7", "to end a variation"),
        ("{h8, i9}", "expected a move outside comments"),
        ("1. h8 -- 2. h7", "move 2: this is a pass"),
        ("黑H8 黑I9", "move 2: X moves, but it is O's turn"),
        ("h8 (-1,3)", "move 2: `(-1,3)` is off"),
        ("h8 -1,3", "move 2: `-1,3` is off"),
        ("h8 3,-1", "move 2: `3,-1` is off"),
        ("h8 i9 h7\n\ng7 g8 f6", "line 3, column 1: a new game may start here"),
        ("[FEN \"x\"]\nh8", "a FEN is not read"),
        ("{[C5][a][b]B(H,8);W(I,9)}", "line 1, column 1: expected notes"),
        ("{[C5];B(H,8)W(I,9)}", "line 1, column 7: expected notes"),
        ("Piskvorky 15x15, 11:11, 0 8,8,0 9,7,0", "column 27: expected a new line for each move"),
        ("(;B[hh]);W[ig])", "column 9: the game goes on here"),
        ("h8 {i9", "to end a comment"),
        ("Piskvorky 15x15\n8,8,0\n0,3,0", "line 3, column 1: move 2: `0,3` is off the 15x15 board"),
        ("Piskvorky 15x15\n8,8,0\n9;9;0\n7,7,0", "line 3, column 1: expected a move"),
        ("Piskvorky 15x15\n8,8,0\n9,", "line 3, column 1: expected a move"),
        ("Piskvorky 25x25\n8,8,0", "limited to 20x20"),
        ("(;RU[Japanese];B[hh])", "line 1, column 5: `Japanese` is not a rule or a game that qipan knows"),
        ("(;GM[1]GN[Sakata - Kitani];B[hh])", "five in a row has 4"),
        ("Piskvorky 15x15\n8,8,0\n-1\n2,Connect6", "`Connect6` is not a rule"),
        ("Piskvorky 15x15\n0,0,0\n8,8,0", "move 1: `0,0` is off"),
        ("[GameType \"20,8\"]\n1. f5 d6", "`20,8` is not a rule"),
        ("Piskvorky 15x15\n8,8,0\n8,8,0\n-1", "move 2: h8 is taken"),
        ("[Rule \"Renju\"] [Variant \"Standard\"] h8", "`Renju, Standard` is not a rule"),
        ("h8 white i9", "move 2: expected a move such as h8, found `white`"),
        ("a\nb\n7,7,100\nx,8,0\n6,6,0", "line 4, column 1: expected a move"),
        ("<game rule=\"3\"><move>h8</move></game>", "`rule=\"3\"` is not a rule"),
        ("(;GM[1];B[hh])", "five in a row has 4"),
        ("(;B[hh];B[ii])", "line 1, column 10: move 2: X moves, but it is O's turn"),
        ("(;B[hh];W[tt];B[ii])", "move 2: this is a pass"),
        ("(;B[hh];AW[ii])", "set up after move 1"),
        ("(;B[h8])", "expected a point"),
        ("(;B[hh];W[ii]", "expected more of the game"),
        ("(;B[hh];W[i", "never closed"),
    ] {
        let found = read(text.as_bytes(), Setting::default()).unwrap_err();
        assert!(found.contains(error), "{text}: {found}");
    }
    assert!(
        read(b"(;SZ[13])", Setting::default().with_board("15".parse().unwrap())).unwrap_err().contains("is on 13x13")
    );
    assert!(read(b"(;B[hh])", Setting::default().with_first(Player::O)).unwrap_err().contains("X began"));
}

fn swapped(position: &Position) -> Position {
    let cells = position.cells().iter().map(|cell| cell.map(Player::other)).collect();
    Position::new(position.size(), Some(position.k()), cells).unwrap().with_first(Player::O)
}

#[test]
fn a_game_that_o_began_is_the_same_with_the_marks_swapped() {
    for record in [on(3, 3, "b2 b1 a1 c3 a3 a2 c1"), on(4, 3, "b2 c3"), on(20, 4, "j10 k11 j11")] {
        for position in record.positions().skip(usize::from(record.start().size().width() == 20) * 3) {
            let mut solver = Solver::new(&swapped(&position)).unwrap();
            let (solution, mut proof) = (solver.solve(&SolveOptions::default()).unwrap(), Vec::new());
            let usual = tictactoe::solve(&position, &SolveOptions::default()).unwrap();
            assert_eq!(solution.value().winner(), usual.value().winner().map(Player::other), "{position}");
            assert_eq!(solution.moves_to_end(), usual.moves_to_end());
            solver.write_proof(&mut proof).unwrap();
            let verification = tictactoe::verify(&mut Reader::new(&proof[..]), &Budget::default()).unwrap();
            assert_eq!((verification.value(), verification.position()), (solution.value(), Some(solution.position())));
        }
    }
}

#[test]
fn a_line_is_legal_keeps_the_win_and_ends_in_it() {
    let records =
        [on(3, 3, "a3 b3"), on(4, 3, ""), on(6, 4, "c3 d4 c4"), on(7, 5, "d4 a1 d5 a7 e4 g1"), game("h8 a1 i9 a15 h9")];
    for record in records {
        let solution = tictactoe::solve(record.end(), &SolveOptions::default()).unwrap();
        let (line, mut rest) = (solution.line().unwrap(), Record::new(record.end().clone()));
        line.iter().for_each(|&square| rest.play(square).unwrap());
        assert_eq!((judge(rest.end()).verdict(), Some(line[0])), (Verdict::XWin, solution.best()), "{}", record.end());
        assert!(solution.moves_to_end().is_none_or(|moves| moves as usize == line.len()));
        let review = tictactoe::review(&rest, &Budget::default()).unwrap();
        assert!(review.moves().iter().all(|each| each.value == Value::XWins), "{review}");
    }
    assert_eq!(tictactoe::solve(on(3, 3, "b2").end(), &SolveOptions::default()).unwrap().line(), None);
}
