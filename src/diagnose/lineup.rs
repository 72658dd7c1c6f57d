//! Compares a solver with the catalogue, on boards chosen to tell them apart.

use super::pool;
use super::witness::Witness;
use crate::board::MAX_SQUARES;
use crate::catalogue::{self, Entry};
use crate::oracle::Failure;
use crate::solver::{Growth, Solver};
use crate::{Board, Outcome, Rules, reference};

/// Boards that a match must hold on: the most varied of all, those that the suspect fails, and for
/// each other solver, those on which the two differ.
const VARIED: usize = 400;
const FAILED: usize = 150;
const DIFFERING: usize = 3;
/// Each runaway costs a program its time limit.
const RUNAWAYS: usize = 5;

/// An outcome, less the details that depend on the language or the machine.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Rolls(i64),
    /// A number that no board has for an answer, such as an "infinity".
    Absurd,
    Exhausted,
    Other,
}

impl Sign {
    fn of(outcome: &Outcome) -> Sign {
        match *outcome {
            Outcome::Answer(rolls) if (-1..=2 * MAX_SQUARES as i64).contains(&rolls) => {
                Sign::Rolls(rolls)
            }
            Outcome::Answer(_) => Sign::Absurd,
            _ if outcome.verdict(-1).is_exhaustion() => Sign::Exhausted,
            _ => Sign::Other,
        }
    }
}

/// One form of one solver in the catalogue.
#[derive(Clone, Copy)]
struct Suspect(&'static Entry, Option<usize>);

impl Suspect {
    /// What a program with this fault must do, or `None` if that depends on its speed or language.
    fn predicts(self, board: &Board) -> Option<Sign> {
        let outcome = match self.0.growth(board) {
            Some(growth) if growth.endless || growth.peak > 4 * Growth::LIMIT => Outcome::Runaway,
            Some(growth) if growth.peak > 3_000 => return None,
            Some(growth) => growth.outcome,
            None => self.0.solve_in_form(board, self.1),
        };
        Some(Sign::of(&outcome)).filter(|&sign| sign != Sign::Other)
    }

    fn explains(self, failure: &Failure) -> bool {
        match (Sign::of(&failure.outcome), self.0.growth(failure.board())) {
            (Sign::Exhausted, growth) => growth.is_some_and(|growth| growth.is_swollen()),
            (sign, _) => self.predicts(failure.board()) == Some(sign),
        }
    }
}

fn flawed(rules: Rules) -> impl Iterator<Item = &'static Entry> {
    catalogue::all().filter(move |entry| !entry.is_sound(rules))
}

/// The solvers that the witness matches on every board asked. There are several only if no board
/// of the pool tells them apart.
pub(super) fn identify(witness: &mut Witness, failure: &Failure) -> Vec<&'static Entry> {
    let rules = failure.board().rules();
    let mut suspects: Vec<Suspect> = flawed(rules)
        .flat_map(|entry| entry.forms().map(move |form| Suspect(entry, form)))
        .filter(|suspect| suspect.explains(failure))
        .collect();
    if suspects.is_empty() {
        return Vec::new();
    }

    let mut cleared = 0;
    while let Some(&suspect) = suspects.get(cleared) {
        match contradiction(witness, suspect, pool(rules)) {
            Questioned::Matches => cleared += 1,
            Questioned::OutOfTime => return Vec::new(),
            Questioned::Differs(board, sign) => {
                let is_ruled_out =
                    |other: &Suspect| other.predicts(board).is_some_and(|theirs| theirs != sign);
                cleared -= suspects[..cleared]
                    .iter()
                    .filter(|other| is_ruled_out(other))
                    .count();
                suspects.retain(|other| !is_ruled_out(other));
            }
        }
    }
    let mut entries: Vec<&Entry> = suspects.iter().map(|suspect| suspect.0).collect();
    entries.dedup_by_key(|entry| entry.name());
    entries
}

enum Questioned<'a> {
    Matches,
    /// On this board the witness gave this, and the suspect would not.
    Differs(&'a Board, Sign),
    OutOfTime,
}

fn contradiction<'a>(witness: &mut Witness, suspect: Suspect, pool: &'a [Board]) -> Questioned<'a> {
    let predictions: Vec<_> = pool
        .iter()
        .filter_map(|board| Some((board, suspect.predicts(board)?)))
        .collect();
    let predicted = || predictions.iter().copied();
    let failed =
        predicted().filter(|&(board, sign)| sign != Sign::Rolls(reference::expected(board)));
    let others = flawed(pool[0].rules()).filter(|other| other.name() != suspect.0.name());
    let differing = others.flat_map(|other| {
        let differs = move |&(board, sign): &(&Board, Sign)| {
            Suspect(other, None)
                .predicts(board)
                .is_some_and(|theirs| theirs != sign)
        };
        predicted().filter(differs).take(DIFFERING)
    });

    let mut runaways = 0;
    for (board, sign) in failed
        .take(FAILED)
        .chain(predicted().take(VARIED))
        .chain(differing)
    {
        runaways += usize::from(sign == Sign::Exhausted);
        if sign == Sign::Exhausted && runaways > RUNAWAYS {
            continue;
        }
        match witness.ask(board).map(Sign::of) {
            None => return Questioned::OutOfTime,
            Some(seen) if seen != sign => return Questioned::Differs(board, seen),
            Some(_) => {}
        }
    }
    Questioned::Matches
}
