//! Finding power, in the manner of ETNA: for each fault and each generator, the boards to the first
//! failure over many seeds, and then what shrinking cost and reached.
//!
//! `cargo bench --features internals --bench power` rewrites `docs/power.md` and its plot. With
//! `-- NAME…` it prints those solvers' rows and writes nothing. It counts boards and runs, never
//! time, so every machine gets the same figures.

mod page;
mod plot;
#[path = "../../tests/library/unseen/mod.rs"]
mod unseen;

use std::num::NonZeroUsize;
use std::path::Path;

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::internals::{Generator, Novel, Plan, fails, minimize, nth, search};
use ladderdiff::{Board, Rules};
use unseen::Unseen;

const SEEDS: u64 = 100;
const FEW_SEEDS: u64 = 11;
/// A search gives up here. The one through uniform boards goes on longer, to be a fair baseline.
const PATIENCE: u64 = 3_000;
const UNIFORM_PATIENCE: u64 = 100_000;

/// The boards to the first failure for each seed, sorted, with `u64::MAX` where it gave up.
struct Trials(Vec<u64>);

impl Trials {
    fn new(each_seed: impl Iterator<Item = Option<u64>>) -> Trials {
        let mut counts: Vec<u64> = each_seed.map(|count| count.unwrap_or(u64::MAX)).collect();
        counts.sort_unstable();
        Trials(counts)
    }

    fn through<B: Iterator<Item = Board>>(
        boards: impl Fn(u64) -> B,
        fails: impl Fn(&Board) -> bool,
    ) -> Trials {
        let first_failure = |seed| {
            (1..=PATIENCE)
                .zip(boards(seed))
                .find(|(_, board)| fails(board))
        };
        Trials::new((0..SEEDS).map(|seed| first_failure(seed).map(|(count, _)| count)))
    }

    fn median(&self) -> Option<u64> {
        Some(self.0[self.0.len() / 2]).filter(|&count| count != u64::MAX)
    }

    fn within(&self, boards: u64) -> usize {
        self.0.partition_point(|&count| count <= boards)
    }
}

struct Row {
    entry: &'static Entry,
    rules: Rules,
    by_generator: Vec<(Generator, Trials)>,
    screened: Trials,
    runs: Trials,
    runs_to_final_size: Trials,
    /// What each seed shrank to.
    smallest: Vec<Board>,
}

impl Row {
    fn of(&self, generator: Generator) -> Option<&Trials> {
        self.by_generator
            .iter()
            .find(|(its, _)| *its == generator)
            .map(|(_, trials)| trials)
    }
}

fn measure(entry: &'static Entry, rules: Rules) -> Row {
    let hunt = |generator, seed| {
        let boards = Some(if generator == Generator::Uniform {
            UNIFORM_PATIENCE
        } else {
            PATIENCE
        });
        let plan = Plan {
            rules,
            generator,
            seed,
            boards,
            time: None,
            jobs: NonZeroUsize::MIN,
        };
        let found = search(entry, &plan, &|_| {}).expect("a port always runs");
        found.failure.map(|failure| (found.boards, failure))
    };
    let trials = |generator| {
        // The single generators are context, and most of their searches run to the end.
        let seeds = if matches!(generator, Generator::Mix | Generator::Uniform) {
            SEEDS
        } else {
            FEW_SEEDS
        };
        (
            generator,
            Trials::new((0..seeds).map(|seed| hunt(generator, seed).map(|(boards, _)| boards))),
        )
    };
    let screened = |seed| Novel::new(Generator::Mix, rules, seed);
    let failures = (0..SEEDS).filter_map(|seed| hunt(Generator::Mix, seed));
    let settled: Vec<_> = failures
        .map(|(_, failure)| minimize(entry, failure).expect("a port always runs"))
        .collect();
    Row {
        entry,
        rules,
        by_generator: Generator::ALL
            .iter()
            .copied()
            .filter(|generator| generator.suits(rules))
            .map(trials)
            .collect(),
        screened: Trials::through(screened, |board| fails(entry, board)),
        runs: Trials::new(settled.iter().map(|settled| Some(settled.runs))),
        runs_to_final_size: Trials::new(
            settled
                .iter()
                .map(|settled| Some(settled.runs_to_final_size)),
        ),
        smallest: settled
            .iter()
            .map(|settled| settled.failure.board().clone())
            .collect(),
    }
}

struct UnseenRow {
    name: &'static str,
    mix: Trials,
    screened: Trials,
}

/// For each unseen fault in order, the boards to its first failure. They share each seed's boards,
/// which cost far more than the faults do.
fn unseen_trials(
    boards: impl Fn(Rules, u64) -> Box<dyn Iterator<Item = Board>> + Sync,
) -> Vec<Trials> {
    let faults: Vec<&Unseen> = unseen::BATCHES.iter().flatten().collect();
    assert!(faults.iter().all(|fault| fault.fails_its_witness()));
    let by_seed = each_on_a_thread(0..SEEDS, |seed| {
        let mut found = vec![None; faults.len()];
        for &rules in Rules::ALL {
            for (count, board) in (1..=PATIENCE).zip(boards(rules, seed)) {
                for (fault, found) in faults.iter().zip(&mut found) {
                    if found.is_none() && fault.rules == rules && fault.fails(&board) {
                        *found = Some(count);
                    }
                }
            }
        }
        found
    });
    (0..faults.len())
        .map(|at| Trials::new(by_seed.iter().map(|found| found[at])))
        .collect()
}

fn measure_unseen() -> Vec<UnseenRow> {
    // Some of them fail by panicking.
    std::panic::set_hook(Box::new(|_| {}));
    let mix = unseen_trials(|rules, seed| {
        Box::new((0..).map(move |index| nth(Generator::Mix, rules, seed, index)))
    });
    let screened = unseen_trials(|rules, seed| Box::new(Novel::new(Generator::Mix, rules, seed)));
    let rows = unseen::BATCHES.iter().flatten().zip(mix).zip(screened);
    rows.map(|((fault, mix), screened)| UnseenRow {
        name: fault.name,
        mix,
        screened,
    })
    .collect()
}

fn each_on_a_thread<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items
            .into_iter()
            .map(|item| scope.spawn(|| work(item)))
            .collect();
        threads
            .into_iter()
            .map(|thread| thread.join().expect("a measurement panicked"))
            .collect()
    })
}

fn main() -> std::io::Result<()> {
    let names: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let chosen = catalogue::attempts()
        .chain(catalogue::faults())
        .filter(|entry| names.is_empty() || names.iter().any(|name| name == entry.name()));
    // Each is measured under the first rule set that shows its fault.
    let flawed = chosen.filter_map(|entry| {
        Some((
            entry,
            *Rules::ALL.iter().find(|&&rules| !entry.is_sound(rules))?,
        ))
    });
    let rows = each_on_a_thread(flawed, |(entry, rules)| measure(entry, rules));
    let unseen = if names.is_empty() {
        measure_unseen()
    } else {
        Vec::new()
    };

    let page = page::page(&rows, &unseen);
    print!("{page}");
    if names.is_empty() {
        let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
        std::fs::write(docs.join("power.md"), page)?;
        std::fs::write(docs.join("power.svg"), plot::plot(&rows))?;
    }
    Ok(())
}
