use serde_json::json;

use crate::qipan;

#[test]
fn solve_gives_the_value_and_then_the_move() {
    qipan("ttt solve", "XX./OO./...\n\nXXO/OOX/XXO\n").prints(0, "X wins\nc3\nDraw\n");
    let answer = &qipan("ttt solve XOX/XO./O.. --all-moves --json", "").json()[0];
    assert_eq!([&answer["value"], &answer["best"]], ["draw", "b1"]);
    assert_eq!(answer["moves"], json!({"c2": "o", "b1": "draw", "c1": "o"}));
    qipan("ttt solve", ".../.../..X\nXX./.../...").prints(2, "Draw\nb2\n");
    qipan("ttt solve", "\nXX./.../...").fails(2, "line 2, column 1: play cannot reach this position");
    qipan("ttt solve --board 4", "").fails(2, "(see -k)");
    qipan("ttt solve --board 1000000 -k 5", "").fails(2, "limited to 20x20");
}

#[test]
fn a_limit_gives_unknown_and_what_was_proved() {
    let run = qipan("ttt solve --board 15 -k 5 --memory 12M", "");
    run.prints(3, "Unknown\n");
    assert!(run.stderr.contains("O cannot win") && run.stderr.contains("--memory"), "{}", run.stderr);
    qipan("ttt count --board 5x4 -k 4 --memory 12M", "").fails(3, "--memory");
}

#[test]
fn verify_says_what_a_proof_proves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.proof");
    assert_eq!(qipan(&format!("ttt solve --board 4x3 -k 3 --proof '{}'", path.display()), "").status, 0);
    qipan(&format!("ttt verify '{}'", path.display()), "").prints(0, "X wins\n..../..../.... -k 3\n");

    let text = std::fs::read_to_string(&path).unwrap();
    let cut = qipan("ttt verify --json", &text[..text.len() / 2]);
    assert_eq!((cut.status, &cut.json()[0]["valid"]), (1, &json!(false)));
    qipan("ttt verify", &text.replacen('3', "4", 1)).fails(2, "line 1, column 13: expected version");
    qipan("ttt verify", &qipan("ttt solve --board 3 --proof -", "").stdout).prints(0, "Draw\n.../.../... -k 3\n");
    qipan("ttt solve --board 3 --proof - --svg -", "").fails(2, "named for two outputs");
    assert!(qipan("ttt verify", &format!("qipan-proof 1\n{}", "a1 ".repeat(22_000))).stdout.contains("limited to 64K"));
    qipan("ttt verify", "").fails(2, "expected a proof");
}

#[test]
fn play_answers_each_line_and_takes_moves_back() {
    let run = qipan("ttt play", "a1\na1\nz9\nundo\nundo\nb1\nhint\nquit\n");
    for line in ["O plays b2.", "a1 is taken by X", "off the 3x3 board", "no move to take back", "W wins for X"] {
        assert!(run.stdout.contains(line), "{line} in {}", run.stdout);
    }
    let every_square = "a1\na2\na3\nb1\nb2\nb3\nc1\nc2\nc3\n";
    assert!(qipan("ttt play --as o", every_square).stdout.contains("X has a line"));
    assert!(
        qipan("ttt play --board 15 -k 5 --as o --memory 12M", "")
            .stdout
            .contains("X plays h8, which is only its best guess")
    );
}

#[test]
fn play_says_its_rule_and_shows_and_explains_what_is_forbidden() {
    let start = qipan("ttt play --rule caro", "").stdout;
    assert!(
        start.contains("5 in a row win") && start.contains("The rule is caro") && start.contains("\n15 "),
        "{start}"
    );
    let game = qipan("ttt play --rule renju --moves 'f8 a1 g8 a3 h7 a5 h6 o1'", "h8\nundo\n").stdout;
    assert_eq!(game.matches("X  X [!]").count(), 2, "{game}");
    assert!(game.contains("X loses by the forbidden move h8, which makes two open threes"), "{game}");
}

#[test]
fn the_engine_answers_each_line_until_the_end() {
    let long = "x".repeat(100_000);
    let run =
        qipan("ttt engine", &format!("\u{feff}START 15\r\nINFO timeout_turn 0\r\n{long}\nBEGIN\r\nEND\r\nABOUT\r\n"));
    run.prints(0, &format!("OK\nUNKNOWN `{}...`\n7,7\n", &long[..60]));
    qipan("ttt engine", "START 20").prints(0, "OK\n");
    qipan("ttt engine --json", "").fails(2, "no JSON");
}

#[cfg(unix)]
#[test]
fn a_copy_named_as_a_brain_is_the_engine() {
    let mut copy = crate::command("");
    std::os::unix::process::CommandExt::arg0(&mut copy, "brains/PBrain-qipan.exe");
    crate::finish(copy, "START 20\n").prints(0, "OK\n");
}

#[test]
fn moves_and_records_stand_for_a_position() {
    qipan("ttt judge --moves 'h8 a1 h9 a3 h10 a5 h11 a7'", "").prints(0, "Next win\n");
    qipan("ttt judge --board 4 -k 2 --moves a1d4b2 --first O", "").prints(0, "O win\n");
    qipan("ttt judge XX./OO./... --moves '(2, 2)'", "").prints(0, "X win\n");
    qipan("ttt judge --file -", "(;SZ[3];B[aa];W[ab];B[ba];W[bb])(;B[hh])").prints(0, "Next win\nNext cannot win\n");
    qipan("ttt judge --file -", "  a b c\n3 X X .\n2 O O .\n1 . . .\n").prints(0, "Next win\n");
    qipan("ttt judge --file - --moves c3", "XX./OO./...").prints(0, "X win\n");
    qipan("ttt judge O../.../... --first O", "").prints(0, "Next cannot win\n");
    qipan("ttt judge X../.../... --first O", "").prints(0, "Invalid\n");
    qipan("ttt judge --moves 'h8 i9 h8'", "").fails(2, "move 3: h8 is taken by X");
    qipan("ttt judge --file -", "").fails(2, "expected a game or a position");
    qipan("ttt judge X../.../... --file -", "h8").fails(2, "not both");
    qipan("ttt play --file -", "h8 * h8 *").fails(2, "one game");

    let answer = &qipan("ttt solve --moves 'h8 a1 h9 a3 h10 o15' --json", "").json()[0];
    assert_eq!((&answer["value"], answer["line"].as_array().map(Vec::len)), (&json!("x"), Some(3)));
}

#[test]
fn the_shortest_win_counts_the_fours_that_only_delay_it() {
    for (moves, length) in [("h8 a1 h9 a15 i7 o1 j7 o15", 5), ("h8 a2 h9 a3 i7 a4 a1 o1 j7 o15", 7)] {
        let answer = &qipan(&format!("ttt solve --shortest --json --moves '{moves}'"), "").json()[0];
        assert_eq!((&answer["moves_to_end"], answer["line"].as_array().map(Vec::len)), (&json!(length), Some(length)));
    }
}

#[test]
fn review_names_the_first_mistake() {
    let answer = &qipan("ttt review --board 3 --moves 'b2 b1 b3' --json", "").json()[0];
    assert_eq!(answer["moves"][1], json!({"number": 2, "player": "o", "square": "b1", "value": "x"}));
    assert_eq!([&answer["mistake"]["number"], &answer["mistake"]["square"]], [&json!(2), &json!("b1")]);
    qipan("ttt review --board 3 --moves b2", "").prints(0, "1 b2 Draw\nno mistake\n");
    qipan("ttt review --moves h8 --memory 12M", "").prints(0, "1 h8 Unknown\nno mistake proved\n");
    qipan("ttt review --moves h8 --time-limit 0.000000001", "").prints(3, "1 h8 Unknown\nno mistake proved\n");
    qipan("ttt review --board 3", "").fails(2, "no moves to review");
    qipan("ttt review", "(;B[hh])").fails(2, "this is a game, and not a position");
    qipan("ttt judge h8i9h7", "").fails(2, "this is a game, and not a position");
    for moves in ["(7,7) (8,8)", "o8 o9"] {
        qipan("ttt judge --file -", moves).prints(0, "Next cannot win\n");
    }
}
