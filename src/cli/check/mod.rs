//! `ladderdiff check`

#[cfg(unix)]
mod run;
#[cfg(unix)]
mod sanitize;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[cfg(unix)]
pub(super) use run::run;

use super::options;
use crate::Rules;

#[derive(clap::Args)]
#[command(
    override_usage = "ladderdiff check [OPTIONS] FILE\n       ladderdiff check [OPTIONS] -- COMMAND...",
    group = clap::ArgGroup::new("program").required(true),
    after_help = "The search takes 10 seconds, unless --boards or --time says otherwise.\n\
                  This is not a sandbox: the program runs with your rights."
)]
pub(super) struct Args {
    /// A solution in C, C++, Python, JavaScript, Java or Rust, as you would submit it
    #[arg(group = "program")]
    file: Option<PathBuf>,
    /// Any other program, which reads a judge's input on stdin
    #[arg(last = true, group = "program")]
    command: Vec<OsString>,
    /// The judge [default: detected from the source and the samples]
    #[arg(long, value_parser = options::rules())]
    rules: Option<Rules>,
    /// Try and shrink the board in this file instead of searching; `-` is stdin
    #[arg(long, value_name = "FILE", conflicts_with_all = ["boards", "time", "generator"])]
    board: Option<PathBuf>,
    /// The time that one run may take [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time_limit: Option<Duration>,
    /// The memory that one run may fill [default: the judge's]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<f64>,
    /// Start a new process for every run, even in Python, JavaScript and Java
    #[arg(long)]
    cold: bool,
    #[command(flatten)]
    boards: options::Boards,
    #[command(flatten)]
    jobs: options::Jobs,
    #[command(flatten)]
    output: options::Output,
}

fn megabytes(given: &str) -> Result<f64, &'static str> {
    let size = given.parse().ok();
    size.filter(|size: &f64| size.is_finite() && *size > 0.0)
        .ok_or("give a number of megabytes above 0, such as 128")
}

#[cfg(not(unix))]
pub(super) fn run(_: Args) -> Result<super::Exit, super::Error> {
    Err(super::Error::Refused(
        "`check` needs Linux, macOS or another Unix. On Windows, run it under WSL.".to_owned(),
    ))
}
