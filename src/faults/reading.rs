//! Faults in reading the board. The search that follows is correct.

use super::{search_table, table};
use crate::board::cell;
use crate::solver::Trace;
use crate::{Board, Jump, Outcome, Rules};

fn with_jumps(board: &Board, trace: &mut Trace, jumps: impl IntoIterator<Item = Jump>) -> Outcome {
    search_table(board, &table(board, jumps), trace)
}

fn keeping(board: &Board, trace: &mut Trace, keeps: impl Fn(usize, Jump) -> bool) -> Outcome {
    let numbered = board.jumps().iter().copied().enumerate();
    with_jumps(
        board,
        trace,
        numbered
            .filter(|&(at, jump)| keeps(at, jump))
            .map(|(_, jump)| jump),
    )
}

pub(crate) fn snakes_ignored(board: &Board, trace: &mut Trace) -> Outcome {
    keeping(board, trace, |_, jump| jump.is_ladder())
}

pub(crate) fn last_snake_unread(board: &Board, trace: &mut Trace) -> Outcome {
    keeping(board, trace, |at, jump| {
        jump.is_ladder() || at + 1 < board.jumps().len()
    })
}

pub(crate) fn fifteenth_ladder_lost(board: &Board, trace: &mut Trace) -> Outcome {
    keeping(board, trace, |at, jump| !jump.is_ladder() || at < 14)
}

pub(crate) fn thirtieth_jump_lost(board: &Board, trace: &mut Trace) -> Outcome {
    keeping(board, trace, |at, _| at < 29)
}

pub(crate) fn short_ladders_ignored(board: &Board, trace: &mut Trace) -> Outcome {
    keeping(board, trace, |_, jump| {
        !jump.is_ladder() || jump.end - jump.start >= 6
    })
}

pub(crate) fn snake_to_one_ignored(board: &Board, trace: &mut Trace) -> Outcome {
    keeping(board, trace, |_, jump| jump.end > 1)
}

pub(crate) fn byte_squares(board: &Board, trace: &mut Trace) -> Outcome {
    let wrapped = board
        .jumps()
        .iter()
        .map(|jump| Jump::new(jump.start, jump.end % 256));
    with_jumps(board, trace, wrapped.filter(|jump| jump.end != 0))
}

/// Numbers the matrix from the bottom, with the rows that `runs_right` names going left to right.
/// It is given a row's index from the top.
fn renumbered(board: &Board, trace: &mut Trace, runs_right: fn(usize) -> bool) -> Outcome {
    // A list of jumps has no rows to get wrong.
    if board.rules() != Rules::LeetCode {
        return keeping(board, trace, |_, _| true);
    }
    let side = board.side();
    let misplaced = board.jumps().iter().map(|jump| {
        let (row, column) = cell(side, jump.start);
        let along = if runs_right(row) {
            column
        } else {
            side - 1 - column
        };
        Jump::new((side - 1 - row) * side + along + 1, jump.end)
    });
    with_jumps(board, trace, misplaced)
}

pub(crate) fn rows_one_way(board: &Board, trace: &mut Trace) -> Outcome {
    renumbered(board, trace, |_| true)
}

pub(crate) fn rows_from_the_top(board: &Board, trace: &mut Trace) -> Outcome {
    renumbered(board, trace, |row| row % 2 == 0)
}
