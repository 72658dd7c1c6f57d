//! Differential testing in one page: write a wrong solver, catch it, shrink the board and see why.
//!
//! Run it with `cargo run --example tour`.

use std::collections::VecDeque;

use ladderdiff::{Board, Hunt, Report, Rules};

/// The solver under test: a breadth-first search that looks right, and is right on most boards.
fn my_solver(board: &Board) -> Option<usize> {
    let last = board.last_square();
    let mut seen = vec![false; last + 1];
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((square, rolls)) = queue.pop_front() {
        if square == last {
            return Some(rolls);
        }
        for landed in square + 1..=last.min(square + 6) {
            let ends = match board.jump_from(landed) {
                Some(ladder) if ladder.is_ladder() => vec![ladder.end, landed],
                Some(snake) => vec![snake.end],
                None => vec![landed],
            };
            for end in ends {
                if !seen[end] {
                    seen[end] = true;
                    queue.push_back((end, rolls + 1));
                }
            }
        }
    }
    None
}

fn catch_and_explain() -> Report {
    // We write no test cases and no expected answers. A hunt generates boards, gives each to our
    // solver and to a correct one, and stops at the first on which the two differ.
    let hunt = Hunt::new(Rules::Baekjoon).seed(1);
    let finding = hunt.run(my_solver).expect_err("the solver is wrong");

    // That board had jumps which play no part. So the hunt went on to try smaller and smaller
    // ones, and kept each that still failed. (`ladderdiff::shrink` does this to any board.)
    println!(
        "Board {} was the first to fail, and it shrank to {} jumps.\n",
        finding.boards(),
        finding.board().jumps().len()
    );

    // To say why, it runs the solver some more: without each jump in turn, and beside solvers
    // whose faults are known.
    finding.explain("my_solver", my_solver)
}

fn main() {
    // `save("reports")` would write it as a page, with the board drawn.
    println!("{}", catch_and_explain());
}

#[test]
fn the_tour_finds_that_the_solver_may_decline_a_ladder() {
    let report = catch_and_explain();
    assert_eq!(report.finding().board().jumps().len(), 3);
    assert!(report.to_string().contains("ladder-optional"), "{report}");
    main();
}
