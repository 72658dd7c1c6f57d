//! The rows of `tests/verdicts/expected.tsv`: model-written programs that are easy to misjudge.

use std::fs;
use std::path::Path;

use crate::harness::{Folder, assert_passes, assert_says, can_build};

/// Words for what the table's last column asks.
fn must_be_told(file: &str) -> &'static [&'static str] {
    match file {
        "broken-main.cpp" => &["line 23", "judged whole", "quickestWayUp solves"],
        "labels-its-answer.py" => &["Answer: 1", "judged whole"],
        "opens-input-txt.c" => &["opens input.txt", "right on all 500 boards", "Read stdin"],
        "exit-skips-the-flush.java" => &["2 99"],
        "queue-never-reset.c" => &["passes alone", "one process", "q[tail++]"],
        "prints-and-exits.py" => &["before the function had returned"],
        "assert-outside-the-markers.py" => &["jumps-ignored"],
        "mentions-another-site.py" => &["TypeError", "line 5"],
        _ => panic!("{file} needs its words"),
    }
}

#[test]
fn each_program_gets_its_judge_its_verdict_and_its_reason() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/verdicts");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, rules, verdict, _] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}");
        };
        if !can_build(file) {
            continue;
        }
        let source = fs::read(folder.join(file)).unwrap();
        let home = Folder::with(file, source);
        let result = home.result("--boards 500", &[file]);
        if verdict == "passed" {
            assert_passes(&result, rules);
            continue;
        }
        let is_as_expected = match verdict {
            "fails" => result["verdict"] != "passed",
            _ => result["verdict"] == verdict,
        };
        assert!(is_as_expected && result["rules"] == rules, "{result:#}");
        let report = home.path(result["report"].as_str().unwrap());
        let said = result.to_string() + &fs::read_to_string(report).unwrap();
        assert_says(&said, must_be_told(file));
        let blames_state = said.contains("leaves behind");
        assert_eq!(blames_state, file == "queue-never-reset.c", "{result:#}");
    }
}

#[test]
fn rules_do_not_let_a_right_helper_excuse_a_broken_main() {
    if can_build("a.py") {
        let source = "def quickestWayUp(ladders, snakes): return 3\nn, m = input().split()\n1 / 0";
        let checked = Folder::with("a.py", source).run("--rules baekjoon", &["a.py"]);
        assert_says(&checked.stdout, &["a.py crashes", "ZeroDivisionError"]);
    }
}
