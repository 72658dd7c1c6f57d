//! How often the first line that `check` names is the right one, and what it costs to find.
//!
//! ```sh
//! cargo bench --features internals --bench lines            # every program
//! cargo bench --features internals --bench lines -- b07     # those with this in their names
//! ```
//!
//! If `BASELINE` names another build of the command, the two take turns, and their times are compared.
//! `programs/index.tsv` marks each program's faulty lines, and those at which its mistake first shows.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/lines/programs");
    let index = fs::read_to_string(folder.join("index.tsv")).expect("it is in the repository");
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let (mut scores, mut runaways, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for row in index.lines().skip(1) {
        let [file, _rules, faulty, shows, _mistake] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("a row has five columns: {row}");
        };
        if filter.as_ref().is_some_and(|part| !file.contains(part)) {
            continue;
        }
        let (result, seconds) = check(env!("CARGO_BIN_EXE_ladderdiff"), &folder.join(file));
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
        if let Ok(baseline) = std::env::var("BASELINE") {
            let (_, theirs) = check(&baseline, &folder.join(file));
            println!("    {seconds:.1} s against {theirs:.1} s");
            match verdict.as_str() {
                Some("time-limit" | "memory-limit") => runaways.push(seconds / theirs),
                _ => others.push(seconds / theirs),
            }
        }
    }
    let [right, innocent, silent] = ["right", "innocent", "silent"]
        .map(|kind| scores.iter().filter(|&&score| score == kind).count());
    println!("{right} right (target: 24), {innocent} innocent (target: 2), {silent} silent.");
    for (kind, mut ratios, target) in [("runaways", runaways, 0.5), ("others", others, 1.25)] {
        ratios.sort_by(f64::total_cmp);
        if let (Some(least), Some(most)) = (ratios.first(), ratios.last()) {
            let (count, median) = (ratios.len(), ratios[ratios.len() / 2]);
            println!(
                "{count} {kind}: median {median:.2} of the baseline's time (target: {target}), {least:.2} to {most:.2}."
            );
        }
    }
}

/// The result, and the seconds of processor time that it took.
fn check(binary: &str, file: &Path) -> (Value, f64) {
    let out = tempfile::tempdir().expect("a temporary folder");
    let mut command = Command::new("bash");
    command.args([
        "-c",
        r#"TIMEFORMAT="%U %S"; time "$@" 2>/dev/null"#,
        "-",
        binary,
    ]);
    command.arg("check").arg(file).arg("--out").arg(out.path());
    command.args(["--seed", "1", "--boards", "3000", "--json"]);
    let output = command.output().expect("bash starts");
    let json: Value = serde_json::from_slice(&output.stdout).expect("it prints its result");
    let times = String::from_utf8_lossy(&output.stderr);
    let seconds = times.split_whitespace().flat_map(str::parse::<f64>).sum();
    (json["results"][0].clone(), seconds)
}
