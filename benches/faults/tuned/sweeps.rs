//! Faults that sweep the board instead of keeping a queue, and stop too soon.

use std::mem::replace;

use ladderdiff::Board;

use super::super::common::{reach, shortest, table};
use super::super::fault::{RareFault, faults};

pub const FAULTS: &[RareFault] = faults! {
    three_rounds_in_input_order: Baekjoon, 10, [(91, 96), (64, 85), (57, 58), (2, 51), (80, 66)];
    one_sweep_per_snake: Baekjoon, 10, [(58, 93), (33, 68), (71, 52)];
    goal_stable_means_done: Baekjoon, 10, [(48, 76), (22, 81), (38, 94), (3, 40), (41, 17),
        (83, 37)];
    six_rewinds: Baekjoon, 10, [(29, 95), (9, 66), (3, 42), (7, 52), (6, 70), (71, 28), (47, 35),
        (59, 34), (37, 26), (54, 19)];
    local_repair: Baekjoon, 10, [(47, 70), (13, 52), (53, 41)];
    only_ladders_set_changed: Baekjoon, 10, [(19, 53), (25, 93), (3, 64), (70, 39), (43, 20)];
    one_sweep_per_ladder: Baekjoon, 10, [(8, 58), (33, 99), (61, 54), (55, 30)];
    sweeps_until_none_new: Baekjoon, 10, [(22, 81), (38, 94), (3, 40), (41, 17), (83, 37)];
    ladders_only_backward_pass: LeetCode, 7, [(11, 15), (15, 37)];
    checksum_says_settled: LeetCode, 15, [(6, 102), (50, 56), (72, 204), (89, 60), (126, 77),
        (139, 101)];
    gain_of_one_is_no_change: HackerRank, 10, [(7, 43), (19, 82), (38, 96), (94, 65), (48, 14),
        (83, 36)];
};

/// Relaxes the jumps in input order for three rounds, which is too few for some orders.
fn three_rounds_in_input_order(board: &Board) -> i64 {
    let to = table(board);
    let mut rolls = [999; 101];
    let spread = |rolls: &mut [i64; 101], start: usize| {
        for from in start..100 {
            for hit in reach(from, 100).filter(|&hit| to[hit] == hit) {
                rolls[hit] = rolls[hit].min(rolls[from] + 1);
            }
        }
    };
    rolls[1] = 0;
    spread(&mut rolls, 1);
    for jump in (0..3).flat_map(|_| board.jumps()) {
        let best = (jump.start.saturating_sub(6)..jump.start)
            .fold(999, |best, from| rolls[from].min(best));
        if best + 1 < rolls[jump.end] {
            rolls[jump.end] = best + 1;
            spread(&mut rolls, jump.end);
        }
    }
    rolls[100]
}

/// Sweeps the board once for each snake, forgetting the sweep that comes before any snake.
fn one_sweep_per_snake(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    for from in board.snakes().iter().flat_map(|_| 1..100) {
        for hit in reach(from, 100) {
            rolls[to[hit]] = rolls[to[hit]].min(rolls[from] + 1);
        }
    }
    rolls[100]
}

/// Stops sweeping the board once a sweep leaves the goal's distance unchanged.
fn goal_stable_means_done(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    loop {
        let before = rolls[100];
        for from in 1..100 {
            for hit in reach(from, 100) {
                rolls[to[hit]] = rolls[to[hit]].min(rolls[from] + 1);
            }
        }
        if rolls[100] == before {
            return before;
        }
    }
}

/// Rewinds its sweep whenever a snake improves a square, but at most six times.
fn six_rewinds(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    let (mut from, mut rewinds) = (1, 0);
    while from < 100 {
        let mut next = from + 1;
        for end in reach(from, 100).map(|hit| to[hit]) {
            if rolls[from] + 1 < rolls[end] {
                rolls[end] = rolls[from] + 1;
                next = next.min(end);
            }
        }
        rewinds += usize::from(next < from);
        from = if rewinds > 6 { from + 1 } else { next };
    }
    rolls[100]
}

/// After a sweep, repairs only the 24 squares from each jump's end that has since improved.
fn local_repair(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    let mut stack = vec![(1, 100)];
    while let Some((low, high)) = stack.pop() {
        let repair = low > 1;
        for from in low..high {
            for hit in reach(from, 100) {
                let end = to[hit];
                if rolls[from] + 1 < rolls[end] {
                    rolls[end] = rolls[from] + 1;
                    if end < hit || (end > hit && repair) {
                        stack.push((end, 100.min(end + 24)));
                    }
                }
            }
        }
    }
    rolls[100]
}

/// Sets its flag for another sweep only in the ladder branch.
fn only_ladders_set_changed(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    let mut changed = true;
    while replace(&mut changed, false) {
        for from in 1..100 {
            for hit in reach(from, 100) {
                if rolls[from] + 1 < rolls[to[hit]] {
                    rolls[to[hit]] = rolls[from] + 1;
                    changed |= to[hit] > hit;
                }
            }
        }
    }
    rolls[100]
}

/// Sweeps the board once for each ladder, as if every snake taken were paid for by a ladder.
fn one_sweep_per_ladder(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    for _ in board.ladders() {
        for from in 1..100 {
            for hit in reach(from, 100) {
                rolls[to[hit]] = rolls[to[hit]].min(rolls[from] + 1);
            }
        }
    }
    rolls[100]
}

/// Stops sweeping once a sweep reaches no new square, though distances may still be falling.
fn sweeps_until_none_new(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [999; 101]);
    rolls[1] = 0;
    let mut fresh = true;
    while replace(&mut fresh, false) {
        for from in 1..100 {
            for hit in reach(from, 100) {
                if rolls[from] + 1 < rolls[to[hit]] {
                    fresh |= rolls[to[hit]] == 999;
                    rolls[to[hit]] = rolls[from] + 1;
                }
            }
        }
    }
    rolls[100]
}

/// With no snakes, works backward and gives a base the distance of its top, even to stand on.
fn ladders_only_backward_pass(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    if !board.snakes().is_empty() {
        return shortest(&to);
    }
    let mut rolls = vec![0; last + 1];
    for from in (1..last).rev() {
        rolls[from] = if to[from] > from {
            rolls[to[from]]
        } else {
            reach(from, last)
                .map(|hit| rolls[hit] + 1)
                .min()
                .unwrap_or(0)
        };
    }
    rolls[1]
}

/// Compares the XOR of all distances to tell whether a sweep changed any, and changes can cancel.
fn checksum_says_settled(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut rolls = vec![999; last + 1];
    rolls[1] = 0;
    let mut before = None;
    loop {
        for from in 1..last {
            for end in reach(from, last).map(|hit| to[hit]) {
                rolls[end] = rolls[end].min(rolls[from] + 1);
            }
        }
        let checksum = rolls.iter().fold(0, |sum, count| sum ^ count);
        if before.replace(checksum) == Some(checksum) {
            return if rolls[last] < 999 { rolls[last] } else { -1 };
        }
    }
}

/// Counts the roll twice in its test for a change, so gains of one roll bring no further sweep.
fn gain_of_one_is_no_change(board: &Board) -> i64 {
    let (to, mut rolls, mut again) = (table(board), [999; 101], true);
    rolls[1] = 0;
    while std::mem::take(&mut again) {
        for from in 1..100 {
            for end in reach(from, 100).map(|hit| to[hit]) {
                again |= rolls[from] + 2 < rolls[end];
                rolls[end] = rolls[end].min(rolls[from] + 1);
            }
        }
    }
    if rolls[100] == 999 { -1 } else { rolls[100] }
}
