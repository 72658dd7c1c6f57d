//! The inputs that a program is tried on: the user's, or the samples and then generated ones.

use std::time::{Duration, Instant};
use std::{iter, slice};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::as_judged::is_spared;
use super::given::Given;
use super::options::{Options, Progress};
use crate::check::program::{Error, Program, SHORT_RUN};
use crate::diagnose::fit::Record;
use crate::generate::novel_boards;
use crate::hunt::{Minimized, Pair, Plan};
use crate::oracle::{self, Failure};
use crate::solver::{NotRun, RunMode, Solver};
use crate::{Board, BoardError, Generator, Rules, interrupt};

/// A search that is given no limit goes on until it has had both this time and this many boards,
const TIME: Duration = Duration::from_secs(10);
pub(super) const FULL_SEARCH: u64 = 1_000;
/// unless that takes this long.
const FAR_LIMIT: Duration = Duration::from_secs(300);

pub(super) const SPARED: &str =
    "the older input with commas, which the program reads, promised a way up";

#[derive(Clone)]
pub(super) struct Workload {
    /// With given inputs, it says only when to stop.
    pub(super) plan: Plan,
    /// Whether the user set no limit.
    is_open_ended: bool,
    pub(super) given: Option<Given>,
    /// How many of the given boards it is to get, and how many it is spared.
    asked: u64,
    pub(super) spared: u64,
}

/// How far a search got.
#[derive(Default)]
pub(super) struct Tried {
    /// Up to and including the first failure.
    pub(super) boards: u64,
    pub(super) failure: Option<Failure>,
    /// Whether a seed leads to the failure. If not, it takes the input itself.
    pub(super) is_seeded: bool,
    /// Whether the failure is on a long run of boards that had all passed.
    pub(super) is_a_long_run: bool,
    /// For a failure that is only a slow run: the board that it shrank to, which does pass the
    /// judge's limit, and all that the program said meanwhile.
    pub(super) shrunk: Option<(Minimized, Record)>,
}

impl Tried {
    /// The later cases of a failing input may be what it fails by.
    pub(super) fn boards_with_later_cases(&self) -> u64 {
        let later = |failure: &Failure| (failure.cases.len() - failure.index - 1) as u64;
        self.boards + self.new_failure().map_or(0, later)
    }

    /// Those in the inputs before the failing one.
    pub(super) fn boards_passed(&self) -> u64 {
        self.boards - (self.new_failure()).map_or(0, |failure| failure.index as u64 + 1)
    }

    fn new_failure(&self) -> Option<&Failure> {
        self.failure.as_ref().filter(|_| !self.is_a_long_run)
    }

    pub(super) fn ran_out(&self) -> bool {
        (self.failure.as_ref()).is_some_and(|failure| failure.verdict().is_out_of_time_or_memory())
    }
}

impl Workload {
    pub(super) fn new(program: &Program, options: &Options) -> Result<Workload, Error> {
        let (rules, search) = (program.rules(), options.search);
        search.generator.check(rules).map_err(Error::Refused)?;
        let (mut asked, mut spared) = (0, 0);
        for board in options
            .given
            .iter()
            .flat_map(|given| given.inputs().flatten())
        {
            under(rules, slice::from_ref(&board)).map_err(|error| {
                Error::Refused(format!(
                    "--board: the program is written for {}, which would never give it this \
                     board: {error}",
                    rules.judge().title
                ))
            })?;
            match is_spared(program, &board) {
                true => spared += 1,
                false => asked += 1,
            }
        }
        let has_no_way_up = search.generator == Generator::NoWayUp || (spared > 0 && asked == 0);
        if has_no_way_up && program.is_promised_a_way_up() {
            return Err(Error::Refused(format!(
                "the program was not tried: it would get no board with a way up, and {SPARED}"
            )));
        }
        let is_open_ended =
            search.boards.is_none() && search.time.is_none() && options.given.is_none();
        Ok(Workload {
            plan: Plan {
                rules,
                generator: search.generator,
                seed: search.seed,
                boards: search.boards,
                time: search.time.or(is_open_ended.then_some(FAR_LIMIT)),
                jobs: options.jobs,
            },
            is_open_ended,
            given: options.given.cloned(),
            asked,
            spared,
        })
    }

    /// The first of the same inputs, up to this many boards and for at most this time.
    pub(super) fn shortened(&self, boards: u64, time: Duration) -> Workload {
        let mut fewer = self.clone();
        (fewer.plan.boards, fewer.plan.time) = (Some(boards), Some(time));
        fewer.is_open_ended = false;
        fewer
    }

    /// The seed fixes every one. A run costs far more than a board, so novel boards are chosen.
    /// Where an input may hold several cases, every other one does, because state left over from
    /// one case to the next is a common fault.
    pub(super) fn inputs<'a>(
        &self,
        program: &'a Program,
    ) -> Box<dyn Iterator<Item = Vec<Board>> + Send + 'a> {
        if let Some(given) = &self.given {
            return as_its_inputs(program, given);
        }
        let (plan, max_cases) = (&self.plan, program.max_cases().min(SHORT_RUN));
        let boards = novel_boards(plan.generator, plan.rules, plan.seed);
        let mut boards = boards.filter(|board| !is_spared(program, board));
        let mut sizes = Xoshiro256PlusPlus::seed_from_u64(plan.seed);
        let generated = [false, true].into_iter().cycle().map(move |several| {
            let cases = match several {
                true => (2 + sizes.next_u32() as usize % 12).min(max_cases),
                false => 1,
            };
            boards.by_ref().take(cases).collect()
        });
        Box::new(program.sample_inputs().into_iter().chain(generated))
    }

    /// The generated boards that it passed before its failing input.
    pub(super) fn record(&self, program: &Program, tried: &Tried) -> Record {
        let count = if tried.is_seeded {
            tried.boards_passed()
        } else {
            0
        };
        let passed = self.inputs(program).flatten().take(count as usize);
        Record::of_passed(passed.filter(|board| program.takes(board)))
    }

    /// `solver` runs the program. After Ctrl-C, it gives the boards tried so far.
    pub(super) fn search(
        &self,
        program: &Program,
        solver: &dyn Solver,
        label: &str,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Tried, NotRun> {
        let plan = &self.plan;
        let given = self.given.as_ref().map(|_| self.asked);
        let planned = plan.boards.filter(|_| plan.time.is_none());
        progress(Progress::Search(label, given.or(planned)));
        let (started, mut handed_out) = (Instant::now(), 0);
        let inputs = self.inputs(program).take_while(|cases| {
            let is_enough = handed_out >= FULL_SEARCH && started.elapsed() >= TIME;
            handed_out += cases.len() as u64;
            !(self.is_open_ended && is_enough)
        });
        let passed = |boards| progress(Progress::Passed(boards));
        let hunted = Pair::with_the_reference(solver).search_among(inputs, plan, &passed)?;
        let tried = Tried {
            boards: hunted.boards,
            failure: hunted.failure,
            is_seeded: self.given.is_none(),
            ..Tried::default()
        };
        let has_passed = tried.failure.is_none() && !interrupt::requested();
        if !has_passed || !self.has_long_runs(program) {
            return Ok(tried);
        }
        match self.long_runs(program, solver, tried.boards) {
            Err(NotRun::Interrupted) => Ok(tried),
            failed => Ok(failed?.unwrap_or(tried)),
        }
    }

    pub(super) fn has_long_runs(&self, program: &Program) -> bool {
        self.given.is_none() && program.max_cases() > SHORT_RUN
    }

    /// Runs the first boards again, as many to a process as the judge does. They have all `passed`, so
    /// no run has to wait out its long limit for a board that would fail in a short one.
    fn long_runs(
        &self,
        program: &Program,
        solver: &dyn Solver,
        passed: u64,
    ) -> Result<Option<Tried>, NotRun> {
        let (length, known) = (program.max_cases(), passed.min(FULL_SEARCH) as usize);
        let boards = Vec::from_iter(self.inputs(program).flatten().take(known));
        let mut boards = boards.into_iter().cycle();
        for run in 1..=(known / length).max(1) {
            let cases = Vec::from_iter(boards.by_ref().take(length));
            if let Some(failure) = oracle::test(solver, &cases, RunMode::Confirm)? {
                return Ok(Some(Tried {
                    boards: known.min(run * length) as u64,
                    failure: Some(failure),
                    is_seeded: true,
                    is_a_long_run: true,
                    shrunk: None,
                }));
            }
        }
        Ok(None)
    }
}

/// The user's boards as inputs for the program, whichever judge's format they came in.
fn as_its_inputs<'a>(
    program: &'a Program,
    given: &Given,
) -> Box<dyn Iterator<Item = Vec<Board>> + Send + 'a> {
    let (rules, max_cases) = (program.rules(), program.max_cases());
    let inputs = given.inputs().map(move |mut cases| {
        cases.retain(|board| !is_spared(program, board));
        under(rules, &cases).expect("the workload has checked them")
    });
    match max_cases > rules.judge().max_cases {
        // A judge that gives one process many inputs would run these together.
        true => Box::new(in_runs(inputs.flatten(), max_cases)),
        false => Box::new(inputs.flat_map(move |cases| in_runs(cases.into_iter(), max_cases))),
    }
}

fn in_runs(
    mut boards: impl Iterator<Item = Board>,
    length: usize,
) -> impl Iterator<Item = Vec<Board>> {
    let runs = iter::repeat_with(move || Vec::from_iter(boards.by_ref().take(length)));
    runs.take_while(|cases| !cases.is_empty())
}

/// The same boards under other rules, if those allow them.
pub(super) fn under(rules: Rules, cases: &[Board]) -> Result<Vec<Board>, BoardError> {
    let convert = |board: &Board| Board::with_side(rules, board.side(), board.jumps().to_vec());
    cases.iter().map(convert).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome;
    use crate::board::samples::samples;
    use crate::oracle::Oracle;

    #[test]
    fn a_search_that_is_to_find_a_failure_again_needs_the_later_cases_of_its_input() {
        let (cases, wrong) = (samples(Rules::HackerRank), [0, 0].map(Outcome::Answer));
        let tried = Tried {
            boards: 10,
            failure: Oracle::Reference.compare(&cases, &wrong),
            is_seeded: true,
            ..Tried::default()
        };
        assert_eq!(
            (tried.boards_passed(), tried.boards_with_later_cases()),
            (9, 11)
        );
    }
}
