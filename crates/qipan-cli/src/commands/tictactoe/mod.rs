//! `qipan tictactoe`.

mod play;

use std::path::Path;

use clap::Subcommand;
use qipan::phrase;
use qipan::request::Source;
use qipan::tictactoe::request::{self, Game};
use qipan_web::Handout;

use crate::ask::Ask;
use crate::failure::{Failure, Outcome};
use crate::handout::Playable;
use crate::limits::{Limiting, Limits, SerialLimits};
use crate::output::{Output, unlisted};

#[derive(Subcommand)]
pub(crate) enum Command {
    Judge(Ask<request::Judge>),
    Solve(Ask<request::Solve, Limits>),
    Review(Playable<Ask<request::Review, Limits>>),
    Verify(Ask<request::Verify, Limits>),
    Count(Ask<request::Count, SerialLimits>),
    /// Play against the solver, which gets the time limit or else 5 s for each move
    #[command(args = [unlisted("svg"), unlisted("png"), unlisted("json")])]
    Play(play::Play),
}

impl Command {
    pub(crate) fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Judge(ask) => ask.run(output).map_err(|failure| advise(failure, &ask.request.game)),
            Self::Solve(ask) => {
                let outcome = ask.run_with(ask.limits.budget(), output, |solution, output| {
                    output.answer(solution)?;
                    if solution.limit().is_some() {
                        output.flush()?;
                        output.note_reason(solution);
                    }
                    Ok(())
                });
                let game = &ask.request.game;
                let reads_standard_input = game.file.is_none() && !matches!(game.position, Some(Source::Text(_)));
                outcome.map_err(|failure| match ask.request.proof {
                    Some(_) if failure.has_place() && reads_standard_input => {
                        failure.advising(phrase("--proof takes one position.", "--proof 只接受一个局面。"))
                    }
                    _ => advise(failure, game),
                })
            }
            Self::Review(Playable { html, ask }) => {
                let (game, lang) = (&ask.request.game, output.lang());
                let outcome = match html.page(output)? {
                    Some(page) => page.make(ask.limits.budget(), output, |host| {
                        Handout::of_game(&game.record(host)?, host.budget(), lang)
                    }),
                    None => ask.run(output),
                };
                outcome.map_err(|failure| advise(failure, game))
            }
            Self::Verify(ask) => ask.run(output),
            Self::Count(ask) => ask.run(output),
            Self::Play(play) => play.run(output),
        }
    }
}

/// Other commands take a file where these take a position.
fn advise(failure: Failure, game: &Game) -> Failure {
    match &game.position {
        Some(Source::Text(text)) if Path::new(&*String::from_utf8_lossy(text)).is_file() => {
            failure.advising(phrase("To read a file, name it with --file.", "要读取文件，请用 --file 指定。"))
        }
        _ => failure,
    }
}
