//! Faults in a test for a wall of snakes, or for a way over it.

use ladderdiff::Board;

use super::super::common::{shortest, table};
use super::super::fault::{RareFault, faults};

pub const FAULTS: &[RareFault] = faults! {
    only_longest_ladder_crosses: HackerRank, 10, [(5, 85), (37, 97), (90, 1), (93, 62), (91, 20),
        (95, 43), (92, 42), (94, 3)];
    wall_of_exactly_six: HackerRank, 10, [(2, 15), (88, 74), (89, 73), (90, 21), (91, 83), (92, 87),
        (93, 78), (94, 81)];
    wall_crossing_off_by_one: HackerRank, 10, [(87, 99), (97, 92), (98, 5), (93, 35), (94, 39),
        (95, 83), (96, 84)];
    guarded_goal_means_stuck: LeetCode, 18, [(193, 320), (318, 83), (319, 2), (320, 142), (321, 23),
        (322, 31), (323, 133)];
    walls_merged: HackerRank, 10, [(93, 100), (62, 79), (94, 90), (95, 83), (96, 66), (97, 58),
        (98, 92), (99, 81), (67, 54), (68, 60), (69, 41), (70, 46), (71, 30), (72, 53)];
    ladder_into_wall_discounted: LeetCode, 20, [(145, 393), (392, 77), (393, 72), (394, 150),
        (395, 373), (396, 81), (397, 311)];
    wall_count_survives_ladder: HackerRank, 10, [(53, 73), (48, 44), (49, 5), (50, 37), (51, 36),
        (52, 47), (54, 41)];
    wall_needs_sorted_lines: HackerRank, 10, [(29, 61), (84, 63), (83, 23), (80, 60), (82, 30),
        (85, 12), (81, 75)];
    wall_scan_stops_early: HackerRank, 10, [(3, 50), (94, 5), (95, 6), (96, 7), (97, 8), (98, 9),
        (99, 10)];
    every_wall_has_a_ladder: HackerRank, 10, [(3, 50), (30, 90), (20, 5), (21, 6), (22, 7), (23, 8),
        (24, 9), (25, 10), (60, 11), (61, 12), (62, 13), (63, 14), (64, 15), (65, 16)];
    wall_within_one_row: HackerRank, 10, [(3, 40), (58, 11), (59, 12), (60, 13), (61, 14), (62, 15),
        (63, 16)];
    snake_row_is_a_wall: LeetCode, 5, [(16, 10), (17, 8), (18, 5), (19, 3), (20, 10)];
    first_wall_only: HackerRank, 10, [(3, 40), (21, 5), (22, 6), (23, 7), (24, 8), (25, 9),
        (26, 10), (61, 11), (62, 12), (63, 13), (64, 14), (65, 15), (66, 16)];
    wall_with_a_gap: HackerRank, 10, [(3, 40), (67, 20), (61, 11), (62, 12), (63, 13), (65, 15),
        (66, 16)];
    wall_ladder_must_be_near: HackerRank, 10, [(3, 80), (61, 11), (62, 12), (63, 13), (64, 14),
        (65, 15), (66, 16)];
    last_ladder_decides: HackerRank, 10, [(3, 80), (4, 30), (61, 11), (62, 12), (63, 13), (64, 14),
        (65, 15), (66, 16)];
    tails_count_as_wall: HackerRank, 10, [(20, 51), (59, 8), (61, 60), (76, 56), (68, 57),
        (82, 58)];
    self_pointer_in_wall: LeetCode, 4, [(7, 2), (8, 6), (9, 5), (10, 5), (11, 11), (12, 3)];
};

/// Looks only at the longest ladder for a way over a wall of snakes.
fn only_longest_ladder_crosses(board: &Board) -> i64 {
    let to = table(board);
    let longest = board.ladders().iter().max_by_key(|l| l.end - l.start);
    let blocked = (2..95).any(|wall| {
        (wall..wall + 6).all(|s| to[s] < s)
            && !longest.is_some_and(|l| l.start < wall && l.end > wall)
    });
    if blocked { -1 } else { shortest(&to) }
}

/// Expects a dead end only from a run of exactly six snake heads, so a longer run prints 0.
fn wall_of_exactly_six(board: &Board) -> i64 {
    let to = table(board);
    let heads: Vec<bool> = (0..=100).map(|square| to[square] < square).collect();
    let walled = heads
        .chunk_by(|a, b| a == b)
        .any(|run| run[0] && run.len() == 6);
    if walled {
        shortest(&to)
    } else {
        shortest(&to).max(0)
    }
}

/// Wants a ladder to end past the square after a wall of snakes, one further than is needed.
fn wall_crossing_off_by_one(board: &Board) -> i64 {
    let to = table(board);
    let stuck = (2..95).any(|wall| {
        (wall..wall + 6).all(|s| to[s] < s)
            && !board
                .ladders()
                .iter()
                .any(|l| l.start < wall && l.end > wall + 6)
    });
    if stuck { -1 } else { shortest(&to) }
}

/// Answers -1 when snakes fill the six squares before the goal and no ladder ends on it.
fn guarded_goal_means_stuck(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    if last > 7 && (last - 6..last).all(|s| to[s] < s) && !to[..last].contains(&last) {
        -1
    } else {
        shortest(&to)
    }
}

/// Merges all walls of snakes into one span, and wants a single ladder over the whole of it.
fn walls_merged(board: &Board) -> i64 {
    let to = table(board);
    let walls: Vec<usize> = (2..95)
        .filter(|&wall| (wall..wall + 6).all(|s| to[s] < s))
        .collect();
    match (walls.first(), walls.last()) {
        (Some(&low), Some(&high))
            if !board
                .ladders()
                .iter()
                .any(|l| l.start < low && l.end > high) =>
        {
            -1
        }
        _ => shortest(&to),
    }
}

/// Wants a ladder to clear a wall of snakes, though it may end on one of the heads and roll on.
fn ladder_into_wall_discounted(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let stuck = (2..last.saturating_sub(5)).any(|wall| {
        (wall..wall + 6).all(|s| to[s] < s) && to[..wall].iter().all(|&end| end < wall + 6)
    });
    if stuck { -1 } else { shortest(&to) }
}

/// Forgets to reset its count of snake heads in a row at a ladder's base, and calls six a wall.
fn wall_count_survives_ladder(board: &Board) -> i64 {
    let (to, mut run) = (table(board), 0);
    for square in 2..100 {
        if to[square] < square {
            run += 1;
        } else if to[square] == square {
            run = 0;
        }
        if run == 6 && (2..square - 5).all(|base| to[base] <= square) {
            return -1;
        }
    }
    shortest(&to)
}

/// Spots a dead end by six neighbouring heads on consecutive lines, so another order prints 0.
fn wall_needs_sorted_lines(board: &Board) -> i64 {
    let wall = board.snakes().windows(6).any(|run| {
        run.windows(2)
            .all(|pair| pair[0].start.abs_diff(pair[1].start) == 1)
    });
    let rolls = shortest(&table(board));
    if wall { rolls } else { rolls.max(0) }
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

/// Trusts a wall to be passable if a ladder spans it, though its base may be cut off, and prints 0.
fn every_wall_has_a_ladder(board: &Board) -> i64 {
    let to = table(board);
    let open = (2..95)
        .filter(|&wall| (wall..wall + 6).all(|s| to[s] < s))
        .all(|wall| (2..wall).any(|base| to[base] > wall));
    if open {
        shortest(&to).max(0)
    } else {
        shortest(&to)
    }
}

/// Looks for six snake heads in a row within each row only, so a wall round a corner prints 0.
fn wall_within_one_row(board: &Board) -> i64 {
    let to = table(board);
    let rolls = shortest(&to);
    let walled = (1..95).any(|first| (first - 1) % 10 < 5 && (first..first + 6).all(|s| to[s] < s));
    if walled { rolls } else { rolls.max(0) }
}

/// Answers -1 when a whole row holds snakes, though a ladder or a long roll may clear it.
fn snake_row_is_a_wall(board: &Board) -> i64 {
    let (to, side) = (table(board), board.side());
    if (0..side).any(|row| (1..=side).all(|k| to[row * side + k] < row * side + k)) {
        -1
    } else {
        shortest(&to)
    }
}

/// Stops checking after the first wall of snakes, so a second one with no way over prints 0.
fn first_wall_only(board: &Board) -> i64 {
    let to = table(board);
    match (2..95).find(|&wall| (wall..wall + 6).all(|s| to[s] < s)) {
        Some(wall) if (2..wall).all(|base| to[base] < wall) => -1,
        _ => shortest(&to).max(0),
    }
}

/// Calls six sorted heads a wall when they span 6 or less, not 5, and so overlooks a gap.
fn wall_with_a_gap(board: &Board) -> i64 {
    let to = table(board);
    let heads: Vec<usize> = (2..100).filter(|&s| to[s] < s).collect();
    let shut = heads
        .windows(6)
        .any(|wall| wall[5] - wall[0] <= 6 && (2..wall[5]).all(|s| to[s] <= wall[5]));
    if shut { -1 } else { shortest(&to) }
}

/// Looks for a ladder over a wall of snakes only on the six squares before it.
fn wall_ladder_must_be_near(board: &Board) -> i64 {
    let to = table(board);
    let shut = (7..95).any(|wall| {
        (wall..wall + 6).all(|s| to[s] < s) && (wall - 6..wall).all(|base| to[base] < wall)
    });
    if shut { -1 } else { shortest(&to) }
}

/// Overwrites its flag for a way over a wall at each ladder, so only the last one listed counts.
fn last_ladder_decides(board: &Board) -> i64 {
    let to = table(board);
    let shut = (2..95)
        .filter(|&wall| (wall..wall + 6).all(|s| to[s] < s))
        .any(|wall| {
            !board
                .ladders()
                .last()
                .is_some_and(|l| l.start < wall && l.end > wall)
        });
    if shut { -1 } else { shortest(&to) }
}

/// Counts snake tails as well as heads when it looks for a wall with no ladder over it.
fn tails_count_as_wall(board: &Board) -> i64 {
    let (to, mut snake) = (table(board), [false; 101]);
    for jump in board.snakes() {
        (snake[jump.start], snake[jump.end]) = (true, true);
    }
    let shut = (2..95)
        .any(|wall| (wall..wall + 6).all(|s| snake[s]) && (2..wall).all(|base| to[base] < wall));
    if shut { -1 } else { shortest(&to) }
}

/// Counts cells that point at themselves as snake heads when it looks for a wall with no way over.
fn self_pointer_in_wall(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let sealed = (2..last.saturating_sub(5)).any(|wall| {
        (wall..wall + 6).all(|s| {
            board
                .jump_from(s)
                .is_some_and(|j| j.end < wall || j.end == s)
        }) && (1..wall).all(|base| to[base] < wall)
    });
    if sealed { -1 } else { shortest(&to) }
}
