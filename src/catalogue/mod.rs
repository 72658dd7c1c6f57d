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

mod faults;

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use crate::attempts::{self, Attempt};
use crate::solver::{Beliefs, Flaw, Growth, NotRun, RunMode, Solver, Trace};
use crate::{Board, Outcome, Rules, Verdict, reference};

/// A built-in solver.
pub struct Entry {
    name: &'static str,
    summary: &'static str,
    own_rules: Rules,
    /// Every way in which it fails. It is sound under rules that none of these lists.
    flaws: &'static [Flaw],
    solve: fn(&Board, &mut Trace) -> Outcome,
    /// For a solver that can run away: the same search, with its queue counted.
    growth: Option<fn(&Board) -> Growth>,
    forms: Option<Forms>,
}

/// Other ways of making the same mistake, by number: another cap, say, or another order of rolls.
/// A diagnosis tries each.
type Forms = (Range<usize>, fn(&Board, usize) -> Outcome);

static REFERENCE: Entry = Entry {
    name: "reference",
    summary: "Our own breadth-first search",
    own_rules: Rules::Baekjoon,
    flaws: &[],
    solve: |board, _| reference::best_route(board).map(|route| route.len()).into(),
    growth: None,
    forms: None,
};

/// The nine attempts from the two blog posts.
pub fn attempts() -> impl Iterator<Item = &'static Entry> {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        attempts::ALL
            .iter()
            .copied()
            .map(Entry::of_attempt)
            .collect()
    });
    ENTRIES.iter()
}

/// Small solvers that each have one of the faults that people's solutions have. Later
/// versions may add more.
pub fn faults() -> impl Iterator<Item = &'static Entry> {
    faults::FAULTS.iter()
}

/// The reference, the attempts and the faults.
pub(crate) fn all() -> impl Iterator<Item = &'static Entry> {
    std::iter::once(&REFERENCE)
        .chain(attempts())
        .chain(faults())
}

/// The solver with this name: `"reference"`, an attempt or a fault.
pub fn find(name: &str) -> Option<&'static Entry> {
    all().find(|entry| entry.name == name)
}

impl Entry {
    fn of_attempt(attempt: &'static Attempt) -> Entry {
        Entry {
            name: attempt.name,
            summary: attempt.summary,
            own_rules: attempt.own_rules,
            flaws: attempt.flaws,
            solve: attempt.solve,
            growth: attempt.growth,
            forms: None,
        }
    }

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
        self.own_rules
    }

    /// Whether it is right on every board that these rules allow.
    pub fn is_sound(&self, rules: Rules) -> bool {
        self.flaws(rules).next().is_none()
    }

    /// Runs it. This never panics or hangs, but a queue that ends just short of running away
    /// takes a second and 256 MB.
    pub fn solve(&self, board: &Board) -> Outcome {
        match self.growth(board) {
            Some(growth) if growth.runs_away() => Outcome::Runaway,
            _ => (self.solve)(board, &mut Trace::default()),
        }
    }

    pub(crate) fn flaws(&self, rules: Rules) -> impl Iterator<Item = &'static Flaw> + use<> {
        self.flaws
            .iter()
            .filter(move |flaw| flaw.rules.contains(&rules))
    }

    /// The forms of its mistake, for [`Entry::solve_in_form`]. `None` is the solver itself.
    pub(crate) fn forms(&self) -> impl Iterator<Item = Option<usize>> + use<> {
        let others = self
            .forms
            .as_ref()
            .map_or(0..0, |(numbers, _)| numbers.clone());
        std::iter::once(None).chain(others.map(Some))
    }

    pub(crate) fn solve_in_form(&self, board: &Board, form: Option<usize>) -> Outcome {
        match self.forms.as_ref().zip(form) {
            Some(((_, solve), form)) => solve(board, form),
            None => self.solve(board),
        }
    }

    /// The flaw behind a failure with this verdict.
    pub(crate) fn flaw(&self, rules: Rules, verdict: Verdict) -> Option<&'static Flaw> {
        self.flaws(rules).find(|flaw| flaw.verdict == verdict)
    }
}

impl Solver for Entry {
    fn answer(&self, board: &Board, mode: RunMode) -> Result<Outcome, NotRun> {
        Ok(match self.growth {
            Some(count) if mode != RunMode::Confirm => match count(board) {
                growth if growth.runs_away() => Outcome::Runaway,
                growth => growth.outcome,
            },
            _ => (self.solve)(board, &mut Trace::default()),
        })
    }

    fn takes_invalid_boards(&self) -> bool {
        true
    }

    fn beliefs(&self, board: &Board) -> Option<Beliefs> {
        if self.growth(board).is_some_and(|growth| growth.runs_away()) {
            return None;
        }
        let mut trace = Trace::recording();
        (self.solve)(board, &mut trace);
        trace.into_beliefs()
    }

    fn growth(&self, board: &Board) -> Option<Growth> {
        self.growth.map(|count| count(board))
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entry").field(&self.name).finish()
    }
}
