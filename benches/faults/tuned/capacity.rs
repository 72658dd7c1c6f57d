//! Faults in which an array, a counter or a table is too small.

use std::collections::VecDeque;
use std::mem::replace;

use ladderdiff::{Board, Jump};

use super::super::common::{distances, layered, pruned, reach, search, shortest, table, walk};
use super::super::fault::{RareFault, faults};

pub const FAULTS: &[RareFault] = faults! {
    seven_jumps_per_row: Baekjoon, 10, [(62, 99), (67, 93), (70, 61), (65, 10), (66, 42), (69, 56),
        (64, 60), (63, 51)];
    level_of_128: LeetCode, 20, [(4, 293), (5, 223), (6, 158), (10, 264), (18, 190), (30, 141),
        (31, 284), (33, 209), (53, 338), (57, 84), (58, 203), (153, 382), (170, 278), (171, 334),
        (175, 242), (227, 346), (294, 356), (151, 130), (162, 147), (228, 171), (295, 29),
        (298, 52), (348, 123), (359, 321)];
    route_count_wraps: Baekjoon, 10, [(10, 11), (22, 31), (41, 43), (71, 78), (80, 84), (8, 13),
        (23, 30), (47, 34)];
    five_jumps_in_reach: Baekjoon, 10, [(6, 38), (4, 37), (5, 71), (3, 31), (7, 46), (8, 94),
        (49, 22)];
    six_bit_roll_count: LeetCode, 20, [];
    probe_limit: Baekjoon, 10, [(19, 76), (52, 95), (86, 87), (17, 18), (20, 12), (82, 5), (84, 51),
        (81, 47)];
    three_sources_per_end: LeetCode, 17, [(89, 224), (120, 283), (123, 116), (126, 116),
        (226, 116)];
    two_ladders_to_goal: LeetCode, 15, [(7, 183), (71, 225), (117, 225), (186, 225)];
    input_buffer_too_small: Baekjoon, 10, [(2, 69), (41, 43), (35, 37), (36, 38), (39, 42),
        (93, 94), (95, 97), (96, 98), (31, 33), (11, 13), (12, 14), (15, 16), (89, 92), (53, 54),
        (55, 57), (29, 28), (62, 60), (63, 61), (65, 64), (66, 5), (67, 17), (68, 10), (82, 40),
        (86, 83), (71, 70), (24, 21), (25, 23), (26, 20), (80, 78), (81, 9)];
    search_tree_too_deep: Baekjoon, 10, [(35, 40), (36, 68), (37, 95), (38, 53), (39, 79), (41, 55),
        (62, 83), (96, 97), (72, 76), (4, 58), (85, 51), (86, 84), (88, 44), (89, 43)];
    six_tops_per_row: Baekjoon, 10, [(87, 99), (88, 93), (74, 91), (76, 95), (81, 97), (84, 92),
        (11, 94), (40, 7)];
    eighteen_ranges_per_level: Baekjoon, 10, [(49, 55), (10, 93), (5, 70), (4, 82), (17, 34),
        (18, 22), (51, 53), (81, 46), (98, 62), (85, 47), (97, 66), (91, 39), (90, 27), (79, 29)];
    carry_lost_on_one: Baekjoon, 10, [(64, 70), (32, 63), (11, 7)];
    five_snakes_per_level: HackerRank, 10, [(17, 71), (14, 55), (50, 98), (38, 16), (39, 20),
        (79, 48), (35, 6), (57, 34), (67, 37), (66, 3)];
    interpolated_lookup: HackerRank, 10, [(60, 73), (74, 46), (95, 58), (97, 49), (90, 75),
        (86, 29), (70, 8), (87, 37), (84, 26), (83, 82), (69, 25), (94, 5), (81, 43), (78, 66)];
    gaps_in_a_byte: LeetCode, 20, [(385, 338)];
    ring_grows_out_of_order: Baekjoon, 10, [(44, 77), (43, 59), (2, 37), (42, 89), (29, 66),
        (4, 23), (79, 97), (20, 19)];
    in_degree_in_a_byte: LeetCode, 8, [(2, 50), (21, 64), (22, 64), (23, 64), (24, 64), (25, 64),
        (26, 64), (27, 64), (28, 64), (29, 64), (30, 64), (31, 64), (32, 64), (33, 64), (34, 64),
        (35, 64), (36, 64), (37, 64), (38, 64), (39, 64), (40, 64), (41, 64), (42, 64), (43, 64),
        (44, 64), (45, 64), (46, 64), (47, 64), (48, 64), (49, 64), (50, 64), (51, 64), (52, 64),
        (53, 64), (54, 64), (55, 64), (56, 64), (57, 64), (58, 64), (59, 64), (60, 64), (61, 64),
        (62, 64), (63, 64)];
    quicksort_stack_of_six: Baekjoon, 10, [(4, 36), (39, 69), (7, 57), (42, 99), (47, 97), (20, 76),
        (38, 72), (26, 28), (58, 78), (63, 55), (44, 37), (59, 10), (71, 31), (98, 18), (74, 54),
        (92, 49), (65, 33), (84, 30), (70, 41), (96, 64), (15, 9)];
    jump_count_wraps: LeetCode, 17, [(33, 289), (34, 289), (35, 289), (36, 289), (37, 289),
        (38, 289), (39, 289), (40, 289), (41, 289), (42, 289), (43, 289), (44, 289), (45, 289),
        (46, 289), (47, 289), (48, 289), (49, 289), (50, 289), (51, 289), (52, 289), (53, 289),
        (54, 289), (55, 289), (56, 289), (57, 289), (58, 289), (59, 289), (60, 289), (61, 289),
        (62, 289), (63, 289), (64, 289), (65, 289), (66, 289), (67, 289), (68, 289), (69, 289),
        (70, 289), (71, 289), (72, 289), (73, 289), (74, 289), (75, 289), (76, 289), (77, 289),
        (78, 289), (79, 289), (80, 289), (81, 289), (82, 289), (83, 289), (84, 289), (85, 289),
        (86, 289), (87, 289), (88, 289), (89, 289), (90, 289), (91, 289), (92, 289), (93, 289),
        (94, 289), (95, 289), (96, 289), (97, 289), (98, 289), (99, 289), (100, 289), (101, 289),
        (102, 289), (103, 289), (104, 289), (105, 289), (106, 289), (107, 289), (108, 289),
        (109, 289), (110, 289), (111, 289), (112, 289), (113, 289), (114, 289), (115, 289),
        (116, 289), (117, 289), (118, 289), (119, 289), (120, 289), (121, 289), (122, 289),
        (123, 289), (124, 289), (125, 289), (126, 289), (127, 289), (128, 289), (129, 289),
        (130, 289), (131, 289), (132, 289), (133, 289), (134, 289), (135, 289), (136, 289),
        (137, 289), (138, 289), (139, 289), (140, 289), (141, 289), (142, 289), (143, 289),
        (144, 289), (145, 289), (146, 289), (147, 289), (148, 289), (149, 289), (150, 289),
        (151, 289), (152, 289), (153, 289), (154, 289), (155, 289), (156, 289), (157, 289),
        (158, 289), (159, 289), (160, 289), (161, 289), (162, 289), (163, 289), (164, 289),
        (165, 289), (166, 289), (167, 289), (168, 289), (169, 289), (170, 289), (171, 289),
        (172, 289), (173, 289), (174, 289), (175, 289), (176, 289), (177, 289), (178, 289),
        (179, 289), (180, 289), (181, 289), (182, 289), (183, 289), (184, 289), (185, 289),
        (186, 289), (187, 289), (188, 289), (189, 289), (190, 289), (191, 289), (192, 289),
        (193, 289), (194, 289), (195, 289), (196, 289), (197, 289), (198, 289), (199, 289),
        (200, 289), (201, 289), (202, 289), (203, 289), (204, 289), (205, 289), (206, 289),
        (207, 289), (208, 289), (209, 289), (210, 289), (211, 289), (212, 289), (213, 289),
        (214, 289), (215, 289), (216, 289), (217, 289), (218, 289), (219, 289), (220, 289),
        (221, 289), (222, 289), (223, 289), (224, 289), (225, 289), (226, 289), (227, 289),
        (228, 289), (229, 289), (230, 289), (231, 289), (232, 289), (233, 289), (234, 289),
        (235, 289), (236, 289), (237, 289), (238, 289), (239, 289), (240, 289), (241, 289),
        (242, 289), (243, 289), (244, 289), (245, 289), (246, 289), (247, 289), (248, 289),
        (249, 289), (250, 289), (251, 289), (252, 289), (253, 289), (254, 289), (255, 289),
        (256, 289), (257, 289), (258, 289), (259, 289), (260, 289), (261, 289), (262, 289),
        (263, 289), (264, 289), (265, 289), (266, 289), (267, 289), (268, 289), (269, 289),
        (270, 289), (271, 289), (272, 289), (273, 289), (274, 289), (275, 289), (276, 289),
        (277, 289), (278, 289), (279, 289), (280, 289), (281, 289), (282, 289), (283, 289),
        (284, 289), (285, 289), (286, 289), (287, 289), (288, 289)];
    snake_mask_wraps: Baekjoon, 10, [(63, 98), (7, 66), (8, 3), (72, 55)];
    ring_of_buckets: Baekjoon, 10, [(70, 95), (33, 38), (12, 77), (13, 76), (32, 34), (22, 71),
        (89, 49), (23, 10), (41, 21), (81, 6), (80, 17), (36, 30), (88, 79), (85, 43), (37, 27),
        (84, 82)];
    stale_slot_after_growth: HackerRank, 10, [(45, 73), (51, 68), (15, 52), (89, 92), (25, 69),
        (24, 42), (44, 91), (28, 33), (13, 58), (2, 39), (29, 64), (32, 79), (17, 86), (63, 6),
        (71, 43), (36, 5), (94, 26), (19, 4), (96, 31), (87, 59), (67, 16), (95, 85), (34, 11),
        (37, 22), (97, 23)];
};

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

/// Holds one level of the search in an array of 128 squares.
fn level_of_128(board: &Board) -> i64 {
    layered(board, |_, level| {
        assert!(level.len() <= 128);
        None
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

/// Remembers only the two lowest ladders to the goal.
fn two_ladders_to_goal(board: &Board) -> i64 {
    let (mut to, last) = (table(board), board.last_square());
    for (square, end) in to
        .iter_mut()
        .enumerate()
        .filter(|(_, end)| **end == last)
        .skip(2)
    {
        *end = square;
    }
    shortest(&to)
}

/// Reads 180 bytes, enough for thirty jumps but not for the line of counts as well.
fn input_buffer_too_small(board: &Board) -> i64 {
    let mut text = format!("{} {}\n", board.ladders().len(), board.snakes().len());
    for jump in board.ladders().iter().chain(board.snakes()) {
        text += &format!("{} {}\n", jump.start, jump.end);
    }
    text.truncate(180);
    let numbers: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();
    let mut to: Vec<usize> = (0..=100).collect();
    for pair in numbers[2..].chunks(2) {
        to[pair[0]] = pair.get(1).copied().unwrap_or(pair[0]);
    }
    shortest(&to)
}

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

/// Files ladders under the row where they end, with room for six in each.
fn six_tops_per_row(board: &Board) -> i64 {
    let (mut to, mut count) = (table(board), [0; 10]);
    for ladder in board.ladders() {
        count[(ladder.end - 1) / 10] += 1;
        if count[(ladder.end - 1) / 10] > 6 {
            to[ladder.start] = ladder.start;
        }
    }
    shortest(&to)
}

/// Holds a level as ranges of neighbouring squares, with room for eighteen ranges.
fn eighteen_ranges_per_level(board: &Board) -> i64 {
    layered(board, |_, level| {
        level.sort_unstable();
        *level = level
            .chunk_by(|a, b| a + 1 == *b)
            .take(18)
            .flatten()
            .copied()
            .collect();
        None
    })
}

/// Shifts a level held in two 64-bit words, and loses the carry between them on a roll of 1.
fn carry_lost_on_one(board: &Board) -> i64 {
    pruned(board, |from, hit, _| {
        hit - from > 1 || from / 64 == hit / 64
    })
}

/// Sets aside the new snakes met on each level in a list with room for five.
fn five_snakes_per_level(board: &Board) -> i64 {
    let (to, mut depth, mut met, mut used) = (table(board), [0; 101], [0; 101], [false; 101]);
    search(100, |from| {
        let mut ends = Vec::new();
        for hit in reach(from, 100) {
            let end = to[hit];
            if end < hit {
                if replace(&mut used[hit], true) || met[depth[from]] == 5 {
                    continue;
                }
                met[depth[from]] += 1;
            }
            if depth[end] == 0 {
                depth[end] = depth[from] + 1;
            }
            ends.push(end);
        }
        ends
    })
}

/// Guesses a place in the sorted jumps as if they were evenly spread, and looks seven each way.
fn interpolated_lookup(board: &Board) -> i64 {
    let (mut jumps, last) = (board.jumps().to_vec(), board.last_square());
    jumps.sort_unstable();
    let land = |hit: usize| {
        let guess = hit * jumps.len() / last;
        jumps[guess.saturating_sub(7)..jumps.len().min(guess + 8)]
            .iter()
            .find(|jump| jump.start == hit)
            .map_or(hit, |jump| jump.end)
    };
    search(last, |from| reach(from, last).map(land))
}

/// Stores each jump's start as a one-byte gap from the one before, which wraps on a long clear run.
fn gaps_in_a_byte(board: &Board) -> i64 {
    let mut jumps = board.jumps().to_vec();
    jumps.sort_unstable();
    let mut to: Vec<usize> = (0..=board.last_square()).collect();
    let (mut before, mut square) = (0, 0);
    for jump in jumps {
        square += usize::from((jump.start - before) as u8);
        to[square] = jump.end;
        before = jump.start;
    }
    shortest(&to)
}

/// Doubles its ring buffer of 40 when it fills, but copies the slots without unwrapping them.
fn ring_grows_out_of_order(board: &Board) -> i64 {
    let (to, mut rolls) = (table(board), [-1; 101]);
    let (mut ring, mut head, mut len) = (vec![1; 40], 0, 1);
    rolls[1] = 0;
    while len > 0 {
        let from = ring[head];
        (head, len) = ((head + 1) % ring.len(), len - 1);
        for end in reach(from, 100).map(|hit| to[hit]) {
            if rolls[end] < 0 {
                rolls[end] = rolls[from] + 1;
                if len == ring.len() {
                    ring.resize(2 * len, 0);
                    head = 0;
                }
                let tail = (head + len) % ring.len();
                ring[tail] = end;
                len += 1;
            }
        }
    }
    rolls[100]
}

/// Searches back from the goal over lists of incoming moves, whose lengths it keeps in a byte.
fn in_degree_in_a_byte(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let mut sources = vec![Vec::new(); last + 1];
    for from in 1..last {
        for hit in reach(from, last) {
            sources[to[hit]].push(from);
        }
    }
    distances(last, last, |end| {
        let count = sources[end].len() as u8;
        sources[end][..count.into()].iter().copied()
    })[1]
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

/// Counts the jumps in a byte, and answers as for an empty board when the count wraps to zero.
fn jump_count_wraps(board: &Board) -> i64 {
    if board.jumps().len() as u8 == 0 {
        walk(board.last_square() - 1)
    } else {
        shortest(&table(board))
    }
}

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
