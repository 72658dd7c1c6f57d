//! Passes that take jumps or squares away.

use super::edits::{Candidate, FEW, ordered_pair, slid};
use crate::board::{Board, DIE, Jump};
use crate::reference::{Distances, fewest_rolls};

/// The jumps, and one more of a kind that the rules demand and they lack: the board's own first,
/// and then a short one, low down, that does next to nothing.
fn with_required_kinds(board: &Board, jumps: Vec<Jump>) -> Vec<Candidate> {
    let ladders = jumps.iter().filter(|jump| jump.is_ladder()).count();
    let least = *board.rules().jumps_of_a_kind().start();
    let is_free = |square| !(jumps.iter()).any(|jump| [jump.start, jump.end].contains(&square));
    let low = (2..).find(|&square| is_free(square) && is_free(square + 1));
    let low = low.expect("the squares go on for ever");
    let fillers = match (ladders < least, jumps.len() - ladders < least) {
        (false, false) => return vec![(board.side(), jumps)],
        (true, false) => [board.ladders()[0], Jump::new(low, low + 1)],
        (false, true) => [board.snakes()[0], Jump::new(low + 1, low)],
        (true, true) => return Vec::new(),
    };
    fillers
        .map(|filler| (board.side(), [&jumps[..], &[filler]].concat()))
        .into()
}

/// Keeps only the jumps that the right answer depends on, which are most often the ones that a
/// solver gets wrong.
pub(super) fn keep_the_route(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let answer =
        |jumps: Vec<Jump>| fewest_rolls(&Board::unchecked(board.rules(), board.side(), jumps));
    let mut kept = board.jumps().to_vec();
    match site {
        0 => {
            let right = fewest_rolls(board);
            for index in (0..kept.len()).rev() {
                if answer([&kept[..index], &kept[index + 1..]].concat()) == right {
                    kept.remove(index);
                }
            }
        }
        1 => {
            let map = Distances::of(board);
            kept.retain(|jump| map.to_land(jump.start) < map.best());
        }
        _ => return None,
    }
    Some(with_required_kinds(board, kept))
}

/// Drops a run of jumps: halves of the list, then quarters and eighths, and then each jump alone.
pub(super) fn drop_jumps(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let (jumps, count) = (board.jumps(), board.jumps().len());
    let part = |index, parts| count * index / parts..count * (index + 1) / parts;
    let run = match site {
        0..2 => part(site, 2),
        2..6 => part(site - 2, 4),
        6..14 => part(site - 6, 8),
        _ if site - 14 < count => part(site - 14, count),
        _ => return None,
    };
    if site < 14 && run.len() < 2 {
        return Some(Vec::new());
    }
    let others = [&jumps[..run.start], &jumps[run.end..]].concat();
    Some(with_required_kinds(board, others))
}

/// Moves to a smaller side by cutting out a stretch of squares, and closing the gap.
pub(super) fn cut_rows(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let side = Some(board.rules().sides().start() + site).filter(|&side| side < board.side())?;
    let (last, cut) = (side * side, board.last_square() - side * side);
    let mut places = Vec::from_iter(board.endpoints());
    places.retain(|&square| square < last && board.jumps().len() <= FEW);
    places.sort_unstable();

    let after = |place: usize| {
        let moved = |square: usize| match square <= place {
            true => square,
            false => square.saturating_sub(cut).max(place + 1),
        };
        let mut jumps = board.jumps().to_vec();
        jumps.retain(|jump| jump.start <= place || jump.start > place + cut);
        let closed_up = |jump: Jump| Jump::new(moved(jump.start), moved(jump.end));
        (side, jumps.into_iter().map(closed_up).collect())
    };
    Some([last - 1, 1].into_iter().chain(places).map(after).collect())
}

/// Replaces two jumps by one from the first's start: to the second's end, or to wherever keeps the
/// gain of both.
pub(super) fn merge_jumps(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let jumps = board.jumps();
    let (first, second) = ordered_pair(jumps.len(), site).filter(|_| jumps.len() <= FEW)?;
    let (one, other) = (jumps[first], jumps[second]);
    let ends = [other.end, (one.end + other.end).saturating_sub(other.start)];
    let merged = ends.into_iter().flat_map(|end| {
        let mut jumps = jumps.to_vec();
        jumps[first].end = end;
        jumps.remove(second);
        with_required_kinds(board, jumps).pop()
    });
    Some(merged.collect())
}

/// Drops a jump, and moves another by less than a roll to make up for it: its end, its start, or
/// both. With more than a few jumps, only the top of a ladder is worth the runs.
pub(super) fn trade_two_for_one(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let mut jumps = board.jumps().to_vec();
    if site >= jumps.len() || jumps.len() > FEW {
        return None;
    }
    jumps.remove(site);
    let mut moves = Vec::new();
    for (index, jump) in jumps.iter().enumerate() {
        let (start, end) = (2 * index, 2 * index + 1);
        if jumps.len() <= FEW / 2 {
            moves.extend([end..=end, start..=start, start..=end]);
        } else if jump.is_ladder() {
            moves.push(end..=end);
        }
    }
    let mut candidates = Vec::new();
    for by in (1..DIE as isize).flat_map(|by| [-by, by]) {
        let moved = |endpoints| (board.side(), slid(&jumps, endpoints, by));
        candidates.extend(moves.iter().cloned().map(moved));
    }
    Some(candidates)
}
