use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::features::features;
use super::generator::Generator::{Mix, NoWayUp, Uniform};
use super::*;
use crate::Jump;
use crate::board::validate;
use crate::reference::{best_route, fewest_rolls};
use crate::testing::seeded;

fn is_valid(board: &Board) -> bool {
    validate::check(board.rules(), board.side(), board.jumps()).is_ok()
}

fn boards(generator: Generator, rules: Rules, count: u64) -> Vec<Board> {
    let mut source = Sequence::new(generator, rules, 1);
    (0..count).map(|index| source.nth(index).clone()).collect()
}

fn families() -> impl Iterator<Item = (Generator, Rules)> {
    let pairs = Generator::ALL
        .iter()
        .copied()
        .flat_map(|generator| Rules::ALL.iter().map(move |&rules| (generator, rules)));
    pairs.filter(|&(generator, rules)| generator.suits(rules))
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A fuzzer's bytes are short, and full of repeats.
    #[test]
    fn any_bytes_make_a_valid_board(pattern in vec(prop_oneof![Just(0), Just(255), any::<u8>()], 0..12), length in 0..600usize) {
        let bytes: Vec<u8> = pattern.into_iter().cycle().take(length).collect();
        for (generator, rules) in families() {
            let board = generator.board(rules, &mut Unstructured::new(&bytes));
            prop_assert!(is_valid(&board), "{generator}: {board:?}");
        }
        prop_assert!(is_valid(&<Board as arbitrary::Arbitrary>::arbitrary(&mut Unstructured::new(&bytes))?));
    }

    #[test]
    fn a_cap_holds_the_side_and_the_jumps(rules in select(Rules::ALL), side in 2..8usize, jumps in 2..6usize, index: u64) {
        let side = if rules == Rules::LeetCode { side } else { 10 };
        let board = Sequence::new(Mix, rules, 0).capped(side, jumps).nth(index).clone();
        prop_assert!(is_valid(&board) && board.side() == side && board.jumps().len() <= jumps, "{board:?}");
    }
}

#[test]
fn random_bytes_make_valid_boards() {
    for (generator, rules) in families() {
        for board in boards(generator, rules, 1_000) {
            assert!(is_valid(&board), "{generator}: {board:?}");
            assert!(
                generator != NoWayUp || fewest_rolls(&board).is_none(),
                "{board:?}"
            );
        }
    }
}

#[test]
fn a_board_depends_on_its_seed_and_number_alone() {
    let in_order = boards(Mix, Rules::HackerRank, 50);
    for index in [49, 3, 17] {
        assert_eq!(
            Mix.nth(Rules::HackerRank, 1, index),
            in_order[index as usize]
        );
    }
    let next_seed: Vec<Board> = (0..50)
        .map(|index| Mix.nth(Rules::HackerRank, 2, index))
        .collect();
    assert!(
        next_seed
            .iter()
            .filter(|board| in_order.contains(board))
            .count()
            < 3
    );
}

#[test]
fn uniform_boards_favour_no_square() {
    let mut uses = [0u32; 101];
    for jump in boards(Uniform, Rules::Baekjoon, 20_000)
        .iter()
        .flat_map(Board::jumps)
    {
        uses[jump.start] += 1;
        uses[jump.end] += 1;
    }
    // 32 endpoints a board, over 98 squares, is 6,531 each, give or take 70.
    assert!(
        uses[2..100]
            .iter()
            .all(|count| (6_200..6_900).contains(count)),
        "{uses:?}"
    );
}

#[test]
fn the_mix_reaches_the_limits_of_the_rules() {
    let all = boards(Mix, Rules::HackerRank, 3_000);
    let snakes_taken = |board: &Board| {
        best_route(board)
            .into_iter()
            .flatten()
            .filter(|step| step.to < step.landed)
            .count()
    };
    let answers: HashSet<_> = all.iter().map(fewest_rolls).collect();
    assert!(
        (1..=19)
            .map(Some)
            .chain([None])
            .all(|answer| answers.contains(&answer)),
        "{answers:?}"
    );
    assert!(all.iter().any(|board| board.jumps().len() == 30));
    assert!(all.iter().any(|board| snakes_taken(board) >= 4));
    let jumps: HashSet<Jump> = all.iter().flat_map(Board::jumps).copied().collect();
    assert!(
        [(2, 100), (99, 100), (99, 1), (2, 1)]
            .iter()
            .all(|&jump| jumps.contains(&jump.into()))
    );

    let all = boards(Mix, Rules::LeetCode, 1_000);
    let sides: HashSet<usize> = all.iter().map(Board::side).collect();
    assert_eq!(sides, (2..=20).collect());
    let into_one_square = |board: &Board| {
        let shared_end = board.jump_from(200).map(|jump| jump.end);
        board
            .jumps()
            .iter()
            .filter(|jump| Some(jump.end) == shared_end)
            .count()
    };
    assert!(all.iter().any(|board| into_one_square(board) >= 256));
}

#[test]
fn novel_boards_have_more_features_in_as_many_boards() {
    let variety = |boards: Vec<Board>| {
        boards
            .iter()
            .flat_map(features)
            .collect::<HashSet<_>>()
            .len()
    };
    let novel = variety(Novel::new(Mix, Rules::Baekjoon, 1).take(50).collect());
    let plain = variety(boards(Mix, Rules::Baekjoon, 50));
    assert!(novel * 10 > plain * 13, "{novel} against {plain}");
}
