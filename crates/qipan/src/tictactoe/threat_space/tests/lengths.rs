use std::collections::HashMap;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{random_position, rules};
use crate::run::Budget;
use crate::tictactoe::threat_space::Lengths;
use crate::tictactoe::{Player, Position, Proved, Rule, SolveOptions, judge, solve};

/// Who wins with perfect play, and in how many moves, by trying them all.
fn minimax(position: &Position, known: &mut HashMap<Position, Option<(Player, u32)>>) -> Option<(Player, u32)> {
    if let Some(&outcome) = known.get(position) {
        return outcome;
    }
    let (verdict, mover) = (judge(position).verdict(), position.to_move());
    let outcome = if verdict.is_final() {
        Proved::by(verdict).value().winner().map(|winner| (winner, 0))
    } else {
        let moves = position.size().squares().filter(|&square| position.is_free(square));
        let outcomes = moves.map(|square| minimax(&position.marked(square), known));
        let score = |(winner, moves): (Player, u32)| (100 - moves as i32) * if winner == mover { 1 } else { -1 };
        outcomes.max_by_key(|outcome| outcome.map_or(0, score)).unwrap().map(|(winner, moves)| (winner, moves + 1))
    };
    known.insert(position.clone(), outcome);
    outcome
}

#[test]
fn the_shortest_win_and_its_line_are_those_of_minimax() {
    let (mut rng, mut long_wins) = (ChaCha8Rng::seed_from_u64(4), 0);
    for (size, k, tries) in
        [([4, 3], 3, 15), ([5, 3], 3, 30), ([9, 1], 3, 20), ([6, 4], 4, 60), ([5, 5], 4, 60)].repeat(12)
    {
        for rule in rules(k) {
            let position = random_position(size, k, rule, tries, &mut rng);
            if position.mask::<1>(None).len() > 9 {
                continue;
            }
            let solution = solve(&position, &SolveOptions::default().with_shortest(true)).unwrap();
            let (mut known, context) = (HashMap::new(), format!("{position} -k {k} --rule {rule}"));
            let outcome = minimax(&position, &mut known);
            assert_eq!(solution.value().winner().zip(solution.moves_to_end()), outcome, "{context}");
            let Some((winner, moves)) = outcome else { continue };
            let mut next = position;
            assert_eq!(solution.line().unwrap().len(), moves as usize, "{context}");
            for (left, &square) in (0..moves).rev().zip(solution.line().unwrap()) {
                next = next.after(square).unwrap();
                assert_eq!(minimax(&next, &mut known), Some((winner, left)), "{context}");
            }
            long_wins += u32::from(moves > 3);
        }
    }
    assert!(long_wins > 5, "{long_wins}");
}

#[test]
fn leaving_moves_out_near_the_horizon_changes_no_answer() {
    let (mut rng, mut deepest_wins, mut nodes) = (ChaCha8Rng::seed_from_u64(5), 0, [0; 2]);
    for (side, k) in [(8, 5), (8, 5), (7, 4)].repeat(12) {
        for rule in rules(k) {
            // Renju needs room, or X might run out of moves and nothing is left out.
            let side = if rule == Rule::Renju { side + 5 } else { side };
            let position = random_position([side; 2], k, rule, rng.random_range(2..2 * (k - 2).pow(3)), &mut rng);
            let [pruned, plain] = [true, false].map(|prunes| {
                let mut lengths = Lengths::new(&position);
                lengths.prunes = prunes;
                let wins = |&depth: &u32| {
                    lengths.wins_within(&position, position.to_move(), depth, &Budget::default()).unwrap()
                };
                let least = [3, 5, 7].into_iter().find(wins);
                nodes[usize::from(prunes)] += lengths.nodes;
                least
            });
            assert_eq!(pruned, plain, "{position} -k {k} --rule {rule}");
            deepest_wins += u32::from(plain == Some(7));
        }
    }
    assert!(deepest_wins > 10 && 5 * nodes[1] < nodes[0], "{deepest_wins} and {nodes:?}");
}
