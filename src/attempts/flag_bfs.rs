//! `flag-bfs`: the first of the Baekjoon post's two older solutions. The judge accepted it.
//!
//! It scans the list of jumps on every roll, and a flag says whether one was taken. Ladder 4→5
//! with snakes 6→3 and 7→2 breaks it: the three ends feed one another, and the queue passes 512 MB.

use std::collections::VecDeque;

use super::queue_of;
use crate::solver::{Trace, is_out_of_hand};
use crate::{Board, Outcome};

pub(crate) fn solve(board: &Board, trace: &mut Trace) -> Outcome {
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
            if next > last || visited[next] {
                continue;
            }

            for jump in board.jumps() {
                if next == jump.start {
                    jumped = true;
                    // FLAW: the end is marked but never tested, so it is queued again every time.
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

        if is_out_of_hand(board, queue.len(), rolls.into()) {
            return Outcome::Runaway;
        }
    }
    Outcome::NoAnswer
}
