//! Gomocup's protocol, with no process and no clock: each move is asked for at once.

use qipan::tictactoe::Brain;

/// The replies to some lines, which are parted by `;`.
fn replies(lines: &str) -> Vec<String> {
    let mut brain = Brain::default();
    let lines = ["INFO timeout_turn 0"].into_iter().chain(lines.split(';'));
    lines.filter_map(|line| brain.hear(line)).map(|reply| reply.to_string()).collect()
}

fn last_reply(lines: &str) -> String {
    replies(lines).pop().unwrap()
}

/// The move on a 15x15 board with these stones.
fn chosen(rule: u32, own: &str, others: &str) -> String {
    let listed = |points: &str, owner| String::from_iter(points.split(' ').map(|point| format!("{point},{owner};")));
    last_reply(&format!("START 15;INFO rule {rule};BOARD;{}{}DONE", listed(own, 1), listed(others, 2)))
}

#[test]
fn a_game_is_started_played_and_taken_back() {
    assert_eq!(replies("start 15;;BEGIN;TAKEBACK 7,7;BEGIN;RESTART;BEGIN"), ["OK", "7,7", "OK", "7,7", "OK", "7,7"]);
    assert_eq!(replies("RECTSTART 9,5;BOARD;DONE"), ["OK", "4,2"]);
    assert!(last_reply("ABOUT").starts_with(r#"name="qipan", version=""#));
    // The brain makes five, and after two moves are taken back, it has the same side.
    let four = "RECTSTART 9,6;BOARD;0,0,1;1,0,1;2,0,1;3,0,1;0,5,2;2,5,2;4,5,2;8,3,2;DONE";
    assert_eq!(replies(&format!("{four};TAKEBACK 4,0;TAKEBACK 8,3;TURN 8,2"))[1..], ["4,0", "OK", "OK", "4,0"]);
    assert!(last_reply(&format!("{four};TURN 8,2")).starts_with("ERROR"));
}

#[test]
fn it_plays_by_the_rule_and_knows_its_colour() {
    // 3,0 makes six, and 14,4 stops five.
    let (own, black, white) = ("0,0 1,0 2,0 4,0 5,0", "14,0 14,1 14,2 14,3 9,9 0,14", "14,0 14,1 14,2 14,3 9,9");
    for (rule, others, expected) in [
        (0, white, "3,0"),
        (1, white, "14,4"),
        (4, white, "14,4"),
        (4, black, "3,0"),
        (8, white, "3,0"),
        (9, white, "14,4"),
    ] {
        assert_eq!(chosen(rule, own, others), expected, "rule {rule}, against {others}");
    }
}

#[test]
fn it_does_not_make_a_forbidden_move_even_to_stop_five() {
    let (own, others) = ("0,0 1,0 2,0 4,0 5,0 3,5", "3,1 3,2 3,3 3,4 9,9 14,14");
    assert_eq!(chosen(1, own, others), "3,0");
    let forced = chosen(4, own, others);
    assert!(forced != "3,0" && !forced.starts_with("ERROR"), "{forced}");
}

#[test]
fn swap2_is_opened_and_answered() {
    assert_eq!(last_reply("START 15;SWAP2BOARD;DONE"), "7,7 8,6 5,6");
    let answer = last_reply("START 15;SWAP2BOARD;7,7;8,7;9,9;8,8;8,6;DONE");
    assert!(answer.split(',').all(|number| number.parse::<u8>().is_ok()), "{answer}");
}

#[test]
fn a_bad_command_gets_its_cause_and_changes_nothing() {
    for (lines, cause) in [
        ("START 4", "from 5 to 20"),
        ("START", "found nothing"),
        ("RECTSTART 30,20", "from 5 to 20"),
        ("TURN 15,0", "from 0 to 14, found `15`"),
        ("TURN -1,-1", "from 0 to 14"),
        ("TURN 7", "two numbers"),
        ("TAKEBACK 7,7", "no stone"),
        ("BOARD;1,1,1;1,1,2;2,2,1;DONE", "`1,1` has a stone already"),
        ("BOARD;1,1,3;DONE", "x,y,1 or x,y,2"),
        ("BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;DONE", "the game is over"),
        ("SWAP2BOARD;1,1;DONE", "0, 3 or 5 stones"),
        ("INFO rule 2;TURN 7,7;INFO rule 0", "rule `2` is not played"),
        ("INFO rule renju;BEGIN;INFO rule 4", "rule `renju` is not played"),
        ("INFO timeout_turn soon;BEGIN", "found `soon`"),
        ("INFO max_memory 1000;BEGIN;INFO max_memory 0", "memory"),
    ] {
        let replies = replies(&format!("START 15;INFO folder C:\\My games;{lines};BEGIN"));
        assert!(replies[1].starts_with("ERROR ") && replies[1].contains(cause), "{lines}: {replies:?}");
        assert_eq!(replies[2..], ["7,7"], "{lines}");
    }
    assert_eq!(replies("BEGIN;YXSTOP"), ["ERROR there is no board before START", "UNKNOWN `YXSTOP`"]);
}

#[test]
fn end_is_obeyed_even_in_a_list_of_stones() {
    let mut brain = Brain::default();
    assert!(brain.hear("BOARD").is_none() && !brain.has_ended());
    assert!(brain.hear("END\r\n").is_none() && brain.has_ended());
}
