//! The bodies of the fuzz targets. They know no fuzzing engine, so ordinary tests run them too.

use std::path::{Path, PathBuf};

use arbitrary::Unstructured;

use crate::board::{read, write};
use crate::catalogue::{self, Entry};
use crate::generate::Generator;
use crate::hunt::{Minimized, minimize};
use crate::oracle::{Failure, test};
use crate::report::{Folder, Report, Subject};
use crate::shrink::{Shrinker, Size};
use crate::solver::RunMode;
use crate::{Board, Rules, reference, text};

pub(crate) fn failure(entry: &Entry, board: &Board) -> Option<Failure> {
    test(entry, std::slice::from_ref(board), RunMode::Search).expect("a port always runs")
}

/// Runs a flawed attempt, under its own rules, on the board that the bytes stand for.
///
/// # Panics
///
/// On a find, after shrinking and reporting it, because a panic aborts the fuzzer at once.
#[cfg(feature = "internals")]
pub fn attempt(name: &str, bytes: &[u8]) {
    if let Some(message) = find(name, bytes, Path::new("reports")) {
        panic!("{message}");
    }
}

fn find(name: &str, bytes: &[u8], out: &Path) -> Option<String> {
    let entry = catalogue::find(name).expect("a target is named after its solver");
    let board = Generator::Mix.board(entry.own_rules(), &mut Unstructured::new(bytes));
    let found = minimize(entry, failure(entry, &board)?).expect("a port always runs");
    let failure = &found.failure;
    let saved = match report(entry, &found, out) {
        Ok(path) => std::path::absolute(&path)
            .unwrap_or(path)
            .display()
            .to_string(),
        Err(error) => format!("none ({error})"),
    };
    Some(format!(
        "{name}: {} on {}\n\n{}\nright answer: {}\n{name}: {}\nreport: {}\n",
        failure.verdict(),
        failure.board().summary(),
        failure.board(),
        failure.expected,
        failure.outcome,
        text::one_line(&saved),
    ))
}

fn report(
    entry: &'static Entry,
    found: &Minimized,
    out: &Path,
) -> Result<PathBuf, crate::report::Error> {
    let board = found.failure.board();
    let command = crate::report::explain_command(entry.name(), board);
    let subject = Subject::built_in(entry, board.rules());
    Folder::open(out)?.write(&Report::new(&subject, found, command, Vec::new()))
}

/// The plain search, the fast one and every attempt that is sound under the board's rules.
///
/// # Panics
///
/// If they disagree.
pub fn agree(board: &Board) {
    let plain = reference::best_route(board).map(|route| route.len());
    assert_eq!(
        reference::fewest_rolls(board),
        plain,
        "the fast solver, on\n{board}"
    );
    for entry in catalogue::attempts().filter(|entry| entry.is_sound(board.rules())) {
        assert_eq!(
            entry.solve(board),
            plain.into(),
            "{}, on\n{board}",
            entry.name()
        );
    }
}

/// Reads any bytes, under each rule set and under none.
///
/// # Panics
///
/// If what was read, once written, does not read back the same.
pub fn parse(bytes: &[u8]) {
    for rules in Rules::ALL.iter().copied().map(Some).chain([None]) {
        for cases in read::inputs(bytes, rules).flatten() {
            let written = write::input(&cases);
            let again: Vec<_> = read::inputs(written.as_bytes(), None)
                .map(Result::ok)
                .collect();
            assert_eq!(again, [Some(cases)], "reading back\n{written}");
        }
    }
}

/// Shrinks the board for one of the solvers that fail on it.
///
/// # Panics
///
/// If the result is invalid or larger, or no longer fails in the same way.
pub fn shrink(board: &Board, choice: usize) {
    // Enough to get through every pass on a small board, and few enough to keep the fuzzer moving.
    const RUNS: usize = 1_500;
    let solvers: Vec<&Entry> = catalogue::all().collect();
    let mut in_turn = solvers
        .iter()
        .cycle()
        .skip(choice % solvers.len())
        .take(solvers.len());
    let verdict = |entry, board: &Board| failure(entry, board).map(|failure| failure.verdict());
    let Some((entry, first)) = in_turn.find_map(|&entry| Some((entry, verdict(entry, board)?)))
    else {
        return;
    };

    let queue = first.is_exhaustion().then_some(entry as _);
    let small = &Shrinker::new(board.clone(), queue)
        .run(RUNS, |candidate| verdict(entry, candidate) == Some(first));
    let context = format!("{}: {board:?} shrank to {small:?}", entry.name());
    assert_eq!(
        Board::parse(&small.to_string(), board.rules())
            .ok()
            .as_ref(),
        Some(small),
        "{context}"
    );
    assert!(
        Size::new(small, queue) <= Size::new(board, queue),
        "{context}"
    );
    assert_eq!(verdict(entry, small), Some(first), "{context}");
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::strategy::ValueTree;

    use super::*;
    use crate::testing::{any_board, seeded};

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_quiet_targets_are_quiet(board in any_board(), choice: usize) {
            agree(&board);
            parse(board.to_string().as_bytes());
            shrink(&board, choice);
        }
    }

    #[test]
    fn a_find_shows_the_board_both_answers_and_a_report_that_exists() {
        let out = tempfile::tempdir().unwrap();
        let mut runner = proptest::test_runner::TestRunner::deterministic();
        let mut bytes = || {
            vec(any::<u8>(), 200)
                .new_tree(&mut runner)
                .unwrap()
                .current()
        };
        let message = (0..200)
            .find_map(|_| find("visited-start", &bytes(), out.path()))
            .unwrap();
        assert!(message.contains("\n1 1\n2 88\n94 3\n"), "{message}");
        assert!(
            message.contains("right answer: 4\nvisited-start: 3\n"),
            "{message}"
        );
        let path = message
            .lines()
            .find_map(|line| line.strip_prefix("report: "))
            .unwrap();
        assert!(std::fs::read_to_string(path).unwrap().contains("94 3"));
    }
}
