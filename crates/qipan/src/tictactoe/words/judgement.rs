//! How a judgement is shown: its reason in each language, and its picture.

use crate::board::Square;
use crate::draw::{Mark, Picture, Tone};
use crate::tictactoe::line::Span;
use crate::tictactoe::{Foul, Judgement, Player, Position, Reason, Rule, Verdict, judge};
use crate::words::{Words, say};
use crate::{Answer, Lang};

/// The fact that decides the verdict.
impl Words for Judgement {
    fn words(&self, lang: Lang) -> String {
        match self.why() {
            Reason::WrongCounts { x, o } => {
                let first = self.position.first().unwrap_or(Player::X);
                say!(lang, "ttt-judge-wrong-counts", first, second = first.other(), x, o)
            }
            Reason::BothWon { x_line, o_line } => say!(lang, "ttt-judge-both-won", x_line, o_line),
            Reason::PlayedOn { winner, line } => {
                say!(lang, "ttt-judge-played-on", winner, line, loser = winner.other())
            }
            Reason::SeparateLines { winner, lines } => {
                say!(lang, "ttt-judge-separate-lines", winner, count = lines.len())
            }
            Reason::OverBefore { winner, line } => say!(lang, "ttt-judge-over-before", winner, line),
            Reason::EarlierOverline { line } => say!(lang, "ttt-judge-earlier-overline", line),
            Reason::Line { winner, line } => say!(lang, "ttt-judge-line", winner, line),
            Reason::Forbidden { square, foul } => say!(lang, "ttt-judge-forbidden", square, foul),
            Reason::Overline { line } => say!(lang, "ttt-judge-overline", line),
            Reason::Full => say!(lang, "ttt-judge-full"),
            Reason::WinningMove { player, square, line } => say!(lang, "ttt-judge-winning-move", player, square, line),
            Reason::NoWinningMove { player } => say!(lang, "ttt-judge-no-winning-move", player),
        }
    }
}

/// What the move makes.
impl Words for Foul {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Overline { line } => say!(lang, "ttt-foul-overline", line),
            Self::DoubleFour { fours } => say!(lang, "ttt-foul-double-four", first = fours[0], second = fours[1]),
            Self::DoubleThree { threes } => say!(lang, "ttt-foul-double-three", first = threes[0], second = threes[1]),
        }
    }
}

impl Foul {
    fn lines(&self) -> &[Vec<Square>] {
        match self {
            Self::Overline { line } => std::slice::from_ref(line),
            Self::DoubleFour { fours: lines } | Self::DoubleThree { threes: lines } => lines,
        }
    }
}

impl Answer for Judgement {
    fn reason(&self, lang: Lang) -> Option<String> {
        let forbidden = self.forbidden().into_iter().flatten();
        let sentences = std::iter::once(self.words(lang))
            .chain(self.near_misses(lang))
            .chain(forbidden.map(|(square, foul)| say!(lang, "ttt-judge-forbidden-square", square, foul)))
            .chain(self.position.assumption(lang));
        Some(lang.sentences(sentences))
    }

    fn picture(&self) -> Option<Picture> {
        let mut picture = self.marks_and_forbidden()?;
        let lines = match self.why() {
            Reason::BothWon { x_line, o_line } => vec![x_line, o_line],
            Reason::PlayedOn { line, .. }
            | Reason::OverBefore { line, .. }
            | Reason::EarlierOverline { line }
            | Reason::Line { line, .. }
            | Reason::Overline { line } => vec![line],
            Reason::SeparateLines { lines, .. } => lines.iter().collect(),
            Reason::Forbidden { square, foul } => {
                picture.mark(*square, Mark::Label("X!".into()));
                foul.lines().iter().for_each(|line| picture.stroke(line.clone(), Tone::Bad));
                foul.lines().iter().collect()
            }
            Reason::WinningMove { square, line, .. } => {
                picture.mark(*square, Mark::Target);
                vec![line]
            }
            Reason::WrongCounts { .. } | Reason::Full | Reason::NoWinningMove { .. } => Vec::new(),
        };
        let is_good = matches!(self.why(), Reason::Line { .. } | Reason::WinningMove { .. });
        for &square in lines.into_iter().flatten() {
            picture.cell(square).tone = Some(if is_good { Tone::Good } else { Tone::Bad });
        }
        Some(picture)
    }
}

impl Judgement {
    fn marks_and_forbidden(&self) -> Option<Picture> {
        let mut picture = self.position.picture()?;
        for square in self.forbidden_squares().into_iter().flatten() {
            picture.mark(square, Mark::Label("!".into()));
            picture.cell(square).tone = Some(Tone::Bad);
        }
        Some(picture)
    }

    /// Why what would win in freestyle does not: the first such run of each player, and the first such move.
    fn near_misses(&self, lang: Lang) -> Vec<String> {
        let position = &self.position;
        if position.rule() == Rule::Freestyle || self.verdict() == Verdict::Invalid {
            return Vec::new();
        }
        // A run that the rule forbids is explained as a foul.
        let is_idle = |run: Span, player| !position.would_win(run, player) && !position.rule().restricts(player);
        let flaw = |run: Span, player: Player| {
            if run.length > position.k() {
                say!(lang, "ttt-judge-too-long", length = run.length, k = position.k())
            } else {
                say!(lang, "ttt-judge-blocked", opponent = player.other())
            }
        };
        let made = Player::BOTH.into_iter().filter_map(|player| {
            let run = position.long_runs(player).find(|&run| is_idle(run, player))?;
            Some(say!(
                lang,
                "ttt-judge-idle-run",
                player,
                line = Vec::from_iter(run.squares()),
                flaw = flaw(run, player)
            ))
        });
        let player = position.to_move();
        let mut moves = position.nearly_filled(player).filter(|_| self.verdict() == Verdict::NextCannotWin);
        let within_reach = moves.find_map(|(_, square)| {
            let mut runs = position.runs_through(square, player).filter(|run| run.length >= position.k());
            let run = runs.find(|&run| is_idle(run, player))?;
            Some(say!(
                lang,
                "ttt-judge-idle-move",
                square,
                line = Vec::from_iter(run.squares()),
                flaw = flaw(run, player)
            ))
        });
        made.chain(within_reach).collect()
    }
}

impl Position {
    /// [`Position::picture`], with a `!` on each square that is forbidden to the player to move.
    pub fn picture_with_forbidden(&self) -> Option<Picture> {
        judge(self).marks_and_forbidden()
    }

    /// The sentence that ends a reason where freestyle was only assumed.
    pub(super) fn assumption(&self, lang: Lang) -> Option<String> {
        self.rule_assumed().0.map(|_| say!(lang, "ttt-judge-rule-assumed"))
    }
}
