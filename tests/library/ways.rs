//! A solver can fail in several ways, and each gets a board of its own.

use std::collections::BTreeSet;

use ladderdiff::{
    Board, Finding, Hunt, Outcome, Rules, Verdict, catalogue, reference, shrink, strategy,
};
use proptest::prelude::*;

use crate::seeded;

/// What can be seen of a failure from outside: the verdict, whether either answer is -1, and which
/// is the higher.
fn symptom(board: &Board, its: &Outcome) -> impl PartialEq + std::fmt::Debug + use<> {
    let right = reference::fewest_rolls(board).map_or(-1, |rolls| rolls as i64);
    let numbers = its
        .number()
        .map(|its| (its == -1, right == -1, its.cmp(&right)));
    (std::mem::discriminant(its), numbers)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn shrinking_keeps_the_way_of_the_board_that_it_is_given(
        board in prop::sample::select(Rules::ALL).prop_flat_map(strategy::boards),
        name in prop::sample::select(&["greedy", "visited-start", "snakes-ignored+five-sided-die"][..]),
    ) {
        let solver = |board: &Board| catalogue::find(name).unwrap().solve(board);
        if let Some(small) = shrink(&board, solver) {
            prop_assert_eq!(symptom(small.board(), small.outcome()), symptom(&board, &solver(&board)));
        }
    }
}

#[test]
fn a_closure_with_two_planted_bugs_gets_a_board_for_each() {
    let findings = Hunt::new(Rules::Baekjoon).run_all(|board| {
        assert!(board.snakes().len() < 3, "too many snakes");
        reference::fewest_rolls(board).map(|rolls| rolls.min(16))
    });
    let shape = |found: &Finding| (found.verdict(), found.board().jumps().len());
    let shapes = Vec::from_iter(findings.iter().map(shape));
    assert_eq!(shapes, [(Verdict::Crash, 4), (Verdict::WrongAnswer, 2)]);
    assert_eq!(findings[1].way(), "answers too low");
}

#[test]
fn two_panics_are_two_ways() {
    let findings = Hunt::new(Rules::Baekjoon).run_all(|board| {
        assert!(board.snakes().len() < 3, "snakes");
        assert!(board.ladders().len() < 2, "ladders");
        reference::fewest_rolls(board)
    });
    let kinds = |found: &Finding| (found.board().ladders().len(), found.board().snakes().len());
    assert_eq!(Vec::from_iter(findings.iter().map(kinds)), [(1, 3), (2, 1)]);
}

#[test]
fn a_right_closure_has_no_way_to_fail() {
    let hunt = Hunt::new(Rules::LeetCode).boards(200);
    assert_eq!(hunt.run_all(reference::fewest_rolls), []);
}

#[test]
#[ignore = "slow"]
fn from_any_seed_each_common_way_of_greedy_takes_three_jumps_at_most() {
    let greedy = catalogue::find("greedy").unwrap();
    for seed in 0..20 {
        let hunt = Hunt::new(Rules::HackerRank).seed(seed);
        let mut findings = hunt.run_all(|board| greedy.solve(board));
        findings.retain(|found| found.board().jumps().len() <= 3);
        let ways = BTreeSet::from_iter(findings.iter().map(Finding::way));
        let expected = [
            "answers too high",
            "answers too high where the best route takes a snake",
            "answers too low",
            "gives up where there is a way up",
        ];
        assert_eq!(Vec::from_iter(ways), expected, "seed {seed}");
    }
}

/// The fewest rolls of a die with this many sides.
fn with_a_die_of(sides: usize, board: &Board) -> Option<usize> {
    let last = board.last_square();
    let mut reached = BTreeSet::from([1]);
    for rolls in 0..last {
        if reached.contains(&last) {
            return Some(rolls);
        }
        let landings = reached
            .iter()
            .flat_map(|from| from + 1..=last.min(from + sides));
        let end = |landed| board.jump_from(landed).map_or(landed, |jump| jump.end);
        reached = landings.map(end).collect();
    }
    None
}

#[test]
fn against_the_callers_oracle_another_game_is_right_and_ours_is_wrong() {
    let four_sided = |board: &Board| with_a_die_of(4, board);
    let hunt = Hunt::new(Rules::Baekjoon).boards(50);
    assert!(hunt.run(four_sided).is_err());
    assert_eq!(hunt.run_against(four_sided, four_sided), Ok(()));

    let found = (hunt.run_against(four_sided, reference::fewest_rolls)).unwrap_err();
    assert_eq!(found.board().jumps().len(), 2);
    assert_eq!(Some(found.expected() as usize), four_sided(found.board()));
    assert!(found.to_string().contains("The oracle says"), "{found}");
}

#[test]
#[should_panic = "the oracle gave no-answer"]
fn an_oracle_must_give_a_number() {
    let _ = Hunt::new(Rules::Baekjoon).run_against(|_| Outcome::NoAnswer, |_| 1);
}
