//! Reads the positions and the games that a request names.

use super::queue::{Found, Queue, Terms};
use super::{Choice, Game, RequestMistake};
use crate::input::{InputError, Reader};
use crate::request::{Host, Source, keep_up};
use crate::run::Budget;
use crate::tictactoe::read::usual_k;
use crate::tictactoe::record::{Log, Transcript};
use crate::tictactoe::{Position, Record, RecordMistake};
use crate::words::phrase;
use crate::{Error, Result};

/// What a request takes from its text.
#[derive(Clone, Copy)]
struct Need {
    /// Whether it wants games, so that successive boards are one. Otherwise each is a position.
    moves: bool,
    several: bool,
}

/// Takes a game, with the budget less the memory that its text holds. Reading has no time limit, since each game gets
/// the whole limit for itself.
type Take<'a> = &'a mut dyn FnMut(Record, &Budget) -> Result<()>;

impl Game {
    /// The one position that is named.
    ///
    /// # Errors
    /// If it does not have exactly one, or a move cannot be made.
    pub fn position(&self, host: &dyn Host) -> Result<Position> {
        Ok(self.only(Need { moves: false, several: false }, host)?.into_end())
    }

    /// The one game that is named, which may have no moves.
    ///
    /// # Errors
    /// As for [`Game::position`].
    pub fn record(&self, host: &dyn Host) -> Result<Record> {
        self.only(Need { moves: true, several: false }, host)
    }

    /// Passes each game to `answer`, with the budget for it. One with no moves is refused.
    pub(super) fn each_game(
        &self,
        host: &dyn Host,
        mut answer: impl FnMut(Record, &Budget) -> Result<()>,
    ) -> Result<()> {
        self.each_record(Need { moves: true, several: true }, host, &mut |record, budget| match record.moves() {
            [] => Err(Error::about(RequestMistake::NoMoves, &["moves", "file"])),
            _ => answer(record, budget),
        })
    }

    /// Passes each position to `answer`, with the budget for it.
    pub(super) fn each_position(
        &self,
        host: &dyn Host,
        mut answer: impl FnMut(Position, &Budget) -> Result<()>,
    ) -> Result<()> {
        if !self.reads_a_stream() {
            let need = Need { moves: false, several: true };
            return self.each_record(need, host, &mut |record, budget| answer(record.into_end(), budget));
        }
        self.expect_no_choice()?;
        self.read(host, |reader| {
            while let Some((position, place)) = Position::read_with_place(reader, self.setting())? {
                let end = if self.moves.is_empty() {
                    Ok(position)
                } else {
                    self.played_on(Record::new(position)).map(Record::into_end).map_err(Error::from)
                };
                end.and_then(|end| answer(end, host.budget())).map_err(|error| error.at(place))?;
                keep_up(host, reader)?;
            }
            Ok(())
        })
    }

    /// Whether its positions are those on standard input.
    fn reads_a_stream(&self) -> bool {
        let has_no_other = self.board.is_none() && self.moves.is_empty();
        self.file.is_none() && self.position.as_ref().map_or(has_no_other, Source::is_stream)
    }

    fn only(&self, need: Need, host: &dyn Host) -> Result<Record> {
        let mut only = None;
        self.each_record(need, host, &mut |record, _| {
            only = Some(record);
            Ok(())
        })?;
        Ok(only.expect("a text with no game is refused"))
    }

    fn each_record(&self, need: Need, host: &dyn Host, take: Take) -> Result<()> {
        let setting = self.setting();
        match (&self.file, &self.position) {
            (Some(_), Some(_)) => return Err(Error::about(RequestMistake::PositionAndFile, &["file"])),
            (Some(file), None) => return self.each_in_file(file, need, host, take),
            (None, _) => self.expect_no_choice()?,
        }
        let start = match (&self.position, self.board) {
            _ if need.moves && need.several && self.moves.is_empty() && self.reads_a_stream() => {
                let (source, answer) = (&Source::default(), &mut |record| take(record, host.budget()));
                return self
                    .read(host, |reader| self.each_in_log(reader, Queue::new(self.terms(source, need), host, answer)));
            }
            (None, _) if !self.moves.is_empty() => setting.empty_board(None)?,
            (None, Some(size)) => Position::empty(size, setting.k.or(usual_k(size, setting.rule)))?
                .with_first(setting.first_on_an_empty_board()?)
                .with_any_rule(setting.rule)?,
            _ => self.read(host, |reader| Position::read_only_with(reader, setting))?,
        };
        let record = self.played_on(Record::new(start))?;
        record.restart().into_iter().for_each(|restart| host.note(&restart.into(), &[]));
        take(record, host.budget())
    }

    fn each_in_file(&self, file: &Source, need: Need, host: &dyn Host, take: Take) -> Result<()> {
        file.read(host, Some(&host.budget().unhurried()), self.encoding, |reader| {
            let text = reader.verbatim()?;
            let (terms, budget) = (self.terms(file, need), host.budget().beside(text.len()));
            let answer = &mut |record| take(record, &budget);
            if Record::is_one(&text) {
                return self.each_in_records(&text, Queue::new(terms, host, answer));
            }
            let mut reader = Reader::of_text(&text);
            self.prepare(&mut reader);
            let outcome = if need.moves && self.moves.is_empty() {
                self.each_in_log(&mut reader, Queue::new(terms, host, answer))
            } else {
                self.each_grid(&mut reader, terms.takes_several, host, answer)
            };
            reader.take_notes(true).iter().for_each(|note| host.note(note, &[]));
            outcome
        })
    }

    fn terms<'a>(&'a self, source: &'a Source, need: Need) -> Terms<'a> {
        let choice = self.game.as_ref();
        let needs_headings = need.moves || matches!(choice, Some(Choice::Names(_)));
        Terms { source, choice, takes_several: need.several && source.is_stream(), needs_headings }
    }

    fn each_in_records(&self, text: &str, mut queue: Queue) -> Result<()> {
        let reading = Transcript::each_in(text, self.setting(), &mut |game| {
            queue.add(game.id.as_deref(), &game.players, || Found {
                record: game.played(self.setting()).and_then(|record| self.played_on(record)),
                place: Some(game.place),
                note: game.note.clone(),
            })
        });
        queue.finish(reading)
    }

    fn each_in_log(&self, reader: &mut Reader, mut queue: Queue) -> Result<()> {
        let mut log = Log::new(self.first.is_some());
        let mut add = |record| queue.add(None, &[], || Found { record, place: None, note: None });
        let mut read = || {
            while let Some((board, place)) = Position::read_with_place(reader, self.setting())? {
                log.add(board, place).map_or(Ok(()), &mut add)?;
            }
            add(log.finish().ok_or_else(|| reader.ended_before(phrase!("ttt-a-game")))?)
        };
        let reading = read();
        queue.finish(reading)
    }

    fn each_grid(
        &self,
        reader: &mut Reader,
        takes_several: bool,
        host: &dyn Host,
        answer: &mut dyn FnMut(Record) -> Result<()>,
    ) -> Result<()> {
        self.expect_no_choice()?;
        let mut is_empty = true;
        while let Some((position, _)) = Position::read_with_place(reader, self.setting())? {
            if !std::mem::take(&mut is_empty) && !takes_several {
                return Err(Error::input(RecordMistake::SeveralGames));
            }
            answer(self.played_on(Record::new(position))?)?;
            reader.take_notes(false).iter().for_each(|note| host.note(note, &[]));
        }
        if is_empty { Err(reader.ended_before(phrase!("ttt-a-game")).into()) } else { Ok(()) }
    }

    fn expect_no_choice(&self) -> Result<()> {
        self.game.as_ref().map_or(Ok(()), |_| Err(Error::about(RequestMistake::NothingToChoose, &["game", "file"])))
    }

    fn prepare(&self, reader: &mut Reader) {
        self.board.into_iter().for_each(|size| reader.expect_size(size));
        reader.use_legend(self.legend.clone().unwrap_or_default());
    }

    fn read<T>(&self, host: &dyn Host, read: impl FnOnce(&mut Reader) -> Result<T>) -> Result<T> {
        self.position.as_ref().unwrap_or(&Source::default()).read(host, None, self.encoding, |reader| {
            self.prepare(reader);
            let first = reader.peek(1)?.next().cloned();
            read(reader).map_err(|error| match (error, first) {
                (Error::Input(_), Some(line)) if Record::is_one(line.text()) => {
                    InputError::new(RequestMistake::GameAsPosition).about(&["moves", "file"]).at(line.start()).into()
                }
                (error, _) => error,
            })
        })
    }

    fn played_on(&self, record: Record) -> Result<Record, InputError> {
        // Drop the line and column: in an argument, the move's number is the better guide.
        self.moves.iter().try_fold(record, |record, list| record.with_list(list)).map_err(InputError::without_place)
    }
}
