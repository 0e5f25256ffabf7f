//! The page's own questions about tic-tac-toe.

use qipan::Result;
use qipan::board::{Size, Square};
use qipan::tictactoe::request::{Game, Judge, LineLength};
use qipan::tictactoe::{self, Player, Reason, Record, Rule};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::context::Context;
use super::paste::Paste;
use super::route::{Route, route};
use crate::story::Story;

pub(super) fn routes() -> Vec<Route> {
    vec![
        route("tictactoe/judge", players),
        route("tictactoe/story", story),
        route("tictactoe/paste", paste).with_a_file(),
    ]
}

#[derive(Serialize, JsonSchema)]
struct Players {
    /// Null once the game is over.
    to_move: Option<Player>,
    last_mover: Player,
}

fn players(context: &Context, request: Judge) -> Result<Players> {
    let position = request.game.position(context)?;
    let to_move = (!tictactoe::judge(&position).verdict().is_final()).then(|| position.to_move());
    Ok(Players { to_move, last_mover: position.to_move().other() })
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
    /// For a paste that names none.
    rule: Option<Rule>,
}

#[derive(Serialize, JsonSchema)]
struct Pasted {
    start: String,
    /// The last position, or if a forbidden move ended the game, the one before. Its marks alone may not show the loss.
    end: String,
    foul: Option<Square>,
    k: usize,
    rule: Rule,
    first: Option<Player>,
    moves: Vec<Square>,
}

fn paste(context: &Context, Wanted { paste, board, k, rule }: Wanted) -> Result<Pasted> {
    let read = |game: Game| match board {
        Some(board) => game.with_board(board).with_k(k).record(context),
        None => game.record(context).or_else(|_| game.with_k(k).record(context)),
    };
    let game = Game::default().with_file(paste.source()?);
    // A record's own rule comes first, and lines of three cannot be played by renju.
    let takes =
        |record: &Record, rule| record.start().named_rule().is_none() && record.start().clone().with_rule(rule).is_ok();
    let record = match (read(game.clone()), rule) {
        (Ok(record), Some(rule)) if takes(&record, rule) => read(game.with_rule(rule))?,
        (Err(error), Some(rule)) => read(game.with_rule(rule)).or(Err(error))?,
        (record, _) => record?,
    };
    let (start, moves) = (record.start(), record.moves().to_vec());
    let is_foul = matches!(tictactoe::judge(record.end()).why(), Reason::Forbidden { .. });
    let end = record.positions().take(moves.len() + usize::from(!is_foul)).last();
    Ok(Pasted {
        start: start.to_string(),
        end: end.as_ref().unwrap_or(start).to_string(),
        foul: moves.last().copied().filter(|_| is_foul),
        k: start.k(),
        rule: start.rule(),
        first: start.first(),
        moves,
    })
}
