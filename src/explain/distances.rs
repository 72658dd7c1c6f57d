//! How far each square is from the first, and from the last.

use crate::Board;
use crate::reference::{Distances, FAR};

/// The squares first reached after each number of rolls, up to the roll before the one that can
/// reach the last square.
pub(super) fn short_of_the_last_square(board: &Board) -> Vec<Vec<usize>> {
    let map = Distances::of(board);
    let layer = |rolls| {
        let squares = 1..=board.last_square();
        squares
            .filter(|&square| map.to_stand(square) == rolls)
            .collect()
    };
    let layers = (0..map.best()).map(layer);
    layers
        .take_while(|new: &Vec<usize>| !new.is_empty())
        .collect()
}

/// For a player standing on each square, the fewest rolls to the last one.
pub(super) fn rolls_left(board: &Board) -> Vec<Option<usize>> {
    let map = Distances::of(board);
    let left = (0..=board.last_square()).map(|square| map.to_go(square));
    left.map(|rolls| (rolls < FAR).then_some(rolls)).collect()
}
