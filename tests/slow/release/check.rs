//! The flags, verdicts and exit codes of `check`.

use serde_json::Value;

use super::run::{BOARD, Folder};

/// A right solution to Baekjoon's problem.
pub const RIGHT: &str = "
import sys
numbers = list(map(int, sys.stdin.read().split()))[2:]
jumps = dict(zip(numbers[::2], numbers[1::2]))
squares, rolls = {1}, 0
while 100 not in squares and rolls < 100:
    squares = {jumps.get(s + die, s + die) for s in squares for die in range(1, 7)}
    rolls += 1
print(rolls)
";

/// Checks a shell script on `BOARD`.
fn check_script(script: &str, flags: &str, code: i32) -> Value {
    let folder = Folder::new();
    folder.write("script", script);
    let words = format!("check --rules baekjoon --board - --json {flags} -- sh script");
    folder.feed(&words, BOARD).result(code)
}

#[test]
fn a_right_solution_passes_with_every_flag() {
    let folder = Folder::new();
    folder.write("right.py", RIGHT);
    let words = "check right.py --rules baekjoon --seed 3 --boards 4 --time 3600 --generator walls \
                 --jobs 1 --time-limit 60.5 --memory-limit 256.5 --cold --out here --json";
    let json = folder.run(words).json(0);
    let result = &json["results"][0];
    assert_eq!(json["seed"], 3);
    assert_eq!(
        [&result["solver"], &result["verdict"]],
        ["right.py", "passed"]
    );
    assert_eq!(result["boards"], 4);
}

#[test]
fn a_file_is_matched_to_its_judge_and_its_fault_is_named() {
    let folder = Folder::new();
    let source = "
class Solution:
    def snakesAndLadders(self, board):
        rows = [row[::-1] if up % 2 else row for up, row in enumerate(board[::-1])]
        cells = [0] + sum(rows, [])
        last, squares = len(cells) - 1, {1}
        for rolls in range(1, last):
            landed = {s + die for s in squares for die in range(1, 6) if s + die <= last}
            squares = {s if cells[s] < 0 else cells[s] for s in landed}
            if last in squares:
                return rolls
        return -1
";
    folder.write("five.py", source);
    let result = folder
        .run("check five.py --seed 1 --boards 500 --json")
        .result(1);
    assert_eq!(
        [&result["rules"], &result["verdict"]],
        ["leetcode", "wrong-answer"]
    );
    assert_eq!(result["diagnosis"]["fault"], "five-sided-die");
    assert_eq!(result["report"], "reports/five-py.md");
}

#[test]
fn a_command_is_tried_on_a_board_from_a_file() {
    let folder = Folder::new();
    folder.write("board", BOARD);
    let words = "check --rules baekjoon --board board -- echo";
    assert!(
        folder
            .run(&format!("{words} 3"))
            .stdout(0)
            .contains("passed")
    );
    assert!(
        folder
            .run(&format!("{words} 0"))
            .stdout(1)
            .contains("wrong-answer")
    );
}

#[test]
fn each_way_of_failing_keeps_its_verdict() {
    for (script, verdict) in [
        ("echo 0", "wrong-answer"),
        ("echo three", "bad-output"),
        ("echo 3; exit 1", "crash"),
        ("head -c 2000000 /dev/zero", "output-limit"),
    ] {
        assert_eq!(check_script(script, "", 1)["verdict"], verdict);
    }
}

#[test]
fn each_limit_keeps_its_verdict() {
    let sleeps = check_script("sleep 600", "--time-limit 0.05", 1);
    assert_eq!(sleeps["verdict"], "time-limit");
    let script = "exec python3 -c 'held = b\"x\" * (200 << 20)'";
    let grows = check_script(script, "--memory-limit 20 --time-limit 60", 1);
    assert_eq!(grows["verdict"], "memory-limit");
}

#[test]
fn a_sanitizers_finding_has_its_input_and_changes_no_exit_code() {
    let folder = Folder::new();
    let source = "#include <stdio.h>\n\
                  int main(void) { volatile int most = 2147483647; most += 1; puts(\"3\"); }\n";
    folder.write("overflow.c", source);
    let words = "check overflow.c --rules baekjoon --board - --json";
    let sanitizer = &folder.feed(words, BOARD).result(0)["sanitizer"];
    assert!(sanitizer["finding"].is_string(), "{sanitizer}");
    assert!(sanitizer["input"].is_string(), "{sanitizer}");
}

#[test]
fn bad_usage_exits_with_2_and_a_program_that_cannot_run_with_3() {
    let folder = Folder::new();
    folder.write("right.py", RIGHT);
    folder.write("broken.py", "def (:\n");
    for (words, code) in [
        ("check", 2),
        ("check missing.py", 2),
        ("check right.py --board missing", 2),
        ("check right.py --time-limit 0", 2),
        ("check right.py --memory-limit 0", 2),
        ("check broken.py", 3),
        ("check -- ./missing", 3),
    ] {
        folder.run(words).stdout(code);
    }
}

#[test]
fn ctrl_c_exits_with_130_and_still_prints_the_json() {
    let folder = Folder::new();
    // The program sends the signal to the process that started it, once the search has begun.
    folder.write("right.py", RIGHT);
    let script = "echo >> runs\n\
                  [ $(wc -l < runs) -eq 12 ] && kill -INT $PPID\n\
                  exec python3 right.py\n";
    folder.write("script", script);
    let words = "check --rules baekjoon --boards 1000 --jobs 1 --time-limit 60 --json -- sh script";
    assert_eq!(folder.run(words).json(130)["interrupted"], true);
}
