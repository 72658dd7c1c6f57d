//! Checks one program and prints all that was found, or checks many and prints a table.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::args::Args;
use super::checker::Checker;
use super::table::{self, TableRow};
use super::words;
use crate::check::{Sweeper, Target};
use crate::cli::options::Output;
use crate::cli::runner::Runner;
use crate::cli::{Error, Exit, input, progress};
use crate::solver::NotRun;
use crate::text::one_line;
use crate::threads::on_threads;
use crate::{Board, Verdict, interrupt};

pub(in crate::cli) fn run(args: Args) -> Result<Exit, Error> {
    // Read first, so that a mistake in it does not wait for a compiler.
    let given = args.board.as_deref();
    let given = given.map(|path| input::inputs(Some(path), args.rules));
    let given: Option<Vec<Vec<Board>>> = given.map(|inputs| inputs?.collect()).transpose()?;
    let seed = given.is_none().then(|| args.boards.seed());
    let mut targets: Vec<Target> = args.files.iter().cloned().map(Target::File).collect();
    if targets.is_empty() {
        targets.push(Target::Command(args.command.clone()));
    }
    let is_quiet = args.output.json || targets.len() > 1;
    let output = Output {
        out: args.output.out.clone(),
        json: is_quiet,
    };
    let runner = Runner::start(&output, seed)?;
    treat_quit_as_an_interrupt();
    let _sweeper = Sweeper::new();

    // A reader that has left is dealt with when the results are printed.
    let announce = |text: &str| drop((!is_quiet).then(|| writeln!(io::stdout(), "{text}")));
    let jobs = args.jobs.count();
    let checker = Checker {
        args: &args,
        runner: &runner,
        given: given.as_deref(),
        jobs: NonZeroUsize::new(jobs.get() / targets.len()).unwrap_or(NonZeroUsize::MIN),
        announce: &announce,
    };
    if let [target] = &targets[..] {
        return one(&checker, target, seed);
    }
    let entries = many(&checker, &targets, jobs);
    let printed = match args.output.json {
        true => table::json(&entries, seed),
        false => table::text(&entries, targets.len(), seed, &output.out),
    };
    runner.print(&printed, table::exit(&entries))
}

fn one(checker: &Checker, target: &Target, seed: Option<u64>) -> Result<Exit, Error> {
    let (runner, json) = (checker.runner, checker.args.output.json);
    let checked = match checker.check(target) {
        Ok(checked) => checked,
        Err(_) if interrupt::requested() => return runner.finish(&[], "", Exit::Interrupted),
        Err(error) => {
            let entry = TableRow::not_run(words::name(target), &error);
            let printed = json.then(|| table::json(&[entry], seed));
            // The error that stopped the program matters more than one in telling of it.
            let _ = runner.print(&printed.unwrap_or_default(), Exit::Done);
            return Err(error);
        }
    };
    let exit = match checked.result.verdict() {
        Verdict::Passed => Exit::Done,
        _ => Exit::Found,
    };
    if checked.is_only_a_sample && !json {
        // The sample has been shown, in place of the report.
        let path = checked.result.reported.and_then(|it| it.path);
        let path = path.map(|it| format!("The report is {}.\n", one_line(&it.to_string_lossy())));
        return runner.print(&path.unwrap_or_default(), exit);
    }
    runner.finish(&[checked.result], &checked.closing, exit)
}

/// Gives each thread one program at a time. After Ctrl-C, those with no verdict yet are left out.
fn many(checker: &Checker, targets: &[Target], jobs: NonZeroUsize) -> Vec<TableRow> {
    let bar = progress::programs(targets.len());
    let next = AtomicUsize::new(0);
    let work = || {
        let mut done = Vec::new();
        while !interrupt::requested() {
            let at = next.fetch_add(1, Relaxed);
            let Some(target) = targets.get(at) else { break };
            let entry = match checker.check(target) {
                Err(Error::Program(NotRun::Interrupted)) => break,
                Ok(it) if it.result.reported.is_none() && interrupt::requested() => break,
                Ok(checked) => TableRow::checked(&checked),
                Err(error) => TableRow::not_run(words::name(target), &error),
            };
            done.push((at, entry));
            bar.inc(1);
        }
        done
    };
    let mut done: Vec<_> = on_threads(jobs, work).into_iter().flatten().collect();
    done.sort_by_key(|(at, _)| *at);
    done.into_iter().map(|(_, entry)| entry).collect()
}

/// Ctrl-\ would otherwise end us alone, and leave the program and its folder behind.
fn treat_quit_as_an_interrupt() {
    extern "C" fn handle(_: libc::c_int) {
        interrupt::request();
    }
    // SAFETY: the handler only stores to an atomic. The `ctrlc` crate does not offer this signal.
    unsafe { libc::signal(libc::SIGQUIT, handle as *const () as libc::sighandler_t) };
}
