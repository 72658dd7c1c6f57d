//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{layered, pruned, reach, search, shortest, table, tracked};
use super::{Board, Rules, Unseen};

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "snake_needs_near_ladder",
        rules: Rules::Baekjoon,
        solve: snake_needs_near_ladder,
        side: 10,
        witness: &[(8, 58), (33, 99), (61, 54), (55, 30)],
    },
    Unseen {
        name: "five_ladders_per_route",
        rules: Rules::Baekjoon,
        solve: five_ladders_per_route,
        side: 10,
        witness: &[
            (70, 93),
            (56, 65),
            (12, 18),
            (48, 52),
            (24, 34),
            (38, 42),
            (37, 23),
        ],
    },
    Unseen {
        name: "route_count_wraps",
        rules: Rules::Baekjoon,
        solve: route_count_wraps,
        side: 10,
        witness: &[
            (10, 11),
            (22, 31),
            (41, 43),
            (71, 78),
            (80, 84),
            (8, 13),
            (23, 30),
            (47, 34),
        ],
    },
    Unseen {
        name: "early_snakes_left_out",
        rules: Rules::Baekjoon,
        solve: early_snakes_left_out,
        side: 10,
        witness: &[(5, 16), (6, 20), (7, 32), (10, 45), (4, 3)],
    },
    Unseen {
        name: "twelve_shortest_snakes",
        rules: Rules::Baekjoon,
        solve: twelve_shortest_snakes,
        side: 10,
        witness: &[
            (6, 69),
            (28, 92),
            (32, 19),
            (79, 67),
            (53, 46),
            (74, 56),
            (29, 10),
            (77, 51),
            (72, 66),
            (57, 14),
            (64, 44),
            (71, 27),
            (58, 34),
            (84, 47),
            (8, 5),
        ],
    },
    Unseen {
        name: "stalled_front_gives_up",
        rules: Rules::HackerRank,
        solve: stalled_front_gives_up,
        side: 10,
        witness: &[
            (35, 72),
            (64, 95),
            (76, 15),
            (77, 65),
            (78, 43),
            (73, 22),
            (74, 29),
            (75, 24),
        ],
    },
    Unseen {
        name: "scan_runs_past_six",
        rules: Rules::HackerRank,
        solve: scan_runs_past_six,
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
        name: "tiny_board_shortcut",
        rules: Rules::LeetCode,
        solve: tiny_board_shortcut,
        side: 3,
        witness: &[(3, 1), (4, 1), (5, 2), (6, 1), (7, 2)],
    },
    Unseen {
        name: "snake_head_marked",
        rules: Rules::LeetCode,
        solve: snake_head_marked,
        side: 18,
        witness: &[(306, 109), (307, 306)],
    },
    Unseen {
        name: "bottom_row_is_a_restart",
        rules: Rules::LeetCode,
        solve: bottom_row_is_a_restart,
        side: 19,
        witness: &[(7, 216), (20, 356), (217, 14)],
    },
];

/// Takes a snake only if a ladder starts within two rolls of its tail.
fn snake_needs_near_ladder(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end >= hit
            || board
                .ladders()
                .iter()
                .any(|l| l.start > end && l.start <= end + 12)
    })
}

/// Tries routes of at most five ladders.
fn five_ladders_per_route(board: &Board) -> i64 {
    tracked(board, |used, hit, end| {
        Some(used + usize::from(end > hit)).filter(|&used| used <= 5)
    })
}

/// Counts the routes to each square in 16 bits, and reads a count that wraps to 0 as no route.
fn route_count_wraps(board: &Board) -> i64 {
    let to = table(board);
    let mut ways = [0u16; 101];
    ways[1] = 1;
    for rolls in 1..100 {
        let mut next = [0u16; 101];
        for (from, &count) in ways.iter().enumerate() {
            for hit in reach(from, 100) {
                next[to[hit]] = next[to[hit]].wrapping_add(count);
            }
        }
        if next[100] != 0 {
            return rolls;
        }
        ways = next;
    }
    -1
}

/// Leaves out the snakes on squares 2 to 6, as if a first roll of 6 always cleared them.
fn early_snakes_left_out(board: &Board) -> i64 {
    let mut to = table(board);
    for snake in board.snakes().iter().filter(|snake| snake.start <= 6) {
        to[snake.start] = snake.start;
    }
    shortest(&to)
}

/// Tries only the 12 shortest snakes and steps around the rest.
fn twelve_shortest_snakes(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end >= hit
            || board
                .snakes()
                .iter()
                .filter(|s| s.start - s.end < hit - end)
                .count()
                < 12
    })
}

/// Answers -1 once four rolls in a row bring no new highest square.
fn stalled_front_gives_up(board: &Board) -> i64 {
    let (mut front, mut since) = (1, 0);
    layered(board, |rolls, level| {
        let top = *level.iter().max()?;
        if top > front {
            (front, since) = (top, rolls);
        }
        (rolls - since >= 4).then_some(-1)
    })
}

/// Lets its scan for a plain square run past a roll of 6 when all six squares start jumps.
fn scan_runs_past_six(board: &Board) -> i64 {
    let to = &table(board);
    search(100, |from| {
        let plain = (from + 1..=100).find(|&s| to[s] == s);
        reach(from, 100).map(|hit| to[hit]).chain(plain)
    })
}

/// Assumes that a board of side 3 can always be finished in two rolls.
fn tiny_board_shortcut(board: &Board) -> i64 {
    let rolls = shortest(&table(board));
    if board.side() <= 3 && rolls != 1 {
        2
    } else {
        rolls
    }
}

/// Marks a snake's head as visited along with its tail, so a later jump cannot end on it.
fn snake_head_marked(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut spent = vec![false; last + 1];
    search(last, |from| {
        let mut ends = Vec::new();
        for hit in reach(from, last) {
            if !spent[to[hit]] {
                ends.push(to[hit]);
            }
            spent[hit] |= to[hit] < hit;
        }
        ends
    })
}

/// Refuses a snake into the bottom row, as if that were starting again.
fn bottom_row_is_a_restart(board: &Board) -> i64 {
    pruned(board, |_, hit, end| end >= hit || end > board.side())
}
