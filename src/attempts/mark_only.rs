//! `mark-only`: a reconstruction that takes the Baekjoon post's lesson at its word.
//!
//! It marks a jump's start as visited, but does not queue it. That is harmless unless an end may
//! be a start, as on LeetCode. There a 3 × 3 board with ladders 2→3 and 3→9 breaks it: it has
//! marked 3 as an end, never rolls onto it, and says 2 for 1.

use super::queue_of;
use crate::solver::Trace;
use crate::{Board, Outcome};

pub(crate) fn solve(board: &Board, trace: &mut Trace) -> Outcome {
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
            // FLAW: one mark means both "rolled onto" and "stood on".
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
