//! `visited-start`: a reconstruction of the attempt that the Baekjoon post says failed at 22%.
//!
//! It is `flag-bfs` without the flag: a jump's start is marked and queued like any other square.
//! Ladder 2→88 with snake 94→3 breaks it: it walks on from the snake's head, and says 3 for 4.

use super::attempt::{About, Attempt, BAEKJOON_POST, queue_of};
use super::flaw::Flaw;
use super::mark_only::ONE_MARK_FOR_TWO_THINGS;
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

        for next in square + 1..=last.min(square + 6) {
            // FLAW: it keeps one mark for two things: "rolled onto" and "stood on".
            if visited[next] {
                continue;
            }
            if let Some(end) = end_of[next] {
                visited[end] = true;
                queue.push_back((end, rolls + 1));
                trace.roll(square, next, end);
            }
            visited[next] = true;
            // FLAW: it queues a jump's start too, where nobody can stand.
            queue.push_back((next, rolls + 1));
            trace.roll(square, next, next);
        }
    }
    Outcome::Answer(-1)
}

pub(super) static ATTEMPT: Attempt = Attempt {
    name: "visited-start",
    summary: "Reconstruction: marks a jump's start and queues it",
    own_rules: Rules::Baekjoon,
    flaws: &[
        Flaw {
            summary: "queues a jump's start",
            rules: Rules::ALL,
            verdict: Verdict::WrongAnswer,
            explains: |run| run.is_too_low(),
            text: "When a roll lands on a snake's head or a ladder's base, it queues the jump's \
                   end, and then queues the start as well. Later it rolls on from there, as if \
                   the jump were a choice. Nobody who lands on a jump can stay.",
            repair: "When a roll lands on a jump, queue only the jump's end.",
        },
        ONE_MARK_FOR_TWO_THINGS,
    ],
    solve,
    growth: None,
    about: About {
        idea: "Search breadth-first. On a roll that lands on a jump, mark and queue both its \
               start and its end.",
        why_it_works: &[],
        origin: BAEKJOON_POST,
        is_reconstruction: true,
        belief: "The judge rejected the attempt at 22%, and its author believed that the cause \
                 was marking a jump's start as visited. The harm is in queueing it.",
        source: include_str!("visited_start.rs"),
        patch: Some(PATCH),
    },
};

const PATCH: &str = "
         for next in square + 1..=last.min(square + 6) {
+            let next = end_of[next].unwrap_or(next);
@@
-            if let Some(end) = end_of[next] {
-                visited[end] = true;
-                queue.push_back((end, rolls + 1));
-                trace.roll(square, next, end);
-            }
";
