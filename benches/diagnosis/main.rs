//! How many broken programs get a model, and whether the models hold.
//!
//! `cargo bench --features internals --bench diagnosis`

use std::path::{Path, PathBuf};
use std::process::Command;

use ladderdiff::internals::{Program, Settings, Target, boards, contradicts, on_all_cores};
use ladderdiff::{Board, Generator, Rules, catalogue};
use serde_json::Value;

const FRESH: usize = 5_000;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/diagnosis/programs");
    let files = folder.read_dir().expect("it is in the repository");
    let mut files: Vec<PathBuf> = files.flatten().map(|file| file.path()).collect();
    files.retain(|file| !file.ends_with("index.tsv"));
    files.sort();
    let (mut models, mut refuted) = (0, 0);
    for file in &files {
        let result = check(file);
        let model = result["diagnosis"]["model"].as_str();
        let said = model.or(result["diagnosis"]["text"].as_str());
        let name = file.file_name().unwrap_or_default().display();
        println!("{name} {} {}", result["verdict"], said.unwrap_or_default());
        models += usize::from(model.is_some());
        if let Some(board) = model.and_then(|model| refutation(file, &result["rules"], model)) {
            println!("    The model fails on {board:?}");
            refuted += 1;
        }
    }
    println!("{models} of {} get a model (target: 70%).", files.len());
    println!("{refuted} of the models fail on {FRESH} fresh boards (target: none).");
}

/// A board on which the program and its model differ. The seed is not one that a diagnosis uses.
fn refutation(file: &Path, rules: &Value, model: &str) -> Option<Board> {
    let rules = *Rules::ALL.iter().find(|known| rules == known.name())?;
    let settings = Settings {
        rules: Some(rules),
        ..Settings::default()
    };
    let program = Program::new(&Target::File(file.to_owned()), settings).expect("it has just run");
    let model = catalogue::find(model).expect("a model is a solver");
    let fresh = Vec::from_iter(boards(Generator::Mix, rules, 2026).take(FRESH));
    let differs = on_all_cores(&fresh, |board| contradicts(&program, model, board));
    Some(fresh[differs.iter().position(|&differs| differs)?].clone())
}

fn check(file: &Path) -> Value {
    let out = tempfile::tempdir().expect("a temporary folder");
    let mut command = Command::new(env!("CARGO_BIN_EXE_ladderdiff"));
    command.arg("check").arg(file).arg("--out").arg(out.path());
    command.args(["--seed", "1", "--boards", "3000", "--json"]);
    let output = command.output().expect("the binary starts");
    let json: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    json["results"][0].clone()
}
