//! `roll-then-jump`: a reconstruction of the Baekjoon post's other rejected order of work.
//!
//! It queues all six rolls from a square, and only then looks for a jump that starts there.
//! Ladder 2→88 with snake 94→3 breaks it: it rolls on from the snake's head, and says 3 for 4.

use super::attempt::{About, Attempt, BAEKJOON_POST, queue_of};
use super::flaw::Flaw;
use crate::solver::Trace;
use crate::{Board, Outcome, Rules, Verdict};

fn solve(board: &Board, trace: &mut Trace) -> Outcome {
    let last = board.last_square();
    let mut end_of = vec![None; last + 1];
    for jump in board.jumps() {
        end_of[jump.start] = Some(jump.end);
    }

    let mut visited = vec![false; last + 1];
    let mut queue = queue_of((1, 0));
    visited[1] = true;

    while let Some((square, rolls)) = queue.pop_front() {
        if square == last {
            return Outcome::Answer(rolls);
        }

        for next in (square + 1..=square + 6).filter(|&next| next <= last) {
            if visited[next] {
                continue;
            }
            visited[next] = true;
            queue.push_back((next, rolls + 1));
            trace.roll(square, next, next);
        }

        // FLAW: it jumps too late: the rolls from here are queued, and so are dearer squares.
        if let Some(end) = end_of[square]
            && !visited[end]
        {
            visited[end] = true;
            queue.push_back((end, rolls));
            trace.free(square, end);
        }
    }
    Outcome::Answer(-1)
}

pub(super) static ATTEMPT: Attempt = Attempt {
    name: "roll-then-jump",
    summary: "Reconstruction: queues all six rolls, and jumps afterwards",
    own_rules: Rules::Baekjoon,
    flaws: &[Flaw {
        summary: "jumps too late",
        rules: Rules::ALL,
        verdict: Verdict::WrongAnswer,
        // Without the marked lines it is a plain search, so every failure is theirs.
        explains: |_| true,
        text: "It queues all six rolls from a square before it looks for a jump there. So it \
               rolls on from snake heads and ladder bases, where nobody can stand, and a \
               jump's end joins the queue late, behind squares that cost more. Where an \
               end may be another jump's start, it takes that jump too.",
        repair: "Take the jump as part of the roll that lands on it, before queueing anything.",
    }],
    solve,
    growth: None,
    about: About {
        idea: "Search breadth-first. Queue all six rolls from a square, and then follow any \
               jump that starts there.",
        why_it_works: &[],
        origin: BAEKJOON_POST,
        is_reconstruction: true,
        belief: "Its author believed that the rolls could come first and the jumps afterwards, \
                 until the judge rejected the attempt at 22%.",
        source: include_str!("roll_then_jump.rs"),
        patch: Some(PATCH),
    },
};

const PATCH: &str = "
         for next in (square + 1..=square + 6).filter(|&next| next <= last) {
+            let next = end_of[next].unwrap_or(next);
@@
-        if let Some(end) = end_of[square]
-            && !visited[end]
-        {
-            visited[end] = true;
-            queue.push_back((end, rolls));
-            trace.free(square, end);
-        }
";
