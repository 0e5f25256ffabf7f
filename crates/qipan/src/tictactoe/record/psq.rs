//! The files of Piskvork and Gomocup: a header with the size, a line for each move, and then notes on the match.

use super::transcript::{Entry, Spot, Take, Transcript};
use crate::Result;
use crate::input::{InputError, Line, Reader, Word};
use crate::words::phrase;

const MAGIC: &str = "piskvork";
/// This line stands among the notes, after the players' names.
const END_OF_MOVES: &str = "-1";
/// No valid line has this many fields.
const MOST_FIELDS: usize = 16;
/// Gomocup writes `0,0` for the move that an engine failed to make.
const FORFEIT: Spot = Spot::FromTheTop([-1, -1]);

fn is_header(line: &Line) -> bool {
    line.trimmed().text().get(..MAGIC.len()).is_some_and(|start| start.eq_ignore_ascii_case(MAGIC))
}

pub(super) fn is_one(text: &str) -> bool {
    Reader::of_text(text).content().is_ok_and(|first| first.is_some_and(is_header))
}

/// Parses each game of a text, which may be several files joined together.
pub(super) fn parse(text: &str, take: Take) -> Result<()> {
    let (mut reader, mut latest) = (Reader::of_text(text), None::<Transcript>);
    let (mut first_note, mut has_ended) = (None, false);
    let mut finish = |game: Option<Transcript>| game.map_or(Ok(()), |game| take(without_forfeit(game)));
    while let Some(line) = reader.content()? {
        let has_lost_its_header = has_ended && numbers(line).is_some_and(|numbers| numbers.len() == 3);
        if let Some(game) = latest.as_mut().filter(|_| !is_header(line) && !has_lost_its_header) {
            read_line(line, &mut first_note, game);
            has_ended |= line.trimmed().text() == END_OF_MOVES;
        } else {
            let mut game = Transcript::new(line.start());
            let size = if has_lost_its_header {
                Err(line.trimmed().expected(phrase!("ttt-psq-a-header")))
            } else {
                size_in(line)
            };
            game.size = game.check(size.and_then(|size| size.read(str::parse)));
            finish(latest.replace(game))?;
            (first_note, has_ended) = (None, false);
        }
    }
    finish(latest)
}

fn size_in(header: &Line) -> Result<Word<'_>, InputError> {
    let fields = fields(header);
    // After the size come the players' levels, and who began.
    let mut rest =
        fields[1..].iter().flat_map(|field| field.split(|byte| byte == b' ')).filter(|word| !word.is_empty());
    match rest.nth(2) {
        Some(extra) => Err(extra.expected(phrase!("ttt-psq-a-new-line"))),
        None => Ok(fields[0].split(|byte| byte == b' ').last().unwrap_or(fields[0])),
    }
}

fn read_line(line: &Line, first_note: &mut Option<Line>, game: &mut Transcript) {
    match (numbers(line).as_deref(), &*first_note) {
        // The third number is the time that the move took.
        (Some(&[x, y] | &[x, y, _]), None) => game.add_move(entry(line, [x, y], 1), None),
        // A move follows, so what looked like a note was a damaged move.
        (Some(&[_, _, _]), Some(note)) => game.fail(not_a_move(note)),
        (numbers, _) => {
            match fields(line)[..] {
                [winner, league] if ["0", "1", "2"].contains(&winner.text()) && numbers.is_none() => {
                    game.name_rule(league.text(), league.place());
                }
                [x, _, ..] if first_note.is_none() && x.text().parse::<i32>().is_ok() => game.fail(not_a_move(line)),
                [name] if numbers.is_none() => game.add_player(name.text()),
                _ => {}
            }
            first_note.get_or_insert_with(|| line.clone());
        }
    }
}

fn fields(line: &Line) -> Vec<Word<'_>> {
    let mut fields = Vec::from_iter(line.trimmed().split(|byte| byte == b',').map(Word::trimmed).take(MOST_FIELDS));
    // A spreadsheet pads its rows with commas, to three fields. A move that ends in one comma is cut short.
    if let [_, second, third] = fields[..]
        && third.is_empty()
    {
        fields.truncate(if second.is_empty() { 1 } else { 2 });
    }
    fields
}

/// The numbers between a line's commas, if it has nothing else.
pub(super) fn numbers(line: &Line) -> Option<Vec<i64>> {
    fields(line).iter().map(|field| field.text().parse::<i32>().ok().map(i64::from)).collect()
}

/// A move whose coordinates count from `origin`, at the top left.
pub(super) fn entry(line: &Line, [x, y]: [i64; 2], origin: i64) -> Entry {
    Entry { spot: Spot::FromTheTop([x - origin, y - origin]), text: format!("{x},{y}"), place: line.trimmed().place() }
}

/// Leaves out a last move by which an engine lost: none at all, or in a league's game one on a taken square.
pub(super) fn without_forfeit(mut game: Transcript) -> Transcript {
    let Some(((last, _), earlier)) = game.moves.split_last() else { return game };
    if last.spot == FORFEIT {
        game.moves.pop();
    } else if game.speaks_of_its_rule() && earlier.iter().any(|(entry, _)| entry.spot == last.spot) {
        game.moves.pop();
        game.note = Some(phrase!("ttt-psq-forfeit").into());
    }
    game
}

pub(super) fn not_a_move(line: &Line) -> InputError {
    line.trimmed().expected(phrase!("ttt-psq-a-move"))
}
