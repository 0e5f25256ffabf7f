//! Compares a program's output with the right one.

use qipan::input::{Quoted, Reader};
use qipan::{Result, message, phrase};

use crate::case::{AnyCase, Comparison, Fault};
use crate::text::decode;
use crate::{Check, Problem, Verdict, leetcode};

impl Problem {
    /// Judges some outputs for one input. Any right answer is accepted. Spaces at the ends of lines and
    /// blank lines at the end are ignored, unless `strict` asks for the judge's very bytes.
    /// Even then a line may end in CRLF, which is what any program prints on Windows.
    ///
    /// # Errors
    /// If the input is not in the problem's format.
    pub fn check(self, input: &mut Reader, outputs: &[&[u8]], strict: bool) -> Result<Vec<Check>> {
        let cases = self.read(input)?;
        let expected = self.outputs(&cases)?;
        Ok(outputs.iter().map(|bytes| self.compare(&cases, &expected, &decode(bytes), strict)).collect())
    }

    /// `expected` has each case's part of the output.
    pub(crate) fn compare(self, cases: &[AnyCase], expected: &[String], actual: &str, strict: bool) -> Check {
        let actual = &actual.replace("\r\n", "\n");
        let fault = match self.definition.layout.comparison {
            Comparison::Checker => cases.iter().find_map(|case| case.fault_in(actual)),
            Comparison::Values => first_wrong_value(cases, expected, actual),
            comparison => return compare_text(comparison, &expected.concat(), actual, strict),
        };
        match fault {
            Some(Fault::Malformed(detail)) => Check::new(Verdict::PresentationError, detail),
            Some(Fault::Wrong(detail)) => Check::new(Verdict::WrongAnswer, detail),
            None => Check::new(Verdict::Accepted, ""),
        }
    }

    /// Whether each case's lines of an output are right, as far as it goes, and whether it has lines left over.
    pub(crate) fn mark(self, cases: &[AnyCase], expected: &[String], actual: &str) -> (Vec<bool>, bool) {
        let mut actual = filled_lines(actual);
        let mark = |(case, expected): (&AnyCase, &String)| {
            filled_lines(expected).try_fold(true, |is_right, line| {
                let found = actual.next()?;
                Some(match self.definition.layout.comparison {
                    Comparison::Values => leetcode::fault(&**case, line, found).is_none(),
                    _ => is_right && line == found,
                })
            })
        };
        let marks = cases.iter().zip(expected).map_while(mark).collect();
        (marks, actual.next().is_some())
    }
}

fn first_wrong_value(cases: &[AnyCase], expected: &[String], actual: &str) -> Option<Fault> {
    let mut actual = filled_lines(actual);
    for (number, (case, expected)) in (1..).zip(cases.iter().zip(expected)) {
        let fault = match actual.next() {
            Some(found) => leetcode::fault(&**case, expected.trim_end(), found),
            None => Some(message!("it has no answer"; "没有答案")),
        };
        if let Some(fault) = fault {
            return Some(Fault::Wrong(message!("case {number}: {fault}"; "第 {number} 个用例：{fault}")));
        }
    }
    let extra = Quoted(actual.next()?);
    Some(Fault::Wrong(message!("{extra} follows the last answer"; "最后一个答案之后还有 {extra}")))
}

fn compare_text(comparison: Comparison, expected: &str, actual: &str, strict: bool) -> Check {
    let same_words = || expected.split_ascii_whitespace().eq(actual.split_ascii_whitespace());
    if expected == actual
        || !strict && (lines(expected).eq(lines(actual)) || comparison == Comparison::Words && same_words())
    {
        return Check::new(Verdict::Accepted, "");
    }
    // Spaces that split a number, or join two, change what it says.
    let without_spaces = |text| pieces(text).collect::<Vec<_>>();
    let verdict = if same_words() || without_spaces(expected) == without_spaces(actual) {
        Verdict::PresentationError
    } else {
        Verdict::WrongAnswer
    };
    let detail = match (verdict, comparison) {
        (Verdict::WrongAnswer, Comparison::Words) => {
            first_difference(phrase("word", "个词"), expected.split_ascii_whitespace(), actual.split_ascii_whitespace())
        }
        _ if strict => {
            first_difference(phrase("line", "行"), expected.split_inclusive('\n'), actual.split_inclusive('\n'))
        }
        _ => first_difference(phrase("line", "行"), lines(expected), lines(actual)),
    };
    Check::new(verdict, detail)
}

/// The lines of an output, without trailing whitespace.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| !line.is_empty())
}

/// Each number whole, and each other character that is not a space.
fn pieces(text: &str) -> impl Iterator<Item = &[u8]> {
    text.as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
        .filter(|piece| !piece[0].is_ascii_whitespace())
}

fn first_difference<'a>(
    unit: &str,
    mut expected: impl Iterator<Item = &'a str>,
    mut actual: impl Iterator<Item = &'a str>,
) -> String {
    let shown = |text: Option<&str>, from: usize| match text {
        None => message!("the end of the output"; "输出的结尾"),
        Some("") => message!("an empty line"; "空行"),
        Some(text) => format!("{}{}", if from > 0 { "..." } else { "" }, Quoted(&text[from..])),
    };
    for number in 1.. {
        match (expected.next(), actual.next()) {
            (None, None) => break,
            (wanted, found) if wanted == found => {}
            (wanted, found) => {
                // A long line is shown from a little before where it goes wrong.
                let same =
                    wanted.zip(found).map_or(0, |(a, b)| a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count());
                let from = if same > 50 { same - 20 } else { 0 };
                let (wanted, found) = (shown(wanted, from), shown(found, from));
                return message!("{unit} {number} should be {wanted}, and is {found}"; "第 {number} {unit}应为 {wanted}，实际为 {found}");
            }
        }
    }
    String::new()
}
