//! Warm means the same as cold.

use super::files::javascript_with;
use crate::harness::{Folder, assert_passes, assert_verdict, can_build, check, edited, solution};

/// Right solutions that would go wrong if one run could touch the next. Each keeps global state,
/// closes its input, answers from another thread or task, and calls exit.
fn awkward(extension: &str) -> String {
    let source = solution("baekjoon", extension);
    match extension {
        "py" => format!(
            "import collections, sys, threading
assert not hasattr(collections, 'seen')
collections.seen = True
input = iter(sys.stdin.readlines()).__next__
sys.stdin.close()
{}
threading.Timer(0.001, print, [answer]).start()
sys.exit()
print('never')",
            edited(&source, "print(", "answer = (")
        ),
        "js" => javascript_with(
            "if (globalThis.seen || [].seen) throw 0;
            seen = Array.prototype.seen = true;
            const text = require('fs').readFileSync(0, 'utf8');
            process.stdin.destroy();
            setInterval(() => console.log('never'), 5000);
            setTimeout(() => {
                solve(text);
                try { process.exit(0); } finally { console.log('never'); }
            });",
        ),
        _ => edited(
            &source,
            "public static void main(String[] args) throws IOException {",
            r#"public static void main(String[] args) {
                if (System.setProperty("seen", "yes") != null) return;
                new Thread(() -> {
                    try { solve(); } catch (Throwable any) { System.out.println("never"); }
                }).start();
            }
            static void solve() throws IOException {"#,
        ),
    }
}

#[test]
fn state_exits_closed_input_and_threads_do_not_reach_the_next_run() {
    for extension in ["py", "js", "java"] {
        let name = format!("a.{extension}");
        if can_build(&name) {
            // With no note, it stayed warm to the end.
            assert_passes(&check(&name, awkward(extension), "--boards 20"), "baekjoon");
        }
    }
}

#[test]
fn a_wrong_solution_gets_the_same_counterexample_both_ways() {
    if can_build("a.py") {
        let source = edited(&awkward("py"), "answer = (", "answer = 1 + (");
        let [warm, cold] = ["", "--cold"].map(|options| check("a.py", &source, options));
        assert_verdict(&warm, "wrong-answer");
        assert_eq!(warm["counterexamples"], cold["counterexamples"]);
    }
}

/// Logs, for each run of a right solution, whether it was warm.
fn warm_runs(options: &str) -> Vec<bool> {
    let folder = Folder::new();
    let log = folder.path("log");
    let logging = format!("import sys\nprint('server' in sys.modules, file=open({log:?}, 'a'))\n");
    let folder = folder.and("a.py", logging + &solution("baekjoon", "py"));
    assert_passes(&folder.result(options, &["a.py"]), "baekjoon");
    let log = std::fs::read_to_string(log).unwrap();
    log.lines().map(|line| line == "True").collect()
}

#[test]
fn most_runs_are_warm_and_a_sample_is_cold_unless_cold_is_asked_for() {
    if can_build("a.py") {
        let runs = warm_runs("--boards 40 --jobs 2");
        let warm = runs.iter().filter(|&&warm| warm).count();
        // Two find the judge, and four repeat a warm pass.
        assert_eq!((warm, runs.len() - warm), (40, 2 + 4));
        assert_eq!(warm_runs("--boards 4 --cold"), [false; 2 + 4]);
    }
}

#[test]
fn a_program_that_fails_only_warm_is_not_accused() {
    if can_build("a.py") {
        for fault in [
            "raise Exception",
            "print(0)",
            "import time; time.sleep(600)",
        ] {
            let source = format!("import sys\nif 'server' in sys.modules: {fault}\n");
            let result = check("a.py", source + &solution("baekjoon", "py"), "--boards 5");
            assert_verdict(&result, "passed");
            assert!(result["notes"][0].as_str().unwrap().contains("ran cold"));
        }
    }
}

#[test]
fn a_program_that_passes_only_warm_is_caught() {
    if can_build("a.py") {
        // Cold, it is right on the samples alone. So only a warm pass that is repeated can show it.
        let trap = "import io, sys
text = sys.stdin.read()
sys.stdin = io.StringIO(text)
assert 'server' in sys.modules or text.startswith(('3 7\\n32 62', '4 9\\n8 52'))
";
        let source = trap.to_owned() + &solution("baekjoon", "py");
        assert_verdict(&check("a.py", &source, "--boards 2"), "passed");
        assert_verdict(&check("a.py", &source, "--boards 40"), "crash");
    }
}

#[test]
fn a_warm_run_that_was_wrong_is_a_failure_though_it_never_comes_again() {
    if can_build("a.py") {
        let folder = Folder::new();
        let once = format!(
            "import sys\nlog = open({:?}, 'a')\nlog.write('x')\n\
             slip = 'server' in sys.modules and log.tell() == 20\n",
            folder.path("log")
        );
        let source = once + &edited(&solution("baekjoon", "py"), "print(", "print(slip + ");
        let result = folder.and("a.py", source).result("--boards 30", &["a.py"]);
        assert_verdict(&result, "wrong-answer");
        assert_eq!(result["counterexample"]["varies"], true);
    }
}

#[test]
fn what_a_server_cannot_hold_is_named_and_run_cold() {
    let forks = "import os\nif os.fork() == 0: os._exit(0)\n".to_owned();
    for (name, source, reason) in [
        (
            "a.py",
            forks + &solution("baekjoon", "py"),
            "other processes",
        ),
        (
            "a.js",
            solution("baekjoon", "js") + "require('v8');",
            "the module v8",
        ),
    ] {
        if can_build(name) {
            let result = check(name, source, "--boards 3");
            assert_verdict(&result, "passed");
            assert!(
                result["notes"][0].as_str().unwrap().contains(reason),
                "{result}"
            );
        }
    }
}
