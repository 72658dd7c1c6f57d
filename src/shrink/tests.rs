use proptest::prelude::*;

use super::*;
use crate::generate::{Generator, boards};
use crate::testing::{any_board, seeded};
use crate::{Jump, Rules, reference};

/// Shrinks to the end, and returns the result and every candidate.
fn shrink(board: Board, fails: impl Fn(&Board) -> bool) -> (Board, Vec<Board>) {
    let mut shrinker = Shrinker::new(board, None);
    let mut candidates = Vec::new();
    while let Some(candidate) = shrinker.propose() {
        assert!(Size::new(&candidate, None) < Size::new(shrinker.best(), None));
        candidates.push(candidate.clone());
        if fails(&candidate) {
            shrinker.accept(candidate);
        }
    }
    (shrinker.best().clone(), candidates)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_candidate_is_valid_smaller_and_new(board in any_board()) {
        let rolls = reference::fewest_rolls(&board);
        let (small, candidates) = shrink(board, |candidate| reference::fewest_rolls(candidate) == rolls);
        prop_assert_eq!(reference::fewest_rolls(&small), rolls);
        prop_assert_eq!(candidates.iter().collect::<HashSet<_>>().len(), candidates.len());
        for candidate in candidates {
            prop_assert_eq!(candidate.with_jumps(candidate.jumps().to_vec()), Some(candidate));
        }
    }

    #[test]
    fn where_everything_fails_the_end_is_the_smallest_board_there_is(board in any_board()) {
        let smallest = match board.rules() {
            Rules::Baekjoon => Board::new(Rules::Baekjoon, [(2, 94), (4, 3)]),
            Rules::HackerRank => Board::new(Rules::HackerRank, [(2, 100), (3, 1)]),
            Rules::LeetCode => Board::with_side(Rules::LeetCode, 2, Vec::<Jump>::new()),
        };
        prop_assert_eq!(shrink(board, |_| true).0, smallest?);
    }
}

#[test]
fn a_chain_moves_to_a_smaller_board_though_it_fails_there_in_another_way() {
    let solver = crate::catalogue::find("follows-chains").unwrap();
    let fails = |board: &Board| solver.solve(board) != reference::fewest_rolls(board).into();
    // Here the second jump costs a roll. On 3 × 3 it can only save one.
    let stuck = Board::with_side(Rules::LeetCode, 4, [(2, 10), (10, 1)]).unwrap();
    let smallest = Board::with_side(Rules::LeetCode, 3, [(2, 8), (8, 9)]).unwrap();
    assert_eq!(shrink(stuck, fails).0, smallest);
}

#[test]
fn a_jump_is_dropped_though_another_must_move_to_make_up_for_it() {
    // Jumps from 20 and 50 are needed, and what the ladders gain must add up to 13.
    let fails = |board: &Board| {
        let gain = |ladder: &Jump| ladder.end - ladder.start;
        let is_needed = |square| board.jump_from(square).is_some();
        board.ladders().iter().map(gain).sum::<usize>() == 13 && [20, 50].into_iter().all(is_needed)
    };
    let board = Board::new(Rules::Baekjoon, [(20, 30), (60, 63), (50, 40)]).unwrap();
    let traded = Board::new(Rules::Baekjoon, [(20, 33), (50, 40)]).unwrap();
    let proposed = fewer::trade_two_for_one(&board, 1).unwrap();
    assert!(proposed.contains(&(10, traded.jumps().to_vec())));
    assert_eq!(shrink(board, fails).0.jumps().len(), 2);
}

#[test]
fn a_queue_that_runs_away_on_four_jumps_is_shrunk_to_three() {
    let solver = crate::catalogue::find("flag-bfs").unwrap();
    let runs_away = |board: &Board| solver.solve(board) == crate::Outcome::Runaway;
    let boards = boards(Generator::Mix, Rules::Baekjoon, 0);
    for board in boards.filter(runs_away).take(3) {
        let small = Shrinker::new(board, Some(solver)).run(50_000, runs_away);
        assert_eq!(small.jumps().len(), 3, "{small:?}");
    }
}

#[test]
fn smaller_means_squares_then_jumps_then_rolls_then_lower_squares() {
    let rising: [(usize, &[(usize, usize)]); 6] = [
        (4, &[(2, 1), (3, 1), (4, 1)]),
        (5, &[(2, 1)]),
        (5, &[(7, 25), (9, 1)]),
        (5, &[(2, 20), (9, 1)]),
        (5, &[(2, 20), (9, 2)]),
        (5, &[(3, 19), (4, 1)]),
    ];
    let size = |(side, jumps): (usize, &[(usize, usize)])| {
        let board = Board::with_side(Rules::LeetCode, side, jumps.iter().copied());
        Size::new(&board.unwrap(), None)
    };
    assert!(rising.map(size).is_sorted_by(|one, next| one < next));
}
