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

fn first(count: usize, generator: Generator, rules: Rules) -> Vec<Board> {
    boards(generator, rules, 1).take(count).collect()
}

fn families() -> impl Iterator<Item = (Generator, Rules)> {
    Rules::ALL.iter().flat_map(|&rules| {
        let suited = Generator::ALL.iter().filter(move |kind| kind.suits(rules));
        suited.map(move |&generator| (generator, rules))
    })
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
        for board in first(1_000, generator, rules) {
            assert!(is_valid(&board), "{generator}: {board:?}");
            let has_a_way_up = fewest_rolls(&board).is_some();
            assert!(generator != NoWayUp || !has_a_way_up, "{board:?}");
        }
    }
}

#[test]
fn a_board_depends_on_its_seed_and_number_alone() {
    let in_order = first(50, Mix, Rules::HackerRank);
    let mut sequence = Sequence::new(Mix, Rules::HackerRank, 1);
    for index in [49, 3, 17] {
        assert_eq!(*sequence.nth(index), in_order[index as usize]);
    }
    let next_seed = boards(Mix, Rules::HackerRank, 2).take(50);
    assert!(next_seed.filter(|board| in_order.contains(board)).count() < 3);
}

#[test]
fn uniform_boards_favour_no_square() {
    let mut uses = [0u32; 101];
    for board in first(20_000, Uniform, Rules::Baekjoon) {
        board.endpoints().for_each(|square| uses[square] += 1);
    }
    // 32 endpoints a board, over 98 squares, is 6,531 each, give or take 70.
    let is_usual = |count| (6_200..6_900).contains(count);
    assert!(uses[2..100].iter().all(is_usual), "{uses:?}");
}

#[test]
fn the_mix_reaches_the_limits_of_the_rules() {
    let all = first(3_000, Mix, Rules::HackerRank);
    let snakes_taken = |board: &Board| {
        let route = best_route(board).unwrap_or_default();
        route.iter().filter(|step| step.to < step.landed).count()
    };
    let answers: HashSet<_> = all.iter().map(fewest_rolls).collect();
    for answer in (1..=19).map(Some).chain([None]) {
        assert!(answers.contains(&answer), "{answer:?}");
    }
    assert!(all.iter().any(|board| board.jumps().len() == 30));
    assert!(all.iter().any(|board| snakes_taken(board) >= 4));
    let jumps: HashSet<Jump> = all.iter().flat_map(Board::jumps).copied().collect();
    for jump in [(2, 100), (99, 100), (99, 1), (2, 1)].map(Jump::from) {
        assert!(jumps.contains(&jump), "{jump}");
    }

    let all = first(1_000, Mix, Rules::LeetCode);
    let sides: HashSet<usize> = all.iter().map(Board::side).collect();
    assert_eq!(sides, (2..=20).collect());
    let into_one_square = |board: &Board| {
        let shared_end = board.jump_from(200).map(|jump| jump.end);
        let ends = board.jumps().iter().map(|jump| Some(jump.end));
        ends.filter(|&end| end == shared_end).count()
    };
    assert!(all.iter().any(|board| into_one_square(board) >= 256));
}

#[test]
fn novel_boards_have_more_features_in_as_many_boards() {
    let variety = |all: Vec<Board>| HashSet::<_>::from_iter(all.iter().flat_map(features)).len();
    let novel = variety(novel_boards(Mix, Rules::Baekjoon, 1).take(50).collect());
    let plain = variety(first(50, Mix, Rules::Baekjoon));
    assert!(novel * 10 > plain * 13, "{novel} against {plain}");
}
