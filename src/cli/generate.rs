//! `ladderdiff gen`

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::time::Instant;

use super::options;
use super::{Error, Exit, tell};
use crate::Rules;
use crate::generate::Sequence;

#[derive(clap::Args)]
#[command(after_help = "It prints one board, unless --boards or --time says otherwise.")]
pub(super) struct Args {
    /// The judge
    #[arg(long, default_value = "baekjoon", value_parser = options::rules())]
    rules: Rules,
    #[command(flatten)]
    boards: options::Search,
}

pub(super) fn run(args: Args) -> Result<Exit, Error> {
    let plan = args.boards.plan(args.rules, 1, NonZeroUsize::MIN)?;
    if args.boards.seed.is_none() {
        tell(&format!("Seed {}.", plan.seed));
    }
    let mut source = Sequence::new(plan.generator, plan.rules, plan.seed);
    let mut out = BufWriter::new(io::stdout().lock());
    let start = Instant::now();
    for index in 0..plan.boards.unwrap_or(u64::MAX) {
        write!(out, "{}", source.nth(index))?;
        if plan.time.is_some_and(|time| start.elapsed() >= time) {
            break;
        }
    }
    out.flush()?;
    Ok(Exit::Done)
}
