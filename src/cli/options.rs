//! The options that several subcommands take.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Error;
use crate::catalogue::{self, Entry};
use crate::faults::BadName;
use crate::generate::Generator;
use crate::hunt::Plan;
use crate::{Rules, shell, threads};

/// Takes one of these names, so that clap can list them and suggest the nearest.
pub(super) fn by_name<T: Copy + Send + Sync + 'static>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice))).try_map(move |given| {
        let choice = choices.iter().find(|&&choice| name(choice) == given);
        choice.copied().ok_or("unknown name")
    })
}

pub(super) fn rules() -> impl TypedValueParser<Value = Rules> {
    by_name(Rules::ALL, Rules::name)
}

pub(super) fn solver(name: &str) -> Result<&'static Entry, String> {
    catalogue::named(name).map_err(|error| {
        if Path::new(name).is_file() {
            return format!(
                "this takes a built-in solver. For your own, run `ladderdiff check {}`",
                shell::shell_word(name)
            );
        }
        let BadName::Unknown(name) = error else {
            return error.to_string();
        };
        if catalogue::find(&name).is_some() {
            return format!(
                "`{name}` is a whole solver, and only faults and habits take + or a number"
            );
        }
        let likeness = |entry: &&Entry| (strsim::jaro(&name, entry.name()) * 100.0) as u8;
        let all = catalogue::all().chain(catalogue::habits());
        let guess = match all.max_by_key(likeness) {
            Some(entry) if likeness(&entry) > 70 => format!(" Did you mean `{}`?", entry.name()),
            _ => String::new(),
        };
        format!("no solver has that name.{guess} `ladderdiff list` shows them all")
    })
}

/// The solvers named, each once, or else the nine attempts.
pub(super) fn solvers_or_attempts(named: &[&'static Entry]) -> Vec<&'static Entry> {
    if named.is_empty() {
        return catalogue::attempts().collect();
    }
    let mut seen = std::collections::HashSet::new();
    Vec::from_iter((named.iter().copied()).filter(|entry| seen.insert(entry.name())))
}

fn number<T: FromStr>(given: &str, is_allowed: fn(&T) -> bool) -> Option<T> {
    given.parse().ok().filter(is_allowed)
}

pub(super) fn seconds(given: &str) -> Result<Duration, &'static str> {
    let time = (given.parse().ok()).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    (time.filter(|time| !time.is_zero()))
        .ok_or("give a number of seconds above 0, such as 10 or 0.5")
}

pub(super) fn megabytes(given: &str) -> Result<f64, &'static str> {
    let size = number(given, |size: &f64| size.is_finite() && *size > 0.0);
    size.ok_or("give a number of megabytes above 0, such as 128")
}

fn boards(given: &str) -> Result<u64, &'static str> {
    number(given, |&count| count > 0).ok_or("give a whole number from 1 up, such as 5000")
}

fn jobs(given: &str) -> Result<NonZeroUsize, &'static str> {
    let jobs = number(given, |jobs: &NonZeroUsize| jobs.get() <= 1024);
    jobs.ok_or("give a whole number from 1 to 1024")
}

#[derive(clap::Args)]
pub(super) struct Output {
    /// Where reports go
    #[arg(long, value_name = "DIR", default_value = crate::report::DEFAULT_FOLDER)]
    pub(super) out: PathBuf,
    /// Print the results as JSON, alone on stdout
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(clap::Args)]
pub(super) struct Jobs {
    /// Threads to use; the results do not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = jobs)]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub(super) fn count(&self) -> NonZeroUsize {
        self.jobs.unwrap_or_else(threads::all_cores)
    }
}

/// Which boards, and how many.
#[derive(clap::Args)]
pub(super) struct Search {
    /// Fixes every board [default: random, and printed]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Stop after this many boards
    #[arg(long, value_name = "N", value_parser = boards)]
    pub(super) boards: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) time: Option<Duration>,
    /// The family of boards
    #[arg(long, value_name = "NAME", default_value = "mix", value_parser = by_name(Generator::ALL, Generator::name))]
    pub(super) generator: Generator,
}

impl Search {
    /// The seed given, or else the one drawn for this run, which is short enough to type.
    pub(super) fn seed(&self) -> u64 {
        static DRAWN: LazyLock<u32> = LazyLock::new(rand::random);
        self.seed.unwrap_or_else(|| u64::from(*DRAWN))
    }

    /// `default_boards` applies when neither `--boards` nor `--time` is given.
    pub(super) fn plan(
        &self,
        rules: Rules,
        default_boards: u64,
        jobs: NonZeroUsize,
    ) -> Result<Plan, Error> {
        self.generator.check(rules).map_err(Error::Refused)?;
        let default_boards = self.time.is_none().then_some(default_boards);
        Ok(Plan {
            rules,
            generator: self.generator,
            seed: self.seed(),
            boards: self.boards.or(default_boards),
            time: self.time,
            jobs,
        })
    }
}
