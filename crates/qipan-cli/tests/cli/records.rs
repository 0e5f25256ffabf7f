//! Records of five in a row: their formats, their rules, and files of many games.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::qipan;

/// X has six in a row with its last move.
const SIX: &str = "d8 d10 e8 e10 f8 k3 h8 f10 i8 m12 g8";

const DATABASE: &str = r#"<?xml version="1.0"?>
<database>
<!-- <game id="0"></game> -->
<rules><rule id="1" name="Classic" category="1"/><rule id="11" name="Gomoku - Swap 2" category="2"/></rules>
<players><player id="1" name="Grey" surname="Heron"/><player id="2" name="River" surname="Otter"/></players>
<games>
<game id="70" rule="1" black="1" white="2" alt="a1"><move>d8 d10 e8 e10 f8 k3 h8 f10 i8 m12 g8</move></game>
<game id="71" rule="1" black="2"><move>h8 i9 h8</move></game>
<game id="72" rule="1"><move>h8</moves></game>
<game id="73" rule="11" black="2" white="1"><move>d8 d10 e8 e10 f8 k3 h8 f10 i8 m12 g8</move></game>
</games>
</database>
"#;

#[test]
fn each_sample_gets_its_answer() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records");
    let answers = fs::read_to_string(folder.join("answers.tsv")).unwrap();
    assert_eq!(answers.lines().count(), fs::read_dir(&folder).unwrap().count());
    for case in answers.lines().skip(1) {
        let [file, command, first_line] = case.split('\t').collect::<Vec<_>>()[..] else { panic!("{case}") };
        let run = qipan(&format!("ttt {command} --file '{}'", folder.join(file).display()), "");
        let expected = if first_line == "refused" { (2, None) } else { (0, Some(first_line)) };
        assert_eq!((run.status, run.stdout.lines().next()), expected, "{file}: {}", run.stderr);
    }
}

#[test]
fn the_flag_must_agree_with_a_named_rule_and_settles_any_other() {
    let judge = |flags: &str, text: &str| qipan(&format!("ttt judge --file - {flags}"), text);
    let tagged = |tag: &str| format!("[{tag}]\n{SIX}");
    judge("--rule renju", &tagged("Rule \"RIF\"")).prints(0, "O win\n");
    judge("--rule caro", &tagged("Rule \"RIF\""))
        .fails(2, "column 8: this game's rule is renju, not caro (see --rule)");
    judge("", &tagged("Rule \"Omok\"")).fails(2, "`Omok` is not a rule or a game that qipan knows");
    for (tag, verdict) in [("Event \"Renju cup\"", "O win\n"), ("GameType \"61,15\"", "Next cannot win\n")] {
        judge("", &tagged(tag)).prints(0, verdict);
    }
    for tag in ["Rule \"Omok\"", "Event \"Renju cup\"", "GameType \"61,15\""] {
        judge("--rule freestyle", &tagged(tag)).prints(0, "X win\n");
    }
    qipan(&format!("ttt judge --moves '{}'", tagged("Rule \"renju\"")), "").prints(0, "O win\n");
}

#[test]
fn play_after_a_doubtful_line_points_to_the_flag() {
    let blocked = "e8 d8 f8 j8 g8 a1 h8 a3 i8";
    for moves in [SIX, blocked] {
        qipan(&format!("ttt judge --moves '{moves} o1'"), "").fails(2, "(see --rule)");
    }
    for flags in [format!("--rule freestyle --moves '{SIX} o1'"), "--moves 'a1 b1 a2 b2 a3 b3 a4 b4 a5 b5'".into()] {
        let run = qipan(&format!("ttt judge {flags}"), "");
        run.fails(2, "the game is over");
        assert!(!run.stderr.contains("--rule"), "{}", run.stderr);
    }
}

#[test]
fn a_title_or_a_key_names_the_rule_of_a_grid() {
    let mut rows = ["........."; 9];
    (rows[1], rows[4]) = ("O.O.O.O.O", ".XXXXXX..");
    let (grid, object) = (rows.join("\n"), |rule: &str| json!({ "board": rows, "rule": rule }).to_string());
    for (flags, text, verdict) in [
        ("", format!("Standard gomoku\n{grid}\n\n{grid}"), "Next cannot win\nNext cannot win\n"),
        ("", format!("Rule: caro\n{grid}"), "Next cannot win\n"),
        ("", format!("Rules: five in a row wins\n{grid}"), "X win\n"),
        ("", object("standard"), "Next cannot win\n"),
        ("--rule standard", grid.clone(), "Next cannot win\n"),
        ("--rule freestyle", object("house"), "X win\n"),
    ] {
        qipan(&format!("ttt judge {flags}"), &text).prints(0, verdict);
    }
    qipan("ttt judge --rule caro", &format!("Renju\n{grid}")).fails(2, "says renju, and caro was given");
    qipan("ttt judge -k 5", &object("house")).fails(2, "a rule that qipan does not play by (see --rule)");
    qipan("ttt judge --rule renju", &format!("Pente\n{grid}")).fails(2, "a rule that qipan does not play");
}

#[test]
fn a_bad_game_costs_only_its_own_answer() {
    let run = qipan("ttt judge --file -", DATABASE);
    run.prints(2, "O win\nRefused\nRefused\nNext cannot win\n");
    assert!(run.stderr.contains("standard input, line 8, column 46: game 2: move 3: h8 is taken"), "{}", run.stderr);
    assert!(run.stderr.contains("line 9, column 32: game 3: this XML is malformed"), "{}", run.stderr);

    let answers = qipan("ttt judge --file - --json", DATABASE).json();
    let column = |key: &str| Value::from_iter(answers.iter().map(|answer| answer[key].clone()));
    assert_eq!(column("game"), json!([1, 2, 3, 4]));
    assert_eq!(column("verdict"), json!(["o_win", null, null, "next_cannot_win"]));
    assert_eq!((&answers[3]["id"], &answers[3]["players"]), (&json!("73"), &json!(["River Otter", "Grey Heron"])));
    assert!(answers[1]["error"].as_str().unwrap().contains("h8 is taken"));

    let cut = qipan("ttt judge --file - --game 4", DATABASE.split("</games>").next().unwrap());
    cut.prints(2, "Next cannot win\n");
    assert!(cut.stderr.contains("</database>"), "{}", cut.stderr);
}

#[test]
fn games_are_chosen_by_number_id_or_name() {
    let judge = |choice: &str| qipan(&format!("ttt judge --file - --game '{choice}'"), DATABASE);
    judge("1").prints(0, "O win\n");
    judge("id:73").prints(0, "Next cannot win\n");
    judge("3-9").prints(2, "Refused\nNext cannot win\n");
    judge("heron").prints(
        0,
        "game 1 (id:70): Grey Heron - River Otter\nO win\ngame 4 (id:73): River Otter - Grey Heron\nNext cannot win\n",
    );
    judge("2").fails(2, "game 2: move 3");
    judge("5").fails(2, "no such game among the file's 4");
    judge("0").fails(2, "a game's number");
    qipan("ttt judge --game 1", "X../.../...").fails(2, "only from a file of games");
    qipan("ttt play --file -", DATABASE).fails(2, "one game, and there are several (see --game)");
}

#[test]
fn review_takes_a_log_of_boards_as_its_games() {
    let review = |flags: &str| qipan(&format!("ttt review --board 3 {flags}"), "").stdout;
    let (first, second) = (review("--moves 'b2 b1 a1 c3'"), review("--first O --moves 'a3 b2'"));
    let log = ".../.X./...\n.../.X./.O.\n.../.X./.O.\n..O/.X./XO.\n";
    for command in ["ttt review", "ttt review --file -"] {
        qipan(command, log).prints(0, &first);
    }
    qipan("ttt judge --file -", log).prints(0, &"Next cannot win\n".repeat(4));
    let two = format!("{log}.../.../...\nO../.../...\nO../.X./...\n");
    qipan("ttt review --file -", &two).prints(0, &format!("game 1\n{first}game 2\n{second}"));
    qipan("ttt review --file -", &format!("{log}XXO/.O./..X\n"))
        .fails(2, "line 5, column 1: this board does not follow");
}

#[test]
fn damage_to_a_bracket_a_tag_or_a_header_stays_in_its_game() {
    let answers = "Next cannot win\nRefused\nNext cannot win\n";
    let tagged = |tag: &str, moves: &str| format!("[Black \"a\"]\n{tag}\n[Rule \"Renju\"]\n{moves} *\n");
    let good = tagged("[White \"b\"]", "h8 i9");
    for bad in [tagged("[White \"b\"]", "h8 {a note i9"), tagged("[White \"b", "h8 i9")] {
        assert_eq!(qipan("ttt judge --file -", &format!("{good}{bad}{good}")).stdout, answers);
    }
    let psq = |header: &str| format!("{header} 15x15, 11:11, 0\n8,8,0\n9,7,0\nA.zip\nB.zip\n-1\n1,Renju\n");
    assert_eq!(qipan("ttt judge --file -", &["Piskvorky", "rky", "Piskvorky"].map(psq).concat()).stdout, answers);
    qipan("ttt judge --file -", "h8 i9 h7\nh8 i7 h9\n").fails(2, "if a new game starts on line 2");
}

#[test]
fn a_rule_with_one_word_more_is_not_taken_for_a_known_one() {
    let fields =
        ["Standard Omok", "exactly five, 3-3 forbidden", "Renju with captures", "双方禁手", "Caro không chặn 2 đầu"];
    let names = ["GN[Rule: Japanese]", "GN[not renju rule]"].map(String::from);
    for property in fields.map(|field| format!("RU[{field}]")).into_iter().chain(names) {
        qipan("ttt judge --file -", &format!("(;GM[4]{property};B[hh])")).fails(2, "--rule");
    }
}

#[test]
fn a_puzzle_may_have_any_numbers_of_stones_once_its_mover_is_given() {
    let puzzle = "......./.XXX.../......./.XX..../......O";
    qipan(&format!("ttt solve {puzzle} -k 5"), "").fails(2, "--to-move");
    qipan(&format!("ttt solve {puzzle} -k 5 --rule Renju --to-move black --shortest"), "").prints(0, "X wins\ne4\n");
    let titled = format!("White to move\n{}", puzzle.replace('/', "\n"));
    qipan("ttt judge -k 5 --to-move X", &titled).fails(2, "O is to move here, not X");
    qipan("ttt judge --file - --to-move O", "(;GM[4]AB[aa][bb]PL[B])").fails(2, "X is to move here, not O");
}
