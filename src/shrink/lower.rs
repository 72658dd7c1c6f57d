//! Passes that keep the number of jumps, and move them towards fewer rolls and lower squares.

use super::edits::{Candidate, FEW, endpoint, ordered_pair, slid};
use crate::board::{Board, DIE};

/// Distances to slide by, longest first. Whole rolls keep a route's shape, so they come before
/// the small nudges.
fn strides(board: &Board) -> impl Iterator<Item = isize> + use<> {
    let rolls = [32, 16, 8, 4, 2, 1].into_iter().map(|rolls| rolls * DIE);
    let last = board.last_square();
    let lengths = rolls
        .chain((1..DIE).rev())
        .filter(move |&length| length < last);
    lengths.flat_map(|length| [-(length as isize), length as isize])
}

fn slides(board: &Board, endpoints: &[usize]) -> Vec<Candidate> {
    let slide = |by| {
        (
            board.side(),
            slid(board.jumps(), endpoints.iter().copied(), by),
        )
    };
    strides(board).map(slide).collect()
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
    let squares: Vec<usize> = board
        .jumps()
        .iter()
        .flat_map(|jump| [jump.start, jump.end])
        .collect();
    let cut = *squares
        .get(site / 2)
        .filter(|_| board.jumps().len() <= 2 * FEW)?;
    let moves = |square| {
        if site.is_multiple_of(2) {
            square <= cut
        } else {
            square >= cut
        }
    };
    let stretch: Vec<usize> = (0..squares.len())
        .filter(|&at| moves(squares[at]))
        .collect();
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
        jumps
    };
    let valid = (1..=board.last_square())
        .map(moved_to)
        .filter_map(|jumps| board.with_jumps(jumps));
    let lowest = valid
        .take(2)
        .map(|moved| (board.side(), moved.into_jumps()));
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
