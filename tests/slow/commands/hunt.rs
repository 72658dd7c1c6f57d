use serde_json::{Value, json};

use super::TestDir;

#[test]
fn a_hunt_gives_the_nine_verdicts() {
    let dir = TestDir::new();
    let results = dir.run("hunt --boards 2000 --seed 1 --json").results(0);
    let column = |name: &str| {
        results
            .iter()
            .take(9)
            .map(|row| row[name].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        column("solver"),
        "greedy reverse-bfs zero-cost-bfs distance-bfs flag-bfs table-bfs visited-start roll-then-jump mark-only"
    );
    assert_eq!(
        column("verdict"),
        "wrong-answer passed wrong-answer passed runaway runaway wrong-answer wrong-answer wrong-answer"
    );
    assert_eq!(
        column("rules"),
        "hackerrank hackerrank hackerrank baekjoon baekjoon baekjoon baekjoon baekjoon leetcode"
    );

    let (sound, runaway) = (&results[1], &results[4]["counterexample"]);
    assert_eq!(sound["boards"], 2000);
    for field in ["counterexample", "diagnosis", "report"] {
        assert_eq!(sound.get(field), Some(&Value::Null));
    }
    assert_eq!(
        (runaway.get("actual"), &runaway["jumps"]),
        (Some(&Value::Null), &json!(3))
    );
    assert!(dir.read("reports/index.md").contains("mark-only.md"));
}

#[test]
fn the_json_has_the_contracts_fields_whatever_the_jobs() {
    let dir = TestDir::new();
    let hunt = |jobs| {
        dir.run(&format!(
            "hunt greedy two-passes --rules baekjoon --seed 7 --json --jobs {jobs}"
        ))
    };
    let run = hunt(1);
    assert_eq!(run.out, hunt(7).out);
    assert_eq!(run.err, "");
    let greedy = &run.results(0)[0];
    let found = &greedy["counterexample"];
    assert_eq!(
        json!([
            found["input"],
            found["jumps"],
            found["expected"],
            found["actual"],
            greedy["diagnosis"]["fault"],
            greedy["report"]
        ]),
        json!(["1 1\n2 89\n95 3\n", 2, 3, -1, "greedy", "reports/greedy.md"])
    );
    assert!(found["shrink_runs"].as_u64() > Some(0));
}

#[test]
fn boards_counts_up_to_the_first_that_gen_and_solve_disagree_on() {
    let dir = TestDir::new();
    let boards = dir.run("gen --seed 3 --boards 1000").out;
    let [right, wrong] = ["reference", "two-passes"]
        .map(|name| dir.feed(&format!("solve --solver {name}"), &boards).out);
    let first = right
        .lines()
        .zip(wrong.lines())
        .position(|(one, other)| one != other)
        .unwrap();
    assert_eq!(
        dir.run("hunt two-passes --seed 3 --json").results(0)[0]["boards"],
        first + 1
    );
}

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
fn missing_a_flawed_solver_is_exit_1() {
    let run = TestDir::new().run("hunt depth-cap --generator uniform --boards 5 --seed 1");
    assert_eq!(run.code, 1);
    assert!(run.out.contains("was not caught"), "{}", run.out);
}

#[test]
fn time_alone_lifts_the_budget_of_boards_and_still_ends() {
    let dir = TestDir::new();
    let boards = |options| {
        dir.run(&format!("hunt distance-bfs --json {options}"))
            .results(0)[0]["boards"]
            .as_u64()
    };
    assert!(boards("--time 0.000001") >= Some(1));
    assert_eq!(boards("--time 1000 --boards 10"), Some(10));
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
    use std::process::{Command, Stdio};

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
