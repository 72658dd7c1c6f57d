//! Checks one program and prints all that was found, or checks many and prints a table.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use indicatif::ProgressBar;

use super::args::Args;
use super::{sheet, table};
use crate::check::{
    self, Checked, Given, Options, Overrides, Progress, Roster, RosterEntry, Search, Settings,
    Sweeper, Target,
};
use crate::cli::results::{ProgramFacts, SolverResult, left_out};
use crate::cli::runner::Runner;
use crate::cli::{Error, Exit, input, json, progress};
use crate::report::{self, Identity};
use crate::suite::{self, Contents};
use crate::text::{counted, shown, spelled};
use crate::{interrupt, threads};

pub(in crate::cli) fn run(mut args: Args) -> Result<Exit, Error> {
    // Read first, so that a mistake in them does not wait for a compiler.
    let suite = (args.suite.as_deref()).map(|folder| suite::read_for_marking(folder, args.rules));
    let suite = suite.transpose().map_err(Error::Refused)?;
    let given = match (&suite, &args.board) {
        (Some(Contents { cases, .. }), _) => {
            args.rules = Some(cases[0].1[0].rules());
            let inputs = cases.iter().map(|(_, boards)| Ok(boards.clone()));
            Some(Given::new(inputs, Error::Refused)?)
        }
        (_, Some(path)) => Some(Given::new(
            input::inputs(Some(path), args.rules)?,
            Error::Refused,
        )?),
        (None, None) => None,
    };
    args.csv.as_deref().map(sheet::probe).transpose()?;
    let seed = given.is_none().then(|| args.boards.seed());
    let (roster, jobs) = (args.roster(), args.jobs.count());
    let runner = Runner::start(&args.output, seed)?;
    check::treat_quit_as_an_interrupt();
    let _sweeper = Sweeper::new();

    let checksum = suite.as_ref().map(Contents::checksum);
    let identify = |RosterEntry { target, .. }: &RosterEntry| {
        Identity::program(runner.folder().path(), &target.name(), target.file()).marked_by(checksum)
    };
    let identities = Vec::from_iter(roster.entries.iter().map(identify));
    runner.folder().expect(&identities);
    let all = Vec::from_iter(roster.entries.iter().zip(&identities));
    let is_a_table = all.len() != 1 || args.files.iter().any(|path| path.is_dir());
    let checker = Checker {
        args: &args,
        runner: &runner,
        given: given.as_ref(),
        suite: suite.as_ref(),
        seed,
        jobs: NonZeroUsize::new(jobs.get() / all.len()).unwrap_or(NonZeroUsize::MIN),
        is_a_table,
    };
    let bar = is_a_table.then(|| progress::programs(all.len()));
    let checked = threads::map(jobs, &all, |&(entry, who)| {
        let checked = checker.check(entry, who);
        bar.iter().for_each(|bar| bar.inc(1));
        checked
    });
    drop(bar);
    let (mut results, closings): (Vec<_>, Vec<_>) = checked.into_iter().flatten().unzip();

    // Half a sheet would pass for a whole one, and might replace one.
    let sheet = args.csv.as_deref().filter(|_| !interrupt::requested());
    let cases = suite.as_ref().map(|suite| suite.cases.len());
    let written = sheet
        .map(|path| sheet::write(path, &results, cases))
        .transpose();
    let exit = match is_a_table {
        true => checker.print_table(&results, &roster, matches!(written, Ok(Some(())))),
        false => checker.print_one(results.pop(), &closings.concat()),
    };
    written.and(exit)
}

/// The command line as plain options.
impl Args {
    fn roster(&self) -> Roster {
        let own = [
            Some(&self.output.out),
            self.suite.as_ref(),
            self.csv.as_ref(),
        ];
        match self.files.is_empty() {
            true => Roster::of_one(Target::Command(self.command.clone())),
            false => Roster::of(&self.files, own.into_iter().flatten()),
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
            only_todays_format: self.suite.is_some(),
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
    /// The inputs of `--board` or `--suite`.
    given: Option<&'a Given>,
    suite: Option<&'a Contents>,
    seed: Option<u64>,
    /// The threads for each program.
    jobs: NonZeroUsize,
    is_a_table: bool,
}

impl Checker<'_> {
    /// Checks one program, and brings the folder up to date. The text is for a person, after the
    /// result. After Ctrl-C there may be none.
    fn check(&self, entry: &RosterEntry, who: &Identity) -> Option<(SolverResult, String)> {
        let (folder, bar) = (self.runner.folder(), Mutex::new(None));
        let options = Options {
            settings: self.args.settings(),
            search: self.args.search(),
            given: self.given,
            suite: self.suite.map(|suite| &suite.cases[..]),
            out: folder.path(),
            last_input: folder.counterexample(who),
            jobs: self.jobs,
            progress: &|progress| self.show(progress, &bar),
        };
        let name = entry.target.name();
        match entry.check(who, folder, &options)? {
            Err(error) => {
                let result = SolverResult::not_run(name, error.gist(), error.into());
                Some((result, String::new()))
            }
            // A table leaves out a search that was cut short.
            Ok(checked) if checked.is_unfinished && self.is_a_table => None,
            Ok(checked) => Some(self.result(name, who, checked)),
        }
    }

    fn result(&self, name: String, who: &Identity, checked: Checked) -> (SolverResult, String) {
        let mut result = SolverResult::new(name, checked.rules, checked.boards);
        result.program = Some(ProgramFacts {
            mistake: checked.mistake().unwrap_or_default(),
            warnings: checked.warnings(),
            judge: Some(checked.judge),
            judge_is_a_guess: checked.judge_is_a_guess,
            sanitizer: checked.sanitizer.map(|found| (found.site, found.input)),
            is_only_a_sample: checked.is_only_a_sample,
            marks: checked.marks,
        });
        if let Some(report) = checked.report {
            self.runner.record(who, &mut result, report);
        }
        result.notes = checked.notes;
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
        if !self.args.output.json && !self.is_a_table {
            // A reader that has left is dealt with when the results are printed.
            let _ = io::stdout().write_all(text.as_bytes());
        }
    }

    fn print_one(&self, result: Option<SolverResult>, closing: &str) -> Result<Exit, Error> {
        let (runner, is_json) = (self.runner, self.args.output.json);
        let Some(result) = result else {
            return runner.finish(&[], "", Exit::Interrupted);
        };
        let exit = result.exit();
        if result.error.is_some() {
            let results = [result];
            let printed = is_json.then(|| format!("{}\n", json::document(&results, self.seed)));
            // The error that stopped the program matters more than one in telling of it.
            let _ = runner.print(&printed.unwrap_or_default(), exit);
            let [SolverResult { error, .. }] = results;
            return error.map_or(Ok(exit), Err);
        }
        if (result.program.as_ref()).is_some_and(|program| program.is_only_a_sample) && !is_json {
            // The sample has been shown, in place of the report.
            let line = result
                .path
                .map(|path| format!("The report is {}.\n", shown(&path)));
            return runner.print(&line.unwrap_or_default(), exit);
        }
        runner.finish(&[result], closing, exit)
    }

    fn print_table(
        &self,
        results: &[SolverResult],
        roster: &Roster,
        has_a_sheet: bool,
    ) -> Result<Exit, Error> {
        let exit = table::exit(results);
        if self.args.output.json {
            let mut document = json::document(results, self.seed);
            document["left_out"] = roster.left_out.iter().map(spelled).collect();
            return self.runner.print(&format!("{document}\n"), exit);
        }
        let mut text = table::text(results, self.suite.is_some());
        if interrupt::requested() {
            let left = counted(roster.entries.len() - results.len(), "program");
            text += &format!("Interrupted, with {left} still to check.\n");
        }
        text += &left_out(&roster.left_out, "which we do not run");
        text.extend(self.seed.map(|seed| format!("Seed {seed}.\n")));
        if results.len() > 1 {
            let index = shown(&self.runner.folder().index_page());
            text += &format!("{index} lists them by fault, with each error in full.\n");
        }
        text.extend(self.args.csv.iter().map(|path| match has_a_sheet {
            true => format!("The marks are in {}.\n", shown(path)),
            false => format!("{} was not written.\n", shown(path)),
        }));
        self.runner.print(&text, exit)
    }
}

impl From<check::Error> for Error {
    fn from(error: check::Error) -> Error {
        match error {
            check::Error::NotRun(error) => Error::Program(error),
            check::Error::Refused(why) => Error::Refused(why),
        }
    }
}
