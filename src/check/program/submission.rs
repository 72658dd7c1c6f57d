//! What the user asked us to check, which can be built and run in any form.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tempfile::TempDir;

use super::build::{Build, BuildError};
use super::cold::ColdRunner;
use super::form::Form;
use super::languages::{self, LANGUAGES, Language};
use super::limits::{Limits, MEGABYTE, Overrides, SHORT_RUN};
use super::messages::Messages;
use super::source::Source;
use super::workspace::{Launch, cannot_prepare};
use crate::Rules;
use crate::shell::shell_word;
use crate::solver::NotRun;
use crate::text::one_line;

/// What to check.
#[derive(Clone, Debug)]
pub enum Target {
    /// A source file, to be built.
    File(PathBuf),
    /// A program and its arguments, to be run as they are.
    Command(Vec<OsString>),
}

/// How the user wants a program run.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The judge, if it is not to be detected.
    pub rules: Option<Rules>,
    /// The language's name or extension, if the file's name is not to tell.
    pub language: Option<String>,
    pub limits: Overrides,
    /// Whether every run gets a process of its own.
    pub cold: bool,
    /// Whether it must read its input as the judge writes it now, as in the files of a suite.
    pub only_todays_format: bool,
}

/// Why a program cannot be checked.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The user asked for something that cannot be done. The text says what would work.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    NotRun(#[from] NotRun),
}

/// Each build that was tried, by the judge whose function it calls.
type Builds = HashMap<Option<Rules>, Result<Arc<Build>, BuildError>>;

pub(crate) struct Submission {
    pub(crate) language: &'static Language,
    pub(crate) settings: Settings,
    content: Content,
    builds: Mutex<Builds>,
    folder: TempDir,
}

enum Content {
    Source(Arc<Source>),
    Command(Launch),
}

impl Submission {
    pub(crate) fn new(target: &Target, settings: Settings) -> Result<Submission, Error> {
        let (language, content) = match target {
            Target::File(path) => {
                let bytes = read(path)?;
                let language = language_of(path, &bytes, settings.language.as_deref())?;
                let source = Source::new(path, bytes, language.grammar);
                if let Some(why) = source.why_not_a_solution() {
                    return Err(refusal(path, why));
                }
                if let Some(line) = source.fence() {
                    return Err(Error::NotRun(NotRun::CannotStart(format!(
                        "line {line} is a Markdown fence, which no judge would build. Delete the \
                         fences, and whatever lies outside them"
                    ))));
                }
                (language, Content::Source(Arc::new(source)))
            }
            Target::Command(words) => {
                let empty = || Error::Refused("the command is empty".to_owned());
                let language = languages::of_command(words.first().ok_or_else(empty)?.as_ref());
                let launch = Launch {
                    words: words.clone(),
                    environment: Vec::new(),
                    is_a_command: true,
                };
                (language, Content::Command(launch))
            }
        };
        Submission::of(language, settings, content)
    }

    /// The same file, with another text to be built. A command stays as it is.
    pub(crate) fn with_text(&self, text: String) -> Result<Submission, Error> {
        let content = match &self.content {
            Content::Source(source) => Content::Source(Arc::new(source.with_text(text))),
            Content::Command(launch) => Content::Command(launch.clone()),
        };
        Submission::of(self.language, self.settings.clone(), content)
    }

    fn of(
        language: &'static Language,
        settings: Settings,
        content: Content,
    ) -> Result<Submission, Error> {
        // Resolved, since runtimes resolve the paths in their messages.
        let folder = std::env::temp_dir().canonicalize();
        let folder = folder.and_then(|inside| TempDir::with_prefix_in("ladderdiff-", inside));
        Ok(Submission {
            language,
            settings,
            content,
            builds: Mutex::default(),
            folder: folder.map_err(|error| Error::Refused(cannot_prepare(error).to_string()))?,
        })
    }

    /// `None` for a command.
    pub(crate) fn source(&self) -> Option<&Source> {
        match &self.content {
            Content::Source(source) => Some(source),
            Content::Command(_) => None,
        }
    }

    /// What runs it in this form, under these rules' limits. It is built if need be.
    pub(crate) fn runner(&self, form: Form, rules: Rules) -> Result<ColdRunner, NotRun> {
        let mut limits = Limits::new(rules, self.language, self.settings.limits);
        let calls = form
            .function()
            .map_or(1, |called| called.calls_in_a_process);
        limits.output *= calls.min(SHORT_RUN);
        let (launch, build) = match &self.content {
            Content::Command(launch) => (launch.clone(), None),
            Content::Source(source) => {
                let build = self.build(source, form)?;
                (build.launch(limits), Some(build))
            }
        };
        let for_a_command = || Messages {
            language: self.language,
            folder: self.folder.path().to_owned(),
            source: None,
        };
        let messages = (build.as_ref()).map_or_else(for_a_command, |build| build.messages.clone());
        Ok(ColdRunner::new(form, launch, limits, messages, build))
    }

    fn build(&self, source: &Arc<Source>, form: Form) -> Result<Arc<Build>, NotRun> {
        let mut builds = self.builds.lock().unwrap_or_else(PoisonError::into_inner);
        let mut errors = builds.values().filter_map(|built| built.as_ref().err());
        if let Some(hung) = errors.find(|error| error.hung) {
            return Err(hung.error.clone());
        }
        let call = form.call(source);
        let (folder, sanitizes) = (self.folder.path(), form.running().uses_sanitizers);
        let build = || Build::new(self.language, source, call, folder, sanitizes).map(Arc::new);
        let built = builds.entry(call.map(|_| form.rules)).or_insert_with(build);
        built.clone().map_err(|failed| failed.error)
    }
}

fn refusal(path: &Path, why: &str) -> Error {
    Error::Refused(format!("{} {why}", one_line(&path.to_string_lossy())))
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(4 * MEGABYTE).read_to_end(&mut bytes)) {
        Ok(size) if size as u64 == 4 * MEGABYTE => {
            Err(refusal(path, "is too large to be a solution"))
        }
        Ok(_) => Ok(bytes),
        Err(error) => {
            let name = one_line(&path.to_string_lossy());
            Err(Error::Refused(format!("cannot read {name}: {error}")))
        }
    }
}

fn language_of(path: &Path, bytes: &[u8], name: Option<&str>) -> Result<&'static Language, Error> {
    let known: Vec<String> = LANGUAGES
        .iter()
        .map(|language| language.name.to_lowercase())
        .collect();
    let known = known.join(", ");
    if let Some(name) = name {
        let unknown = || {
            format!(
                "--language takes one of {known}, and not {}",
                one_line(name)
            )
        };
        return languages::named(name).ok_or_else(|| Error::Refused(unknown()));
    }
    let advice = || languages::advice_for(path, &String::from_utf8_lossy(bytes));
    languages::of_file(path).ok_or_else(|| match advice() {
        Some(advice) => refusal(path, &advice),
        None => Error::Refused(format!(
            "cannot tell the language of {}. Name it with --language ({known}). If it can be run \
             as it is, use `ladderdiff check -- {}`",
            one_line(&path.to_string_lossy()),
            shell_word(Path::new(".").join(path)),
        )),
    })
}
