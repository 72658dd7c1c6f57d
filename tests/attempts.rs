//! The project's findings: each attempt against the reference, under its own judge's rules.
//!
//! proptest searches for a board that the attempt fails, and shrinks it. The reports go to
//! `target/reports/`, and `cargo test greedy -- --nocapture` prints one.

#![cfg(feature = "report")]

use std::io::{self, Write};
use std::path::Path;

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::reference::Step;
use ladderdiff::{Board, Finding, Outcome, Verdict, reference, strategy};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestError, TestRunner};

#[test]
fn greedy_walks_past_the_quicker_ladder_to_climb_the_highest() {
    let found = catch("greedy", |found| {
        let passed_over = |step: &Step| {
            let ladders = found.board.ladders().iter();
            let mut higher = ladders.filter(|ladder| ladder.end > step.to);
            step.to > step.landed && higher.any(|ladder| ladder.start < step.to)
        };
        found.is_too_high() && !found.takes_a_snake() && found.route.iter().any(passed_over)
    });
    assert_eq!((found.board.jumps().len(), found.answers()), (3, (2, 3)));
    found.report();
}

#[test]
fn greedy_gives_up_when_a_snake_guards_the_last_roll() {
    let found = catch("greedy", |found| found.its == Outcome::Answer(-1));
    assert_eq!((found.board.jumps().len(), found.answers()), (2, (3, -1)));
    let snake = found.board.snakes()[0];
    assert!(snake.start >= 94, "{snake} is not within a roll of 100");
}

#[test]
fn greedy_misses_a_route_that_goes_down_a_snake_to_reach_a_ladder() {
    let found = catch("greedy", |found| {
        let climbs = found.route.iter().filter(|step| step.to > step.landed);
        let tops_and_bases = Vec::from_iter(climbs.map(|step| (step.to, step.landed)));
        let goes_back = tops_and_bases.windows(2).any(|two| two[1].1 < two[0].0);
        found.is_too_high() && goes_back
    });
    assert_eq!((found.board.jumps().len(), found.answers()), (3, (3, 4)));
    assert!(found.takes_a_snake());
}

#[test]
fn greedy_climbs_a_ladder_where_walking_on_is_quicker() {
    let found = catch("greedy", |found| {
        let mut ladders = found.board.ladders().to_vec();
        ladders.sort();
        let all_fit = ladders.windows(2).all(|two| two[0].end < two[1].start);
        found.is_too_high() && !found.takes_a_snake() && all_fit
    });
    assert_eq!((found.board.jumps().len(), found.answers()), (2, (17, 18)));
}

#[test]
fn greedy_stands_on_the_base_of_a_ladder_and_so_answers_too_low() {
    let found = catch("greedy", |found| {
        let (right, its) = found.answers();
        (0..right).contains(&its)
    });
    assert_eq!((found.board.jumps().len(), found.answers()), (3, (3, 2)));
}

#[test]
fn reverse_bfs_agrees_with_the_reference() {
    assert!(search("reverse-bfs", |_| true).is_none());
}

#[test]
fn zero_cost_bfs_counts_a_roll_too_many_when_it_walks_to_a_ladders_top_first() {
    let found = catch("zero-cost-bfs", |_| true);
    assert_eq!((found.board.jumps().len(), found.answers()), (2, (16, 17)));
    found.report();
}

#[test]
fn distance_bfs_agrees_with_the_reference() {
    assert!(search("distance-bfs", |_| true).is_none());
}

#[test]
fn flag_bfs_runs_out_of_memory_on_a_board_of_three_jumps() {
    let found = catch("flag-bfs", |_| true);
    assert_eq!(found.board.jumps().len(), 3);
    assert_eq!(found.report().verdict(), Verdict::Runaway);
}

#[test]
fn table_bfs_runs_out_of_memory_on_a_board_of_three_jumps() {
    let found = catch("table-bfs", |_| true);
    assert_eq!(found.board.jumps().len(), 3);
    assert_eq!(found.report().verdict(), Verdict::Runaway);
}

#[test]
fn visited_start_walks_on_from_a_snakes_head() {
    let found = catch("visited-start", |_| true);
    assert_eq!((found.board.jumps().len(), found.answers()), (2, (4, 3)));
    found.report();
}

#[test]
fn roll_then_jump_walks_on_from_a_snakes_head() {
    let found = catch("roll-then-jump", |_| true);
    assert_eq!((found.board.jumps().len(), found.answers()), (2, (4, 3)));
    found.report();
}

#[test]
fn mark_only_misses_a_ladder_that_starts_where_another_ends() {
    let found = catch("mark-only", |_| true);
    assert_eq!((found.board.jumps().len(), found.answers()), (2, (1, 2)));
    let ladders = found.board.ladders();
    assert_eq!(ladders[0].end, ladders[1].start);
    found.report();
}

/// A board on which an attempt and the reference differ.
struct Difference {
    attempt: &'static Entry,
    board: Board,
    /// A best route. It is empty if there is no way up.
    route: Vec<Step>,
    right: Outcome,
    its: Outcome,
}

/// Among 2,000 boards, the first difference that is `wanted`, as proptest shrinks it. Shrinking
/// keeps to what is wanted, and so cannot slip from one flaw to another.
fn search(name: &str, wanted: impl Fn(&Difference) -> bool) -> Option<Difference> {
    let attempt = catalogue::find(name).unwrap();
    let difference = |board: Board| {
        let right = Outcome::from(reference::fewest_rolls(&board));
        let its = attempt.solve(&board);
        (its != right).then(|| Difference {
            route: reference::best_route(&board).unwrap_or_default(),
            attempt,
            board,
            right,
            its,
        })
    };
    let mut runner = TestRunner::new(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let result = runner.run(&strategy::boards(attempt.own_rules()), |board| {
        prop_assert!(difference(board).filter(&wanted).is_none());
        Ok(())
    });
    match result.err()? {
        TestError::Fail(_, board) => difference(board),
        TestError::Abort(reason) => panic!("{reason}"),
    }
}

/// As [`search`], for a difference that must be there. It prints a line about it.
#[track_caller]
fn catch(name: &str, wanted: impl Fn(&Difference) -> bool) -> Difference {
    let found = search(name, wanted).expect("the attempt was not caught");
    let (board, right, its) = (&found.board, &found.right, &found.its);
    let line = format!("caught {name}: its answer {its}, right answer {right}, on {board:?}\n");
    // The harness hides what a passing test prints, but not what it writes to the stream itself.
    io::stderr().write_all(line.as_bytes()).unwrap();
    found
}

impl Difference {
    /// The right answer, and the attempt's.
    fn answers(&self) -> (i64, i64) {
        (self.right.number().unwrap(), self.its.number().unwrap())
    }

    fn is_too_high(&self) -> bool {
        let (right, its) = self.answers();
        (0..its).contains(&right)
    }

    fn takes_a_snake(&self) -> bool {
        self.route.iter().any(|step| step.to < step.landed)
    }

    /// Writes the attempt's report, which starts from this board and shows its other flaws too.
    fn report(&self) -> Finding {
        let report = self.attempt.explain(&self.board).unwrap();
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("reports");
        println!("{report}\n\n{}\n", report.save(folder).unwrap());
        report.finding().clone()
    }
}
