//! A knight's tour of the chessboard from a given square.

use qipan::board::{Board, Square};
use qipan::input::Reader;
use qipan::knight::{self, Leaper, Terrain, Tour, TourOptions};
use qipan::{Lang, Result};

use crate::case::{Case, Comparison, Definition, Explanation, Fault, Framing, Layout, Space, any};

pub(super) const PROBLEM: Definition = Definition {
    names: &["cses1689"],
    title: "a knight's tour of the chessboard",
    input: "x y (1 to 8): the start's column, then its row from the top.",
    output: "8 rows of move numbers from 1 to 64. Any tour from that square is right.",
    traps: &[
        "The column comes first.",
        "Plain backtracking is too slow.",
        "Warnsdorff's rule with no backtracking fails from some squares.",
    ],
    example: "2 1\n",
    layout: Layout { comparison: Comparison::Checker, ..Layout::new(Framing::One) },
    read: |reader| Ok(any(Start(reader.number("a column", 1..=8)?, reader.number("a row", 1..=8)?))),
    space: |_| Space::all((0..64).map(|index| Start(index % 8 + 1, index / 8 + 1))),
};

struct Start(usize, usize);

impl Start {
    fn with_tour<T>(&self, take: impl FnOnce(&Tour) -> T) -> Result<T> {
        let mut options = TourOptions::default();
        options.from = Some(Square::new(self.0 as i64 - 1, 8 - self.1 as i64));
        Ok(take(&knight::tour(&Terrain::from(Board::CHESS), &options)?))
    }
}

impl Case for Start {
    fn input(&self) -> String {
        format!("{} {}\n", self.0, self.1)
    }

    fn output(&self, _: usize) -> Result<String> {
        self.with_tour(|tour| format!("{tour}\n"))
    }

    fn explain(&self, _: usize, lang: Lang) -> Result<Explanation> {
        let words = if lang == Lang::Chinese {
            "从起点出发的任何巡游都正确，这是其中之一。"
        } else {
            "Any tour from the start is right. This is one."
        };
        self.with_tour(|tour| Explanation::new(words.into(), tour))
    }

    fn fault_in(&self, words: &[&str]) -> Option<Fault> {
        let numbers: Option<Vec<u8>> =
            words.iter().map(|word| word.parse().ok().filter(|number| (1..=64).contains(number))).collect();
        let numbers = match numbers {
            _ if words.len() != 64 => {
                return Some(Fault::Malformed(format!("expected 64 numbers, found {} words", words.len())));
            }
            Some(numbers) => numbers,
            None => return Some(Fault::Wrong("every square needs a number from 1 to 64".into())),
        };
        let start = numbers[(self.1 - 1) * 8 + self.0 - 1];
        if start != 1 {
            return Some(Fault::Wrong(format!("column {}, row {} should hold 1, and holds {start}", self.0, self.1)));
        }
        match knight::read_and_verify(&mut Reader::new(format!("{numbers:?}").as_bytes()), None, Leaper::KNIGHT, false)
        {
            Ok(check) => check.fault().map(|_| Fault::Wrong(check.to_string())),
            Err(error) => Some(Fault::Malformed(error.to_string())),
        }
    }
}
