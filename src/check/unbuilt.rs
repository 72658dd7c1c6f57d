//! What the user pointed at, while it is not yet known how it takes its boards.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::Error;
use super::build::Build;
use super::form::Form;
use super::language::{LANGUAGES, Language};
use super::limits::{Limits, MEGABYTE, Overrides};
use super::source::Source;
use super::workspace::{Launch, cannot_prepare};
use crate::Rules;
use crate::solver::NotRun;
use crate::text::{one_line, shell_word};

/// What to check.
#[derive(Clone, Debug)]
pub enum Target {
    /// A source file, to be built.
    File(PathBuf),
    /// A program and its arguments, to be run as they are.
    Command(Vec<OsString>),
}

pub(super) struct Unbuilt {
    pub(super) kind: Kind,
    language: &'static Language,
    overrides: Overrides,
    /// Each build that was tried, by the judge whose driver it has.
    builds: Vec<(Option<Rules>, Result<Build, NotRun>)>,
    pub(super) folder: TempDir,
}

pub(super) enum Kind {
    Source(Source),
    Command(Launch),
}

impl Unbuilt {
    /// Whether it is a source in which this pattern appears.
    pub(super) fn mentions(&self, wanted: &str) -> bool {
        matches!(&self.kind, Kind::Source(source) if source.mention(wanted).is_some())
    }

    pub(super) fn new(target: &Target, overrides: Overrides) -> Result<Unbuilt, Error> {
        let (language, kind) = match target {
            Target::File(path) => {
                let (language, source) = read(path)?;
                (language, Kind::Source(source))
            }
            Target::Command(words) => {
                let program = words.first();
                let program = program.ok_or(Error::Usage("the command is empty".to_owned()))?;
                let launch = Launch {
                    words: words.clone(),
                    environment: Vec::new(),
                    folder: Some(".".into()),
                };
                (
                    Language::of_command(program.as_ref()),
                    Kind::Command(launch),
                )
            }
        };
        // Resolved, since runtimes resolve the paths in their messages.
        let folder = std::env::temp_dir().canonicalize();
        let folder = folder.and_then(|inside| TempDir::with_prefix_in("ladderdiff-", inside));
        Ok(Unbuilt {
            kind,
            language,
            overrides,
            builds: Vec::new(),
            folder: folder.map_err(cannot_prepare)?,
        })
    }

    pub(super) fn limits(&self, rules: Rules) -> Limits {
        Limits::new(rules, self.language, self.overrides)
    }

    /// How to start it so that it takes this form. It is built if need be.
    pub(super) fn launch(&mut self, form: Form) -> Result<Launch, NotRun> {
        let source = match &self.kind {
            Kind::Command(launch) => return Ok(launch.clone()),
            Kind::Source(source) => source,
        };
        let driver = form.driver();
        let at = self.position(form).unwrap_or_else(|| {
            let folder = self.folder.path().join(driver.map_or("whole", Rules::name));
            let build = Build::new(self.language, source, driver, self.overrides, folder);
            self.builds.push((driver, build));
            self.builds.len() - 1
        });
        let build = self.builds[at].1.as_ref();
        build.map(Build::launch).map_err(NotRun::clone)
    }

    pub(super) fn take_build(&mut self, form: Form) -> Option<Build> {
        self.builds.remove(self.position(form)?).1.ok()
    }

    fn position(&self, form: Form) -> Option<usize> {
        let mut drivers = self.builds.iter().map(|(driver, _)| *driver);
        drivers.position(|driver| driver == form.driver())
    }
}

fn read(path: &Path) -> Result<(&'static Language, Source), Error> {
    let unreadable = |error| Error::Unreadable {
        path: path.to_owned(),
        error,
    };
    let name = path.to_string_lossy();
    let file = File::open(path).map_err(unreadable)?;
    let Some(language) = Language::of_file(path) else {
        let known: Vec<&str> = LANGUAGES.iter().map(|it| it.extensions[0]).collect();
        return Err(Error::Usage(format!(
            "cannot tell the language of {}: `check` builds .{}. Start anything else with a \
             command, as in `ladderdiff check -- {}`",
            one_line(&name),
            known.join(", ."),
            shell_word(&*Path::new(".").join(path).to_string_lossy()),
        )));
    };
    let mut bytes = Vec::new();
    let size = file.take(4 * MEGABYTE).read_to_end(&mut bytes);
    if size.map_err(unreadable)? as u64 == 4 * MEGABYTE {
        let name = one_line(&name);
        return Err(Error::Usage(format!(
            "{name} is too large to be a solution"
        )));
    }
    Ok((language, Source::new(&bytes, language.not_code)))
}
