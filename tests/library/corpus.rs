//! Replays `corpus/RULES/NAME.in` against `NAME.ans`, and against its row in `corpus/README.md`.

use std::fs;
use std::path::Path;

use ladderdiff::{Board, Outcome, Rules, catalogue};

struct Case {
    /// `RULES/NAME`
    name: String,
    board: Board,
    answer: Outcome,
}

fn corpus() -> Vec<Case> {
    let mut cases = Vec::new();
    for &rules in Rules::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("corpus/{rules}"));
        for file in fs::read_dir(folder).unwrap() {
            let path = file.unwrap().path();
            let read = |ending| fs::read_to_string(path.with_extension(ending)).unwrap();
            if path.extension().is_some_and(|ending| ending == "in") {
                cases.push(Case {
                    name: format!("{rules}/{}", path.file_stem().unwrap().display()),
                    board: Board::parse(&read("in"), rules).unwrap(),
                    answer: Outcome::Answer(read("ans").trim().parse().unwrap()),
                });
            }
        }
    }
    cases
}

#[test]
fn the_reference_and_every_sound_solver_give_the_recorded_answers() {
    for Case {
        name,
        board,
        answer,
    } in corpus()
    {
        let solvers = catalogue::find("reference")
            .into_iter()
            .chain(catalogue::attempts())
            .chain(catalogue::faults());
        for solver in solvers.filter(|solver| solver.is_sound(board.rules())) {
            assert_eq!(solver.solve(&board), answer, "{solver:?} on {name}");
        }
    }
}

#[test]
fn all_nine_attempts_pass_both_of_baekjoons_samples() {
    let mut samples = corpus();
    samples.retain(|case| case.name.starts_with("baekjoon/sample"));
    assert_eq!(samples.len(), 2);
    for Case {
        name,
        board,
        answer,
    } in samples
    {
        for attempt in catalogue::attempts().take(9) {
            assert_eq!(attempt.solve(&board), answer, "{attempt:?} on {name}");
        }
    }
}

#[test]
fn each_flawed_attempt_fails_the_boards_under_its_name_as_the_readme_says() {
    let (corpus, readme) = (corpus(), include_str!("../../corpus/README.md"));
    for attempt in catalogue::attempts().take(9) {
        let prefix = format!("/{}", attempt.name());
        let cases = Vec::from_iter(corpus.iter().filter(|case| case.name.contains(&prefix)));
        let is_sound = Rules::ALL.iter().all(|&rules| attempt.is_sound(rules));
        assert_eq!(cases.is_empty(), is_sound, "{attempt:?}");
        for Case {
            name,
            board,
            answer,
        } in cases
        {
            let outcome = attempt.solve(board);
            assert_ne!(outcome, *answer, "{name}");
            // A find that was copied in needs no row.
            if let Some((_, row)) = readme.split_once(&format!("| `{name}` | ")) {
                assert!(
                    row.starts_with(&format!("{answer} | {outcome} |")),
                    "{name}: {outcome}"
                );
            }
        }
    }
}
