use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::TestDir;

#[test]
fn the_command_in_a_report_finds_the_same_failure() {
    let dir = TestDir::new();
    let found = dir
        .run("hunt small-queue --generator planted --seed 5 --json")
        .results(0);
    let report = dir.read("reports/small-queue.md");
    let command = report
        .lines()
        .find_map(|line| line.strip_prefix("ladderdiff hunt"))
        .unwrap();
    assert_eq!(dir.run(&format!("hunt {command} --json")).results(0), found);
}

#[test]
fn a_random_seed_is_printed_and_repeats_the_run() {
    let dir = TestDir::new();
    let first = dir.run("hunt greedy visited-start").out;
    let seed = first
        .lines()
        .find_map(|line| line.strip_prefix("Seed "))
        .unwrap()
        .trim_end_matches('.');
    assert_eq!(
        dir.run(&format!("hunt greedy visited-start --seed {seed}"))
            .out,
        first
    );
    assert!(
        first.contains("ladder 2→88, snake 94→3") && first.contains("reports/visited-start.md"),
        "{first}"
    );
}

#[test]
fn time_alone_lifts_the_budget_of_boards() {
    // `hunt` and `gen` share these options, and `gen` shows its boards while its time runs.
    let dir = TestDir::new();
    let mut endless = dir.command("gen --rules leetcode --seed 1 --time 3600");
    let mut child = endless.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.take(500).count(), 500);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_first_budget_to_run_out_ends_a_hunt() {
    let boards = |options| {
        let run = TestDir::new().run(&format!("hunt distance-bfs --json {options}"));
        run.results(0)[0]["boards"].as_u64().unwrap()
    };
    assert!((1..100_000).contains(&boards("--time 0.000001 --boards 100000")));
    assert_eq!(boards("--time 1000 --boards 10"), 10);
}

#[test]
fn bad_usage_is_exit_2_and_names_the_cure() {
    let dir = TestDir::new();
    dir.run("hunt gredy").is_refused_with("greedy");
    let with_a_file = TestDir::new();
    std::fs::write(with_a_file.0.path().join("mine.py"), "").unwrap();
    with_a_file
        .run("hunt mine.py")
        .is_refused_with("ladderdiff check mine.py");
    dir.run("hunt --rules judge").is_refused_with("hackerrank");
    dir.run("hunt --boards 0").is_refused_with("from 1 up");
    dir.run("hunt --time NaN").is_refused_with("above 0");
    dir.run("hunt --jobs 0").is_refused_with("from 1 to");
    dir.run("hunt flag-bfs --generator no-way-up")
        .is_refused_with("--rules hackerrank");
    assert_eq!(std::fs::read_dir(dir.0.path()).unwrap().count(), 0);
}

#[test]
fn ctrl_c_keeps_what_was_found_and_says_how_far_it_got() {
    let dir = TestDir::new();
    let mut hunt = dir.command("hunt greedy distance-bfs mark-only --time 600 --seed 1 --json");
    let child = hunt.stdout(Stdio::piped()).spawn().unwrap();
    let has_reported = (0..6_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        dir.0.path().join("reports/index.html").exists()
    });
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    let output = child.wait_with_output().unwrap();

    assert!(has_reported);
    assert_eq!(output.status.code(), Some(130));
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&json["interrupted"], &json["results"][0]["verdict"]),
        (&json!(true), &json!("wrong-answer"))
    );
    assert!(json["results"].get(2).is_none());
    assert!(dir.read("reports/greedy.md").contains("2 89"));
}
