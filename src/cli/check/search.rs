//! Looks for a program's first failure, among the user's boards or generated ones.

use crate::board::write;
use crate::check::Program;
use crate::cli::{Error, progress};
use crate::generate::Generator;
use crate::hunt::{self, Plan};
use crate::oracle::{self, Failure};
use crate::solver::{NotRun, RunMode, Solver};
use crate::{Board, Rules, report};

/// Where the boards come from.
pub(super) enum Boards {
    Generated(Plan),
    /// Inputs that suit the program.
    Given(Vec<Vec<Board>>),
}

/// How far a search got.
pub(super) struct Tried {
    /// Up to and including the first failure.
    pub(super) boards: u64,
    pub(super) failure: Option<Failure>,
    /// Whether a seed leads to the failure. If not, it takes the input itself.
    pub(super) is_seeded: bool,
}

impl Tried {
    /// The later cases of a failing input may be what it fails by.
    pub(super) fn boards_with_later_cases(&self) -> u64 {
        let later = |it: &Failure| (it.cases.len() - it.index - 1) as u64;
        self.boards + self.failure.as_ref().map_or(0, later)
    }

    pub(super) fn ran_out(&self) -> bool {
        (self.failure.as_ref()).is_some_and(|it| it.verdict().is_exhaustion())
    }
}

impl Boards {
    /// The user's boards as inputs for the program, whichever judge's format they came in.
    pub(super) fn given(program: &Program, inputs: &[Vec<Board>]) -> Result<Boards, Error> {
        let rules = program.rules();
        let mut inputs = inputs.to_vec();
        // A judge that gives one process many inputs would run these together.
        if program.max_cases() > rules.judge().max_cases {
            inputs = vec![inputs.concat()];
        }
        let inputs = inputs.iter().flat_map(|it| it.chunks(program.max_cases()));
        let inputs: Result<_, _> = inputs.map(|cases| under(rules, cases)).collect();
        inputs.map(Boards::Given).map_err(|error| {
            let judge = rules.judge().title;
            Error::Refused(format!(
                "--board: the program is written for {judge}, which would never give it this \
                 board: {error}"
            ))
        })
    }

    /// After Ctrl-C, it gives the boards tried so far.
    pub(super) fn search(&self, solver: &dyn Solver, label: &str) -> Result<Tried, NotRun> {
        let plan = match self {
            Boards::Generated(plan) => plan,
            Boards::Given(inputs) => return try_given(solver, inputs, label),
        };
        let bar = progress::bar(label, plan.boards.filter(|_| plan.time.is_none()));
        let hunted = hunt::search(solver, plan, &|boards| bar.inc(boards))?;
        Ok(Tried {
            boards: hunted.boards,
            failure: hunted.failure,
            is_seeded: true,
        })
    }

    /// The command that finds the failure again. `check` makes a command from some options.
    pub(super) fn command(
        &self,
        tried: &Tried,
        failure: &Failure,
        check: impl Fn(&str) -> String,
    ) -> String {
        let rules = failure.board().rules();
        match self {
            Boards::Generated(plan) if tried.is_seeded => {
                let boards = tried.boards_with_later_cases();
                let mut options = format!("--rules {rules} --seed {} --boards {boards}", plan.seed);
                if plan.generator != Generator::Mix {
                    options += &format!(" --generator {}", plan.generator);
                }
                check(&options)
            }
            _ => {
                let check = check(&format!("--rules {rules} --board -"));
                report::piped(&write::input(&failure.cases), &check)
            }
        }
    }
}

/// The same boards under other rules, if those allow them.
pub(super) fn under(rules: Rules, cases: &[Board]) -> Result<Vec<Board>, crate::BoardError> {
    let convert = |it: &Board| Board::with_side(rules, it.side(), it.jumps().iter().copied());
    cases.iter().map(convert).collect()
}

fn try_given(solver: &dyn Solver, inputs: &[Vec<Board>], label: &str) -> Result<Tried, NotRun> {
    let bar = progress::bar(label, Some(inputs.iter().map(|it| it.len() as u64).sum()));
    let mut tried = Tried {
        boards: 0,
        failure: None,
        is_seeded: false,
    };
    for cases in inputs {
        let result = oracle::test(solver, cases, RunMode::Search).and_then(|seen| match seen {
            Some(seen) if solver.needs_confirming(&seen.outcome) => hunt::confirm(solver, &seen),
            other => Ok(other),
        });
        tried.failure = match result {
            Err(NotRun::Interrupted) => break,
            other => other?,
        };
        if let Some(failure) = &tried.failure {
            tried.boards += failure.index as u64 + 1;
            break;
        }
        tried.boards += cases.len() as u64;
        bar.set_position(tried.boards);
    }
    Ok(tried)
}
