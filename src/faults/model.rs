//! The solver that some faults make together.

use std::cell::OnceCell;
use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use super::choices::{Choices, Counts, NoWayUp};
use super::fault::{Fault, Part};
use super::game::{Game, SearchEnd};
use super::search::search;
use super::table;
use crate::board::DIE;
use crate::solver::{Growth, NotRun, Run, RunMode, Solver, Trace, count_queue_of};
use crate::{Board, Outcome, Rules};

/// A solver with some faults. The default has none. Its name is theirs, joined with `+`.
#[derive(Clone, Default)]
pub(crate) struct Model {
    parts: SmallVec<[Part; 4]>,
    choices: Choices,
}

impl Model {
    pub(crate) fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Two models with equal choices are one solver.
    pub(crate) fn choices(&self) -> Choices {
        self.choices
    }

    /// This model with one more fault, unless the two contradict each other or it is nothing new.
    pub(crate) fn with(&self, part: Part) -> Option<Model> {
        let apply = |mut choices, part: &Part| {
            (part.fault.apply)(&mut choices, part.number);
            choices
        };
        let choices = apply(self.choices, &part);
        // Faults that decide the same thing differently give other choices in another order.
        let alone = || apply(Choices::default(), &part);
        let reordered = || self.parts.iter().fold(alone(), apply);
        (choices != self.choices && choices.is_coherent() && choices == reordered()).then(|| {
            let mut parts = self.parts.clone();
            parts.push(part);
            Model { parts, choices }
        })
    }

    /// The same, if the fault is a habit that could change this model's answers.
    pub(crate) fn with_habit(&self, part: Part) -> Option<Model> {
        (part.fault.matters)(&self.choices).then(|| self.with(part))?
    }

    /// Its faults that are wrong even alone under these rules. The rest are habits.
    pub(crate) fn mistakes(&self, rules: Rules) -> impl Iterator<Item = &'static Fault> {
        let faults = self.parts.iter().map(|part| part.fault);
        faults.filter(move |fault| fault.is_a_mistake(rules))
    }

    /// A queue that can run away is counted, except in the run that confirms a failure.
    pub(crate) fn solve(&self, board: &Board, mode: RunMode) -> Outcome {
        let growth = (mode != RunMode::Confirm).then(|| self.growth(board));
        match growth.flatten() {
            // A table of counts is overwritten by each copy, so only the literal queue knows it.
            Some(growth) if growth.runs_away() || self.choices.counts == Counts::WithEachEntry => {
                growth.judged()
            }
            _ => self.traced(board, &mut Trace::default()),
        }
    }

    pub(crate) fn traced(&self, board: &Board, trace: &mut Trace) -> Outcome {
        let game = Game::new(board, &self.choices);
        trace.start(game.first);
        self.says(&game, search(&game, trace))
    }

    /// What the solver makes of the end of its search.
    fn says(&self, game: &Game, ending: SearchEnd) -> Outcome {
        let choices = &self.choices;
        let is_a_snake = |square| game.jump(square).is_some_and(|(end, _)| end < square);
        let is_a_wall = |first| (first..first + DIE).all(is_a_snake);
        let gives_up = |rolls| {
            choices.most_rolls.is_some_and(|most| rolls > most)
                || (choices.wall_is_a_dead_end && (2..game.last).any(is_a_wall))
        };
        let count = match ending {
            SearchEnd::Runaway => return Outcome::Runaway,
            SearchEnd::PastTheTable(from) => {
                return Outcome::Crash(format!("a roll from {from} is past the end of its table"));
            }
            SearchEnd::Arrived(rolls) if !gives_up(rolls) => {
                return Outcome::Answer(rolls + i64::from(choices.miscount));
            }
            SearchEnd::Arrived(rolls) | SearchEnd::NoWayUp(rolls) => rolls,
        };
        match choices.no_way_up {
            NoWayUp::MinusOne => Outcome::Answer(-1),
            NoWayUp::Number(number) => Outcome::Answer(number),
            NoWayUp::CountSoFar(more) => Outcome::Answer(count + more),
            NoWayUp::Nothing => Outcome::NoAnswer,
            NoWayUp::Crash => Outcome::Crash("it ran out of squares".to_owned()),
            NoWayUp::NeverStops => Outcome::Runaway,
        }
    }
}

impl Solver for Model {
    fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        Ok(Run::of_each(cases, |board| self.solve(board, mode)))
    }

    fn growth(&self, board: &Board) -> Option<Growth> {
        let leak = self.choices.leak()?;
        let game = Game::new(board, &self.choices);
        // A square comes up once for each roll, and its moves are always the same.
        let edges = vec![OnceCell::new(); game.size()];
        let moves = |from: usize| {
            let edges = edges[from].get_or_init(|| game.edges(from).into_boxed_slice());
            edges.iter().map(|edge| (edge.landed, edge.to))
        };
        let mut growth = count_queue_of(board, game.first, game.goal, leak, moves);
        let ending = match growth.outcome {
            Outcome::Answer(rolls) => SearchEnd::Arrived(rolls),
            Outcome::Runaway => SearchEnd::Runaway,
            _ => SearchEnd::NoWayUp(growth.by_roll.len() as i64 - 1),
        };
        growth.outcome = self.says(&game, ending);
        Some(growth)
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.parts.iter().map(Part::to_string).collect();
        f.pad(&names.join("+"))
    }
}

/// Why a name is not a model's.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadName {
    #[error("no fault is called `{0}`")]
    Unknown(String),
    #[error("`{0}` takes no number")]
    TakesNoNumber(&'static str),
    #[error("`{0}` takes a number from {1} to {2}")]
    OutOfRange(&'static str, i64, i64),
    #[error(
        "`{0}` cannot be joined with `{1}`: they decide the same thing, or need different kinds of search"
    )]
    Conflict(String, String),
}

impl FromStr for Part {
    type Err = BadName;

    fn from_str(word: &str) -> Result<Part, BadName> {
        let mut words = word.splitn(2, ':');
        let name = words.next().unwrap_or_default();
        let fault = table::all().find(|fault| fault.name == name);
        let fault = fault.ok_or_else(|| BadName::Unknown(name.to_owned()))?;
        let Some(number) = words.next() else {
            return Ok(Part::usual(fault));
        };
        let Some((_, range)) = &fault.numbers else {
            return Err(BadName::TakesNoNumber(fault.name));
        };
        let error = BadName::OutOfRange(fault.name, *range.start(), *range.end());
        let number = number.parse().ok().filter(|number| range.contains(number));
        number.map(|number| Part { fault, number }).ok_or(error)
    }
}

impl FromStr for Model {
    type Err = BadName;

    fn from_str(name: &str) -> Result<Model, BadName> {
        name.split('+').try_fold(Model::default(), |model, word| {
            let part: Part = word.parse()?;
            let conflict = || BadName::Conflict(part.to_string(), model.to_string());
            model.with(part).ok_or_else(conflict)
        })
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
