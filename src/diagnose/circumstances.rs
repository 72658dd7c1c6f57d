//! What the boards that a solver fails have in common.

use crate::Board;
use crate::board::DIE;
use crate::reference::{Distances, FAR, best_route, expected};

/// Something that is true of a board or not, and the words that complete "only where".
type Circumstance = (&'static str, fn(&Board) -> bool);

const CIRCUMSTANCES: &[Circumstance] = &[
    ("there is no way up", |board| expected(board) == -1),
    ("the best route takes a snake", |board| {
        takes(board, false) >= 1
    }),
    ("the best route takes two snakes or more", |board| {
        takes(board, false) >= 2
    }),
    ("the best route takes a ladder", |board| {
        takes(board, true) >= 1
    }),
    ("the best route takes two ladders or more", |board| {
        takes(board, true) >= 2
    }),
    ("the best route takes no jump", |board| {
        takes(board, true) + takes(board, false) == 0
    }),
    ("a snake stands in the way of a shorter route", |board| {
        hinders(board, false)
    }),
    ("a ladder stands in the way of a shorter route", |board| {
        hinders(board, true)
    }),
    ("the best route is longer than walking", |board| {
        expected(board) > (board.last_square() - 1).div_ceil(DIE) as i64
    }),
    ("one roll is enough", |board| expected(board) == 1),
    ("the board has 15 ladders", |board| {
        board.ladders().len() == 15
    }),
    ("the board has 15 snakes", |board| {
        board.snakes().len() == 15
    }),
    ("a ladder ends on the last square", |board| {
        board
            .jumps()
            .iter()
            .any(|jump| jump.end == board.last_square())
    }),
    ("a snake ends on square 1", |board| {
        board.jumps().iter().any(|jump| jump.end == 1)
    }),
    ("a jump ends on the start of another", |board| {
        board
            .jumps()
            .iter()
            .any(|jump| board.jump_from(jump.end).is_some())
    }),
    ("there are more ladders than snakes", |board| {
        board.ladders().len() > board.snakes().len()
    }),
    ("there are more snakes than ladders", |board| {
        board.ladders().len() < board.snakes().len()
    }),
    ("the board is 20 × 20", |board| board.side() == 20),
    ("the board is larger than 10 × 10", |board| {
        board.side() > 10
    }),
    ("the board is smaller than 6 × 6", |board| board.side() < 6),
    ("the board's side is odd", |board| board.side() % 2 == 1),
    ("the board's side is even", |board| board.side() % 2 == 0),
];

/// How many ladders, or snakes, the best route takes.
fn takes(board: &Board, ladders: bool) -> usize {
    let route = best_route(board).unwrap_or_default();
    route
        .iter()
        .filter(|step| step.to != step.landed && (step.to > step.landed) == ladders)
        .count()
}

fn hinders(board: &Board, ladders: bool) -> bool {
    let map = Distances::of(board);
    let mut kind = board
        .jumps()
        .iter()
        .filter(|jump| jump.is_ladder() == ladders);
    kind.any(|jump| map.via(jump.start, jump.start) < map.best().min(FAR))
}

/// The rarest circumstance that all the failures share, unless they could share it by chance.
pub(super) fn telling(passed: &[&Board], failed: &[&Board]) -> Option<&'static str> {
    let shared = CIRCUMSTANCES
        .iter()
        .filter(|(_, holds)| failed.iter().copied().all(holds));
    let counted =
        shared.map(|&(words, holds)| (passed.iter().filter(|board| holds(board)).count(), words));
    let (also_passed, words) = counted.min()?;
    let share = (also_passed + failed.len()) as f64 / (passed.len() + failed.len()) as f64;
    (share < 0.75 && share.powi(failed.len() as i32) < 0.001).then_some(words)
}
