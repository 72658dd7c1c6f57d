//! The line that a broken program is told to look at. The programs of `tests/lines` are model-written,
//! and `expected.tsv` has the lines that may be named first.

use std::fs;

use serde_json::Value;

use crate::harness::{Folder, assert_says, can_build, edited, read, solution};

fn source(name: &str) -> String {
    read(&format!("tests/lines/{name}"))
}

fn numbers(result: &Value) -> Vec<u64> {
    let lines = result["diagnosis"]["lines"].as_array().unwrap().iter();
    lines.map(|line| line["line"].as_u64().unwrap()).collect()
}

/// That the first line named is one that `expected.tsv` allows, and that the lines have these words.
#[track_caller]
fn assert_is_told(name: &str, words: &[&str]) -> Option<Value> {
    let table = read("tests/lines/expected.tsv");
    let row = table.lines().find(|row| row.starts_with(name)).unwrap();
    let row = Vec::from_iter(row.split('\t'));
    let result = can_build(name).then(|| Folder::with(name, source(name)).result("", &[name]))?;
    assert_eq!(result["rules"], row[1]);
    let lines = &result["diagnosis"]["lines"];
    let first = lines[0]["line"].to_string();
    assert!(row[2].split(',').any(|line| line == first), "{lines:#}");
    assert_says(&lines.to_string(), words);
    Some(result)
}

#[test]
fn a_square_where_nobody_can_stand() {
    assert_is_told("stands-on-a-jump.py", &["nobody can stand on it"]);
}

#[test]
fn an_entry_that_was_never_set() {
    assert_is_told("table-stops-short.java", &["never sets `target[100]`"]);
}

#[test]
fn a_count_that_is_taken_for_a_jump() {
    assert_is_told("one-list-two-jobs.py", &["takes that for the board"]);
}

#[test]
fn a_test_that_finds_the_mark_of_another_square() {
    let words = ["this test turns it away", "only passed through"];
    if let Some(result) = assert_is_told("marks-two-things.py", &words) {
        assert_eq!(numbers(&result)[..2], [13, 14]);
    }
}

#[test]
fn a_search_that_never_leaves_the_first_square() {
    assert_is_told("inverted-test.cpp", &["turns away every roll"]);
}

#[test]
fn a_square_that_is_text() {
    assert_is_told("text-for-a-number.js", &["joined to it, and not added"]);
}

#[test]
fn a_table_with_no_queue_hears_nothing_of_one() {
    if let Some(result) = assert_is_told("one-pass.py", &["never comes back"]) {
        let diagnosis = result["diagnosis"].to_string();
        assert!(result["diagnosis"]["model"].is_string(), "{diagnosis}");
        assert!(!diagnosis.to_lowercase().contains("queue"), "{diagnosis}");
    }
}

#[test]
fn a_queue_that_is_an_array() {
    assert_is_told("array-for-a-queue.c", &["takes the snake", "turns it away"]);
}

#[test]
fn a_square_that_is_queued_again_and_again() {
    assert_is_told("queues-again.cpp", &["again and again"]);
}

#[test]
fn an_endless_loop_is_not_blamed_on_the_input() {
    if let Some(result) = assert_is_told("never-takes.py", &["always from square 1"]) {
        let said = format!("{} {}", result["diagnosis"], result["notes"]);
        assert!(!said.contains("input"), "{said}");
    }
}

#[test]
fn a_call_that_repeats() {
    assert_is_told("recurses-for-ever.py", &["This call repeats without end"]);
}

#[test]
fn a_matrix_that_is_misread_is_not_blamed_on_the_search() {
    assert_is_told("rows-start-wrong.java", &["in `jump["]);
}

#[test]
fn a_stray_print_and_then_the_mistake_behind_it() {
    let words = ["prints more than the answer", "never tries a roll of 6"];
    assert_is_told("prints-and-is-wrong.py", &words);
}

#[test]
fn the_report_leads_with_the_line_and_keeps_the_source_as_text() {
    if can_build("main.py") {
        let comment = "  # <script>alert(1)</script> \x1b[2J ```";
        let push = "todo.append([state[0] + pips, state[1] + 1])";
        let source = edited(
            &source("stands-on-a-jump.py"),
            push,
            &[push, comment].concat(),
        );
        let folder = Folder::with("main.py", source);
        let stdout = folder.run("--out out", &["main.py"]).stdout;
        let place = |words| stdout.find(words).expect(&stdout);
        assert!(place("Line 15") < place(push) && place(push) < place("visited-start"));
        assert!(!stdout.contains('\x1b'), "{stdout}");
        let page = fs::read_to_string(folder.path("out/main-py.html")).unwrap();
        assert_says(
            &page,
            &["Line 15", "from collections import deque", "alert(1)"],
        );
        assert!(!page.contains("<script>alert"));
    }
}

/// Each of these pairs differs only in something that stops the second from being watched.
#[test]
fn a_copy_that_does_not_build_or_acts_otherwise_costs_only_the_line() {
    let in_c = source("array-for-a-queue.c");
    let in_python = source("stands-on-a-jump.py");
    let is_watched = "'LADDERDIFF_LOG' in __import__('os').environ";
    for (name, plain, unwatchable) in [
        ("main.c", &in_c, format!("{in_c}int ladderdiff_write;\n")),
        (
            "main.py",
            &in_python,
            edited(
                &in_python,
                "print(state[1])",
                &format!("print(state[1] + ({is_watched}))"),
            ),
        ),
    ] {
        if can_build(name) {
            let seen = Folder::with(name, plain).result("", &[name]);
            let folder = Folder::with(name, unwatchable);
            let unseen = folder.result("--out out", &[name]);
            assert!(!numbers(&seen).is_empty() && numbers(&unseen).is_empty());
            for field in ["verdict", "boards", "counterexample"] {
                assert_eq!(seen[field], unseen[field]);
            }
            let report = format!("out/{}.md", name.replace('.', "-"));
            let report = fs::read_to_string(folder.path(&report)).unwrap();
            assert_says(&report, &["No line can be named", "First within reach"]);
        }
    }
}

/// Whole programs and functions, for each judge.
#[test]
fn a_die_without_a_six_is_found_in_programs_and_functions() {
    for (judge, extension, six, five) in [
        ("baekjoon", "c", "here + 6", "here + 5"),
        ("baekjoon", "java", "here + 6", "here + 5"),
        ("baekjoon", "js", "here + 6", "here + 5"),
        ("hackerrank", "c", "roll <= 6", "roll <= 5"),
        ("leetcode", "c", "here + 6", "here + 5"),
        ("leetcode", "py", "[:6]", "[:5]"),
    ] {
        let (name, right) = (format!("solution.{extension}"), solution(judge, extension));
        if can_build(&name) {
            let line = right.lines().position(|line| line.contains(six)).unwrap() as u64 + 1;
            let result = Folder::with(&name, edited(&right, six, five)).result("", &[&name]);
            assert_eq!(numbers(&result).first(), Some(&line), "{judge} {name}");
        }
    }
}
