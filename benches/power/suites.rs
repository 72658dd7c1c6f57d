//! What a suite catches of the rare faults, which it was not chosen for, and what the judges'
//! samples catch of the known ones.

use std::io;

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::internals::{Suite, boards, on_all_cores, samples};
use ladderdiff::{Board, Generator, Rules};

use crate::faults::FAULTS;
use crate::page;
use crate::trials::Flawed;

const SEEDS: u64 = 20;

/// The row of some cases, which depend on the rules and a seed.
fn rare_faults(name: &str, cases: impl Fn(Rules, u64) -> Vec<Board> + Sync) -> String {
    let caught = on_all_cores(&Vec::from_iter(0..SEEDS), |&seed| {
        let mut missed = Vec::from_iter(FAULTS);
        for board in Rules::ALL.iter().flat_map(|&rules| cases(rules, seed)) {
            missed.retain(|fault| fault.rules != board.rules() || !fault.fails(&board));
        }
        1.0 - missed.len() as f64 / FAULTS.len() as f64
    });
    let share = 100.0 * caught.iter().sum::<f64>() / SEEDS as f64;
    format!("{name} | {share:.1}%")
}

fn known_faults(&rules: &Rules) -> String {
    let all = || catalogue::attempts().chain(catalogue::faults());
    let is_caught = |entry: &&Entry| samples(rules).iter().any(|board| entry.fails(board));
    let known = all().filter(|entry| !entry.is_sound(rules)).count();
    let caught = all().filter(is_caught).count();
    let attempts = catalogue::attempts().filter(is_caught).count();
    format!("`{rules}` | {known} | {caught} | {attempts}")
}

pub fn write() -> io::Result<()> {
    let suite = |rules, seed| {
        let cases = Suite::new(rules, seed).cases;
        cases.into_iter().flat_map(|case| case.boards).collect()
    };
    let fifty = |generator| move |rules, seed| boards(generator, rules, seed).take(50).collect();
    let rows = [
        rare_faults("A suite", suite),
        rare_faults("50 boards of the mix", fifty(Generator::Mix)),
        rare_faults("50 uniform boards", fifty(Generator::Uniform)),
    ];
    page::replace_rows("power.md", "suites", rows)?;
    let rows = Rules::ALL.iter().map(known_faults);
    page::replace_rows("findings.md", "samples", rows)
}
