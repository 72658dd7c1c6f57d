//! A search that queues squares more than once, with the queue counted instead of stored.
//!
//! Filling 512 MB for every runaway is too slow for a hunt. Only the first copy of a square can
//! discover or mark anything, so the later copies of one square at one depth behave alike, and one
//! entry can stand for them all. Entries merge only between two first copies, which keeps the order
//! in which squares are marked, and so the answer, exact under every rule set.
//!
//! Merging reorders the later copies, so the length is read only where the two queues agree: beside a
//! first copy, and between rolls. The literal peak is never below the one counted here, and a counted
//! runaway is a real one.

use super::growth::Growth;
use super::outcome::Outcome;
use crate::board::{Board, DIE};

/// How a search lets copies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Leak {
    /// It marks the square where a move ends, but tests the one where the roll lands.
    TestsTheLanding,
    /// It marks a square only when the square leaves the queue.
    MarksLate,
    NeverMarks,
}

/// Whether a judge would kill a search in this state: it is out of memory, or will never stop.
///
/// Every square that can be visited has been after as many rolls as there are squares. What is
/// still queued after that hops from jump to jump, and has been round a loop once it has made more
/// hops than there are jumps.
pub(crate) fn would_be_killed(board: &Board, queued: usize, rolls: usize) -> bool {
    #[cfg(test)]
    tests::watch(queued, rolls);
    queued as u64 > Growth::LIMIT || rolls > board.last_square() + board.jumps().len()
}

#[derive(Clone, Copy)]
struct Copies {
    square: usize,
    rolls: usize,
    count: u64,
    is_first: bool,
}

/// Counts the queue of a search that plays by the rules.
pub(crate) fn count_queue(board: &Board, leak: Leak) -> Growth {
    let last = board.last_square();
    let mut leads_to: Vec<usize> = (0..=last).collect();
    for jump in board.jumps() {
        leads_to[jump.start] = jump.end;
    }
    let moves = |from: usize| {
        let landings = from + 1..(last + 1).min(from + DIE + 1);
        landings.map(|landed| (landed, leads_to[landed]))
    };
    count_queue_of(board, 1, last, leak, moves)
}

/// Counts the queue of a search from `first` to `goal`. Each move is where a roll lands, and where
/// it ends.
pub(crate) fn count_queue_of<M: Iterator<Item = (usize, usize)>>(
    board: &Board,
    first: usize,
    goal: usize,
    leak: Leak,
    moves: impl Fn(usize) -> M,
) -> Growth {
    let last = board.last_square().max(goal);
    let mut queue = Vec::with_capacity(2 * last);
    queue.push(Copies {
        square: first,
        rolls: 0,
        count: 1,
        is_first: true,
    });
    // Where in `queue` each square was last put, and the newest first copy.
    let mut newest = vec![None; last + 1];
    newest[first] = Some(0);
    let mut newest_first_copy = 0;
    let mut has_left = vec![false; last + 1];
    let mut length: u128 = 1;
    let mut growth = Growth {
        by_roll: Vec::with_capacity(32),
        peak: 0,
        endless: false,
        outcome: Outcome::NoAnswer,
    };

    let mut front = 0;
    let mut follows_a_first_copy = false;
    while let Some(&taken) = queue.get(front) {
        let (square, rolls, count) = (taken.square, taken.rolls, taken.count);
        front += 1;
        let seen = u64::try_from(length).unwrap_or(u64::MAX);
        let begins_a_roll = rolls == growth.by_roll.len();
        if begins_a_roll {
            growth.by_roll.push(seen);
        }
        if begins_a_roll || taken.is_first || follows_a_first_copy {
            growth.peak = growth.peak.max(seen);
        }
        follows_a_first_copy = taken.is_first;
        if square == goal {
            growth.outcome = Outcome::from(rolls);
            return growth;
        }
        if would_be_killed(board, 0, rolls) {
            (growth.endless, growth.outcome) = (true, Outcome::Runaway);
            return growth;
        }
        length -= u128::from(count);
        has_left[square] = true;

        for (landed, square) in moves(square) {
            let is_turned_away = match leak {
                Leak::TestsTheLanding => newest[landed].is_some(),
                Leak::MarksLate => has_left[square],
                Leak::NeverMarks => false,
            };
            match newest[square] {
                _ if is_turned_away => {}
                Some(at) if at > newest_first_copy && queue[at].rolls > rolls => {
                    let added = count.min(u64::MAX - queue[at].count);
                    queue[at].count += added;
                    length += u128::from(added);
                }
                earlier => {
                    let is_first = earlier.is_none();
                    if is_first {
                        newest_first_copy = queue.len();
                    }
                    newest[square] = Some(queue.len());
                    queue.push(Copies {
                        square,
                        rolls: rolls + 1,
                        count,
                        is_first,
                    });
                    length += u128::from(count);
                }
            }
        }
    }
    growth
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use proptest::prelude::*;

    use crate::solver::{RunMode, Solver};
    use crate::testing::{any_board, seeded};
    use crate::{Board, Outcome, Rules, catalogue};

    thread_local! {
        /// The literal queue's length after its last entry of each depth, and its peak.
        static WATCHED: RefCell<(Vec<u64>, u64)> = RefCell::default();
    }

    pub(super) fn watch(queued: usize, rolls: usize) {
        WATCHED.with_borrow_mut(|(lengths, peak)| {
            lengths.truncate(rolls);
            lengths.push(queued as u64);
            *peak = (queued as u64).max(*peak);
        });
    }

    proptest! {
        #![proptest_config(seeded(1_500))]

        #[test]
        fn the_count_is_what_the_literal_queue_holds(board in any_board()) {
            for entry in catalogue::all() {
                let Some(growth) = entry.growth(&board).filter(|growth| growth.peak < 20_000) else { continue };
                WATCHED.take();
                prop_assert_eq!(entry.answer(&board, RunMode::Confirm), growth.outcome);
                let (lengths, peak) = WATCHED.take();
                let counted = &growth.by_roll[1..];
                prop_assert_eq!(counted, &lengths[..counted.len()], "{:?}", entry);
                prop_assert!(growth.peak <= peak.max(1));
            }
        }
    }

    #[test]
    fn three_jumps_fill_the_judges_memory_and_two_do_not() {
        let table_bfs = catalogue::find("table-bfs").unwrap();
        let board = Board::new(Rules::Baekjoon, [(4, 5), (6, 3), (7, 2)]).unwrap();
        let growth = table_bfs.growth(&board).unwrap();
        assert!(growth.runs_away());
        assert_eq!(growth.outcome, Outcome::Answer(17));
        let board = Board::new(Rules::Baekjoon, [(4, 5), (6, 3)]).unwrap();
        assert_eq!(table_bfs.solve(&board), Outcome::Answer(17));
    }
}
