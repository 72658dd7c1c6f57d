//! Faults in which moves there are. The search over those moves is correct.

use super::{landings, search, search_table, true_table};
use crate::solver::Trace;
use crate::{Board, Outcome};

/// The true moves, less those that `allows` refuses. It is given the square that the roll is from,
/// where it lands, and the table.
fn allowing(
    board: &Board,
    trace: &mut Trace,
    allows: impl Fn(usize, usize, &[usize]) -> bool,
) -> Outcome {
    let (leads_to, allows) = (&true_table(board), &allows);
    search(board, 1, trace, |from| {
        let allowed = landings(board, from).filter(move |&landed| allows(from, landed, leads_to));
        allowed.map(|landed| (landed, leads_to[landed]))
    })
}

pub(crate) fn ladder_optional(board: &Board, trace: &mut Trace) -> Outcome {
    let leads_to = &true_table(board);
    search(board, 1, trace, |from| {
        landings(board, from).flat_map(|landed| {
            let to = leads_to[landed];
            [(landed, to), (landed, to.min(landed))]
        })
    })
}

pub(crate) fn snakes_as_walls(board: &Board, trace: &mut Trace) -> Outcome {
    allowing(board, trace, |_, landed, leads_to| {
        leads_to[landed] >= landed
    })
}

pub(crate) fn five_sided_die(board: &Board, trace: &mut Trace) -> Outcome {
    allowing(board, trace, |from, landed, _| landed - from < 6)
}

pub(crate) fn ladder_in_reach_wins(board: &Board, trace: &mut Trace) -> Outcome {
    allowing(board, trace, |from, landed, leads_to| {
        let is_base = |square: usize| leads_to[square] > square;
        is_base(landed) || !landings(board, from).any(is_base)
    })
}

pub(crate) fn never_creeps(board: &Board, trace: &mut Trace) -> Outcome {
    allowing(board, trace, |from, landed, leads_to| {
        landed - from > 1 || leads_to[landed] != landed || landed == board.last_square()
    })
}

pub(crate) fn ladder_to_goal_missed(board: &Board, trace: &mut Trace) -> Outcome {
    let last = board.last_square();
    allowing(board, trace, |_, landed, leads_to| {
        landed == last || leads_to[landed] != last
    })
}

/// Form 0 must take the jump, and form 1 may also roll on from its start.
pub(crate) fn jump_costs_a_roll(board: &Board, form: usize) -> Outcome {
    let leads_to = &true_table(board);
    search(board, 1, &mut Trace::default(), |from| {
        let jump = Some(leads_to[from]).filter(|&end| end != from);
        let rolls = landings(board, from).filter(move |_| jump.is_none() || form == 1);
        jump.into_iter().chain(rolls).map(|to| (to, to))
    })
}

pub(crate) fn starts_on_zero(board: &Board, _: &mut Trace) -> Outcome {
    let leads_to = &true_table(board);
    let moves = |from| landings(board, from).map(|landed| (landed, leads_to[landed]));
    search(board, 0, &mut Trace::default(), moves)
}

/// Takes up to `most` jumps in one move, and stops where a chain comes round to itself.
pub(crate) fn follows_chains(board: &Board, most: usize, trace: &mut Trace) -> Outcome {
    let once = true_table(board);
    let mut leads_to = once.clone();
    let mut last_passed_by = vec![0; once.len()];
    for start in board.jumps().iter().map(|jump| jump.start) {
        let mut square = start;
        for _ in 0..most {
            if std::mem::replace(&mut last_passed_by[square], start) == start {
                break;
            }
            square = once[square];
        }
        leads_to[start] = square;
    }
    search_table(board, &leads_to, trace)
}

pub(crate) fn wall_means_no_way(board: &Board, trace: &mut Trace) -> Outcome {
    let leads_to = true_table(board);
    let is_wall = |first: usize| (first..first + 6).all(|square| leads_to[square] < square);
    if (2..board.last_square().saturating_sub(5)).any(is_wall) {
        return Outcome::Answer(-1);
    }
    search_table(board, &leads_to, trace)
}
