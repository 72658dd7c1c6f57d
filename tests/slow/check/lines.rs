//! The line that a broken program is told to look at. The programs of `tests/lines` are model-written,
//! and `expected.tsv` has the lines that may be named first, and words that the author must be told.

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

/// Checks the programs in these languages.
fn assert_each_is_told_its_line(extensions: &[&str]) {
    for row in read("tests/lines/expected.tsv").lines().skip(1) {
        let [name, rules, allowed, words] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("a row has four columns: {row}");
        };
        if !extensions.iter().any(|ending| name.ends_with(ending)) || !can_build(name) {
            continue;
        }
        let result = Folder::with(name, source(name)).result("", &[name]);
        let (diagnosis, first) = (
            &result["diagnosis"],
            numbers(&result).first().map(u64::to_string),
        );
        let is_allowed = allowed
            .split(',')
            .any(|line| Some(line) == first.as_deref());
        assert!(is_allowed && result["rules"] == rules, "{name}: {result:#}");
        assert_says(
            &diagnosis["lines"].to_string(),
            &Vec::from_iter(words.split("; ")),
        );
        let said = format!("{diagnosis} {}", result["notes"]).to_lowercase();
        match name {
            "marks-two-things.py" => assert_eq!(numbers(&result)[..2], [13, 14]),
            "one-pass.py" => assert!(
                diagnosis["model"].is_string() && !said.contains("queue"),
                "{said}"
            ),
            "never-takes.py" => assert!(!said.contains("input"), "{said}"),
            _ => {}
        }
    }
}

#[test]
fn each_python_program_is_told_its_line() {
    assert_each_is_told_its_line(&[".py"]);
}

#[test]
fn each_other_program_is_told_its_line() {
    assert_each_is_told_its_line(&[".c", ".cpp", ".java", ".js"]);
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
