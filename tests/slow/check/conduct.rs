//! One program for each way of misbehaving.

use std::fs;
use std::process::Command;

use crate::harness::{
    Folder, assert_passes, assert_verdict, can_build, check, check_script, signalled, solve,
};

/// The smallest board of all, so that there is nothing to shrink. A run that is stopped is slow.
const SMALLEST: &str = "[[-1,-1],[-1,-1]]";

/// The verdict on one board of a LeetCode program, which is a file or else a shell script.
fn verdict(name: &str, source: &str, limits: &str) -> String {
    let folder = Folder::with(name, source).and("board", SMALLEST);
    let program = match name {
        "script" => &["--", "sh", name][..],
        _ => &[name],
    };
    let result = folder.result(&format!("--rules leetcode --board board {limits}"), program);
    result["verdict"].as_str().unwrap().to_owned()
}

#[test]
fn spinning_sleeping_stopping_and_flooding_stderr_all_meet_the_time_limit() {
    for script in [
        "while :; do :; done",
        "sleep 600",
        "kill -STOP $$",
        "exec >&- 2>&-; sleep 600",
        "yes >&2",
    ] {
        let verdict = verdict("script", script, "--time-limit 0.03");
        assert_eq!(verdict, "time-limit", "{script}");
    }
}

#[test]
fn what_ran_out_is_shrunk_under_a_short_limit_and_confirmed_under_the_real_one() {
    // With two ladders it runs out of memory. With one it is too slow for the short limit at most.
    let script = format!(
        "read n m; [ $n = 1 ] && sleep 0.2
        [ $n = 2 ] && {{ echo std::bad_alloc >&2; exit 1; }}
        (echo $n $m; cat) | {}",
        solve()
    );
    let folder = Folder::with("board", "2 1\n2 99\n4 5\n6 3\n");
    let options = "--rules baekjoon --time-limit 600 --board board";
    let result = folder.result(options, &["--", "sh", "-c", &script]);
    assert_verdict(&result, "memory-limit");
    assert!(
        result["counterexample"]["input"]
            .as_str()
            .unwrap()
            .starts_with("2 1\n")
    );
}

fn assert_memory_limit(name: &str, source: &str) {
    if can_build(name) {
        assert_eq!(verdict(name, source, "--memory-limit 8"), "memory-limit");
    }
}

#[test]
fn the_memory_limit_holds_for_a_run_that_ends_with_the_right_answer() {
    let source = "int snakesAndLadders(int **board, int side, int *widths) {
        char *volatile block = malloc(24 << 20);
        return *(char *)memset(block, 1, 24 << 20);
    }";
    assert_memory_limit("a.c", source);
    assert_memory_limit(
        "a.py",
        "def snakesAndLadders(_): return (b'\\1' * (32 << 20))[0]",
    );
}

#[test]
fn the_memory_limit_holds_in_node_and_the_jvm() {
    for filler in ["Buffer.alloc(1 << 24, 1)", "[all.length]"] {
        let endless = format!("for (const all = []; ; ) all.push({filler});");
        assert_memory_limit(
            "a.js",
            &format!("var snakesAndLadders = () => {{ {endless} }};"),
        );
    }
    let source = "int snakesAndLadders(int[][] board) { return new int[1 << 24].length; }";
    assert_memory_limit("a.java", source);
}

#[test]
fn endless_output_meets_the_output_limit_on_stdout_and_in_the_answer_file() {
    assert_eq!(verdict("script", "yes", ""), "output-limit");
    let script = "head -c 2000000 /dev/zero > \"$OUTPUT_PATH\"";
    assert_verdict(&check_script(script, "--rules hackerrank"), "output-limit");
}

#[test]
fn a_signal_or_an_error_status_is_a_crash_even_after_the_right_answer() {
    for script in ["echo 1; kill -SEGV $$", "echo 1; exit 1"] {
        assert_eq!(verdict("script", script, ""), "crash", "{script}");
    }
}

#[test]
fn anything_but_one_number_is_bad_output() {
    for script in ["", "echo 1 1", "echo one", "printf '\\377'"] {
        assert_eq!(verdict("script", script, ""), "bad-output", "{script}");
    }
}

#[test]
fn a_program_may_read_nothing_or_say_much_on_stderr() {
    for script in ["exec <&-; echo 1", "head -c 5000000 /dev/zero >&2; echo 1"] {
        assert_eq!(verdict("script", script, ""), "passed", "{script}");
    }
}

#[test]
fn a_programs_words_are_cut_short_and_escaped_in_the_terminal_and_the_page() {
    let script = r"printf '\033[2J\074script\076'; yes x | head -n 9999 | tr -d '\n'";
    let folder = Folder::with("script", script);
    let checked = folder.run("", &["--", "sh", "script"]);
    assert!(
        checked.stdout.contains(r"\u{1b}[2J<script>xx"),
        "{checked:?}"
    );
    assert!(checked.stdout.len() < 4000);
    let page = fs::read_to_string(folder.path("reports/sh-script.html")).unwrap();
    assert!(page.contains("xxx") && !page.contains("<script>x") && !page.contains('\x1b'));
}

#[test]
fn a_runtime_that_runs_out_of_memory_has_not_crashed() {
    if can_build("a.py") {
        assert_verdict(&check("a.py", "raise MemoryError", ""), "memory-limit");
    }
}

/// Those of the processes that a script listed in `pids` which are still there.
fn survivors(folder: &Folder) -> Vec<String> {
    let pids = fs::read_to_string(folder.path("pids")).unwrap();
    assert!(!pids.is_empty());
    let is_there = |pid: &&str| {
        let listing = Command::new("ps")
            .args(["-o", "state=", "-p", pid])
            .output();
        !matches!(listing.unwrap().stdout.first(), None | Some(b'Z'))
    };
    pids.lines().filter(is_there).map(String::from).collect()
}

#[test]
fn a_child_that_keeps_the_pipe_open_neither_delays_the_verdict_nor_outlives_it() {
    // The second and third leave the process group, and only Linux lets us find them.
    let mut children = vec!["sleep 600 & echo $! >> pids"];
    if cfg!(target_os = "linux") {
        children.push(
            "setsid sh -c 'echo $$ >> pids; exec sleep 600' & until grep -qsx $! pids; do :; done",
        );
        children.push("bash -c 'set -m; sleep 600 & echo $! >> pids' 2>&-");
    }
    for child in children {
        let (folder, script) = (Folder::new(), format!("{child}\n{}", solve()));
        let result = folder.result("--boards 3 --time-limit 600", &["--", "sh", "-c", &script]);
        assert_passes(&result, "baekjoon");
        assert_eq!(survivors(&folder), [""; 0], "{child}");
    }
}

#[test]
fn ctrl_c_and_ctrl_backslash_end_the_program_and_its_children() {
    for signal in ["INT", "QUIT"] {
        let folder = Folder::new();
        let script = "sleep 600 & printf '%s\\n' $$ $! > ready; mv ready pids; wait";
        let command = folder.command("--time-limit 600", &["--", "sh", "-c", script]);
        assert_eq!(signalled(&folder, command, "pids", signal).code, 130);
        assert_eq!(survivors(&folder), [""; 0]);
    }
}

#[test]
fn ctrl_c_among_given_boards_keeps_the_json() {
    let folder = Folder::with("boards", "1 1\n2 89\n95 3\n".repeat(9));
    // Two runs find the judge, and the fourth board never ends.
    let script = format!(
        "echo >> runs; [ $(wc -l < runs) = 6 ] && {{ : > gate; sleep 600; }}; {}",
        solve()
    );
    let options = "--json --board boards --time-limit 600";
    let command = folder.command(options, &["--", "sh", "-c", &script]);
    let checked = signalled(&folder, command, "gate", "INT");
    let json: serde_json::Value = serde_json::from_str(&checked.stdout).unwrap();
    assert_eq!((checked.code, &json["interrupted"]), (130, &true.into()));
    assert_eq!(json["results"][0]["boards"], 3);
}

/// Checks a script that does this on any board with two snakes, and gives the
/// result and the lines that its runs wrote to `waited`.
fn slow_on_some_boards(deed: &str) -> (serde_json::Value, usize) {
    let script = format!(
        "read n m; [ $m = 2 ] && {{ {deed}; }}; (echo $n $m; cat) | {}",
        solve()
    );
    let folder = Folder::with("waited", "");
    let options = "--rules baekjoon --time-limit 3 --boards 100";
    let result = folder.result(options, &["--", "sh", "-c", &script]);
    (result, fs::read(folder.path("waited")).unwrap().len())
}

#[test]
fn a_run_that_is_slow_and_within_the_limit_is_no_failure() {
    let (result, waits) = slow_on_some_boards("sleep 0.6; echo >> waited");
    assert_passes(&result, "baekjoon");
    assert!(waits > 0 && result["boards"] == 100, "{result:#}");
}

#[test]
fn a_program_that_runs_out_of_time_is_waited_for_only_on_the_board_that_is_shown() {
    let (result, waits) = slow_on_some_boards("sleep 2; echo >> waited; sleep 600");
    assert_verdict(&result, "time-limit");
    assert_eq!((waits, &result["counterexample"]["jumps"]), (1, &3.into()));
}
