//! The faults of `benches/faults`: how soon each is found.

use std::collections::HashMap;
use std::io;

use ladderdiff::internals::{Generator, Novel, Sequence};
use ladderdiff::{Board, Rules};

use crate::faults::FAULTS;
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
            let mut left = Vec::from_iter(FAULTS.iter().filter(|fault| fault.rules == rules));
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
    let of = |name| {
        by_seed
            .iter()
            .map(|found| found.get(name).copied())
            .collect()
    };
    FAULTS
        .iter()
        .map(|fault| (fault.name, of(fault.name)))
        .collect()
}

pub fn write() -> io::Result<()> {
    let mix = trials(|rules, seed| {
        let mut sequence = Sequence::new(Generator::Mix, rules, seed);
        (0..).map(move |index| sequence.nth(index).clone())
    });
    let novel = trials(|rules, seed| Novel::new(Generator::Mix, rules, seed));

    let rows = FAULTS.iter().map(|fault| {
        let (mix, novel) = (&mix[fault.name], &novel[fault.name]);
        let name = format!("`{}`", fault.name);
        row![
            name,
            mix,
            mix.within(1_000),
            novel,
            novel.within(1_000),
            novel.within(3_000)
        ]
    });
    let heading = "Rare fault | Mix | Found | Novel | Found | Found in 3,000";
    page::replace("power.md", "rare", &page::table(heading, rows))
}
