//! `ladderdiff check`

mod args;
#[cfg(unix)]
mod run;
#[cfg(unix)]
mod sheet;
#[cfg(unix)]
mod table;

pub(super) use args::Args;
#[cfg(unix)]
pub(super) use run::run;

#[cfg(not(unix))]
pub(super) fn run(_: Args) -> Result<super::Exit, super::Error> {
    Err(super::Error::Refused(
        "`check` needs Linux, macOS or another Unix. On Windows, run it under WSL.".to_owned(),
    ))
}
