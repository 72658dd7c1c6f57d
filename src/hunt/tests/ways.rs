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
    let (plain, hinted) = (with_hint(&[]), with_hint(&[(2, 3), (5, 4)]));
    assert_eq!(hinted.runs_to_final_size, 1);
    assert!(hinted.runs < plain.runs);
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
    let ways = census
        .shrink_each(|found| Ok(pair.unshrunk(found)))
        .unwrap();
    assert_eq!(ways.share().unwrap().failures, 0);
    assert_eq!(ways.all()[0].failure.verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_way_that_only_a_shortcut_shows_gets_a_few_second_runs_and_is_not_kept() {
    let second_runs = AtomicU64::new(0);
    let solver = Doubtful(|cases: &[Board], mode| match mode {
        RunMode::Confirm => {
            second_runs.fetch_add(1, Relaxed);
            right(cases)
        }
        _ => two_bugs(cases, mode),
    });
    let pair = Pair::with_the_reference(&solver);
    let mut census = Census::new(pair, pair.unshrunk(failure(&solver, &THREE_SNAKES)));
    for _ in 0..50 {
        census.add(failure(&solver, &LONG_WALK), true).unwrap();
    }
    let ways = census
        .shrink_each(|found| Ok(pair.unshrunk(found)))
        .unwrap();
    assert_eq!((ways.all().len(), second_runs.load(Relaxed)), (1, 10));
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
    census.add(alone, true).unwrap();
    let ways = census
        .shrink_each(|found| Ok(pair.unshrunk(found)))
        .unwrap();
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
fn a_further_way_gets_a_fifth_of_the_runs_and_no_test_of_varying() {
    struct Costly(AtomicU64);
    impl Solver for Costly {
        fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
            self.0
                .fetch_add(u64::from(mode == RunMode::Confirm), Relaxed);
            Ok(two_bugs(cases, mode).into())
        }
        fn cost(&self) -> Cost {
            Cost {
                usual: 2_000,
                ..Cost::IN_MEMORY
            }
        }
    }
    let solver = Costly(AtomicU64::new(0));
    let minimizer = Minimizer::new(
        Pair::with_the_reference(&solver),
        failure(&solver, &THREE_SNAKES),
    );
    let found = minimizer.briefly().run(|_| None).unwrap();
    assert_eq!((found.runs, solver.0.load(Relaxed)), (5, 1));
}

#[test]
fn a_runaways_hint_ends_the_shrinking_only_if_it_has_few_jumps() {
    let solver = Doubtful(|_: &[Board], _| vec![Outcome::TimeLimit]);
    let left = |hint: &[(usize, usize)]| {
        let hint = Board::new(Rules::Baekjoon, hint.iter().copied()).ok();
        let minimizer = Minimizer::new(
            Pair::with_the_reference(&solver),
            failure(&solver, &THREE_SNAKES),
        );
        minimizer
            .run(|_| hint)
            .unwrap()
            .failure
            .board()
            .jumps()
            .len()
    };
    assert_eq!(
        [left(&LONG_WALK), left(&THREE_SNAKES[1..]), left(&[])],
        [3, 2, 2]
    );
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
        ways(&|found| pair.unshrunk(found)),
        ways(&|_| first.clone()),
    );
    assert_eq!((apart.all().len(), merged.all().len()), (2, 1));
    assert_eq!(merged.share(), apart.share());
}

#[test]
fn shrinking_a_wrong_answer_waits_out_one_time_limit_and_a_further_way_none() {
    let waits = AtomicU64::new(0);
    let solver = Doubtful(|cases: &[Board], mode| match cases[0].jumps().len() {
        3 => vec![Outcome::Answer(0)],
        _ => {
            waits.fetch_add(u64::from(mode != RunMode::ShortLimit), Relaxed);
            vec![Outcome::TimeLimit]
        }
    });
    let minimizer = || {
        Minimizer::new(
            Pair::with_the_reference(&solver),
            failure(&solver, &LONG_WALK),
        )
    };
    minimizer().briefly().run(|_| None).unwrap();
    assert_eq!(waits.load(Relaxed), 0);
    minimizer().run(|_| None).unwrap();
    assert_eq!(waits.load(Relaxed), 1);
}
