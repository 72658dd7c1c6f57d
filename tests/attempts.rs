//! The project's findings: each attempt against the reference, under its own judge's rules.
//!
//! proptest searches for a board that the attempt fails, and shrinks it. The reports go to
//! `target/reports/`, and `cargo test greedy -- --nocapture` prints one.

#![cfg(feature = "report")]

use std::io::{self, Write};
use std::path::Path;

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::{Board, Finding, Outcome, Verdict, reference, strategy};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestError, TestRunner};

#[test]
fn greedy_gives_up_when_a_snake_guards_the_last_roll() {
    let found = catch("greedy", Verdict::WrongAnswer, 2);
    assert_eq!(answers(&found), (3, Some(-1)));
    let snake = found.board().snakes()[0];
    assert!(snake.start >= 94, "{snake} is not within a roll of 100");
}

#[test]
fn reverse_bfs_agrees_with_the_reference() {
    assert_eq!(search(attempt("reverse-bfs")), None);
}

#[test]
fn zero_cost_bfs_counts_a_roll_too_many_when_it_walks_to_a_ladders_top_first() {
    let found = catch("zero-cost-bfs", Verdict::WrongAnswer, 2);
    assert_eq!(answers(&found), (16, Some(17)));
}

#[test]
fn distance_bfs_agrees_with_the_reference() {
    assert_eq!(search(attempt("distance-bfs")), None);
}

#[test]
fn flag_bfs_runs_out_of_memory_on_a_board_of_three_jumps() {
    catch("flag-bfs", Verdict::Runaway, 3);
}

#[test]
fn table_bfs_runs_out_of_memory_on_a_board_of_three_jumps() {
    catch("table-bfs", Verdict::Runaway, 3);
}

#[test]
fn visited_start_walks_on_from_a_snakes_head() {
    let found = catch("visited-start", Verdict::WrongAnswer, 2);
    assert_eq!(answers(&found), (4, Some(3)));
}

#[test]
fn roll_then_jump_walks_on_from_a_snakes_head() {
    let found = catch("roll-then-jump", Verdict::WrongAnswer, 2);
    assert_eq!(answers(&found), (4, Some(3)));
}

#[test]
fn mark_only_misses_a_ladder_that_starts_where_another_ends() {
    let found = catch("mark-only", Verdict::WrongAnswer, 2);
    assert_eq!(answers(&found), (1, Some(2)));
    let ladders = found.board().ladders();
    assert_eq!(ladders[0].end, ladders[1].start);
}

fn attempt(name: &str) -> &'static Entry {
    catalogue::find(name).unwrap()
}

/// The first of 2,000 boards that the attempt fails, as proptest shrinks it.
fn search(attempt: &Entry) -> Option<Board> {
    let mut runner = TestRunner::new(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let result = runner.run(&strategy::boards(attempt.own_rules()), |board| {
        let right = Outcome::from(reference::fewest_rolls(&board));
        prop_assert_eq!(attempt.solve(&board), right);
        Ok(())
    });
    result.err().map(|error| match error {
        TestError::Fail(_, board) => board,
        TestError::Abort(reason) => panic!("{reason}"),
    })
}

/// Searches, writes the report, and asserts the verdict and the number of jumps.
#[track_caller]
fn catch(name: &str, verdict: Verdict, jumps: usize) -> Finding {
    let board = search(attempt(name)).expect("the attempt was not caught");
    let report = attempt(name).explain(&board).unwrap();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("reports");
    let saved = report.save(folder).unwrap();
    println!("{report}\n\n{saved}\n");

    let found = report.finding();
    // The harness hides what a passing test prints, but not what it writes to the stream itself.
    let (right, its, page) = (found.expected(), found.outcome(), saved.html.display());
    let line = format!("{name} fails (its answer: {its}, right answer: {right}): {page}\n");
    io::stderr().write_all(line.as_bytes()).unwrap();

    assert_eq!((found.verdict(), board.jumps().len()), (verdict, jumps));
    found.clone()
}

/// The right answer, and the attempt's.
fn answers(found: &Finding) -> (i64, Option<i64>) {
    (found.expected(), found.outcome().number())
}
