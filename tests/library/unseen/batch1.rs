//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{distances, layered, pruned, reach, search, shortest, table, tracked, walk};
use super::{Board, Rules, Unseen};

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "one_snake_per_route",
        rules: Rules::Baekjoon,
        solve: one_snake_per_route,
        side: 10,
        witness: &[(22, 81), (38, 94), (3, 40), (41, 17), (83, 37)],
    },
    Unseen {
        name: "top_row_by_formula",
        rules: Rules::Baekjoon,
        solve: top_row_by_formula,
        side: 10,
        witness: &[(18, 85), (97, 33), (96, 57), (94, 79), (95, 15)],
    },
    Unseen {
        name: "seven_jumps_per_row",
        rules: Rules::Baekjoon,
        solve: seven_jumps_per_row,
        side: 10,
        witness: &[
            (62, 99),
            (67, 93),
            (70, 61),
            (65, 10),
            (66, 42),
            (69, 56),
            (64, 60),
            (63, 51),
        ],
    },
    Unseen {
        name: "ladder_tops_must_rise",
        rules: Rules::Baekjoon,
        solve: ladder_tops_must_rise,
        side: 10,
        witness: &[(54, 98), (37, 48), (17, 68), (70, 32)],
    },
    Unseen {
        name: "small_plain_rolls_skipped",
        rules: Rules::Baekjoon,
        solve: small_plain_rolls_skipped,
        side: 10,
        witness: &[(64, 88), (94, 32), (93, 37), (92, 70), (91, 45)],
    },
    Unseen {
        name: "no_plain_square_is_stuck",
        rules: Rules::HackerRank,
        solve: no_plain_square_is_stuck,
        side: 10,
        witness: &[
            (4, 53),
            (2, 91),
            (3, 65),
            (5, 32),
            (6, 49),
            (7, 93),
            (67, 31),
        ],
    },
    Unseen {
        name: "minus_one_plus_one",
        rules: Rules::HackerRank,
        solve: minus_one_plus_one,
        side: 10,
        witness: &[
            (29, 61),
            (84, 63),
            (83, 23),
            (80, 60),
            (82, 30),
            (85, 12),
            (81, 75),
        ],
    },
    Unseen {
        name: "self_pointer_blocked",
        rules: Rules::LeetCode,
        solve: self_pointer_blocked,
        side: 12,
        witness: &[(81, 132), (138, 138)],
    },
    Unseen {
        name: "level_of_128",
        rules: Rules::LeetCode,
        solve: level_of_128,
        side: 20,
        witness: &[
            (4, 293),
            (5, 223),
            (6, 158),
            (10, 264),
            (18, 190),
            (30, 141),
            (31, 284),
            (33, 209),
            (53, 338),
            (57, 84),
            (58, 203),
            (153, 382),
            (170, 278),
            (171, 334),
            (175, 242),
            (227, 346),
            (294, 356),
            (151, 130),
            (162, 147),
            (228, 171),
            (295, 29),
            (298, 52),
            (348, 123),
            (359, 321),
        ],
    },
    Unseen {
        name: "equal_neighbours_merged",
        rules: Rules::LeetCode,
        solve: equal_neighbours_merged,
        side: 19,
        witness: &[(300, 115), (301, 115)],
    },
];

/// Assumes that a best route slides down at most one snake.
fn one_snake_per_route(board: &Board) -> i64 {
    tracked(board, |used, hit, end| {
        Some(used + usize::from(end < hit)).filter(|&used| used <= 1)
    })
}

/// Finishes by arithmetic once on the top row, as if it were clear.
fn top_row_by_formula(board: &Board) -> i64 {
    layered(board, |rolls, level| {
        let front = *level.iter().max()?;
        (front > 90).then(|| rolls + walk(100 - front))
    })
}

/// Keeps the jumps of each row in an array of seven slots.
fn seven_jumps_per_row(board: &Board) -> i64 {
    let mut rows = [[(0, 0); 7]; 10];
    let mut used = [0; 10];
    for jump in board.jumps() {
        let row = (jump.start - 1) / 10;
        rows[row][used[row]] = (jump.start, jump.end);
        used[row] += 1;
    }
    search(100, |from| {
        reach(from, 100).map(|hit| {
            let found = rows[(hit - 1) / 10].iter().find(|jump| jump.0 == hit);
            found.map_or(hit, |jump| jump.1)
        })
    })
}

/// Assumes that each ladder on a best route ends higher than the one before.
fn ladder_tops_must_rise(board: &Board) -> i64 {
    tracked(board, |top, hit, end| {
        if end > hit {
            (end > top).then_some(end)
        } else {
            Some(top)
        }
    })
}

/// Steps on a plain square only with a roll of 3 or more, unless it is the goal.
fn small_plain_rolls_skipped(board: &Board) -> i64 {
    pruned(board, |from, hit, end| {
        end != hit || hit == 100 || hit - from >= 3
    })
}

/// Treats a square as a dead end when no plain square is in reach, though a jump may lead on.
fn no_plain_square_is_stuck(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, _, _| reach(from, 100).any(|s| to[s] == s))
}

/// Adds the last roll to each square that can finish, even to the -1 of an unreached one.
fn minus_one_plus_one(board: &Board) -> i64 {
    let to = table(board);
    let rolls = distances(1, 100, |from| reach(from, 100).map(|hit| to[hit]));
    let entries = (1..100).filter(|&s| to[s] == s && reach(s, 100).any(|hit| to[hit] == 100));
    entries.map(|s| rolls[s] + 1).min().unwrap_or(-1)
}

/// Refuses to land on a cell that points at itself.
fn self_pointer_blocked(board: &Board) -> i64 {
    let mut blocked = vec![false; board.last_square() + 1];
    for snake in board.snakes() {
        blocked[snake.start] = snake.start == snake.end;
    }
    pruned(board, |_, hit, _| !blocked[hit])
}

/// Holds one level of the search in an array of 128 squares.
fn level_of_128(board: &Board) -> i64 {
    layered(board, |_, level| {
        assert!(level.len() <= 128);
        None
    })
}

/// Drops a jump with the same end as its neighbour as a duplicate, which leaves a plain square.
fn equal_neighbours_merged(board: &Board) -> i64 {
    let mut to = table(board);
    for pair in board.jumps().windows(2) {
        if pair[1].start == pair[0].start + 1 && pair[1].end == pair[0].end {
            to[pair[1].start] = pair[1].start;
        }
    }
    shortest(&to)
}
