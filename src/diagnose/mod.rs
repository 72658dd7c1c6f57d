//! Names the fault behind a failure.
//!
//! A built-in solver's fault is on record. Anything else is compared with every solver in the
//! catalogue, and gets a name only if it matches one on every board. A wrong name is worse than none.

mod lineup;
mod symptoms;
mod witness;

use std::sync::OnceLock;

use crate::catalogue::Entry;
use crate::generate::{Generator, Novel};
use crate::hunt::Minimized;
use crate::oracle::Failure;
use crate::solver::Solver;
use crate::{Board, Rules, Verdict, interrupt, text};
use witness::Witness;

/// The boards that a solver is questioned on, the most varied first.
fn varied(rules: Rules) -> Novel {
    Novel::new(Generator::Mix, rules, 0)
}

/// As many of those as a lineup needs.
fn pool(rules: Rules) -> &'static [Board] {
    static POOLS: [OnceLock<Vec<Board>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    POOLS[rules as usize].get_or_init(|| varied(rules).take(1_500).collect())
}

/// Why a solver fails, as far as we can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// The catalogue's name for the fault, if it is one that we know.
    pub(crate) fault: Option<&'static str>,
    /// The flaw in a few sentences or, with no name, only what was observed.
    pub(crate) text: String,
    /// The repair, in a sentence.
    pub(crate) repair: Option<&'static str>,
}

impl Diagnosis {
    /// What the catalogue says of its own solver.
    pub(crate) fn of_entry(entry: &Entry, failure: &Failure) -> Diagnosis {
        match entry.flaw(failure.board().rules(), failure.verdict()) {
            Some(flaw) => Diagnosis {
                fault: Some(entry.name()),
                text: flaw.text.to_owned(),
                repair: Some(flaw.repair),
            },
            None => Diagnosis::unnamed("The catalogue has no record of it failing in this way."),
        }
    }

    /// Questions a solver that we cannot see into. The boards do not depend on any seed.
    pub(crate) fn of_black_box(solver: &dyn Solver, found: &Minimized) -> Diagnosis {
        let failure = &found.failure;
        if interrupt::requested() {
            return Diagnosis::unnamed("It was interrupted before the fault could be looked for.");
        }
        if found.varies {
            return Diagnosis::unnamed(
                "Look for a variable that is never set, a read past the end of an array, or a use of chance or the clock.",
            );
        }
        if failure.cases.len() > 1 {
            return Diagnosis::unnamed(
                "It fails only when the input has several cases. Look for something that one case \
                 leaves behind for the next, and at how the cases are read and their answers printed.",
            );
        }
        let mut witness = Witness::new(solver, failure);
        let matches = lineup::identify(&mut witness, failure);
        let rules = failure.board().rules();
        let verdict = match failure.verdict() {
            verdict if verdict.is_exhaustion() => Verdict::Runaway,
            verdict => verdict,
        };
        let flaws = matches
            .iter()
            .filter_map(|entry| Some((entry.name(), entry.flaw(rules, verdict)?)));
        let flaws: Vec<_> = flaws.collect();
        let Some(&(name, flaw)) = flaws.first() else {
            return Diagnosis::unnamed(&symptoms::describe(&mut witness, failure));
        };

        let names: Vec<&str> = flaws.iter().map(|(name, _)| *name).collect();
        let evidence = format!(
            "It behaves like {} on all {} that were compared",
            names.join(" and "),
            text::counted(witness.boards_asked(), "board")
        );
        if flaws.iter().all(|(_, other)| other.text == flaw.text) {
            let text = format!("{evidence}. {}", flaw.text);
            return Diagnosis {
                fault: Some(name),
                text,
                repair: Some(flaw.repair),
            };
        }
        let each = flaws
            .iter()
            .map(|(name, flaw)| format!(" If it is {name}: {} {}", flaw.text, flaw.repair));
        Diagnosis::unnamed(&format!(
            "{evidence}, and no board told them apart.{}",
            each.collect::<String>()
        ))
    }

    pub(crate) fn unnamed(text: &str) -> Diagnosis {
        Diagnosis {
            fault: None,
            text: text.to_owned(),
            repair: None,
        }
    }
}

#[cfg(test)]
mod tests;
