//! The page's files, which are part of the program.

use std::sync::LazyLock;

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

macro_rules! joined_styles {
    ($($name:literal),*) => { concat!($(include_str!(concat!("../page/style/", $name, ".css"))),*) };
}

/// A later rule wins, so their order matters.
pub(crate) const STYLE: &str = joined_styles!["theme", "frame", "controls", "boards", "player", "chart", "narrow"];

pub(crate) const ICON: &str = include_str!("../page/icon.svg");

/// The module `facts.js`: the library's colours and pieces, so that the page's boards match its pictures, and the limits
/// that its menus keep to.
pub static FACTS: LazyLock<String> = LazyLock::new(|| {
    format!("export const art = {};\nexport const limits = {};\n", qipan::draw::art(), crate::api::sizes())
});

pub(crate) type File = (&'static str, &'static str);

/// The modules that show what was worked out before. They ask nothing, so a handout needs no others.
pub(crate) fn players() -> impl Iterator<Item = File> {
    const PLAYERS: &[File] = files![
        "board.js",
        "dom.js",
        "drawing.js",
        "knight/players.js",
        "pictures.js",
        "queens/captions.js",
        "queens/player.js",
        "queens/programs.js",
        "tictactoe/replay.js",
        "transport.js",
        "verdict.js",
        "words.js",
    ];
    PLAYERS.iter().copied().chain([("facts.js", FACTS.as_str())])
}

/// Every module of the page but `engine.js`, which takes its questions to a server or to a worker.
pub(crate) fn page() -> impl Iterator<Item = File> {
    const VIEWS: &[File] = files![
        "address.js",
        "api.js",
        "job.js",
        "knight/lattice.js",
        "knight/routes.js",
        "knight/terrain.js",
        "knight/tour.js",
        "main.js",
        "paste.js",
        "queens/check.js",
        "queens/classes.js",
        "queens/compare.js",
        "queens/complete.js",
        "queens/count.js",
        "queens/shelf.js",
        "queens/watch.js",
        "regions/design.js",
        "regions/grid.js",
        "regions/order.js",
        "regions/play.js",
        "regions/print.js",
        "sections.js",
        "tictactoe/game.js",
        "tictactoe/judge.js",
        "tictactoe/play.js",
        "tictactoe/review.js",
        "view.js",
    ];
    players().chain(VIEWS.iter().copied())
}

/// A file's media type and text, as the server sends it.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn find(name: &str) -> Option<File> {
    let others = files!["engine.js", "index.html"].iter().copied().chain([("style.css", STYLE), ("icon.svg", ICON)]);
    let (name, text) = page().chain(others).find(|file| file.0 == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((kind, text))
}
