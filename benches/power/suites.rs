//! What a suite catches of the rare faults, which it was not chosen for, and what the judges'
//! samples catch of the known ones.

use std::io;

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::internals::{Generator, Sequence, Suite, fails, samples};
use ladderdiff::{Board, Rules};

use crate::faults::FAULTS;
use crate::page::{self, row};
use crate::trials::on_all_cores;

const SEEDS: u64 = 20;

/// For each rule set, a suite's boards and then 50 each of the mix and of uniform boards.
fn sets(seed: u64) -> [Vec<Board>; 3] {
    let each_judge = || Rules::ALL.iter().copied();
    let suites = each_judge().flat_map(|rules| Suite::new(rules, seed).cases);
    let fifty = |generator| {
        let boards = each_judge().flat_map(|rules| {
            let mut sequence = Sequence::new(generator, rules, seed);
            (0..50).map(move |index| sequence.nth(index).clone())
        });
        boards.collect()
    };
    [
        suites.flat_map(|case| case.boards).collect(),
        fifty(Generator::Mix),
        fifty(Generator::Uniform),
    ]
}

fn rare_faults() -> String {
    let caught = on_all_cores(&Vec::from_iter(0..SEEDS), |&seed| {
        sets(seed).map(|boards| {
            let caught = FAULTS.iter().filter(|fault| {
                (boards.iter()).any(|board| board.rules() == fault.rules && fault.fails(board))
            });
            caught.count()
        })
    });
    let rows = ["A suite", "50 boards of the mix", "50 uniform boards"]
        .iter()
        .enumerate();
    let rows = rows.map(|(set, name)| {
        let total: usize = caught.iter().map(|counts| counts[set]).sum();
        let share = 100.0 * total as f64 / (caught.len() * FAULTS.len()) as f64;
        row![name, format!("{share:.1}%")]
    });
    page::table("Cases | Rare faults caught", rows)
}

fn known_faults() -> String {
    let rows = Rules::ALL.iter().map(|&rules| {
        let all = || catalogue::attempts().chain(catalogue::faults());
        let is_caught = |entry: &&Entry| samples(rules).iter().any(|board| fails(entry, board));
        row![
            format!("`{rules}`"),
            all().filter(|entry| !entry.is_sound(rules)).count(),
            all().filter(is_caught).count(),
            catalogue::attempts().filter(is_caught).count(),
        ]
    });
    page::table("Judge | Known faults | Caught | Attempts among those", rows)
}

pub fn write() -> io::Result<()> {
    page::replace("power.md", "suites", &rare_faults())?;
    page::replace("findings.md", "samples", &known_faults())
}
