//! The flags, defaults and exit codes of every command but `check`.

use std::collections::HashSet;

use ladderdiff::{Board, Rules};
use serde_json::{Value, json};

use super::run::{BOARD, Folder};

const ATTEMPTS: &str = "greedy reverse-bfs zero-cost-bfs distance-bfs flag-bfs table-bfs \
                        visited-start roll-then-jump mark-only";
const GENERATORS: &str = "mix uniform sparse walls crowd-start crowd-end no-way-up planted tight \
                          long wide detour";

/// One field of every result.
fn column(json: &Value, field: &str) -> Value {
    let results = json["results"].as_array().unwrap();
    results.iter().map(|row| row[field].clone()).collect()
}

#[test]
fn every_command_has_help_and_the_program_a_version() {
    let folder = Folder::new();
    for command in [
        "", "hunt", "check", "explain", "exhaust", "solve", "gen", "list",
    ] {
        for words in ["{} -h", "{} --help", "help {}"] {
            let help = folder.run(&words.replace("{}", command)).stdout(0);
            assert!(help.contains("Usage") && help.contains(command), "{help}");
        }
    }
    for flag in ["-V", "--version"] {
        assert!(folder.run(flag).stdout(0).starts_with("ladderdiff "));
    }
}

#[test]
fn bad_usage_and_bad_input_exit_with_2_and_print_no_result() {
    let folder = Folder::new();
    folder.write("board", BOARD);
    folder.write("typo", "1 1\n4 1O\n95 3\n");
    folder.write("shared", "1 1\n4 14\n14 7\n");
    for words in [
        "",
        "no-such-command",
        "hunt --no-such-flag",
        "hunt no-such-solver",
        "hunt --rules chess",
        "hunt --generator none",
        "hunt --boards 0",
        "hunt --time 0",
        "hunt --jobs 0",
        "hunt --seed x",
        "hunt greedy --out board",
        "explain",
        "explain greedy missing",
        "explain greedy typo",
        "exhaust --jumps 10",
        "exhaust --side 21",
        "solve",
        "solve missing",
        "solve typo",
        "solve shared",
        "solve --solver no-such-solver board",
        "gen --generator no-way-up",
    ] {
        assert_eq!(folder.run(words).stdout(2), "", "{words}");
    }
}

#[test]
fn hunt_defaults_to_the_attempts_under_their_own_rules() {
    let folder = Folder::new();
    let json = folder.run("hunt --seed 1 --boards 5000 --json").json(0);
    let attempts: Vec<&str> = ATTEMPTS.split(' ').collect();
    let (baekjoon, hackerrank, wrong) = ("baekjoon", "hackerrank", "wrong-answer");
    assert_eq!(column(&json, "solver"), json!(attempts));
    assert_eq!(
        column(&json, "rules"),
        json!([
            hackerrank, hackerrank, hackerrank, baekjoon, baekjoon, baekjoon, baekjoon, baekjoon,
            "leetcode"
        ])
    );
    assert_eq!(
        column(&json, "verdict"),
        json!([
            wrong, "passed", wrong, "passed", "runaway", "runaway", wrong, wrong, wrong
        ])
    );
    assert_eq!(json["results"][0]["report"], "reports/greedy.md");
    assert_eq!(json["results"][1]["boards"], 5000);
    assert!(folder.path("reports/greedy.md").is_file());
}

#[test]
fn hunt_takes_all_its_flags_and_jobs_change_nothing() {
    let folder = Folder::new();
    let words = "hunt greedy reference --rules leetcode --seed 18446744073709551615 --boards 200 \
                 --time 3600.5 --generator uniform --out a/b --json --jobs";
    let json = folder.run(&format!("{words} 1")).json(0);
    assert_eq!(folder.run(&format!("{words} 3")).json(0), json);
    assert_eq!(json["seed"], u64::MAX);
    assert_eq!(column(&json, "rules"), json!(["leetcode", "leetcode"]));
    assert_eq!(column(&json, "report"), json!(["a/b/greedy.md", null]));
    assert_eq!(json["results"][1]["boards"], 200);
}

#[test]
fn hunt_tries_100_000_boards_by_default() {
    let folder = Folder::new();
    let result = folder
        .run("hunt reference --generator sparse --json")
        .result(0);
    assert_eq!(result["boards"], 100_000);
    assert!(!folder.path("reports").exists());
}

#[test]
fn hunt_prints_a_seed_that_repeats_it() {
    let folder = Folder::new();
    let json = folder.run("hunt greedy --json").json(0);
    let again = format!("hunt greedy --json --seed {}", json["seed"]);
    assert_eq!(folder.run(&again).json(0), json);
}

#[test]
fn hunt_exits_with_1_when_a_flawed_solver_is_not_caught() {
    let words = "hunt thirtieth-jump-lost --generator sparse --seed 1 --boards 1";
    assert!(Folder::new().run(words).stdout(1).contains("passed"));
}

#[test]
fn gen_prints_the_boards_that_hunt_tries() {
    let folder = Folder::new();
    let hunt = folder.run("hunt snakes-ignored --seed 5 --json").result(0);
    let count = hunt["boards"].as_u64().unwrap() as usize;
    let boards = folder
        .run(&format!("gen --seed 5 --boards {count}"))
        .stdout(0);
    let right = folder.feed("solve", &*boards).stdout(0);
    let given = folder
        .feed("solve --solver snakes-ignored", boards)
        .stdout(0);
    let first_failure = right.lines().zip(given.lines()).position(|(a, b)| a != b);
    assert_eq!(first_failure, Some(count - 1));
}

#[test]
fn gen_has_every_generator_and_writes_each_judges_format() {
    let folder = Folder::new();
    let one: Board = folder.run("gen").stdout(0).parse().unwrap();
    assert_eq!(one.rules(), Rules::Baekjoon);
    for rules in ["baekjoon", "hackerrank", "leetcode"] {
        let text = folder
            .run(&format!("gen --rules {rules} --seed 1"))
            .stdout(0);
        let board: Board = text.parse().unwrap();
        assert_eq!((board.rules().name(), board.to_string()), (rules, text));
    }
    let list = folder.run("list").stdout(0);
    let mut outputs = HashSet::new();
    for name in GENERATORS.split(' ') {
        let words =
            format!("gen --rules leetcode --generator {name} --seed 1 --boards 5 --time 3600");
        let boards = folder.run(&words).stdout(0);
        assert_eq!(boards.lines().count(), 5);
        assert!(outputs.insert(boards), "{name} repeats another generator");
        assert!(list.contains(&format!("\n{name} ")), "{name}");
    }
}

#[test]
fn solve_reads_a_file_or_stdin_and_prints_a_line_a_board() {
    let folder = Folder::new();
    let inputs = format!("{BOARD}2\n1\n2 100\n1\n5 3\n1\n2 89\n1\n95 3\n[[-1,-1],[-1,3]]\n");
    folder.write("boards", &inputs);
    assert_eq!(folder.run("solve boards").stdout(0), "3\n1\n3\n1\n");
    for words in ["solve", "solve -", "solve --solver reference"] {
        assert_eq!(folder.feed(words, &*inputs).stdout(0), "3\n1\n3\n1\n");
    }
    let shared = folder.feed("solve --rules leetcode", "1 1\n2 94\n94 3\n");
    assert_eq!(shared.stdout(0), "2\n");
    let then_a_typo = folder.feed("solve", format!("{BOARD}1 1\n4 1O\n95 3\n"));
    assert_eq!(then_a_typo.stdout(2), "3\n");
}

#[test]
fn explain_shrinks_the_first_board_that_fails_unless_told_not_to() {
    let folder = Folder::new();
    let failing = "2 1\n2 89\n40 50\n95 3\n";
    let boards = format!("1 1\n2 94\n4 3\n{failing}");
    folder.write("boards", &boards);
    let shrunk = folder.run("explain greedy boards --json").result(0);
    assert_eq!(shrunk["counterexample"]["jumps"], 2);
    assert_eq!(shrunk["rules"], "baekjoon");
    assert_eq!(shrunk["report"], "reports/greedy.md");
    let whole = folder
        .feed("explain greedy --no-shrink --json", boards)
        .result(0);
    assert_eq!(whole["counterexample"]["input"], failing);
    let words = "explain greedy - --rules hackerrank --out here --json";
    let other = folder.feed(words, failing).result(0);
    assert_eq!(other["rules"], "hackerrank");
    assert_eq!(other["report"], "here/greedy.md");
    let sound = folder.feed("explain reference --json", BOARD).result(0);
    assert_eq!(sound["verdict"], "passed");
    assert!(
        folder
            .feed("explain greedy", BOARD)
            .stdout(0)
            .contains("89")
    );
}

#[test]
fn exhaust_counts_the_same_classes_and_failures() {
    let folder = Folder::new();
    for (words, boards, failures) in [
        ("mark-only --side 2", 25, 0),
        ("mark-only --side 3 --jumps 2 --jobs 2", 1765, 15),
        (
            "five-sided-die --rules leetcode --jumps 1 --out here",
            9801,
            9561,
        ),
    ] {
        let output = folder.run(&format!("exhaust {words} --json")).json(0);
        let result = &output["results"][0];
        assert_eq!(output["seed"], Value::Null);
        assert_eq!(result["rules"], "leetcode");
        assert_eq!([&result["boards"], &result["failures"]], [boards, failures]);
    }
    assert!(folder.path("here/five-sided-die.md").is_file());
    let json = folder.run("exhaust --side 2 --json").json(0);
    let attempts: Vec<&str> = ATTEMPTS.split(' ').collect();
    assert_eq!(column(&json, "solver"), json!(attempts));
}

#[test]
fn exhaust_defaults_to_two_jumps_or_a_side_of_3() {
    let folder = Folder::new();
    for (rules, boards) in [("baekjoon", 21_673_680), ("leetcode", 10_000_000)] {
        let result = folder
            .run(&format!("exhaust reference --rules {rules} --json"))
            .result(0);
        assert_eq!(result["boards"], boards);
    }
}
