//! Finding power, in the manner of ETNA: for each fault and each generator, the boards to the first
//! failure over many seeds, and then what shrinking cost and reached.
//!
//! `cargo bench --features internals --bench power` rewrites the tables of `docs/power.md` and its
//! plot, and `-- PART…` only those of some parts. With `-- SOLVER…` it prints those solvers' rows
//! and writes nothing. It counts boards and runs, never time, so every machine gets the same figures.

#[path = "../faults/mod.rs"]
mod faults;
mod known;
mod page;
mod plot;
mod rare;
mod smallest;
mod suites;
mod trials;

use std::io;

use ladderdiff::catalogue;

type Part = fn() -> io::Result<()>;

const PARTS: &[(&str, Part)] = &[
    ("known", known::write),
    ("rare", rare::write),
    ("smallest", smallest::write),
    ("suites", suites::write),
];

fn main() -> io::Result<()> {
    // Some of the rare faults fail by panicking, thousands of times.
    std::panic::set_hook(Box::new(|panic| {
        if !panic
            .location()
            .is_some_and(|it| it.file().contains("faults"))
        {
            eprintln!("{panic}");
        }
    }));

    let words = std::env::args().skip(1).filter(|it| !it.starts_with('-'));
    let words: Vec<String> = words.collect();
    if words.is_empty() {
        return PARTS.iter().try_for_each(|(_, write)| write());
    }
    for word in words {
        match PARTS.iter().find(|(name, _)| *name == word) {
            Some((_, write)) => write()?,
            None => {
                known::print(catalogue::find(&word).ok_or_else(|| {
                    io::Error::other(format!("no part or solver is named {word}"))
                })?)
            }
        }
    }
    Ok(())
}
