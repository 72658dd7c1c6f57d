//! `distance-bfs`: the Baekjoon post's final solution, in C++.
//!
//! It keeps the fewest rolls to each square, takes a jump as part of the roll, and queues a square
//! only when that count improves. It is sound under all three rule sets.

use super::attempt::{About, Attempt, BAEKJOON_POST, queue_of};
use crate::solver::Trace;
use crate::{Board, Outcome, Rules};

fn solve(board: &Board, trace: &mut Trace) -> Outcome {
    let last = board.last_square();
    let mut end_of = vec![0; last + 1];
    for jump in board.jumps() {
        end_of[jump.start] = jump.end;
    }
    let mut rolls = vec![i32::MAX; last + 1];

    let mut queue = queue_of(1);
    rolls[1] = 0;

    while let Some(square) = queue.pop_front() {
        if square == last {
            return Outcome::from(rolls[last]);
        }

        for roll in 1..=6 {
            let mut next = square + roll;
            if next > last {
                continue;
            }
            if end_of[next] != 0 {
                next = end_of[next];
            }
            if rolls[next] <= rolls[square] + 1 {
                continue;
            }
            queue.push_back(next);
            rolls[next] = rolls[square] + 1;
            trace.roll(square, square + roll, next);
        }
    }
    Outcome::Answer(-1)
}

pub(super) static ATTEMPT: Attempt = Attempt {
    name: "distance-bfs",
    summary: "Keeps the fewest rolls to each square",
    own_rules: Rules::Baekjoon,
    flaws: &[],
    solve,
    growth: None,
    about: About {
        idea: "Search breadth-first, take a jump as part of the roll, and keep the fewest \
               rolls to each square.",
        why_it_works: &[
            "A square's count is the fewest rolls that leave you standing on it. A jump is taken \
             as part of the roll that lands on it, so every move costs exactly one roll, and no \
             move ends halfway.",
            "The queue is first in, first out, so all the squares with one count leave it before \
             any with the next. The first move to reach a square is therefore a best one. No later \
             move lowers its count, so no square is queued twice.",
        ],
        origin: BAEKJOON_POST,
        is_reconstruction: false,
        belief: "It is the author's final solution, and they believed it correct.",
        source: include_str!("distance_bfs.rs"),
        patch: None,
    },
};
