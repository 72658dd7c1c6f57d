//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{distances, layered, pruned, reach, search, shortest, table, tracked};
use super::{Board, Rules, Unseen};
use ladderdiff::Jump;

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "snake_mask_wraps",
        rules: Rules::Baekjoon,
        solve: snake_mask_wraps,
        side: 10,
        witness: &[(63, 98), (7, 66), (8, 3), (72, 55)],
    },
    Unseen {
        name: "some_ladder_always_pays",
        rules: Rules::Baekjoon,
        solve: some_ladder_always_pays,
        side: 10,
        witness: &[(91, 95), (92, 99), (52, 38)],
    },
    Unseen {
        name: "fifth_square_unchecked",
        rules: Rules::Baekjoon,
        solve: fifth_square_unchecked,
        side: 10,
        witness: &[
            (83, 98),
            (35, 85),
            (87, 62),
            (90, 3),
            (88, 41),
            (86, 69),
            (91, 58),
            (89, 48),
        ],
    },
    Unseen {
        name: "ring_of_buckets",
        rules: Rules::Baekjoon,
        solve: ring_of_buckets,
        side: 10,
        witness: &[
            (70, 95),
            (33, 38),
            (12, 77),
            (13, 76),
            (32, 34),
            (22, 71),
            (89, 49),
            (23, 10),
            (41, 21),
            (81, 6),
            (80, 17),
            (36, 30),
            (88, 79),
            (85, 43),
            (37, 27),
            (84, 82),
        ],
    },
    Unseen {
        name: "level_remainder_lost",
        rules: Rules::HackerRank,
        solve: level_remainder_lost,
        side: 10,
        witness: &[
            (7, 33),
            (61, 67),
            (13, 62),
            (38, 89),
            (2, 50),
            (44, 80),
            (12, 65),
            (3, 42),
            (36, 18),
            (58, 19),
        ],
    },
    Unseen {
        name: "stale_slot_after_growth",
        rules: Rules::HackerRank,
        solve: stale_slot_after_growth,
        side: 10,
        witness: &[
            (45, 73),
            (51, 68),
            (15, 52),
            (89, 92),
            (25, 69),
            (24, 42),
            (44, 91),
            (28, 33),
            (13, 58),
            (2, 39),
            (29, 64),
            (32, 79),
            (17, 86),
            (63, 6),
            (71, 43),
            (36, 5),
            (94, 26),
            (19, 4),
            (96, 31),
            (87, 59),
            (67, 16),
            (95, 85),
            (34, 11),
            (37, 22),
            (97, 23),
        ],
    },
    Unseen {
        name: "negated_one_is_plain",
        rules: Rules::HackerRank,
        solve: negated_one_is_plain,
        side: 10,
        witness: &[(56, 59), (94, 21), (95, 1), (96, 65), (97, 64)],
    },
    Unseen {
        name: "cut_rolls_added_to_no_way",
        rules: Rules::LeetCode,
        solve: cut_rolls_added_to_no_way,
        side: 15,
        witness: &[
            (206, 86),
            (207, 132),
            (208, 14),
            (209, 188),
            (210, 196),
            (211, 194),
        ],
    },
    Unseen {
        name: "one_step_back_refused",
        rules: Rules::LeetCode,
        solve: one_step_back_refused,
        side: 12,
        witness: &[(14, 56), (56, 86), (58, 55)],
    },
    Unseen {
        name: "seventh_square_dominates",
        rules: Rules::LeetCode,
        solve: seventh_square_dominates,
        side: 6,
        witness: &[(6, 8), (8, 36)],
    },
];

/// Marks the snakes taken in a 64-bit mask whose shift wraps, so heads 64 apart share a bit.
fn snake_mask_wraps(board: &Board) -> i64 {
    let (to, mut taken) = (table(board), 0_u64);
    search(100, |from| {
        let mut ends = Vec::new();
        for hit in reach(from, 100) {
            let bit = 1_u64.wrapping_shl(hit as u32);
            if to[hit] < hit {
                if taken & bit != 0 {
                    continue;
                }
                taken |= bit;
            }
            ends.push(to[hit]);
        }
        ends
    })
}

/// Assumes that a best route climbs a ladder of six squares or more whenever any route can.
fn some_ladder_always_pays(board: &Board) -> i64 {
    let rolls = tracked(board, |climbed, hit, end| {
        let climbed = climbed == 1 || end >= hit + 6;
        (climbed || end < 100).then_some(usize::from(climbed))
    });
    if rolls < 0 {
        shortest(&table(board))
    } else {
        rolls
    }
}

/// Steps back from a roll of 6 to a plain square, and after four jumps takes the next on trust.
fn fifth_square_unchecked(board: &Board) -> i64 {
    let to = &table(board);
    search(100, |from| {
        let far = 100.min(from + 6);
        let plain = (far - 3..=far)
            .rev()
            .find(|&s| to[s] == s)
            .unwrap_or(far - 4);
        reach(from, 100)
            .filter(move |&hit| to[hit] != hit)
            .map(move |hit| to[hit])
            .chain([plain])
    })
}

/// Queues the ends of jumps in a ring of 20 buckets by rolls, so a long walk comes round early.
fn ring_of_buckets(board: &Board) -> i64 {
    let to = table(board);
    let (mut ring, mut done) = (vec![Vec::new(); 20], [false; 101]);
    ring[0].push(1);
    let mut rolls = 0;
    while ring.iter().any(|bucket| !bucket.is_empty()) {
        while let Some(from) = ring[rolls % 20].pop() {
            if from == 100 {
                return rolls as i64;
            }
            if std::mem::replace(&mut done[from], true) {
                continue;
            }
            let walks = distances(from, 100, |at| {
                reach(at, 100).take(if to[at] == at { 6 } else { 0 })
            });
            for (hit, &cost) in walks.iter().enumerate() {
                if cost > 0 && (hit == 100 || to[hit] != hit) {
                    ring[(rolls + cost as usize) % 20].push(to[hit]);
                }
            }
        }
        rolls += 1;
    }
    -1
}

/// Shares a level of 32 squares or more among four workers, and loses the remainder.
fn level_remainder_lost(board: &Board) -> i64 {
    layered(board, |_, level| {
        if level.len() >= 32 {
            level.truncate(level.len() / 4 * 4);
        }
        None
    })
}

/// Picks a jump's slot before its hash table grows, so the jump that makes it grow can be misfiled.
fn stale_slot_after_growth(board: &Board) -> i64 {
    let mut slots = vec![Vec::<Jump>::new(); 32];
    for (count, &jump) in board.jumps().iter().enumerate() {
        let slot = jump.start % slots.len();
        if 4 * count >= 3 * slots.len() {
            let old = std::mem::replace(&mut slots, vec![Vec::new(); 64]);
            for jump in old.into_iter().flatten() {
                slots[jump.start % 64].push(jump);
            }
        }
        slots[slot].push(jump);
    }
    let land = |hit: usize| {
        let found = slots[hit % slots.len()].iter().find(|j| j.start == hit);
        found.map_or(hit, |jump| jump.end)
    };
    search(100, |from| reach(from, 100).map(land))
}

/// Marks a jump as taken by negating its end, which turns a snake to 1 into the -1 of no jump.
fn negated_one_is_plain(board: &Board) -> i64 {
    let mut cells = [-1_isize; 101];
    for jump in board.jumps() {
        cells[jump.start] = jump.end as isize;
    }
    search(100, |from| {
        let mut ends = Vec::new();
        for hit in reach(from, 100) {
            if cells[hit] == -1 {
                ends.push(hit);
            } else if cells[hit] > 0 {
                ends.push(cells[hit].unsigned_abs());
                cells[hit] = -cells[hit];
            }
        }
        ends
    })
}

/// Cuts whole rolls from the clear stretch before the goal, and adds them back even to a -1.
fn cut_rolls_added_to_no_way(board: &Board) -> i64 {
    let (mut to, last) = (table(board), board.last_square());
    let highest = board
        .jumps()
        .iter()
        .map(|j| j.start.max(j.end))
        .max()
        .unwrap_or(1);
    let cut = (last - highest).saturating_sub(6) / 6;
    to.truncate(last + 1 - 6 * cut);
    shortest(&to) + cut as i64
}

/// Refuses a snake to the square just behind the player, who may stand on a jump not yet taken.
fn one_step_back_refused(board: &Board) -> i64 {
    pruned(board, |from, _, end| end + 1 != from)
}

/// Skips the plain rolls when a ladder ends one square past them, though a jump may start there.
fn seventh_square_dominates(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    pruned(board, |from, hit, end| {
        end != hit || !reach(from, last).any(|s| to[s] == from + 7)
    })
}
