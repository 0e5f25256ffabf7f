//! Prints answers: plainly to a pipe, with a board and a reason to a terminal, or as JSON.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Read, Write};

use anstream::{AutoStream, ColorChoice};
use clap::{Arg, Args};
use qipan::Lang;
use qipan::draw::Picture;
use qipan::operations::AnyAnswer;
use qipan::request::{Destination, FileName, Heading};
use qipan::run::Budget;
use serde::Serialize;

use crate::console::tell;
use crate::failure::{Failure, Outcome, Trouble};
use crate::files::Files;
use crate::sheet::{Format, Sheet};

/// The largest board that a terminal is shown.
const LONGEST_SIDE_SHOWN: u64 = 40;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct Style {
    /// Print one JSON object for each answer
    #[arg(long, global = true)]
    json: bool,
    /// Draw the answer's board in this file
    #[arg(long, global = true, value_name = "FILE")]
    svg: Option<FileName>,
    /// Draw it in this file, as PNG
    #[arg(long, global = true, value_name = "FILE")]
    png: Option<FileName>,
    /// The language of reasons and explanations
    #[arg(long, global = true, default_value = "en", ignore_case = true)]
    lang: Lang,
}

/// Takes one of [`Style`]'s flags out of the help of a command that refuses it.
pub(crate) fn unlisted(flag: &str) -> Arg {
    let style = Style::augment_args(clap::Command::new("style"));
    style.get_arguments().find(|each| each.get_id() == flag).expect("a flag of the style").clone().hide(true)
}

/// Takes `--svg` and `--png` out of the help of a command that has no board to draw.
pub(crate) fn no_pictures() -> [Arg; 2] {
    ["svg", "png"].map(unlisted)
}

pub(crate) struct Output {
    stdout: BufWriter<Stream>,
    json: bool,
    lang: Lang,
    is_terminal: bool,
    has_colour: bool,
    gives_reasons: bool,
    draws_boards: bool,
    /// The game that the next answer is for, if it is one of several, and whether even a pipe is told.
    heading: Option<(Heading, bool)>,
    sheet: Option<Sheet>,
    pub(crate) files: Files,
}

/// Where answers go.
struct Stream {
    to: Box<dyn Write>,
    /// While an answer that may be vast is being written.
    budget: Option<Budget>,
    /// Whether its reader has left. That stops only the next answer, so this one still gets its status and its files.
    is_closed: bool,
}

impl Stream {
    fn unless_closed<T>(&mut self, written: io::Result<T>, unread: T) -> io::Result<T> {
        self.is_closed |= written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if self.is_closed { Ok(unread) } else { written }
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.budget.iter().try_for_each(Budget::check).map_err(io::Error::other)?;
        let written = self.to.write(bytes);
        self.unless_closed(written, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.to.flush();
        self.unless_closed(flushed, ())
    }
}

/// The JSON object in the place of an answer that was refused.
#[derive(Serialize)]
struct Refused {
    #[serde(flatten)]
    heading: Option<Heading>,
    error: String,
}

impl Output {
    pub(crate) fn new(style: Style) -> Outcome<Self> {
        let stdout = io::stdout();
        let is_terminal = stdout.is_terminal();
        let has_colour = is_terminal && AutoStream::choice(&stdout) != ColorChoice::Never;
        let stream: Box<dyn Write> = if has_colour { Box::new(AutoStream::always(stdout)) } else { Box::new(stdout) };
        let mut output = Self {
            stdout: BufWriter::with_capacity(1 << 16, Stream { to: stream, budget: None, is_closed: false }),
            json: style.json,
            lang: style.lang,
            is_terminal,
            has_colour,
            gives_reasons: is_terminal,
            draws_boards: is_terminal,
            heading: None,
            sheet: None,
            files: Files::default(),
        };
        for (format, file) in [(Format::Svg, style.svg), (Format::Png, style.png)] {
            if let Some(file) = file {
                let destination = output.destination(&file)?;
                output.sheet.get_or_insert_default().files.push((format, destination));
            }
        }
        Ok(output)
    }

    /// A file to write. `-` takes standard output, and the answers then go to standard error.
    pub(crate) fn destination(&mut self, file: &FileName) -> qipan::Result<Destination> {
        let destination = self.files.destination(file)?;
        if file.is_standard_stream() {
            self.stdout.get_mut().to = Box::new(io::stderr());
        }
        Ok(destination)
    }

    /// A file to read, which no output may then replace.
    pub(crate) fn open(&mut self, file: &FileName, budget: Option<&Budget>) -> qipan::Result<Box<dyn Read>> {
        self.files.open(file, budget, self.lang)
    }

    pub(crate) fn lang(&self) -> Lang {
        self.lang
    }

    pub(crate) fn is_json(&self) -> bool {
        self.json
    }

    /// Prints each answer's reason, or none, whether or not this is a terminal.
    pub(crate) fn give_reasons(&mut self, wanted: bool) {
        self.gives_reasons = wanted;
    }

    /// For a report that is meant to be read, wherever it goes.
    pub(crate) fn explain_even_to_a_pipe(&mut self) {
        (self.gives_reasons, self.draws_boards) = (true, true);
    }

    /// Refuses `--svg` and `--png` before the work, for a command that has no board to draw.
    pub(crate) fn expect_no_board(&self) -> Outcome<()> {
        let Some(flag) = self.sheet.as_ref().map(|sheet| sheet.files[0].0.to_string().to_lowercase()) else {
            return Ok(());
        };
        Err(Failure::usage(Trouble::NotABoard { flag }))
    }

    pub(crate) fn head_the_next(&mut self, heading: Heading, is_needed: bool) {
        self.heading = Some((heading, is_needed));
    }

    /// Takes the next answer's heading, and prints it if it is to have a line.
    fn take_heading(&mut self) -> Outcome<Option<Heading>> {
        let Some((heading, is_needed)) = self.heading.take() else { return Ok(None) };
        if !self.json && (is_needed || self.is_terminal) {
            writeln!(self.stdout, "{heading}")?;
        }
        Ok(Some(heading))
    }

    /// Holds the place of an answer, so that later ones can still be matched to their questions.
    pub(crate) fn refusal(&mut self, error: String) -> Outcome<()> {
        let heading = self.take_heading()?;
        if self.json { self.json(&Refused { heading, error }) } else { self.line("Refused") }?;
        self.flush()
    }

    pub(crate) fn answer(&mut self, answer: &dyn AnyAnswer) -> Outcome<()> {
        self.buffer(answer)?;
        if self.is_terminal { self.flush() } else { Ok(()) }
    }

    /// For an answer that may take longer to write than to find. One that fits the buffer is never cut.
    pub(crate) fn answer_within(&mut self, answer: &dyn AnyAnswer, budget: &Budget) -> Outcome<()> {
        self.stdout.get_mut().budget = Some(budget.clone());
        self.buffer(answer)?;
        self.stdout.get_mut().budget = None;
        Ok(())
    }

    fn buffer(&mut self, answer: &dyn AnyAnswer) -> Outcome<()> {
        self.expect_reader()?;
        let heading = self.take_heading()?;
        if self.json {
            answer.write_json(heading.as_ref(), answer.reason(self.lang).as_deref(), &mut self.stdout)?;
            writeln!(self.stdout)?;
        } else {
            if !answer.is_its_reason() {
                writeln!(self.stdout, "{answer}")?;
            }
            if (self.gives_reasons || answer.is_its_reason())
                && let Some(reason) = answer.reason(self.lang)
            {
                writeln!(self.stdout, "{reason}")?;
            }
            if self.draws_boards {
                answer.pictures().iter().try_for_each(|picture| self.show(picture))?;
            }
        }
        self.draw(answer);
        Ok(())
    }

    /// Adds an answer's boards to any files of pictures.
    pub(crate) fn draw(&mut self, answer: &dyn AnyAnswer) {
        self.sheet.iter_mut().for_each(|sheet| sheet.add(answer));
    }

    /// Gives an answer's reason on standard error, if it was not printed with it.
    pub(crate) fn note_reason(&mut self, answer: &dyn AnyAnswer) -> Outcome<()> {
        if let Some(reason) = answer.reason(self.lang).filter(|_| !self.json && !self.gives_reasons) {
            self.flush()?;
            tell(reason);
        }
        Ok(())
    }

    /// Draws a board in the terminal, if it fits one.
    pub(crate) fn show(&mut self, picture: &Picture) -> Outcome<()> {
        if picture.size().width().max(picture.size().height()) <= LONGEST_SIDE_SHOWN {
            writeln!(self.stdout, "\n{}", picture.to_text(self.has_colour))?;
        }
        Ok(())
    }

    pub(crate) fn json(&mut self, object: &impl Serialize) -> Outcome<()> {
        self.expect_reader()?;
        serde_json::to_writer(&mut self.stdout, object).map_err(io::Error::from)?;
        Ok(writeln!(self.stdout)?)
    }

    /// Writes exactly this.
    pub(crate) fn text(&mut self, text: impl Display) -> Outcome<()> {
        self.expect_reader()?;
        Ok(write!(self.stdout, "{text}")?)
    }

    pub(crate) fn line(&mut self, text: impl Display) -> Outcome<()> {
        self.text(format_args!("{text}\n"))
    }

    fn expect_reader(&self) -> Outcome<()> {
        if self.stdout.get_ref().is_closed { Err(Failure::CLOSED_PIPE) } else { Ok(()) }
    }

    pub(crate) fn flush(&mut self) -> Outcome<()> {
        Ok(self.stdout.flush()?)
    }

    /// Delivers the answers so far in any case, and the pictures if the command succeeded.
    pub(crate) fn finish(mut self, outcome: Outcome) -> Outcome {
        let flushed = self.flush();
        let status = outcome?;
        flushed?;
        self.sheet.map_or(Ok(()), |sheet| sheet.write(self.lang))?;
        Ok(status)
    }
}
