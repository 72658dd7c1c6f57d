//! Turns the failure that a search met into the one that a report shows: shrunk, and run again.

use super::inputs::Inputs;
use super::on_a_model;
use super::plan::Plan;
use crate::fit::Record;
use crate::oracle::{Failure, compare, test};
use crate::shrink::Shrinker;
use crate::solver::{Budget, Limit, NotRun, RunMode, Solver};
use crate::{Board, Verdict, interrupt, reference, threads};

/// The most that shrinking may cost: this many runs in memory, and fewer of a program.
const BUDGET: u64 = 50_000;

/// A failure that is ready to report.
#[derive(Debug)]
#[cfg_attr(not(feature = "report"), allow(dead_code))]
pub struct Minimized {
    pub failure: Failure,
    /// The runs that shrinking took.
    pub runs: u64,
    /// How many of them it took to reach the final number of squares and jumps.
    #[cfg_attr(
        not(feature = "internals"),
        expect(dead_code, reason = "for the benchmark")
    )]
    pub runs_to_final_size: u64,
    /// Whether the solver gave different results on the final input.
    pub varies: bool,
    /// What stopped shrinking, if it had candidates left to try.
    pub cut_short: Option<Limit>,
    /// What a costly solver has said so far, which a diagnosis need not ask again.
    pub(crate) record: Record,
}

impl Minimized {
    /// Puts on record that the solver passed the first `boards` of this search, so that no model of
    /// it fails one of them.
    #[cfg_attr(not(all(unix, feature = "cli")), allow(dead_code))]
    pub(crate) fn add_passes(&mut self, solver: &dyn Solver, plan: &Plan, boards: u64) {
        let inputs = Inputs::new(solver, plan).map_while(|batch| batch.chosen);
        for board in inputs
            .flatten()
            .take(boards as usize)
            .filter(|it| solver.takes(it))
        {
            self.record.add(&board, &reference::expected(&board).into());
        }
    }

    /// A failure that is to be reported as it is.
    #[cfg(feature = "cli")]
    pub(crate) fn unshrunk(failure: Failure) -> Minimized {
        Minimized {
            failure,
            runs: 0,
            runs_to_final_size: 0,
            varies: false,
            record: Record::default(),
            cut_short: None,
        }
    }
}

/// Runs a failing input again, with no shortcuts. A failure that comes and goes gets several chances.
pub fn confirm(solver: &dyn Solver, seen: &Failure) -> Result<Option<Failure>, NotRun> {
    let chances = if seen.verdict().is_exhaustion() {
        1
    } else {
        20
    };
    for _ in 0..chances {
        if let Some(failure) = test(solver, &seen.cases, RunMode::Confirm)? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

/// Shrinks a failure and confirms the result. After Ctrl-C it returns the best that it has.
///
/// # Errors
///
/// If a program could not be started.
pub fn minimize(solver: &dyn Solver, failure: Failure) -> Result<Minimized, NotRun> {
    let minimizer = Minimizer::run(solver, failure)?;
    let varies = match varies(solver, minimizer.best()) {
        Err(NotRun::Interrupted) => false,
        other => other?,
    };

    let size = |failure: &Failure| -> Vec<(usize, usize)> {
        failure
            .cases
            .iter()
            .map(|board| (board.side(), board.jumps().len()))
            .collect()
    };
    let failure = minimizer.best().clone();
    let first_of_its_size = minimizer
        .steps
        .iter()
        .find(|(_, step)| size(step) == size(&failure));
    Ok(Minimized {
        runs_to_final_size: first_of_its_size.map_or(0, |(runs, _)| *runs),
        failure,
        runs: minimizer.runs,
        varies,
        cut_short: minimizer.cut_short,
        record: minimizer.record,
    })
}

/// Whether a solver gives different results on an input that it has failed.
fn varies(solver: &dyn Solver, failure: &Failure) -> Result<bool, NotRun> {
    if failure.verdict().is_exhaustion() {
        return Ok(false);
    }
    let result = |failure: &Failure| (failure.verdict(), failure.outcome.number());
    let runs = threads::map(solver.jobs(), &[(); 8], |()| {
        test(solver, &failure.cases, RunMode::Confirm)
    });
    let runs: Vec<Option<Failure>> = runs.into_iter().collect::<Result<_, _>>()?;
    Ok(runs
        .iter()
        .any(|again| again.as_ref().map(result) != Some(result(failure))))
}

struct Minimizer<'a> {
    solver: &'a dyn Solver,
    verdict: Verdict,
    /// Each smaller failure, and the run that found it. The first is the one that we were given.
    steps: Vec<(u64, Failure)>,
    runs: u64,
    budget: Budget,
    record: Record,
    cut_short: Option<Limit>,
}

impl<'a> Minimizer<'a> {
    /// Goes all the way down, or as far as the limits and Ctrl-C allow.
    fn run(solver: &'a dyn Solver, failure: Failure) -> Result<Self, NotRun> {
        let mut minimizer = Minimizer {
            solver,
            verdict: failure.verdict(),
            steps: vec![(0, failure)],
            runs: 0,
            budget: Budget::new(BUDGET),
            record: Record::default(),
            cut_short: None,
        };
        match minimizer.shrink().and_then(|()| minimizer.confirm()) {
            Ok(()) => {}
            Err(NotRun::Interrupted) => {
                minimizer.cut_short = Some(Limit::Runs);
                // Only the first step has been confirmed.
                if solver.needs_confirming(&minimizer.best().outcome) {
                    minimizer.steps.truncate(1);
                }
            }
            Err(error) => return Err(error),
        }
        Ok(minimizer)
    }

    fn best(&self) -> &Failure {
        &self.steps[self.steps.len() - 1].1
    }

    fn mode(&self) -> RunMode {
        if self.verdict.is_exhaustion() {
            RunMode::ShortLimit
        } else {
            RunMode::Search
        }
    }

    fn is_the_same_kind(&self, failure: &Failure) -> bool {
        let verdict = failure.verdict();
        verdict == self.verdict || (verdict.is_exhaustion() && self.verdict.is_exhaustion())
    }

    /// Runs an input, keeps it if it fails in the same way, and says whether it did.
    fn try_input(&mut self, cases: &[Board]) -> Result<bool, NotRun> {
        if interrupt::requested() {
            return Err(NotRun::Interrupted);
        }
        self.runs += 1;
        let outcomes = self.solver.answer_cases(cases, self.mode())?;
        if let ([board], true) = (cases, self.solver.is_costly())
            && self.solver.takes(board)
        {
            self.record.add(board, &outcomes[0]);
        }
        let failure = compare(cases, outcomes);
        let verdict = failure.as_ref().map_or(Verdict::Passed, Failure::verdict);
        self.budget.spend(self.solver.cost(verdict));
        let kept = failure.filter(|failure| self.is_the_same_kind(failure));
        Ok(kept
            .map(|failure| self.steps.push((self.runs, failure)))
            .is_some())
    }

    fn is_spent(&mut self) -> bool {
        self.cut_short = self.cut_short.or(self.budget.limit_reached());
        self.cut_short.is_some()
    }

    fn shrink(&mut self) -> Result<(), NotRun> {
        self.drop_cases()?;
        if self.try_the_models_board()? {
            // The model may be a near miss, so the passes that drop jumps get a few real runs.
            let allowance = if self.verdict.is_exhaustion() { 0 } else { 20 };
            return self.shrink_case(0, allowance);
        }
        // Every board gets the passes that drop jumps before any gets the long tail of the others.
        let cases = self.best().cases.len();
        let allowances: &[u64] = if cases > 1 {
            &[60, u64::MAX]
        } else {
            &[u64::MAX]
        };
        for &allowance in allowances {
            for index in (0..cases).rev() {
                self.shrink_case(index, allowance)?;
            }
        }
        self.drop_cases()
    }

    fn drop_cases(&mut self) -> Result<(), NotRun> {
        let Failure { cases, index, .. } = self.best().clone();
        if cases.len() == 1 {
            return Ok(());
        }
        // A run that failed as a whole does not say which case was at fault.
        let suspects = match self.verdict {
            Verdict::WrongAnswer => index..index + 1,
            _ => 0..cases.len(),
        };
        for alone in suspects {
            if self.try_input(&cases[alone..=alone])? {
                return Ok(());
            }
        }
        for dropped in (0..cases.len()).rev() {
            let mut fewer = self.best().cases.clone();
            fewer.remove(dropped);
            if fewer.len() > 1 {
                self.try_input(&fewer)?;
            }
        }
        // Two cases can be enough, even where no one of these can go.
        let kept = self.best().cases.clone();
        if kept.len() > 2 {
            for later in (1..kept.len()).rev() {
                for earlier in 0..later {
                    if self.is_spent()
                        || self.try_input(&[kept[earlier].clone(), kept[later].clone()])?
                    {
                        return Ok(());
                    }
                }
            }
        }
        Ok(())
    }

    fn shrink_case(&mut self, index: usize, allowance: u64) -> Result<(), NotRun> {
        let mut cases = self.best().cases.clone();
        let mut shrinker = Shrinker::new(
            cases[index].clone(),
            self.verdict.is_exhaustion().then_some(self.solver),
        );
        let start = self.runs;
        while let Some(candidate) = shrinker.propose() {
            if self.runs - start >= allowance || self.is_spent() {
                break;
            }
            cases[index] = candidate;
            if self.try_input(&cases)? {
                shrinker.accept(cases[index].clone());
            }
        }
        Ok(())
    }

    /// Says whether a costly solver fails on the board that its model's failure shrinks to.
    fn try_the_models_board(&mut self) -> Result<bool, NotRun> {
        let failure = self.best().clone();
        if failure.cases.len() > 1 || !self.solver.is_costly() {
            return Ok(false);
        }
        match on_a_model::smallest(self.solver, &failure, &mut self.record) {
            Some(board) => self.try_input(&[board]),
            None => Ok(false),
        }
    }

    /// Keeps the smallest step that still fails with no shortcuts.
    fn confirm(&mut self) -> Result<(), NotRun> {
        // Steps before `sure` are taken to hold, and those from `doubted` on do not. The last is
        // tried first, since it nearly always holds.
        let (mut sure, mut doubted) = (0, self.steps.len());
        let mut probe = doubted - 1;
        while sure < doubted {
            match confirm(self.solver, &self.steps[probe].1)?
                .filter(|again| self.is_the_same_kind(again))
            {
                Some(again) => {
                    self.steps[probe].1 = again;
                    sure = probe + 1;
                }
                None => doubted = probe,
            }
            probe = usize::midpoint(sure, doubted);
        }
        self.steps.truncate(sure.max(1));
        Ok(())
    }
}
