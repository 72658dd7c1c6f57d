//! What a suite catches of the rare faults, which it was not chosen for, and what the judges'
//! samples catch of the known ones.

use std::io;

use ladderdiff::internals::{Generator, Sequence, Suite, fails, samples};
use ladderdiff::{Board, Rules, catalogue};

use crate::faults::{self, RareFault};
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
    let by_seed = on_all_cores(&Vec::from_iter(0..SEEDS), |&seed| sets(seed));
    let row = |name: &str, faults: Vec<&RareFault>| {
        let [suite, mix, uniform] = [0, 1, 2].map(|set| {
            let caught = by_seed.iter().map(|sets| {
                let is_caught = |fault: &&&RareFault| {
                    (sets[set].iter()).any(|it| it.rules() == fault.rules && fault.fails(it))
                };
                faults.iter().filter(is_caught).count()
            });
            100.0 * caught.sum::<usize>() as f64 / (by_seed.len() * faults.len()) as f64
        });
        let times = format!("{:.0}", suite / uniform);
        let [suite, mix, uniform] = [suite, mix, uniform].map(|share| format!("{share:.1}%"));
        row![name, faults.len(), suite, mix, uniform, times]
    };
    let mut rows = vec![row("All", faults::all().collect())];
    for &rules in Rules::ALL {
        let its = faults::all().filter(|fault| fault.rules == rules);
        rows.push(row(&format!("`{rules}`"), its.collect()));
    }
    let held_out = faults::groups().last();
    rows.extend(held_out.map(|(name, its)| row(&format!("`{name}`"), its.iter().collect())));
    let heading = [
        "Rare faults",
        "Number",
        "A suite",
        "50 of the mix",
        "50 uniform",
        "Suite over uniform",
    ];
    page::table(&heading, rows)
}

fn known_faults() -> String {
    let rows = Rules::ALL.iter().map(|&rules| {
        let all = catalogue::attempts().chain(catalogue::faults());
        let known = Vec::from_iter(all.filter(|entry| !entry.is_sound(rules)));
        let caught = known
            .iter()
            .filter(|it| samples(rules).iter().any(|board| fails(it, board)));
        let caught = Vec::from_iter(caught.map(|entry| format!("`{}`", entry.name())));
        row![
            format!("`{rules}`"),
            known.len(),
            caught.len(),
            caught.join(", ")
        ]
    });
    page::table(&["Judge", "Known faults", "Caught", "Which"], rows)
}

pub fn write() -> io::Result<()> {
    page::replace("power.md", "suites", &rare_faults())?;
    page::replace("findings.md", "samples", &known_faults())
}
