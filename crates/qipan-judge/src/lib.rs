//! Online-judge problems on chessboards, answered exactly as each judge expects.

mod problems;

use qipan::input::{InputError, Reader};

/// A problem that can be answered.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    names: &'static [&'static str],
    run: fn(&mut Reader) -> qipan::Result<String>,
}

impl Problem {
    /// Finds a problem by its id or an alias, in either case.
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn find(name: &str) -> Result<Self, InputError> {
        let found =
            problems::ALL.iter().find(|problem| problem.names.iter().any(|known| known.eq_ignore_ascii_case(name)));
        found.copied().ok_or_else(|| {
            InputError::expected(&format!("one of {}", problems::ALL.map(|problem| problem.names[0]).join(", ")), name)
        })
    }

    /// The judge's exact output for an input.
    ///
    /// # Errors
    /// If the input is not in the problem's format.
    pub fn run(self, reader: &mut Reader) -> qipan::Result<String> {
        (self.run)(reader)
    }
}
