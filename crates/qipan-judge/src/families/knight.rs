//! Knights' distances.

use qipan::board::{Board, Notation, Size, Square};
use qipan::knight::{self, Method, Terrain};
use qipan::run::Budget;
use qipan::{Answer, Lang, Result};

use crate::case::Explanation;

/// The longest path that an explanation spells out.
const LONGEST_SHOWN: u64 = 40;

pub(crate) fn moves(board: Board, from: Square, to: Square) -> Result<i64> {
    Ok(knight::distance(&board.into(), from, to, Method::Auto)?.moves().map_or(-1, |moves| moves as i64))
}

/// Rows of distances, with -1 where there is none.
pub(crate) fn map(size: Size, from: Square) -> Result<String> {
    Ok(knight::map(&Board::from(size).into(), from)?.to_string().replace('-', "-1") + "\n")
}

/// A shortest path, and why none is shorter. `name` writes a square as the problem does.
pub(crate) fn explain(
    board: Board,
    [from, to]: [Square; 2],
    name: impl Fn(Square) -> String,
    lang: Lang,
) -> Result<Explanation> {
    let terrain = Terrain::from(board);
    let distance = knight::distance(&terrain, from, to, Method::Auto)?;
    let (ends, reason) = (format!("{} -> {}", name(from), name(to)), distance.reason(lang).unwrap_or_default());
    if distance.moves().is_none_or(|moves| moves > LONGEST_SHOWN) {
        return Ok(Explanation::new(format!("{ends}: {distance}\n{reason}"), &distance));
    }
    let path = knight::path(&terrain, from, to, &Budget::default())?;
    let squares: Vec<String> = path.squares().unwrap_or_default().iter().map(|&square| name(square)).collect();
    Ok(Explanation::new(format!("{}: {distance}\n{reason}", squares.join(" -> ")), &path))
}

/// Explains the `word`th distance of a map.
pub(crate) fn explain_map(size: Size, from: Square, word: usize, lang: Lang) -> Result<Explanation> {
    let to = size.squares().nth(word).unwrap_or(from);
    explain(
        size.into(),
        [from, to],
        |square| Notation::RowColumn { height: size.height() }.name(square).to_string(),
        lang,
    )
}
