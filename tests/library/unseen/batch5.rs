//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{distances, layered, pruned, reach, search, shortest, table, tracked};
use super::{Board, Rules, Unseen};

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "snake_soon_after_jump",
        rules: Rules::Baekjoon,
        solve: snake_soon_after_jump,
        side: 10,
        witness: &[(2, 49), (38, 91), (70, 35)],
    },
    Unseen {
        name: "narrow_beam",
        rules: Rules::Baekjoon,
        solve: narrow_beam,
        side: 10,
        witness: &[
            (32, 42),
            (7, 19),
            (6, 29),
            (4, 55),
            (8, 70),
            (18, 96),
            (87, 13),
        ],
    },
    Unseen {
        name: "probe_limit",
        rules: Rules::Baekjoon,
        solve: probe_limit,
        side: 10,
        witness: &[
            (19, 76),
            (52, 95),
            (86, 87),
            (17, 18),
            (20, 12),
            (82, 5),
            (84, 51),
            (81, 47),
        ],
    },
    Unseen {
        name: "first_ladder_among_lowest",
        rules: Rules::Baekjoon,
        solve: first_ladder_among_lowest,
        side: 10,
        witness: &[
            (3, 55),
            (14, 64),
            (10, 67),
            (8, 66),
            (12, 47),
            (20, 92),
            (13, 80),
            (19, 34),
            (17, 84),
            (96, 23),
            (95, 87),
            (97, 48),
            (94, 6),
            (86, 43),
        ],
    },
    Unseen {
        name: "snake_shorter_than_ladder",
        rules: Rules::Baekjoon,
        solve: snake_shorter_than_ladder,
        side: 10,
        witness: &[(60, 69), (2, 58), (37, 91), (73, 27)],
    },
    Unseen {
        name: "retreat_is_a_loop",
        rules: Rules::HackerRank,
        solve: retreat_is_a_loop,
        side: 10,
        witness: &[
            (17, 53),
            (44, 98),
            (21, 4),
            (22, 1),
            (23, 20),
            (24, 6),
            (25, 3),
            (26, 8),
            (84, 11),
            (85, 38),
            (86, 16),
            (87, 79),
            (88, 12),
            (89, 65),
        ],
    },
    Unseen {
        name: "last_six_must_be_reached",
        rules: Rules::HackerRank,
        solve: last_six_must_be_reached,
        side: 10,
        witness: &[
            (39, 100),
            (91, 73),
            (90, 69),
            (88, 65),
            (93, 87),
            (92, 13),
            (89, 2),
        ],
    },
    Unseen {
        name: "three_sources_per_end",
        rules: Rules::LeetCode,
        solve: three_sources_per_end,
        side: 17,
        witness: &[(89, 224), (120, 283), (123, 116), (126, 116), (226, 116)],
    },
    Unseen {
        name: "no_snake_on_first_roll",
        rules: Rules::LeetCode,
        solve: no_snake_on_first_roll,
        side: 20,
        witness: &[(4, 1), (5, 4), (6, 5), (7, 1)],
    },
    Unseen {
        name: "zero_based_self_test",
        rules: Rules::LeetCode,
        solve: zero_based_self_test,
        side: 11,
        witness: &[(13, 12)],
    },
];

/// Takes a snake only within three rolls of the start or of the previous jump.
fn snake_soon_after_jump(board: &Board) -> i64 {
    tracked(board, |walked, hit, end| {
        if end == hit {
            Some((walked + 1).min(3))
        } else {
            (end > hit || walked < 3).then_some(0)
        }
    })
}

/// Keeps only the 24 highest squares of each level.
fn narrow_beam(board: &Board) -> i64 {
    layered(board, |_, level| {
        level.sort_unstable_by(|a, b| b.cmp(a));
        level.truncate(24);
        None
    })
}

/// Stores the jumps in a hash table that gives up after six probes.
fn probe_limit(board: &Board) -> i64 {
    let mut slots = [(0, 0); 64];
    let probes = |square: usize| (square..square + 6).map(|slot| slot % 64);
    for jump in board.jumps() {
        if let Some(slot) = probes(jump.start).find(|&slot| slots[slot].0 == 0) {
            slots[slot] = (jump.start, jump.end);
        }
    }
    let end = |hit| {
        probes(hit)
            .find(|&slot| slots[slot].0 == hit)
            .map_or(hit, |slot| slots[slot].1)
    };
    search(100, |from| reach(from, 100).map(end))
}

/// Assumes that the first ladder on a best route is one of the eight lowest.
fn first_ladder_among_lowest(board: &Board) -> i64 {
    tracked(board, |climbed, hit, end| {
        if climbed == 1 || end <= hit {
            return Some(climbed);
        }
        let lower = board.ladders().iter().filter(|l| l.start < hit).count();
        (lower < 8).then_some(1)
    })
}

/// Takes a snake only if it is shorter than the ladder climbed last.
fn snake_shorter_than_ladder(board: &Board) -> i64 {
    tracked(board, |gain, hit, end| {
        if end > hit {
            Some(end - hit)
        } else {
            (hit - end <= gain).then_some(gain)
        }
    })
}

/// Answers -1 when a whole level lies below the one before, taking that for a loop.
fn retreat_is_a_loop(board: &Board) -> i64 {
    let mut floor = 1;
    layered(board, |_, level| {
        let fell = *level.iter().max()? < floor;
        floor = *level.iter().min()?;
        fell.then_some(-1)
    })
}

/// Answers -1 when none of squares 94 to 99 is reached, though a ladder may end on the goal.
fn last_six_must_be_reached(board: &Board) -> i64 {
    let to = table(board);
    let rolls = distances(1, 100, |from| reach(from, 100).map(|hit| to[hit]));
    if rolls[94..100].iter().all(|&r| r < 0) {
        -1
    } else {
        rolls[100]
    }
}

/// Searches back from the goal, remembering at most three jumps into each square.
fn three_sources_per_end(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut sources = vec![Vec::new(); last + 1];
    for hit in 2..=last {
        if to[hit] == hit || sources[to[hit]].len() < 3 {
            sources[to[hit]].push(hit);
        }
    }
    distances(last, last, |end| {
        sources[end]
            .iter()
            .flat_map(|&hit| hit.saturating_sub(6).max(1)..hit)
    })[1]
}

/// Never takes a snake on the first roll, though its tail may be the only place to stand.
fn no_snake_on_first_roll(board: &Board) -> i64 {
    pruned(board, |from, hit, end| from > 1 || end >= hit)
}

/// Spots self-pointing cells by their zero-based index, and so loses snakes one square long.
fn zero_based_self_test(board: &Board) -> i64 {
    let mut to = table(board);
    for snake in board
        .snakes()
        .iter()
        .filter(|snake| snake.end + 1 == snake.start)
    {
        to[snake.start] = snake.start;
    }
    shortest(&to)
}
