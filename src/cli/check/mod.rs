//! `ladderdiff check`

mod args;
#[cfg(unix)]
mod as_judged;
#[cfg(unix)]
mod checker;
#[cfg(unix)]
mod finder;
#[cfg(unix)]
mod run;
#[cfg(unix)]
mod sanitize;
#[cfg(unix)]
mod search;
#[cfg(unix)]
mod table;
#[cfg(all(unix, test))]
mod tests;
#[cfg(unix)]
mod words;

pub(super) use args::Args;
#[cfg(unix)]
pub(super) use run::run;

#[cfg(not(unix))]
pub(super) fn run(_: Args) -> Result<super::Exit, super::Error> {
    Err(super::Error::Refused(
        "`check` needs Linux, macOS or another Unix. On Windows, run it under WSL.".to_owned(),
    ))
}
