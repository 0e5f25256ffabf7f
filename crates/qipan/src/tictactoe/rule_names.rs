//! The names that people and programs give to the rules, in records and in the titles of grids.

use super::Rule;
use crate::input::Pattern;

/// What a text says of a game's rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Naming {
    Named(Rule),
    /// The rule that usually goes with what it names, such as a format or an opening.
    Implied(Rule),
    /// The game is five in a row, under any of its rules.
    FiveInARow,
    /// Another game, a rule that is not known, or several rules.
    Unknown,
}

/// What a phrase tells of a rule.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    FiveInARow,
    NoFouls,
    ExactFive,
    OverlineWins,
    Renju,
    Caro,
    /// As an adjective, it also goes with the other rules' names.
    Standard,
    /// One of the openings of the standard rule's tournaments.
    Swap,
}

/// Each phrase is taken out once it is found, so those that contain others come first.
static PHRASES: [(Hint, Pattern); 8] = [
    (Hint::Renju, Pattern::new(r"\b(?:renju|gomoku)\s?quest\b | 五目クエスト")),
    (
        Hint::NoFouls,
        Pattern::new(
            r"(?:[无無不]|[没沒]有)禁手? | \b(?:no|without)\s(?:forbidden\s(?:move|point)|foul|restriction)s?\b",
        ),
    ),
    (
        Hint::ExactFive,
        Pattern::new(
            r"\bexact(?:ly)?[\s_-]?(?:5|five)\b | \bno[\s-]overlines?\b | \boverlines?\sdo(?:es)?\s?n[o']t\s(?:win|count)\b
            | \bstandard\sgomoku\b | \bgomoku\W+standard\b | [长長][连連][不无無][算获獲判]?[胜勝赢贏效]? | 恰好五子 | 标准五子棋",
        ),
    ),
    (Hint::Caro, Pattern::new(r"\bcaro(?:\b|[0-9_]) | \bca[\s-]?rô | chặn\s(?:2|hai)\sđầu")),
    (
        Hint::OverlineWins,
        Pattern::new(
            r"\bfree[\s_-]?style | \b(?:5|five)\sor\smore\b | \boverlines?\s(?:wins?|counts?|allowed)\b
            | (?:\bwith\s|-)overlines?\b | [长長][连連][也算获獲即为為判]*[胜勝赢贏]",
        ),
    ),
    (
        Hint::FiveInARow,
        Pattern::new(
            r"\b(?:go-?moku|gobang|(?:5|five)[\s-]in[\s-]a[\s-]row)\b | 五子(?:棋|[连連]珠) | 五目(?:並べ)? | гомоку",
        ),
    ),
    (
        Hint::Renju,
        Pattern::new(
            r"\b(?:renju|rif|taraguchi|soos[yoõö]rv|yamasyrv|lianhuan)(?:\b|[0-9_]) | \b(?:yamaguchi|sakata|tarannikov|jonsson)\sopening
            | [连連]珠 | 禁手 | 有禁 | 索索夫 | 塔拉 | 五手[两二n]打 | 렌주 | р[эе]ндзю",
        ),
    ),
    (Hint::Swap, Pattern::new(r"\bswap[\s_-]?2\b")),
];

/// These are also surnames or common words, so they count only in a text that is about a rule.
static SHORT_NAMES: [(Hint, Pattern); 5] = [
    (Hint::Renju, Pattern::new(r"yamaguchi | sakata | tarannikov | jonsson | \bswap-?5\b | 山口 | 坂田")),
    (Hint::Standard, Pattern::new(r"\bstandard | [标標][准準]")),
    (Hint::ExactFive, Pattern::new(r"^exact$")),
    (Hint::OverlineWins, Pattern::new(r"^free$ | \bfastgame | 自由")),
    (Hint::Swap, Pattern::new(r"\b(?:swap|(?:long[\s-]?)?pro)\b")),
];

static DENIAL: Pattern = Pattern::new(r"\b(?:no|non|not|without)\b | [非不无無]");
static RULE: Pattern = Pattern::new(r"\brule\b | [规規][则則]");

/// Whether a text in lower case names a game that is like k in a row, and that qipan does not play.
pub(super) fn names_another_game(text: &str) -> bool {
    static GAMES: Pattern = Pattern::new(
        r"\b(?:mis[eè]re|notakto|pente|ninuki|connect[\s-]?(?:4|four|6|six)|(?:wild|ultimate|reverse|toroidal)\stic|omok|(?:with|and)\scaptures?)\b
        | [双雙]方禁 | 六子棋 | 重力",
    );
    GAMES.is_in(text)
}

impl Naming {
    /// Reads a field that is there to name the rule, in words or by Gomocup's code.
    pub(super) fn of_field(field: &str) -> Self {
        static FILLER: Pattern =
            Pattern::new(r"\b(?:rules?|opening|game|stones?|wins?|in\sa\srow|swap1|league|luật)\b | cờ | [规規][则則]");
        let text = field.trim().to_lowercase();
        if let Ok(code) = text.parse() {
            return Rule::of_gomocup(code).map_or(Self::Unknown, Self::Named);
        }
        let (naming, rest) = read(text, true);
        // One more word may name another rule, such as one with fouls. Only renju's many openings are not all known.
        let is_understood = match naming.and_then(Self::rule) {
            Some(Rule::Renju) => !DENIAL.is_in(&rest),
            _ => !FILLER.taken_from(&rest).contains(char::is_alphabetic),
        };
        naming.filter(|_| is_understood).unwrap_or(Self::Unknown)
    }

    /// Reads a title, which may be about anything. It names a rule if it calls it one, and otherwise only implies it.
    pub(super) fn in_title(title: &str) -> Option<Self> {
        let text = title.to_lowercase();
        let is_about_a_rule = RULE.is_in(&text);
        let (naming, rest) = read(text, is_about_a_rule);
        naming.map(|naming| match is_about_a_rule {
            true if DENIAL.is_in(&rest) => Self::Unknown,
            true => naming,
            false => naming.weakened(),
        })
    }

    /// Reads the name of a game or an event. One that speaks of a rule must name one that is known.
    pub(super) fn in_name(name: &str) -> Option<Self> {
        Self::in_title(name).or_else(|| RULE.is_in(&name.to_lowercase()).then_some(Self::Unknown))
    }

    /// The same rule, as one that is only implied.
    pub(super) fn weakened(self) -> Self {
        if let Self::Named(rule) = self { Self::Implied(rule) } else { self }
    }

    pub(super) fn rule(self) -> Option<Rule> {
        match self {
            Self::Named(rule) | Self::Implied(rule) => Some(rule),
            Self::FiveInARow | Self::Unknown => None,
        }
    }
}

/// What the known phrases of a text in lower case come to, and the rest of the text.
fn read(mut text: String, is_about_a_rule: bool) -> (Option<Naming>, String) {
    // Vietnamese players say this of a caro in which a blocked five wins.
    static UNBLOCKED: Pattern = Pattern::new(r"kh[oô]ng\sch[aặ]n");
    if names_another_game(&text) || UNBLOCKED.is_in(&text) {
        return (Some(Naming::Unknown), text);
    }
    let mut hints = Vec::new();
    for (hint, phrase) in PHRASES.iter().chain(SHORT_NAMES.iter().filter(|_| is_about_a_rule)) {
        if phrase.is_in(&text) {
            text = phrase.taken_from(&text);
            hints.push(*hint);
        }
    }
    (meaning(|hint| hints.contains(&hint)), text)
}

fn meaning(has: impl Fn(Hint) -> bool) -> Option<Naming> {
    let (overline_wins, is_exact) = (has(Hint::OverlineWins), has(Hint::ExactFive));
    Some(if has(Hint::Renju) {
        if has(Hint::Caro) || has(Hint::NoFouls) || overline_wins {
            Naming::Unknown
        } else {
            Naming::Named(Rule::Renju)
        }
    } else if overline_wins && (is_exact || has(Hint::Standard)) {
        Naming::Unknown
    } else if has(Hint::Caro) {
        Naming::Named(if overline_wins { Rule::CaroOverline } else { Rule::Caro })
    } else if is_exact || has(Hint::Standard) {
        Naming::Named(Rule::Standard)
    } else if overline_wins {
        Naming::Named(Rule::Freestyle)
    } else if has(Hint::Swap) {
        Naming::Implied(Rule::Standard)
    } else if has(Hint::NoFouls) {
        Naming::Named(Rule::Freestyle)
    } else {
        return has(Hint::FiveInARow).then_some(Naming::FiveInARow);
    })
}

#[cfg(test)]
mod tests {
    use super::Naming::{self, FiveInARow, Implied, Named, Unknown};
    use super::Rule::{self, Caro, CaroOverline, Freestyle, Renju, Standard};

    #[test]
    fn a_field_is_understood_or_unknown() {
        for (naming, fields) in [
            (
                Named(Freestyle),
                "0|Free|Freestyle15_1|Fastgame|Free-style Gomoku|无禁手,长连获胜|無禁|five or more in a row win",
            ),
            (Named(Standard), "1|Standard2|Standard Gomoku|exactly five|no overlines|无禁手,长连不胜"),
            (
                Named(Renju),
                "4|Renju15|Standard Renju|Free Renju|RIF|Soosõrv-8|索索夫|Swap gomoku + Taraguchi-10|黑棋禁手",
            ),
            (Named(Renju), "Yamaguchi|Tarannikov|Jonsson|Swap-5 free|Рэндзю|长连禁手"),
            (Named(Caro), "9|Caro|standard Caro"),
            (Named(CaroOverline), "8|Caro with overlines"),
            (Implied(Standard), "Swap2|Gomoku - Swap 2|Gomoku - Pro"),
            (FiveInARow, "Gomoku|五子连珠|five in a row"),
            (
                Unknown,
                "2|-1|Pente|Ninuki-renju|Connect6|Omok|Japanese|not renju|Gomoku with captures|freestyle, no 3-3",
            ),
            (Unknown, "renju or caro|无禁连珠"),
        ] {
            fields.split('|').for_each(|field| assert_eq!(Naming::of_field(field), naming, "{field}"));
        }
        Rule::ALL.iter().for_each(|&rule| assert_eq!(Naming::of_field(rule.name()), Named(rule)));
    }

    #[test]
    fn a_title_may_hold_surnames_and_common_words() {
        for (title, naming) in [
            ("Sakata - Yamaguchi", None),
            ("A standard opening for a pro, by Carol", None),
            ("SlowRenju x Rapfi", None),
            ("Renju club", Some(Implied(Renju))),
            ("Final, Yamaguchi rule", Some(Named(Renju))),
            ("Pente night", Some(Unknown)),
        ] {
            assert_eq!(Naming::in_title(title), naming, "{title}");
        }
    }
}
