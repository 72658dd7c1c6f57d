//! The built-in solvers, and what each does under each rule set.
//!
//! ```
//! use ladderdiff::{Board, Outcome, Rules, catalogue};
//!
//! let greedy = catalogue::find("greedy").unwrap();
//! let board = Board::new(Rules::Baekjoon, [(2, 89), (95, 3)])?;
//! assert_eq!(greedy.solve(&board), Outcome::Answer(-1));
//! assert!(!greedy.is_sound(Rules::Baekjoon));
//! # Ok::<(), ladderdiff::BoardError>(())
//! ```

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{fmt, iter};

use crate::attempts::{self, Attempt};
use crate::faults::{self, BadName, Fault, Model, Part};
use crate::solver::{Beliefs, Growth, NotRun, Run, RunMode, Solver, Trace};
use crate::{Board, Outcome, Rules, Verdict, reference};

/// A built-in solver.
pub struct Entry {
    name: &'static str,
    summary: &'static str,
    origin: Origin,
}

enum Origin {
    Reference,
    Attempt(&'static Attempt),
    Faults(Box<Model>),
}

/// One mistake of a built-in solver, in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KnownFault {
    pub(crate) name: &'static str,
    /// What it is, in one line.
    pub(crate) summary: &'static str,
    /// What goes wrong, in a few sentences.
    pub(crate) flaw: &'static str,
    /// The repair, in one.
    pub(crate) repair: &'static str,
}

pub(crate) static REFERENCE: Entry = Entry {
    name: "reference",
    summary: "Our own breadth-first search",
    origin: Origin::Reference,
};

/// The nine attempts from the two blog posts.
pub fn attempts() -> impl Iterator<Item = &'static Entry> {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let entry = |&attempt: &&'static Attempt| Entry {
            name: attempt.name,
            summary: attempt.summary,
            origin: Origin::Attempt(attempt),
        };
        attempts::ALL.iter().map(entry).collect()
    });
    ENTRIES.iter()
}

/// Small solvers that each have one of the faults that people's solutions have. Later
/// versions may add more.
pub fn faults() -> impl Iterator<Item = &'static Entry> {
    of_single_faults(|fault| !fault.rules.is_empty())
}

/// Choices that are never wrong alone, but change what a fault does.
pub(crate) fn habits() -> impl Iterator<Item = &'static Entry> {
    of_single_faults(|fault| fault.rules.is_empty())
}

/// The reference, the attempts and the faults.
pub(crate) fn all() -> impl Iterator<Item = &'static Entry> {
    iter::once(&REFERENCE).chain(attempts()).chain(faults())
}

/// The solver with this name: `"reference"`, an attempt, or any faults joined with `+`.
///
/// ```
/// use ladderdiff::{Board, Outcome, Rules, catalogue};
///
/// let model = catalogue::find("snakes-ignored+five-sided-die").unwrap();
/// let board = Board::new(Rules::Baekjoon, [(2, 3), (9, 4)])?;
/// assert_eq!(model.solve(&board), Outcome::Answer(20));
/// # Ok::<(), ladderdiff::BoardError>(())
/// ```
pub fn find(name: &str) -> Option<&'static Entry> {
    named(name).ok()
}

pub(crate) fn named(name: &str) -> Result<&'static Entry, BadName> {
    let mut whole = iter::once(&REFERENCE).chain(attempts());
    let whole = whole.find(|entry| entry.name == name);
    whole.map_or_else(|| name.parse().map(of_model), Ok)
}

fn of_single_faults(is_wanted: fn(&&Fault) -> bool) -> impl Iterator<Item = &'static Entry> {
    let alone = |fault| Model::default().with(Part::usual(fault));
    faults::all()
        .filter(is_wanted)
        .flat_map(alone)
        .map(of_model)
}

/// The entry for a model. Each is made once, and kept for good.
pub(crate) fn of_model(model: Model) -> &'static Entry {
    static MADE: Mutex<BTreeMap<&str, &Entry>> = Mutex::new(BTreeMap::new());
    if model.parts().is_empty() {
        return &REFERENCE;
    }
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    let name = model.to_string();
    made.get(&name[..]).copied().unwrap_or_else(|| {
        let summaries = Vec::from_iter(model.parts().iter().map(|part| part.fault.summary));
        let entry: &Entry = Box::leak(Box::new(Entry {
            name: name.leak(),
            summary: summaries.join(". ").leak(),
            origin: Origin::Faults(Box::new(model)),
        }));
        made.insert(entry.name, entry);
        entry
    })
}

impl Entry {
    /// The name that the command line takes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is, in one line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The rules that it was written for.
    pub fn own_rules(&self) -> Rules {
        let most_mistakes = |model: &Model| {
            let all = Rules::ALL.iter().copied();
            all.min_by_key(|&rules| std::cmp::Reverse(model.mistakes(rules).count()))
        };
        match &self.origin {
            Origin::Reference => Rules::Baekjoon,
            Origin::Attempt(attempt) => attempt.own_rules,
            Origin::Faults(model) => most_mistakes(model).unwrap_or(Rules::Baekjoon),
        }
    }

    /// Whether it is right on every board that these rules allow. Faults joined with `+` count as
    /// sound where each of them is.
    pub fn is_sound(&self, rules: Rules) -> bool {
        self.usual_verdict(rules).is_none()
    }

    /// Runs it. This never panics or hangs.
    pub fn solve(&self, board: &Board) -> Outcome {
        self.answer(board, RunMode::Search)
    }

    pub(crate) fn attempt(&self) -> Option<&'static Attempt> {
        match self.origin {
            Origin::Attempt(attempt) => Some(attempt),
            _ => None,
        }
    }

    /// How it most often fails under these rules, if it does.
    pub(crate) fn usual_verdict(&self, rules: Rules) -> Option<Verdict> {
        match &self.origin {
            Origin::Reference => None,
            Origin::Attempt(attempt) => {
                let mut flaws = attempt.flaws.iter();
                Some(flaws.find(|flaw| flaw.rules.contains(&rules))?.verdict)
            }
            Origin::Faults(model) => Some(model.mistakes(rules).next()?.verdict),
        }
    }

    /// The mistakes behind this verdict on this board, for it or for a program that it models.
    pub(crate) fn faults(&self, board: &Board, verdict: Verdict) -> Vec<KnownFault> {
        let rules = board.rules();
        match &self.origin {
            Origin::Reference => Vec::new(),
            Origin::Attempt(attempt) => {
                // A program may be out of time, or print too much, where its model is right.
                let mut flaws = (attempt.flaws.iter()).filter(|flaw| flaw.rules.contains(&rules));
                let flaw = match attempt.blame(board, &self.solve(board)) {
                    _ if verdict.is_out_of_time_or_memory() => {
                        flaws.find(|flaw| flaw.verdict == Verdict::Runaway)
                    }
                    None if verdict == Verdict::BadOutput => flaws.next(),
                    blamed => blamed,
                };
                let known = flaw.into_iter().map(|flaw| KnownFault {
                    name: self.name,
                    summary: self.summary,
                    flaw: flaw.text,
                    repair: flaw.repair,
                });
                known.collect()
            }
            Origin::Faults(model) => {
                let known = model.mistakes(rules).map(|fault| KnownFault {
                    name: fault.name,
                    summary: fault.summary,
                    flaw: fault.flaw,
                    repair: fault.repair,
                });
                known.collect()
            }
        }
    }

    /// Whether it would do otherwise on this board without this one of its faults.
    pub(crate) fn shows(&self, fault: &KnownFault, board: &Board) -> bool {
        let Origin::Faults(model) = &self.origin else {
            return true;
        };
        let mut others = (model.parts().iter()).filter(|part| part.fault.name != fault.name);
        let without = others.try_fold(Model::default(), |model, &part| model.with(part));
        without.is_none_or(|without| without.solve(board, RunMode::Search) != self.solve(board))
    }

    /// A queue that can run away is counted, except in the run that confirms a failure, if that
    /// is quick.
    pub(crate) fn answer(&self, board: &Board, mut mode: RunMode) -> Outcome {
        let is_slow = |growth: Growth| growth.is_too_slow_to_store(board.jumps().len());
        if mode == RunMode::Confirm && self.growth(board).is_some_and(is_slow) {
            mode = RunMode::Search;
        }
        match &self.origin {
            Origin::Reference => reference::best_route(board).map(|route| route.len()).into(),
            Origin::Faults(model) => model.solve(board, mode),
            Origin::Attempt(attempt) => match attempt.growth.filter(|_| mode != RunMode::Confirm) {
                Some(count) => count(board).judged(),
                None => (attempt.solve)(board, &mut Trace::default()),
            },
        }
    }
}

impl Solver for Entry {
    fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        Ok(Run::of_each(cases, |board| self.answer(board, mode)))
    }

    fn takes(&self, _: &Board) -> bool {
        true
    }

    fn place(&self, cases: &[Board], outcome: &Outcome, _: RunMode) -> Option<String> {
        let flaw = self.attempt()?.blame(cases.last()?, outcome)?;
        Some(format!("because it {}", flaw.summary))
    }

    fn beliefs(&self, board: &Board) -> Option<Beliefs> {
        let is_too_long =
            |growth: Growth| growth.runs_away() || growth.is_too_slow_to_store(board.jumps().len());
        if self.growth(board).is_some_and(is_too_long) {
            return None;
        }
        let mut trace = Trace::recording();
        match &self.origin {
            Origin::Reference => return None,
            Origin::Attempt(attempt) => (attempt.solve)(board, &mut trace),
            Origin::Faults(model) => model.traced(board, &mut trace),
        };
        trace.into_beliefs()
    }

    fn growth(&self, board: &Board) -> Option<Growth> {
        match &self.origin {
            Origin::Reference => None,
            Origin::Attempt(attempt) => attempt.growth.map(|count| count(board)),
            Origin::Faults(model) => model.growth(board),
        }
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entry").field(&self.name).finish()
    }
}
