//! Checks one program and prints all that was found, or checks many and prints a table.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use indicatif::ProgressBar;

use super::args::Args;
use super::table;
use crate::check::{
    self, Checked, Options, Overrides, Progress, Search, Settings, Sweeper, Target,
};
use crate::cli::results::{ProgramFacts, SolverResult};
use crate::cli::runner::Runner;
use crate::cli::{Error, Exit, input, json, progress};
use crate::report::{self, Identity};
use crate::solver::NotRun;
use crate::text::one_line;
use crate::{Board, interrupt, threads};

pub(in crate::cli) fn run(args: Args) -> Result<Exit, Error> {
    // Read first, so that a mistake in it does not wait for a compiler.
    let given = args.board.as_deref();
    let given = given.map(|path| input::inputs(Some(path), args.rules));
    let given: Option<Vec<Vec<Board>>> = given.map(|inputs| inputs?.collect()).transpose()?;
    let seed = given.is_none().then(|| args.boards.seed());
    let (targets, jobs) = (args.targets(), args.jobs.count());
    let runner = Runner::start(&args.output, seed)?;
    treat_quit_as_an_interrupt();
    let _sweeper = Sweeper::new();

    let checker = Checker {
        args: &args,
        runner: &runner,
        given: given.as_deref(),
        jobs: NonZeroUsize::new(jobs.get() / targets.len()).unwrap_or(NonZeroUsize::MIN),
        is_quiet: args.output.json || targets.len() > 1,
    };
    if let [target] = &targets[..] {
        return checker.print_one(target, seed);
    }
    let bar = progress::programs(targets.len());
    let results = threads::map(jobs, &targets, |target| {
        let checked = (!interrupt::requested()).then(|| checker.check(target))?;
        bar.inc(1);
        // After Ctrl-C, those with no verdict yet are left out.
        match checked {
            Err(Error::Program(NotRun::Interrupted)) => None,
            Ok((result, _)) if result.report.is_none() && interrupt::requested() => None,
            Ok((result, _)) => Some(result),
            Err(error) => Some(SolverResult::not_run(check::name(target), error)),
        }
    });
    drop(bar);
    let results = Vec::from_iter(results.into_iter().flatten());
    let printed = match args.output.json {
        true => json::document(&results, seed),
        false => table::text(&results, targets.len(), seed, &args.output.out),
    };
    runner.print(&printed, table::exit(&results))
}

/// The command line as plain options.
impl Args {
    fn targets(&self) -> Vec<Target> {
        match self.files.is_empty() {
            true => vec![Target::Command(self.command.clone())],
            false => self.files.iter().cloned().map(Target::File).collect(),
        }
    }

    fn settings(&self) -> Settings {
        Settings {
            rules: self.rules,
            language: self.language.clone(),
            limits: Overrides {
                time: self.time_limit,
                megabytes: self.memory_limit,
            },
            cold: self.cold,
        }
    }

    fn search(&self) -> Search {
        Search {
            generator: self.boards.generator,
            seed: self.boards.seed(),
            seed_is_given: self.boards.seed.is_some(),
            boards: self.boards.boards,
            time: self.boards.time,
        }
    }
}

struct Checker<'a> {
    args: &'a Args,
    runner: &'a Runner,
    /// The inputs of `--board`.
    given: Option<&'a [Vec<Board>]>,
    /// The threads for each program.
    jobs: NonZeroUsize,
    /// Whether nothing is printed before the end.
    is_quiet: bool,
}

impl Checker<'_> {
    /// Checks one program, and brings the folder up to date. The text is for a person, after the result.
    fn check(&self, target: &Target) -> Result<(SolverResult, String), Error> {
        let (name, folder) = (check::name(target), self.runner.folder());
        let identity = Identity::program(&name, target.file());
        let bar = Mutex::new(None);
        let options = Options {
            settings: self.args.settings(),
            search: self.args.search(),
            given: self.given,
            last_input: folder.counterexample(&identity),
            jobs: self.jobs,
            progress: &|progress| self.show(progress, &bar),
        };
        let checked = check::check(target, &options).map_err(|error| match error {
            check::Error::NotRun(error) => Error::Program(error),
            check::Error::Refused(why) => Error::Refused(why),
        });
        match &checked {
            _ if interrupt::requested() => {}
            Ok(checked) if checked.report.is_none() && self.given.is_none() => {
                folder.passed(identity, checked.rules, checked.boards);
            }
            Err(Error::Program(why)) => folder.not_built(identity, &why.to_string()),
            _ => {}
        }
        Ok(self.result(name, checked?))
    }

    fn result(&self, name: String, checked: Checked) -> (SolverResult, String) {
        let mut result = SolverResult::new(name, checked.rules, checked.boards);
        if let Some(report) = checked.report {
            self.runner.record(&mut result, report);
        }
        result.notes = checked.notes;
        result.program = Some(ProgramFacts {
            judge: Some(checked.judge),
            judge_is_a_guess: checked.judge_is_a_guess,
            sanitizer: checked.sanitizer.map(|found| (found.site, found.input)),
            is_only_a_sample: checked.is_only_a_sample,
            is_hardly_searched: checked.is_hardly_searched,
        });
        (result, checked.closing)
    }

    fn show(&self, progress: Progress, bar: &Mutex<Option<ProgressBar>>) {
        let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
        let text = match progress {
            Progress::Step(label) => return *bar = Some(progress::spinner(label)),
            Progress::Search(label, boards) => return *bar = Some(progress::bar(label, boards)),
            Progress::Passed(boards) => return bar.iter().for_each(|bar| bar.inc(boards)),
            Progress::Says(lines) => format!("{lines}\n"),
            Progress::Found(found) => report::terminal_counterexample(found),
        };
        *bar = None;
        if !self.is_quiet {
            // A reader that has left is dealt with when the results are printed.
            let _ = io::stdout().write_all(text.as_bytes());
        }
    }

    fn print_one(&self, target: &Target, seed: Option<u64>) -> Result<Exit, Error> {
        let (runner, is_json) = (self.runner, self.args.output.json);
        let (result, closing) = match self.check(target) {
            Ok(checked) => checked,
            Err(_) if interrupt::requested() => return runner.finish(&[], "", Exit::Interrupted),
            Err(error) => {
                let results = [SolverResult::not_run(check::name(target), error)];
                let printed = is_json.then(|| json::document(&results, seed));
                // The error that stopped the program matters more than one in telling of it.
                let _ = runner.print(&printed.unwrap_or_default(), Exit::Done);
                let [SolverResult { error, .. }] = results;
                return error.map_or(Ok(Exit::CannotRun), Err);
            }
        };
        let exit = result.exit();
        if (result.program.as_ref()).is_some_and(|program| program.is_only_a_sample) && !is_json {
            // The sample has been shown, in place of the report.
            let path = result.path.map(|path| one_line(&path.to_string_lossy()));
            let line = path.map(|path| format!("The report is {path}.\n"));
            return runner.print(&line.unwrap_or_default(), exit);
        }
        runner.finish(&[result], &closing, exit)
    }
}

/// Ctrl-\ would otherwise end us alone, and leave the program and its folder behind.
fn treat_quit_as_an_interrupt() {
    extern "C" fn handle(_: libc::c_int) {
        interrupt::request();
    }
    // SAFETY: the handler only stores to an atomic. The `ctrlc` crate does not offer this signal.
    unsafe { libc::signal(libc::SIGQUIT, handle as *const () as libc::sighandler_t) };
}
