//! How far each square is from the first, and from the last.

use super::Move;
use crate::board::{Board, DIE};

/// The legal moves from a square, high rolls first.
pub(super) fn moves_from(board: &Board, from: usize) -> impl Iterator<Item = Move> {
    let landings = from + 1..=board.last_square().min(from + DIE);
    landings
        .rev()
        .map(move |landed| Move::legal(board, from, landed))
}

/// The squares first reached after each number of rolls, up to the roll before the one that can
/// reach the last square.
pub(super) fn short_of_the_last_square(board: &Board) -> Vec<Vec<usize>> {
    let mut seen = vec![false; board.last_square() + 1];
    seen[1] = true;
    let mut layers = Vec::new();
    let mut layer = vec![1];
    while !layer.is_empty() && !seen[board.last_square()] {
        let moves = layer.iter().flat_map(|&from| moves_from(board, from));
        let mut next: Vec<usize> = moves.map(|step| step.to).collect();
        next.retain(|&square| !std::mem::replace(&mut seen[square], true));
        next.sort_unstable();
        layers.push(std::mem::replace(&mut layer, next));
    }
    layers
}

/// For a player standing on each square, the fewest rolls to the last one.
pub(super) fn rolls_left(board: &Board) -> Vec<Option<usize>> {
    let last = board.last_square();
    let mut sources = vec![Vec::new(); last + 1];
    for step in (1..last).flat_map(|from| moves_from(board, from)) {
        sources[step.to].push(step.from);
    }
    let mut left = vec![None; last + 1];
    let mut queue = std::collections::VecDeque::from([(last, 0)]);
    while let Some((square, rolls)) = queue.pop_front() {
        if left[square].is_none() {
            left[square] = Some(rolls);
            queue.extend(sources[square].iter().map(|&from| (from, rolls + 1)));
        }
    }
    left
}
