use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::common::{Folder, assert_says};

#[test]
fn the_command_in_a_report_finds_the_same_failure() {
    let dir = Folder::new();
    let hunt = |words: &str| dir.run(&format!("hunt {words} --json")).result(0);
    let found = hunt("small-queue --generator planted --seed 5");
    let report = dir.read("reports/small-queue.md");
    let command = report
        .lines()
        .find_map(|line| line.strip_prefix("ladderdiff hunt"));
    assert_eq!(hunt(command.unwrap()), found);
}

#[test]
fn a_random_seed_is_printed_and_repeats_the_run() {
    let hunt = |options: &str| Folder::new().run(&format!("hunt greedy visited-start {options}"));
    let first = hunt("").stdout(0);
    let seed = first.lines().find_map(|line| line.strip_prefix("Seed "));
    let seed = seed.unwrap().trim_end_matches('.');
    assert_eq!(hunt(&format!("--seed {seed}")).stdout(0), first);
    assert_says(&first, &["2→88, snake 94→3", "reports/visited-start.md"]);
}

#[test]
fn time_alone_lifts_the_budget_of_boards() {
    // `hunt` and `gen` share these options, and `gen` shows its boards while its time runs.
    let dir = Folder::new();
    let mut endless = dir.command("gen --rules leetcode --seed 1 --time 3600");
    let mut child = endless.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.take(500).count(), 500);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_first_budget_to_run_out_ends_a_hunt() {
    let boards = |options| {
        let run = Folder::new().run(&format!("hunt distance-bfs --json {options}"));
        run.result(0)["boards"].as_u64().unwrap()
    };
    assert!((1..100_000).contains(&boards("--time 0.000001 --boards 100000")));
    assert_eq!(boards("--time 1000 --boards 10"), 10);
}

#[test]
fn ctrl_c_keeps_what_was_found_and_says_how_far_it_got() {
    let dir = Folder::new();
    let mut hunt = dir.command("hunt greedy distance-bfs mark-only --time 600 --seed 1 --json");
    let child = hunt.stdout(Stdio::piped()).spawn().unwrap();
    let has_reported = (0..6_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        dir.path("reports/index.html").exists()
    });
    let interrupt = format!("kill -INT {}", child.id());
    (Command::new("sh").args(["-c", &interrupt]).status()).unwrap();
    let output = child.wait_with_output().unwrap();

    assert!(has_reported);
    assert_eq!(output.status.code(), Some(130));
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(json["interrupted"], true);
    assert_eq!(json["results"][0]["verdict"], "wrong-answer");
    assert!(json["results"].get(2).is_none());
    assert!(dir.read("reports/greedy.md").contains("2 89"));
}
