//! The ways in which each judge runs a program.

use crate::harness::{
    Folder, assert_passes, assert_says, assert_verdict, can_build, check, check_script, edited,
    read, solution, solve,
};

/// Functions that answer LeetCode's samples, and count their calls in a static or a global.
const COUNTS_ITS_CALLS: [(&str, &str); 6] = [
    (
        "a.c",
        "int calls; int snakesAndLadders(int **b, int n, int *w) { return (n == 6 ? 4 : 1) + calls++; }",
    ),
    (
        "a.py",
        "calls = count()\ndef snakesAndLadders(b): return (4 if len(b) == 6 else 1) + next(calls)",
    ),
    (
        "a.js",
        "let calls = 0; var snakesAndLadders = (b) => (b.length == 6 ? 4 : 1) + calls++;",
    ),
    (
        "a.java",
        "class Solution { static int calls; int snakesAndLadders(int[][] b) { return (b.length == 6 ? 4 : 1) + calls++; } }",
    ),
    (
        "a.cpp",
        "struct Solution { int snakesAndLadders(vector<vector<int>>& b) { static int calls; return (b.size() == 6 ? 4 : 1) + calls++; } };",
    ),
    (
        "a.rs",
        "static mut CALLS: i32 = -1; fn snakes_and_ladders(b: Vec<Vec<i32>>) -> i32 { unsafe { CALLS += 1; CALLS + if b.len() == 6 { 4 } else { 1 } } }",
    ),
];

#[test]
fn leetcodes_cases_share_a_process_in_every_language() {
    for (name, source) in COUNTS_ITS_CALLS.into_iter().filter(|it| can_build(it.0)) {
        let result = check(name, source, "--boards 4");
        let mut ways = result["counterexamples"].as_array().unwrap().iter();
        assert!(ways.any(|way| way["cases"] == 2), "{name}: {result:#}");
        assert_says(&result["notes"].to_string(), &["both in one run"]);
    }
}

#[test]
fn each_of_leetcodes_cases_gets_a_new_solution() {
    if can_build("a.py") {
        let per_instance = "def __init__(self): self.seen = set()";
        let source = edited(
            &read("tests/programs/keeps-state.py"),
            "seen = set()",
            per_instance,
        );
        assert_passes(&check("a.py", source, "--boards 30"), "leetcode");
    }
}

#[test]
fn a_sanitizers_find_is_a_crash_at_leetcode() {
    if can_build("a.c") {
        let source = "int snakesAndLadders(int **board, int side, int *widths) {
            volatile int peek = board[0][side];
            return side == 6 ? 4 : 1;
        }";
        let result = check("a.c", source, "--boards 4");
        assert_verdict(&result, "crash");
        assert_eq!(result["counterexample"]["input"], "[[-1,-1],[-1,-1]]\n");
        assert_eq!(
            result["sanitizer"]["finding"],
            "line 2: heap-buffer-overflow"
        );
    }
}

#[test]
fn a_program_for_the_comma_format_is_not_asked_for_minus_one_and_is_told_so() {
    if can_build("a.py") {
        // It crashes where there is no way up.
        let folder = Folder::with("a.py", read("tests/verdicts/reads-commas.py"));
        let walls = folder.result("--generator walls --boards 200", &["a.py"]);
        assert_passes(&walls, "hackerrank");

        let walled = read("tests/verdicts/no-way-up.txt");
        let folder =
            (folder.and("both", walled.clone() + "1\n1\n2 89\n1\n95 3\n")).and("one", walled);
        let checked = folder.run("--board one", &["a.py"]);
        assert_eq!(checked.code, 2);
        assert_says(&checked.stderr, &["was not tried", "promised a way up"]);
        let told = [
            "One of the boards given was not tried",
            "right on the 1 board tried",
        ];
        assert_says(&folder.run("--board both", &["a.py"]).stdout, &told);
    }
}

#[test]
fn nor_is_its_last_failure_said_to_be_right_now_if_that_was_not_tried() {
    if can_build("a.py") {
        let commas = read("tests/verdicts/reads-commas.py");
        let function = commas
            .split("for _ in")
            .next()
            .unwrap()
            .replace("solve", "quickestWayUp");
        let folder = Folder::with("a.py", function);
        assert_verdict(&folder.result("--generator no-way-up", &["a.py"]), "crash");
        let said = folder
            .and("a.py", commas)
            .run("--boards 5", &["a.py"])
            .stdout;
        assert_says(&said, &["The board that failed last time was not tried"]);
    }
}

#[test]
fn a_hackerrank_program_that_needs_no_final_newline_is_not_wrong() {
    let script = format!(
        "cat > input; [ -n \"$(tail -c 1 input)\" ] && {} --rules hackerrank input",
        solve()
    );
    let result = check_script(&script, "--boards 10");
    assert_passes(&result, "hackerrank");
    assert_says(&result["judge"].to_string(), &["no final line feed"]);
}

#[test]
fn a_c_program_may_leave_its_functions_undeclared() {
    if can_build("a.c") {
        let source = read("tests/verdicts/no-header.c");
        assert_passes(&check("a.c", source, "--boards 3"), "baekjoon");
    }
}

#[test]
fn baekjoon_gives_java_and_node_a_deep_stack_and_much_memory() {
    let main = "public static void main(String[] args) throws IOException {";
    let java = format!(
        "static int dive(int n) {{ return n == 0 ? 0 : 1 + dive(n - 1); }}
        static Object kept;
        {main} dive(3_000_000); kept = new byte[600 << 20];"
    );
    let js = "const dive = (n) => n && 1 + dive(n - 1); dive(400000);\n";
    for (name, source) in [
        ("a.java", edited(&solution("baekjoon", "java"), main, &java)),
        ("a.js", js.to_owned() + &solution("baekjoon", "js")),
    ] {
        if can_build(name) {
            assert_verdict(
                &check(name, source, "--boards 3 --time-limit 600"),
                "passed",
            );
        }
    }
}

#[test]
fn leetcode_supplies_uthash_and_the_whole_cpp_library() {
    let uthash = "struct entry { int key; UT_hash_handle hh; };\n";
    let has_uthash = std::path::Path::new("/usr/include/uthash.h").exists();
    if can_build("a.c") && crate::harness::is_available("uthash.h", has_uthash) {
        let source = uthash.to_owned() + &solution("leetcode", "c");
        assert_passes(&check("a.c", source, "--boards 3"), "leetcode");
    }
    if can_build("a.cpp") {
        let source = "mt19937 dice; variant<int> one;\n".to_owned() + &solution("leetcode", "cpp");
        assert_passes(&check("a.cpp", source, "--boards 3"), "leetcode");
    }
}
