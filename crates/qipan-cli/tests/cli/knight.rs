//! Knights on any board.

use serde_json::json;

use crate::qipan;

#[test]
fn paths_counts_and_maps_take_any_board() {
    qipan("knight path 0,0 -2,-4 --board infinite", "").prints(0, "0,0 -1,-2 -2,-4\n");
    qipan("knight path a1 b2 --board 3", "").prints(1, "unreachable\n");
    qipan("knight count a1 b2 --board 3", "").prints(0, "0\n");
    qipan("knight map a1 --file -", "...\r\n..#\r\n...").prints(0, "6 1 4\n3 - -\n0 5 2\n");
    assert_eq!(
        qipan("knight map a1 --board 3x2 --json", "").json()[0]["rows"],
        json!([[null, null, "1"], ["0", null, null]])
    );
    assert_eq!(qipan("knight path a1 c2 --json", "").json()[0]["path"], json!(["a1", "c2"]));
    qipan("knight map a1 --board infinite", "").fails(2, "limited to rectangles");
    qipan("knight distance a1 c2 --file -", "...\n..#\n...").fails(2, "c2 is a hole");
    qipan("knight distance a1 c2 --leaper 1,3 --method lattice", "").fails(2, "needs a knight");
}

#[test]
fn tours_feed_the_verifier_or_say_why_there_is_none() {
    qipan("knight verify --closed", &qipan("knight tour --closed --board 31x14 --from e4", "").stdout)
        .prints(0, "valid\n");
    qipan("knight verify --leaper 2,3", &qipan("knight tour --board 10 --leaper 2,3", "").stdout).prints(0, "valid\n");
    qipan("knight verify", "1 2\n3 4").prints(1, "1 to 2, from a2 to b2, is not a move\n");
    let none = qipan("knight tour --board 5 --from a2", "");
    assert!(none.status == 1 && none.stdout.starts_with("no tour\nMoves alternate"), "{}", none.stdout);
    assert_eq!(qipan("knight tour --board 4x9 --closed --json", "").json()[0]["why"]["code"], "four_wide");
    qipan("knight tour --board 9000", "").fails(2, "2^26 squares");
}

#[test]
fn a_search_keeps_to_its_memory() {
    for command in ["path", "count"] {
        qipan(&format!("knight {command} a1 8000,8000 --board 8192 --leaper 2,3 --memory 50M"), "")
            .fails(3, "--memory");
    }
}

#[test]
fn tours_are_counted_and_listed() {
    assert_eq!(qipan("knight tour --count --closed --board 6 --json", "").json(), [json!({"count": "9862"})]);
    qipan("knight tour --count --board 4", "").prints(0, "0\n");
    qipan("knight tour --count", "").fails(3, "try --memory");
    qipan("knight tour --count --board 40", "").fails(3, "more memory than any machine has");
    qipan("knight tour --count --all", "").fails(2, "--all");
    qipan("knight tour --limit 3", "").fails(2, "--all");

    qipan("knight verify", &qipan("knight tour --all --board 3x4", "").stdout).prints(0, &"valid\n".repeat(16));
    let tours = qipan("knight tour --all --to 7,7 --limit 3 --json", "").json();
    assert!(tours.len() == 3 && tours.iter().all(|tour| tour["path"][63] == "7,7"), "{tours:?}");
    assert_eq!(qipan("knight tour --from a1 --to h8 --json", "").json()[0]["why"]["code"], "end_colours");
}
