//! Runs the command, and reads what it wrote.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

pub fn ladderdiff(args: &[&str], out: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ladderdiff"));
    command.args(args).arg("--out").arg(out);
    command
}

/// Explains a board as it is, and returns the name of the Markdown page.
pub fn explain(solver: &str, board: &str, out: &Path) -> String {
    let mut command = ladderdiff(&["explain", solver, "--no-shrink", "--json"], out);
    let run = command.write_stdin(board).assert().success();
    let json: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let report = Path::new(json["results"][0]["report"].as_str().unwrap());
    report.strip_prefix(out).unwrap().display().to_string()
}

/// Each name in the folder, with its text if it has any.
pub fn contents(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |entry: fs::DirEntry| {
        let text = fs::read_to_string(entry.path()).unwrap_or_default();
        (entry.file_name().into_string().unwrap(), text)
    };
    entries.map(read).collect()
}

pub fn names(folder: &Path) -> String {
    Vec::from_iter(contents(folder).into_keys()).join(" ")
}

/// The Markdown page of a solver's first find under these rules.
pub fn hunted(solver: &str, rules: &str) -> String {
    let out = tempfile::tempdir().unwrap();
    let mut hunt = ladderdiff(
        &["hunt", solver, "--rules", rules, "--seed", "1"],
        out.path(),
    );
    hunt.assert().success();
    fs::read_to_string(out.path().join(solver.replace('+', "-") + ".md")).unwrap()
}

/// The Markdown page of a solver on this board.
pub fn explained(solver: &str, board: &str) -> String {
    let out = tempfile::tempdir().unwrap();
    fs::read_to_string(out.path().join(explain(solver, board, out.path()))).unwrap()
}
