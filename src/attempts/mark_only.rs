//! `mark-only`: a reconstruction that takes the Baekjoon post's lesson at its word.
//!
//! It marks a jump's start as visited, but does not queue it. That is harmless unless an end may
//! be a start, as on LeetCode. There a 3 × 3 board with ladders 2→3 and 3→9 breaks it: it has
//! marked 3 as an end, never rolls onto it, and says 2 for 1.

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

        for next in square + 1..=last.min(square + 6) {
            if visited[next] {
                continue;
            }
            // FLAW: it keeps one mark for two things: "rolled onto" and "stood on".
            visited[next] = true;
            match end_of[next] {
                None => {
                    queue.push_back((next, rolls + 1));
                    trace.roll(square, next, next);
                }
                Some(end) if !visited[end] => {
                    visited[end] = true;
                    queue.push_back((end, rolls + 1));
                    trace.roll(square, next, end);
                }
                Some(_) => {}
            }
        }
    }
    Outcome::Answer(-1)
}

pub(super) static ATTEMPT: Attempt = Attempt {
    name: "mark-only",
    summary: "Reconstruction: marks a jump's start without queueing it",
    own_rules: Rules::LeetCode,
    flaws: &[ONE_MARK_FOR_TWO_THINGS],
    solve,
    growth: None,
    about: About {
        idea: "Search breadth-first. On a roll that lands on a jump, mark both its start and \
               its end, but queue only the end.",
        why_it_works: &[
            "A jump is taken as part of the roll that lands on it, so every move costs one roll, \
             and the queue hands out squares in the order of their rolls. The first move to reach \
             a square is therefore a best one.",
            "Marking a jump's start only stops a later roll from taking the same jump again, which \
             could gain nothing. It does no harm while no move can end on that square, as Baekjoon \
             and HackerRank promise. LeetCode does not.",
        ],
        origin: BAEKJOON_POST,
        is_reconstruction: true,
        belief: "The post's author believed that marking a jump's start is what made their \
                 attempts fail. Under Baekjoon's rules it does no harm.",
        source: include_str!("mark_only.rs"),
        patch: Some(PATCH),
    },
};

pub(super) const ONE_MARK_FOR_TWO_THINGS: Flaw = Flaw {
    summary: "keeps one mark for two things",
    rules: &[Rules::LeetCode],
    verdict: Verdict::WrongAnswer,
    // Losing a move can only lengthen a route, or close it.
    explains: |run| !run.is_too_low(),
    text: "It keeps one visited mark for two different things: rolling onto a square, and \
           coming to rest on it. Where one jump ends on the start of another, whichever \
           happens first marks that square. The other is then skipped as already seen, and a \
           move is lost.",
    repair: "Work out where the move ends first, then test and mark only that square.",
};

const PATCH: &str = r#"
         for next in square + 1..=last.min(square + 6) {
+            let next = end_of[next].unwrap_or(next);
@@
             visited[next] = true;
-            match end_of[next] {
-                None => {
-                    queue.push_back((next, rolls + 1));
-                    trace.roll(square, next, next);
-                }
-                Some(end) if !visited[end] => {
-                    visited[end] = true;
-                    queue.push_back((end, rolls + 1));
-                    trace.roll(square, next, end);
-                }
-                Some(_) => {}
-            }
+            queue.push_back((next, rolls + 1));
"#;
