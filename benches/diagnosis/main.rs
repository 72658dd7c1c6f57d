//! How many broken programs get a model, whether the models hold, and how long `check` takes.
//!
//! ```sh
//! cargo bench --features internals --bench diagnosis              # the share, and the models that fail
//! cargo bench --features internals --bench diagnosis -- BASELINE  # the time, against another binary
//! ```

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use ladderdiff::internals::{Program, Sequence, Settings, Target, contradiction};
use ladderdiff::{Board, Generator, Rules, catalogue};
use serde_json::Value;

const OURS: &str = env!("CARGO_BIN_EXE_ladderdiff");
const FRESH: u64 = 5_000;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/diagnosis/programs");
    let files = folder.read_dir().expect("it is in the repository");
    let mut files: Vec<PathBuf> = files.flatten().map(|file| file.path()).collect();
    files.retain(|file| file.extension().is_some_and(|it| it != "tsv"));
    files.sort();
    match std::env::args().skip(1).find(|word| !word.starts_with('-')) {
        Some(baseline) => time(&files, &baseline),
        None => share(&files),
    }
}

fn share(files: &[PathBuf]) {
    let (mut models, mut refuted) = (0, 0);
    for file in files {
        let (result, _) = check(OURS, file);
        let model = result["diagnosis"]["model"].as_str();
        let board = model.and_then(|model| refutation(file, &result["rules"], model));
        let said = model.or(result["diagnosis"]["text"].as_str());
        println!(
            "{} {} {}",
            name(file),
            result["verdict"],
            said.unwrap_or_default()
        );
        models += usize::from(model.is_some());
        if let Some(board) = board {
            println!("    The model fails on {board:?}");
            refuted += 1;
        }
    }
    println!("{models} of {} get a model (target: 70%).", files.len());
    println!("{refuted} of the models fail on {FRESH} fresh boards (target: none).");
}

/// A board on which the program and its model differ. The seed is not one that a diagnosis uses.
fn refutation(file: &Path, rules: &Value, model: &str) -> Option<Board> {
    let rules = *Rules::ALL.iter().find(|it| rules == it.name())?;
    let settings = Settings {
        rules: Some(rules),
        ..Settings::default()
    };
    let program = Program::new(&Target::File(file.to_owned()), settings).expect("it has just run");
    let mut mix = Sequence::new(Generator::Mix, rules, 2026);
    let boards: Vec<Board> = (0..FRESH).map(|index| mix.nth(index).clone()).collect();
    let model = catalogue::find(model).expect("a model is a solver");
    contradiction(&program, model, &boards).cloned()
}

/// The two binaries take turns, so that a change in the machine's load falls on both.
fn time(files: &[PathBuf], baseline: &str) {
    let (mut ours, mut theirs) = (Duration::ZERO, Duration::ZERO);
    for file in files {
        let ((result, our_time), (their_result, their_time)) =
            (check(OURS, file), check(baseline, file));
        let verdicts = [&result["verdict"], &their_result["verdict"]];
        println!(
            "{} {our_time:.1?} {} against {their_time:.1?} {}",
            name(file),
            verdicts[0],
            verdicts[1]
        );
        // A search that finds nothing takes as long as it is given.
        if verdicts
            .iter()
            .all(|it| it.as_str().is_some_and(|it| it != "passed"))
        {
            (ours, theirs) = (ours + our_time, theirs + their_time);
        }
    }
    let ratio = ours.div_duration_f64(theirs);
    println!(
        "On those that both catch: {ours:.0?} against {theirs:.0?}, a ratio of {ratio:.2} (target: 0.5)."
    );
}

fn check(binary: &str, file: &Path) -> (Value, Duration) {
    let out = tempfile::tempdir().expect("a temporary folder");
    let mut command = Command::new(binary);
    command.arg("check").arg(file).arg("--out").arg(out.path());
    command.args(["--seed", "1", "--boards", "3000", "--json"]);
    let start = Instant::now();
    let output = command.output().expect("the binary starts");
    let json: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (json["results"][0].clone(), start.elapsed())
}

fn name(file: &Path) -> impl std::fmt::Display {
    file.file_name().unwrap_or_default().display()
}
