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
    let mut given = None;
    if let Some(Contents { cases, .. }) = &suite {
        args.rules = Some(cases[0].1[0].rules());
        let inputs = cases.iter().map(|(_, boards)| Ok(boards.clone()));
        given = Some(Given::new(inputs, Error::Refused)?);
    } else if let Some(path) = &args.board {
        let inputs = input::inputs(Some(path), args.rules)?;
        given = Some(Given::new(inputs, Error::Refused)?);
    }
    args.csv.as_deref().map(sheet::probe).transpose()?;
    let (roster, jobs) = (args.roster(), args.jobs.count());
    let runner = Runner::start(&args.output, given.is_none().then(|| args.boards.seed()))?;
    check::treat_quit_as_an_interrupt();
    let _sweeper = Sweeper::new();

    let (folder, checksum) = (&runner.folder, suite.as_ref().map(Contents::checksum));
    let identify = |RosterEntry { target, .. }: &RosterEntry| {
        Identity::program(folder.path(), &target.name(), target.file()).marked_by(checksum)
    };
    let identities = Vec::from_iter(roster.entries.iter().map(identify));
    folder.expect(&identities);
    let all = Vec::from_iter(roster.entries.iter().zip(&identities));
    let is_a_table = all.len() != 1 || args.files.iter().any(|path| path.is_dir());
    let table_bar = is_a_table.then(|| progress::programs(all.len()));
    let results = threads::map(jobs, &all, |&(entry, who)| {
        let (bar, is_quiet) = (Mutex::new(None), is_a_table || runner.json);
        let options = Options {
            settings: args.settings(),
            search: args.search(),
            given: given.as_ref(),
            suite: suite.as_ref().map(|suite| &suite.cases[..]),
            out: folder.path(),
            last_input: folder.counterexample(who),
            jobs: NonZeroUsize::new(jobs.get() / all.len()).unwrap_or(NonZeroUsize::MIN),
            progress: &|progress| show(progress, &bar, is_quiet),
        };
        let checked = entry.check(who, folder, &options);
        table_bar.iter().for_each(|bar| bar.inc(1));
        match checked? {
            // A table leaves out a search that was cut short.
            Ok(checked) if checked.is_unfinished && is_a_table => None,
            checked => Some(result(&runner, entry.target.name(), who, checked)),
        }
    });
    drop(table_bar);
    let results = Vec::from_iter(results.into_iter().flatten());

    // Half a sheet would pass for a whole one, and might replace one.
    let sheet = args.csv.as_deref().filter(|_| !interrupt::requested());
    let cases = suite.as_ref().map(|suite| suite.cases.len());
    let written = sheet.map(|path| sheet::write(path, &results, cases));
    let has_a_sheet = matches!(written, Some(Ok(())));
    let exit = match is_a_table {
        true => print_table(&runner, &args, &results, &roster, has_a_sheet),
        false => print_one(&runner, results),
    };
    written.transpose().and(exit)
}

/// The command line as plain options.
impl Args {
    fn roster(&self) -> Roster {
        let own = (self.suite.iter().chain(&self.csv)).chain([&self.output.out]);
        match self.files.is_empty() {
            true => Roster::of_one(Target::Command(self.command.clone())),
            false => Roster::of(&self.files, own),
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

fn show(progress: Progress, bar: &Mutex<Option<ProgressBar>>, is_quiet: bool) {
    let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
    let text = match progress {
        Progress::Step(label) => return *bar = Some(progress::spinner(label)),
        Progress::Search(label, boards) => return *bar = Some(progress::bar(label, boards)),
        Progress::Passed(boards) => return bar.iter().for_each(|bar| bar.inc(boards)),
        Progress::Says(lines) => format!("{lines}\n"),
        Progress::Found(found) => report::terminal_counterexample(found),
    };
    *bar = None;
    if !is_quiet {
        // A reader that has left is dealt with when the results are printed.
        let _ = io::stdout().write_all(text.as_bytes());
    }
}

/// Writes the program's report, if it has one.
fn result(
    runner: &Runner,
    solver: String,
    who: &Identity,
    checked: Result<Checked, check::Error>,
) -> SolverResult {
    let (mut result, mut facts) = (SolverResult::default(), ProgramFacts::default());
    match checked {
        Ok(checked) => {
            facts = ProgramFacts {
                mistake: checked.mistake().unwrap_or_default(),
                warnings: checked.warnings(),
                judge: Some(checked.judge),
                judge_is_a_guess: checked.judge_is_a_guess,
                sanitizer: checked.sanitizer.map(|found| (found.site, found.input)),
                is_only_a_sample: checked.is_only_a_sample,
                marks: checked.marks,
            };
            if let Some(report) = checked.report {
                runner.record(who, &mut result, report);
            }
            (result.rules, result.boards) = (Some(checked.rules), checked.boards);
            (result.notes, result.closing) = (checked.notes, checked.closing);
        }
        Err(error) => {
            facts.mistake = error.gist();
            result.error = Some(match error {
                check::Error::NotRun(error) => Error::Program(error),
                check::Error::Refused(why) => Error::Refused(why),
            });
        }
    }
    (result.solver, result.program) = (solver, Some(facts));
    result
}

fn print_one(runner: &Runner, mut results: Vec<SolverResult>) -> Result<Exit, Error> {
    let Some(result) = results.first() else {
        return runner.finish(&[], Exit::Interrupted);
    };
    let exit = result.exit();
    if result.error.is_some() {
        let json = || format!("{}\n", json::document(&results, runner.seed));
        // The error that stopped the program matters more than one in telling of it.
        let _ = runner.print(&runner.json.then(json).unwrap_or_default(), exit);
        return results.remove(0).error.map_or(Ok(exit), Err);
    }
    if result.program.iter().any(|facts| facts.is_only_a_sample) && !runner.json {
        // The sample has been shown, in place of the report.
        let line = (result.path.as_ref()).map(|path| format!("The report is {}.\n", shown(path)));
        return runner.print(&line.unwrap_or_default(), exit);
    }
    runner.finish(&results, exit)
}

fn print_table(
    runner: &Runner,
    args: &Args,
    results: &[SolverResult],
    roster: &Roster,
    has_a_sheet: bool,
) -> Result<Exit, Error> {
    let exit = table::exit(results);
    if runner.json {
        let mut document = json::document(results, runner.seed);
        document["left_out"] = roster.left_out.iter().map(spelled).collect();
        return runner.print(&format!("{document}\n"), exit);
    }
    let mut text = table::text(results, args.suite.is_some());
    if interrupt::requested() {
        let left = counted(roster.entries.len() - results.len(), "program");
        text += &format!("Interrupted, with {left} still to check.\n");
    }
    text += &left_out(&roster.left_out, "which we do not run");
    text.extend(runner.seed.map(|seed| format!("Seed {seed}.\n")));
    if results.len() > 1 {
        let index = shown(&runner.folder.index_page());
        text += &format!("{index} lists them by fault, with each error in full.\n");
    }
    text.extend(args.csv.iter().map(|path| match has_a_sheet {
        true => format!("The marks are in {}.\n", shown(path)),
        false => format!("{} was not written.\n", shown(path)),
    }));
    runner.print(&text, exit)
}
