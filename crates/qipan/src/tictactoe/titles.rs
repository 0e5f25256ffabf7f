//! What the text around a position may say of its game.

use super::rule_names::{Naming, names_another_game};
use super::{Player, Position, PositionMistake, Rule, Setting, judge};
use crate::input::{InputError, Pattern, Quote, Reader, Statement, Topic};

/// The keys of a JSON object that may state the same facts as a title.
pub(super) const SETTINGS: &[&str] =
    &["k", "first", "to_move", "turn", "next", "next_player", "current_player", "rule"];
pub(super) const TOPICS: &[&Topic] = &[&LINE, &FIRST, &MOVER, &RULE, &UNKNOWN_RULE, &OTHER_GAME];

/// How many in a row win.
pub(super) const LINE: Topic = Topic::new(&["k"], line_lengths);
/// Who began. Here and in `MOVER`, a value is an index into [`Player::BOTH`].
pub(super) const FIRST: Topic = Topic { show: |place| player(place).to_string(), ..Topic::new(&["first"], beginners) };
const MOVER: Topic = Topic::new(&["to_move"], movers);
/// A value is an index into [`Rule::ALL`].
pub(super) const RULE: Topic =
    Topic { show: |place| Rule::ALL[place as usize].to_string(), ..Topic::new(&["rule"], rules) };
const UNKNOWN_RULE: Topic =
    Topic::new(&["unknown_rule"], |text| Vec::from_iter((naming(text) == Some(Naming::Unknown)).then_some(1)));
const OTHER_GAME: Topic = Topic::new(&["other_game"], |text| Vec::from_iter(names_another_game(text).then_some(1)));

fn player(place: u32) -> Player {
    Player::BOTH[place as usize]
}

fn line_lengths(text: &str) -> Vec<u32> {
    static RULE: Pattern = Pattern::new(
        r"\b(?:k|win(?:ning)?[\s_]length)\s*[=:]\s*NUMBER | NUMBER子棋 | [0-9]+,\s*[0-9]+,\s*NUMBER\)?[\s-]*game",
    );
    static ROW: Pattern =
        Pattern::new(r"NUMBER[\s-]+in[\s-]+a[\s-]+(?:row|line) | NUMBER\s*(?:子连|连子) | 连成?\s*NUMBER\s*子");
    // Such a clause tells what a player has, and not what wins.
    static REMARK: Pattern =
        Pattern::new(r"\b(?:x|o|black|white|you|has|have|got|made|makes|threat\w*|block\w*|open)\b | [黑白已有]");
    let rows = text
        .split([',', '.', ';', '(', ')'])
        .filter(|clause| !REMARK.is_in(clause))
        .flat_map(|clause| ROW.numbers(clause));
    let mut lengths: Vec<u32> = RULE.numbers(text).into_iter().chain(rows.filter(|&length| length > 2)).collect();
    lengths.extend((lengths.is_empty() && text.contains("gomoku")).then_some(5));
    lengths
}

fn players(pattern: &Pattern, text: &str) -> Vec<u32> {
    pattern.captures(text).map(|who| u32::from(!["x", "black", "黑"].contains(&who[0]))).collect()
}

fn beginners(text: &str) -> Vec<u32> {
    static BEGINS: Pattern = Pattern::new(
        r"\b(x|o|black|white)\)?\s(?:(?:moves|moved|goes|went|plays|played|is)\sfirst|starts|started|begins|began)\b
        | (?:\bfirst(?:[\s_]player)?\s*[:=]|先手\s*[:是为])\s*(x\b|o\b|black|white|黑|白) | (\bx|\bo|黑|白)[方棋]?\s*先手",
    );
    players(&BEGINS, text)
}

fn movers(text: &str) -> Vec<u32> {
    static MOVES: Pattern = Pattern::new(
        r"\b(x|o|black|white)\)?(?:\s(?:is\s)?to\s(?:move|play)|'s\s(?:turn|move)|\W+(?:enter|make|choose)\s(?:your|a)\s(?:move|position|square)|\s(?:moves|plays|is)\snext)\b
        | (?:\b(?:turn|to[\s_]move|next|(?:next|current)[\s_]player)\s*[:=]|(?:[轮輪]到|[请請]|[当當]前)\s*(?:玩家)?\s*:?)\s*(x\b|o\b|black|white|黑|白)
        | (\bx|\bo|黑|白)[方棋]?\s*先(?:[^手]|$)",
    );
    players(&MOVES, text)
}

/// What a caption says of the rule. After `rule:`, words that are not understood name an unknown one.
fn naming(text: &str) -> Option<Naming> {
    // A sentence after `Rules:` is more likely to explain the game.
    static FIELD: Pattern =
        Pattern::new(r"^[\s/\#*]*(?:(?:rule|variant|[规規][则則])\s*[:=]\s*(.+)|rules\s*[:=]\s*(\S+(?:\s\S+)?))$");
    let field = FIELD.captures(text).next().map(|groups| groups[0].trim_matches(['"', '\'']));
    let states_another_fact = || [line_lengths, beginners, movers].iter().any(|stated_in| !stated_in(text).is_empty());
    match field.filter(|field| !["", "null", "none"].contains(field)).map(Naming::of_field) {
        Some(Naming::Unknown) if states_another_fact() => Naming::in_title(text),
        Some(naming) => Some(naming),
        None => Naming::in_title(text),
    }
}

fn place_of(rule: Rule) -> u32 {
    Rule::ALL.iter().take_while(|&&other| other != rule).count() as u32
}

fn rules(text: &str) -> Vec<u32> {
    Vec::from_iter(naming(text).and_then(Naming::rule).map(place_of))
}

/// The rule of the position that was just read, if its captions name one or one is `given`.
pub(super) fn its_rule(given: Option<Rule>, reader: &mut Reader) -> Result<Option<Rule>, InputError> {
    reader.expect_no_variant(&OTHER_GAME)?;
    if given.is_none() {
        reader.expect_no_variant(&UNKNOWN_RULE).map_err(|error| error.about(&["rule"]))?;
    }
    Ok(reader.settle(&RULE, given.map(place_of), None)?.map(|place| Rule::ALL[place as usize]))
}

/// Sets who began the position that was just read, from its captions and from what the user has said.
pub(super) fn with_its_first(
    position: Position,
    setting: Setting,
    reader: &mut Reader,
) -> Result<Position, InputError> {
    let given = setting.first.map(|player| u32::from(player == Player::O));
    let first = reader.settle(&FIRST, given, Some(0))?.map_or(Player::X, player);
    let is_known = given.is_some() || first == Player::O || !reader.statements(&FIRST).is_empty();
    let (position, stated) = (position.with_first(first), mover_named(reader));
    *reader.kept(&MOVER) = stated.is_none().then(|| u32::from(position.to_move() == Player::O));
    stated.iter().for_each(|statement| reader.was_read(statement));
    if let Some(mover) = setting.to_move {
        stated.map_or(Ok(None), |stated| {
            setting.mover(Some(player(stated.value))).map_err(|error| error.at(stated.caption.place))
        })?;
        return Ok(position.with_mover(mover));
    }
    let Some(Statement { value, caption }) = stated else { return Ok(position) };

    let other = position.clone().with_first(first.other());
    let fits = |position: &Position| position.is_in_turn() && position.to_move() == player(value);
    // Whose turn it is does not matter once the game is over, or if play cannot reach it anyway.
    if fits(&position) || judge(&position).verdict().is_final() || !position.is_in_turn() && !other.is_in_turn() {
        Ok(position)
    } else if fits(&other) && !is_known {
        Ok(other)
    } else {
        let (mover, x, o) = (player(value), position.marks(Player::X), position.marks(Player::O));
        let cause = PositionMistake::WrongMover { caption: Quote::new(&caption.text), mover, x, o, first };
        Err(InputError::new(cause).at(caption.place).about(&["first", "to_move"]))
    }
}

/// The caption that says who is to move. In the log of a game, a prompt stands between two boards. It belongs to the
/// board above if that had no prompt of its own and has the same mover, and is then ignored here.
fn mover_named(reader: &mut Reader) -> Option<Statement> {
    let (unnamed_before, last_row) = (*reader.kept(&MOVER), reader.last_row());
    let (above, below): (Vec<_>, Vec<_>) =
        reader.statements(&MOVER).into_iter().partition(|statement| statement.caption.place.line <= last_row);
    above
        .into_iter()
        .rfind(|above| above.caption.is_field || Some(above.value) != unnamed_before)
        .or(below.into_iter().next())
}
