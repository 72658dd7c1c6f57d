//! How soon each flawed solver is found, and what those of the catalogue shrink to.

use std::{fs, io};

use ladderdiff::Generator::{Mix, Uniform};
use ladderdiff::catalogue::{self, Entry};
use ladderdiff::internals::{Pair, Plan, boards, novel_boards, on_all_cores};
use ladderdiff::{Board, Outcome, Rules};

use crate::faults::FAULTS;
use crate::page;
use crate::trials::{Flawed, MOST_BOARDS, SEEDS, Trials, trials};

/// A search of uniform boards goes on longer, to be a fair baseline, and so gets fewer seeds.
const MOST_UNIFORM_BOARDS: u64 = 100_000;
const UNIFORM_SEEDS: u64 = 21;

/// Each runaway fills 512 MB when it is confirmed.
const RUNAWAY_SEEDS: u64 = 5;

const COLUMNS: &str = "solver\trules\tuniform\tmix\tmix found\tnovel\tnovel found\t\
                       runs\tjumps\tmost jumps\tcommonest result\tseeds";

/// Each solver's trials on the mix, and on novel boards.
fn mix_and_novel(solvers: &[impl Flawed]) -> impl Iterator<Item = (Trials, Trials)> {
    let mix = |rules, seed| boards(Mix, rules, seed);
    let novel = |rules, seed| novel_boards(Mix, rules, seed);
    let mix = trials(solvers, SEEDS, MOST_BOARDS, mix);
    std::iter::zip(mix, trials(solvers, SEEDS, MOST_BOARDS, novel))
}

/// The runs that it takes to shrink the seed's first failure, and the board that is left.
fn shrink(entry: &Entry, rules: Rules, seed: u64) -> Option<(u64, Board)> {
    let (pair, mut plan) = (Pair::with_the_reference(entry), Plan::new(rules));
    (plan.seed, plan.boards) = (seed, Some(MOST_BOARDS));
    let found = pair.search(&plan, &|_| {}).expect("a port always runs");
    let failure = found.failure?;
    if seed >= RUNAWAY_SEEDS && entry.solve(failure.board()) == Outcome::Runaway {
        return None;
    }
    let shrunk = pair.minimize(failure).expect("a port always runs");
    Some((shrunk.runs, shrunk.failure.board().clone()))
}

/// The columns from `runs` on.
fn shrinking(entry: &Entry, rules: Rules) -> String {
    let shrunk = (0..SEEDS).filter_map(|seed| shrink(entry, rules, seed));
    let (runs, boards): (Vec<u64>, Vec<Board>) = shrunk.unzip();
    let jumps = boards.iter().map(|board| board.jumps().len() as u64);
    let seeds = |board: &Board| boards.iter().filter(|&other| other == board).count();
    let commonest = (boards
        .iter()
        .max_by_key(|board| (seeds(board), board.to_string())))
    .expect("some seed finds each known fault");
    let mut words = Vec::from_iter(commonest.jumps().iter().map(ToString::to_string));
    if words.len() > 4 {
        words = vec![format!("{} jumps", words.len())];
    }
    if commonest.side() != 10 || words.is_empty() {
        words.insert(0, format!("{0} × {0}", commonest.side()));
    }
    let (runs, most) = (
        Trials::new(runs.into_iter()),
        jumps.clone().max().unwrap_or(0),
    );
    let (jumps, words) = (Trials::new(jumps), words.join(" "));
    let (seeds, all) = (seeds(commonest), boards.len());
    format!("{runs}\t{jumps}\t{most}\t{words}\t{seeds} of {all}")
}

/// The table of those solvers that are flawed.
pub fn tsv<'a>(solvers: impl IntoIterator<Item = &'a Entry>) -> String {
    let solvers = Vec::from_iter(solvers.into_iter().filter(|entry| entry.rules().is_some()));
    let rules = |entry: &Entry| entry.rules().expect("it is flawed");
    let uniform = |rules, seed| boards(Uniform, rules, seed);
    let uniform = trials(&solvers, UNIFORM_SEEDS, MOST_UNIFORM_BOARDS, uniform);
    let shrunk = on_all_cores(&solvers, |entry| shrinking(entry, rules(entry)));
    let mut text = format!("{COLUMNS}\n");
    for (at, (mix, novel)) in mix_and_novel(&solvers).enumerate() {
        let (name, rules) = (solvers[at].name(), rules(solvers[at]));
        text += &format!("{name}\t{rules}\t{}\t", uniform[at]);
        for trials in [mix, novel] {
            text += &format!("{trials}\t{}\t", trials.within(1_000));
        }
        text += &format!("{}\n", shrunk[at]);
    }
    text
}

pub fn write_known() -> io::Result<()> {
    let table = tsv(catalogue::attempts().chain(catalogue::faults()));
    fs::write(page::docs().join("power.tsv"), &table)?;
    let rows = table.lines().map(|row| Vec::from_iter(row.split('\t')));
    let rows = rows.filter(|row| catalogue::attempts().any(|attempt| attempt.name() == row[0]));
    let rows = rows.map(|row| {
        let cells = [1, 2, 3, 5, 7, 10, 11].map(|column| row[column]);
        format!("`{}` | {}", row[0], cells.join(" | "))
    });
    page::replace_rows("power.md", "attempts", rows)
}

pub fn write_rare() -> io::Result<()> {
    let rows = mix_and_novel(FAULTS)
        .zip(FAULTS)
        .map(|((mix, novel), fault)| {
            let (name, by_mix) = (fault.name, mix.within(1_000));
            let [soon, at_all] = [1_000, MOST_BOARDS].map(|boards| novel.within(boards));
            format!("`{name}` | {mix} | {by_mix} | {novel} | {soon} | {at_all}")
        });
    page::replace_rows("power.md", "rare", rows)
}
