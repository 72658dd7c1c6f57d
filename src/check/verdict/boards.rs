//! The inputs that a program is tried on: the user's, or the samples and then generated ones.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::options::{Options, Progress};
use crate::check::program::{Error, Program};
use crate::generate::Novel;
use crate::hunt::{Pair, Plan};
use crate::oracle::Failure;
use crate::solver::{NotRun, Solver};
use crate::{Board, BoardError, Rules};

/// The length of a search that is given no limit.
const TIME: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(super) struct Boards {
    /// With given inputs, it says only when to stop.
    pub(super) plan: Plan,
    /// The user's boards, as inputs that suit the program.
    pub(super) given: Option<Vec<Vec<Board>>>,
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
        let later = |failure: &Failure| (failure.cases.len() - failure.index - 1) as u64;
        self.boards + self.failure.as_ref().map_or(0, later)
    }

    pub(super) fn ran_out(&self) -> bool {
        (self.failure.as_ref()).is_some_and(|failure| failure.verdict().is_out_of_time_or_memory())
    }
}

impl Boards {
    pub(super) fn new(program: &Program, options: &Options) -> Result<Boards, Error> {
        let (rules, search) = (program.rules(), options.search);
        search.generator.check(rules).map_err(Error::Refused)?;
        let given = options.given.map(|inputs| as_its_inputs(program, inputs));
        let has_a_limit = search.boards.is_some() || given.is_some();
        Ok(Boards {
            given: given.transpose()?,
            plan: Plan {
                rules,
                generator: search.generator,
                seed: search.seed,
                boards: search.boards,
                time: search.time.or((!has_a_limit).then_some(TIME)),
                jobs: options.jobs,
            },
        })
    }

    /// The seed fixes every one. A run costs far more than a board, so novel boards are chosen.
    /// Where an input may hold several cases, every other one does, because state left over from
    /// one case to the next is a common fault.
    pub(super) fn inputs(
        &self,
        program: &Program,
    ) -> Box<dyn Iterator<Item = Vec<Board>> + Send + '_> {
        if let Some(inputs) = &self.given {
            return Box::new(inputs.iter().cloned());
        }
        let (plan, max_cases) = (&self.plan, program.max_cases());
        let mut boards = Novel::new(plan.generator, plan.rules, plan.seed);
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

    /// `solver` runs the program. After Ctrl-C, it gives the boards tried so far.
    pub(super) fn search(
        &self,
        program: &Program,
        solver: &dyn Solver,
        label: &str,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Tried, NotRun> {
        let plan = &self.plan;
        let given = (self.given.as_ref()).map(|inputs| inputs.iter().flatten().count() as u64);
        let planned = plan.boards.filter(|_| plan.time.is_none());
        progress(Progress::Search(label, given.or(planned)));
        let passed = |boards| progress(Progress::Passed(boards));
        let pair = Pair::with_the_reference(solver);
        let hunted = pair.search_among(self.inputs(program), plan, &passed)?;
        Ok(Tried {
            boards: hunted.boards,
            failure: hunted.failure,
            is_seeded: self.given.is_none(),
        })
    }
}

/// The user's boards as inputs for the program, whichever judge's format they came in.
fn as_its_inputs(program: &Program, inputs: &[Vec<Board>]) -> Result<Vec<Vec<Board>>, Error> {
    let rules = program.rules();
    let mut inputs = inputs.to_vec();
    // A judge that gives one process many inputs would run these together.
    if program.max_cases() > rules.judge().max_cases {
        inputs = vec![inputs.concat()];
    }
    let inputs = (inputs.iter()).flat_map(|cases| cases.chunks(program.max_cases()));
    let inputs: Result<_, _> = inputs.map(|cases| under(rules, cases)).collect();
    inputs.map_err(|error| {
        let judge = rules.judge().title;
        Error::Refused(format!(
            "--board: the program is written for {judge}, which would never give it this \
             board: {error}"
        ))
    })
}

/// The same boards under other rules, if those allow them.
pub(super) fn under(rules: Rules, cases: &[Board]) -> Result<Vec<Board>, BoardError> {
    let convert = |board: &Board| Board::with_side(rules, board.side(), board.jumps().to_vec());
    cases.iter().map(convert).collect()
}
