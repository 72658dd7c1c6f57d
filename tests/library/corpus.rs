//! Replays `corpus/RULES/NAME.in` against `NAME.ans`, and against its row in `corpus/README.md`.

use std::fs;
use std::path::Path;

use ladderdiff::{Board, Outcome, Rules, catalogue};

/// Each board with its name, which is `RULES/NAME`, and its answer.
fn corpus() -> Vec<(String, Board, Outcome)> {
    let mut cases = Vec::new();
    for &rules in Rules::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("corpus/{rules}"));
        for file in fs::read_dir(folder).unwrap() {
            let path = file.unwrap().path();
            let read = |ending| fs::read_to_string(path.with_extension(ending)).unwrap();
            if path.extension().is_some_and(|ending| ending == "in") {
                let name = format!("{rules}/{}", path.file_stem().unwrap().display());
                let answer = Outcome::Answer(read("ans").trim().parse().unwrap());
                cases.push((name, Board::parse(&read("in"), rules).unwrap(), answer));
            }
        }
    }
    cases
}

#[test]
fn the_reference_and_every_sound_solver_give_the_recorded_answers() {
    for (name, board, answer) in corpus() {
        let solvers = catalogue::attempts().chain(catalogue::faults());
        let solvers = solvers.chain(catalogue::find("reference"));
        for solver in solvers.filter(|solver| solver.is_sound(board.rules())) {
            assert_eq!(solver.solve(&board), answer, "{solver:?} on {name}");
        }
    }
}

#[test]
fn all_nine_attempts_pass_both_of_baekjoons_samples() {
    let mut samples = corpus();
    samples.retain(|(name, ..)| name.starts_with("baekjoon/sample"));
    assert_eq!(samples.len(), 2);
    for (name, board, answer) in samples {
        for attempt in catalogue::attempts().take(9) {
            assert_eq!(attempt.solve(&board), answer, "{attempt:?} on {name}");
        }
    }
}

#[test]
fn each_flawed_attempt_fails_the_boards_under_its_name_as_the_readme_says() {
    let corpus = corpus();
    for attempt in catalogue::attempts().take(9) {
        let prefix = format!("/{}", attempt.name());
        let cases = Vec::from_iter(corpus.iter().filter(|(name, ..)| name.contains(&prefix)));
        let is_sound = Rules::ALL.iter().all(|&rules| attempt.is_sound(rules));
        assert_eq!(cases.is_empty(), is_sound, "{attempt:?}");
        for (name, board, answer) in cases {
            let outcome = attempt.solve(board);
            assert_ne!(outcome, *answer, "{name}");
            // A find that was copied in needs no row.
            if let Some(row) = row(name) {
                let answers = [answer.to_string(), outcome.to_string()];
                assert_eq!(row[..2], answers, "{name}");
            }
        }
    }
}

#[test]
#[cfg(feature = "cli")]
fn each_board_shows_the_way_that_the_readme_gives_and_greedy_has_one_for_each_flaw() {
    let folder = crate::common::Folder::new();
    let mut ways_of_greedy = std::collections::HashSet::new();
    for (name, board, _) in corpus() {
        let Some(row) = row(&name) else { continue };
        let mut attempts = catalogue::attempts().map(|attempt| attempt.name());
        let attempt = attempts.find(|attempt| name.contains(&format!("/{attempt}")));
        // To confirm a runaway takes 512 MB, and an attempt has only one way to run away.
        let Some(attempt) = attempt.filter(|_| row[1] != "runaway") else {
            continue;
        };
        let words = format!("explain {attempt} --no-shrink --json");
        let result = folder.feed(&words, board.to_string()).result(0);
        assert_eq!(result["counterexamples"][0]["way"], row[2], "{name}");
        ways_of_greedy.extend((attempt == "greedy").then_some(row[2]));
    }
    let flaws = include_str!("../../src/attempts/greedy.rs").matches("// FLAW:");
    assert_eq!(ways_of_greedy.len(), flaws.count());
}

/// The cells after the board's name, in its row of the README.
fn row(name: &str) -> Option<Vec<&'static str>> {
    let readme = include_str!("../../corpus/README.md");
    let (_, rest) = readme.split_once(&format!("| `{name}` | "))?;
    Some(rest.lines().next()?.split(" | ").collect())
}
