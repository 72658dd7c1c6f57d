//! `table-bfs`: the Baekjoon post's tidier version of `flag-bfs`. The judge accepted it too.
//!
//! A table replaces the scan and the flag. The behaviour is the same, and so is the board that
//! breaks it: ladder 4→5 with snakes 6→3 and 7→2.

use std::collections::VecDeque;

use super::attempt::{About, Attempt, BAEKJOON_POST, queue_of};
use super::flag_bfs::REQUEUES_JUMP_ENDS;
use crate::solver::{Leak, Trace, count_queue, would_be_killed};
use crate::{Board, Outcome, Rules};

fn solve(board: &Board, trace: &mut Trace) -> Outcome {
    let last = board.last_square();
    let mut end_of = vec![0; last + 1];
    for jump in board.jumps() {
        end_of[jump.start] = jump.end;
    }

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
            let mut next = square + roll;
            // FLAW: it keeps one mark for two things: "rolled onto" and "stood on".
            if next > last || visited[next] {
                continue;
            }

            if end_of[next] != 0 {
                next = end_of[next];
            }
            // FLAW: it queues a jump's end every time: the end is marked, but never tested.
            visited[next] = true;
            queue.push_back((next as u16, rolls + 1));
            trace.roll(square, square + roll, next);
        }

        if would_be_killed(board, queue.len(), rolls.into()) {
            return Outcome::Runaway;
        }
    }
    // FLAW: it forgets to say -1 where there is no way up.
    Outcome::NoAnswer
}

pub(super) static ATTEMPT: Attempt = Attempt {
    name: "table-bfs",
    summary: "Looks jumps up in a table, and queues an end every time",
    own_rules: Rules::Baekjoon,
    flaws: REQUEUES_JUMP_ENDS,
    solve,
    growth: Some(|board| count_queue(board, Leak::TestsTheLanding)),
    about: About {
        idea: "Search breadth-first with the jumps in a table. Skip a visited square, take the \
               jump, then mark where it ends.",
        why_it_works: &[],
        origin: BAEKJOON_POST,
        is_reconstruction: false,
        belief: "Its author believed it to be a tidier form of a correct solution, flag-bfs. \
                 The judge accepted both.",
        source: include_str!("table_bfs.rs"),
        patch: Some(PATCH),
    },
};

const PATCH: &str = "
-            if next > last || visited[next] {
+            if next > last {
@@
+            if visited[next] {
+                continue;
+            }
             visited[next] = true;
@@
-    Outcome::NoAnswer
+    Outcome::Answer(-1)
";
