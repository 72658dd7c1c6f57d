//! Ten solvers, each with one rare fault and a board that shows it.

use super::common::{distances, layered, pruned, reach, search, shortest, table, tracked, walk};
use super::{Board, Rules, Unseen};

pub const BATCH: [Unseen; 10] = [
    Unseen {
        name: "outdone_by_two_above",
        rules: Rules::Baekjoon,
        solve: outdone_by_two_above,
        side: 10,
        witness: &[(55, 69), (7, 42), (70, 90), (14, 71), (49, 37)],
    },
    Unseen {
        name: "next_jump_within_ten_rolls",
        rules: Rules::Baekjoon,
        solve: next_jump_within_ten_rolls,
        side: 10,
        witness: &[(15, 24), (87, 94), (70, 56)],
    },
    Unseen {
        name: "quicksort_stack_of_six",
        rules: Rules::Baekjoon,
        solve: quicksort_stack_of_six,
        side: 10,
        witness: &[
            (4, 36),
            (39, 69),
            (7, 57),
            (42, 99),
            (47, 97),
            (20, 76),
            (38, 72),
            (26, 28),
            (58, 78),
            (63, 55),
            (44, 37),
            (59, 10),
            (71, 31),
            (98, 18),
            (74, 54),
            (92, 49),
            (65, 33),
            (84, 30),
            (70, 41),
            (96, 64),
            (15, 9),
        ],
    },
    Unseen {
        name: "two_leaders_between_ladders",
        rules: Rules::HackerRank,
        solve: two_leaders_between_ladders,
        side: 10,
        witness: &[(11, 49), (40, 89), (47, 36), (51, 43)],
    },
    Unseen {
        name: "snakes_judged_without_snakes",
        rules: Rules::HackerRank,
        solve: snakes_judged_without_snakes,
        side: 10,
        witness: &[(11, 49), (40, 89), (47, 36), (51, 43)],
    },
    Unseen {
        name: "one_fall_to_lower_half",
        rules: Rules::HackerRank,
        solve: one_fall_to_lower_half,
        side: 10,
        witness: &[(14, 66), (40, 91), (54, 39), (71, 49)],
    },
    Unseen {
        name: "bottom_up_step_forgets_snakes",
        rules: Rules::LeetCode,
        solve: bottom_up_step_forgets_snakes,
        side: 5,
        witness: &[
            (7, 16),
            (19, 18),
            (20, 14),
            (21, 13),
            (22, 14),
            (23, 5),
            (24, 21),
        ],
    },
    Unseen {
        name: "rolls_capped_by_footholds",
        rules: Rules::LeetCode,
        solve: rolls_capped_by_footholds,
        side: 3,
        witness: &[(2, 1), (3, 1), (4, 2), (5, 3), (6, 2), (7, 2), (8, 6)],
    },
    Unseen {
        name: "nothing_below_first_ladder",
        rules: Rules::LeetCode,
        solve: nothing_below_first_ladder,
        side: 4,
        witness: &[(12, 14), (4, 2), (5, 4), (6, 1), (7, 3)],
    },
    Unseen {
        name: "jump_count_wraps",
        rules: Rules::LeetCode,
        solve: jump_count_wraps,
        side: 17,
        witness: &[
            (33, 289),
            (34, 289),
            (35, 289),
            (36, 289),
            (37, 289),
            (38, 289),
            (39, 289),
            (40, 289),
            (41, 289),
            (42, 289),
            (43, 289),
            (44, 289),
            (45, 289),
            (46, 289),
            (47, 289),
            (48, 289),
            (49, 289),
            (50, 289),
            (51, 289),
            (52, 289),
            (53, 289),
            (54, 289),
            (55, 289),
            (56, 289),
            (57, 289),
            (58, 289),
            (59, 289),
            (60, 289),
            (61, 289),
            (62, 289),
            (63, 289),
            (64, 289),
            (65, 289),
            (66, 289),
            (67, 289),
            (68, 289),
            (69, 289),
            (70, 289),
            (71, 289),
            (72, 289),
            (73, 289),
            (74, 289),
            (75, 289),
            (76, 289),
            (77, 289),
            (78, 289),
            (79, 289),
            (80, 289),
            (81, 289),
            (82, 289),
            (83, 289),
            (84, 289),
            (85, 289),
            (86, 289),
            (87, 289),
            (88, 289),
            (89, 289),
            (90, 289),
            (91, 289),
            (92, 289),
            (93, 289),
            (94, 289),
            (95, 289),
            (96, 289),
            (97, 289),
            (98, 289),
            (99, 289),
            (100, 289),
            (101, 289),
            (102, 289),
            (103, 289),
            (104, 289),
            (105, 289),
            (106, 289),
            (107, 289),
            (108, 289),
            (109, 289),
            (110, 289),
            (111, 289),
            (112, 289),
            (113, 289),
            (114, 289),
            (115, 289),
            (116, 289),
            (117, 289),
            (118, 289),
            (119, 289),
            (120, 289),
            (121, 289),
            (122, 289),
            (123, 289),
            (124, 289),
            (125, 289),
            (126, 289),
            (127, 289),
            (128, 289),
            (129, 289),
            (130, 289),
            (131, 289),
            (132, 289),
            (133, 289),
            (134, 289),
            (135, 289),
            (136, 289),
            (137, 289),
            (138, 289),
            (139, 289),
            (140, 289),
            (141, 289),
            (142, 289),
            (143, 289),
            (144, 289),
            (145, 289),
            (146, 289),
            (147, 289),
            (148, 289),
            (149, 289),
            (150, 289),
            (151, 289),
            (152, 289),
            (153, 289),
            (154, 289),
            (155, 289),
            (156, 289),
            (157, 289),
            (158, 289),
            (159, 289),
            (160, 289),
            (161, 289),
            (162, 289),
            (163, 289),
            (164, 289),
            (165, 289),
            (166, 289),
            (167, 289),
            (168, 289),
            (169, 289),
            (170, 289),
            (171, 289),
            (172, 289),
            (173, 289),
            (174, 289),
            (175, 289),
            (176, 289),
            (177, 289),
            (178, 289),
            (179, 289),
            (180, 289),
            (181, 289),
            (182, 289),
            (183, 289),
            (184, 289),
            (185, 289),
            (186, 289),
            (187, 289),
            (188, 289),
            (189, 289),
            (190, 289),
            (191, 289),
            (192, 289),
            (193, 289),
            (194, 289),
            (195, 289),
            (196, 289),
            (197, 289),
            (198, 289),
            (199, 289),
            (200, 289),
            (201, 289),
            (202, 289),
            (203, 289),
            (204, 289),
            (205, 289),
            (206, 289),
            (207, 289),
            (208, 289),
            (209, 289),
            (210, 289),
            (211, 289),
            (212, 289),
            (213, 289),
            (214, 289),
            (215, 289),
            (216, 289),
            (217, 289),
            (218, 289),
            (219, 289),
            (220, 289),
            (221, 289),
            (222, 289),
            (223, 289),
            (224, 289),
            (225, 289),
            (226, 289),
            (227, 289),
            (228, 289),
            (229, 289),
            (230, 289),
            (231, 289),
            (232, 289),
            (233, 289),
            (234, 289),
            (235, 289),
            (236, 289),
            (237, 289),
            (238, 289),
            (239, 289),
            (240, 289),
            (241, 289),
            (242, 289),
            (243, 289),
            (244, 289),
            (245, 289),
            (246, 289),
            (247, 289),
            (248, 289),
            (249, 289),
            (250, 289),
            (251, 289),
            (252, 289),
            (253, 289),
            (254, 289),
            (255, 289),
            (256, 289),
            (257, 289),
            (258, 289),
            (259, 289),
            (260, 289),
            (261, 289),
            (262, 289),
            (263, 289),
            (264, 289),
            (265, 289),
            (266, 289),
            (267, 289),
            (268, 289),
            (269, 289),
            (270, 289),
            (271, 289),
            (272, 289),
            (273, 289),
            (274, 289),
            (275, 289),
            (276, 289),
            (277, 289),
            (278, 289),
            (279, 289),
            (280, 289),
            (281, 289),
            (282, 289),
            (283, 289),
            (284, 289),
            (285, 289),
            (286, 289),
            (287, 289),
            (288, 289),
        ],
    },
];

/// Drops a square if the one two above it was reached sooner, though a jump may start in between.
fn outdone_by_two_above(board: &Board) -> i64 {
    let mut earlier = [false; 103];
    layered(board, |_, level| {
        level.retain(|&square| !earlier[square + 2]);
        for &square in level.iter() {
            earlier[square] = true;
        }
        None
    })
}

/// After a jump, looks for the next one no more than ten rolls ahead.
fn next_jump_within_ten_rolls(board: &Board) -> i64 {
    tracked(board, |origin, hit, end| {
        if end == hit {
            Some(origin)
        } else {
            (origin == 0 || hit <= origin + 60).then_some(end)
        }
    })
}

/// Sorts the jumps by a quicksort whose stack of pending ranges has room for six.
fn quicksort_stack_of_six(board: &Board) -> i64 {
    let mut jumps = board.jumps().to_vec();
    let (mut stack, mut top) = ([(0, jumps.len()); 6], 1);
    while top > 0 {
        top -= 1;
        let (low, high) = stack[top];
        let mut split = low;
        for index in low..high - 1 {
            if jumps[index] < jumps[high - 1] {
                jumps.swap(index, split);
                split += 1;
            }
        }
        jumps.swap(split, high - 1);
        for (low, high) in [(low, split), (split + 1, high)] {
            if high - low > 1 {
                stack[top] = (low, high);
                top += 1;
            }
        }
    }
    let land = |hit| {
        let found = jumps.binary_search_by_key(&hit, |jump| jump.start);
        found.map_or(hit, |index| jumps[index].end)
    };
    search(100, |from| reach(from, 100).map(land))
}

/// Between one ladder's base and the next, keeps only a level's two highest squares.
fn two_leaders_between_ladders(board: &Board) -> i64 {
    let stretch = |square: usize| board.ladders().iter().filter(|l| l.start < square).count();
    layered(board, |_, level| {
        level.sort_unstable_by(|a, b| b.cmp(a));
        *level = level
            .chunk_by(|&a, &b| stretch(a) == stretch(b))
            .flat_map(|group| group.iter().take(2).copied())
            .collect();
        None
    })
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

/// Lets a route fall from the upper half of the board to the lower only once, for fear of a loop.
fn one_fall_to_lower_half(board: &Board) -> i64 {
    tracked(board, |falls, hit, end| {
        let falls = falls + usize::from(hit > 50 && end <= 50);
        (falls < 2).then_some(falls)
    })
}

/// Expands a level of over a third of the board from the unvisited side, where it forgets snakes.
fn bottom_up_step_forgets_snakes(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut seen = vec![false; last + 1];
    let (mut level, mut rolls) = (vec![1], 0);
    seen[1] = true;
    while !level.is_empty() && !seen[last] {
        let bottom_up = 3 * level.len() > last;
        level = level
            .iter()
            .flat_map(|&from| reach(from, last))
            .filter(|&hit| !bottom_up || to[hit] >= hit)
            .map(|hit| to[hit])
            .filter(|&end| !std::mem::replace(&mut seen[end], true))
            .collect();
        rolls += 1;
    }
    if seen[last] { rolls } else { -1 }
}

/// Allows one roll for each square that is no snake's head, though a jump may end on a head.
fn rolls_capped_by_footholds(board: &Board) -> i64 {
    let cap = (board.last_square() - 1 - board.snakes().len()) as i64;
    layered(board, |rolls, _| (rolls >= cap).then_some(-1))
}

/// Refuses a snake that ends below the lowest ladder, as if all that ground had been walked.
fn nothing_below_first_ladder(board: &Board) -> i64 {
    let floor = board.ladders().first().map_or(0, |ladder| ladder.start);
    pruned(board, |_, hit, end| end >= hit || end >= floor)
}

/// Counts the jumps in a byte, and answers as for an empty board when the count wraps to zero.
fn jump_count_wraps(board: &Board) -> i64 {
    if board.jumps().len() as u8 == 0 {
        walk(board.last_square() - 1)
    } else {
        shortest(&table(board))
    }
}
