//! Faults in the search itself: its order, its bookkeeping and when it stops. The moves are right.

use std::collections::VecDeque;

use super::{landings, search_table, true_table};
use crate::solver::{Trace, would_be_killed};
use crate::{Board, Outcome};

/// Sweeps from low squares to high ones, this many times.
pub(crate) fn passes(board: &Board, passes: usize) -> Outcome {
    let leads_to = true_table(board);
    let mut rolls: Vec<Option<usize>> = vec![None; leads_to.len()];
    rolls[1] = Some(0);
    for from in (0..passes).flat_map(|_| 1..board.last_square()) {
        let Some(so_far) = rolls[from] else { continue };
        for to in landings(board, from).map(|landed| leads_to[landed]) {
            rolls[to] = Some(rolls[to].map_or(so_far + 1, |known| known.min(so_far + 1)));
        }
    }
    rolls[board.last_square()].into()
}

/// Bit 0 of `form` reads the answer only once the queue is empty. The rest say what is marked:
/// the landing; the landing and the end; the end, with the distance written before the test; or
/// the end, except that square 1 starts unmarked.
pub(crate) fn distance_overwritten(board: &Board, form: usize) -> Outcome {
    let (drains, marking) = (form % 2 == 1, form / 2);
    let (leads_to, last) = (true_table(board), board.last_square());
    let mut visited = vec![false; last + 1];
    let mut rolls = vec![-1i64; last + 1];
    (visited[1], rolls[1]) = (marking != 3, 0);
    let mut queue = VecDeque::from([1]);
    while let Some(from) = queue.pop_front().filter(|&from| drains || from != last) {
        for landed in landings(board, from) {
            let to = leads_to[landed];
            let tested = if marking < 2 { landed } else { to };
            let is_new = !std::mem::replace(&mut visited[tested], true);
            if is_new || marking == 2 {
                rolls[to] = rolls[from] + 1;
            }
            if is_new {
                visited[to] |= marking == 1;
                queue.push_back(to);
            }
        }
    }
    Outcome::Answer(rolls[last])
}

/// Relaxes every move until nothing changes, in 32 bits that wrap.
pub(crate) fn infinity_leaks(board: &Board, _: &mut Trace) -> Outcome {
    let (leads_to, last) = (true_table(board), board.last_square());
    let mut can_be_stood_on = vec![false; last + 1];
    for &to in &leads_to {
        can_be_stood_on[to] = true;
    }
    let mut rolls = vec![i32::MAX; last + 1];
    rolls[1] = 0;
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for from in (1..last).filter(|&from| can_be_stood_on[from]) {
            for to in landings(board, from).map(|landed| leads_to[landed]) {
                let through = rolls[from].wrapping_add(1);
                changed |= through < rolls[to];
                rolls[to] = rolls[to].min(through);
            }
        }
    }
    Some(rolls[last]).filter(|&rolls| rolls != i32::MAX).into()
}

/// Bit 0 of `form` tries low rolls first, and bit 1 stops at the first arrival.
pub(crate) fn pruned_dfs(board: &Board, form: usize, trace: &mut Trace) -> Outcome {
    let (leads_to, last) = (true_table(board), board.last_square());
    let mut visited = vec![false; last + 1];
    visited[1] = true;
    let mut best: Option<usize> = None;
    let mut path = vec![(1, landings(board, 1))];
    while let Some((from, untried)) = path.last_mut() {
        let from = *from;
        let Some(landed) = (if form % 2 == 1 {
            untried.next()
        } else {
            untried.next_back()
        }) else {
            path.pop();
            continue;
        };
        let to = leads_to[landed];
        if to == last && (best.is_none() || (form < 2 && Some(path.len()) < best)) {
            best = Some(path.len());
            trace.roll(from, landed, to);
        } else if to != last && !std::mem::replace(&mut visited[to], true) {
            path.push((to, landings(board, to)));
            trace.roll(from, landed, to);
        }
    }
    best.into()
}

pub(crate) fn depth_cap(board: &Board, cap: usize) -> Outcome {
    let rolls = search_table(board, &true_table(board), &mut Trace::default()).number();
    rolls.filter(|&rolls| rolls <= cap as i64).into()
}

pub(crate) fn no_way_up_forgotten(board: &Board, instead: i64) -> Outcome {
    match search_table(board, &true_table(board), &mut Trace::default()) {
        Outcome::Answer(-1) => Outcome::Answer(instead),
        outcome => outcome,
    }
}

/// A move that finds the queue full is lost.
pub(crate) fn small_queue(board: &Board, capacity: usize, trace: &mut Trace) -> Outcome {
    let leads_to = true_table(board);
    let mut visited = vec![false; leads_to.len()];
    visited[1] = true;
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((from, rolls)) = queue.pop_front() {
        for landed in landings(board, from) {
            let to = leads_to[landed];
            if !std::mem::replace(&mut visited[to], true) && queue.len() < capacity {
                trace.roll(from, landed, to);
                if to == board.last_square() {
                    return Outcome::Answer(rolls + 1);
                }
                queue.push_back((to, rolls + 1));
            }
        }
    }
    Outcome::Answer(-1)
}

pub(crate) fn visited_on_dequeue(board: &Board, _: &mut Trace) -> Outcome {
    let leads_to = true_table(board);
    let mut visited = vec![false; leads_to.len()];
    let mut queue: VecDeque<(u16, u16)> = VecDeque::from([(1, 0)]);
    while let Some((from, rolls)) = queue.pop_front() {
        let from = usize::from(from);
        if from == board.last_square() {
            return Outcome::from(rolls);
        }
        visited[from] = true;
        let moves = landings(board, from).map(|landed| leads_to[landed]);
        queue.extend(
            moves
                .filter(|&to| !visited[to])
                .map(|to| (to as u16, rolls + 1)),
        );
        if would_be_killed(board, queue.len(), rolls.into()) {
            return Outcome::Runaway;
        }
    }
    Outcome::Answer(-1)
}
