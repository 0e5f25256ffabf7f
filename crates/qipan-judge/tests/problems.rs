//! Each problem's format and answers.

use qipan::input::Reader;
use qipan_judge::{Problem, Verdict};

fn run(id: &str, input: &str) -> qipan::Result<String> {
    Problem::find(id).unwrap().run(&mut Reader::new(input.as_bytes()))
}

fn verdict(id: &str, input: &str, output: &str, strict: bool) -> Verdict {
    Problem::find(id).unwrap().check(&mut Reader::new(input.as_bytes()), &[output.as_bytes()], strict).unwrap()[0]
        .verdict
}

#[test]
fn known_answers_come_in_the_judges_bytes() {
    let uva750 = "SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n\n 1      1 5 8 6 3 7 2 4\n 2      1 6 8 3 7 4 2 5\n 3      1 7 4 6 8 2 5 3\n 4      1 7 5 8 2 4 6 3\n";
    let counting: String = (1..=64).map(|number| format!("{number} ")).collect();
    for (id, input, output) in [
        (
            "hdu1372",
            "a1 b2\na1 c2\n",
            "To get from a1 to b2 takes 4 knight moves.\nTo get from a1 to c2 takes 1 knight moves.\n",
        ),
        ("poj1915", "2\n4\n0 0\n0 3\n100\n0 0\n30 50\n", "5\n28\n"),
        ("luogu-p1443", "3 3 1 1", "0 3 2\n3 -1 1\n2 1 4\n"),
        ("luogu-p1443", "2 3 2 1", "-1 -1 1\n0 -1 -1\n"),
        ("cses3217", "4", "0 3 2 5\n3 4 1 2\n2 1 4 3\n5 2 3 2\n"),
        ("cses3218", "2\n2 2\n42 1337\n", "4\n669\n"),
        (
            "poj2488",
            "3\n1 1\n2 3\n4 3\n",
            "Scenario #1:\nA1\n\nScenario #2:\nimpossible\n\nScenario #3:\nA1B3C1A2B4C2A3B1C3A4B2C4\n\n",
        ),
        ("cses1624", &format!("*.......\n{}", "........\n".repeat(7)), "88\n"),
        ("uva11195", "4\n.*..\n....\n....\n....\n3\n...\n...\n...\n0\n", "Case 1: 1\nCase 2: 0\n"),
        ("hdu2553", "1\n8\n5\n8\n0\n", "1\n92\n10\n92\n"),
        ("luogu-p1219", "6", "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4\n"),
        ("uva167", &format!("2\n{counting}\n{}", "0 ".repeat(64)), "  260\n    0\n"),
        ("uva750", "2\n\n1 1\n\n1 1\n", &format!("{uva750}\n{uva750}")),
        ("hiho-tictactoe", "3\n___\n___\n_XX\n\n__X\n_X_\nXOO\n___/__X/OOX", "Invalid\nX win\nNext win\n"),
        ("cf3c", "X0X\n.0.\n.X.\n", "second\n"),
        ("cf3c", "XX.\n000\nX..\n", "the second player won\n"),
        ("poj2361", "2\nXXX\nOOX\nOOX\n\nXXX\nOO.\nO..\n", "yes\nno\n"),
        ("poj3075", "XXOOOXXXO\nX........\nEND\n", "valid\ninvalid\n"),
    ] {
        assert_eq!(run(id, input).unwrap(), output, "{id}");
        let loosely = format!("\u{feff}// my test\r\n\r\n{}\r\n\x1a", input.replace('\n', " \r\n").replace('1', "１"));
        assert_eq!(run(id, &loosely).unwrap(), output, "{id}");
    }
    assert!(run("uva750", "1\n2 1").unwrap().contains("\n 1      2 4 6 8 3 1 7 5\n"));
    assert!(run("uva750", "1\n4 1").unwrap().contains("\n18      4 8 5 3 1 7 2 6\n"));
}

#[test]
fn every_generated_input_reads_back_within_the_limits_and_its_answer_is_accepted() {
    assert_eq!(Problem::all().count(), 17);
    for problem in Problem::all() {
        assert!(!problem.to_string().contains("expected"), "{problem}");
        for test in problem.tests(1, 12).map(Result::unwrap) {
            assert_eq!(run(problem.id(), &test.input).unwrap(), test.output, "{problem:?}");
            assert_eq!(verdict(problem.id(), &test.input, &test.output, true), Verdict::Accepted, "{problem:?}");
        }
    }
}

#[test]
fn bad_input_is_refused_with_its_place() {
    for (id, input, message) in [
        ("poj1915", "1\n4\n0 0\n0 4\n", "line 4, column 3: expected a coordinate from 0 to 3, found `4`"),
        ("poj2488", "1\n6 5", "line 2, column 3: expected a number of letters from 1 to 4, found `5`"),
        ("cses3218", "2\n1 1\n", "line 3, column 1: expected x, found the end of the input"),
        ("hdu2553", "8\n0\n4", "line 3, column 1: expected nothing after the last case, found `4`"),
        ("uva11195", "3\n....\n....\n....\n", "line 2, column 1: expected a 3x3 grid, found one of 4x3"),
    ] {
        assert_eq!(run(id, input).unwrap_err().to_string(), message);
    }
}

#[test]
fn slips_of_layout_are_told_from_wrong_answers() {
    use Verdict::*;
    let right = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4\n";
    for (output, lenient, strict) in [
        (right.to_owned(), Accepted, Accepted),
        (right.replace('\n', " \r\n") + "\n", Accepted, PresentationError),
        (right.replace('\n', " "), PresentationError, PresentationError),
        (right.replace(' ', ""), WrongAnswer, WrongAnswer),
        (right.replace("\n4\n", "\n5\n"), WrongAnswer, WrongAnswer),
        (String::new(), WrongAnswer, WrongAnswer),
    ] {
        assert_eq!(
            [false, true].map(|strict| verdict("luogu-p1219", "6", &output, strict)),
            [lenient, strict],
            "{output:?}"
        );
    }
    assert_eq!(verdict("luogu-p1443", "1 2 1 1", "0    -1   \n", false), Accepted);
    assert_eq!(verdict("uva11195", "3 .../.../...", "Case 1:0", false), PresentationError);
}

#[test]
fn any_tour_from_the_start_is_accepted() {
    let ours = run("cses1689", "2 1").unwrap();
    let other = run("cses1689", "1 2").unwrap();
    let other: Vec<&str> = other.split_whitespace().collect();
    let transposed = (0..64).map(|cell| other[cell % 8 * 8 + cell / 8]).collect::<Vec<_>>();
    assert!(!ours.split_whitespace().eq(transposed.iter().copied()));
    assert_eq!(verdict("cses1689", "2 1", &transposed.join(" "), false), Verdict::Accepted);
    assert_eq!(verdict("cses1689", "1 2", &ours, false), Verdict::WrongAnswer);
    assert_eq!(verdict("cses1689", "2 1", &ours.replace("63", "62"), false), Verdict::WrongAnswer);
    assert_eq!(verdict("cses1689", "2 1", "1 2 3", false), Verdict::PresentationError);
}
