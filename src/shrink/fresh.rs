//! Passes that leave the board at hand and try others that are smaller.
//!
//! A board may stop failing when any one jump is dropped or moved, though a quite different board
//! with fewer jumps fails too. These depend on nothing but the board's size, so shrinking needs no seed.

use super::edits::{Candidate, FEW};
use crate::board::{Board, DIE, Jump};
use crate::generate::{Generator, Sequence};
use crate::reference::{Distances, FAR, fewest_rolls};

/// Generated boards, with those first whose jumps have the effects that this board's have.
fn generated(board: &Board, side: usize, jumps: usize, count: usize) -> Vec<Candidate> {
    let mut sources = [Generator::Tight, Generator::Mix]
        .map(|generator| Sequence::new(generator, board.rules(), 0).capped(side, jumps));
    let mut boards =
        Vec::from_iter((0..3 * count).map(|index| sources[index % 2].nth(index as u64).clone()));
    let ours = effects(board);
    boards.sort_by_cached_key(|board| (ours & !effects(board)).count_ones());
    let best = boards.into_iter().take(count);
    best.map(|board| (side, board.into_jumps())).collect()
}

/// What the jumps of a board do to its best route: a bit for each of a ladder or a snake that
/// helps, one that stands in the way, and there being no way up.
fn effects(board: &Board) -> u8 {
    let map = Distances::of(board);
    let effects = board.jumps().iter().map(|&jump| {
        let effect = u8::from(map.helps(jump)) | u8::from(map.hinders(jump)) << 1;
        effect << (2 * u8::from(jump.is_ladder()))
    });
    effects.fold(u8::from(map.best() == FAR) << 4, |all, one| all | one)
}

/// For a board on which one jump ends on the start of another: such a pair alone, on the smallest
/// board that can take two rolls.
pub(super) fn lone_chain(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    const SIDE: usize = 3;
    let leads_on = |jump: &Jump| jump.start != jump.end && board.jump_from(jump.end).is_some();
    if site > 0 || !board.jumps().iter().any(leads_on) {
        return None;
    }
    let chain = |link, end| (SIDE, vec![Jump::new(2, link), Jump::new(link, end)]);
    let chains_by = |link| (1..=SIDE * SIDE).map(move |end| chain(link, end));
    Some((3..SIDE * SIDE).flat_map(chains_by).collect())
}

/// Generated boards of each smaller side.
pub(super) fn smaller_side(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let side = Some(board.rules().sides().start() + site).filter(|&side| side < board.side())?;
    let count = match side {
        2 => 15,
        3..=5 => 80,
        _ if side + 1 == board.side() => 80,
        _ => 10,
    };
    Some(generated(board, side, board.jumps().len() + 2, count))
}

/// Generated boards with each smaller number of jumps, from the fewest that the rules allow.
pub(super) fn fewer_jumps(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let fewest = 1.max(2 * board.rules().jumps_of_a_kind().start());
    let jumps = Some(fewest + site).filter(|&jumps| jumps < board.jumps().len() && jumps <= FEW)?;
    let count = if site < 2 { 120 } else { 40 };
    Some(generated(board, board.side(), jumps, count))
}

/// Every way to put one, two or three jumps on the lowest squares, where each is within a roll of
/// all the others. A fault that comes of jumps feeding one another needs the fewest there.
pub(super) fn lowest_squares(board: &Board, site: usize) -> Option<Vec<Candidate>> {
    let count = Some(site + 1).filter(|&count| count < board.jumps().len() && 2 * count <= DIE)?;
    let squares = Vec::from_iter((2..).take(2 * count));
    let on_this_side = |jumps| (board.side(), jumps);
    Some(pairings(&squares).into_iter().map(on_this_side).collect())
}

/// Every list of jumps that uses each of these squares once.
fn pairings(squares: &[usize]) -> Vec<Vec<Jump>> {
    let Some((&low, higher)) = squares.split_first() else {
        return vec![Vec::new()];
    };
    let mut lists = Vec::new();
    for (index, &high) in higher.iter().enumerate() {
        for others in pairings(&[&higher[..index], &higher[index + 1..]].concat()) {
            let either_way = [Jump::new(low, high), Jump::new(high, low)];
            lists.extend(either_way.map(|jump| [&[jump], &others[..]].concat()));
        }
    }
    lists
}

/// For a board of one ladder and one snake: the same shape in fewer rolls. The ladder starts at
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
        let map = Distances::of(&Board::unchecked(board.rules(), board.side(), vec![ladder]));
        let heads = (4..last).filter(|&head| map.is_on_a_best_route(head));
        candidates.extend(heads.map(|head| (board.side(), vec![ladder, Jump::new(head, 3)])));
    }
    Some(candidates)
}
