//! The jumps that a solver takes a board to have.

use super::choices::{Choices, Dropped, JumpEnd, Jumps, Rows, Taken};
use crate::board::cell;
use crate::board::judges::Format;
use crate::{Board, Jump};

/// For each square, where the jump that starts there ends, and what is made of that jump. An end may
/// be off the board.
pub(super) type JumpTable = Vec<Option<(usize, Jumps)>>;

pub(super) fn read(board: &Board, choices: &Choices) -> JumpTable {
    let mut table = vec![None; board.last_square() + 1];
    let ladders = board.ladders().len();
    for (index, &jump) in board.jumps().iter().enumerate() {
        let is_a_snake =
            jump.end < jump.start || (choices.self_loops_are_snakes && !jump.is_ladder());
        let kind = match is_a_snake {
            true => choices.snakes,
            false => choices.ladders,
        };
        let is_dropped = match choices.dropped {
            Dropped::None => false,
            Dropped::FirstLadder => index == 0 && jump.is_ladder(),
            Dropped::LastLadder => index + 1 == ladders,
            Dropped::LastSnake => index + 1 == board.jumps().len() && !jump.is_ladder(),
            Dropped::LaddersAfter(room) => (room..ladders).contains(&index),
            Dropped::JumpsAfter(room) => index >= room,
            Dropped::SnakesBeyondTheLadders => index >= 2 * ladders,
            Dropped::ShortLadders => jump.is_ladder() && jump.end - jump.start < 6,
            Dropped::SnakeToOne => jump.end == 1,
        };
        if is_dropped || kind.taken == Taken::Never {
            continue;
        }
        let Some(Jump { start, end }) = misplaced(board, jump, choices) else {
            continue;
        };
        let mut put = |start: usize, end| {
            if let Some(square) = table.get_mut(start) {
                *square = Some((end, kind));
            }
        };
        match kind.end {
            JumpEnd::Right => put(start, end),
            JumpEnd::AddedToTheStart => put(start, start + end),
            JumpEnd::OneByte if end % 256 == 0 => {}
            JumpEnd::OneByte => put(start, end % 256),
            JumpEnd::Reversed => put(end, start),
            JumpEnd::BothWays => {
                put(start, end);
                put(end, start);
            }
        }
    }
    table
}

/// Where the solver takes the jump to be, if it sees it at all.
fn misplaced(board: &Board, jump: Jump, choices: &Choices) -> Option<Jump> {
    // A list of jumps has no rows to get wrong.
    let start = match board.rules().judge().format {
        Format::Matrix if choices.rows != Rows::Right => {
            renumbered(board.side(), jump.start, choices.rows)?
        }
        _ => jump.start,
    };
    Some(Jump::new(
        start.checked_add_signed(choices.shift.0.into())?,
        jump.end.checked_add_signed(choices.shift.1.into())?,
    ))
}

/// The number that the solver gives to this square's cell.
fn renumbered(side: usize, square: usize, rows: Rows) -> Option<usize> {
    let (index, column) = cell(side, square);
    let up = side - 1 - index;
    let (row, runs_right) = match rows {
        Rows::Right => return Some(square),
        Rows::LastInTheNextRow if !square.is_multiple_of(side) => return Some(square),
        Rows::LastInTheNextRow => return Some(square - side).filter(|&square| square > 0),
        Rows::AllToTheRight => (up, true),
        Rows::EvenIndicesToTheRight => (up, index % 2 == 0),
        Rows::OddIndicesToTheRight => (up, index % 2 == 1),
        Rows::Mirrored => (up, up % 2 == 1),
        Rows::UpsideDown => (index, index % 2 == 0),
    };
    let along = if runs_right {
        column + 1
    } else {
        side - column
    };
    Some(row * side + along)
}
