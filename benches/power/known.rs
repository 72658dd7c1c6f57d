//! The catalogue's flawed solvers: how soon each is found, and what it shrinks to.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::{fs, io};

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::internals::{Generator, Novel, Plan, fails, minimize, search};
use ladderdiff::{Board, Outcome, Rules};

use crate::page::{self, row};
use crate::plot;
use crate::trials::{MOST_BOARDS, MOST_UNIFORM_BOARDS, SEEDS, Trials, on_all_cores};

/// For uniform boards and the single generators, many of whose searches run to the end.
const FEW_SEEDS: u64 = 21;

/// Each runaway fills 512 MB when it is confirmed.
const RUNAWAY_SEEDS: u64 = 5;

/// The plot leaves out the solvers that uniform boards show sooner than this.
const PLOTTED_FROM: u64 = 100;

struct Measured {
    name: String,
    rules: Rules,
    uniform: Trials,
    mix: Trials,
    novel: Trials,
    /// `None` for a generator that the rules do not allow.
    alone: Vec<Option<Trials>>,
    runs: Trials,
    runs_to_final_size: Trials,
    /// What each seed shrank to.
    smallest: Vec<Board>,
}

/// The first rule set under which the solver can fail.
pub fn rules_that_show(entry: &Entry) -> Option<Rules> {
    Rules::ALL.iter().copied().find(|&it| !entry.is_sound(it))
}

fn single_generators() -> impl Iterator<Item = Generator> {
    let all = Generator::ALL.iter().copied();
    all.filter(|kind| !matches!(kind, Generator::Mix | Generator::Uniform))
}

fn measure(entry: &Entry) -> Option<Measured> {
    let rules = rules_that_show(entry)?;
    let hunt = |generator, seed, boards| {
        let plan = Plan {
            rules,
            generator,
            seed,
            boards: Some(boards),
            time: None,
            jobs: NonZeroUsize::MIN,
        };
        let found = search(entry, &plan, &|_| {}).expect("a port always runs");
        found.failure.map(|failure| (found.boards, failure))
    };
    let trials = |generator, seeds, most| -> Trials {
        let boards = |seed| hunt(generator, seed, most).map(|(boards, _)| boards);
        (0..seeds).map(boards).collect()
    };
    let novel = |seed| {
        let mut boards = (1..=MOST_BOARDS).zip(Novel::new(Generator::Mix, rules, seed));
        boards.find_map(|(count, board)| fails(entry, &board).then_some(count))
    };
    let shrunk: Vec<_> = (0..SEEDS)
        .filter_map(|seed| Some((seed, hunt(Generator::Mix, seed, MOST_BOARDS)?.1)))
        .filter(|(seed, it)| *seed < RUNAWAY_SEEDS || entry.solve(it.board()) != Outcome::Runaway)
        .map(|(_, failure)| minimize(entry, failure).expect("a port always runs"))
        .collect();
    Some(Measured {
        name: entry.name().to_owned(),
        rules,
        uniform: trials(Generator::Uniform, FEW_SEEDS, MOST_UNIFORM_BOARDS),
        mix: trials(Generator::Mix, SEEDS, MOST_BOARDS),
        novel: (0..SEEDS).map(novel).collect(),
        alone: single_generators()
            .map(|kind| {
                kind.suits(rules)
                    .then(|| trials(kind, FEW_SEEDS, MOST_BOARDS))
            })
            .collect(),
        runs: shrunk.iter().map(|found| Some(found.runs)).collect(),
        runs_to_final_size: (shrunk.iter().map(|found| Some(found.runs_to_final_size))).collect(),
        smallest: (shrunk.iter().map(|found| found.failure.board().clone())).collect(),
    })
}

impl Measured {
    /// The board that most seeds shrink to, and how many do.
    fn commonest(&self) -> [String; 2] {
        let mut counts: HashMap<&Board, usize> = HashMap::new();
        for board in &self.smallest {
            *counts.entry(board).or_default() += 1;
        }
        let (board, seeds) = (counts.into_iter())
            .max_by_key(|&(board, seeds)| (seeds, board.to_string()))
            .expect("some seed finds each known fault");
        let mut words: Vec<String> = board.jumps().iter().map(ToString::to_string).collect();
        if words.len() > 4 {
            words = vec![format!("{} jumps", words.len())];
        }
        if board.side() != 10 || words.is_empty() {
            words.insert(0, format!("{0} × {0}", board.side()));
        }
        [
            words.join(" "),
            format!("{seeds} of {}", self.smallest.len()),
        ]
    }

    /// Each column's heading and cell.
    fn columns(&self) -> Vec<(&'static str, String)> {
        let jumps = || self.smallest.iter().map(|board| board.jumps().len() as u64);
        let [commonest, seeds] = self.commonest();
        let mut columns = vec![
            ("solver", self.name.clone()),
            ("rules", self.rules.to_string()),
            ("uniform", self.uniform.to_string()),
            ("mix", self.mix.to_string()),
            ("mix found", self.mix.within(1_000).to_string()),
            ("novel", self.novel.to_string()),
            ("novel found", self.novel.within(1_000).to_string()),
            ("runs to size", self.runs_to_final_size.to_string()),
            ("runs", self.runs.to_string()),
            ("jumps", Trials::from_iter(jumps().map(Some)).to_string()),
            ("most jumps", jumps().max().unwrap_or(0).to_string()),
            ("commonest result", commonest),
            ("seeds", seeds),
        ];
        for (generator, trials) in single_generators().zip(&self.alone) {
            let cell = trials.as_ref().map(Trials::to_string);
            columns.push((generator.name(), cell.unwrap_or_default()));
        }
        columns
    }
}

fn tsv(measured: &[Measured]) -> String {
    let mut text = String::new();
    for solver in measured {
        let (headings, cells): (Vec<_>, Vec<_>) = solver.columns().into_iter().unzip();
        if text.is_empty() {
            text += &(headings.join("\t") + "\n");
        }
        text += &(cells.join("\t") + "\n");
    }
    text
}

fn attempts_table(measured: &[Measured]) -> String {
    let is_attempt =
        |solver: &&Measured| catalogue::attempts().any(|one| one.name() == solver.name);
    let rows = measured.iter().filter(is_attempt).map(|attempt| {
        let Measured {
            name,
            rules,
            uniform,
            mix,
            novel,
            runs,
            ..
        } = attempt;
        let [commonest, seeds] = attempt.commonest();
        row![
            format!("`{name}`"),
            rules,
            uniform,
            mix,
            novel,
            runs,
            commonest,
            seeds
        ]
    });
    let heading =
        "Attempt | Rules | Uniform | Mix | Novel | Runs to shrink | Commonest result | Seeds";
    page::table(heading, rows)
}

pub fn print(entry: &Entry) {
    print!("{}", tsv(measure(entry).as_slice()));
}

pub fn write() -> io::Result<()> {
    let entries: Vec<&Entry> = catalogue::attempts().chain(catalogue::faults()).collect();
    let measured = on_all_cores(&entries, |entry| measure(entry));
    let measured: Vec<Measured> = measured.into_iter().flatten().collect();
    fs::write(page::docs().join("power.tsv"), tsv(&measured))?;
    page::replace("power.md", "attempts", &attempts_table(&measured))?;
    let lines = (measured.iter())
        .map(|solver| (solver.uniform.median(), solver.mix.median(), &*solver.name))
        .filter(|(uniform, ..)| uniform.is_none_or(|boards| boards >= PLOTTED_FROM));
    fs::write(page::docs().join("power.svg"), plot::plot(lines.collect()))
}
