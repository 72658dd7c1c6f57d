//! The flaw that is blamed for a failure is the one that caused it.

use std::collections::HashSet;

use super::{Attempt, greedy};
use crate::generate::{self, Generator};
use crate::{Board, Outcome, Rules, catalogue, reference};

/// Calls `check` with each of 3,000 boards that the attempt gets wrong, and the flaw's summary.
fn for_each_failure(attempt: &Attempt, rules: Rules, mut check: impl FnMut(&Board, &'static str)) {
    let name = attempt.name;
    for board in &Vec::from_iter(generate::boards(Generator::Mix, rules, 1).take(3_000)) {
        let outcome = catalogue::find(name).unwrap().solve(board);
        let is_wrong = outcome != Outcome::from(reference::fewest_rolls(board));
        let flaw = attempt.blame(board, &outcome);
        assert_eq!(flaw.is_some(), is_wrong, "{name} on {board:?}");
        flaw.inspect(|flaw| check(board, flaw.summary));
    }
}

#[test]
fn each_failure_has_a_flaw_and_each_flaw_shows_under_the_rules_that_it_lists() {
    for attempt in super::ALL {
        for &rules in Rules::ALL {
            let mut blamed = HashSet::new();
            for_each_failure(attempt, rules, |_, flaw| blamed.extend([flaw]));
            let flaws = attempt.flaws.iter();
            let listed = flaws.filter(|flaw| flaw.rules.contains(&rules));
            let listed: HashSet<_> = listed.map(|flaw| flaw.summary).collect();
            assert_eq!(blamed, listed, "{} under {rules}", attempt.name);
        }
    }
}

#[test]
fn a_flaw_that_needs_jumps_to_share_a_square_is_blamed_only_where_they_do() {
    for attempt in super::ALL {
        for_each_failure(attempt, Rules::LeetCode, |board, flaw| {
            let ends = Vec::from_iter(board.jumps().iter().map(|jump| jump.end));
            let is_possible = match flaw {
                "takes a second jump" | "keeps one mark for two things" => {
                    ends.iter().any(|&end| board.jump_from(end).is_some())
                }
                "remembers one jump for each end" => {
                    HashSet::<_>::from_iter(&ends).len() < ends.len()
                }
                _ => true,
            };
            assert!(is_possible, "{} {flaw} on {board:?}", attempt.name);
        });
    }
}

/// The fewest rolls by a route that lands on none of these squares.
fn fewest_rolls_avoiding(board: &Board, avoided: &[usize]) -> Option<usize> {
    let mut squares = HashSet::from([1]);
    (0..board.last_square()).find(|_| {
        let has_arrived = squares.contains(&board.last_square());
        let landings = squares.iter().flat_map(|square| square + 1..=square + 6);
        squares = landings
            .filter(|landed| *landed <= board.last_square() && !avoided.contains(landed))
            .map(|landed| board.jump_from(landed).map_or(landed, |jump| jump.end))
            .collect();
        has_arrived
    })
}

#[test]
fn greedy_is_blamed_for_a_ladder_too_many_only_where_fewer_of_its_own_would_do() {
    for_each_failure(&greedy::ATTEMPT, Rules::HackerRank, |board, flaw| {
        let mut ladders = board.ladders().to_vec();
        ladders.sort_by_key(|ladder| usize::MAX - ladder.end);
        let mut ceiling = usize::MAX;
        ladders.retain(|ladder| {
            let is_left_out = ladder.end >= ceiling;
            ceiling = if is_left_out { ceiling } else { ladder.start };
            is_left_out
        });
        let heads = Vec::from_iter(board.snakes().iter().map(|snake| snake.start));
        let unplanned = ladders.iter().map(|ladder| ladder.start);
        let unplanned = Vec::from_iter(unplanned.chain(heads.clone()));
        let is_enough =
            |avoided| fewest_rolls_avoiding(board, avoided) == reference::fewest_rolls(board);
        let expected = match flaw {
            "never takes a snake" => [false, false],
            "chases the highest ladder" => [true, false],
            "climbs every ladder that fits" => [true, true],
            _ => return,
        };
        assert_eq!(
            [&heads[..], &unplanned].map(is_enough),
            expected,
            "{board:?}"
        );
    });
}
