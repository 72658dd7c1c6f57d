//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{layered, pruned, reach, search, shortest, table};
use super::{Board, Rules, Unseen};

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "search_tree_too_deep",
        rules: Rules::Baekjoon,
        solve: search_tree_too_deep,
        side: 10,
        witness: &[
            (35, 40),
            (36, 68),
            (37, 95),
            (38, 53),
            (39, 79),
            (41, 55),
            (62, 83),
            (96, 97),
            (72, 76),
            (4, 58),
            (85, 51),
            (86, 84),
            (88, 44),
            (89, 43),
        ],
    },
    Unseen {
        name: "goal_stable_means_done",
        rules: Rules::Baekjoon,
        solve: goal_stable_means_done,
        side: 10,
        witness: &[(48, 76), (22, 81), (38, 94), (3, 40), (41, 17), (83, 37)],
    },
    Unseen {
        name: "two_nearest_snakes",
        rules: Rules::Baekjoon,
        solve: two_nearest_snakes,
        side: 10,
        witness: &[(2, 43), (27, 83), (54, 21), (52, 34), (50, 20)],
    },
    Unseen {
        name: "low_tops_outclassed",
        rules: Rules::Baekjoon,
        solve: low_tops_outclassed,
        side: 10,
        witness: &[(3, 87), (17, 96), (7, 12), (54, 8)],
    },
    Unseen {
        name: "leaders_past_last_ladder",
        rules: Rules::Baekjoon,
        solve: leaders_past_last_ladder,
        side: 10,
        witness: &[(27, 97), (6, 30), (7, 76), (35, 66), (68, 24), (94, 2)],
    },
    Unseen {
        name: "walls_merged",
        rules: Rules::HackerRank,
        solve: walls_merged,
        side: 10,
        witness: &[
            (93, 100),
            (62, 79),
            (94, 90),
            (95, 83),
            (96, 66),
            (97, 58),
            (98, 92),
            (99, 81),
            (67, 54),
            (68, 60),
            (69, 41),
            (70, 46),
            (71, 30),
            (72, 53),
        ],
    },
    Unseen {
        name: "one_dead_end_ends_search",
        rules: Rules::HackerRank,
        solve: one_dead_end_ends_search,
        side: 10,
        witness: &[
            (17, 86),
            (2, 67),
            (77, 53),
            (75, 3),
            (76, 9),
            (78, 63),
            (73, 57),
            (74, 34),
        ],
    },
    Unseen {
        name: "ladder_into_wall_discounted",
        rules: Rules::LeetCode,
        solve: ladder_into_wall_discounted,
        side: 20,
        witness: &[
            (145, 393),
            (392, 77),
            (393, 72),
            (394, 150),
            (395, 373),
            (396, 81),
            (397, 311),
        ],
    },
    Unseen {
        name: "palindrome_by_ends",
        rules: Rules::LeetCode,
        solve: palindrome_by_ends,
        side: 10,
        witness: &[(72, 83), (71, 67), (80, 67)],
    },
    Unseen {
        name: "level_of_heads_is_stuck",
        rules: Rules::LeetCode,
        solve: level_of_heads_is_stuck,
        side: 20,
        witness: &[(2, 1), (3, 2), (4, 1), (5, 4), (6, 5), (7, 1)],
    },
];

/// Keeps the jumps in an unbalanced search tree, and follows at most twelve nodes down it.
fn search_tree_too_deep(board: &Board) -> i64 {
    let jumps = board.jumps();
    let end = |hit| {
        let (mut low, mut high, mut depth) = (0, 101, 0);
        for jump in jumps {
            if depth < 12 && low < jump.start && jump.start < high {
                if jump.start == hit {
                    return jump.end;
                }
                if jump.start < hit {
                    low = jump.start;
                } else {
                    high = jump.start;
                }
                depth += 1;
            }
        }
        hit
    };
    search(100, |from| reach(from, 100).map(end))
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

/// Of the snakes in reach, tries only the two nearest.
fn two_nearest_snakes(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |from, hit, end| {
        end >= hit || (from + 1..hit).filter(|&s| to[s] < s).count() < 2
    })
}

/// Skips a ladder that ends more than seventy squares below a top already reached.
fn low_tops_outclassed(board: &Board) -> i64 {
    let (to, mut best) = (table(board), 0);
    search(100, |from| {
        let mut ends = Vec::new();
        for hit in reach(from, 100) {
            if to[hit] > hit {
                best = best.max(to[hit]);
            }
            if to[hit] <= hit || to[hit] + 70 >= best {
                ends.push(to[hit]);
            }
        }
        ends
    })
}

/// Beyond the last ladder, keeps only the squares within two rolls of their level's leader.
fn leaders_past_last_ladder(board: &Board) -> i64 {
    let base = board.ladders().iter().fold(0, |base, l| l.start.max(base));
    layered(board, |_, level| {
        let leader = *level.iter().max()?;
        level.retain(|&square| square < base || square + 12 >= leader);
        None
    })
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

/// Answers -1 as soon as any square that it expands has only snakes in reach.
fn one_dead_end_ends_search(board: &Board) -> i64 {
    let to = table(board);
    layered(board, |_, level| {
        level
            .iter()
            .any(|&from| reach(from, 100).all(|hit| to[hit] < hit))
            .then_some(-1)
    })
}

/// Wants a ladder to clear a wall of snakes, though it may end on one of the heads and roll on.
fn ladder_into_wall_discounted(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let stuck = (2..last.saturating_sub(5)).any(|wall| {
        (wall..wall + 6).all(|s| to[s] < s) && to[..wall].iter().all(|&end| end < wall + 6)
    });
    if stuck { -1 } else { shortest(&to) }
}

/// Skips reversing a row whose two end cells hold the same jump, taking it for a palindrome.
fn palindrome_by_ends(board: &Board) -> i64 {
    let (mut to, side) = (table(board), board.side());
    for first in (side + 1..to.len()).step_by(2 * side) {
        let (row, end) = (to.clone(), first + side - 1);
        if row[first] == row[end] && row[first] != first && row[end] != end {
            for (s, cell) in (first..=end).zip(&mut to[first..]) {
                let m = first + end - s;
                *cell = if row[m] == m { s } else { row[m] };
            }
        }
    }
    shortest(&to)
}

/// Answers -1 when a level holds nothing but squares that start snakes, as if it had to slide back.
fn level_of_heads_is_stuck(board: &Board) -> i64 {
    let to = table(board);
    layered(board, |_, level| {
        level.iter().all(|&s| to[s] < s).then_some(-1)
    })
}
