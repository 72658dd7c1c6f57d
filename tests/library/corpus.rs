//! Replays `corpus/RULES/NAME.in` against `NAME.ans`.

use std::fs;
use std::path::Path;

use ladderdiff::{Board, Outcome, Rules, catalogue};

/// Each board, with its name and its recorded answer.
fn corpus() -> Vec<(String, Board, Outcome)> {
    let mut boards = Vec::new();
    for &rules in Rules::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("corpus")
            .join(rules.name());
        for file in fs::read_dir(folder).unwrap() {
            let path = file.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "in") {
                let board = Board::parse(&fs::read_to_string(&path).unwrap(), rules).unwrap();
                let answer = fs::read_to_string(path.with_extension("ans")).unwrap();
                let name = format!("{rules}/{}", path.file_stem().unwrap().display());
                boards.push((name, board, Outcome::Answer(answer.trim().parse().unwrap())));
            }
        }
    }
    assert!(boards.len() >= 17);
    boards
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
    assert_eq!((samples.len(), catalogue::attempts().count()), (2, 9));
    for (name, board, answer) in samples {
        for entry in catalogue::attempts() {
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
