//! A failing input, and what can be said of it before it is diagnosed.

use super::words;
use crate::Outcome;
use crate::board::write;
use crate::catalogue::Entry;
use crate::diagnose::{Line, Watched};
use crate::hunt::{Minimized, Share};
use crate::oracle::Failure;
use crate::solver::{CrashSite, Limit, Solver, SourceLine};

/// What is under test.
pub(crate) struct Subject<'a> {
    /// A built-in name, or a user's file name or command.
    pub(crate) name: String,
    pub(crate) solver: &'a dyn Solver,
    /// Its place in the catalogue, if it is built in.
    pub(crate) entry: Option<&'static Entry>,
}

impl Subject<'_> {
    pub(crate) fn built_in(entry: &'static Entry) -> Self {
        Subject {
            name: entry.name().to_owned(),
            solver: entry,
            entry: Some(entry),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Counterexample {
    /// The subject's name.
    pub(super) solver: String,
    pub(crate) failure: Failure,
    /// How it fails, in words that can follow the solver's name.
    pub(crate) way: String,
    /// How common that is, if it was measured.
    pub(crate) share: Option<Share>,
    pub(crate) shrink_runs: u64,
    /// Whether the solver gave different results on this input.
    pub(crate) varies: bool,
    pub(super) cut_short: Option<Limit>,
    /// The failing input, as the solver reads it.
    pub(crate) input: String,
    pub(crate) crash_site: Option<CrashSite>,
    /// For someone's program: what was seen inside it.
    pub(crate) watched: Option<Watched>,
    /// For a queue that we can count: whether it never empties.
    is_endless: Option<bool>,
    /// Whether the right answer is from a library caller's oracle, which may play another game.
    pub(super) has_own_oracle: bool,
}

impl Counterexample {
    /// The caller of a program then puts in the input as it reads it, and what it saw of the run.
    pub(crate) fn new(subject: &Subject, found: &Minimized) -> Counterexample {
        let failure = &found.failure;
        Counterexample {
            solver: subject.name.clone(),
            failure: failure.clone(),
            way: found.way.to_string(),
            share: found.share,
            shrink_runs: found.runs,
            varies: found.varies,
            cut_short: found.cut_short,
            input: write::input(&failure.cases),
            crash_site: None,
            watched: None,
            is_endless: (subject.solver.growth(failure.board())).map(|growth| growth.endless),
            has_own_oracle: false,
        }
    }

    /// What happens, in words that follow the solver's name.
    pub(super) fn headline(&self) -> String {
        let (expected, outcome) = (self.failure.expected, &self.failure.outcome);
        let misprints = "does not print what the judge expects";
        match (outcome, outcome.last_number()) {
            (Outcome::Answer(number), _) if self.has_own_oracle => {
                return format!("says {number}, but your oracle says {expected}");
            }
            (Outcome::Answer(number), _) => {
                return format!("says {number}, but the answer is {expected}");
            }
            (Outcome::BadOutput(_), Some(number)) if number != expected => {
                return format!("{misprints}, and ends on {number}, not {expected}");
            }
            (Outcome::BadOutput(_), _) => misprints,
            (Outcome::NoAnswer, _) => "returns no answer",
            (Outcome::Runaway, _) => match self.is_endless {
                Some(true) => "runs away: its search never ends",
                Some(false) => "runs away: its queue outgrows 512 MB",
                None => "runs away",
            },
            (Outcome::TimeLimit, _) => "runs out of time",
            (Outcome::MemoryLimit, _) => "runs out of memory",
            (Outcome::OutputLimit, _) => "prints too much",
            (Outcome::Crash(_), _) => "crashes",
        }
        .to_owned()
    }

    /// The solver's name, for a title.
    pub(super) fn name(&self) -> String {
        words::name(&self.solver, 80)
    }

    /// The judge and the board.
    pub(super) fn setting(&self) -> String {
        let board = self.failure.board();
        match self.has_own_oracle {
            true => format!("Your oracle's rules: {}", words::board(board)),
            false => words::setting(board),
        }
    }

    /// Whether all that is wrong is what is printed beside the right number.
    pub(super) fn has_the_right_number(&self) -> bool {
        self.failure.outcome.last_number() == Some(self.failure.expected)
    }

    /// The line on which it crashed, unless it was seen to go wrong before that.
    pub(super) fn crash_line(&self) -> Option<&SourceLine> {
        let is_unexplained = self.watched.iter().all(|seen| seen.lines.is_empty());
        let line = self.crash_site.as_ref()?.line.as_ref();
        line.filter(|_| is_unexplained)
    }

    /// The lines of someone's program that are to blame, the likeliest first.
    pub(super) fn lines(&self) -> Vec<Line> {
        let crash = self.crash_line().map(|line| Line {
            number: line.number,
            text: "It crashes here.".to_owned(),
        });
        let seen = self.watched.iter().flat_map(|seen| seen.lines.clone());
        seen.chain(crash).collect()
    }
}
