//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{distances, pruned, reach, search, shortest, table, tracked};
use super::{Board, Rules, Unseen};
use std::collections::BinaryHeap;

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "no_three_ones",
        rules: Rules::Baekjoon,
        solve: no_three_ones,
        side: 10,
        witness: &[(53, 99), (2, 52), (93, 59)],
    },
    Unseen {
        name: "commits_at_the_horizon",
        rules: Rules::Baekjoon,
        solve: commits_at_the_horizon,
        side: 10,
        witness: &[(61, 65), (64, 76), (57, 54)],
    },
    Unseen {
        name: "tie_break_outweighs_roll",
        rules: Rules::Baekjoon,
        solve: tie_break_outweighs_roll,
        side: 10,
        witness: &[(5, 87), (7, 64), (10, 97), (6, 34), (67, 58)],
    },
    Unseen {
        name: "nearest_tails_per_ladder",
        rules: Rules::Baekjoon,
        solve: nearest_tails_per_ladder,
        side: 10,
        witness: &[(4, 65), (44, 99), (61, 39), (69, 57)],
    },
    Unseen {
        name: "greedy_run_decides",
        rules: Rules::HackerRank,
        solve: greedy_run_decides,
        side: 10,
        witness: &[
            (3, 67),
            (32, 99),
            (87, 66),
            (88, 22),
            (85, 69),
            (84, 51),
            (86, 48),
            (83, 42),
        ],
    },
    Unseen {
        name: "shadow_of_a_wall",
        rules: Rules::HackerRank,
        solve: shadow_of_a_wall,
        side: 10,
        witness: &[
            (51, 84),
            (24, 58),
            (37, 8),
            (38, 11),
            (39, 15),
            (40, 14),
            (41, 27),
            (42, 22),
            (60, 43),
        ],
    },
    Unseen {
        name: "interpolated_lookup",
        rules: Rules::HackerRank,
        solve: interpolated_lookup,
        side: 10,
        witness: &[
            (60, 73),
            (74, 46),
            (95, 58),
            (97, 49),
            (90, 75),
            (86, 29),
            (70, 8),
            (87, 37),
            (84, 26),
            (83, 82),
            (69, 25),
            (94, 5),
            (81, 43),
            (78, 66),
        ],
    },
    Unseen {
        name: "gaps_in_a_byte",
        rules: Rules::LeetCode,
        solve: gaps_in_a_byte,
        side: 20,
        witness: &[(385, 338)],
    },
    Unseen {
        name: "no_ladders_no_slides",
        rules: Rules::LeetCode,
        solve: no_ladders_no_slides,
        side: 3,
        witness: &[(3, 1), (4, 2), (5, 1), (6, 1), (7, 5)],
    },
    Unseen {
        name: "one_snake_per_row",
        rules: Rules::LeetCode,
        solve: one_snake_per_row,
        side: 15,
        witness: &[(4, 144), (53, 216), (142, 47), (150, 139)],
    },
];

/// Never rolls three ones in a row, as if a single 3 did the same even across jumps.
fn no_three_ones(board: &Board) -> i64 {
    tracked(board, |state, hit, end| {
        let (from, ones) = ((state / 3).max(1), state % 3);
        let ones = if hit == from + 1 { ones + 1 } else { 0 };
        (ones < 3).then_some(end * 3 + ones)
    })
}

/// Looks ten rolls ahead, commits to the highest square in sight, and searches afresh from there.
fn commits_at_the_horizon(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let (mut at, mut total) = (1, 0);
    while at < last {
        let rolls = distances(at, last, |from| reach(from, last).map(|hit| to[hit]));
        let Some(best) = (at + 1..=last).rfind(|&s| (1..=10).contains(&rolls[s])) else {
            return -1;
        };
        total += rolls[best];
        at = best;
    }
    total
}

/// Orders its queue by 32 times the rolls less the square, so the tie-break can outweigh a roll.
fn tie_break_outweighs_roll(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut best = vec![i64::MAX; last + 1];
    best[1] = 0;
    let mut heap = BinaryHeap::from([(1, 1)]);
    while let Some((_, from)) = heap.pop() {
        if from == last {
            return best[last];
        }
        for end in reach(from, last).map(|hit| to[hit]) {
            if best[from] + 1 < best[end] {
                best[end] = best[from] + 1;
                heap.push((end as i64 - 32 * best[end], end));
            }
        }
    }
    -1
}

/// Keeps, for each ladder, only the three snakes that end nearest below its base.
fn nearest_tails_per_ladder(board: &Board) -> i64 {
    let mut tails: Vec<usize> = board.snakes().iter().map(|snake| snake.end).collect();
    tails.sort_unstable();
    let kept: Vec<usize> = board
        .ladders()
        .iter()
        .flat_map(|ladder| {
            tails
                .iter()
                .rev()
                .filter(|&&tail| tail < ladder.start)
                .take(3)
        })
        .copied()
        .collect();
    pruned(board, |_, hit, end| end >= hit || kept.contains(&end))
}

/// Answers -1 if the greedy run that gives its first upper bound goes round in a circle.
fn greedy_run_decides(board: &Board) -> i64 {
    let (to, mut at) = (table(board), 1);
    for _ in 0..100 {
        at = reach(at, 100).map(|hit| to[hit]).max().unwrap_or(100);
    }
    if at == 100 { shortest(&to) } else { -1 }
}

/// Strikes out the squares from a wall to the next ladder top, though a snake may end on one.
fn shadow_of_a_wall(board: &Board) -> i64 {
    let (to, mut struck) = (table(board), [false; 101]);
    for square in 8..100 {
        let wall = (square - 6..square).all(|s| to[s] < s);
        let top = board.ladders().iter().any(|ladder| ladder.end == square);
        struck[square] = (wall || struck[square - 1]) && !top;
    }
    pruned(board, |_, _, end| !struck[end])
}

/// Guesses a place in the sorted jumps as if they were evenly spread, and looks seven each way.
fn interpolated_lookup(board: &Board) -> i64 {
    let (mut jumps, last) = (board.jumps().to_vec(), board.last_square());
    jumps.sort_unstable();
    let land = |hit: usize| {
        let guess = hit * jumps.len() / last;
        jumps[guess.saturating_sub(7)..jumps.len().min(guess + 8)]
            .iter()
            .find(|jump| jump.start == hit)
            .map_or(hit, |jump| jump.end)
    };
    search(last, |from| reach(from, last).map(land))
}

/// Stores each jump's start as a one-byte gap from the one before, which wraps on a long clear run.
fn gaps_in_a_byte(board: &Board) -> i64 {
    let mut jumps = board.jumps().to_vec();
    jumps.sort_unstable();
    let mut to: Vec<usize> = (0..=board.last_square()).collect();
    let (mut before, mut square) = (0, 0);
    for jump in jumps {
        square += usize::from((jump.start - before) as u8);
        to[square] = jump.end;
        before = jump.start;
    }
    shortest(&to)
}

/// With no ladders, steps around every snake, though one may end past every plain square in reach.
fn no_ladders_no_slides(board: &Board) -> i64 {
    let climbs = !board.ladders().is_empty();
    pruned(board, |_, hit, end| climbs || end == hit)
}

/// Refuses a snake from the same row as the snake before, taking that for a loop.
fn one_snake_per_row(board: &Board) -> i64 {
    let side = board.side();
    tracked(board, |row, hit, end| {
        let here = hit.div_ceil(side);
        if end < hit {
            (here != row).then_some(here)
        } else {
            Some(row)
        }
    })
}
