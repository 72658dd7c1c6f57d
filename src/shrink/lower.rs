//! Passes that keep the number of jumps, and move them towards fewer rolls and lower squares.

use super::edits::{Candidate, FEW, endpoint, ordered_pair, slid};
use crate::board::{Board, DIE};

/// Slides these endpoints each way, by the longest stride first. Whole rolls keep a route's shape,
/// so they come before the small nudges.
fn slides(board: &Board, endpoints: &[usize]) -> Vec<Candidate> {
    let rolls = [32, 16, 8, 4, 2, 1].into_iter().map(|rolls| rolls * DIE);
    let lengths = rolls.chain((1..DIE).rev());
    let lengths = lengths.filter(|&length| length < board.last_square());
    let strides = lengths.flat_map(|length| [-(length as isize), length as isize]);
    let slide = |by| slid(board.jumps(), endpoints.iter().copied(), by);
    strides.map(|by| (board.side(), slide(by))).collect()
}

/// Lists the jumps from low to high.
pub(super) fn sort_jumps(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let mut jumps = board.jumps().to_vec();
    jumps.sort_unstable();
    (site == 0).then(|| vec![(board.side(), jumps)])
}

/// Slides every endpoint at or below a square, or every one at or above it. What happens on
/// either side of the cut keeps its shape.
pub(super) fn slide_stretch(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let squares = Vec::from_iter(board.endpoints());
    let &cut = squares
        .get(site / 2)
        .filter(|_| board.jumps().len() <= 2 * FEW)?;
    let moves = |&at: &usize| match site % 2 {
        0 => squares[at] <= cut,
        _ => squares[at] >= cut,
    };
    let stretch = Vec::from_iter((0..squares.len()).filter(moves));
    Some(slides(board, &stretch))
}

/// Slides a whole jump.
pub(super) fn slide_jump(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    (site < board.jumps().len()).then(|| slides(board, &[2 * site, 2 * site + 1]))
}

/// Moves one endpoint: to the lowest free squares, or by a stride.
pub(super) fn move_endpoint(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    board.jumps().get(site / 2)?;
    let moved_to = |square| {
        let mut jumps = board.jumps().to_vec();
        *endpoint(&mut jumps, site) = square;
        Some((board.side(), board.with_jumps(jumps)?.into_jumps()))
    };
    let lowest = (1..=board.last_square()).filter_map(moved_to).take(2);
    Some(lowest.chain(slides(board, &[site])).collect())
}

/// Moves two endpoints together, or a whole jump while another endpoint makes way or keeps up.
pub(super) fn slide_two_endpoints(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let jumps = board.jumps();
    let (one, other) = ordered_pair(2 * jumps.len(), site).filter(|_| jumps.len() <= FEW / 2)?;
    let mut candidates = slides(board, &[one, other]);
    for by in (1..=DIE as isize).rev() {
        let lowered = slid(jumps, [one], -by);
        candidates.extend([-1, 1, by].map(|nudge| (board.side(), slid(&lowered, [other], nudge))));
    }
    Some(candidates)
}

/// Exchanges two endpoints' squares, for when each holds the place that the other needs.
pub(super) fn swap_endpoints(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let mut jumps = board.jumps().to_vec();
    let (one, other) = ordered_pair(2 * jumps.len(), site).filter(|_| jumps.len() <= FEW)?;
    let held = *endpoint(&mut jumps, one);
    *endpoint(&mut jumps, one) = std::mem::replace(endpoint(&mut jumps, other), held);
    Some(vec![(board.side(), jumps)])
}
