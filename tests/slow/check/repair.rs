//! Checking a file again, after a change.

use std::fs;

use crate::harness::{Folder, assert_says, assert_verdict, solve};

const PROGRAM: [&str; 3] = ["--", "sh", "script"];

/// Right on the samples, and wrong on some other boards.
fn wrong() -> Folder {
    Folder::with("script", format!("{} --solver visited-start", solve()))
}

#[test]
fn the_board_that_failed_last_time_is_tried_first_and_said_to_be_right_now() {
    let folder = wrong();
    let first = folder.result("", &PROGRAM);
    // This search ends with the samples, so only the stored board can fail.
    let again = folder.result("--boards 2", &PROGRAM);
    assert_verdict(&again, "wrong-answer");
    assert_eq!(
        again["counterexample"]["input"],
        first["counterexample"]["input"]
    );

    fs::write(folder.path("script"), solve()).unwrap();
    let checked = folder.run("--boards 2", &PROGRAM);
    assert_eq!(checked.code, 0);
    assert_says(
        &checked.stdout,
        &["board that failed last time is now right"],
    );
    let report = fs::read_to_string(folder.path("reports/sh-script.md")).unwrap();
    assert_says(&report, &["Not settled", "right on 2 boards"]);
}

#[test]
fn a_seed_gives_the_same_result_whatever_is_stored() {
    let folder = wrong();
    assert_eq!(folder.result("", &PROGRAM), folder.result("", &PROGRAM));
}
