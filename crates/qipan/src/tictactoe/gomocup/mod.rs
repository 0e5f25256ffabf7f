//! Gomocup's protocol, by which a board or a tournament's *manager* has a program, its *brain*, play five in a row.
//!
//! It is described at <https://plastovicka.github.io/protocl2en.htm>.

mod allowance;
mod line;
mod listing;
mod words;

use std::num::NonZeroUsize;

pub use line::Reply;

use super::{Player, Position, Rule, Solution, SolveOptions, judge, solve};
use crate::board::{Size, Square};
use crate::input::{InputError, Quote};
use crate::words::{Message, messages};
use crate::{Error, Result};
use allowance::Allowance;
use listing::Listing;

/// The protocol is for five in a row.
const K: usize = 5;

/// Why a command of Gomocup's protocol cannot be obeyed.
#[messages("ttt-protocol")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProtocolMistake {
    NotStarted,
    OtherRule { code: Quote },
    Taken { point: Quote },
    NoStone { point: Quote },
    NotAnOpening { stones: usize },
    GameOver { reason: Message },
}

/// A player that speaks Gomocup's protocol, and takes its moves from [`solve()`]. A command that fails changes nothing.
///
/// # Examples
/// ```
/// use qipan::tictactoe::Brain;
///
/// let mut brain = Brain::default();
/// let replies = ["START 15", "INFO timeout_turn 0", "BEGIN"].into_iter().filter_map(|line| brain.hear(line));
/// assert_eq!(Vec::from_iter(replies.map(|reply| reply.to_string())), ["OK", "7,7"]);
/// ```
#[derive(Debug, Default)]
pub struct Brain {
    /// `None` before `START`. It has no rule, as the manager may change that at any time.
    position: Option<Position>,
    /// The rule's number, as the manager sent it.
    rule: Option<String>,
    allowance: Allowance,
    /// What was wrong with an `INFO`. The manager reads no reply to that, so it waits until a move is asked for.
    complaint: Option<InputError>,
    /// Until `DONE`: the stones so far, or their first fault.
    listing: Option<Result<Listing, InputError>>,
    has_ended: bool,
}

impl Brain {
    /// Searches on this many threads and not on one, unless the manager sends `INFO thread_num`.
    #[must_use]
    pub fn with_threads(mut self, threads: NonZeroUsize) -> Self {
        self.allowance.threads = threads;
        self
    }

    /// Whether the manager has sent `END`.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Obeys one line from the manager, and gives the reply if one is due. A move takes nearly all the time allowed.
    pub fn hear(&mut self, line: &str) -> Option<Reply> {
        let (command, argument) = line::first_word(line);
        let reply = match (command.to_ascii_uppercase().as_str(), self.listing.take()) {
            ("END", _) => {
                self.has_ended = true;
                return None;
            }
            ("", listing) => {
                self.listing = listing;
                return None;
            }
            ("DONE", Some(listing)) => self.done(listing),
            (_, Some(listing)) => {
                self.listing = Some(listing.and_then(|listing| listing.with_line(line.trim())));
                return None;
            }
            (command @ ("BOARD" | "SWAP2BOARD"), _) => {
                self.listing = Some(self.size().map(|size| Listing::new(size, command != "BOARD")));
                return None;
            }
            ("INFO", _) => {
                self.note(argument);
                return None;
            }
            ("ABOUT", _) => Ok(Reply::About),
            ("START", _) => self.start(line::square_board(argument)),
            ("RECTSTART", _) => self.start(line::board(argument)),
            ("RESTART", _) => self.start(self.size()),
            ("BEGIN", _) => self.position().map_err(Error::from).and_then(|position| self.play(position)),
            ("TURN", _) => self.turn(argument),
            ("TAKEBACK", _) => self.take_back(argument),
            _ => Ok(Reply::Unknown(Quote::new(command))),
        };
        Some(reply.unwrap_or_else(|error| Reply::Error(Message::new(error))))
    }

    fn position(&self) -> Result<Position, InputError> {
        self.position.clone().ok_or_else(|| InputError::new(ProtocolMistake::NotStarted))
    }

    fn size(&self) -> Result<Size, InputError> {
        Ok(self.position()?.size())
    }

    fn note(&mut self, info: &str) {
        let (key, value) = line::first_word(info);
        if key.eq_ignore_ascii_case("rule") {
            self.rule = Some(value.into());
        } else if let Err(error) = self.allowance.note(&key.to_ascii_lowercase(), value) {
            self.complaint = Some(error);
        }
    }

    fn start(&mut self, size: Result<Size, InputError>) -> Result<Reply> {
        self.position = Some(Position::empty(size?, Some(K))?);
        self.allowance.start_a_game();
        Ok(Reply::Ok)
    }

    fn turn(&mut self, point: &str) -> Result<Reply> {
        let mut position = self.position()?;
        let square = line::square(point, position.size())?;
        if !position.is_free(square) {
            return Err(Error::input(ProtocolMistake::Taken { point: Quote::new(point) }));
        }
        position.put(square, Some(position.to_move()));
        self.play(position)
    }

    fn take_back(&mut self, point: &str) -> Result<Reply> {
        let mut position = self.position()?;
        let square = line::square(point, position.size())?;
        let owner =
            position.at(square).ok_or_else(|| Error::input(ProtocolMistake::NoStone { point: Quote::new(point) }))?;
        position.put(square, None);
        self.position = Some(position.with_mover(owner));
        Ok(Reply::Ok)
    }

    fn done(&mut self, listing: Result<Listing, InputError>) -> Result<Reply> {
        let listing = listing?;
        if !listing.is_swap2 {
            return self.play(listing.position()?);
        }
        match &listing.opening()?[..] {
            [] => self.offer_an_opening(),
            opening => self.choose_a_colour(self.opened(opening)?),
        }
    }

    fn opened(&self, opening: &[Square]) -> Result<Position, InputError> {
        Ok(opening.iter().fold(Position::empty(self.size()?, Some(K))?, |position, &square| position.marked(square)))
    }

    fn offer_an_opening(&mut self) -> Result<Reply> {
        let size = self.size()?;
        let opening = [(0, 0), (1, 1), (-2, 1)].map(|step| size.at(size.height() / 2, size.width() / 2).plus(step));
        self.position = Some(self.opened(&opening)?);
        Ok(Reply::stones(&opening, size))
    }

    /// Takes Black if that is proved to win, and otherwise moves as White.
    fn choose_a_colour(&mut self, position: Position) -> Result<Reply> {
        let solution = self.think(&position)?;
        if solution.value().winner() != Some(Player::X) {
            return self.make_move(position, &solution);
        }
        self.position = Some(position);
        Ok(Reply::Swap)
    }

    fn rule(&self) -> Result<Rule, InputError> {
        let Some(code) = &self.rule else { return Ok(Rule::Freestyle) };
        let rule = code.parse().ok().and_then(Rule::of_gomocup);
        rule.ok_or_else(|| InputError::new(ProtocolMistake::OtherRule { code: Quote::new(code) }))
    }

    fn play(&mut self, position: Position) -> Result<Reply> {
        let solution = self.think(&position)?;
        self.make_move(position, &solution)
    }

    fn think(&mut self, position: &Position) -> Result<Solution> {
        self.complaint.take().map_or(Ok(()), Err)?;
        let position = position.clone().with_rule(self.rule()?)?;
        self.allowance.spend(|budget| solve(&position, &SolveOptions::default().with_budget(budget)))
    }

    fn make_move(&mut self, mut position: Position, solution: &Solution) -> Result<Reply> {
        let Some(square) = choice(solution) else {
            return Err(Error::input(ProtocolMistake::GameOver { reason: Message::new(judge(solution.position())) }));
        };
        position.put(square, Some(position.to_move()));
        let reply = Reply::stones(&[square], position.size());
        self.position = Some(position);
        Ok(reply)
    }
}

/// The solver's move, unless the game is over. Where all moves lose, a forbidden one is as good as any to the solver,
/// but a manager would hold it against the brain.
fn choice(solution: &Solution) -> Option<Square> {
    let (position, chosen) = (solution.position(), solution.best().or(solution.guess())?);
    let is_allowed =
        |&square: &Square| !position.rule().restricts(position.to_move()) || position.foul(square).is_none();
    let free = position.size().squares().filter(|&square| position.is_free(square));
    std::iter::once(chosen).chain(free).find(is_allowed).or(Some(chosen))
}
