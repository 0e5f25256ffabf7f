//! The prover under each strict rule against plain minimax, with each shortcut on and off. Each answer is also proved,
//! and the proof checked.

use hashbrown::HashMap;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::input::Reader;
use crate::run::Budget;
use crate::tictactoe::minimax::{Minimax, crowded, free_squares, strict_games};
use crate::tictactoe::proof::{Goal, Writer};
use crate::tictactoe::prover::rules::{Shortcut, Shortcuts};
use crate::tictactoe::prover::{Prover, Tuning, tuned};
use crate::tictactoe::{Player, Position, Proved, Rule, Verdict, judge, verify};

fn case(position: &Position) -> String {
    format!("{position} -k {} --rule {}, {} to move", position.k(), position.rule(), position.to_move())
}

/// Asks of both players whether they can win, and checks the proof of the answers.
fn proved_winner(prover: &mut dyn Prover, position: &Position) -> Option<Player> {
    let (budget, mut proved) = (Budget::default(), Proved::default());
    let claims = Player::BOTH.map(|player| {
        let can_win = (0..).find_map(|_| prover.can_win(position, player, 1000, &budget).unwrap()).unwrap();
        proved.learn(player, can_win);
        if can_win { (player, Goal::Wins) } else { (player.other(), Goal::Holds) }
    });
    let mut proof = Vec::new();
    let mut writer = Writer::new(&mut proof, position).unwrap();
    let steps = prover.write_lemmas(position, &claims, &mut writer, &budget).unwrap();
    claims.into_iter().zip(steps).for_each(|((player, goal), step)| writer.claim(player, goal, &step).unwrap());
    writer.finish().unwrap();
    let verification = verify(&mut Reader::new(&proof[..]), &budget).unwrap();
    assert_eq!(verification.value(), proved.value(), "{}: {verification}", case(position));
    proved.value().winner()
}

/// All, and all but each one that the strict rules use.
fn tuning(round: usize) -> Tuning {
    let left_out = [Shortcut::Forks, Shortcut::Potential, Shortcut::Pairing, Shortcut::Symmetry].get(round % 7);
    let shortcuts = Shortcuts(left_out.map_or(Shortcuts::ALL.0, |&one| Shortcuts::ALL.0 ^ 1 << one as u16));
    Tuning { shortcuts, ..Tuning::USUAL }
}

/// Checks that the winner's variation never lets the win go, and ends the game, or that a safe move is named.
fn check_variation(prover: &mut dyn Prover, minimax: &mut Minimax, position: &Position) {
    let (winner, mut now) = (minimax.winner(position), position.clone());
    let attacker = winner.unwrap_or(position.to_move().other());
    let variation = prover.variation(position, attacker, &Budget::default()).unwrap();
    for &square in if winner.is_some() { &variation[..] } else { &variation[..1] } {
        now = now.after(now.square(square)).unwrap();
        assert_eq!(minimax.winner(&now), winner, "{}: {variation:?}", case(position));
    }
    assert!(winner.is_none() || judge(&now).verdict().is_final(), "{}: {variation:?}", case(position));
}

/// Checks that blocks come first, and forbidden squares last.
fn check_ranking(prover: &mut dyn Prover, position: &Position) {
    let harm = |&square: &_| {
        let after = position.marked(square);
        (after.forbidden_move.is_some(), judge(&after).winning_move().is_some())
    };
    let harms: Vec<_> = prover.ranking(position).iter().map(harm).collect();
    let allowed = harms.iter().take_while(|(is_forbidden, _)| !is_forbidden).count();
    assert!(harms[..allowed].is_sorted() && harms[allowed..].iter().all(|harm| harm.0), "{}", case(position));
    assert_eq!(harms.len(), free_squares(position).count());
}

#[test]
fn crowded_positions_have_their_minimax_value_under_each_rule() {
    let (mut rng, mut tally) = (ChaCha8Rng::seed_from_u64(2), HashMap::<_, u32>::new());
    for (rule, board) in strict_games() {
        for round in 0..63 {
            let (position, mut minimax) = (crowded(board, rule, 3 + round % 6, &mut rng), Minimax::default());
            let (mut prover, winner, mover) =
                (tuned(&position, tuning(round)), minimax.winner(&position), position.to_move());
            assert_eq!(proved_winner(&mut *prover, &position), winner, "{}", case(&position));
            check_variation(&mut *prover, &mut minimax, &position);
            check_ranking(&mut *prover, &position);

            let freestyle = position.clone().with_rule(Rule::Freestyle).unwrap();
            let is_in_play = matches!(judge(&freestyle).verdict(), Verdict::NextWin | Verdict::NextCannotWin);
            let worth = |winner: Option<Player>| winner.map_or(0, |winner| if winner == mover { 1 } else { -1 });
            for (kind, applies) in [
                ("draws", winner.is_none()),
                ("wins of X", winner == Some(Player::X)),
                ("wins of O", winner == Some(Player::O)),
                ("unlike freestyle", is_in_play && minimax.winner(&freestyle) != winner),
                ("zugzwang", worth(minimax.winner(&position.clone().with_mover(mover.other()))) > worth(winner)),
            ] {
                *tally.entry((rule, kind)).or_default() += u32::from(applies);
            }
        }
    }
    // The sample has zugzwang only in renju, where having to move can mean having to foul.
    tally.retain(|&(rule, kind), _| kind != "zugzwang" || rule == Rule::Renju);
    assert!(tally.len() == 17 && tally.values().all(|&times| times >= 5), "{tally:?}");
}

/// Too deep for minimax, so the checker is the referee.
#[test]
fn middle_games_have_valid_proofs_whatever_the_tuning() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for (rule, board) in strict_games().filter(|(_, (.., k))| *k > 3) {
        for round in 0..8 {
            let position = crowded(board, rule, 13, &mut rng);
            // With this tuning, nearly every state is a part of its own, and the table forgets most of them.
            let cramped = Tuning { part: 1 + round, most_table_bytes: 0, ..Tuning::USUAL };
            let winners =
                [Tuning::USUAL, cramped].map(|tuning| proved_winner(&mut *tuned(&position, tuning), &position));
            assert_eq!(winners[0], winners[1], "{}", case(&position));
        }
    }
}
