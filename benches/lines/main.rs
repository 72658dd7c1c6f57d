//! How often the first line that `check` names is the right one.
//!
//! ```sh
//! cargo bench --features internals --bench lines            # every program
//! cargo bench --features internals --bench lines -- b07     # those with this in their names
//! ```
//!
//! `programs/index.tsv` marks each program's faulty lines, and those at which its mistake first shows.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/lines/programs");
    let index = fs::read_to_string(folder.join("index.tsv")).expect("it is in the repository");
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let mut scores = Vec::new();
    for row in index.lines().skip(1) {
        let [file, _rules, faulty, shows, _mistake] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("a row has five columns: {row}");
        };
        if filter.as_ref().is_some_and(|part| !file.contains(part)) {
            continue;
        }
        let result = check(&folder.join(file));
        let first = &result["diagnosis"]["lines"][0];
        let mut marked = faulty.split(',').chain(shows.split(','));
        let score = match first["line"].as_u64() {
            None => "silent",
            Some(line) if marked.any(|marked| marked.parse() == Ok(line)) => "right",
            Some(_) => "innocent",
        };
        let (verdict, line, text) = (&result["verdict"], &first["line"], &first["text"]);
        println!("{file} {score}: {verdict}, line {line}, {text}");
        scores.push(score);
    }
    let [right, innocent, silent] = ["right", "innocent", "silent"]
        .map(|kind| scores.iter().filter(|&&score| score == kind).count());
    println!("{right} right (target: 24), {innocent} innocent (target: 2), {silent} silent.");
}

fn check(file: &Path) -> Value {
    let out = tempfile::tempdir().expect("a temporary folder");
    let mut command = Command::new(env!("CARGO_BIN_EXE_ladderdiff"));
    command.arg("check").arg(file).arg("--out").arg(out.path());
    command.args(["--seed", "1", "--boards", "3000", "--json"]);
    let output = command.output().expect("the binary starts");
    let json: Value = serde_json::from_slice(&output.stdout).expect("it prints its result");
    json["results"][0].clone()
}
