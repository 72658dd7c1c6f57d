//! `flag-bfs`: the first of the Baekjoon post's two older solutions. The judge accepted it.
//!
//! It scans the list of jumps on every roll, and a flag says whether one was taken. Ladder 4→5
//! with snakes 6→3 and 7→2 breaks it: the three ends feed one another, and the queue passes 512 MB.

use std::collections::VecDeque;

use super::attempt::{About, Attempt, BAEKJOON_POST, queue_of};
use super::flaw::Flaw;
use super::mark_only::ONE_MARK_FOR_TWO_THINGS;
use crate::solver::{Leak, Trace, count_queue, would_be_killed};
use crate::{Board, Outcome, Rules, Verdict};

fn solve(board: &Board, trace: &mut Trace) -> Outcome {
    let last = board.last_square();
    let mut visited = vec![false; last + 1];
    // Half the width of the original's entries, so that a runaway costs us less than it does.
    let mut queue: VecDeque<(u16, u16)> = queue_of((1, 0));
    visited[1] = true;

    while let Some((square, rolls)) = queue.pop_front() {
        let square = usize::from(square);
        if square == last {
            return Outcome::from(rolls);
        }

        for roll in 1..=6 {
            let next = square + roll;
            let mut jumped = false;
            // FLAW: it keeps one mark for two things: "rolled onto" and "stood on".
            if next > last || visited[next] {
                continue;
            }

            for jump in board.jumps() {
                if next == jump.start {
                    jumped = true;
                    // FLAW: it queues a jump's end every time: the end is marked, but never tested.
                    visited[jump.end] = true;
                    queue.push_back((jump.end as u16, rolls + 1));
                    trace.roll(square, next, jump.end);
                }
            }
            if !jumped {
                visited[next] = true;
                queue.push_back((next as u16, rolls + 1));
                trace.roll(square, next, next);
            }
        }

        if would_be_killed(board, queue.len(), rolls.into()) {
            return Outcome::Runaway;
        }
    }
    // FLAW: it forgets to say -1 where there is no way up.
    Outcome::NoAnswer
}

pub(super) static ATTEMPT: Attempt = Attempt {
    name: "flag-bfs",
    summary: "Scans the jumps on each roll, and queues an end every time",
    own_rules: Rules::Baekjoon,
    flaws: REQUEUES_JUMP_ENDS,
    solve,
    growth: Some(|board| count_queue(board, Leak::TestsTheLanding)),
    about: About {
        idea: "Search breadth-first. On a roll that lands on a jump, mark and queue only the \
               jump's end.",
        why_it_works: &[],
        origin: BAEKJOON_POST,
        is_reconstruction: false,
        belief: "Its author believed that a jump's start must never be marked as visited, and \
                 that this solution was correct. The judge accepted it.",
        source: include_str!("flag_bfs.rs"),
        patch: Some(PATCH),
    },
};

pub(super) const REQUEUES_JUMP_ENDS: &[Flaw] = &[
    Flaw {
        summary: "queues a jump's end every time",
        rules: Rules::ALL,
        verdict: Verdict::Runaway,
        explains: |run| *run.outcome == Outcome::Runaway,
        text: "It tests whether the square it rolled onto is visited, but marks the square where \
               the jump ends. A jump's start is never marked, so every roll onto it queues the \
               end again. Where ends lie just before starts, the copies make more copies.",
        repair: "Take the jump first, then skip the move if the square where it ends is visited.",
    },
    Flaw {
        summary: "forgets to say -1",
        rules: &[Rules::HackerRank, Rules::LeetCode],
        verdict: Verdict::NoAnswer,
        explains: |run| run.expected < 0,
        text: "When its queue empties before it finds the last square, it comes to the end of its \
               function with nothing to return. Baekjoon promises a way up; this judge does not.",
        repair: "Return -1 after the loop.",
    },
    ONE_MARK_FOR_TWO_THINGS,
];

const PATCH: &str = "
-            if next > last || visited[next] {
+            if next > last {
@@
+                    if visited[jump.end] {
+                        continue;
+                    }
                     visited[jump.end] = true;
@@
-            if !jumped {
+            if !jumped && !visited[next] {
@@
-    Outcome::NoAnswer
+    Outcome::Answer(-1)
";
