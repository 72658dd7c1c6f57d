use std::num::NonZeroUsize;
use std::sync::Mutex;

use super::*;
use crate::generate::Generator;
use crate::hunt::{Pair, Plan};
use crate::reference::{best_route, expected};
use crate::solver::{CrashSite, NotRun, Run, RunMode};
use crate::{Board, Rules, catalogue, oracle};

/// A solver that gives its answers and nothing else away.
struct BlackBox<F>(F);

impl<F: Fn(&Board) -> Outcome + Sync> Solver for BlackBox<F> {
    fn run(&self, cases: &[Board], _: RunMode) -> Result<Run, NotRun> {
        Ok(Run::of_each(cases, &self.0))
    }
}

fn diagnosed(rules: Rules, solve: impl Fn(&Board) -> Outcome + Sync) -> Diagnosis {
    let solver = BlackBox(solve);
    let plan = Plan {
        rules,
        generator: Generator::Mix,
        seed: 1,
        boards: Some(5_000),
        time: None,
        jobs: NonZeroUsize::MIN,
    };
    let pair = Pair::with_the_reference(&solver);
    let found = pair.search(&plan, &|_| {}).unwrap().failure;
    let found = pair.minimize(found.expect("a failure")).unwrap();
    Diagnosis::of_black_box(&solver, &found, None, &mut Record::default())
}

fn model_of(rules: Rules, name: &str) -> Option<&'static str> {
    let entry = catalogue::find(name).unwrap();
    Some(diagnosed(rules, |board| entry.solve(board)).model?.name())
}

/// The text for a solver that is to get no model.
fn observed(rules: Rules, solve: impl Fn(&Board) -> i64 + Sync) -> String {
    let diagnosis = diagnosed(rules, |board| solve(board).into());
    assert!(
        diagnosis
            .model
            .or(diagnosis.fault.and_then(catalogue::find))
            .is_none(),
        "{diagnosis:?}"
    );
    diagnosis.text()
}

#[test]
#[ignore = "slow"]
fn every_flawed_solver_of_the_catalogue_is_recognised_by_its_answers() {
    let flawed = catalogue::all().filter(|entry| !entry.is_sound(entry.own_rules()));
    let unrecognised = flawed.filter_map(|entry| {
        let diagnosis = diagnosed(entry.own_rules(), |board| entry.solve(board));
        let named = match entry.name() {
            // The attempts are named ahead of the faults that they have.
            "table-bfs" | "requeues-jump-ends" => Some("flag-bfs"),
            "jump-optional" => Some("visited-start"),
            "jump-queued-late" => Some("zero-cost-bfs"),
            // Pairs of flaws with the same answers on every board.
            "snakes-as-walls" | "forward-only" | "ladders-as-walls" | "jumps-as-walls" => None,
            // It never gives a number, as is true of any program that is broken outright.
            "rolls-off-the-table" => return diagnosis.model.map(|model| format!("{model:?}")),
            name => Some(name),
        };
        let is_told = named.is_some() || diagnosis.opening.contains(entry.name());
        (diagnosis.fault != named || !is_told).then(|| format!("{entry:?}: {}", diagnosis.opening))
    });
    assert_eq!(unrecognised.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn two_mistakes_are_both_named_with_both_repairs() {
    let entry = catalogue::find("five-sided-die+snakes-ignored").unwrap();
    let diagnosis = diagnosed(Rules::Baekjoon, |board| entry.solve(board));
    assert_eq!(
        diagnosis.model.unwrap().name(),
        "snakes-ignored+five-sided-die"
    );
    assert_eq!(diagnosis.fault, None);
    let (text, repair) = (diagnosis.text(), diagnosis.repair().unwrap());
    assert!(
        text.contains("ignores the snakes") && text.contains("never rolls a six"),
        "{text}"
    );
    assert!(
        repair.contains("every snake") && repair.contains("1 to 6"),
        "{repair}"
    );
}

#[test]
fn numbers_habits_and_rare_second_mistakes_are_fitted() {
    for name in [
        "depth-cap:12",
        "pruned-dfs+low-rolls-first",
        "rolls-off-the-table:4",
        "stops-at-a-ladder+stops-only-if-new+marks-landings",
        "starts-on-zero+fifteenth-ladder-lost",
        "two-passes+no-way-up-forgotten:987654321",
    ] {
        assert_eq!(model_of(Rules::HackerRank, name), Some(name));
    }
}

#[test]
fn a_cell_that_points_at_itself_adds_no_mistake() {
    let name = "snakes-as-walls+still-snakes";
    assert_eq!(model_of(Rules::LeetCode, name), Some(name));
}

#[test]
fn a_confirmed_model_is_dropped_once_it_is_contradicted() {
    let entry = catalogue::find("five-sided-die").unwrap();
    let board = Board::new(Rules::Baekjoon, [(2, 94), (4, 3)]).unwrap();
    let failure = oracle::test(entry, &[board], RunMode::Search)
        .unwrap()
        .unwrap();
    let fitted = |record: &mut Record| fit(&mut Questions::new(entry, &failure, record)).unwrap();
    let mut record = Record::default();
    assert_eq!(fitted(&mut record)[0].name(), "five-sided-die");
    let other = Board::new(Rules::Baekjoon, [(2, 50), (4, 3)]).unwrap();
    record.add(&other, &Outcome::Answer(1_000));
    assert!(fitted(&mut record).is_empty());
}

#[test]
#[ignore = "slow"]
fn three_mistakes_are_fitted() {
    let model = model_of(
        Rules::Baekjoon,
        "snakes-ignored+five-sided-die+one-too-many",
    )
    .unwrap();
    let mut names: Vec<&str> = model.split('+').collect();
    names.sort_unstable();
    assert_eq!(names, ["five-sided-die", "one-too-many", "snakes-ignored"]);
}

#[test]
fn models_that_fit_alike_are_both_told_and_neither_is_the_fault() {
    let entry = catalogue::find("forward-only").unwrap();
    let diagnosis = diagnosed(Rules::Baekjoon, |board| entry.solve(board));
    assert_eq!(
        (diagnosis.model.unwrap().name(), diagnosis.fault),
        ("snakes-as-walls", None)
    );
    assert!(
        diagnosis.opening.contains("apart from forward-only"),
        "{diagnosis:?}"
    );
}

#[test]
fn a_near_miss_is_a_likeness_and_no_model() {
    let entry = catalogue::find("five-sided-die").unwrap();
    let text = observed(Rules::Baekjoon, |board| match board.snakes().len() {
        7 => expected(board) + 9,
        _ => entry.solve(board).number().unwrap(),
    });
    assert!(
        text.contains("compared it agrees with five-sided-die"),
        "{text}"
    );
}

#[test]
fn a_constant_and_an_offset_are_observed() {
    assert!(observed(Rules::Baekjoon, |_| 3).starts_with("It always prints the same number: 3,"));
    assert!(observed(Rules::Baekjoon, |board| expected(board) + 2).ends_with("always 2 too high."));
}

#[test]
#[ignore = "slow"]
fn ignored_snakes_and_the_order_of_lines_are_observed() {
    let text = observed(Rules::Baekjoon, |board| board.ladders()[0].start as i64);
    assert!(text.contains("never changed when the snakes did"), "{text}");
    assert!(
        text.contains("changes with the order of the lines"),
        "{text}"
    );
    let text = observed(Rules::Baekjoon, |board| 2 * expected(board));
    assert!(
        !text.contains("never changed") && !text.contains("order"),
        "{text}"
    );
}

#[test]
#[ignore = "slow"]
fn where_it_fails_is_observed() {
    let text = observed(Rules::Baekjoon, |board| {
        let route = best_route(board).unwrap();
        (route.len() + 30 * route.iter().filter(|step| step.to < step.landed).count()) as i64
    });
    assert!(
        text.contains("too high") && text.contains("only where the best route takes a snake"),
        "{text}"
    );
    let text = observed(Rules::HackerRank, |board| match expected(board) {
        -1 => board.jumps()[0].start as i64,
        rolls => rolls,
    });
    assert!(
        text.contains("right on every board with a way up"),
        "{text}"
    );
}

#[test]
fn leftover_prints_are_told_and_the_last_number_is_diagnosed() {
    let printing = |name| {
        let entry = catalogue::find(name).unwrap();
        let print = |board: &Board| Outcome::BadOutput(format!("at 1\n{}", entry.solve(board)));
        diagnosed(Rules::Baekjoon, print)
    };
    let (right, wrong) = (printing("reference"), printing("five-sided-die"));
    assert!(
        right.text().contains("last line is right") && right.model.is_none(),
        "{right:?}"
    );
    assert_eq!(wrong.fault, Some("five-sided-die"));
    for diagnosis in [right, wrong] {
        assert!(
            diagnosis
                .repair()
                .unwrap()
                .starts_with("Remove the other prints")
        );
    }
}

#[test]
fn a_solver_that_always_crashes_or_hangs_gets_no_model() {
    for outcome in [
        Outcome::Crash(String::new()),
        Outcome::TimeLimit,
        Outcome::Answer(-1),
    ] {
        let diagnosis = diagnosed(Rules::Baekjoon, |_| outcome.clone());
        assert!(diagnosis.model.is_none(), "{diagnosis:?}");
    }
}

/// Keeps the mode and the outcome of each run.
struct Counted<F>(F, Mutex<Vec<(RunMode, Outcome)>>);

impl<F: Fn(&Board) -> Outcome + Sync> Solver for Counted<F> {
    fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        let run = Run::of_each(cases, &self.0);
        self.1.lock().unwrap().push((mode, run.outcomes[0].clone()));
        Ok(run)
    }
}

/// Each way, from a first failure on a board with these jumps, and every run that it took.
fn ways_of(
    jumps: &[(usize, usize)],
    solve: impl Fn(&Board) -> Outcome + Sync,
) -> (Vec<Minimized>, Vec<(RunMode, Outcome)>) {
    let solver = Counted(solve, Mutex::default());
    let board = Board::new(Rules::Baekjoon, jumps.iter().copied()).unwrap();
    let first = oracle::test(&solver, &[board], RunMode::Search).unwrap();
    let recorded = Recorded::new(&solver, Record::default());
    let ways = recorded.every_way(recorded.minimize(first.unwrap()).unwrap());
    (ways.unwrap().all().to_vec(), solver.1.into_inner().unwrap())
}

#[test]
fn a_solver_with_a_model_is_shrunk_on_that_and_confirmed_once_for_each_way() {
    let entry = catalogue::find("five-sided-die").unwrap();
    let (ways, runs) = ways_of(&[(20, 21), (30, 31), (50, 40)], |board| entry.solve(board));
    let confirming = runs.iter().filter(|run| run.0 == RunMode::Confirm);
    assert_eq!(confirming.count(), ways.len());
    assert!(ways.iter().any(|found| found.runs == 1), "{ways:?}");
    assert_eq!(ways[0].failure.board().jumps().len(), 2);
}

#[test]
#[ignore = "slow"]
fn a_solver_that_has_run_out_once_is_waited_for_only_to_confirm() {
    let (ways, runs) = ways_of(&[(20, 21), (30, 31), (50, 40)], |board| {
        match board.jumps().len() {
            2 => Outcome::TimeLimit,
            _ => Outcome::Answer(0),
        }
    });
    let waits = |mode| {
        runs.iter()
            .filter(|&run| *run == (mode, Outcome::TimeLimit))
            .count()
    };
    assert_eq!((ways.len() > 1, waits(RunMode::Confirm)), (true, 1));
    assert!(waits(RunMode::Search) <= 2 && waits(RunMode::ShortLimit) > 10);
}

#[test]
fn a_solver_that_overflows_its_stack_is_surveyed_on_few_boards() {
    struct Crashes(&'static str);
    impl Solver for Crashes {
        fn run(&self, _: &[Board], _: RunMode) -> Result<Run, NotRun> {
            Ok(vec![Outcome::Crash(String::new())].into())
        }
        fn place(&self, _: &[Board], _: &Outcome, _: RunMode) -> Option<String> {
            Some(self.0.to_owned())
        }
    }
    let surveyed = [CrashSite::OVERFLOW, "on line 3"]
        .map(Crashes)
        .map(|solver| {
            let failure =
                oracle::test(&solver, &fit::varied(Rules::Baekjoon)[..1], RunMode::Search);
            let (failure, record) = (failure.unwrap().unwrap(), &mut Record::default());
            Questions::new(&solver, &failure, record)
                .survey(50)
                .unwrap()
                .len()
        });
    assert_eq!(surveyed, [12, 50]);
}
