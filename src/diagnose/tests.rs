use std::num::NonZeroUsize;

use super::*;
use crate::generate::Generator;
use crate::hunt::{Plan, minimize, search};
use crate::reference::{best_route, expected};
use crate::solver::{NotRun, RunMode};
use crate::{Board, Outcome, Rules, catalogue};

/// A solver that gives its answers and nothing else away.
struct Stranger<F>(F);

impl<F: Fn(&Board) -> Outcome + Sync> Solver for Stranger<F> {
    fn answer(&self, board: &Board, _: RunMode) -> Result<Outcome, NotRun> {
        Ok((self.0)(board))
    }
}

fn diagnosed(rules: Rules, solve: impl Fn(&Board) -> Outcome + Sync) -> Diagnosis {
    let solver = Stranger(solve);
    let plan = Plan {
        rules,
        generator: Generator::Mix,
        seed: 1,
        boards: Some(5_000),
        time: None,
        jobs: NonZeroUsize::MIN,
    };
    let failure = search(&solver, &plan, &|_| {})
        .unwrap()
        .failure
        .expect("a failure");
    Diagnosis::of_black_box(&solver, &minimize(&solver, failure).unwrap())
}

#[test]
#[ignore = "slow; CI runs it"]
fn every_flawed_solver_of_the_catalogue_is_recognised_by_its_answers() {
    for entry in catalogue::all().filter(|entry| !entry.is_sound(entry.own_rules())) {
        let diagnosis = diagnosed(entry.own_rules(), |board| {
            entry.answer(board, RunMode::Search).unwrap()
        });
        let named = match entry.name() {
            // One flaw, written twice.
            "table-bfs" => Some("flag-bfs"),
            // Two flaws with the same answers on every board.
            "snakes-as-walls" | "forward-only" => None,
            name => Some(name),
        };
        assert_eq!(diagnosis.fault, named, "{}", diagnosis.text);
        assert!(diagnosis.text.contains(entry.name()), "{}", diagnosis.text);
    }
}

#[test]
fn a_known_fault_is_named_in_another_form() {
    let diagnosis = diagnosed(Rules::Baekjoon, |board| {
        Some(expected(board)).filter(|&rolls| rolls <= 12).into()
    });
    assert_eq!(diagnosis.fault, Some("depth-cap"));
    assert_eq!(diagnosis.repair, Some("Search until the queue is empty."));
}

#[test]
fn a_near_miss_gets_no_name() {
    let ladder_optional = catalogue::find("ladder-optional").unwrap();
    let diagnosis = diagnosed(Rules::Baekjoon, |board| match board.ladders().len() {
        15 => expected(board).into(),
        _ => ladder_optional.solve(board),
    });
    assert_eq!((diagnosis.fault, diagnosis.repair), (None, None));
    assert!(
        diagnosis.text.starts_with("We cannot name"),
        "{}",
        diagnosis.text
    );
}

#[test]
fn an_unknown_fault_is_described_by_what_was_seen() {
    let diagnosis = diagnosed(Rules::Baekjoon, |board| {
        let route = best_route(board).unwrap();
        (route.len() + route.iter().filter(|step| step.to < step.landed).count()).into()
    });
    assert_eq!(diagnosis.fault, None);
    let seen = "it answered too high, and only where the best route takes a snake.";
    assert!(diagnosis.text.ends_with(seen), "{}", diagnosis.text);
}
