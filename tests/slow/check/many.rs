//! Several programs in one run.

use std::fs;

use serde_json::Value;

use crate::harness::{Folder, assert_says, can_build, edited, read, signalled, solution};

fn class() -> Option<Folder> {
    let right = solution("baekjoon", "py");
    let folder = Folder::with("ann/a.py", &right)
        .and("bob/a.py", read("tests/faulty/ladder-optional.py"))
        .and("cy/a.py", edited(&right, "print(", "print([][0], "))
        .and("dee/a.c", "int main() { return 0 }")
        .and("eve/a.c", solution("leetcode", "c"));
    (can_build("a.py") && can_build("a.c")).then_some(folder)
}

#[test]
fn each_file_gets_a_result_in_the_order_given_and_a_report_of_its_own() {
    let Some(folder) = class() else { return };
    let files = [
        "bob/a.py",
        "dee/a.c",
        "absent.py",
        "ann/a.py",
        "cy/a.py",
        "eve/a.c",
    ];
    let checked = folder.run("--json --jobs 3 --boards 200", &files);
    assert_eq!(checked.code, 1);
    let json: Value = serde_json::from_str(&checked.stdout).unwrap();
    let results = json["results"].as_array().unwrap();
    let column = |field| -> Vec<_> { results.iter().filter_map(|it| it[field].as_str()).collect() };
    assert_eq!(column("solver"), files);
    let verdicts = [
        "wrong-answer",
        "cannot-run",
        "refused",
        "passed",
        "crash",
        "passed",
    ];
    assert_eq!(column("verdict"), verdicts);
    let reports = column("report");
    assert!(reports.len() == 2 && reports[0] != reports[1]);
    let index = fs::read_to_string(folder.path("reports/index.md")).unwrap();
    assert_says(&index, &files);
}

#[test]
fn the_table_has_each_files_verdict_board_and_fault() {
    let Some(folder) = class() else { return };
    let checked = folder.run(
        "--boards 200",
        &["ann/a.py", "bob/a.py", "cy/a.py", "dee/a.c"],
    );
    let lines: Vec<&str> = checked.stdout.lines().collect();
    assert_says(lines[0], &["file verdict board fault"]);
    assert_says(lines[1], &["ann/a.py passed"]);
    assert_says(
        lines[2],
        &["bob/a.py wrong-answer ladder", "ladder-optional"],
    );
    assert_says(lines[3], &["cy/a.py crash", "IndexError"]);
    assert_says(lines[4], &["dee/a.c cannot-run", "a.c:1"]);
}

#[test]
fn a_failed_build_outranks_an_unreadable_file_in_the_exit_code() {
    let Some(folder) = class() else { return };
    for (files, code) in [
        (["absent.py", "dee/a.c"], 3),
        (["ann/a.py", "absent.py"], 2),
        (["ann/a.py", "ann/a.py"], 0),
    ] {
        assert_eq!(folder.run("--boards 3", &files).code, code, "{files:?}");
    }
}

#[test]
fn ctrl_c_keeps_what_is_done() {
    let Some(folder) = class() else { return };
    let stuck = format!(
        "import time\nopen({:?}, 'w')\ntime.sleep(600)",
        folder.path("gate")
    );
    let folder = folder.and("stuck.py", stuck);
    let command = folder.command("--time-limit 600", &["cy/a.py", "stuck.py", "ann/a.py"]);
    let checked = signalled(&folder, command, "gate", "INT");
    assert_eq!(checked.code, 130);
    assert_says(
        &checked.stdout,
        &["cy/a.py crash", "2 programs still to check"],
    );
    let index = fs::read_to_string(folder.path("reports/index.md")).unwrap();
    assert_says(&index, &["cy/a.py"]);
}
