//! Small solvers that each differ from a correct one in one way. They are the mistakes that people
//! make, and are what a failing program is compared with. The catalogue says what each one is.

pub(crate) mod moves;
pub(crate) mod order;
pub(crate) mod reading;

use std::collections::VecDeque;

use crate::solver::Trace;
use crate::{Board, Jump, Outcome};

/// For each square, where a roll onto it ends.
fn table(board: &Board, jumps: impl IntoIterator<Item = Jump>) -> Vec<usize> {
    let mut leads_to: Vec<usize> = (0..=board.last_square()).collect();
    for jump in jumps {
        leads_to[jump.start] = jump.end;
    }
    leads_to
}

fn true_table(board: &Board) -> Vec<usize> {
    table(board, board.jumps().iter().copied())
}

/// The squares that one roll can land on.
fn landings(board: &Board, from: usize) -> std::ops::RangeInclusive<usize> {
    from + 1..=board.last_square().min(from + 6)
}

/// A correct search, over whatever moves it is given: each is a square landed on and where it ends.
fn search<M: IntoIterator<Item = (usize, usize)>>(
    board: &Board,
    first: usize,
    trace: &mut Trace,
    moves: impl Fn(usize) -> M,
) -> Outcome {
    let mut visited = vec![false; board.last_square() + 1];
    visited[first] = true;
    let mut queue = VecDeque::from([(first, 0)]);
    while let Some((from, rolls)) = queue.pop_front() {
        if from == board.last_square() {
            return Outcome::Answer(rolls);
        }
        for (landed, to) in moves(from) {
            if !std::mem::replace(&mut visited[to], true) {
                queue.push_back((to, rolls + 1));
                trace.roll(from, landed, to);
            }
        }
    }
    Outcome::Answer(-1)
}

/// A correct search with correct rolls, over whatever table it is given.
fn search_table(board: &Board, leads_to: &[usize], trace: &mut Trace) -> Outcome {
    search(board, 1, trace, |from| {
        landings(board, from).map(|landed| (landed, leads_to[landed]))
    })
}
