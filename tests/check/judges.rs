//! Which judge a program is checked for.

use crate::harness::{
    Folder, assert_passes, assert_verdict, can_build, check, check_script, edited, solution, solve,
};

#[test]
fn a_command_is_matched_to_its_judge_by_its_answers_alone() {
    for judge in crate::languages::JUDGES {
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
