//! Knight moves on the chessboard.

use qipan::board::Board;
use qipan::input::Reader;
use qipan::knight::{self, Method};

pub(super) fn run(reader: &mut Reader) -> qipan::Result<String> {
    let (terrain, mut output) = (Board::CHESS.into(), String::new());
    while let Some(line) = reader.content()? {
        let ([from, to], _) = knight::read_pair(Board::CHESS, line)?;
        let moves = knight::distance(&terrain, from, to, Method::Auto)?;
        output += &format!("To get from {from} to {to} takes {moves} knight moves.\n");
    }
    Ok(output)
}
