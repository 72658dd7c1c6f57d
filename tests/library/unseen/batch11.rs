//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{layered, pruned, shortest, table, tracked, walk};
use super::{Board, Rules, Unseen};

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "snake_heads_must_rise",
        rules: Rules::Baekjoon,
        solve: snake_heads_must_rise,
        side: 10,
        witness: &[(7, 59), (27, 94), (41, 21), (64, 35)],
    },
    Unseen {
        name: "lone_snake_left_out",
        rules: Rules::Baekjoon,
        solve: lone_snake_left_out,
        side: 10,
        witness: &[(67, 90), (43, 4)],
    },
    Unseen {
        name: "lower_bound_too_high",
        rules: Rules::Baekjoon,
        solve: lower_bound_too_high,
        side: 10,
        witness: &[(74, 79), (90, 94), (47, 54), (24, 30), (56, 63), (81, 55)],
    },
    Unseen {
        name: "snake_needs_longer_ladder",
        rules: Rules::Baekjoon,
        solve: snake_needs_longer_ladder,
        side: 10,
        witness: &[
            (37, 95),
            (62, 83),
            (4, 58),
            (85, 51),
            (86, 84),
            (87, 9),
            (88, 44),
            (89, 43),
            (90, 25),
            (19, 13),
        ],
    },
    Unseen {
        name: "nested_ladder_dropped",
        rules: Rules::Baekjoon,
        solve: nested_ladder_dropped,
        side: 10,
        witness: &[
            (33, 60),
            (13, 57),
            (24, 71),
            (42, 52),
            (29, 59),
            (23, 74),
            (21, 70),
            (56, 93),
            (61, 38),
        ],
    },
    Unseen {
        name: "wall_scan_stops_early",
        rules: Rules::HackerRank,
        solve: wall_scan_stops_early,
        side: 10,
        witness: &[
            (3, 50),
            (94, 5),
            (95, 6),
            (96, 7),
            (97, 8),
            (98, 9),
            (99, 10),
        ],
    },
    Unseen {
        name: "row_revisit_is_a_loop",
        rules: Rules::HackerRank,
        solve: row_revisit_is_a_loop,
        side: 10,
        witness: &[(11, 31), (26, 95), (32, 20)],
    },
    Unseen {
        name: "jump_onto_self_pointer",
        rules: Rules::LeetCode,
        solve: jump_onto_self_pointer,
        side: 5,
        witness: &[(11, 23), (23, 23)],
    },
    Unseen {
        name: "ladder_onto_restart",
        rules: Rules::LeetCode,
        solve: ladder_onto_restart,
        side: 4,
        witness: &[(7, 14), (14, 1)],
    },
    Unseen {
        name: "floor_never_falls",
        rules: Rules::LeetCode,
        solve: floor_never_falls,
        side: 12,
        witness: &[
            (2, 133),
            (3, 27),
            (4, 51),
            (5, 84),
            (6, 21),
            (7, 24),
            (18, 142),
            (138, 91),
            (139, 7),
            (140, 130),
            (141, 137),
            (142, 109),
            (143, 120),
        ],
    },
];

/// Assumes that a best route meets its snakes in rising order of their heads.
fn snake_heads_must_rise(board: &Board) -> i64 {
    tracked(board, |head, hit, end| {
        if end < hit {
            (hit > head).then_some(hit)
        } else {
            Some(head)
        }
    })
}

/// Leaves out the snake when there is only one, since a single head can always be rolled past.
fn lone_snake_left_out(board: &Board) -> i64 {
    let mut to = table(board);
    if let [snake] = board.snakes() {
        to[snake.start] = snake.start;
    }
    shortest(&to)
}

/// Starts deepening at a lower bound that credits only the three longest ladders.
fn lower_bound_too_high(board: &Board) -> i64 {
    let mut gains: Vec<usize> = board.ladders().iter().map(|l| l.end - l.start).collect();
    gains.sort_unstable();
    let saved = gains.iter().rev().take(3).sum();
    shortest(&table(board)).max(walk(99_usize.saturating_sub(saved)))
}

/// Takes a snake only if the board has a ladder that is longer, to win the loss back.
fn snake_needs_longer_ladder(board: &Board) -> i64 {
    let gain = board
        .ladders()
        .iter()
        .fold(0, |gain, l| gain.max(l.end - l.start));
    pruned(board, |_, hit, end| hit < end + gain)
}

/// Drops a ladder that lies within the span of six others, as surely outdone by one of them.
fn nested_ladder_dropped(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end <= hit
            || board
                .ladders()
                .iter()
                .filter(|l| l.start < hit && l.end > end)
                .count()
                < 6
    })
}

/// Ends its scan for walls of snakes one square early, so a wall just before the goal prints 0.
fn wall_scan_stops_early(board: &Board) -> i64 {
    let to = table(board);
    let wall = (2..94).any(|first| (first..first + 6).all(|s| to[s] < s));
    if wall {
        shortest(&to)
    } else {
        shortest(&to).max(0)
    }
}

/// Refuses a snake back into the row where the last ladder started, taking that for a loop.
fn row_revisit_is_a_loop(board: &Board) -> i64 {
    tracked(board, |row, hit, end| {
        if end > hit {
            Some(hit.div_ceil(10))
        } else {
            (end == hit || end.div_ceil(10) != row).then_some(row)
        }
    })
}

/// Refuses a jump onto a cell that points at itself, taking that cell for a trap.
fn jump_onto_self_pointer(board: &Board) -> i64 {
    let traps: Vec<usize> = board
        .jumps()
        .iter()
        .filter(|jump| jump.start == jump.end)
        .map(|jump| jump.end)
        .collect();
    pruned(board, |_, hit, end| end == hit || !traps.contains(&end))
}

/// Skips a ladder whose top starts a snake to square 1, though that snake would not be taken.
fn ladder_onto_restart(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| end <= hit || to[end] > 1)
}

/// Drops squares no higher than the lowest one of the level before, as ground already covered.
fn floor_never_falls(board: &Board) -> i64 {
    let mut floor = 0;
    layered(board, |_, level| {
        level.retain(|&square| square > floor);
        floor = *level.iter().min()?;
        None
    })
}
