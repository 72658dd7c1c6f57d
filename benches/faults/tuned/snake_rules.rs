//! Faults that refuse a snake because of where it is, or how long.

use ladderdiff::Board;

use super::super::common::{distances, pruned, reach, search, table};
use super::super::fault::{RareFault, faults};

pub const FAULTS: &[RareFault] = faults! {
    long_snakes_pruned: Baekjoon, 10, [(7, 78), (21, 95), (83, 15)];
    snake_needs_near_ladder: Baekjoon, 10, [(8, 58), (33, 99), (61, 54), (55, 30)];
    twelve_shortest_snakes: Baekjoon, 10, [(6, 69), (28, 92), (32, 19), (79, 67), (53, 46),
        (74, 56), (29, 10), (77, 51), (72, 66), (57, 14), (64, 44), (71, 27), (58, 34), (84, 47),
        (8, 5)];
    bottom_row_is_a_restart: LeetCode, 19, [(7, 216), (20, 356), (217, 14)];
    snake_needs_one_ladder_back: Baekjoon, 10, [(7, 49), (35, 92), (50, 41), (43, 32)];
    no_retreat_from_top_row: Baekjoon, 10, [(52, 99), (7, 91), (94, 20), (95, 9), (96, 23),
        (97, 13), (98, 36), (93, 83)];
    same_row_snakes_pruned: Baekjoon, 10, [(11, 37), (36, 98), (39, 32)];
    snake_needs_ladder_ahead: LeetCode, 18, [(306, 109), (307, 306)];
    low_snakes_pruned: Baekjoon, 10, [(7, 23), (21, 84), (26, 20)];
    never_back_behind_wall: HackerRank, 10, [(2, 61), (39, 94), (79, 38), (43, 17), (44, 35),
        (45, 22), (46, 37), (47, 11), (48, 31)];
    tail_covered_from_below: Baekjoon, 10, [(2, 43), (27, 83), (54, 21), (50, 20)];
    tail_shared_with_low_ladder: LeetCode, 16, [(7, 151), (15, 71), (75, 201), (152, 71)];
    snake_needs_longer_ladder: Baekjoon, 10, [(37, 95), (62, 83), (4, 58), (85, 51), (86, 84),
        (87, 9), (88, 44), (89, 43), (90, 25), (19, 13)];
    inner_heads_skipped: Baekjoon, 10, [(47, 95), (12, 60), (62, 45), (63, 10), (61, 4)];
    short_snakes_skipped: Baekjoon, 10, [(6, 62), (61, 97), (63, 59)];
    snake_must_span_a_base: Baekjoon, 10, [(7, 49), (35, 92), (50, 41), (43, 32)];
    snake_needs_net_gain: Baekjoon, 10, [(8, 58), (33, 99), (61, 54), (55, 30)];
    snake_must_span_a_top: Baekjoon, 10, [(7, 59), (27, 94), (41, 21), (64, 35)];
    nearest_tails_per_ladder: Baekjoon, 10, [(4, 65), (44, 99), (61, 39), (69, 57)];
    no_ladders_no_slides: LeetCode, 3, [(3, 1), (4, 2), (5, 1), (6, 1), (7, 5)];
    snakes_admitted_singly: Baekjoon, 10, [(11, 69), (35, 95), (71, 66), (67, 34)];
    snakes_serve_goal_ladder: HackerRank, 10, [(4, 70), (33, 100), (46, 31), (82, 41)];
    snakes_judged_without_snakes: HackerRank, 10, [(11, 49), (40, 89), (47, 36), (51, 43)];
    nothing_below_first_ladder: LeetCode, 4, [(12, 14), (4, 2), (5, 4), (6, 1), (7, 3)];
    one_step_back_refused: LeetCode, 12, [(14, 56), (56, 86), (58, 55)];
};

/// Assumes that a snake longer than ten rolls is never worth taking.
fn long_snakes_pruned(board: &Board) -> i64 {
    pruned(board, |_, hit, end| hit <= end + 60)
}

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

/// Refuses a snake into the bottom row, as if that were starting again.
fn bottom_row_is_a_restart(board: &Board) -> i64 {
    pruned(board, |_, hit, end| end >= hit || end > board.side())
}

/// Takes a snake only if a single ladder leads from above its tail to above its head.
fn snake_needs_one_ladder_back(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end >= hit
            || board
                .ladders()
                .iter()
                .any(|l| (end..hit).contains(&l.start) && l.end > hit)
    })
}

/// Never takes a snake from the top row, since the goal is so close.
fn no_retreat_from_top_row(board: &Board) -> i64 {
    pruned(board, |from, hit, end| from <= 90 || end >= hit)
}

/// Steps around a snake that stays within its row, as if it could not lead anywhere new.
fn same_row_snakes_pruned(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end >= hit || (hit - 1) / 10 != (end - 1) / 10
    })
}

/// Takes a snake only if a ladder starts above its tail, which may be a foothold among heads.
fn snake_needs_ladder_ahead(board: &Board) -> i64 {
    let base = board.ladders().iter().fold(0, |base, l| l.start.max(base));
    pruned(board, |_, hit, end| end >= hit || end < base)
}

/// Steps around the snakes of the first three rows, as too early to lead anywhere new.
fn low_snakes_pruned(board: &Board) -> i64 {
    pruned(board, |_, hit, end| end >= hit || hit > 30)
}

/// Refuses to slide back behind a wall of snakes, as if it could be crossed only once.
fn never_back_behind_wall(board: &Board) -> i64 {
    let to = table(board);
    let walls: Vec<usize> = (2..95)
        .filter(|&wall| (wall..wall + 6).all(|s| to[s] < s))
        .collect();
    pruned(board, |from, _, end| {
        !walls.iter().any(|&wall| end < wall && wall < from)
    })
}

/// Skips a snake if the square just below its tail was reached, as if that one could do as much.
fn tail_covered_from_below(board: &Board) -> i64 {
    let (to, mut seen) = (table(board), [false; 101]);
    search(100, |from| {
        let mut ends = Vec::new();
        for hit in reach(from, 100) {
            let end = to[hit];
            if end >= hit || !seen[end - 1] {
                seen[end] = true;
                ends.push(end);
            }
        }
        ends
    })
}

/// Skips a snake that ends where a ladder from the bottom row does, as if that were always quicker.
fn tail_shared_with_low_ladder(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| {
        end >= hit || !(2..=board.side()).any(|base| base < end && to[base] == end)
    })
}

/// Takes a snake only if the board has a ladder that is longer, to win the loss back.
fn snake_needs_longer_ladder(board: &Board) -> i64 {
    let gain = board
        .ladders()
        .iter()
        .fold(0, |gain, l| gain.max(l.end - l.start));
    pruned(board, |_, hit, end| hit < end + gain)
}

/// Takes only the two outer snakes of a block of neighbouring heads, and steps around the rest.
fn inner_heads_skipped(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| {
        end >= hit || !(hit - 1..=hit + 1).all(|s| to[s] < s)
    })
}

/// Steps around a snake of six squares or fewer, as if a smaller roll always reached its tail.
fn short_snakes_skipped(board: &Board) -> i64 {
    pruned(board, |_, hit, end| end >= hit || hit - end > 6)
}

/// Takes a snake only if a ladder starts between its tail and its head.
fn snake_must_span_a_base(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end >= hit
            || board
                .ladders()
                .iter()
                .any(|l| (end..hit).contains(&l.start))
    })
}

/// Takes a snake only if a ladder above its tail ends more than a full roll past its head.
fn snake_needs_net_gain(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end >= hit
            || board
                .ladders()
                .iter()
                .any(|l| l.start > end && l.end > hit + 6)
    })
}

/// Takes a snake only if some ladder ends between its tail and its head.
fn snake_must_span_a_top(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end >= hit || board.ladders().iter().any(|l| (end..hit).contains(&l.end))
    })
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

/// With no ladders, steps around every snake, though one may end past every plain square in reach.
fn no_ladders_no_slides(board: &Board) -> i64 {
    let climbs = !board.ladders().is_empty();
    pruned(board, |_, hit, end| climbs || end == hit)
}

/// Admits the snakes one at a time and keeps each only if it helps, so a pair that helps is lost.
fn snakes_admitted_singly(board: &Board) -> i64 {
    let mut open = vec![];
    let rolls =
        |open: &[usize]| pruned(board, |_, hit, end| end >= hit || open.contains(&hit)) as u64;
    let mut best = rolls(&open);
    for snake in board.snakes() {
        open.push(snake.start);
        let with = rolls(&open);
        if with < best {
            best = with;
        } else {
            open.pop();
        }
    }
    best as i64
}

/// Given a ladder to the goal, takes only the snakes that drop behind its base.
fn snakes_serve_goal_ladder(board: &Board) -> i64 {
    let finisher = board.ladders().iter().find(|ladder| ladder.end == 100);
    let base = finisher.map_or(100, |ladder| ladder.start);
    pruned(board, |_, hit, end| end >= hit || end < base)
}

/// Keeps a snake only if a search without snakes gets to its head no later than to its tail.
fn snakes_judged_without_snakes(board: &Board) -> i64 {
    let to = &table(board);
    let plain = distances(1, 100, |from| {
        reach(from, 100)
            .filter(|&hit| to[hit] >= hit)
            .map(|hit| to[hit])
    });
    // An unreached square's -1 becomes the largest distance.
    let far = |square: usize| plain[square] as u64;
    pruned(board, |_, hit, end| {
        end >= hit || (hit.saturating_sub(6)..hit).any(|from| far(from) < far(end))
    })
}

/// Refuses a snake that ends below the lowest ladder, as if all that ground had been walked.
fn nothing_below_first_ladder(board: &Board) -> i64 {
    let floor = board.ladders().first().map_or(0, |ladder| ladder.start);
    pruned(board, |_, hit, end| end >= hit || end >= floor)
}

/// Refuses a snake to the square just behind the player, who may stand on a jump not yet taken.
fn one_step_back_refused(board: &Board) -> i64 {
    pruned(board, |from, _, end| end + 1 != from)
}
