//! What a broken program is told.
//!
//! The programs in `tests/faulty` have the catalogue's faults, written in other languages and styles.
//! Each file is named after its fault, and those that begin with `unknown` are outside the catalogue.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::harness::{Folder, assert_says, can_build, check, edited, read};

fn result_of(folder: &str, file: &str) -> Option<Value> {
    can_build(file).then(|| {
        check(
            file,
            read(&format!("tests/{folder}/{file}")),
            "--boards 1000",
        )
    })
}

/// That a program of `tests/programs` gets this model, and a diagnosis with these words in it.
fn assert_is_told(file: &str, model: Option<&str>, words: &[&str]) {
    if let Some(result) = result_of("programs", file) {
        let diagnosis = &result["diagnosis"];
        assert_eq!(diagnosis["model"].as_str(), model, "{file}: {diagnosis}");
        assert_says(
            &format!("{} {}", diagnosis["text"], diagnosis["repair"]),
            words,
        );
    }
}

#[test]
fn two_faults_are_both_told() {
    let model = Some("snakes-ignored+never-rolls-a-one");
    assert_is_told(
        "two-faults.py",
        model,
        &["ignores the snakes", "never rolls a one"],
    );
}

#[test]
fn each_broken_example_is_told_what_its_author_must_learn() {
    let told = |file, model, words: &[&str]| assert_is_told(file, Some(model), words);
    told(
        "die-stops-at-five.cpp",
        "five-sided-die",
        &["never rolls a six"],
    );
    told(
        "walks-backwards.py",
        "moves-backwards",
        &["may move backwards"],
    );
    told(
        "walks-only-by-sixes.py",
        "only-rolls-sixes",
        &["Away from jumps it only rolls sixes"],
    );
    told(
        "jump-skipped-if-seen.py",
        "jump-skipped-if-seen",
        &["stays on a jump's start"],
    );
    told(
        "jump-is-a-move.py",
        "jump-costs-a-roll+one-too-few",
        &["costs it a roll", "One is taken off"],
    );
    told(
        "adds-the-end.cpp",
        "jump-end-added",
        &["as if it were a length"],
    );
    told(
        "stops-at-a-seen-square.java",
        "stops-at-a-seen-square",
        &["the first square that it has already seen"],
    );
    assert_is_told(
        "debug-prints.py",
        None,
        &["last line is right", "Remove the other prints"],
    );
    assert_is_told(
        "list-too-short.py",
        None,
        &["IndexError", "line 14", "rolls[end] < 0"],
    );
    assert_is_told(
        "keeps-state.py",
        None,
        &["one board leaves behind for the next"],
    );
}

#[test]
fn a_search_that_is_not_breadth_first_still_bears_its_model_out() {
    for (file, model) in [
        ("c19.cpp", "depth-cap"),
        ("c23.cpp", "furthest-first"),
        ("c33.java", "stops-at-a-ladder"),
    ] {
        if can_build(file) {
            let source = read(&format!("benches/diagnosis/programs/{file}"));
            let result = check(file, source, "--boards 3000");
            assert_says(&result["diagnosis"]["model"].to_string(), &[model]);
        }
    }
}

#[test]
fn a_program_gets_its_models_route_with_the_bad_move_marked() {
    if let Some(result) = result_of("faulty", "ladder-optional.py") {
        assert_eq!(result["diagnosis"]["fault"], "ladder-optional");
        let mistakes = &result["explanation"]["believed"]["mistakes"];
        assert_eq!(mistakes[0]["kind"], "skipped-jump", "{result:#}");
    }
}

#[test]
fn a_runaway_is_shrunk_on_its_model_to_three_jumps() {
    if can_build("main.py") {
        let source = read("tests/programs/walks-only-by-sixes.py");
        let reading = source.split("rolls = ").next().unwrap();
        let search = "seen, queue = {1}, deque([(1, 0)])
while queue[0][0] != 100:
    at, rolls = queue.popleft()
    for step in range(min(at + 6, 100), at, -1):
        if step not in seen:
            seen.add(jump.get(step, step))
            queue.append((jump.get(step, step), rolls + 1))
print(queue[0][1])
";
        for seed in 1..=3 {
            let options = format!("--seed {seed} --time-limit 1");
            let result = check("main.py", format!("{reading}{search}"), &options);
            assert_eq!(result["diagnosis"]["model"], "flag-bfs", "{result:#}");
            assert_eq!(result["counterexample"]["jumps"], 3, "{result:#}");
        }
    }
}

#[test]
fn a_wrong_last_number_is_diagnosed_after_the_board_is_shown() {
    if can_build("main.py") {
        let source = edited(
            &read("tests/programs/debug-prints.py"),
            "print(rolls[100])",
            "print(rolls[100] + 1)",
        );
        let stdout = Folder::with("main.py", source).run("", &["main.py"]).stdout;
        assert_says(
            &stdout,
            &[
                "last number behaves like one-too-many",
                "Remove the other prints",
            ],
        );
        assert_eq!(stdout.matches("Right answer").count(), 1, "{stdout}");
    }
}

#[test]
fn every_known_fault_gets_its_name_and_no_other_fault_gets_one() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faulty");
    let files: Vec<_> = fs::read_dir(folder).unwrap().collect();
    assert!(files.len() >= 14);
    for file in files {
        let file = file.unwrap().file_name().into_string().unwrap();
        if let Some(result) = result_of("faulty", &file) {
            let diagnosis = &result["diagnosis"];
            let fault = file
                .split('.')
                .next()
                .filter(|it| !it.starts_with("unknown"));
            assert!(diagnosis["text"].is_string(), "{file} was not caught");
            assert_eq!(diagnosis["fault"].as_str(), fault, "{file}: {diagnosis}");
        }
    }
}
