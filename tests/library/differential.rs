//! Each built-in solver against the reference, through the proptest strategy.

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::{Board, Generator, Rules, reference, strategy};
use proptest::prelude::*;
use proptest::test_runner::{Config, TestError, TestRunner};

use crate::seeded;

/// The board that proptest shrinks the solver's first failure to, if it fails.
fn counterexample(entry: &Entry, rules: Rules, max_shrink_iters: u32) -> Option<Board> {
    let mut runner = TestRunner::new(Config {
        max_shrink_iters,
        ..seeded(2_000)
    });
    let result = runner.run(&strategy::boards(rules), |board| {
        prop_assert_eq!(entry.solve(&board), reference::fewest_rolls(&board).into());
        Ok(())
    });
    result.err().map(|error| match error {
        TestError::Fail(_, board) => board,
        TestError::Abort(reason) => panic!("{reason}"),
    })
}

/// This needs no change for a new attempt. `tests/attempts.rs` says how each of the nine fails.
#[test]
fn each_attempt_fails_under_just_the_rules_that_the_catalogue_says() {
    assert_the_catalogue_is_right(catalogue::attempts());
}

#[test]
#[ignore = "slow"]
fn so_does_each_fault() {
    assert_the_catalogue_is_right(catalogue::faults());
}

fn assert_the_catalogue_is_right(solvers: impl Iterator<Item = &'static Entry>) {
    for entry in solvers {
        for &rules in Rules::ALL {
            let found = counterexample(entry, rules, 0);
            let is_right = found.is_none() == entry.is_sound(rules);
            assert!(is_right, "{entry:?} under {rules}: {found:?}");
        }
    }
}

#[test]
fn with_enough_steps_proptest_shrinks_a_board_as_far_as_a_hunt_does() {
    // This fault needs many jumps, and so more steps than proptest's default of 1,024.
    let entry = catalogue::find("two-passes").unwrap();
    let shrunk = |steps| counterexample(entry, Rules::Baekjoon, steps).unwrap();
    let finding = ladderdiff::shrink(&shrunk(0), |board| entry.solve(board)).unwrap();
    assert_eq!(&shrunk(50_000), finding.board());
}

#[test]
fn the_strategy_draws_from_the_generator_that_it_is_given() {
    let all_closed = |generator| {
        let boards = strategy::boards_from(Rules::HackerRank, generator);
        let result = TestRunner::new(seeded(200)).run(&boards, |board| {
            prop_assert_eq!(reference::fewest_rolls(&board), None);
            Ok(())
        });
        result.is_ok()
    };
    assert!(all_closed(Generator::NoWayUp) && !all_closed(Generator::Mix));
}

#[test]
#[should_panic = "Baekjoon allows no boards of the kind that Generator::NoWayUp makes"]
fn the_strategy_refuses_a_generator_that_the_rules_forbid() {
    let _ = strategy::boards_from(Rules::Baekjoon, Generator::NoWayUp);
}

#[test]
fn shrinking_a_board_leaves_the_rest_of_a_tuple_to_shrink_too() {
    let mut runner = TestRunner::new(Config {
        max_shrink_iters: 100_000,
        ..seeded(100)
    });
    let pairs = (strategy::boards(Rules::Baekjoon), 0..1_000);
    let result = runner.run(&pairs, |(board, number)| {
        prop_assert!(board.snakes().len() < 2 || number < 10);
        Ok(())
    });
    let Err(TestError::Fail(_, (board, number))) = result else {
        panic!("{result:?}")
    };
    assert_eq!((board.jumps().len(), number), (3, 10));
}
