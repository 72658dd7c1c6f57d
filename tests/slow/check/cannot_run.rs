//! A program that cannot run is told why, and what to do.

use std::ffi::OsStr;
use std::os::unix::fs::PermissionsExt;
use std::{env, fs};

use serde_json::Value;

use crate::harness::{Folder, assert_passes, assert_says, can_build, edited, solution};

#[track_caller]
fn assert_is_told(name: &str, source: &str, code: i32, wanted: &[&str]) {
    let checked = Folder::with(name, source).run("--json", &[name]);
    assert_eq!(checked.code, code, "{checked:?}");
    assert_says(&checked.stderr, wanted);
    let result = &serde_json::from_str::<Value>(&checked.stdout).unwrap()["results"][0];
    assert_says(result["error"].as_str().unwrap(), wanted);
    assert_eq!(
        result["verdict"],
        if code == 3 { "cannot-run" } else { "refused" }
    );
}

#[test]
fn what_is_missing_is_named_in_the_text_and_in_the_json() {
    for (name, source, wanted) in [
        ("a.py", "print 3", "check -- python2 a.py"),
        ("a.py", "print(raw_input())", "This is Python 2"),
        ("a.py", "import my_queue", "paste it in"),
        (
            "a.py",
            "def snakesAndLadders(board, side): pass",
            "parameters",
        ),
        ("a.js", "require('./my-queue')", "paste it in"),
        (
            "a.c",
            "#include \"queue.h\"\nint main() {}",
            "paste that in",
        ),
        ("a.rs", "mod queue; fn main() {}", "paste that in"),
        ("a.c", "int solve() {}", "no `main`"),
        (
            "a.java",
            "class A { int solve() { return 3; } }",
            "no `main`",
        ),
    ] {
        if can_build(name) {
            assert_is_told(name, source, 3, &[wanted]);
        }
    }
    assert_is_told("a.c", " // To do\n", 2, &["a.c is empty"]);
}

#[test]
fn a_class_that_only_leetcode_has_is_no_crash_even_on_a_later_board() {
    if can_build("a.js") {
        let source = "var snakesAndLadders = (b) => ({ 6: 4, 2: 1 })[b.length] ?? new AvlTree();";
        let checked = Folder::with("a.js", source).run("--generator uniform", &["a.js"]);
        assert_eq!(checked.code, 3, "{checked:?}");
        assert_says(
            &checked.stderr,
            &["AvlTree", "LeetCode supplies", "NODE_PATH"],
        );
    }
}

#[test]
fn another_language_is_given_its_own_commands() {
    for (name, commands) in [
        (
            "Solution.kt",
            "kotlinc Solution.kt -include-runtime -d solution.jar",
        ),
        (
            "my a.go",
            "go build -o solution 'my a.go' && ladderdiff check -- ./solution",
        ),
        ("a.cs", "check -- mono solution.exe"),
        ("a.ts", "a.ts && ladderdiff check a.js"),
        ("a.swift", "swiftc -O -o solution a.swift"),
        ("16928", "--language"),
    ] {
        assert_is_told(name, "code", 2, &[commands]);
    }
}

#[test]
fn a_language_can_be_named_for_a_file_with_no_extension() {
    if can_build("a.py") {
        let folder = Folder::with("16928", solution("baekjoon", "py"));
        let result = folder.result("--language Python --boards 3", &["16928"]);
        assert_passes(&result, "baekjoon");
        let checked = folder.run("--language cobol", &["16928"]);
        assert_eq!(checked.code, 2);
        assert_says(&checked.stderr, &["c, c++, python"]);
    }
}

/// Checks a file with this script in place of its compiler, and gives the error.
fn with_compiler(tool: &str, script: &str, name: &str) -> String {
    let place = format!("bin/{tool}");
    let folder =
        Folder::with(name, "main snakesAndLadders").and(&place, format!("#!/bin/sh\n{script}"));
    fs::set_permissions(folder.path(&place), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!(
        "{}:{}",
        folder.path("bin").display(),
        env::var("PATH").unwrap()
    );
    let output = folder.command("", &[name]).env("PATH", path).output();
    let checked = folder.checked(output.unwrap());
    assert_eq!(checked.code, 3, "{checked:?}");
    checked.stderr
}

#[test]
fn java_8_is_said_to_be_too_old() {
    let javac = |version| format!("[ $1 = -version ] && echo javac {version} >&2 || exit 1");
    let said = with_compiler("javac", &javac("1.8.0_412"), "a.java");
    assert_says(&said, &["1.8.0, which is too old", "9 or newer"]);
    assert!(!with_compiler("javac", &javac("11.0.2"), "a.java").contains("too old"));
}

#[test]
fn a_compiler_that_hangs_is_stopped_and_named() {
    let said = with_compiler("gcc", "exec sleep 6000", "a.c");
    assert_says(&said, &["gcc had not finished after 30s"]);
}

#[test]
fn a_missing_temporary_folder_is_bad_usage() {
    let folder = Folder::new();
    let mut command = folder.command("", &["--", "true"]);
    let checked = folder.checked(
        command
            .env("TMPDIR", folder.path("absent"))
            .output()
            .unwrap(),
    );
    assert_eq!(checked.code, 2);
    assert_says(&checked.stderr, &["TMPDIR"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_utf_8_is_spelled_so_that_the_command_finds_it_again() {
    if can_build("a.py") {
        let name: &OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"\xb9\xec.py");
        let folder = Folder::new();
        let wrong = edited(&solution("baekjoon", "py"), "print(", "print(1 + ");
        fs::write(folder.path("").join(name), wrong).unwrap();
        let checked = folder.checked(folder.command("", &[]).arg(name).output().unwrap());
        assert_says(&checked.stdout, &[r"ladderdiff check $'\xB9\xEC.py'"]);
    }
}
