//! Which judge a program is checked for.

use crate::harness::{
    Folder, assert_passes, assert_says, assert_verdict, can_build, check, check_script, edited,
    read, solution, solve,
};

#[test]
fn a_command_is_matched_to_its_judge_by_its_answers_alone() {
    for judge in super::languages::JUDGES {
        let script = format!("{} --rules {judge}", solve());
        let script = match judge {
            "baekjoon" => script,
            "hackerrank" => {
                format!("read t; case $t in *[!0-9]*) exit 1;; esac; (echo $t; cat) | {script}")
            }
            _ => format!("grep '^\\[' | {script}"),
        };
        assert_passes(&check_script(&script, "--boards 5"), judge);
    }
}

#[test]
fn a_program_that_fails_the_samples_is_still_given_its_own_format() {
    // Each takes the first number that it meets, as `scanf` would, and never notices a mix-up.
    let for_each_case = "read t rest; while [ $((t -= 1)) -ge 0 ]; do echo 0; done";
    for (script, judge) in [(for_each_case, "hackerrank"), ("echo 0", "baekjoon")] {
        let result = check_script(script, "");
        assert_verdict(&result, "wrong-answer");
        assert_eq!(result["rules"], judge);
    }
}

#[test]
fn a_lucky_answer_in_another_format_does_not_outweigh_a_crash_in_its_own() {
    let result = check_script("read n m; [ -z \"$m\" ] && echo 3", "");
    assert_verdict(&result, "crash");
    assert_eq!(result["rules"], "baekjoon");
    assert!(result["judge"].as_str().unwrap().contains("as a guess"));
}

#[test]
fn rules_are_obeyed_with_a_warning_if_the_program_is_for_another_judge() {
    let script = format!("read n m; [ -n \"$m\" ] && (echo $n $m; cat) | {}", solve());
    let checked = Folder::new().run("--rules leetcode", &["--", "sh", "-c", &script]);
    assert_eq!(checked.code, 1);
    let expected = "Judge: LeetCode, as --rules asks. But it solves Baekjoon's samples";
    assert!(checked.stdout.starts_with(expected), "{checked:?}");
}

#[test]
fn a_right_function_does_not_excuse_a_wrong_main_at_hackerrank() {
    if can_build("a.py") {
        let source = edited(&solution("hackerrank", "py"), "jumps())}", "jumps()) + 1}");
        assert_verdict(&check("a.py", source, ""), "wrong-answer");
    }
}

#[test]
fn a_helper_with_the_judges_name_does_not_excuse_or_hide_a_whole_program() {
    if can_build("a.c") {
        let right = read("tests/programs/helper-name.c");
        assert_passes(
            &check("a.c", &right, "--rules baekjoon --boards 5"),
            "baekjoon",
        );
        let wrong = edited(&right, "rolls[100] - 1", "rolls[100]");
        let result = check("a.c", wrong, "");
        assert_verdict(&result, "wrong-answer");
        assert_eq!(result["rules"], "baekjoon");
        assert_eq!(result["judge_guessed"], false);
    }
}

#[test]
fn a_format_is_its_own_only_if_it_reads_to_the_end_and_no_further() {
    let lines =
        |count| format!("n, m = map(int, input().split())\nfor _ in range({count}): input()\n");
    for (count, is_a_guess) in [("n + m", false), ("n", true), ("n + m + 1", true)] {
        if can_build("a.py") {
            let result = check("a.py", lines(count) + "print(9)", "");
            assert_eq!(result["judge_guessed"], is_a_guess, "{count}");
        }
    }
}

#[test]
fn a_guess_is_said_first_and_shows_the_sample_in_place_of_a_story() {
    let checked = Folder::new().run("", &["--", "echo", "9"]);
    assert_eq!(checked.code, 1);
    assert!(checked.stdout.starts_with("Judge: Baekjoon, as a guess"));
    assert_says(
        &checked.stdout,
        &["first sample", "3 7 32 62 42 68", "Its output 9"],
    );
    assert!(!checked.stdout.contains("Best route"), "{checked:?}");
}

#[test]
fn a_solution_for_a_site_that_we_do_not_judge_for_is_told_so() {
    for (name, source, site) in [
        (
            "a.py",
            "class Solution:\n  def minThrow(self, N, arr): return 3",
            "GeeksforGeeks",
        ),
        (
            "a.cpp",
            "int Solution::snakeLadder(V &A, V &B) {}",
            "InterviewBit",
        ),
    ] {
        if can_build(name) {
            let checked = Folder::with(name, source).run("", &[name]);
            assert_eq!(checked.code, 2);
            assert_says(&checked.stderr, &[site, "do not judge for that site"]);
        }
    }
    if can_build("a.py") {
        let helper = "def snakeLadder(): pass\n".to_owned() + &solution("baekjoon", "py");
        assert_passes(&check("a.py", helper, "--boards 3"), "baekjoon");
    }
}

#[test]
fn a_program_that_ignores_the_last_lines_still_shows_its_format_by_its_ladders() {
    if can_build("a.py") {
        let source = "n, m = map(int, input().split())
print(min([9] + [1 for _ in range(n) if input().endswith(' 100')]))";
        let result = check("a.py", source, "");
        assert_eq!(result["rules"], "baekjoon");
        assert_eq!(result["judge_guessed"], false);
    }
}

#[test]
fn a_hackerrank_program_that_always_crashes_is_not_said_to_read_another_format() {
    if can_build("a.c") {
        let source = r#"int *volatile nowhere;
            int main() {
                int cases, jumps, start, end;
                scanf("%d", &cases);
                for (int list = 0; list < 2; list++)
                    for (scanf("%d", &jumps); jumps--;) scanf("%d %d", &start, &end);
                return *nowhere;
            }"#;
        assert_eq!(check("a.c", source, "")["judge_guessed"], true);
        assert_eq!(check("hackerrank/a.c", source, "")["rules"], "hackerrank");
    }
}
