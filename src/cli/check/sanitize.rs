//! A short second search, under the sanitizers. What it finds is a warning and not a verdict,
//! because the judge may well accept the program.

use std::time::Duration;

use serde_json::{Value, json};

use crate::check::Program;
use crate::cli::progress;
use crate::hunt::{self, Plan};
use crate::oracle::{Failure, test};
use crate::solver::{NotRun, RunMode, Solver};
use crate::{Board, Outcome, text};

/// A sanitized run costs about twenty plain ones, so there are few.
const BOARDS: u64 = 300;

const TIME: Duration = Duration::from_secs(10);

pub(super) struct Warning {
    finding: String,
    input: String,
}

impl Warning {
    pub(super) fn text(&self) -> String {
        format!(
            "\nWarning: its behaviour is undefined on the input below, so a judge may get another \
             result.\nThe sanitizers say: {}\n\n{}",
            text::one_line(&self.finding),
            self.input
        )
    }

    pub(super) fn json(&self) -> Value {
        json!({ "finding": self.finding, "input": self.input })
    }
}

/// Tries the `given` inputs, or else the first few hundred boards of the plan.
pub(super) fn search(
    program: &Program,
    plan: &Plan,
    given: Option<&[Vec<Board>]>,
) -> Result<Option<Warning>, NotRun> {
    let _spinner = progress::spinner("trying it under the sanitizers");
    let failure = match first_failure(program, plan, given) {
        // The verdict is in hand, and is still to be printed.
        Err(NotRun::Interrupted) => None,
        other => other?,
    };
    Ok(failure.and_then(|failure| match failure.outcome {
        Outcome::Crash(finding) => Some(Warning {
            finding,
            input: program.input(&failure.cases),
        }),
        _ => None,
    }))
}

fn first_failure(
    program: &Program,
    plan: &Plan,
    given: Option<&[Vec<Board>]>,
) -> Result<Option<Failure>, NotRun> {
    let Some(sanitized) = program.sanitized()? else {
        return Ok(None);
    };
    if let Some(inputs) = given {
        let mut tried = inputs
            .iter()
            .map(|it| test(&sanitized, it, RunMode::Confirm));
        return tried.find_map(Result::transpose).transpose();
    }
    let plan = Plan {
        boards: Some(plan.boards.map_or(BOARDS, |boards| boards.min(BOARDS))),
        time: Some(TIME),
        ..plan.clone()
    };
    let Some(failure) = hunt::search(&sanitized, &plan, &|_| {})?.failure else {
        return Ok(None);
    };
    Ok(Some(hunt::minimize(&sanitized, failure)?.failure))
}
