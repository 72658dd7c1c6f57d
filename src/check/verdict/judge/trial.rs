//! Gives a program a judge's samples in one form, and weighs what it does with them.

use std::time::Duration;

use super::hints::{Evidence, PossibleForm};
use crate::board::samples::{sample_inputs, samples};
use crate::check::program::{ColdRunner, End, Interface, Run, cannot_run, pattern};
use crate::reference::expected;
use crate::solver::NotRun;
use crate::{Board, Jump, Outcome, Rules};

/// The time for a run that is unlikely to be in the program's own format.
pub(super) const BRIEF: Duration = Duration::from_secs(1);

/// What interpreters say when they cannot find or read what a command tells them to run.
const NOT_FOUND: &[&str] = &[
    ": can't open file '",
    "ModuleNotFoundError",
    "\nImportError",
    "\nSyntaxError",
    "\nIndentationError",
    "MODULE_NOT_FOUND",
    "Could not find or load main class",
    "Main method not found",
];

/// How well a program took one form's samples, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Its lines of output follow some other number than that of the cases.
    Misreads,
    /// It crashes on the same line as with no input at all, so it gets nowhere in this one.
    Chokes,
    /// It crashed or ran out every time.
    Fails,
    /// It came to an end at least once.
    Ends,
    /// It printed one number for each case.
    Answers,
}

pub(super) struct Trial {
    pub(super) possible: PossibleForm,
    pub(super) runner: ColdRunner,
    /// The rules whose samples it was given.
    pub(super) rules: Rules,
    /// The time that each run got, if that was less than the judge's.
    pub(super) time: Option<Duration>,
    /// Each sample alone and then, where an input may hold them, both.
    pub(super) runs: Vec<SampleRun>,
    pub(super) evidence: Evidence,
    pub(super) fit: Fit,
    /// Whether it crashes with an error, and with another if the input's last line is changed.
    pub(super) crashes_after_reading: bool,
}

pub(super) struct SampleRun {
    pub(super) cases: Vec<Board>,
    pub(super) outcomes: Vec<Outcome>,
    pub(super) is_right: bool,
    pub(super) run: Run,
}

impl Trial {
    /// Runs the samples until one is wrong.
    pub(super) fn new(
        possible: PossibleForm,
        runner: ColdRunner,
        rules: Rules,
        time: Option<Duration>,
    ) -> Result<Trial, NotRun> {
        let mut trial = Trial {
            evidence: possible.evidence,
            fit: Fit::Fails,
            crashes_after_reading: false,
            possible,
            runner,
            rules,
            time,
            runs: Vec::new(),
        };
        for cases in sample_inputs(rules) {
            if !trial.run_next(cases)? {
                return Ok(trial);
            }
        }
        (trial.evidence, trial.fit) = (Evidence::SolvesSamples, Fit::Answers);
        Ok(trial)
    }

    /// For a program that failed a sample: runs the rest, and looks for other signs that the format
    /// is its own.
    pub(super) fn look_closer(&mut self) -> Result<(), NotRun> {
        for cases in sample_inputs(self.rules).into_iter().skip(self.runs.len()) {
            if !self.ran_out() {
                self.run_next(cases)?;
            }
        }
        self.refuse_if_it_never_started()?;
        let answers = |sample: &SampleRun| {
            let mut outcomes = sample.outcomes.iter();
            outcomes.all(|outcome| outcome.number().is_some())
        };
        let ends = |sample: &SampleRun| sample.run.end.is_clean();
        self.fit = if self.misreads() {
            Fit::Misreads
        } else if self.chokes()? {
            Fit::Chokes
        } else if self.is_stuck() {
            Fit::Fails
        } else if self.runs.iter().all(answers) {
            Fit::Answers
        } else if self.runs.iter().any(ends) && self.is_a_judges_form() {
            Fit::Ends
        } else {
            Fit::Fails
        };
        // Another judge's program can get both samples right by luck, one at a time.
        let solves_each = self.solves_each_alone();
        let conduct = match self.runner.form.interface {
            Interface::Function if solves_each => Evidence::Strong,
            Interface::Function if self.right() > 0 => Evidence::Weak,
            Interface::Function => Evidence::None,
            _ if self.fit == Fit::Misreads && !solves_each => Evidence::None,
            _ if self.notices_a_ladder()? => Evidence::Strong,
            _ if self.reads_to_the_end()? => match &self.runs[0].run {
                run if run.end.is_clean() => Evidence::Strong,
                // A bare signal comes and goes with any change to the input.
                run => {
                    self.crashes_after_reading = !run.stderr.is_empty();
                    Evidence::None
                }
            },
            _ if solves_each => Evidence::Weak,
            _ => Evidence::None,
        };
        self.evidence = self.evidence.max(conduct);
        Ok(())
    }

    /// The higher, the likelier that the form is its own.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let answers = self.fit == Fit::Answers;
        let conduct = (self.fit, self.crashes_after_reading, self.right());
        (self.evidence, answers, self.possible.weight, conduct)
    }

    /// For a program that fails for a reason that `mended` is rid of.
    pub(super) fn take_evidence_of(&mut self, mended: &Trial) {
        self.evidence = mended.evidence.min(Evidence::Strong);
    }

    pub(super) fn is_a_guess(&self) -> bool {
        self.evidence == Evidence::None
    }

    pub(super) fn solves(&self) -> bool {
        self.evidence == Evidence::SolvesSamples
    }

    pub(super) fn ran_out(&self) -> bool {
        self.runs
            .iter()
            .any(|sample| sample.run.end == End::TimeLimit)
    }

    pub(super) fn first_wrong(&self) -> Option<&SampleRun> {
        self.runs.iter().find(|it| !it.is_right)
    }

    pub(super) fn solves_each_alone(&self) -> bool {
        matches!(&self.runs[..], [first, second, ..] if first.is_right && second.is_right)
    }

    /// Whether each sample's answer ends its output, whatever else it prints.
    pub(super) fn prints_each_answer(&self) -> bool {
        let printed = (self.runs.iter().take(2)).map(|sample| sample.outcomes[0].last_number());
        printed.eq(samples(self.rules).map(|board| Some(expected(&board))))
    }

    /// Whether the judge itself would run a solution in this form.
    fn is_a_judges_form(&self) -> bool {
        let form = self.runner.form;
        form.interface == Interface::Function || form.running().takes_programs
    }

    fn right(&self) -> usize {
        let right = self.runs.iter().filter(|sample| sample.is_right);
        if self.is_stuck() { 0 } else { right.count() }
    }

    /// Says whether it was right.
    fn run_next(&mut self, cases: Vec<Board>) -> Result<bool, NotRun> {
        let run = (self.runner).run(&self.runner.form.input(&cases), self.time)?;
        let outcomes = self.runner.read(&run, cases.len())?;
        let is_right = (cases.iter().map(|board| Outcome::Answer(expected(board))))
            .eq(outcomes.iter().cloned());
        self.runs.push(SampleRun {
            cases,
            outcomes,
            is_right,
            run,
        });
        Ok(is_right)
    }

    /// Whether the program took a count of ladders for a count of cases, or the other way round.
    fn misreads(&self) -> bool {
        let lines = |sample: &SampleRun| sample.run.stdout.lines().count();
        let ladders = |sample: &SampleRun| sample.cases[0].ladders().len();
        match &self.runs[..] {
            _ if self.runner.form.interface == Interface::Function
                || self.runner.form.takes_a_matrix() =>
            {
                false
            }
            [first, second, both] => {
                both.run.end.is_clean() && lines(both) == lines(first).max(lines(second))
            }
            [first, second] => lines(first) == ladders(first) && lines(second) == ladders(second),
            _ => false,
        }
    }

    /// Whether the program seems to have stopped at the first comma or bracket, as `scanf` does,
    /// and answered for an empty board. Such an answer says nothing in the form's favour.
    fn is_stuck(&self) -> bool {
        let form = self.runner.form;
        let has_punctuation = form.interface == Interface::Commas
            || (form.interface == Interface::Input && form.takes_a_matrix());
        has_punctuation && !matches!(&self.runs[..], [a, b, ..] if a.run.stdout != b.run.stdout)
    }

    fn chokes(&self) -> Result<bool, NotRun> {
        let line = |outcome: &Outcome| match outcome {
            Outcome::Crash(text) => self.runner.messages.crash_site(text)?.line,
            _ => None,
        };
        let on_the_sample = line(&self.runs[0].outcomes[0]);
        if on_the_sample.is_none() || self.runner.form.interface == Interface::Function {
            return Ok(false);
        }
        let run = self.runner.run("", Some(BRIEF))?;
        Ok(line(&self.runner.read(&run, 1)?[0]) == on_the_sample)
    }

    /// With a ladder from the first roll to the last square, nearly any search says one or two.
    fn notices_a_ladder(&self) -> Result<bool, NotRun> {
        if self.runner.form.takes_a_matrix() {
            return Ok(self.fit == Fit::Answers);
        }
        for to_the_top in ["2${1}100${2}", "7${1}100${2}"] {
            let outcome = self.outcome_with(Board::ladders, to_the_top)?;
            if matches!(outcome, Some(Outcome::Answer(1 | 2))) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the last line matters: if it is gone, is such a ladder, or has squares that no array
    /// has room for. Runtimes read ahead, so only what it does can show how far it has read.
    fn reads_to_the_end(&self) -> Result<bool, NotRun> {
        let end = self.runs[0].run.end;
        if self.runner.form.takes_a_matrix() || !matches!(end, End::Exited(_)) {
            return Ok(false);
        }
        for changed in ["", "2${1}100${2}", "2000000000${1}2000000000${2}"] {
            if self.outcome_with(Board::snakes, changed)?.is_some() {
                // A program that wants more than there is fails in another way once there is more.
                return Ok(
                    end.is_clean() || self.outcome_with(Board::snakes, "${0}${0}")?.is_none()
                );
            }
        }
        Ok(false)
    }

    /// Its outcome on the first sample with the last of these jumps replaced, if that is another one.
    fn outcome_with(
        &self,
        jumps: fn(&Board) -> &[Jump],
        replacement: &str,
    ) -> Result<Option<Outcome>, NotRun> {
        let sample = &self.runs[0];
        let jump = jumps(&sample.cases[0]).last();
        let Jump { start, end } = jump.expect("the samples have ladders and snakes");
        let input = self.runner.form.input(&sample.cases);
        let input = pattern(&format!(r"\b{start}([ ,]){end}\b(\s?)")).replace(&input, replacement);
        // A program that has run away once is likely to again.
        let time = if self.ran_out() { BRIEF / 3 } else { BRIEF };
        let run = self.runner.run(&input, Some(time))?;
        let outcome = self.runner.read(&run, 1)?.remove(0);
        let has_ended = matches!(run.end, End::Exited(_));
        Ok(Some(outcome).filter(|outcome| has_ended && *outcome != sample.outcomes[0]))
    }

    /// A program that is missing, or lacks a library, has not failed on any board.
    fn refuse_if_it_never_started(&self) -> Result<(), NotRun> {
        let is_a_command = self.runner.build.is_none();
        let never_started = |SampleRun { run, .. }: &SampleRun| match run.end {
            // Shells exit with these when there is nothing that they can run.
            End::Exited(status) if matches!(status.code(), Some(126 | 127)) => true,
            end => {
                is_a_command
                    && !end.is_clean()
                    && NOT_FOUND.iter().any(|words| run.stderr.contains(words))
            }
        };
        match self.runs.iter().all(never_started) {
            true => Err(cannot_run(
                &self.runner.messages.last_words(&self.runs[0].run.stderr),
            )),
            false => Ok(()),
        }
    }
}
