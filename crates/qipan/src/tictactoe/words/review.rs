//! How a review is shown: its reason in each language, and a picture for each turning point.

use crate::draw::{Mark, Picture, Tone};
use crate::tictactoe::{Played, Review, Turn, TurnKind, Value};
use crate::words::{Words, say};
use crate::{Answer, Lang, Standing};

impl Words for Turn {
    fn words(&self, lang: Lang) -> String {
        let &Self { number, player, square, better, ref line, .. } = self;
        let opponent = player.other();
        match (self.kind, self.proved) {
            (TurnKind::MissedWin, _) if self.still_wins => {
                say!(lang, "ttt-review-delayed-win", number, square, player, better)
            }
            (TurnKind::MissedWin, true) => say!(lang, "ttt-review-missed-win", number, square, player, better),
            (TurnKind::MissedWin, false) => {
                say!(lang, "ttt-review-missed-win-unrefuted", number, square, player, better)
            }
            // Only a forbidden move loses with no move of the winner's.
            (TurnKind::AllowedWin, proved) if line.is_empty() => {
                let defence = if proved {
                    say!(lang, "ttt-review-defence", better)
                } else {
                    say!(lang, "ttt-review-defence-unrefuted", better)
                };
                lang.sentences([say!(lang, "ttt-review-forbidden", number, square, player), defence])
            }
            (TurnKind::AllowedWin, true) => say!(lang, "ttt-review-lost", number, square, player, better),
            (TurnKind::AllowedWin, false) => {
                let allowed = say!(lang, "ttt-review-allowed-win", number, square, player, opponent);
                lang.sentences([allowed, say!(lang, "ttt-review-defence-unrefuted", better)])
            }
        }
    }
}

impl Answer for Review {
    fn reason(&self, lang: Lang) -> Option<String> {
        let mut sentences = Vec::new();
        if self.turns().is_empty() {
            let is_whole = self.limit().is_none();
            sentences.push(if is_whole { say!(lang, "ttt-review-none") } else { say!(lang, "ttt-review-none-proved") });
        }
        sentences.extend(self.decided().and_then(|Played { number, square, value, .. }| {
            value.winner().map(|winner| say!(lang, "ttt-review-decided", number, square, winner))
        }));
        if let Some(limit) = self.limit() {
            let unknown = self.moves().iter().filter(|each| each.value == Value::Unknown).count();
            sentences.extend([limit.words(lang), say!(lang, "ttt-review-unknown", unknown)]);
        }
        sentences.extend(self.record.start().assumption(lang));
        let paragraphs = self.turns().iter().map(|turn| turn.words(lang)).chain([lang.sentences(sentences)]);
        Some(Vec::from_iter(paragraphs).join("\n").trim_end().into())
    }

    fn picture(&self) -> Option<Picture> {
        self.pictures().into_iter().next()
    }

    /// The game up to each move that turned it, or else all of it.
    fn pictures(&self) -> Vec<Picture> {
        let (start, moves) = (self.record.start(), self.record.moves());
        if self.turns().is_empty() {
            return Vec::from_iter(start.picture_with(moves));
        }
        let picture = |turns: &[Turn]| {
            let &Turn { number, square, better, .. } = turns.first()?;
            let mut picture = start.picture_with(&moves[..number])?;
            picture.mark(better, Mark::Target);
            (picture.cell(square).tone, picture.cell(better).tone) = (Some(Tone::Bad), Some(Tone::Good));
            Some(picture)
        };
        self.turns().chunk_by(|a, b| a.number == b.number).filter_map(picture).collect()
    }

    fn standing(&self) -> Standing {
        Standing::Unknown.unless(self.is_gone_through())
    }
}
