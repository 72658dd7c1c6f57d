//! Runs the command, and reads what it wrote.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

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

/// What a command printed, and the files that it wrote.
pub struct Written {
    pub printed: String,
    pub files: BTreeMap<String, String>,
}

/// Runs the command with these words, and a new folder.
pub fn written(words: &str, input: &str) -> Written {
    let home = tempfile::tempdir().unwrap();
    let mut command = ladderdiff(&Vec::from_iter(words.split(' ')), "reports".as_ref());
    let run = command
        .current_dir(&home)
        .write_stdin(input)
        .assert()
        .success();
    Written {
        printed: String::from_utf8(run.get_output().stdout.clone()).unwrap(),
        files: contents(&home.path().join("reports")),
    }
}

/// One hunt, for all the tests that only read. It leaves out the runaways, which are slow to confirm.
pub static HUNT: LazyLock<Written> = LazyLock::new(|| {
    let solvers = "greedy reverse-bfs distance-bfs visited-start roll-then-jump";
    written(&format!("hunt {solvers} --seed 1 --boards 300"), "")
});

/// The Markdown page of a solver's hunt under these rules.
pub fn hunted(solver: &str, rules: &str) -> String {
    let mut hunt = written(&format!("hunt {solver} --rules {rules} --seed 1"), "");
    let page = solver.replace('+', "-") + ".md";
    hunt.files.remove(&page).unwrap()
}

/// The Markdown page of a solver on this board.
pub fn explained(solver: &str, board: &str) -> String {
    let out = tempfile::tempdir().unwrap();
    fs::read_to_string(out.path().join(explain(solver, board, out.path()))).unwrap()
}
