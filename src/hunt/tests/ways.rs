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
    let ways = census.shrink_each(|found| pair.minimize(found)).unwrap();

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
    let order = |times| {
        let mut census = Census::new(pair, pair.unshrunk(crash.clone()));
        census.add(pair.way(&wrong, RunMode::Search), wrong.clone(), times);
        let ways = census.shrink_each(|found| pair.minimize(found)).unwrap();
        assert_eq!(ways.share(), None);
        Vec::from_iter(ways.all().iter().map(|found| found.failure.verdict()))
    };
    assert_eq!(order(1), [Verdict::WrongAnswer, Verdict::Crash]);
    assert_eq!(order(0), [Verdict::Crash, Verdict::WrongAnswer]);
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

#[test]
fn of_ways_that_no_uniform_board_shows_the_commoner_in_the_mix_comes_first() {
    let solver = Doubtful(|cases: &[Board], _| match expected(&cases[0]) {
        -1 if cases[0].snakes().len() == 6 => vec![Outcome::Answer(0)],
        _ if cases[0].jumps() == [(20, 21).into(), (50, 40).into()] => vec![Outcome::NoAnswer],
        _ => right(cases),
    });
    let pair = Pair::with_the_reference(&solver);
    let first = pair.unshrunk(failure(&solver, &[(20, 21), (50, 40)]));
    let mut census = Census::new(pair, first);
    census.sample(&plan(Rules::HackerRank, 1, 1)).unwrap();
    let ways = census.shrink_each(|found| pair.minimize(found)).unwrap();
    assert_eq!(ways.share().unwrap().failures, 0);
    assert_eq!(ways.all()[0].failure.verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_way_that_only_a_shortcut_shows_is_not_kept() {
    let solver = Doubtful(
        |cases: &[Board], mode| match (mode, cases[0].snakes().len()) {
            (RunMode::Confirm, snakes) if snakes != 3 => right(cases),
            _ => two_bugs(cases, mode),
        },
    );
    let pair = Pair::with_the_reference(&solver);
    let first = pair.unshrunk(failure(&solver, &THREE_SNAKES));
    let ways = pair.every_way(first, &plan(Rules::Baekjoon, 1, 1)).unwrap();
    assert_eq!(ways.all().len(), 1);
}

#[test]
fn one_of_several_cases_keeps_the_way_that_it_shows_alone() {
    let solver = Doubtful(|cases: &[Board], _| vec![Outcome::Answer(10); cases.len()]);
    let pair = Pair::with_the_reference(&solver);
    let alone = failure(&solver, &LONG_WALK);
    let several = Failure {
        cases: vec![alone.board().clone(); 3],
        ..alone.clone()
    };
    let found = pair.minimize(several.clone()).unwrap();
    assert_eq!(found.way.to_string(), "answers too low");

    let mut census = Census::new(pair, pair.unshrunk(several));
    census.add(pair.way(&alone, RunMode::Search), alone, 1);
    let ways = census.shrink_each(|found| pair.minimize(found)).unwrap();
    assert_eq!(ways.all().len(), 2);
}

#[test]
fn a_crash_keeps_its_place_though_only_a_full_run_tells_it() {
    struct TwoCrashes;
    impl Solver for TwoCrashes {
        fn run(&self, _: &[Board], _: RunMode) -> Result<Run, NotRun> {
            Ok(vec![Outcome::Crash(String::new())].into())
        }
        fn place(&self, cases: &[Board], _: &Outcome, mode: RunMode) -> Option<String> {
            let line = if cases[0].snakes().len() >= 3 { 1 } else { 2 };
            (mode == RunMode::Confirm).then(|| format!("on line {line}"))
        }
    }
    let found = minimize(&TwoCrashes, failure(&TwoCrashes, &THREE_SNAKES)).unwrap();
    assert_eq!(found.way.to_string(), "crashes on line 1");
    assert_eq!(found.failure.board().jumps().len(), 4);
}

#[test]
fn a_runaway_shrinks_towards_a_longer_queue_and_not_a_shorter_game() {
    let solver = crate::catalogue::find("table-bfs").unwrap();
    struct Always(&'static dyn Solver);
    impl Solver for Always {
        fn run(&self, _: &[Board], _: RunMode) -> Result<Run, NotRun> {
            Ok(vec![Outcome::Runaway].into())
        }
        fn growth(&self, board: &Board) -> Option<crate::solver::Growth> {
            self.0.growth(board)
        }
    }
    let found = minimize(&Always(solver), failure(&Always(solver), &LONG_WALK)).unwrap();
    assert!(expected(found.failure.board()) > 10, "{found:?}");
}

#[test]
fn after_ctrl_c_the_result_is_the_smallest_board_that_needs_no_confirming() {
    struct Interrupted(AtomicU64, bool);
    impl Solver for Interrupted {
        fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
            let run = Run {
                needs_confirming: self.1,
                ..two_bugs(cases, mode).into()
            };
            (self.0.fetch_add(1, Relaxed) < 30)
                .then_some(run)
                .ok_or(NotRun::Interrupted)
        }
    }
    for (needs_confirming, jumps) in [(true, 3), (false, 2)] {
        let solver = Interrupted(AtomicU64::new(0), needs_confirming);
        let found = minimize(&solver, failure(&solver, &LONG_WALK)).unwrap();
        assert_eq!(found.failure.board().jumps().len(), jumps);
    }
}

#[test]
fn two_ways_that_turn_out_to_be_one_add_up_their_shares() {
    let solver = Doubtful(two_bugs);
    let pair = Pair::with_the_reference(&solver);
    let first = pair.unshrunk(failure(&solver, &LONG_WALK));
    let ways = |minimize: &dyn Fn(Failure) -> Minimized| {
        let mut census = Census::new(pair, first.clone());
        census.sample(&plan(Rules::Baekjoon, 1, 1)).unwrap();
        census.shrink_each(|found| Ok(minimize(found))).unwrap()
    };
    let (apart, merged) = (
        ways(&|found| pair.minimize(found).unwrap()),
        ways(&|_| first.clone()),
    );
    assert_eq!((apart.all().len(), merged.all().len()), (2, 1));
    assert_eq!(merged.share(), apart.share());
}
