//! `ladderdiff list`

use std::io::{self, Write};
use std::iter;

use super::results::table;
use super::{Error, Exit};
use crate::catalogue::{self, Entry};
use crate::generate::Generator;
use crate::{Rules, Verdict};

pub(super) fn run() -> Result<Exit, Error> {
    let generators = Generator::ALL
        .iter()
        .map(|family| [family.name(), family.summary()]);
    let rule_sets = Rules::ALL
        .iter()
        .map(|rules| [rules.name(), rules.judge().summary]);
    let habits = catalogue::habits().map(|habit| [habit.name(), habit.summary()]);
    let whole = iter::once(&catalogue::REFERENCE).chain(catalogue::attempts());
    let sections = [
        &solvers("solver", whole),
        &solvers("fault", catalogue::faults()),
        "* marks a solver's own rules, which are its default.\n",
        &table(&["habit", "what it is"], habits),
        "Faults and habits join with +, as in snakes-ignored+five-sided-die. A habit is never wrong alone.\n",
        &table(&["generator", "what it makes"], generators),
        &table(&["rules", "what they allow"], rule_sets),
    ];
    io::stdout().write_all(sections.join("\n").as_bytes())?;
    Ok(Exit::Done)
}

fn solvers(title: &str, entries: impl Iterator<Item = &'static Entry>) -> String {
    let mut heading = vec![title];
    heading.extend(Rules::ALL.iter().map(|rules| rules.name()));
    heading.push("what it is");
    let row = |entry: &Entry| {
        let mut cells = vec![entry.name().to_owned()];
        cells.extend(Rules::ALL.iter().map(|&rules| {
            let verdict = entry.usual_verdict(rules).map_or("sound", Verdict::name);
            let star = if rules == entry.own_rules() { "*" } else { "" };
            format!("{verdict}{star}")
        }));
        cells.push(entry.summary().to_owned());
        cells
    };
    table(&heading, entries.map(row))
}
