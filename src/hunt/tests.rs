//! Inputs of several cases, shortcuts, and failures that come and go.

mod ways;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::*;
use crate::board::samples::samples;
use crate::generate::{Generator, Sequence};
use crate::reference::expected;
use crate::solver::Run;
use crate::{Outcome, Rules, Verdict};

/// A solver that takes several cases at once, and whose every failure needs confirming.
struct Doubtful<F>(F);

impl<F: Fn(&[Board], RunMode) -> Vec<Outcome> + Sync> Solver for Doubtful<F> {
    fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        Ok(Run {
            outcomes: (self.0)(cases, mode).into(),
            needs_confirming: true,
        })
    }
}

fn right(cases: &[Board]) -> Vec<Outcome> {
    cases.iter().map(|board| expected(board).into()).collect()
}

fn plan(rules: Rules, boards: u64, jobs: usize) -> Plan {
    let jobs = jobs.try_into().unwrap();
    Plan {
        rules,
        generator: Generator::Mix,
        seed: 1,
        boards: Some(boards),
        time: None,
        jobs,
    }
}

/// Searches inputs of 1, 2, 3, 4, 1, 2… cases under HackerRank's rules, and of one under others.
fn search(solver: &dyn Solver, plan: &Plan) -> Hunted<Failure> {
    let mut sequence = Sequence::new(plan.generator, plan.rules, plan.seed);
    let mut boards = (0..).map(move |index| sequence.nth(index).clone());
    let sizes = (1..=plan.rules.judge().max_cases.min(4)).cycle();
    let inputs = sizes.map(move |size| boards.by_ref().take(size).collect());
    (Pair::with_the_reference(solver).search_among(inputs, plan, &|_| {})).unwrap()
}

fn minimize(solver: &dyn Solver, failure: Failure) -> Result<Minimized, NotRun> {
    Pair::with_the_reference(solver).minimize(failure)
}

fn hunted(solver: &dyn Solver, rules: Rules) -> Minimized {
    let found = search(solver, &plan(rules, 300, 1));
    minimize(solver, found.failure.expect("a failure")).unwrap()
}

fn wrong_from_the_third_case(cases: &[Board], _: RunMode) -> Vec<Outcome> {
    let mut outcomes = right(cases);
    outcomes[cases.len().min(2)..].fill(Outcome::Answer(0));
    outcomes
}

#[test]
fn a_search_tries_exactly_its_budget_whichever_input_that_ends_in() {
    for budget in 1..12 {
        let tried = AtomicU64::new(0);
        let solver = Doubtful(|cases: &[Board], _| {
            tried.fetch_add(cases.len() as u64, Relaxed);
            right(cases)
        });
        let found = search(&solver, &plan(Rules::HackerRank, budget, 1));
        assert_eq!((found.boards, tried.load(Relaxed)), (budget, budget));
    }
}

#[test]
fn threads_do_not_change_which_input_fails_first() {
    let solver = Doubtful(|cases: &[Board], _| {
        cases
            .iter()
            .map(|board| expected(board).min(17).into())
            .collect()
    });
    let found = |jobs| {
        let found = search(&solver, &plan(Rules::HackerRank, 1_000, jobs));
        (found.boards, found.failure.unwrap())
    };
    assert_eq!(found(1), found(5));
}

#[test]
fn a_failure_that_needs_three_cases_shrinks_to_three_small_ones() {
    let solver = Doubtful(wrong_from_the_third_case);
    let failure = hunted(&solver, Rules::HackerRank).failure;
    assert_eq!(
        failure
            .cases
            .iter()
            .map(|board| board.jumps().len())
            .collect::<Vec<_>>(),
        [2, 2, 2]
    );
    assert_eq!(failure.index, 2);
}

#[test]
fn a_crash_among_several_cases_shrinks_to_the_one_that_causes_it() {
    let is_fatal = |board: &Board| board.snakes().len() >= 2;
    let solver = Doubtful(|cases: &[Board], _| match cases.iter().any(is_fatal) {
        true => vec![Outcome::Crash(String::new()); cases.len()],
        false => right(cases),
    });
    let harmless = Board::new(Rules::HackerRank, [(2, 3), (5, 4)]).unwrap();
    let cases = [
        harmless.clone(),
        samples(Rules::HackerRank)[0].clone(),
        harmless,
    ];
    let seen = crate::oracle::test(&solver, &cases, RunMode::Search)
        .unwrap()
        .unwrap();
    let failure = minimize(&solver, seen).unwrap().failure;
    assert_eq!((failure.cases.len(), failure.board().jumps().len()), (1, 3));
}

#[test]
fn a_time_out_under_the_short_limit_alone_is_never_reported() {
    let solver = Doubtful(|cases: &[Board], mode| {
        let enough = if mode == RunMode::Confirm { 8 } else { 3 };
        if cases[0].jumps().len() >= enough {
            vec![Outcome::TimeLimit]
        } else {
            right(cases)
        }
    });
    let failure = hunted(&solver, Rules::Baekjoon).failure;
    assert_eq!(failure.verdict(), Verdict::TimeLimit);
    assert!(failure.board().jumps().len() >= 8, "{failure:?}");
}

#[test]
fn a_failure_that_never_comes_again_is_not_reported() {
    let runs = AtomicU64::new(0);
    let solver = Doubtful(|cases: &[Board], _| match runs.fetch_add(1, Relaxed) {
        5 => vec![Outcome::Crash(String::new())],
        _ => right(cases),
    });
    let found = search(&solver, &plan(Rules::Baekjoon, 50, 1));
    assert_eq!((found.boards, found.failure), (50, None));
}

#[test]
fn answers_that_come_and_go_are_said_to_vary() {
    let runs = AtomicU64::new(0);
    let wrong_one_in = |period| {
        let runs = &runs;
        Doubtful(
            move |cases: &[Board], _| match runs.fetch_add(1, Relaxed) % period {
                0 => vec![Outcome::Answer(0)],
                _ => right(cases),
            },
        )
    };
    assert!(hunted(&wrong_one_in(3), Rules::Baekjoon).varies);
    assert!(!hunted(&wrong_one_in(1), Rules::Baekjoon).varies);
}

#[test]
fn a_search_with_no_time_tries_one_board_and_one_with_plenty_tries_them_all() {
    let solver = Doubtful(|cases: &[Board], _| right(cases));
    for (seconds, boards) in [(0, 1), (3_600, 500)] {
        let plan = Plan {
            time: Some(std::time::Duration::from_secs(seconds)),
            ..plan(Rules::Baekjoon, 500, 1)
        };
        let told = AtomicU64::new(0);
        let tell = |passed| _ = told.fetch_add(passed, Relaxed);
        let found = (Pair::with_the_reference(&solver).search(&plan, &tell)).unwrap();
        assert_eq!((found.boards, told.load(Relaxed)), (boards, boards));
    }
}

#[test]
fn a_search_counts_the_boards_up_to_the_case_that_fails() {
    // The inputs have one, two and three cases, so the third case of any is the sixth board.
    let solver = Doubtful(wrong_from_the_third_case);
    assert_eq!(search(&solver, &plan(Rules::HackerRank, 50, 1)).boards, 6);
}

#[test]
fn a_search_ends_at_its_first_failure_and_runs_it_again_only_if_need_be() {
    struct WrongOnce(AtomicU64);
    impl Solver for WrongOnce {
        fn run(&self, cases: &[Board], _: RunMode) -> Result<Run, NotRun> {
            Ok(match self.0.fetch_add(1, Relaxed) {
                5 => vec![Outcome::Answer(0)].into(),
                _ => right(cases).into(),
            })
        }
    }
    let solver = WrongOnce(AtomicU64::new(0));
    let found = search(&solver, &plan(Rules::Baekjoon, 100_000, 2));
    assert!(found.failure.is_some() && solver.0.load(Relaxed) < 100_000);
}

/// Shrinks an input of numbered cases, whose last gets `outcome` whenever the numbers are such as
/// `fails`. It gives the length of each input that was tried, and of the one that is left.
fn dropping(outcome: Outcome, fails: fn(&[usize]) -> bool, cases: usize) -> (Vec<usize>, usize) {
    let board = |mark| Board::new(Rules::HackerRank, [(2, 3), (mark + 10, 4)]).unwrap();
    let all = Vec::from_iter((0..cases).map(board));
    let lengths = std::sync::Mutex::new(Vec::new());
    let solver = Doubtful(|cases: &[Board], mode| {
        let marks = cases
            .iter()
            .map(|case| all.iter().position(|known| known == case));
        let Some(marks) = marks.collect::<Option<Vec<usize>>>() else {
            return right(cases);
        };
        lengths
            .lock()
            .unwrap()
            .extend((mode == RunMode::Search).then_some(cases.len()));
        let mut outcomes = right(cases);
        if fails(&marks) {
            outcomes[cases.len() - 1] = outcome.clone();
        }
        outcomes
    });
    let seen = crate::oracle::test(&solver, &all, RunMode::Confirm).unwrap();
    let left = minimize(&solver, seen.unwrap())
        .unwrap()
        .failure
        .cases
        .len();
    (lengths.into_inner().unwrap(), left)
}

#[test]
fn a_wrong_case_is_tried_alone_first_and_a_long_run_is_halved() {
    let crash = || Outcome::Crash(String::new());
    let has_the_last = |marks: &[usize]| marks.contains(&63);
    assert_eq!(dropping(Outcome::Answer(0), has_the_last, 64).0[0], 1);

    let (lengths, left) = dropping(crash(), has_the_last, 64);
    assert_eq!((&lengths[..4], left), (&[32, 32, 16, 16][..], 1));

    let has_two = |marks: &[usize]| marks.contains(&20) && marks.contains(&43);
    let (lengths, left) = dropping(crash(), has_two, 64);
    assert!(left == 2 && lengths.len() < 50, "{lengths:?}");
}

#[test]
fn two_cases_are_found_to_be_enough_though_no_single_case_can_go() {
    let all_or_two = |marks: &[usize]| marks.len() == 5 || marks == [1, 3];
    assert_eq!(dropping(Outcome::Crash(String::new()), all_or_two, 5).1, 2);
}
