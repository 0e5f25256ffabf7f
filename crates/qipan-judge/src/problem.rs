//! A problem: its description, and the reading and answering of its inputs.

use std::fmt;
use std::time::Duration;

use qipan::input::{InputError, Reader};
use qipan::{Answer, Result};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::case::{AnyCase, Definition, Framing};
use crate::problems;

/// The most cases that are read. It is far past any judge's limit, as learners' own files may be.
const MOST_CASES: usize = 1_000_000;

/// A judge's problem. It prints as its format, limits and usual traps.
#[derive(Clone, Copy)]
pub struct Problem(pub(crate) &'static Definition);

impl Problem {
    /// The time that a judge is taken to allow for one input.
    pub const TIME_LIMIT: Duration = Duration::from_secs(1);

    /// Every problem.
    pub fn all() -> impl Iterator<Item = Self> {
        problems::ALL.iter().map(Self)
    }

    /// Finds a problem by its id or an alias, in either case.
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn find(name: &str) -> Result<Self, InputError> {
        let found =
            Self::all().find(|problem| problem.0.names.iter().any(|known| known.eq_ignore_ascii_case(name.trim())));
        found.ok_or_else(|| {
            InputError::expected(&format!("one of {}", Self::all().map(Self::id).collect::<Vec<_>>().join(", ")), name)
        })
    }

    /// Its name.
    pub fn id(self) -> &'static str {
        self.0.names[0]
    }

    /// Its names on other judges.
    pub fn aliases(self) -> &'static [&'static str] {
        &self.0.names[1..]
    }

    /// What it asks, in a few words.
    pub fn title(self) -> &'static str {
        self.0.title
    }

    /// The judge's exact output for an input.
    ///
    /// # Errors
    /// If the input is not in the problem's format.
    pub fn run(self, reader: &mut Reader) -> Result<String> {
        Ok(self.outputs(&self.read(reader)?)?.concat())
    }

    pub(crate) fn read(self, reader: &mut Reader) -> Result<Vec<AnyCase>> {
        let framing = self.0.layout.framing;
        let count = match framing {
            Framing::One => Some(1),
            Framing::Counted(_) => Some(reader.number("a number of cases", 0..=MOST_CASES)?),
            Framing::UntilEnd(_) | Framing::UntilWord(..) => None,
        };
        let mut cases = Vec::new();
        while count.map_or_else(|| has_more(reader, framing), |count| Ok(cases.len() < count))? {
            if cases.len() == MOST_CASES {
                return Err(InputError::new(format!("an input is limited to {MOST_CASES} cases")).into());
            }
            cases.push((self.0.read)(reader)?);
        }
        reader.finish("the last case")?;
        Ok(cases)
    }

    pub(crate) fn input(self, cases: &[AnyCase]) -> String {
        let [after_count, between, _] = self.0.layout.gaps;
        let body = cases.iter().map(|case| case.input()).collect::<Vec<_>>().join(between);
        match self.0.layout.framing {
            Framing::One | Framing::UntilEnd(_) => body,
            Framing::Counted(_) => format!("{}\n{after_count}{body}", cases.len()),
            Framing::UntilWord(last, _) => format!("{body}{last}\n"),
        }
    }

    /// Each case's part of the output.
    pub(crate) fn outputs(self, cases: &[AnyCase]) -> Result<Vec<String>> {
        let gap = |number| if number < cases.len() { self.0.layout.gaps[2] } else { "" };
        (1..).zip(cases).map(|(number, case)| Ok(case.output(number)? + gap(number))).collect()
    }

    pub(crate) fn most_cases(self) -> usize {
        match self.0.layout.framing {
            Framing::One => 1,
            Framing::Counted(most) | Framing::UntilEnd(most) | Framing::UntilWord(_, most) => most,
        }
    }

    fn example_output(self) -> String {
        self.run(&mut Reader::new(self.0.example.as_bytes())).unwrap_or_else(|error| error.to_string())
    }
}

/// An input that simply ends, without its last word, has lost nothing by that.
fn has_more(reader: &mut Reader, framing: Framing) -> Result<bool, InputError> {
    match framing {
        Framing::UntilWord(last, _) if reader.skip_word(last)? => Ok(false),
        _ => reader.has_word(),
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Definition { names, title, input, output, traps, example, .. } = self.0;
        writeln!(f, "{}: {title}\n\nInput: {input}\nOutput: {output}\n\nUsual traps:", names.join(", "))?;
        traps.iter().try_for_each(|trap| writeln!(f, "- {trap}"))?;
        write!(f, "\nExample input:\n{example}\nIts output:\n{}", self.example_output().trim_end())
    }
}

impl Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("id", self.id())?;
        object.serialize_entry("aliases", self.aliases())?;
        object.serialize_entry("title", self.0.title)?;
        object.serialize_entry("input", self.0.input)?;
        object.serialize_entry("output", self.0.output)?;
        object.serialize_entry("traps", self.0.traps)?;
        object.serialize_entry("example_input", self.0.example)?;
        object.serialize_entry("example_output", &self.example_output())?;
        object.end()
    }
}

impl Answer for Problem {}
