//! The faults of `benches/faults`: how many are found from nearly every seed.

use std::collections::HashMap;
use std::io;

use ladderdiff::internals::{Generator, Novel, Sequence};
use ladderdiff::{Board, Rules};

use crate::faults::{self, RareFault};
use crate::page::{self, row};
use crate::trials::{MOST_BOARDS, SEEDS, Trials, on_all_cores};

/// For each fault's name, the boards to its first failure. The faults share each seed's boards,
/// which cost more than they do.
fn trials<B: Iterator<Item = Board>>(
    boards: impl Fn(Rules, u64) -> B + Sync,
) -> HashMap<&'static str, Trials> {
    let by_seed = on_all_cores(&Vec::from_iter(0..SEEDS), |&seed| {
        let mut found = HashMap::new();
        for &rules in Rules::ALL {
            let mut left: Vec<&RareFault> = faults::all().filter(|it| it.rules == rules).collect();
            for (count, board) in (1..=MOST_BOARDS).zip(boards(rules, seed)) {
                let caught = left.extract_if(.., |fault| fault.fails(&board));
                found.extend(caught.map(|fault| (fault.name, count)));
                if left.is_empty() {
                    break;
                }
            }
        }
        found
    });
    let of = |name| by_seed.iter().map(|it| it.get(name).copied()).collect();
    faults::all().map(|it| (it.name, of(it.name))).collect()
}

pub fn write() -> io::Result<()> {
    assert!(faults::all().all(RareFault::fails_its_example));
    let mix = trials(|rules, seed| {
        let mut sequence = Sequence::new(Generator::Mix, rules, seed);
        (0..).map(move |index| sequence.nth(index).clone())
    });
    let novel = trials(|rules, seed| Novel::new(Generator::Mix, rules, seed));

    let is_found = |trials: &Trials, boards| trials.within(boards) >= 99;
    let rows = faults::groups().map(|(group, faults)| {
        let names = || faults.iter().map(|fault| fault.name);
        let found = |trials: &HashMap<_, _>, boards| {
            names().filter(|it| is_found(&trials[it], boards)).count()
        };
        let missed: Vec<String> = names()
            .filter(|name| !is_found(&novel[name], 1_000))
            .map(|name| format!("`{name}` ({})", novel[name].within(1_000)))
            .collect();
        row![
            format!("`{group}`"),
            faults.len(),
            found(&mix, 1_000),
            found(&novel, 1_000),
            found(&novel, 3_000),
            missed.join(", "),
        ]
    });
    let heading = [
        "Group",
        "Faults",
        "Mix, in 1,000",
        "Novel, in 1,000",
        "Novel, in 3,000",
        "Missed in 1,000 novel boards (seeds that found it)",
    ];
    page::replace("power.md", "rare", &page::table(&heading, rows))
}
