//! The README's `check`. `tests/slow/check` has the other languages, judges and verdicts.

use std::fs;

use serde_json::Value;

use crate::run::ladderdiff;

#[test]
#[cfg(unix)]
fn the_example_passes_the_samples_and_fails_on_three_jumps() {
    if which::which("python3").is_err() && std::env::var_os("CI").is_none() {
        return eprintln!("skipped: this needs python3");
    }
    let out = tempfile::tempdir().unwrap();
    let words = ["check", "examples/solution.py", "--seed", "1", "--json"];
    let run = ladderdiff(&words, out.path()).assert().code(1);
    let json: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let result = &json["results"][0];
    assert_eq!(result["verdict"], "wrong-answer");
    assert!(result["boards"].as_u64().unwrap() > 2);
    assert_eq!(result["counterexample"]["jumps"], 3);
    let page = fs::read_to_string(result["report"].as_str().unwrap()).unwrap();
    assert!(page.contains(result["counterexample"]["input"].as_str().unwrap()));
}
