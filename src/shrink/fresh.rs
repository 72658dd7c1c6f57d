//! Passes that leave the board at hand and try others that are smaller.
//!
//! A failure that needs two ladders to race has no neighbour with one ladder, though a board with
//! one may fail too. These depend on nothing but the board's size, so shrinking needs no seed.

use super::{Candidate, FEW};
use crate::board::{Board, DIE, Jump};
use crate::generate::{Generator, Source};
use crate::reference::{Distances, fewest_rolls};

fn generated(board: &Board, side: usize, jumps: usize, count: u64) -> Vec<Candidate> {
    let mut sources = [Generator::Tight, Generator::Mix]
        .map(|generator| Source::new(generator, board.rules(), 0).capped(side, jumps));
    let nth = |index| {
        (
            side,
            sources[index as usize % 2].nth(index).jumps().to_vec(),
        )
    };
    (0..count).map(nth).collect()
}

/// Generated boards of each smaller side.
pub(super) fn smaller_side(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let side = Some(board.rules().sides().start() + site).filter(|&side| side < board.side())?;
    let is_nearly_ours = side + 1 == board.side();
    let count = if side <= 5 || is_nearly_ours { 100 } else { 10 };
    Some(generated(board, side, board.jumps().len() + 2, count))
}

/// Generated boards with the fewest jumps that the rules allow, and then with one fewer than now.
pub(super) fn fewer_jumps(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let fewest = 2 * board.rules().jumps_of_a_kind().start();
    let fewer = board
        .jumps()
        .len()
        .checked_sub(1)
        .filter(|&fewer| fewer >= fewest)?;
    match site {
        0 => Some(generated(
            board,
            board.side(),
            fewest.max(1),
            if fewer < FEW { 250 } else { 30 },
        )),
        1 => Some(generated(board, board.side(), fewer, 100)),
        _ => None,
    }
}

/// For a board of one ladder and one snake: the same plot in fewer rolls. The ladder starts at
/// once, and the snake's head lies where a best route would land. Site `n` has answers near `n`.
pub(super) fn shorter_route(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let ([_], [_]) = (board.ladders(), board.snakes()) else {
        return None;
    };
    let last = board.last_square();
    if site > fewest_rolls(board)?.min(4) {
        return None;
    }
    let mut candidates = Vec::new();
    let highest = last.checked_sub(site * DIE)?;
    for top in highest.saturating_sub(DIE - 1).max(4)..=highest {
        let ladder = Jump::new(2, top);
        let map = Distances::new(last, &[ladder]);
        let heads = (4..last).filter(|&head| map.is_on_a_best_route(head));
        candidates.extend(heads.map(|head| (board.side(), vec![ladder, Jump::new(head, 3)])));
    }
    Some(candidates)
}
