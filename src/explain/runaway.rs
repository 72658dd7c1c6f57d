//! How a queue grows, and the loop of jumps that feeds it.

use std::collections::BTreeSet;

use crate::oracle::Failure;
use crate::reference::{Distances, FAR, Step};
use crate::solver::{Growth, Solver};
use crate::{Board, Jump, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Runaway {
    pub(crate) growth: Growth,
    /// Moves from one jump's end onto the next jump, each of which can be reached from every
    /// other. Empty if the queue runs away without any such loop.
    pub(crate) feeding_loop: Vec<Step>,
}

impl Runaway {
    pub(super) fn new(solver: &dyn Solver, failure: &Failure) -> Option<Runaway> {
        let board = failure.board();
        // A program in a slow language is out of time long before its queue fills the memory.
        let is_to_blame = |growth: &Growth| {
            growth.runs_away()
                || (growth.is_very_long() && failure.verdict().is_out_of_time_or_memory())
        };
        Some(Runaway {
            growth: solver.growth(board).filter(is_to_blame)?,
            feeding_loop: feeding_loop(solver, board),
        })
    }
}

/// A board can have loops that do no harm, so the solver is asked: with all the loops gone it must
/// be cured, and the one to blame does the most harm when it alone is put back.
fn feeding_loop(solver: &dyn Solver, board: &Board) -> Vec<Step> {
    // A solver that runs away on a large bare board needs no loop, even if taking one out helps.
    let widest = *Rules::LeetCode.sides().end();
    let bare = solver.growth(&Board::unchecked(Rules::LeetCode, widest, Vec::new()));
    if bare.is_some_and(|growth| growth.runs_away()) {
        return Vec::new();
    }
    let loops = loops(board);
    let harm_with = |kept: &[Step]| {
        let gone = loops.iter().filter(|moves| moves[..] != *kept).flatten();
        let gone = gone.filter_map(|step| board.jump_from(step.landed));
        let growth = solver.growth(&board.without(&gone.collect::<Vec<Jump>>()));
        growth.map_or((false, 0), |growth| (growth.runs_away(), growth.peak))
    };
    if harm_with(&[]).0 {
        return Vec::new();
    }
    // Taking one loop out can open the way to another, which on the real board does nothing.
    let map = Distances::of(board);
    let in_reach = loops
        .iter()
        .filter(|moves| map.to_stand(moves[0].from) < FAR);
    let worst = in_reach.max_by_key(|moves| harm_with(moves));
    worst.cloned().unwrap_or_default()
}

/// The strongly connected parts of the graph in which every move lands on a jump.
fn loops(board: &Board) -> Vec<Vec<Step>> {
    let hops_from = |from| {
        let onto_a_jump = |step: &Step| board.jump_from(step.landed).is_some();
        Step::all_from(board, from).filter(onto_a_jump).collect()
    };
    let hops: Vec<Vec<Step>> = (0..=board.last_square()).map(hops_from).collect();
    let onwards: Vec<BTreeSet<usize>> = (0..hops.len()).map(|at| reach(&hops, at)).collect();

    let mut loops = Vec::new();
    for (square, ahead) in onwards.iter().enumerate() {
        let mut part = ahead.clone();
        part.retain(|&other| onwards[other].contains(&square));
        // Each part is met once for every square in it.
        if part.first() == Some(&square) {
            let moves = part.iter().flat_map(|&from| &hops[from]).copied();
            loops.push(moves.filter(|step| part.contains(&step.to)).collect());
        }
    }
    loops
}

/// The squares that one or more hops lead to.
fn reach(hops: &[Vec<Step>], from: usize) -> BTreeSet<usize> {
    let mut reached = BTreeSet::new();
    let mut stack = vec![from];
    while let Some(square) = stack.pop() {
        let ends = hops[square].iter().map(|step| step.to);
        stack.extend(ends.filter(|&end| reached.insert(end)));
    }
    reached
}
