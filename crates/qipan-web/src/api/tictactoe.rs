use std::time::Duration;

use qipan::Result;
use qipan::board::{Size, Square};
use qipan::tictactoe::request::{Game, Judge, LineLength, Review, Solve};
use qipan::tictactoe::{self, Player};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::context::{Context, Reply};
use super::limits::Kind;
use super::paste::Paste;
use super::{Route, route};
use crate::story::Story;

/// A person is waiting, and a guess will do.
const TIME_FOR_A_MOVE: Duration = Duration::from_secs(2);

pub(super) fn routes() -> Vec<Route> {
    vec![
        route("tictactoe/judge", judge),
        route("tictactoe/solve", solve),
        route("tictactoe/review", review),
        route("tictactoe/story", story),
        route("tictactoe/paste", paste).of_kind(Kind::Paste),
    ]
}

#[derive(Serialize, JsonSchema)]
struct WithPlayers {
    #[serde(flatten)]
    judgement: Reply<Judge>,
    /// Null once the game is over.
    to_move: Option<Player>,
    last_mover: Player,
}

fn judge(context: &Context, request: Judge) -> Result<WithPlayers> {
    let position = request.game.position(context)?;
    let to_move = (!tictactoe::judge(&position).verdict().is_final()).then(|| position.to_move());
    Ok(WithPlayers { judgement: context.ask(request)?, to_move, last_mover: position.to_move().other() })
}

fn solve(context: &Context, request: Solve) -> Result<Reply<Solve>> {
    let time = context.budget.time_limit().map_or(TIME_FOR_A_MOVE, |limit| limit.min(TIME_FOR_A_MOVE));
    Context::new(context.lang, context.budget.clone().with_time_limit(time)).ask(request)
}

fn review(context: &Context, request: Review) -> Result<Reply<Review>> {
    context.ask(request)
}

#[derive(Deserialize, JsonSchema)]
struct Told {
    #[serde(flatten)]
    game: Game,
    #[serde(default)]
    reviewed: bool,
}

fn story(context: &Context, Told { game, reviewed }: Told) -> Result<Story> {
    let record = game.record(context)?;
    if reviewed { Story::reviewed(&record, &context.budget, context.lang) } else { Story::new(&record, context.lang) }
}

#[derive(Deserialize, JsonSchema)]
struct Wanted {
    #[serde(flatten)]
    paste: Paste,
    board: Option<Size>,
    /// For a board that is given, or a paste that needs one and has none.
    k: LineLength,
}

#[derive(Serialize, JsonSchema)]
struct Pasted {
    start: String,
    end: String,
    k: usize,
    first: Option<Player>,
    moves: Vec<Square>,
}

fn paste(context: &Context, Wanted { paste, board, k }: Wanted) -> Result<Pasted> {
    let game = Game::default().with_file(paste.source()?);
    let record = match board {
        Some(board) => game.with_board(board).with_k(k).record(context)?,
        None => game.record(context).or_else(|_| game.with_k(k).record(context))?,
    };
    let (start, moves) = (record.start(), record.moves().to_vec());
    Ok(Pasted { start: start.to_string(), end: record.end().to_string(), k: start.k(), first: start.first(), moves })
}
