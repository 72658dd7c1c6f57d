//! `ladderdiff solve`

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use super::{Error, Exit, input, options};
use crate::Rules;
use crate::catalogue::Entry;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Any number of inputs, one after another [default: stdin]
    file: Option<PathBuf>,
    /// A name from `ladderdiff list`
    #[arg(long, value_name = "NAME", default_value = "reference", value_parser = options::solver)]
    solver: &'static Entry,
    /// The judge [default: detected from the text]
    #[arg(long, value_parser = options::rules())]
    rules: Option<Rules>,
}

pub(super) fn run(args: Args) -> Result<Exit, Error> {
    let is_watched = io::stdout().is_terminal();
    let mut out = BufWriter::new(io::stdout().lock());
    for cases in input::inputs(args.file.as_deref(), args.rules)? {
        for board in cases? {
            writeln!(out, "{}", args.solver.solve(&board))?;
        }
        if is_watched {
            out.flush()?;
        }
    }
    out.flush()?;
    Ok(Exit::Done)
}
