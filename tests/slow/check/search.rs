//! What is tried, and what is said about it.

use crate::harness::{
    Folder, assert_says, assert_verdict, can_build, check, check_script, edited, solution, solve,
};

#[test]
fn a_pass_says_what_was_tried_and_claims_no_proof() {
    let checked = Folder::new().run("--boards 7", &["--", "sh", "-c", &solve()]);
    assert_eq!(checked.code, 0);
    for said in [
        "Judge: Baekjoon, because",
        "right on 7 boards",
        "not a proof",
    ] {
        assert!(checked.stdout.contains(said), "{checked:?}");
    }
}

#[test]
fn a_given_board_is_tried_and_shrunk_in_whichever_format_it_comes() {
    let folder = Folder::with("fails", "2 2\n20 94\n40 50\n22 14\n70 60\n")
        .and("passes", "1\n1\n2 89\n1\n95 3\n")
        .and("small", "[[-1,-1],[-1,3]]");
    let says_three = ["--", "echo", "3"];
    let result = folder.result("--board fails", &says_three);
    assert_eq!(result["boards"], 1);
    assert_eq!(result["counterexample"]["jumps"], 2);
    let result = folder.result("--board passes", &says_three);
    assert_verdict(&result, "passed");
    assert_says(
        &result["notes"].to_string(),
        &["fails Baekjoon's second sample"],
    );

    let refused = folder.run("--board small", &says_three);
    assert_eq!(refused.code, 2);
    assert!(refused.stderr.contains("for Baekjoon"), "{refused:?}");
}

#[test]
fn state_left_over_from_one_case_shrinks_to_two_cases() {
    if can_build("a.c") {
        let source = edited(
            &solution("hackerrank", "c"),
            "int to[101] = {0},",
            "static int to[101]; int",
        );
        let result = check("a.c", source, "--boards 200");
        assert_verdict(&result, "wrong-answer");
        assert_eq!(result["counterexample"]["cases"], 2);
    }
}

#[test]
fn answers_that_vary_are_said_to() {
    let script = "if [ -e seen ]; then rm seen; echo 100; else : > seen; echo 200; fi";
    let result = check_script(script, "");
    assert_verdict(&result, "wrong-answer");
    assert_eq!(result["counterexample"]["varies"], true);
}

#[test]
fn a_cold_run_that_was_wrong_is_a_failure_though_it_never_comes_again() {
    // The second run is one of those that find the judge, and the fourth is the search's.
    for run in [2, 4] {
        let script = format!(
            "echo >> runs; [ $(wc -l < runs) = {run} ] && echo 99 || {}",
            solve()
        );
        let result = check_script(&script, "--boards 5");
        assert_verdict(&result, "wrong-answer");
        assert_eq!(result["rules"], "baekjoon");
        assert_eq!(result["counterexample"]["varies"], true);
    }
}

#[test]
fn a_pass_that_the_time_cut_off_at_the_samples_does_not_read_like_a_search() {
    // No run takes less than a microsecond.
    let checked = Folder::new().run("--time 0.000001", &["--", "sh", "-c", &solve()]);
    assert_eq!(checked.code, 0);
    assert_says(&checked.stdout, &["Only samples were tried", "says little"]);
    assert!(!checked.stdout.contains("evidence"), "{checked:?}");
}

#[test]
fn the_default_search_tries_1000_boards_though_that_takes_more_than_its_10_seconds() {
    let folder = Folder::new();
    let script = format!("sleep 0.012; exec {}", solve());
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ladderdiff"));
    command.args(["check", "--json", "--jobs", "1", "--", "sh", "-c", &script]);
    let result = folder.result_of(command.current_dir(folder.path("")).output().unwrap());
    assert_eq!(result["boards"], 1000);
}

#[test]
#[cfg(target_os = "linux")]
fn given_boards_take_no_more_memory_when_there_are_many() {
    let peak_kilobytes = |boards| {
        let folder = Folder::with("boards", "[[-1,-1],[-1,3]]\n".repeat(boards));
        let script = "awk '/VmHWM/ { print $2 }' /proc/$PPID/status > peak; exit 1";
        folder.result(
            "--rules leetcode --board boards",
            &["--", "sh", "-c", script],
        );
        let peak = std::fs::read_to_string(folder.path("peak")).unwrap();
        peak.trim().parse::<u64>().unwrap()
    };
    let (few, many) = (peak_kilobytes(1), peak_kilobytes(100_000));
    assert!(many < few + 4_000, "{few} and {many}");
}

#[test]
fn undefined_behaviour_behind_right_answers_is_a_warning_with_its_line_and_board() {
    if can_build("a.c") {
        let peek = "to[start] = end;\n        volatile int peek = to[start + 3];";
        let source = edited(&solution("baekjoon", "c"), "to[start] = end;", peek);
        let line = source.lines().position(|it| it.contains("peek")).unwrap() + 1;
        let result = check("a.c", source, "--boards 100");
        assert_verdict(&result, "passed");

        let warning = &result["sanitizer"];
        let finding = warning["finding"].as_str().unwrap();
        assert!(
            finding.starts_with(&format!("line {line}: index 10")),
            "{finding}"
        );
        let board: ladderdiff::Board = warning["input"].as_str().unwrap().parse().unwrap();
        assert!(board.jumps().iter().any(|jump| jump.start >= 98));
        assert_eq!(board.jumps().len(), 2);
    }
}

#[test]
fn undefined_behaviour_that_needs_several_cases_shrinks_to_two() {
    if can_build("a.c") {
        let peek =
            "static int cases, one[1]; volatile int peek = one[cases++];\n int to[101] = {0},";
        let source = edited(&solution("hackerrank", "c"), "int to[101] = {0},", peek);
        let result = check("a.c", source, "--boards 4");
        let input = result["sanitizer"]["input"].as_str().unwrap();
        assert!(input.starts_with("2\n1\n"), "{input}");
    }
}

#[test]
fn a_script_that_cannot_be_read_has_not_failed_on_a_board() {
    if can_build("a.py") {
        assert_eq!(
            Folder::with("a.py", "def (")
                .run("", &["--", "python3", "a.py"])
                .code,
            3
        );
    }
}

#[test]
fn a_child_that_the_shell_left_us_is_not_killed() {
    let folder = Folder::new();
    let script = r#"(read line <gate; echo "$line") & exec "$0" check --json --boards 1 -- "$0" solve >/dev/null"#;
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        &format!("mkfifo gate; {script}"),
        env!("CARGO_BIN_EXE_ladderdiff"),
    ]);
    let mut child = shell
        .current_dir(folder.path(""))
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let stdout = child.stdout.take().unwrap();
    assert!(child.wait().unwrap().success());
    // Opened for both, so that it does not wait for a reader that has been killed.
    let mut gate = std::fs::File::options()
        .read(true)
        .write(true)
        .open(folder.path("gate"))
        .unwrap();
    std::io::Write::write_all(&mut gate, b"alive\n").unwrap();
    assert_eq!(std::io::read_to_string(stdout).unwrap(), "alive\n");
}
