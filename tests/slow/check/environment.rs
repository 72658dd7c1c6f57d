//! The user's environment changes no verdict.

use serde_json::Value;

use crate::harness::{Folder, assert_passes, assert_says, can_build, read, solution};

fn check_among_settings(name: &str, source: &str, program: &[&str]) -> Value {
    let folder = Folder::with(name, source).and("mine/heapq.py", "raise Exception");
    let mut command = folder.command("--json --boards 4", program);
    command.envs([("FORCE_COLOR", "1"), ("LOCAL", "1")]);
    if program == [name] {
        command.env("PYTHONPATH", folder.path("mine")).envs([
            ("PYTHONSAFEPATH", "1"),
            ("PYTHONIOENCODING", "utf-16"),
            ("NODE_OPTIONS", "--require=absent"),
            ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
            ("OUTPUT_PATH", "absent/answers"),
        ]);
    }
    folder.result_of(command.output().unwrap())
}

#[test]
fn a_runtimes_settings_do_not_reach_a_source() {
    for (judge, extension) in [("leetcode", "py"), ("baekjoon", "js"), ("baekjoon", "java")] {
        let name = format!("a.{extension}");
        if can_build(&name) {
            let result = check_among_settings(&name, &solution(judge, extension), &[&name]);
            assert_passes(&result, judge);
        }
    }
}

#[test]
fn a_crash_in_a_long_statement_keeps_its_error_and_its_line() {
    if can_build("a.py") {
        let source = read("tests/verdicts/long-statement.py");
        let result = check_among_settings("a.py", &source, &["a.py"]);
        assert_says(&result["diagnosis"].to_string(), &["ValueError", "line 4"]);
    }
}

#[test]
fn a_variable_that_the_program_itself_looks_for_is_not_there() {
    if can_build("a.py") {
        let at_home = "import os\nassert not {'LOCAL', 'OUTPUT_PATH'} & set(os.environ)\n";
        let source = at_home.to_owned() + &solution("baekjoon", "py");
        assert_passes(
            &check_among_settings("a.py", &source, &["a.py"]),
            "baekjoon",
        );
    }
}

#[test]
fn a_command_keeps_the_environment_but_prints_no_colours() {
    if can_build("a.js") {
        let source = solution("baekjoon", "js") + "require('assert')(process.env.LOCAL);";
        let result = check_among_settings("a.js", &source, &["--", "node", "a.js"]);
        assert_passes(&result, "baekjoon");
    }
}
