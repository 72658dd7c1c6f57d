//! Builds a source in a folder of its own, as a judge would.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Arc, OnceLock};
use std::thread;

use super::languages::{BuildFiles, Call, Language};
use super::limits::Limits;
use super::messages::Messages;
use super::process::{End, Process, Run};
use super::source::{Source, pattern};
use super::workspace::{Launch, cannot_prepare};
use crate::solver::NotRun;
use crate::text::cut_short;

/// At `-O0`, GCC 15 and later also check the library's preconditions, which no judge does.
const SANITIZERS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_NO_ASSERTIONS";

/// A server's stack. Filling a judge's 512 MB takes seconds, and a cold run has the last word.
const WARM_STACK_MEGABYTES: u64 = 16;

/// A program that has been built.
pub(crate) struct Build {
    language: &'static Language,
    tool: PathBuf,
    folder: PathBuf,
    dialect: &'static str,
    /// Whether it builds under the sanitizers too, once that has been tried.
    has_sanitized: OnceLock<Result<bool, NotRun>>,
    pub(super) files: BuildFiles,
    pub(super) messages: Messages,
}

/// Why there is no build.
#[derive(Clone)]
pub(super) struct BuildError {
    pub(super) error: NotRun,
    /// Whether the compiler had to be stopped, so that another try would only waste as long again.
    pub(super) hung: bool,
}

impl From<NotRun> for BuildError {
    fn from(error: NotRun) -> BuildError {
        BuildError { error, hung: false }
    }
}

impl Build {
    /// Builds in a new folder inside `parent`, with a driver if there is a `call` to make. If the
    /// sanitizers are sure to be needed, their build is made at the same time.
    pub(super) fn new(
        language: &'static Language,
        source: &Arc<Source>,
        call: Option<Call>,
        parent: &Path,
        needs_sanitizers: bool,
    ) -> Result<Build, BuildError> {
        let files = (language.files)(source, call);
        let mut build = Build {
            language,
            tool: find_tool(language)?,
            folder: parent.join(call.map_or("whole", |call| call.function)),
            dialect: "",
            has_sanitized: OnceLock::new(),
            messages: Messages {
                language,
                folder: parent.to_owned(),
                source: Some((source.clone(), files.users_file().to_owned())),
            },
            files,
        };
        build.write_files()?;
        if let Some(locate) = language.locate {
            // In the user's own folder, which is where a version manager looks for its choice.
            let found = build.run_tool(locate, Path::new("."))?.stdout;
            build.tool = which::which(found.trim_end()).unwrap_or(build.tool);
        }

        let mut complaints = Vec::new();
        for dialect in language.dialects {
            build.dialect = dialect;
            build.has_sanitized = OnceLock::new();
            let run = thread::scope(|scope| {
                if needs_sanitizers && complaints.is_empty() {
                    scope.spawn(|| build.sanitized());
                }
                build.run_tool(language.build, &build.folder)
            })?;
            match run.end {
                end if end.is_clean() => return Ok(build),
                End::Exited(_) => complaints.push(run.stdout + &run.stderr),
                end => return Err(build.stopped(end)),
            }
        }
        build.refuse_old_tool()?;
        // The dialect with the fewest errors is the likeliest to be the one that was meant, among
        // those that the compiler knows well enough to look at the source.
        let rank = |it: &&String| {
            let is_about_the_source = it.contains(build.files.users_file());
            (!is_about_the_source, it.matches("error").count())
        };
        let complaint = complaints.iter().min_by_key(rank).map_or("", |it| it);
        Err(build.failure(complaint.trim_end(), source).into())
    }

    /// Builds other files in the same way, beside these. `None` if they do not build.
    pub(super) fn of_a_copy(&self, files: BuildFiles) -> Option<Build> {
        let copy = Build {
            tool: self.tool.clone(),
            folder: self.folder.join("copy"),
            has_sanitized: OnceLock::new(),
            messages: self.messages.clone(),
            files: BuildFiles {
                server: None,
                ..files
            },
            ..*self
        };
        copy.write_files().ok()?;
        // A copy makes few runs, so its build is what takes the time. A script needs none.
        let build = self.language.build.replace("-O2", "-O0");
        let is_built = self.language.run.starts_with("{tool}")
            || copy.run_tool(&build, &copy.folder).ok()?.end.is_clean();
        is_built.then_some(copy)
    }

    fn write_files(&self) -> Result<(), NotRun> {
        for (name, content) in &self.files.contents {
            let path = self.folder.join(name);
            let parent = fs::create_dir_all(path.parent().unwrap_or(&self.folder));
            let written = parent.and_then(|()| fs::write(&path, content));
            written.map_err(cannot_prepare)?;
        }
        Ok(())
    }

    pub(super) fn launch(&self, limits: Limits) -> Launch {
        self.launch_of(self.language.run, limits)
    }

    /// How to start a server that keeps this program warm, if its language has one.
    pub(super) fn warm_launch(&self, mut limits: Limits) -> Option<Launch> {
        let server = format!("{} {{entry}}", self.language.warm?);
        limits.stack_megabytes = limits.stack_megabytes.min(WARM_STACK_MEGABYTES);
        Some(self.launch_of(&self.language.run.replace("{entry}", &server), limits))
    }

    /// Builds it under the sanitizers, the first time. `None` if the compiler has none.
    pub(super) fn sanitized(&self) -> Result<Option<Launch>, NotRun> {
        let build = || {
            // The sanitizers cannot be linked statically.
            let flags = format!("{} {SANITIZERS}", self.dialect.replace("-static", ""));
            let build = self.language.build.replace("{dialect}", &flags);
            let run = self.run_tool(&build.replace("-o program", "-o sanitized"), &self.folder)?;
            Ok(run.end.is_clean())
        };
        let is_built =
            self.language.has_sanitizers && self.has_sanitized.get_or_init(build).clone()?;
        Ok(is_built.then(|| self.launch_of("{dir}/sanitized", Limits::TOOL)))
    }

    /// Asked only once something has gone wrong, since starting a compiler takes time.
    pub(crate) fn refuse_old_tool(&self) -> Result<(), NotRun> {
        let Language { name, oldest, .. } = self.language;
        let run = self.run_tool(self.language.version, &self.folder)?;
        let said = run.stdout + &run.stderr;
        let Some(found) = pattern(r"(?m)^(?:\w+ |v)?(\d+(?:\.\d+)*)").captures(&said) else {
            return Ok(());
        };
        let numbers =
            |version: &str| -> Vec<u32> { version.split('.').flat_map(str::parse).collect() };
        match numbers(&found[1]) < numbers(oldest) {
            false => Ok(()),
            true => Err(NotRun::CannotStart(format!(
                "{} is version {}, which is too old: for {name}, `check` needs {oldest} or newer. \
                 Put a newer one first on the PATH",
                self.tool.display(),
                &found[1],
            ))),
        }
    }

    fn launch_of(&self, template: &str, limits: Limits) -> Launch {
        let fill = |word: &str| -> OsString {
            match word.strip_prefix("{dir}/") {
                Some(name) => self.folder.join(name).into(),
                None => word
                    .replace("{heap_mb}", &limits.heap_megabytes.to_string())
                    .replace("{stack_kb}", &(limits.stack_megabytes * 1024).to_string())
                    .into(),
            }
        };
        let mut words: Vec<OsString> = Vec::new();
        for word in template.split_whitespace() {
            match word {
                "{tool}" => words.push(self.tool.clone().into()),
                "{dialect}" => words.extend(self.dialect.split_whitespace().map(fill)),
                "{files}" => {
                    let compiled = self.files.compiled.iter().map(String::as_str);
                    words.extend(compiled.chain(self.files.server).map(fill));
                }
                "{entry}" => words.extend(self.files.entry.iter().map(|it| fill(it))),
                // A runtime that lies beside its compiler is of the same version.
                _ if words.is_empty() && !word.contains('{') => {
                    let beside = which::which(self.tool.with_file_name(word));
                    words.push(beside.map_or(word.into(), Into::into));
                }
                _ => words.push(fill(word)),
            }
        }
        Launch {
            words,
            environment: self.language.environment.to_vec(),
            is_a_command: false,
        }
    }

    fn run_tool(&self, template: &str, folder: &Path) -> Result<Run, NotRun> {
        let mut command = self.launch_of(template, Limits::TOOL).command(folder);
        // A compiler that is killed leaves its temporary files, so they go where ours do.
        command.env("TMPDIR", &self.folder);
        Process::start(&mut command, Stdio::null())?.finish(Limits::TOOL, None)
    }

    fn stopped(&self, end: End) -> BuildError {
        let limit = match end {
            End::TimeLimit => format!("had not finished after {:?}", Limits::TOOL.time),
            End::MemoryLimit => format!("took more than {} GB", Limits::TOOL.memory >> 30),
            _ => "printed without end".to_owned(),
        };
        let error = NotRun::CannotStart(format!(
            "the solution does not build: {} {limit}, and was stopped. Look for a huge initialized \
             array, an endless computation at compile time, or an include of a device or a pipe. \
             Or build it yourself, and run `ladderdiff check -- COMMAND`",
            self.tool.display()
        ));
        BuildError { error, hung: true }
    }

    fn failure(&self, complaint: &str, source: &Source) -> NotRun {
        let cleaned = self.messages.cleaned(complaint);
        let line = self.messages.innermost_line(&cleaned);
        if let Some(cause) = line.and_then(|line| source.stray_character(line.number)) {
            return NotRun::CannotStart(format!("the solution does not build: {cause}"));
        }
        let advice = self.messages.advice(complaint);
        NotRun::CannotStart(format!(
            "the solution does not build as {}:\n{}{}",
            self.language.name,
            cut_short(&cleaned, 4000),
            advice.map_or_else(String::new, |advice| format!("\n\n{advice}"))
        ))
    }
}

fn find_tool(language: &Language) -> Result<PathBuf, NotRun> {
    let find = |tool| std::path::absolute(which::which(tool).ok()?).ok();
    language.tools.iter().find_map(find).ok_or_else(|| {
        NotRun::CannotStart(format!(
            "{} needs {}, which is not on the PATH. Install it, or start the program another way \
             with `ladderdiff check -- COMMAND…`",
            language.name,
            language.tools.first().unwrap_or(&"a compiler"),
        ))
    })
}
