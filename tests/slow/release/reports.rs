//! A folder of reports that the release wrote is added to, and nothing in it is lost.

use std::fs;

use super::run::{BOARD, Folder};
use super::stored;

/// Each report in `old-reports/`: its name, its solver, and a jump of its board.
const OLD: [(&str, &str, &str); 5] = [
    ("flag-bfs", "flag-bfs", "10→5"),
    ("greedy", "greedy", "95→1"),
    ("mark-only", "mark-only", "3→9"),
    ("solution-py", "a/solution.py", "12→94"),
    ("solution-py-2", "b/solution.py", "4→3"),
];

/// A folder whose `reports/` is a copy of the stored one.
fn with_old_reports() -> Folder {
    stored::copied("old-reports", "reports")
}

/// Asserts that both indexes list every old report, and that all but the `replaced` one are as
/// they were.
#[track_caller]
fn assert_nothing_lost(folder: &Folder, replaced: Option<&str>) {
    for file in stored::files("old-reports") {
        let name = file.split('.').next();
        if name != Some("index") && name != replaced {
            let old = stored::text(&format!("old-reports/{file}"));
            assert!(
                folder.read(&format!("reports/{file}")) == old,
                "{file} changed"
            );
        }
    }
    for (name, solver, jump) in OLD {
        assert_listed(folder, "index", name);
        for index in ["reports/index.md", "reports/index.html"].map(|file| folder.read(file)) {
            assert!(index.contains(solver), "{solver} is not in\n{index}");
            assert!(
                Some(name) == replaced || index.contains(jump),
                "{jump} is not in\n{index}"
            );
        }
    }
    assert!(!folder.path("reports/index-2.md").exists());
}

#[track_caller]
fn assert_listed(folder: &Folder, index: &str, name: &str) {
    for ending in ["md", "html"] {
        let index = folder.read(&format!("reports/{index}.{ending}"));
        let page = format!("{name}.{ending}");
        assert!(index.contains(&page), "{page} is not in\n{index}");
        assert!(folder.path(&format!("reports/{page}")).is_file(), "{page}");
    }
}

#[test]
fn each_command_adds_to_the_old_reports() {
    let folder = with_old_reports();
    for (words, name) in [
        ("hunt visited-start --seed 1", "visited-start"),
        ("explain starts-on-zero", "starts-on-zero"),
        (
            "exhaust follows-chains --side 3 --jumps 2",
            "follows-chains",
        ),
    ] {
        folder.feed(words, "1 1\n7 94\n95 3\n").stdout(0);
        assert_listed(&folder, "index", name);
        assert!(folder.path(&format!("reports/{name}.svg")).is_file());
        assert_nothing_lost(&folder, None);
    }
}

#[test]
fn a_new_failure_replaces_that_solvers_old_report_alone() {
    let folder = with_old_reports();
    let result = folder
        .feed("explain greedy --no-shrink --json", BOARD)
        .result(0);
    assert_eq!(result["report"], "reports/greedy.md");
    assert!(folder.read("reports/greedy.md").contains(BOARD));
    assert!(!folder.read("reports/index.md").contains("95→1"));
    assert_nothing_lost(&folder, Some("greedy"));
    let files = fs::read_dir(folder.path("reports")).unwrap();
    let mut names = files.map(|file| file.unwrap().file_name());
    assert!(!names.any(|name| name.to_string_lossy().starts_with("greedy-2")));
}

#[test]
fn a_pass_leaves_the_old_report() {
    let folder = with_old_reports();
    let result = folder.feed("explain mark-only --json", BOARD).result(0);
    assert_eq!(result["verdict"], "passed");
    assert_nothing_lost(&folder, None);
}

#[test]
fn a_program_is_told_from_others_with_its_file_name() {
    for (program, name) in [
        ("b/solution.py", "solution-py-2"),
        ("c/solution.py", "c-solution-py"),
    ] {
        let folder = with_old_reports();
        folder.write(program, "print(0)\n");
        let words = format!("check {program} --rules baekjoon --board - --json");
        let result = folder.feed(&words, BOARD).result(1);
        assert_eq!(result["report"], format!("reports/{name}.md"));
        assert_listed(&folder, "index", name);
        assert_nothing_lost(&folder, Some(name));
    }
}

#[test]
fn the_users_own_files_and_copies_are_left_alone() {
    let folder = with_old_reports();
    let copy = stored::text("old-reports/greedy.html");
    let theirs = [
        ("reports/kept.html", copy.as_str()),
        ("reports/greedy.md", "My notes on greedy.\n"),
        ("reports/index.html", "<p>My own page.</p>\n"),
    ];
    for (file, text) in theirs {
        folder.write(file, text);
    }
    let result = folder.feed("explain greedy --json", BOARD).result(0);
    assert_eq!(result["report"], "reports/greedy-2.md");
    for (file, text) in theirs {
        assert!(folder.read(file) == text, "{file} changed");
    }
    for name in ["greedy-2", "flag-bfs", "solution-py"] {
        assert_listed(&folder, "index-2", name);
    }
}
