//! `ladderdiff explain`

use std::path::PathBuf;

use super::results::SolverResult;
use super::runner::Runner;
use super::{Error, Exit, input, options};
use crate::catalogue::Entry;
use crate::hunt::Minimized;
use crate::oracle::test;
use crate::report::Subject;
use crate::solver::RunMode;
use crate::{Rules, report, text};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A name from `ladderdiff list`
    #[arg(value_parser = options::solver)]
    solver: &'static Entry,
    /// The board. Of several, the first that fails is explained [default: stdin]
    file: Option<PathBuf>,
    /// The judge [default: detected from the text]
    #[arg(long, value_parser = options::rules())]
    rules: Option<Rules>,
    /// Explain the board as it is
    #[arg(long)]
    no_shrink: bool,
    #[command(flatten)]
    output: options::Output,
}

pub(super) fn run(args: Args) -> Result<Exit, Error> {
    let entry = args.solver;
    let (mut boards, mut first, mut failure) = (0, None, None);
    // Read to the end even after a failure, so that bad input is never half used.
    for cases in input::inputs(args.file.as_deref(), args.rules)? {
        for board in cases? {
            if failure.is_none() {
                boards += 1;
                failure = test(entry, std::slice::from_ref(&board), RunMode::Confirm)?;
                first.get_or_insert(board);
            }
        }
    }
    let Some(board) = failure
        .as_ref()
        .map(|failure| failure.board().clone())
        .or(first)
    else {
        return Err(Error::Refused("there is no board to explain".to_owned()));
    };

    let mut runner = Runner::start(&args.output, None)?;
    let subject = Subject::built_in(entry, board.rules());
    let mut result = SolverResult::new(&subject, boards);
    let Some(failure) = failure else {
        let which = match boards {
            1 => "this board".to_owned(),
            _ => format!("all {}. On the first", text::counted(boards, "board")),
        };
        let route = report::best_route_in_words(&board);
        let closing = format!(
            "{} is right on {which}:\n{}\n",
            entry.name(),
            route.trim_end()
        );
        return runner.finish(&[result], &closing, Exit::Done);
    };

    let command = report::explain_command(entry.name(), &board);
    match args.no_shrink {
        true => runner.report(
            &subject,
            &mut result,
            Minimized::unshrunk(failure),
            command + " --no-shrink",
        ),
        false => runner.shrink_and_report(&subject, &mut result, failure, command)?,
    }
    let exit = if entry.is_sound(board.rules()) {
        Exit::Found
    } else {
        Exit::Done
    };
    runner.finish(&[result], "", exit)
}
