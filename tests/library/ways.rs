//! A solver can fail in several ways, and each gets a board of its own.

use std::collections::BTreeSet;

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::{
    Board, Finding, Hunt, Jump, Outcome, Rules, Verdict, reference, shrink, strategy,
};
use proptest::prelude::*;

use crate::seeded;

/// What can be seen of a failure from outside: the verdict, whether either answer is -1, which is
/// the higher, and whether an answer that is too high has missed a helpful snake.
fn symptom(board: &Board, its: &Outcome) -> impl PartialEq + std::fmt::Debug + use<> {
    let best = reference::fewest_rolls(board);
    let right = best.map_or(-1, |rolls| rolls as i64);
    let needs_a_snake = fewest_rolls(board, 6, |jump| jump.end >= jump.start) != best;
    let numbers = its.number().map(|its| {
        let (order, is_stuck) = (its.cmp(&right), [its == -1, right == -1]);
        (is_stuck, order, order.is_gt() && needs_a_snake)
    });
    (std::mem::discriminant(its), numbers)
}

/// The fewest rolls of a die with this many sides, by way of the jumps that are allowed.
fn fewest_rolls(board: &Board, sides: usize, is_allowed: fn(&Jump) -> bool) -> Option<usize> {
    let last = board.last_square();
    let mut reached = BTreeSet::from([1]);
    for rolls in 0..last {
        if reached.contains(&last) {
            return Some(rolls);
        }
        let landings = (reached.iter()).flat_map(|from| from + 1..=last.min(from + sides));
        let end = |landed| match board.jump_from(landed) {
            Some(jump) => is_allowed(&jump).then_some(jump.end),
            None => Some(landed),
        };
        reached = landings.filter_map(end).collect();
    }
    None
}

/// A solver with several ways to fail, and a board that it fails.
fn failures() -> impl Strategy<Value = (&'static Entry, Board)> {
    let names = &["greedy", "visited-start", "snakes-ignored+five-sided-die"][..];
    let solvers = prop::sample::select(names).prop_map(|name| catalogue::find(name).unwrap());
    let boards = prop::sample::select(Rules::ALL).prop_flat_map(strategy::boards);
    (solvers, boards).prop_filter("it is right", |(solver, board)| {
        solver.solve(board) != reference::fewest_rolls(board).into()
    })
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn shrinking_keeps_the_way_of_the_board_that_it_is_given((solver, board) in failures()) {
        let small = shrink(&board, |board| solver.solve(board)).unwrap();
        prop_assert_eq!(symptom(small.board(), small.outcome()), symptom(&board, &solver.solve(&board)));
    }

    #[test]
    #[cfg(feature = "report")]
    #[ignore = "slow"]
    fn explain_leads_with_the_way_of_the_board_that_it_is_given((solver, board) in failures()) {
        let report = solver.explain(&board).unwrap();
        let small = report.finding();
        prop_assert_eq!(symptom(small.board(), small.outcome()), symptom(&board, &solver.solve(&board)));
        let text = report.to_string();
        let opening = text.split("Right answer").next().unwrap();
        prop_assert!(opening.contains(&small.board().to_string()), "{text}");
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

#[test]
fn against_the_callers_oracle_another_game_is_right_and_ours_is_wrong() {
    let four_sided = |board: &Board| fewest_rolls(board, 4, |_| true);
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
