//! Warm means the same as cold.

use serde_json::Value;

use super::files::javascript_with;
use super::languages::{JUDGES, with_faces, without_harness};
use crate::harness::{Folder, assert_passes, assert_verdict, can_build, check, edited, solution};

/// Checks it both ways, and gives the warm result.
fn same_both_ways(name: &str, source: &str, options: &str) -> Value {
    let warm = check(name, source, options);
    let cold = check(name, source, &format!("--cold {options}"));
    for field in ["rules", "verdict", "boards", "counterexample"] {
        assert_eq!(warm[field], cold[field], "{field} of {source}");
    }
    warm
}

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
        assert_verdict(&same_both_ways("a.py", &source, ""), "wrong-answer");
    }
}

#[test]
fn every_solution_gets_the_same_verdict_and_counterexample_both_ways() {
    // A diagnosis takes hundreds of runs, which is a minute for a cold Node or JVM. So each
    // language has one wrong solution, and a die of two faces shrinks in few runs.
    for (extension, faces) in [("py", 7), ("js", 2), ("java", 2)] {
        let name = format!("a.{extension}");
        if can_build(&name) {
            let mut sources = JUDGES.map(|judge| solution(judge, extension)).to_vec();
            sources.push(without_harness(&sources[1]).to_owned());
            sources.push(awkward(extension));
            for source in &sources {
                assert_verdict(&same_both_ways(&name, source, "--boards 30"), "passed");
            }
            let wrong = with_faces(&awkward(extension), faces);
            let result = same_both_ways(&name, &wrong, "--boards 30");
            assert_verdict(&result, "wrong-answer");
        }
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
