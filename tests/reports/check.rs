//! The README's `check`. `tests/slow/check` has the other languages, judges and verdicts.

use crate::common::Folder;

#[test]
#[cfg(unix)]
fn the_example_passes_the_samples_and_fails_on_three_jumps() {
    if which::which("python3").is_err() && std::env::var_os("CI").is_none() {
        return eprintln!("skipped: this needs python3");
    }
    let folder = Folder::new();
    folder.write("solution.py", include_str!("../../examples/solution.py"));
    let result = folder.run("check solution.py --seed 1 --json").result(1);
    assert_eq!(result["verdict"], "wrong-answer");
    assert!(result["boards"].as_u64().unwrap() > 2);
    assert_eq!(result["counterexample"]["jumps"], 3);
    let page = folder.read(result["report"].as_str().unwrap());
    assert!(page.contains(result["counterexample"]["input"].as_str().unwrap()));
}
