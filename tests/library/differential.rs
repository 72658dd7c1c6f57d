//! Each built-in solver against the reference, through the proptest strategy.

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::{Board, Outcome, Rules, reference, strategy};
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
        prop_assert_eq!(
            entry.solve(&board),
            Outcome::from(reference::fewest_rolls(&board))
        );
        Ok(())
    });
    result.err().map(|error| match error {
        TestError::Fail(_, board) => board,
        TestError::Abort(reason) => panic!("{reason}"),
    })
}

#[test]
fn each_attempt_fails_under_just_the_rules_that_the_catalogue_says() {
    assert_the_catalogue_is_right(catalogue::attempts());
}

#[test]
#[ignore = "slow; CI runs it"]
fn so_does_each_fault() {
    assert_the_catalogue_is_right(catalogue::faults());
}

fn assert_the_catalogue_is_right(solvers: impl Iterator<Item = &'static Entry>) {
    for entry in solvers {
        for &rules in Rules::ALL {
            let found = counterexample(entry, rules, 0);
            assert_eq!(
                found.is_none(),
                entry.is_sound(rules),
                "{entry:?} under {rules}: {found:?}"
            );
        }
    }
}

#[test]
fn proptest_shrinks_each_wrong_attempt_to_its_smallest_counterexample() {
    for (name, jumps) in [
        ("greedy", [(2, 89), (95, 3)]),
        ("zero-cost-bfs", [(5, 10), (3, 2)]),
        ("visited-start", [(2, 88), (94, 3)]),
        ("roll-then-jump", [(2, 88), (94, 3)]),
    ] {
        let found = counterexample(catalogue::find(name).unwrap(), Rules::Baekjoon, 10_000);
        assert_eq!(found, Board::new(Rules::Baekjoon, jumps).ok(), "{name}");
    }
    let found = counterexample(
        catalogue::find("mark-only").unwrap(),
        Rules::LeetCode,
        10_000,
    );
    assert_eq!(
        found,
        Board::with_side(Rules::LeetCode, 3, [(2, 3), (3, 9)]).ok()
    );
}

#[test]
fn shrinking_a_board_leaves_the_rest_of_a_tuple_to_shrink_too() {
    let mut runner = TestRunner::new(Config {
        max_shrink_iters: 100_000,
        ..seeded(100)
    });
    let result = runner.run(
        &(strategy::boards(Rules::Baekjoon), 0..1_000),
        |(board, number)| {
            prop_assert!(board.snakes().len() < 2 || number < 10);
            Ok(())
        },
    );
    let Err(TestError::Fail(_, (board, number))) = result else {
        panic!("{result:?}")
    };
    assert_eq!((board.jumps().len(), number), (3, 10));
}
