//! What a pass proposes, and the edits that several passes share.

use crate::board::Jump;

/// A side and some jumps, which may not make a valid board.
pub(super) type Candidate = (usize, Vec<Jump>);

/// Passes that pair things up leave boards with more jumps than this to the cheaper passes.
pub(super) const FEW: usize = 8;

/// The pair of indices below `count` that is number `site`, in either order.
pub(super) fn ordered_pair(count: usize, site: usize) -> Option<(usize, usize)> {
    let others = Some(count.saturating_sub(1)).filter(|&others| site < count * others)?;
    let (first, second) = (site / others, site % others);
    Some((first, second + usize::from(second >= first)))
}

/// The jumps' starts and ends are numbered in order: start, end, start, end.
pub(super) fn endpoint(jumps: &mut [Jump], index: usize) -> &mut usize {
    let jump = &mut jumps[index / 2];
    match index % 2 {
        0 => &mut jump.start,
        _ => &mut jump.end,
    }
}

/// The jumps with these endpoints moved. One that leaves the board is for the gate to refuse.
pub(super) fn slid(
    jumps: &[Jump],
    endpoints: impl IntoIterator<Item = usize>,
    by: isize,
) -> Vec<Jump> {
    let mut jumps = jumps.to_vec();
    for index in endpoints {
        let square = endpoint(&mut jumps, index);
        *square = square.saturating_add_signed(by);
    }
    jumps
}
