//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{layered, pruned, reach, search, shortest, table, tracked};
use super::{Board, Rules, Unseen};
use std::collections::VecDeque;
use std::mem::replace;

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "snake_needs_one_ladder_back",
        rules: Rules::Baekjoon,
        solve: snake_needs_one_ladder_back,
        side: 10,
        witness: &[(7, 49), (35, 92), (50, 41), (43, 32)],
    },
    Unseen {
        name: "no_retreat_from_top_row",
        rules: Rules::Baekjoon,
        solve: no_retreat_from_top_row,
        side: 10,
        witness: &[
            (52, 99),
            (7, 91),
            (94, 20),
            (95, 9),
            (96, 23),
            (97, 13),
            (98, 36),
            (93, 83),
        ],
    },
    Unseen {
        name: "five_jumps_in_reach",
        rules: Rules::Baekjoon,
        solve: five_jumps_in_reach,
        side: 10,
        witness: &[
            (6, 38),
            (4, 37),
            (5, 71),
            (3, 31),
            (7, 46),
            (8, 94),
            (49, 22),
        ],
    },
    Unseen {
        name: "slow_routes_dropped",
        rules: Rules::Baekjoon,
        solve: slow_routes_dropped,
        side: 10,
        witness: &[
            (29, 82),
            (15, 31),
            (11, 4),
            (12, 9),
            (13, 7),
            (14, 3),
            (10, 8),
            (53, 22),
        ],
    },
    Unseen {
        name: "never_below_last_ladder",
        rules: Rules::Baekjoon,
        solve: never_below_last_ladder,
        side: 10,
        witness: &[(60, 69), (2, 58), (37, 91), (73, 27)],
    },
    Unseen {
        name: "only_longest_ladder_crosses",
        rules: Rules::HackerRank,
        solve: only_longest_ladder_crosses,
        side: 10,
        witness: &[
            (5, 85),
            (37, 97),
            (90, 1),
            (93, 62),
            (91, 20),
            (95, 43),
            (92, 42),
            (94, 3),
        ],
    },
    Unseen {
        name: "last_queue_entry_dropped",
        rules: Rules::HackerRank,
        solve: last_queue_entry_dropped,
        side: 10,
        witness: &[(2, 20), (79, 32), (80, 69), (78, 74), (81, 21), (77, 17)],
    },
    Unseen {
        name: "mutual_jumps_refused",
        rules: Rules::LeetCode,
        solve: mutual_jumps_refused,
        side: 10,
        witness: &[(64, 99), (99, 64)],
    },
    Unseen {
        name: "six_bit_roll_count",
        rules: Rules::LeetCode,
        solve: six_bit_roll_count,
        side: 20,
        witness: &[],
    },
    Unseen {
        name: "twin_jump_deduplicated",
        rules: Rules::LeetCode,
        solve: twin_jump_deduplicated,
        side: 17,
        witness: &[(5, 164), (164, 285), (165, 285)],
    },
];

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

/// Collects the jumps in reach of a square into a list with room for five.
fn five_jumps_in_reach(board: &Board) -> i64 {
    search(100, |from| {
        let near = board
            .jumps()
            .iter()
            .filter(move |jump| reach(from, 100).contains(&jump.start))
            .take(5);
        reach(from, 100).map(move |hit| {
            near.clone()
                .find(|jump| jump.start == hit)
                .map_or(hit, |jump| jump.end)
        })
    })
}

/// From the third roll on, drops a route that averages four squares a roll or less.
fn slow_routes_dropped(board: &Board) -> i64 {
    layered(board, |rolls, level| {
        level.retain(|&s| rolls < 3 || s as i64 > 4 * rolls);
        None
    })
}

/// Refuses a snake that drops below the base of the ladder climbed last.
fn never_below_last_ladder(board: &Board) -> i64 {
    tracked(board, |base, hit, end| {
        if end > hit {
            Some(hit)
        } else {
            (end >= base).then_some(base)
        }
    })
}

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

/// Ends the search when a level has one square left, testing `len > 1` for `len > 0`.
fn last_queue_entry_dropped(board: &Board) -> i64 {
    layered(board, |_, level| (level.len() <= 1).then_some(-1))
}

/// Refuses two jumps that point at each other, for fear of a loop.
fn mutual_jumps_refused(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| end == hit || to[end] != hit)
}

/// Packs each queue entry with six bits for the roll count.
fn six_bit_roll_count(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut seen = vec![false; last + 1];
    let mut queue = VecDeque::from([1 << 6]);
    while let Some(entry) = queue.pop_front() {
        let (from, rolls) = (entry >> 6, entry & 63);
        if from == last {
            return rolls as i64;
        }
        for end in reach(from, last).map(|hit| to[hit]) {
            if !replace(&mut seen[end], true) {
                queue.push_back((end << 6) | ((rolls + 1) & 63));
            }
        }
    }
    -1
}

/// Skips a jump with the same end as the square before, even if that square is out of reach.
fn twin_jump_deduplicated(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| {
        end == hit || hit - 1 == end || to[hit - 1] != end
    })
}
