//! Answers the games of a file in turn, so that a bad one costs only its own answer.

use super::{Choice, RequestMistake};
use crate::input::{InputError, Place};
use crate::request::{Heading, Host, Source};
use crate::tictactoe::{Record, RecordMistake};
use crate::words::Message;
use crate::{Error, Result};

/// A game that has been read, or refused.
pub(super) struct Found {
    pub(super) record: Result<Record, InputError>,
    /// For an error that has no place of its own.
    pub(super) place: Option<Place>,
    pub(super) note: Option<Message>,
}

/// What is asked of a file's games.
#[derive(Clone, Copy)]
pub(super) struct Terms<'a> {
    pub(super) source: &'a Source,
    pub(super) choice: Option<&'a Choice>,
    pub(super) takes_several: bool,
    /// Whether several answers cannot be matched to their games just by counting.
    pub(super) needs_headings: bool,
}

/// Holds each game until the next has been found, since one that is alone is answered or refused as any other question.
pub(super) struct Queue<'a> {
    terms: Terms<'a>,
    host: &'a dyn Host,
    answer: &'a mut dyn FnMut(Record) -> Result<()>,
    /// How many games the file has had, chosen or not.
    count: usize,
    held: Option<(Heading, Found)>,
    has_several: bool,
}

impl<'a> Queue<'a> {
    pub(super) fn new(terms: Terms<'a>, host: &'a dyn Host, answer: &'a mut dyn FnMut(Record) -> Result<()>) -> Self {
        Self { terms, host, answer, count: 0, held: None, has_several: false }
    }

    /// Adds the next game, which is played through only if it is chosen.
    pub(super) fn add(&mut self, id: Option<&str>, players: &[String], find: impl FnOnce() -> Found) -> Result<()> {
        self.count += 1;
        let heading = Heading::new(self.count, id, players);
        if self.terms.choice.is_some_and(|choice| !choice.takes(&heading)) {
            return Ok(());
        }
        if let Some((heading, found)) = self.held.take() {
            if !self.terms.takes_several {
                return Err(Error::about(RecordMistake::SeveralGames, &["game"]));
            }
            self.has_several = true;
            self.settle(&heading, found)?;
        }
        self.held = Some((heading, find()));
        Ok(())
    }

    /// Answers the last game, and then passes on the outcome of reading the file.
    pub(super) fn finish(mut self, reading: Result<()>) -> Result<()> {
        match self.held.take() {
            Some((heading, found)) => self.settle(&heading, found).and(reading),
            None => reading.and(Err(Error::about(RequestMistake::NoSuchGame { count: self.count }, &["game"]))),
        }
    }

    fn settle(&mut self, heading: &Heading, Found { record, place, note }: Found) -> Result<()> {
        let is_the_whole_file = self.count == 1;
        let named = |cause: Message| match heading.game {
            _ if is_the_whole_file => cause,
            number => RecordMistake::InGame { number, cause }.into(),
        };
        if !is_the_whole_file {
            self.host.head(heading, self.has_several && self.terms.needs_headings);
        }
        let restart = record.as_ref().ok().and_then(Record::restart).map(Message::from);
        note.into_iter().chain(restart).for_each(|note| self.host.note(&named(note), &[]));
        let error = match record.map_err(Error::from).and_then(&mut *self.answer) {
            Err(Error::Input(error)) => error,
            outcome => return outcome,
        };
        let in_game = InputError::new(named(error.cause().clone())).about(error.options());
        let error = error.place().or(place.filter(|_| !is_the_whole_file)).into_iter().fold(in_game, InputError::at);
        if self.has_several { self.host.refuse(self.terms.source.named_in(error.into())) } else { Err(error.into()) }
    }
}
