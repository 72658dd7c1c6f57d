//! Which ways a hunt keeps, how it counts them, and what shrinking one costs.

use std::slice;

use super::*;
use crate::solver::{Cost, Limit};

/// Crashes on three snakes, and never says more than 16.
fn two_bugs(cases: &[Board], _: RunMode) -> Vec<Outcome> {
    match cases[0].snakes().len() {
        3 => vec![Outcome::Crash(String::new())],
        _ => vec![expected(&cases[0]).min(16).into()],
    }
}

fn failure(solver: &dyn Solver, jumps: &[(usize, usize)]) -> Failure {
    let board = Board::new(Rules::Baekjoon, jumps.iter().copied()).unwrap();
    let failure = crate::oracle::test(solver, &[board], RunMode::Search);
    failure.unwrap().expect("it fails")
}

const THREE_SNAKES: [(usize, usize); 5] = [(20, 30), (21, 31), (50, 40), (51, 41), (52, 42)];
const LONG_WALK: [(usize, usize); 3] = [(20, 21), (30, 31), (50, 40)];

#[test]
fn each_way_gets_its_share_of_uniform_boards_and_the_commonest_comes_first() {
    let solver = Doubtful(two_bugs);
    let pair = Pair::with_the_reference(&solver);
    let first = pair.unshrunk(failure(&solver, &LONG_WALK));
    let mut census = Census::new(pair, first);
    census.sample(&plan(Rules::Baekjoon, 1, 1)).unwrap();
    let ways = census
        .shrink_each(|found| Ok(pair.unshrunk(found)))
        .unwrap();

    let mut uniform = Sequence::new(Generator::Uniform, Rules::Baekjoon, 1);
    let boards = Vec::from_iter((0..5_000).map(|index| uniform.nth(index).clone()));
    let share = |verdict| {
        let verdicts = boards.iter().map(|board| {
            two_bugs(slice::from_ref(board), RunMode::Search)[0].verdict(expected(board))
        });
        let failures = verdicts.filter(|&its| its == verdict).count() as u64;
        Some(Share {
            failures,
            boards: 5_000,
        })
    };
    let (crashes, wrong) = (share(Verdict::Crash), share(Verdict::WrongAnswer));
    assert_eq!(
        Vec::from_iter(ways.all().iter().map(|found| found.share)),
        [crashes, wrong]
    );
    let failures = crashes.unwrap().failures + wrong.unwrap().failures;
    assert_eq!(
        ways.share(),
        Some(Share {
            failures,
            boards: 5_000
        })
    );
    assert_eq!(ways.first_found().failure.verdict(), Verdict::WrongAnswer);
}

#[test]
fn the_callers_failures_are_ranked_by_how_often_they_count_and_have_no_share() {
    let solver = Doubtful(two_bugs);
    let pair = Pair::with_the_reference(&solver);
    let (crash, wrong) = (
        failure(&solver, &THREE_SNAKES),
        failure(&solver, &LONG_WALK),
    );
    let order = |counts| {
        let mut census = Census::new(pair, pair.unshrunk(crash.clone()));
        census.add(wrong.clone(), counts).unwrap();
        let ways = census
            .shrink_each(|found| Ok(pair.unshrunk(found)))
            .unwrap();
        assert_eq!(ways.share(), None);
        Vec::from_iter(ways.all().iter().map(|found| found.failure.verdict()))
    };
    assert_eq!(order(true), [Verdict::WrongAnswer, Verdict::Crash]);
    assert_eq!(order(false), [Verdict::Crash, Verdict::WrongAnswer]);
}

#[test]
fn the_smallest_keeps_the_verdict_and_may_change_the_way() {
    // Too low needs three jumps, too high two, and a crash is there for the taking.
    let solver = Doubtful(|cases: &[Board], _| match cases[0].jumps().len() {
        2 if cases[0].ladders()[0].end >= 94 => vec![Outcome::Crash(String::new())],
        2 => vec![Outcome::Answer(99)],
        _ => vec![Outcome::Answer(0)],
    });
    let pair = Pair::with_the_reference(&solver);
    let shape = |found: &Minimized| (found.way.to_string(), found.failure.board().jumps().len());
    let first = pair.minimize(failure(&solver, &LONG_WALK)).unwrap();
    assert_eq!(shape(&first), ("answers too low".to_owned(), 3));

    let smallest = ("answers too high".to_owned(), 2);
    assert_eq!(
        shape(&pair.smallest(first.failure.clone()).unwrap()),
        smallest
    );
    let ways = pair.every_way(first, &plan(Rules::Baekjoon, 1, 1)).unwrap();
    assert_eq!(shape(ways.smallest()), smallest);
}

#[test]
fn a_hint_is_tried_first_if_it_is_smaller_and_shrinking_goes_on_from_it() {
    let solver = Doubtful(two_bugs);
    let pair = Pair::with_the_reference(&solver);
    let with_hint = |jumps: &[(usize, usize)]| {
        let hint = Board::new(Rules::Baekjoon, jumps.iter().copied()).ok();
        Minimizer::new(pair, failure(&solver, &LONG_WALK))
            .run(|_| hint)
            .unwrap()
    };
    let (plain, hinted) = (with_hint(&[]), with_hint(&[(20, 21), (50, 40)]));
    assert_eq!(hinted.runs_to_final_size, 1);
    assert_eq!(hinted.failure, plain.failure);
    assert_eq!(with_hint(&LONG_WALK).runs, plain.runs);
    assert_eq!(with_hint(&THREE_SNAKES).runs, plain.runs);
}

#[test]
fn shrinking_stops_when_its_runs_are_spent_and_says_so() {
    struct Costly;
    impl Solver for Costly {
        fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
            Ok(two_bugs(cases, mode).into())
        }
        fn cost(&self) -> Cost {
            Cost {
                usual: 10_000,
                ..Cost::IN_MEMORY
            }
        }
    }
    let found = minimize(&Costly, failure(&Costly, &THREE_SNAKES)).unwrap();
    assert_eq!((found.runs, found.cut_short), (5, Some(Limit::Runs)));

    let cheap = minimize(&Doubtful(two_bugs), failure(&Costly, &THREE_SNAKES)).unwrap();
    assert_eq!(
        (cheap.failure.board().jumps().len(), cheap.cut_short),
        (4, None)
    );
}
