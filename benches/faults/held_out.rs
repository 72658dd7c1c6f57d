//! Faults of every kind that the generators were never tuned on. Keep it so: a generator that is
//! changed to find one of these makes it a tuned fault.

use std::cmp::Ordering;
use std::collections::VecDeque;

use ladderdiff::{Board, Rules};

use super::RareFault;
use super::common::{layered, reach, shortest, table, tracked, walk};

macro_rules! faults {
    ($($solve:ident: $rules:ident,)*) => {
        &[$(RareFault { name: stringify!($solve), rules: Rules::$rules, solve: $solve }),*]
    };
}

pub const FAULTS: &[RareFault] = faults! {
    exact_rolls_bisected: Baekjoon,
    one_snake_between_ladders: Baekjoon,
    level_inside_previous: Baekjoon,
    snake_behind_many_ladders: Baekjoon,
    heads_sorted_as_text: HackerRank,
    tried_jumps_out_of_the_way: HackerRank,
    lone_child_not_sifted: HackerRank,
    two_entries_to_a_row: LeetCode,
    last_jump_is_a_ladder: LeetCode,
    wall_in_reading_order: LeetCode,
};

/// Doubles and bisects on whether exactly so many rolls finish, as if any route could be padded.
fn exact_rolls_bisected(board: &Board) -> i64 {
    let mut after = vec![1_u128 << 1];
    let mut finishes = |rolls: usize| {
        while after.len() <= rolls {
            let level = after[after.len() - 1];
            let hits = (1..=6).fold(0, |hits, roll| hits | (level << roll));
            let (mut plain, mut ends) = (hits & ((1 << 101) - 1), 0);
            for jump in board.jumps() {
                plain &= !(1 << jump.start);
                ends |= ((hits >> jump.start) & 1) << jump.end;
            }
            after.push(plain | ends);
        }
        after[rolls] >> 100 == 1
    };
    let Some(mut high) = (0..8).map(|power| 1 << power).find(|&n| finishes(n)) else {
        return -1;
    };
    let mut low = high / 2;
    while low + 1 < high {
        let middle = low.midpoint(high);
        if finishes(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
    high as i64
}

/// Wants a ladder between any two snakes of a route, as if a second slide only lost more ground.
fn one_snake_between_ladders(board: &Board) -> i64 {
    tracked(board, |slid, hit, end| match end.cmp(&hit) {
        Ordering::Less => (slid == 0).then_some(1),
        Ordering::Equal => Some(slid),
        Ordering::Greater => Some(0),
    })
}

/// Answers -1 when a level lies strictly within the span of the one before, as if hemmed in.
fn level_inside_previous(board: &Board) -> i64 {
    let mut span = (1, 1);
    layered(board, |_, level| {
        let (low, high) = (*level.iter().min()?, *level.iter().max()?);
        let inside = span.0 < low && high < span.1;
        span = (low, high);
        inside.then_some(-1)
    })
}

/// Refuses a snake that drops behind more than eight ladders, as giving up too much of the climb.
fn snake_behind_many_ladders(board: &Board) -> i64 {
    tracked(board, |_, hit, end| {
        let bases = board.ladders().iter().map(|ladder| ladder.start);
        (bases.filter(|base| (end..hit).contains(base)).count() <= 8).then_some(0)
    })
}

/// Sorts the snake heads as text to look for a wall, so one across squares 9 and 10 prints 0.
fn heads_sorted_as_text(board: &Board) -> i64 {
    let mut heads: Vec<usize> = board.snakes().iter().map(|snake| snake.start).collect();
    heads.sort_by_cached_key(usize::to_string);
    let wall = heads
        .windows(6)
        .any(|six| six.windows(2).all(|two| two[0] + 1 == two[1]));
    let rolls = shortest(board);
    if wall { rolls } else { rolls.max(0) }
}

/// Finishes by arithmetic once every jump has been tried, as if a used snake were out of the way.
fn tried_jumps_out_of_the_way(board: &Board) -> i64 {
    let (mut untried, mut before) = (board.jumps().to_vec(), vec![1]);
    layered(board, |rolls, level| {
        for &from in &before {
            untried.retain(|jump| !reach(from, 100).contains(&jump.start));
        }
        before.clone_from(level);
        let leader = level.iter().max()?;
        untried.is_empty().then(|| rolls + walk(100 - leader))
    })
}

/// Sifts down its heap only while there are two children, so a lone child can be served late.
fn lone_child_not_sifted(board: &Board) -> i64 {
    let to = table(board);
    let mut best = [i64::MAX; 101];
    best[1] = 0;
    let mut heap = vec![(0, 1)];
    while !heap.is_empty() {
        let (rolls, from) = heap.swap_remove(0);
        if from == 100 {
            return rolls;
        }
        let mut at = 0;
        while 2 * at + 2 < heap.len() {
            let child = 2 * at + 1 + usize::from(heap[2 * at + 2].0 < heap[2 * at + 1].0);
            if heap[at].0 <= heap[child].0 {
                break;
            }
            heap.swap(at, child);
            at = child;
        }
        for end in reach(from, 100).map(|hit| to[hit]) {
            if rolls + 1 < best[end] {
                best[end] = rolls + 1;
                let mut at = heap.len();
                heap.push((rolls + 1, end));
                while at > 0 && heap[at].0 < heap[(at - 1) / 2].0 {
                    heap.swap(at, (at - 1) / 2);
                    at = (at - 1) / 2;
                }
            }
        }
    }
    -1
}

/// Abandons a route that comes into the same row a third time, taking that for a loop.
fn two_entries_to_a_row(board: &Board) -> i64 {
    let (to, last) = (table(board), board.last_square());
    let row = |square: usize| (square - 1) / board.side();
    let (mut seen, mut entries) = (vec![false; last + 1], [0_u8; 20]);
    (seen[1], entries[0]) = (true, 1);
    let mut queue = VecDeque::from([(1, 0, entries)]);
    while let Some((from, rolls, entries)) = queue.pop_front() {
        if from == last {
            return rolls;
        }
        for end in reach(from, last).map(|hit| to[hit]) {
            let mut entries = entries;
            entries[row(end)] += u8::from(row(end) != row(from));
            if entries[row(end)] <= 2 && !std::mem::replace(&mut seen[end], true) {
                queue.push_back((end, rolls + 1, entries));
            }
        }
    }
    -1
}

/// Lets no route finish with a snake as its last jump, as if a slide paid only through a ladder.
fn last_jump_is_a_ladder(board: &Board) -> i64 {
    tracked(board, |slid, hit, end| {
        let slid = end < hit || (end == hit && slid == 1);
        (!slid || end < board.last_square()).then_some(usize::from(slid))
    })
}

/// Looks for a wall of snakes in the matrix as written, where a row's end meets the wrong cell.
fn wall_in_reading_order(board: &Board) -> i64 {
    let (to, side) = (table(board), board.side());
    let mut squares = Vec::new();
    for row in (0..side).rev() {
        squares.extend(row * side + 1..=(row + 1) * side);
        if row % 2 == 1 {
            squares[(side - 1 - row) * side..].reverse();
        }
    }
    let walled = squares.windows(6).any(|six| {
        let first = six.iter().fold(usize::MAX, |low, &square| low.min(square));
        six.iter().all(|&head| to[head] < first) && to[..first].iter().all(|&end| end < first)
    });
    if walled { -1 } else { shortest(board) }
}
