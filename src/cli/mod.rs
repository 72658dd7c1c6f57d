//! The `ladderdiff` command: one file for each subcommand, and a few that they share.

mod check;
mod exhaust;
mod explain;
mod generate;
mod hunt;
mod input;
mod json;
mod list;
mod options;
mod progress;
mod results;
mod runner;
mod solve;
mod suite;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::solver::NotRun;
use crate::{report, text};

/// Finds the smallest board on which a snakes-and-ladders solver is wrong, and explains why.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
enum Command {
    /// Search the built-in solvers for a board that they get wrong
    Hunt(hunt::Args),
    /// Search your own solution for a board that it gets wrong
    Check(check::Args),
    /// Shrink and explain a board that you already have
    Explain(explain::Args),
    /// Try every board of a small class
    Exhaust(exhaust::Args),
    /// Answer boards, one line for each
    Solve(solve::Args),
    /// Print boards in a judge's format, one after another
    Gen(generate::Args),
    /// Write test data that catches every known fault, or score your own
    Suite(suite::Args),
    /// Show the solvers, generators and rule sets
    List,
}

/// The exit codes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Done = 0,
    /// A program is wrong, or a built-in solver did not do what the catalogue says.
    Found = 1,
    /// Bad usage or bad input.
    Refused = 2,
    /// A program does not build or start.
    CannotRun = 3,
    Interrupted = 130,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    /// Bad usage or bad input, or a file that cannot be read.
    #[error("{0}")]
    Refused(String),
    #[error("{0}. Choose another folder with --out.")]
    Report(#[from] report::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// The program does not build or start.
    #[error(transparent)]
    Program(#[from] NotRun),
}

impl Error {
    fn exit(&self) -> Exit {
        match self {
            Error::Program(_) => Exit::CannotRun,
            _ => Exit::Refused,
        }
    }
}

/// Runs the command line, and returns its exit code.
pub fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Hunt(args) => hunt::run(args),
        Command::Check(args) => check::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Exhaust(args) => exhaust::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Suite(args) => suite::run(args),
        Command::List => list::run(),
    };
    ExitCode::from(match result {
        Ok(exit) => exit,
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Done,
        Err(Error::Program(NotRun::Interrupted)) => Exit::Interrupted,
        Err(error) => {
            tell(&format!("error: {error}"));
            error.exit()
        }
    } as u8)
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic when nobody is listening.
fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{}", text::printable(line));
}
