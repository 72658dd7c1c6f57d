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

/// The single generators are context, and many of their searches run to the end.
const FEW_SEEDS: u64 = 11;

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
    all.filter(|it| !matches!(it, Generator::Mix | Generator::Uniform))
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
        // Confirming a runaway fills 512 MB.
        .filter(|(seed, it)| *seed < FEW_SEEDS || entry.solve(it.board()) != Outcome::Runaway)
        .map(|(_, failure)| minimize(entry, failure).expect("a port always runs"))
        .collect();
    Some(Measured {
        name: entry.name().to_owned(),
        rules,
        uniform: trials(Generator::Uniform, SEEDS, MOST_UNIFORM_BOARDS),
        mix: trials(Generator::Mix, SEEDS, MOST_BOARDS),
        novel: (0..SEEDS).map(novel).collect(),
        alone: single_generators()
            .map(|it| it.suits(rules).then(|| trials(it, FEW_SEEDS, MOST_BOARDS)))
            .collect(),
        runs: shrunk.iter().map(|it| Some(it.runs)).collect(),
        runs_to_final_size: (shrunk.iter().map(|it| Some(it.runs_to_final_size))).collect(),
        smallest: (shrunk.iter().map(|it| it.failure.board().clone())).collect(),
    })
}

fn finding(it: &Measured) -> Vec<String> {
    let gain = match (it.uniform.median(), it.mix.median()) {
        (Some(uniform), Some(mix)) => format!("{:.1}", uniform as f64 / mix as f64),
        (None, Some(mix)) => format!("over {}", MOST_UNIFORM_BOARDS / mix),
        (_, None) => "—".to_owned(),
    };
    let [mix, novel] = [&it.mix, &it.novel].map(|trials| trials.within(1_000));
    row![it.rules, it.uniform, it.mix, gain, mix, it.novel, novel]
}

fn each_generator(it: &Measured) -> Vec<String> {
    let cell = |trials: &Option<Trials>| trials.as_ref().map(Trials::to_string);
    (it.alone.iter().map(|it| cell(it).unwrap_or_default())).collect()
}

fn shrinking(it: &Measured) -> Vec<String> {
    let mut counts: HashMap<&Board, usize> = HashMap::new();
    for board in &it.smallest {
        *counts.entry(board).or_default() += 1;
    }
    let commonest = counts
        .into_iter()
        .max_by_key(|&(board, count)| (count, board.to_string()));
    let Some((board, seeds)) = commonest else {
        return Vec::new();
    };
    let mut words: Vec<String> = board.jumps().iter().map(ToString::to_string).collect();
    if words.len() > 4 {
        words = vec![format!("{} jumps", words.len())];
    }
    if board.side() != 10 || words.is_empty() {
        words.insert(0, format!("{0} × {0}", board.side()));
    }
    let jumps = || it.smallest.iter().map(|it| it.jumps().len() as u64);
    row![
        it.runs_to_final_size,
        it.runs,
        jumps().map(Some).collect::<Trials>(),
        jumps().max().unwrap_or(0),
        words.join(" "),
        format!("{seeds} of {}", it.smallest.len()),
    ]
}

fn tables(measured: &[Measured]) -> [(&'static str, String); 3] {
    let table = |heading: &[&str], cells: fn(&Measured) -> Vec<String>| {
        let row = |it: &Measured| [row![format!("`{}`", it.name)], cells(it)].concat();
        page::table(&[&["Solver"], heading].concat(), measured.iter().map(row))
    };
    let found = ["Rules", "Uniform", "Mix", "Gain", "Found", "Novel", "Found"];
    let generators: Vec<&str> = single_generators().map(Generator::name).collect();
    let shrunk = [
        "Runs to size",
        "Runs in all",
        "Jumps",
        "Most jumps",
        "Commonest result",
        "Seeds",
    ];
    [
        ("finding", table(&found, finding)),
        ("generators", table(&generators, each_generator)),
        ("shrinking", table(&shrunk, shrinking)),
    ]
}

pub fn print(entry: &Entry) {
    for (_, table) in tables(measure(entry).as_slice()) {
        println!("{table}");
    }
}

pub fn write() -> io::Result<()> {
    let entries: Vec<&Entry> = catalogue::attempts().chain(catalogue::faults()).collect();
    let measured = on_all_cores(&entries, |entry| measure(entry));
    let measured: Vec<Measured> = measured.into_iter().flatten().collect();
    for (name, table) in tables(&measured) {
        page::replace("power.md", name, &table)?;
    }
    let lines = measured
        .iter()
        .map(|it| (it.uniform.median(), it.mix.median(), &*it.name));
    fs::write(page::docs().join("power.svg"), plot::plot(lines.collect()))
}
