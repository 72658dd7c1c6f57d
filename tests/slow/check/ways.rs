//! A program with several faults gets a board for each.

use ladderdiff::Board;
use serde_json::Value;

use crate::harness::{can_build, check, edited, solution};

/// The board of the first way that has these words.
#[track_caller]
fn board_where(result: &Value, words: &str) -> Board {
    let mut ways = result["counterexamples"].as_array().unwrap().iter();
    let way = ways.find(|way| way["way"].as_str().unwrap().contains(words));
    let way = way.unwrap_or_else(|| panic!("no {words:?} in {result:#}"));
    way["input"].as_str().unwrap().parse().unwrap()
}

/// It is wrong only where a snake helps.
fn ignoring_snakes_that_help() -> String {
    let skip = "if there >= landed and there not in rolls:";
    edited(&solution("baekjoon", "py"), "if there not in rolls:", skip)
}

#[test]
fn two_planted_bugs_get_two_boards_that_are_each_as_small_as_can_be() {
    if can_build("a.py") {
        let source = ignoring_snakes_that_help() + "assert 99 not in to\n";
        let result = check("a.py", source, "");
        let crash = board_where(&result, "crashes");
        assert!(crash.jumps().iter().any(|jump| jump.start == 99));
        assert_eq!(crash.jumps().len(), 2);
        let wrong = board_where(&result, "takes a snake");
        assert!(wrong.jumps().iter().all(|jump| jump.start != 99));
        assert!(wrong.jumps().len() <= 3, "{result:#}");
        assert!(!result.to_string().contains("one mistake"), "{result:#}");
    }
}

#[test]
fn stray_prints_do_not_hide_a_wrong_number() {
    if can_build("a.py") {
        let result = check(
            "a.py",
            "print('go')\n".to_owned() + &ignoring_snakes_that_help(),
            "",
        );
        assert_eq!(result["verdict"], "bad-output");
        let wrong = board_where(&result, "alone, and answers too high");
        assert!(wrong.jumps().len() <= 3, "{result:#}");
    }
}
