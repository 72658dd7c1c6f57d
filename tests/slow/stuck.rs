//! Rust solvers that never return, or overflow their stack. Each runs in a process of its own.

use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use ladderdiff::{Board, Hunt, Rules, reference, strategy};
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

fn hangs_on_two_snakes(board: &Board) -> Option<usize> {
    while board.snakes().len() >= 2 {
        thread::sleep(Duration::from_secs(1));
    }
    reference::fewest_rolls(board)
}

/// Rolls a one every time, so the first snake that it meets sends it round for ever.
fn recurses(board: &Board, square: usize) -> usize {
    match board.jump_from(square + 1) {
        _ if square == board.last_square() => 0,
        Some(jump) => black_box(recurses(board, jump.end)) + 1,
        None => black_box(recurses(board, square + 1)) + 1,
    }
}

#[test]
fn a_hunt_names_the_board_that_its_closure_is_stuck_on() {
    const NAME: &str = "stuck::a_hunt_names_the_board_that_its_closure_is_stuck_on";
    if env::var_os("IS_THE_STUCK_PROCESS").is_some() {
        // It ends by itself, so that a silent hunt fails the test.
        thread::spawn(|| Hunt::new(Rules::Baekjoon).jobs(1).run(hangs_on_two_snakes));
        return thread::sleep(Duration::from_secs(60));
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["--exact", NAME])
        .env("IS_THE_STUCK_PROCESS", "");
    command.stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let stderr = BufReader::new(child.stderr.take().unwrap());
    let mut lines = stderr.lines().map(Result::unwrap);
    lines.find(|line| line.contains("may be stuck on"));
    let summary = lines.next();
    child.kill().unwrap();
    child.wait().unwrap();

    let summary = summary.expect("it named no board");
    let board = Board::parse(summary.trim_end_matches(':'), Rules::Baekjoon).unwrap();
    assert!(board.snakes().len() >= 2, "{board:?}");
}

/// The board that proptest ends on, with the manual's settings.
fn forked(test_name: &'static str, timeout: u32, solver: fn(&Board)) -> Board {
    let mut runner = TestRunner::new(Config {
        fork: true,
        timeout,
        test_name: Some(test_name),
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 12,
        failure_persistence: None,
        ..Config::default()
    });
    let result = runner.run(&strategy::boards(Rules::Baekjoon), |board| {
        solver(&board);
        Ok(())
    });
    match result {
        Err(TestError::Fail(_, board)) => board,
        other => panic!("{other:?}"),
    }
}

#[test]
fn proptests_fork_shrinks_a_stack_overflow() {
    let name = "slow::stuck::proptests_fork_shrinks_a_stack_overflow";
    let board = forked(name, 0, |board| _ = recurses(board, 1));
    assert_eq!(board.jumps().len(), 2, "{board:?}");
}

#[test]
fn proptests_timeout_shrinks_an_endless_loop() {
    let name = "slow::stuck::proptests_timeout_shrinks_an_endless_loop";
    let board = forked(name, 1_500, |board| _ = hangs_on_two_snakes(board));
    assert!((2..=3).contains(&board.snakes().len()), "{board:?}");
}
