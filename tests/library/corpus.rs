//! Replays `corpus/RULES/NAME.in` against `NAME.ans`, and the suites in `corpus/RULES/suite`.

use std::fs;
use std::path::Path;

use ladderdiff::{Board, Outcome, Rules, catalogue, reference};

/// The boards of a folder under `corpus/`, each with its case's name and its recorded answer.
fn cases(folder: &str, rules: Rules) -> Vec<(String, Board, Outcome)> {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus");
    let mut cases = Vec::new();
    for file in fs::read_dir(corpus.join(folder)).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "in") {
            let name = format!("{folder}/{}", path.file_stem().unwrap().display());
            let answers = fs::read_to_string(path.with_extension("ans")).unwrap();
            let answers = Vec::from_iter(answers.lines().map(|it| it.parse::<i64>().unwrap()));
            let boards = boards(&fs::read_to_string(&path).unwrap(), rules, answers.len());
            let answered = boards.into_iter().zip(answers);
            cases.extend(answered.map(|(board, answer)| (name.clone(), board, answer.into())));
        }
    }
    cases
}

/// The library reads one board at a time, so a HackerRank input of several is taken apart here.
fn boards(input: &str, rules: Rules, count: usize) -> Vec<Board> {
    if count == 1 {
        return vec![Board::parse(input, rules).unwrap()];
    }
    let mut numbers = input.split_whitespace().map(|it| it.parse().unwrap());
    let mut next = || -> usize { numbers.next().unwrap() };
    assert_eq!(next(), count);
    let mut list = || Vec::from_iter((0..next()).map(|_| (next(), next())));
    Vec::from_iter((0..count).map(|_| Board::new(rules, [list(), list()].concat()).unwrap()))
}

/// The cases that were chosen one by one.
fn corpus() -> Vec<(String, Board, Outcome)> {
    let all = Vec::from_iter(Rules::ALL.iter().flat_map(|&it| cases(it.name(), it)));
    assert!(all.len() >= 17);
    all
}

/// `corpus/README.md` has the command that writes the suites again.
#[test]
fn each_judges_suite_catches_every_known_fault_and_no_sound_solver() {
    for &rules in Rules::ALL {
        let suite = cases(&format!("{rules}/suite"), rules);
        for (name, board, answer) in &suite {
            assert_eq!(*answer, reference::fewest_rolls(board).into(), "{name}");
        }
        for entry in catalogue::attempts().chain(catalogue::faults()) {
            let passes = (suite.iter()).all(|(_, board, answer)| entry.solve(board) == *answer);
            assert_eq!(passes, entry.is_sound(rules), "{entry:?} under {rules}");
        }
    }
}

#[test]
fn the_reference_and_every_sound_solver_give_the_recorded_answers() {
    for (name, board, answer) in corpus() {
        let solvers = catalogue::find("reference")
            .into_iter()
            .chain(catalogue::attempts())
            .chain(catalogue::faults());
        for entry in solvers.filter(|entry| entry.is_sound(board.rules())) {
            assert_eq!(entry.solve(&board), answer, "{entry:?} on {name}");
        }
    }
}

#[test]
fn all_nine_attempts_pass_both_of_baekjoons_samples() {
    let samples: Vec<_> = corpus()
        .into_iter()
        .filter(|(name, ..)| name.starts_with("baekjoon/sample"))
        .collect();
    assert_eq!(samples.len(), 2);
    for (name, board, answer) in samples {
        for entry in catalogue::attempts().take(9) {
            assert_eq!(entry.solve(&board), answer, "{entry:?} on {name}");
        }
    }
}

#[test]
fn each_counterexample_still_breaks_its_solver() {
    let corpus = corpus();
    for (name, solver, says) in [
        ("baekjoon/dead-end-guess", "greedy", "-1"),
        ("baekjoon/walk-past-snake", "visited-start", "3"),
        ("baekjoon/walk-past-snake", "roll-then-jump", "3"),
        ("baekjoon/free-edge-out-of-order", "zero-cost-bfs", "17"),
        ("baekjoon/queue-800-megabytes", "flag-bfs", "runaway"),
        ("baekjoon/queue-gigabytes", "table-bfs", "runaway"),
        ("baekjoon/ladder-is-not-optional", "ladder-optional", "6"),
        ("hackerrank/no-way-up", "flag-bfs", "no-answer"),
        ("leetcode/chain-not-followed", "mark-only", "2"),
        ("leetcode/start-is-also-an-end", "mark-only", "4"),
    ] {
        let (_, board, _) = corpus.iter().find(|(its, ..)| its == name).unwrap();
        assert_eq!(
            catalogue::find(solver).unwrap().solve(board).to_string(),
            says,
            "{solver} on {name}"
        );
    }
}
