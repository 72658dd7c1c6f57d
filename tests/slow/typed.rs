//! Boards as people paste and save them, given to `ladderdiff solve`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use assert_cmd::Command;
use ladderdiff::{Board, Rules};

const LADDERDIFF: &str = env!("CARGO_BIN_EXE_ladderdiff");

/// The answers with spaces between them, or the message of a refusal.
fn solve(input: impl Into<Vec<u8>>, options: &[&str]) -> Result<String, String> {
    let mut command = Command::new(LADDERDIFF);
    outcome(command.arg("solve").args(options).write_stdin(input))
}

fn outcome(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.code() {
        Some(0) => Ok(text(output.stdout).trim_end().replace('\n', " ")),
        Some(2) => Err(text(output.stderr)),
        _ => panic!("{output:?}"),
    }
}

#[test]
fn every_typed_file_gives_its_listed_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/typed");
    let typed = |name: &str| folder.join(name);
    let table = fs::read_to_string(typed("expected.tsv")).unwrap();
    let mut listed = BTreeSet::from([".gitattributes", "expected.tsv"].map(typed));
    for row in table.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let file = typed(fields[0]);
        let found = outcome(Command::new(LADDERDIFF).arg("solve").arg(&file));
        assert_eq!(found.as_deref().unwrap_or("error"), fields[1], "{row}");
        listed.insert(file);
    }
    for file in folder.read_dir().unwrap() {
        assert!(listed.contains(&file.unwrap().path()));
    }
}

#[test]
fn the_option_that_a_refusal_offers_works() {
    for (text, rolls) in [("1 1\n4 14\n14 7\n", "16"), ("1 1\n7 100\n9 5\n", "1")] {
        let message = solve(text, &[]).unwrap_err();
        let option: Vec<&str> = message.split('`').nth(1).unwrap().split(' ').collect();
        assert_eq!(solve(text, &option).unwrap(), rolls);
    }
}

#[test]
fn a_statements_examples_are_answered_in_turn() {
    let text = "Example 1:\n\nInput: board = [[-1,-1],[-1,3]]\nOutput: 1\n\
                Explanation: Roll 3 to reach square 4.\n\n\
                예제 입력 2 복사\n1 1\n2 89\n95 3\n예제 출력 2 복사\n3\n\n\
                ladders = [(79, 100)]\nsnakes = [(4, 1)]\n";
    assert_eq!(solve(text, &[]).unwrap(), "1 3 13");
}

/// Runs a command that finds a failure, and pastes what it prints and writes back into `solve`.
fn reads_back(arguments: &[&str], stdin: &str) {
    let folder = tempfile::tempdir().unwrap();
    let run = |more: &[&str]| {
        let mut command = Command::new(LADDERDIFF);
        command.current_dir(&folder).args(arguments).args(more);
        String::from_utf8(command.write_stdin(stdin).output().unwrap().stdout).unwrap()
    };
    let json: serde_json::Value = serde_json::from_str(&run(&["--json"])).unwrap();
    let result = &json["results"][0];
    // A hunt's report opens with the commonest way to fail, and any other with its counterexample.
    let found = match arguments[0] {
        "hunt" => &result["counterexamples"][0],
        _ => &result["counterexample"],
    };
    let report = &result["report"];
    let input = found["input"].as_str().unwrap();
    let (board, rolls): (Board, _) = (input.parse().unwrap(), found["expected"].to_string());
    let markdown = fs::read_to_string(folder.path().join(report.as_str().unwrap())).unwrap();
    let unmarked = markdown.split_once('\n').unwrap().1.to_owned();
    for text in [run(&[]), markdown, unmarked] {
        let quoted: String = text.lines().map(|line| format!("> {line}\r\n")).collect();
        for text in [&text, &quoted, &format!("````\n{text}````\n")] {
            assert_eq!(text.parse().as_ref(), Ok(&board), "{text}");
        }
        let more = format!("{text}{text}1 1\n7 99\n9 5\n");
        assert_eq!(solve(more, &[]), Ok(format!("{rolls} {rolls} 2")), "{text}");
    }
}

#[test]
fn what_hunt_prints_and_writes_is_its_one_board() {
    for rules in Rules::ALL {
        for solver in ["greedy", "flag-bfs", "ladder-optional"] {
            let arguments = ["hunt", solver, "--rules", rules.name(), "--seed", "1"];
            reads_back(&arguments, "");
        }
    }
}

#[test]
fn what_explain_prints_and_writes_is_its_one_board_however_crowded() {
    let long_title = "3 3 12 89 21 31 22 32 95 13 51 41 52 42";
    let crowded = "4 4 2 89 21 31 22 32 23 33 95 3 51 41 52 42 53 43";
    for rules in Rules::ALL {
        for board in [long_title, crowded] {
            let arguments = ["explain", "greedy", "--no-shrink", "--rules", rules.name()];
            reads_back(&arguments, board);
        }
    }
}

#[test]
fn what_check_prints_and_writes_is_its_one_board() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("16928 try 2.py");
    let programs = [
        "print(17)",
        // It fails in two ways.
        "n = int(input().split()[0])\nprint(17 // (n - 1))",
        "print('1 1\\n2 9\\n8 3')",
        "board = [[-1, -1], [-1, 3]]  # /*\nraise ValueError('1 1\\n2 9\\n8 3')",
    ];
    for program in programs {
        fs::write(&file, program).unwrap();
        let file = file.to_str().unwrap();
        reads_back(&["check", file, "--rules", "baekjoon", "--seed", "1"], "");
    }
}

#[test]
fn a_table_of_several_solvers_gives_each_rows_board() {
    let folder = tempfile::tempdir().unwrap();
    let mut hunt = Command::new(LADDERDIFF);
    hunt.args("hunt greedy reference mark-only --seed 1 --boards 2000".split(' '));
    let table = hunt.current_dir(&folder).output().unwrap().stdout;
    let index = fs::read(folder.path().join("reports/index.md")).unwrap();
    // For `greedy`, the table has the smallest board, and the index that of its commonest way.
    assert_eq!(solve(table, &[]).unwrap(), "3 1");
    assert_eq!(solve(index, &[]).unwrap(), "2 1");
}
