//! Takes one program from its source to its verdict and its report.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::{panic, slice, thread};

use super::args::Args;
use super::as_judged::{AsJudged, Sanitizers};
use super::finder::{Finder, Searched, failure_on_a_sample};
use super::sanitize::{self, SanitizerFinding};
use super::search::{Boards, Tried};
use super::words;
use crate::check::{self, Overrides, Program, Settings, Target};
use crate::cli::results::SolverResult;
use crate::cli::runner::Runner;
use crate::cli::{Error, progress};
use crate::diagnose::Diagnosis;
use crate::hunt::{self, Minimized};
use crate::oracle;
use crate::report::{Counterexample, Identity, Report, Subject};
use crate::solver::{NotRun, RunMode};
use crate::text::one_line;
use crate::{Board, interrupt};

pub(super) struct Checker<'a> {
    pub(super) args: &'a Args,
    pub(super) runner: &'a Runner,
    /// The inputs of `--board`.
    pub(super) given: Option<&'a [Vec<Board>]>,
    pub(super) jobs: NonZeroUsize,
    /// Is told what a person should read first, as soon as it is known.
    pub(super) announce: &'a (dyn Fn(&str) + Sync),
}

pub(super) struct Checked {
    pub(super) result: SolverResult,
    /// For a person, after the result.
    pub(super) closing: String,
    /// Whether a failed sample has been announced in place of the report.
    pub(super) is_only_a_sample: bool,
    /// The error that it crashed with, for a table of several programs.
    pub(super) error: Option<String>,
}

impl Checker<'_> {
    pub(super) fn check(&self, target: &Target) -> Result<Checked, Error> {
        let (name, folder) = (words::name(target), self.runner.folder());
        let identity = Identity::program(&name, file(target).as_deref());
        let finder = Finder {
            args: self.args,
            given: self.given,
            jobs: self.jobs,
            name: one_line(&name),
            last_board: folder.counterexample(&identity),
        };
        let checked = (self.build(target))
            .and_then(|program| finder.find(program.into()))
            .and_then(|searched| self.conclude(target, searched));
        match &checked {
            _ if interrupt::requested() => {}
            Ok(Checked { result, .. }) if result.reported.is_none() && self.given.is_none() => {
                folder.passed(identity, result.rules, result.boards);
            }
            Err(Error::Program(why)) => folder.not_built(identity, &why.to_string()),
            _ => {}
        }
        checked
    }

    fn conclude(&self, target: &Target, searched: Searched) -> Result<Checked, Error> {
        let mut notes = self.open(&searched);
        let Searched {
            program,
            boards,
            mut tried,
            ..
        } = searched;
        let program = &*program;
        let sanitized = sanitize::add_to_the_verdict(program, &boards, &mut tried, &mut notes);
        let sanitized = unless_interrupted(sanitized)?;
        let sanitizers = sanitized.as_ref().map_or(Sanitizers::Off, Sanitizers::On);
        let subject = Subject {
            name: words::name(target),
            file: file(target),
            rules: program.rules(),
            solver: &AsJudged {
                program,
                sanitizers,
                jobs: self.jobs,
            },
            entry: None,
        };
        let mut result = SolverResult::new(&subject, tried.boards);
        result.notes = notes;

        let mut later_notes = Vec::new();
        let warning = thread::scope(|scope| -> Result<_, Error> {
            // A warning takes a second build, which need not wait for the report.
            let warning =
                scope.spawn(|| sanitize::warning(program, &boards, &tried, &mut later_notes));
            self.report(target, program, &subject, &mut result, &boards, &tried)?;
            Ok(warning.join().unwrap_or_else(|it| panic::resume_unwind(it)))
        })?;
        result.notes.append(&mut later_notes);

        let mut closing = String::new();
        if tried.failure.is_none() && !interrupt::requested() {
            match words::hardly_searched(program, &boards, tried.boards) {
                Some(warning) => result.notes.push(warning),
                None => closing += &words::what_passed(program, &boards, tried.boards),
            }
        }
        let finding = unless_interrupted(match (&sanitized, &result.reported) {
            (Some(sanitized), Some(it)) => {
                SanitizerFinding::on(program, sanitized, &it.found.failure.cases)
            }
            _ => warning,
        })?;
        let warning = finding.as_ref().filter(|_| sanitized.is_none());
        closing.extend(warning.map(SanitizerFinding::as_a_warning));
        let failure = result.reported.as_ref().map(|it| &it.found.failure);
        let failure = failure.filter(|_| self.args.files.len() > 1);
        let crash = failure.and_then(|it| subject.solver.crash_site(&it.cases, &it.outcome));
        result.extra.extend([
            ("judge".to_owned(), program.judge_in_words().into()),
            (
                "judge_guessed".to_owned(),
                program.judge_is_a_guess().into(),
            ),
            ("sanitizer".to_owned(), finding.map(|it| it.json()).into()),
        ]);
        Ok(Checked {
            result,
            closing,
            is_only_a_sample: self.shows_only_a_sample(program),
            error: crash.map(|site| site.error),
        })
    }

    /// Announces the judge, and gives the first notes for the result.
    fn open(&self, searched: &Searched) -> Vec<String> {
        let program = &searched.program;
        let sample = failure_on_a_sample(program).and_then(|it| words::failed_sample(program, &it));
        let still_fails = searched.fails_last_board == Some(true);
        let opening = [
            Some(program.judge_in_words()),
            sample.clone(),
            still_fails.then(|| words::LAST_BOARD_STILL_FAILS.to_owned()),
        ];
        let opening = opening.iter().flatten().map(|line| one_line(line) + "\n");
        (self.announce)(&opening.collect::<String>());

        let is_mended = searched.fails_last_board == Some(false);
        let notes = [
            sample,
            is_mended.then(|| words::LAST_BOARD_IS_RIGHT.to_owned()),
            (program.went_cold()).map(|reason| {
                format!("It could not be kept warm, and ran cold instead: {reason}.")
            }),
        ];
        notes.into_iter().flatten().collect()
    }

    fn build(&self, target: &Target) -> Result<Program, Error> {
        let name = one_line(&words::name(target));
        let _spinner = progress::spinner(&format!("{name}: building, and trying the samples"));
        let settings = Settings {
            rules: self.args.rules,
            language: self.args.language.clone(),
            limits: Overrides {
                time: self.args.time_limit,
                megabytes: self.args.memory_limit,
            },
            cold: self.args.cold,
        };
        Program::new(target, settings).map_err(|error| match error {
            check::Error::NotRun(error) => Error::Program(error),
            check::Error::Refused(why) => Error::Refused(why),
        })
    }

    fn shows_only_a_sample(&self, program: &Program) -> bool {
        program.judge_is_a_guess() && self.given.is_none()
    }

    /// Shrinks and reports the failure, if there is one.
    fn report(
        &self,
        target: &Target,
        program: &Program,
        subject: &Subject,
        result: &mut SolverResult,
        boards: &Boards,
        tried: &Tried,
    ) -> Result<(), Error> {
        let Some(failure) = tried.failure.clone() else {
            return Ok(());
        };
        let sample = words::failed_sample(program, &failure);
        if let Some(sample) = sample.filter(|_| program.failed_sample().is_none()) {
            (self.announce)(&format!("{sample}\n"));
            result.notes.insert(0, sample);
        }
        let again = |options: &str| words::command(self.args, target, options);
        let command = boards.command(tried, &failure, again);
        if self.shows_only_a_sample(program) {
            (self.announce)(&words::sample_in_full(program, &failure));
            let found = Minimized::unshrunk(failure);
            let diagnosis = Diagnosis::unnamed(words::NO_DIAGNOSIS_FOR_A_GUESS);
            let mut notes = result.notes.clone();
            notes.insert(0, program.judge_in_words());
            let sample = Counterexample::new(subject, &found.failure);
            let report = Report::diagnosed(subject, &found, sample, diagnosis, command, notes);
            self.runner.record(result, found, report);
            return Ok(());
        }
        let name = one_line(&subject.name);
        let spinner = progress::spinner(&format!("{name} failed; shrinking"));
        let passed = tried.boards - failure.index as u64 - 1;
        let mut found = hunt::minimize(subject.solver, failure)?;
        if let (Boards::Generated(plan), true) = (boards, tried.is_seeded) {
            found.add_passes(subject.solver, plan, passed);
        }
        drop(spinner);
        let cases = &found.failure.cases;
        let passes_alone = |board| {
            let alone = oracle::test(subject.solver, slice::from_ref(board), RunMode::Confirm);
            matches!(alone, Ok(None))
        };
        if cases.len() > 1 && !found.varies && cases.iter().all(passes_alone) {
            result
                .notes
                .push(words::each_passes_alone(program, cases.len()));
        }
        self.runner.report(subject, result, found, command);
        Ok(())
    }
}

fn file(target: &Target) -> Option<PathBuf> {
    match target {
        Target::File(path) => Some(path.clone()),
        Target::Command(_) => None,
    }
}

/// For work that comes once a verdict is in hand, which is still to be printed after Ctrl-C.
fn unless_interrupted<T>(result: Result<Option<T>, NotRun>) -> Result<Option<T>, NotRun> {
    match result {
        Err(NotRun::Interrupted) => Ok(None),
        other => other,
    }
}
