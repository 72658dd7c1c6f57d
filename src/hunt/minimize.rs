//! Turns the failure that a search met into a small one that fails in the same way.

use super::{Minimized, Pair};
use crate::oracle::Failure;
use crate::shrink::Shrinker;
use crate::solver::{Budget, Limit, NotRun, RunMode, Solver};
use crate::way::Way;
use crate::{Board, Verdict, interrupt, threads};

/// The most that shrinking one failure may cost: this many runs of a solver in memory.
pub(crate) const BUDGET: u64 = 50_000;

/// Each pair of cases is tried only among this many.
const FEW_CASES: usize = 10;

impl Pair<'_> {
    /// For a caller who wants one board only: minimizes the failure, and then any smaller board
    /// within the shrinker's reach that fails in another way, with the same verdict.
    pub(crate) fn smallest(self, failure: Failure) -> Result<Minimized, NotRun> {
        let found = self.minimize(failure)?;
        let mut smaller = Shrinker::new(found.failure.board().clone(), None);
        while let Some(board) = smaller.propose() {
            let other = self.oracle.test(self.solver, &[board], RunMode::Search)?;
            if let Some(other) = other.filter(|other| other.verdict() == found.failure.verdict()) {
                return self.smallest(other);
            }
        }
        Ok(found)
    }

    /// Whether the solver gives different results on an input that it has failed.
    pub(crate) fn varies(self, failure: &Failure) -> bool {
        if failure.verdict().is_out_of_time_or_memory() {
            return false;
        }
        let Pair { solver, oracle } = self;
        let result = |failure: &Failure| (failure.verdict(), failure.outcome.number());
        let runs = threads::map(solver.cost().jobs, &[(); 8], |()| {
            oracle.test(solver, &failure.cases, RunMode::Confirm)
        });
        let mut runs = runs.into_iter().flatten();
        runs.any(|again| again.as_ref().map(result) != Some(result(failure)))
    }

    pub(crate) fn way(self, failure: &Failure, mode: RunMode) -> Way {
        Way::of(failure, self.solver, self.oracle, mode)
    }

    /// A failure that is to be shown as it is.
    pub(crate) fn unshrunk(self, failure: Failure) -> Minimized {
        Minimized {
            way: self.way(&failure, RunMode::Search),
            failure,
            share: None,
            runs: 0,
            is_confirmed: false,
            varies: false,
            cut_short: None,
        }
    }
}

pub struct Minimizer<'a> {
    pair: Pair<'a>,
    /// The way that every step must keep.
    way: Way,
    mode: RunMode,
    /// Each smaller failure. The first is the one that we were given.
    steps: Vec<Step>,
    runs: u64,
    budget: Budget,
    cut_short: Option<Limit>,
}

struct Step {
    failure: Failure,
    needs_confirming: bool,
}

impl<'a> Minimizer<'a> {
    pub(crate) fn new(pair: Pair<'a>, failure: Failure, budget: u64) -> Self {
        Minimizer {
            pair,
            way: pair.way(&failure, RunMode::Confirm),
            mode: RunMode::Search,
            steps: vec![Step {
                failure,
                needs_confirming: false,
            }],
            runs: 0,
            budget: Budget::new(budget),
            cut_short: None,
        }
    }

    /// Drops cases, has `shrink` make the boards smaller, and confirms the result. After Ctrl-C it
    /// returns the best that it has.
    pub(crate) fn run(
        mut self,
        shrink: impl FnOnce(&mut Self) -> Result<(), NotRun>,
    ) -> Result<Minimized, NotRun> {
        let is_confirmed = match self.shrink_and_confirm(shrink) {
            Err(NotRun::Interrupted) => {
                self.cut_short = Some(Limit::Runs);
                self.steps.retain(|step| !step.needs_confirming);
                false
            }
            result => result?,
        };
        let failure = self.best().clone();
        Ok(Minimized {
            way: self.way,
            runs: self.runs,
            is_confirmed,
            cut_short: self.cut_short,
            ..self.pair.unshrunk(failure)
        })
    }

    fn shrink_and_confirm(
        &mut self,
        shrink: impl FnOnce(&mut Self) -> Result<(), NotRun>,
    ) -> Result<bool, NotRun> {
        self.drop_cases()?;
        shrink(self)?;
        let steps = self.steps.len();
        let is_confirmed = self.confirm()?;
        // A shortcut hid the place of a crash, and let the shrinker slip to another.
        if self.steps.len() < steps && self.best().verdict() == Verdict::Crash {
            self.mode = RunMode::Confirm;
            self.shrink()?;
            return self.confirm();
        }
        Ok(is_confirmed)
    }

    /// The smallest failure so far.
    pub(crate) fn best(&self) -> &Failure {
        &self.steps[self.steps.len() - 1].failure
    }

    /// The solver, if it runs away. A longer queue then counts as a smaller board.
    fn runaway(&self) -> Option<&'a dyn Solver> {
        let runs_away = self.best().verdict().is_out_of_time_or_memory();
        runs_away.then_some(self.pair.solver)
    }

    /// Runs an input, keeps it if it fails in the same way, and says whether it did.
    pub(crate) fn try_input(&mut self, cases: &[Board]) -> Result<bool, NotRun> {
        if interrupt::requested() {
            return Err(NotRun::Interrupted);
        }
        let Pair { solver, oracle } = self.pair;
        let run = solver.run(cases, self.mode)?;
        let failure = oracle.compare(cases, &run.outcomes);
        let verdict = failure.as_ref().map_or(Verdict::Passed, Failure::verdict);
        self.runs += 1;
        self.budget.spend(solver.cost().of(verdict));

        let Some(failure) = failure else {
            return Ok(false);
        };
        let way = self.pair.way(&failure, self.mode);
        if !self.way.admits(&way) {
            return Ok(false);
        }
        // One board shows more of its way than several together do.
        if cases.len() == 1 && self.best().cases.len() > 1 {
            self.way = self.way.narrowed_to(&way);
        }
        self.steps.push(Step {
            failure,
            needs_confirming: run.needs_confirming,
        });
        Ok(true)
    }

    fn is_spent(&mut self) -> bool {
        self.cut_short = self.cut_short.or(self.budget.limit_reached());
        self.cut_short.is_some()
    }

    /// Tries the shrinker's candidates until none is left, or the budget is spent.
    pub(crate) fn shrink(&mut self) -> Result<(), NotRun> {
        let cases = self.best().cases.len();
        if cases == 1 {
            return self.shrink_case(0, u64::MAX);
        }
        // Every board gets the passes that drop jumps before any gets the long tail of the others.
        for most_runs in [60, u64::MAX] {
            for index in (0..cases).rev() {
                self.shrink_case(index, most_runs)?;
            }
        }
        self.drop_cases()
    }

    fn shrink_case(&mut self, index: usize, most_runs: u64) -> Result<(), NotRun> {
        let mut cases = self.best().cases.clone();
        let mut shrinker = Shrinker::new(cases[index].clone(), self.runaway());
        let start = self.runs;
        while let Some(candidate) = shrinker.propose() {
            if self.runs - start >= most_runs || self.is_spent() {
                break;
            }
            cases[index] = candidate;
            if self.try_input(&cases)? {
                shrinker.accept(cases[index].clone());
            }
        }
        Ok(())
    }

    /// For an input of several cases: tries the suspect alone, then drops cases, and then tries each
    /// one and each pair of those that are left, if they are few.
    fn drop_cases(&mut self) -> Result<(), NotRun> {
        let Failure { cases, index, .. } = self.best().clone();
        // A run that failed as a whole does not say which case was at fault.
        let has_a_suspect = self.best().verdict() == Verdict::WrongAnswer;
        if cases.len() == 1 || (has_a_suspect && self.try_input(&cases[index..=index])?) {
            return Ok(());
        }
        // Half of them at a time, then a quarter, and so on down to one.
        for length in (0..=(cases.len() / 2).ilog2())
            .rev()
            .map(|power| 1 << power)
        {
            for start in (0..self.best().cases.len()).step_by(length).rev() {
                let mut fewer = self.best().cases.clone();
                fewer.drain(start..fewer.len().min(start + length));
                if !fewer.is_empty() && !self.is_spent() {
                    self.try_input(&fewer)?;
                }
            }
        }
        // One or two cases can be enough, even where no one of these can go.
        let kept = self.best().cases.clone();
        let alone = kept.iter().map(|board| vec![board.clone()]);
        let pairs = (1..kept.len())
            .rev()
            .flat_map(|later| (0..later).map(move |earlier| [earlier, later]));
        let pairs = pairs.map(|pair| pair.map(|at| kept[at].clone()).to_vec());
        if (3..=FEW_CASES).contains(&kept.len()) {
            for few in alone.chain(pairs) {
                if self.is_spent() || self.try_input(&few)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Keeps the smallest step that still fails with no shortcuts, and says whether any does.
    fn confirm(&mut self) -> Result<bool, NotRun> {
        let Pair { solver, oracle } = self.pair;
        // Steps before `sure` are taken to hold, and those from `doubted` on do not. The last is
        // tried first, since it nearly always holds.
        let (mut sure, mut doubted) = (0, self.steps.len());
        let (mut probe, mut way) = (doubted - 1, None);
        while sure < doubted {
            let again = oracle.confirm(solver, &self.steps[probe].failure)?;
            match again.map(|again| (self.pair.way(&again, RunMode::Confirm), again)) {
                Some((its_way, again)) if self.way.has_the_verdict_and_place_of(&its_way) => {
                    (self.steps[probe].failure, way) = (again, Some(its_way));
                    self.steps[probe].needs_confirming = false;
                    sure = probe + 1;
                }
                _ => doubted = probe,
            }
            probe = usize::midpoint(sure, doubted);
        }
        self.steps.truncate(sure.max(1));
        self.way = way.unwrap_or_else(|| self.pair.way(self.best(), RunMode::Confirm));
        Ok(sure > 0)
    }
}
