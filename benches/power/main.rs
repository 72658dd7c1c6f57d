//! Finding power, in the manner of ETNA: for each fault, the boards to the first failure over many
//! seeds, and then what shrinking cost and reached.
//!
//! `cargo bench --features internals --bench power` rewrites `docs/power.tsv` and the tables of
//! `docs/power.md`, and `-- PART…` only those of some parts. The slow part, `smallest`,
//! runs only if it is named. With `-- SOLVER…` it prints those solvers' rows and writes nothing.
//! It counts boards and runs, never time, so every machine gets the same figures.

#[path = "../faults/mod.rs"]
mod faults;
mod finding;
mod page;
mod smallest;
mod suites;
mod trials;

use std::io;

use ladderdiff::catalogue;

fn main() -> io::Result<()> {
    let mut words = Vec::from_iter(std::env::args().skip(1));
    words.retain(|word| !word.starts_with('-'));
    if words.is_empty() {
        words.extend(["known", "rare", "suites"].map(String::from));
    }
    for word in words {
        match (&*word, catalogue::find(&word)) {
            ("known", _) => finding::write_known()?,
            ("rare", _) => finding::write_rare()?,
            ("suites", _) => suites::write()?,
            ("smallest", _) => smallest::write()?,
            (_, Some(solver)) => print!("{}", finding::tsv([solver])),
            _ => panic!("no part or solver is named {word}"),
        }
    }
    Ok(())
}
