//! The arguments of `check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::Rules;
use crate::cli::options;

#[derive(clap::Args)]
#[command(
    override_usage = "ladderdiff check [OPTIONS] FILE|FOLDER...\n       ladderdiff check [OPTIONS] -- COMMAND...",
    group = clap::ArgGroup::new("program").required(true),
    after_help = "Each program is searched for 10 seconds and at least 1,000 boards, unless --boards or --time says otherwise.\n\
                  This is not a sandbox: the program runs with your rights."
)]
pub(in crate::cli) struct Args {
    /// A solution in C, C++, Python, JavaScript, Java or Rust, as you would submit it, or a folder
    /// of them. Several get one table
    #[arg(group = "program", value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
    /// Any other program, which reads a judge's input on stdin
    #[arg(last = true, group = "program")]
    pub(super) command: Vec<OsString>,
    /// The language of a file whose name does not tell, such as cpp or python
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    pub(super) language: Option<String>,
    /// The judge [default: detected from the source and the samples]
    #[arg(long, value_parser = options::rules())]
    pub(super) rules: Option<Rules>,
    /// Try and shrink the board in this file instead of searching; `-` is stdin
    #[arg(long, value_name = "FILE", conflicts_with_all = ["boards", "time", "generator"])]
    pub(super) board: Option<PathBuf>,
    /// Run the cases in this folder instead of searching, and count the right ones
    #[arg(long, value_name = "DIR", conflicts_with_all = ["board", "boards", "time", "generator"])]
    pub(super) suite: Option<PathBuf>,
    /// Write a row for each program to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// The time that one run may take [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    pub(super) time_limit: Option<Duration>,
    /// The memory that one run may fill [default: the judge's]
    #[arg(long, value_name = "MB", value_parser = options::megabytes)]
    pub(super) memory_limit: Option<f64>,
    /// Start a new process for every run, even in Python, JavaScript and Java
    #[arg(long)]
    pub(super) cold: bool,
    #[command(flatten)]
    pub(super) boards: options::Search,
    #[command(flatten)]
    pub(super) jobs: options::Jobs,
    #[command(flatten)]
    pub(super) output: options::Output,
}
