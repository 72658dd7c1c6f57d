//! What a teacher stored: a suite, and the reports on five programs and two attempts.

use std::fs;

use serde_json::json;

use super::check::RIGHT;
use super::run::{BOARD, Folder};
use super::stored;

/// The stored reports, with a file for each program beside them.
fn marked_class() -> Folder {
    let folder = stored::copied("class-reports", "reports");
    for student in ["ann", "bob", "cy", "dee", "eve"] {
        folder.write(&format!("{student}/a.py"), RIGHT);
    }
    folder
}

#[test]
fn a_new_report_leaves_the_others_and_all_that_the_index_knew() {
    let folder = marked_class();
    folder.feed("explain greedy", BOARD).stdout(0);
    for file in stored::files("class-reports") {
        let is_same = folder.read(&format!("reports/{file}"))
            == stored::text(&format!("class-reports/{file}"));
        assert_eq!(is_same, !file.starts_with("index."), "{file}");
    }
    let index = folder.read("reports/index.md");
    let page = folder.read("reports/index.html");
    for (solver, fact) in [
        ("ann/a.py", "6→13 12→94"),
        ("bob/a.py", "200 boards"),
        ("cy/a.py", "a-py-2.md"),
        ("dee/a.py", "never closed"),
        ("eve/a.py", "out of date"),
        ("mark-only", "144 of 5,000"),
        ("distance-bfs", "500 boards"),
        ("greedy", "greedy.md"),
    ] {
        let mut rows = index.lines().filter(|line| line.starts_with('|'));
        assert!(
            rows.any(|row| row.contains(solver) && row.contains(fact)),
            "{solver}: {index}"
        );
        assert!(page.contains(solver), "{solver}");
    }
}

#[test]
fn a_program_is_tried_on_its_stored_board_and_keeps_its_page() {
    let folder = marked_class();
    let trap = "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\n\
                assert text != '2 1\\n6 13\\n12 94\\n7 2\\n'";
    folder.write("ann/a.py", format!("{trap}{RIGHT}"));
    // This search ends with the samples, so only the stored board can fail.
    let result = folder
        .run("check ann/a.py --seed 1 --boards 2 --json")
        .result(1);
    assert_eq!(result["counterexample"]["input"], "2 1\n6 13\n12 94\n7 2\n");
    assert_eq!(result["report"], "reports/a-py.md");
}

#[test]
fn a_stored_suite_is_scored_with_no_problem() {
    let folder = stored::copied("suite", "data");
    let json = folder.run("suite --score data --json").json(0);
    let result = &json["results"][0];
    assert_eq!(
        json!([json["format"], json["seed"], json["problems"]]),
        json!([1, 0, []])
    );
    assert_eq!(
        json!([result["rules"], result["cases"], result["missed"]]),
        json!(["hackerrank", 50, []])
    );
    assert!(result["caught"].as_array().unwrap().len() >= 90);
}

#[test]
fn a_stored_suite_is_replaced_whole_unless_it_was_edited() {
    let (words, case) = (
        "suite --rules baekjoon --out data",
        "data/01-catches-two-passes.ans",
    );
    let folder = stored::copied("suite", "data");
    let answer = folder.read(case);
    folder.write(case, "99\n");
    folder.run(words).stdout(2);
    assert_eq!(folder.read(case), "99\n");

    folder.write(case, answer);
    folder.run(words).stdout(0);
    assert_eq!(fs::read_dir(folder.path("data")).unwrap().count(), 101);
    assert_eq!(
        folder.run("suite --score data --json").result(0)["rules"],
        "baekjoon"
    );
}
