//! The paths that only a program takes, driven by closures that behave like programs.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::*;
use crate::Rules;
use crate::board::samples::{sample_inputs, samples};
use crate::generate::Generator;
use crate::reference::expected;
use crate::solver::Outcomes;
use crate::solver::{NotRun, RunMode, Solver};
use crate::{Board, Outcome, Verdict};

struct FakeProgram<F>(Rules, F);

impl<F: Fn(&[Board], RunMode) -> Vec<Outcome> + Sync> Solver for FakeProgram<F> {
    fn answer(&self, board: &Board, mode: RunMode) -> Result<Outcome, NotRun> {
        Ok((self.1)(std::slice::from_ref(board), mode).remove(0))
    }

    fn answer_cases(&self, cases: &[Board], mode: RunMode) -> Result<Outcomes, NotRun> {
        Ok((self.1)(cases, mode).into())
    }

    fn max_cases(&self) -> usize {
        self.0.judge().max_cases
    }

    fn first_inputs(&self) -> Vec<Vec<Board>> {
        sample_inputs(self.0)
    }

    fn cost(&self, _: Verdict) -> u64 {
        25
    }

    fn needs_confirming(&self, _: &Outcome) -> bool {
        true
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

fn hunted(solver: &dyn Solver, rules: Rules) -> Minimized {
    let found = search(solver, &plan(rules, 300, 1), &|_| {}).unwrap();
    minimize(solver, found.failure.expect("a failure")).unwrap()
}

#[test]
fn a_program_gets_the_samples_first_and_exactly_its_budget() {
    let inputs = Mutex::new(Vec::new());
    let solver = FakeProgram(Rules::HackerRank, |cases: &[Board], _| {
        inputs.lock().unwrap().push(cases.to_vec());
        right(cases)
    });
    let found = search(&solver, &plan(Rules::HackerRank, 100, 1), &|_| {}).unwrap();
    assert_eq!((found.boards, found.failure), (100, None));
    let inputs = inputs.lock().unwrap();
    assert_eq!(inputs[..2].concat(), samples(Rules::HackerRank));
    assert_eq!(inputs.concat().len(), 100);
    assert_eq!(inputs.iter().map(Vec::len).max(), Some(10));

    // Whichever input the budget ends in.
    for budget in 1..12 {
        let found = search(
            &FakeProgram(Rules::HackerRank, |cases: &[Board], _| right(cases)),
            &plan(Rules::HackerRank, budget, 1),
            &|_| {},
        );
        assert_eq!(found.unwrap().boards, budget);
    }
}

#[test]
fn threads_do_not_change_which_input_fails_first() {
    let solver = FakeProgram(Rules::HackerRank, |cases: &[Board], _| {
        cases
            .iter()
            .map(|board| expected(board).min(17).into())
            .collect()
    });
    let found = |jobs| {
        let found = search(&solver, &plan(Rules::HackerRank, 1_000, jobs), &|_| {}).unwrap();
        (found.boards, found.failure.unwrap())
    };
    assert_eq!(found(1), found(5));
}

#[test]
fn a_failure_that_needs_three_cases_shrinks_to_three_small_ones() {
    let solver = FakeProgram(Rules::HackerRank, |cases: &[Board], _| {
        let mut outcomes = right(cases);
        outcomes
            .iter_mut()
            .skip(2)
            .for_each(|outcome| *outcome = Outcome::Answer(0));
        outcomes
    });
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
    let solver = FakeProgram(Rules::HackerRank, |cases: &[Board], _| {
        match cases.iter().any(is_fatal) {
            true => vec![Outcome::Crash(String::new()); cases.len()],
            false => right(cases),
        }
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
    let solver = FakeProgram(Rules::Baekjoon, |cases: &[Board], mode| {
        let enough = if mode == RunMode::ShortLimit { 3 } else { 8 };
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
    let solver = FakeProgram(Rules::Baekjoon, |cases: &[Board], _| {
        match runs.fetch_add(1, Relaxed) {
            5 => vec![Outcome::Crash(String::new())],
            _ => right(cases),
        }
    });
    let found = search(&solver, &plan(Rules::Baekjoon, 50, 1), &|_| {}).unwrap();
    assert_eq!((found.boards, found.failure), (50, None));
}

#[test]
fn answers_that_come_and_go_are_said_to_vary() {
    let runs = AtomicU64::new(0);
    let wrong_one_in = |period| {
        let runs = &runs;
        FakeProgram(Rules::Baekjoon, move |cases: &[Board], _| {
            match runs.fetch_add(1, Relaxed) % period {
                0 => vec![Outcome::Answer(0)],
                _ => right(cases),
            }
        })
    };
    assert!(hunted(&wrong_one_in(3), Rules::Baekjoon).varies);
    assert!(!hunted(&wrong_one_in(1), Rules::Baekjoon).varies);
}
