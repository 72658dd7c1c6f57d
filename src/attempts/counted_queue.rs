//! `flag-bfs` and `table-bfs` with the queue counted instead of stored.
//!
//! Filling 512 MB for every runaway is too slow for a search. Only the first copy of a square can
//! discover anything, so the later copies of one square at one depth behave alike, and one entry
//! can stand for them all. Entries merge only between two first copies, which keeps the order in
//! which squares are marked, and so the answer, exact under every rule set.
//!
//! The length is seen between entries, so the literal queue's peak is never below the one counted
//! here: a counted runaway is a real one.

use std::cmp::max;

use super::is_out_of_hand;
use crate::solver::Growth;
use crate::{Board, Outcome};

#[derive(Clone, Copy)]
struct Copies {
    square: usize,
    rolls: usize,
    count: u128,
}

/// Counts stop here, so that no sum of them can overflow.
const COUNTLESS: u128 = u64::MAX as u128;

pub(crate) fn growth(board: &Board) -> Growth {
    let last = board.last_square();
    let mut leads_to: Vec<usize> = (0..=last).collect();
    for jump in board.jumps() {
        leads_to[jump.start] = jump.end;
    }

    let mut queue = Vec::with_capacity(2 * last);
    queue.push(Copies {
        square: 1,
        rolls: 0,
        count: 1,
    });
    // Where in `queue` each visited square was last put, and the newest first copy.
    let mut newest = vec![None; last + 1];
    newest[1] = Some(0);
    let mut newest_first_copy = 0;
    let mut length = 1;
    let mut growth = Growth {
        by_roll: Vec::new(),
        peak: 0,
        endless: false,
        outcome: Outcome::NoAnswer,
    };

    let mut front = 0;
    while let Some(&Copies {
        square,
        rolls,
        count,
    }) = queue.get(front)
    {
        front += 1;
        let seen = COUNTLESS.min(length) as u64;
        growth.peak = max(growth.peak, seen);
        if rolls == growth.by_roll.len() {
            growth.by_roll.push(seen);
        }
        if square == last {
            growth.outcome = Outcome::from(rolls);
            break;
        }
        if is_out_of_hand(board, 0, rolls) {
            (growth.endless, growth.outcome) = (true, Outcome::Runaway);
            break;
        }
        length -= count;

        for landed in square + 1..=last.min(square + 6) {
            if newest[landed].is_some() {
                continue;
            }
            let square = leads_to[landed];
            match newest[square] {
                Some(at) if at > newest_first_copy && queue[at].rolls > rolls => {
                    let added = count.min(COUNTLESS - queue[at].count);
                    queue[at].count += added;
                    length += added;
                }
                earlier => {
                    if earlier.is_none() {
                        newest_first_copy = queue.len();
                    }
                    newest[square] = Some(queue.len());
                    queue.push(Copies {
                        square,
                        rolls: rolls + 1,
                        count,
                    });
                    length += count;
                }
            }
        }
    }
    growth
}
