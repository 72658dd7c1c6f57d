//! What the authors of `tests/programs` are told. Those are model-written, after the habits of public
//! solutions. `src/check/verdict/tests.rs` tries their verdicts from many seeds.

use crate::harness::{Folder, assert_passes, assert_says, assert_verdict, can_build, check, read};

fn source(name: &str) -> String {
    read(&format!("tests/programs/{name}"))
}

#[track_caller]
fn assert_is_told(name: &str, code: i32, wanted: &[&str]) {
    if can_build(name) {
        let checked = Folder::with(name, source(name)).run("--boards 10000", &[name]);
        assert_eq!(checked.code, code, "{checked:?}");
        assert_says(&(checked.stdout + &checked.stderr), wanted);
    }
}

#[test]
fn right_programs_with_unusual_habits_pass_without_a_warning() {
    for (name, judge) in [
        ("helper-name.c", "baekjoon"),
        ("reads-until-the-end.cpp", "hackerrank"),
        ("relative-stdin.js", "baekjoon"),
        ("file-only-at-home.cpp", "baekjoon"),
        ("min-heap.js", "leetcode"),
        ("queue-with-values.js", "leetcode"),
        ("deep-recursion.py", "leetcode"),
    ] {
        if can_build(name) {
            let result = check(name, source(name), "--boards 60");
            assert_passes(&result, judge);
            assert!(!result["judge"].to_string().contains("input.txt"));
        }
    }
}

#[test]
fn state_that_leaks_at_leetcode_is_shown_on_two_boards_that_can_be_given_back() {
    let name = "keeps-state.py";
    if can_build(name) {
        let result = check(name, source(name), "");
        assert_eq!(result["counterexample"]["cases"], 2);
        assert_says(
            &result["notes"].to_string(),
            &["passes alone", "one process"],
        );
        let input = result["counterexample"]["input"].as_str().unwrap();
        let folder = Folder::with(name, source(name)).and("boards", input);
        assert_verdict(&folder.result("--board boards", &[name]), "wrong-answer");
    }
}

#[test]
fn a_read_past_the_end_is_a_crash_at_leetcode_with_its_line() {
    let told = [
        "crash",
        "heap-buffer-overflow",
        "volatile int known = rolls[next];",
    ];
    assert_is_told("reads-past-the-end.cpp", 1, &told);
}

#[test]
fn answers_that_vary_are_never_passed() {
    assert_is_told("flaky.cpp", 1, &["wrong-answer", "vary from run to run"]);
}

#[test]
fn a_failed_sample_is_said_at_once() {
    assert_is_told(
        "die-stops-at-five.cpp",
        1,
        &["Judge: Baekjoon, because", "format. It fails Baekjoon's"],
    );
}

#[test]
fn a_program_that_solves_no_samples_is_told_what_went_wrong() {
    assert_is_told(
        "another-judge.py",
        1,
        &["as a guess", "a judge that we do not know"],
    );
    assert_is_told(
        "reads-with-eval.py",
        1,
        &["as a guess", "SyntaxError", "eval(input())"],
    );
    assert_is_told("reads-a-file.js", 1, &["opens my-test.txt", "on stdin"]);
    assert_is_told("empty.py", 2, &["empty.py is empty"]);
}
