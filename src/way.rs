//! Tells one way of failing from another, by what can be seen of any solver.
//!
//! A shrinker that asks only "does it still fail?" slips from the bug that it was given to whichever
//! bug has the smallest board. So shrinking keeps the way, and a hunt keeps one board for each.

use std::fmt;

use crate::oracle::{Failure, Oracle};
use crate::solver::{RunMode, Solver};
use crate::{Verdict, reference};

/// It displays as words that can follow a solver's name, such as "answers too low".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// `Runaway` stands for running out of time or memory too, as the machine decides between them.
    verdict: Verdict,
    /// `None` if it gave no number, or the right one among other output.
    miss: Option<Miss>,
    /// Where it went wrong, if the solver can tell.
    place: Option<String>,
}

/// What is wrong with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    TooHigh,
    TooHighWhereASnakeHelps,
    TooLow,
    GivesUp,
    AnswersWithNoWayUp,
    /// The input has several cases, and any of them may be to blame.
    AmongSeveralCases,
}

impl Way {
    /// With `RunMode::Confirm`, the solver spares no effort to find the place.
    pub(crate) fn of(failure: &Failure, solver: &dyn Solver, oracle: Oracle, mode: RunMode) -> Way {
        let verdict = match failure.verdict() {
            verdict if verdict.is_out_of_time_or_memory() => Verdict::Runaway,
            verdict => verdict,
        };
        Way {
            verdict,
            miss: miss(failure, oracle),
            place: solver.place(&failure.cases, &failure.outcome, mode),
        }
    }

    /// Whether the other failure may be this one again. An unknown place rules nothing out, and a
    /// failure among several cases admits any single one, though not the other way round.
    pub(crate) fn admits(&self, other: &Way) -> bool {
        let same_miss = self.miss == other.miss || self.miss == Some(Miss::AmongSeveralCases);
        same_miss && self.has_the_verdict_and_place_of(other)
    }

    /// As [`Way::admits`], whatever the number.
    pub(crate) fn has_the_verdict_and_place_of(&self, other: &Way) -> bool {
        let same_place = self.place == other.place || self.is_unplaced() || other.is_unplaced();
        self.verdict == other.verdict && same_place
    }

    /// This way of several cases, once a single board has shown what is wrong with the number.
    pub(crate) fn narrowed_to(&self, single: &Way) -> Way {
        let miss = single.miss;
        Way {
            miss,
            ..self.clone()
        }
    }

    /// Whether it is a crash at some unknown place.
    pub(crate) fn is_unplaced(&self) -> bool {
        self.verdict == Verdict::Crash && self.place.is_none()
    }
}

pub(crate) fn miss(failure: &Failure, oracle: Oracle) -> Option<Miss> {
    if failure.cases.len() > 1 {
        return Some(Miss::AmongSeveralCases);
    }
    // Only under our own rules do we know what a best route takes.
    let a_snake_helps =
        || matches!(oracle, Oracle::Reference) && reference::needs_a_snake(failure.board());
    match (failure.outcome.last_number()?, failure.expected) {
        (said, right) if said == right => None,
        (_, -1) => Some(Miss::AnswersWithNoWayUp),
        (-1, _) => Some(Miss::GivesUp),
        (said, right) if said < right => Some(Miss::TooLow),
        _ if a_snake_helps() => Some(Miss::TooHighWhereASnakeHelps),
        _ => Some(Miss::TooHigh),
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::Passed | Verdict::WrongAnswer => None,
            Verdict::NoAnswer => Some("returns nothing"),
            Verdict::Crash => Some("crashes"),
            Verdict::OutputLimit => Some("prints without end"),
            Verdict::BadOutput => Some("does not print the answer alone"),
            Verdict::Runaway | Verdict::TimeLimit | Verdict::MemoryLimit => {
                Some("runs out of time or memory")
            }
        };
        let miss = self.miss.map(|miss| match miss {
            Miss::TooHigh => "answers too high",
            Miss::TooHighWhereASnakeHelps => "answers too high where the best route takes a snake",
            Miss::TooLow => "answers too low",
            Miss::GivesUp => "gives up where there is a way up",
            Miss::AnswersWithNoWayUp => "does not say -1 where there is no way up",
            Miss::AmongSeveralCases => "fails only when one run has several boards",
        });
        let place = self.place.as_ref().map(|place| format!(" {place}"));
        let place = place.unwrap_or_default();
        match (verdict, miss) {
            (Some(verdict), Some(miss)) => write!(f, "{verdict}{place}, and {miss}"),
            _ => write!(f, "{}{place}", verdict.or(miss).unwrap_or_default()),
        }
    }
}
