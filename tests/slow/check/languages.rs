//! In every language, a right solution for every judge and a wrong one for one of them.

use crate::harness::{
    Folder, assert_passes, assert_says, assert_verdict, can_build, check, edited, solution,
};

pub const JUDGES: [&str; 3] = ["baekjoon", "hackerrank", "leetcode"];

/// Each solution writes the die's highest face once. With any other, it is wrong.
fn with_faces(source: &str, faces: usize) -> String {
    let is_alone = |at: &usize| {
        let around = [&source[at - 1..*at], &source[at + 1..at + 2]];
        !around.concat().contains(|c: char| c.is_ascii_digit())
    };
    let sixes = source.match_indices('6').map(|(at, _)| at);
    let [at] = sixes.filter(is_alone).collect::<Vec<_>>()[..] else {
        panic!("not one 6 in {source}");
    };
    format!("{}{faces}{}", &source[..at], &source[at + 1..])
}

/// A HackerRank solution as it is typed into the judge's editor.
pub fn without_harness(source: &str) -> &str {
    let harness = source.find("The judge's harness").unwrap();
    &source[..source[..harness].rfind('\n').unwrap()]
}

/// For HackerRank, it is the function alone.
fn right_solutions_pass(extension: &str) {
    let name = format!("solution.{extension}");
    for judge in JUDGES.into_iter().filter(|_| can_build(&name)) {
        let source = solution(judge, extension);
        let source = match judge {
            "hackerrank" => without_harness(&source),
            _ => &source,
        };
        let result = check(&name, source, "--boards 25");
        assert_passes(&result, judge);
        assert_eq!(result["boards"], 25);
    }
}

/// With a die of two faces it fails even the samples, and must still be matched to its judge.
fn a_wrong_solution_fails(extension: &str, judge: &str) {
    let name = format!("solution.{extension}");
    let (input, expected, actual) = match judge {
        "baekjoon" => ("1 1\n2 94\n4 3\n", 2, 4),
        "hackerrank" => ("1\n1\n4 100\n1\n2 1\n", 1, 2),
        _ => ("[[-1,-1],[-1,-1]]\n", 1, 2),
    };
    if can_build(&name) {
        let result = check(
            &name,
            with_faces(&solution(judge, extension), 2),
            "--boards 3",
        );
        assert_verdict(&result, "wrong-answer");
        assert_eq!(result["rules"], judge);
        assert_says(&result["notes"].to_string(), &["sample"]);
        assert_eq!(result["judge_guessed"], false);
        let found = &result["counterexample"];
        assert_eq!(found["input"], input);
        assert_eq!(found["expected"], expected);
        assert_eq!(found["actual"], actual);
    }
}

macro_rules! languages {
    ($($language:ident: $extension:literal $judge:literal),*) => {$(
        mod $language {
            #[test]
            fn right_solutions_pass_under_their_own_judges() {
                super::right_solutions_pass($extension);
            }

            #[test]
            fn a_wrong_solution_gets_the_smallest_counterexample() {
                super::a_wrong_solution_fails($extension, $judge);
            }
        }
    )*};
}

languages!(
    c: "c" "hackerrank",
    cpp: "cpp" "leetcode",
    python: "py" "leetcode",
    javascript: "js" "baekjoon",
    java: "java" "baekjoon",
    rust: "rs" "hackerrank"
);

#[test]
fn a_failed_build_exits_3_with_the_compilers_message_and_the_users_line() {
    for (name, message) in [
        ("a.c", "a.c:3"),
        ("a.py", "a.py\", line 3"),
        ("a.js", "a.js:3"),
        ("a.java", "a.java:3"),
        ("a.rs", "a.rs:3"),
    ] {
        if can_build(name) {
            let checked = Folder::with(name, "\n\n) quickestWayUp\n").run("", &[name]);
            assert_eq!(checked.code, 3, "{checked:?}");
            assert!(checked.stderr.contains(message), "{checked:?}");
        }
    }
}

#[test]
fn a_missing_compiler_exits_3_and_is_named() {
    let folder = Folder::with("a.cpp", "int main() {}");
    let output = folder.command("", &["a.cpp"]).env("PATH", "").output();
    let checked = folder.checked(output.unwrap());
    assert_eq!(checked.code, 3);
    assert!(checked.stderr.contains("needs g++"), "{checked:?}");
}

#[test]
fn a_command_that_cannot_start_exits_3() {
    for command in [&["--", "./absent"][..], &["--", "sh", "-c", "./absent"]] {
        let checked = Folder::new().run("", command);
        assert_eq!(checked.code, 3);
        assert!(checked.stderr.contains("./absent"), "{checked:?}");
    }
}

#[test]
fn bad_usage_exits_2_and_says_what_would_work() {
    let folder = Folder::with("a.go", "").and("f.py", "def quickestWayUp(a, b): pass");
    for (options, file, message) in [
        ("", "a.go", "go build -o solution a.go"),
        ("", "absent.py", "cannot read absent.py"),
        ("--memory-limit 0", "f.py", "megabytes above 0"),
        ("--rules leetcode", "f.py", "Leave out --rules"),
    ] {
        let checked = folder.run(options, &[file]);
        assert_eq!(checked.code, 2);
        assert!(checked.stderr.contains(message), "{checked:?}");
    }
}

#[test]
fn code_for_an_older_cpp_builds_as_that() {
    if can_build("a.cpp") {
        let old = "void old() throw(int) {}\nint main() {";
        let source = edited(&solution("baekjoon", "cpp"), "int main() {", old);
        assert_passes(&check("a.cpp", source, "--boards 2"), "baekjoon");
    }
}
