//! Builds a source in a folder of its own, as a judge would.

use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use super::language::Language;
use super::layout::Layout;
use super::limits::{Limits, MEGABYTE, Overrides};
use super::process::{End, Process, Run};
use super::source::Source;
use super::warm::Warmth;
use super::workspace::{Launch, cannot_prepare};
use crate::Rules;
use crate::solver::NotRun;
use crate::text::cut_short;

const SANITIZERS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all";

/// A program that has been built.
pub(super) struct Build {
    language: &'static Language,
    tool: PathBuf,
    folder: PathBuf,
    layout: Layout,
    dialect: &'static str,
    megabytes: u64,
}

impl Build {
    /// Builds in `folder`, with a driver if a `judge`'s function is to be called.
    pub(super) fn new(
        language: &'static Language,
        source: &Source,
        judge: Option<Rules>,
        overrides: Overrides,
        folder: PathBuf,
    ) -> Result<Build, NotRun> {
        let mut build = Build {
            language,
            tool: find_tool(language)?,
            folder,
            layout: (language.layout)(source, judge),
            dialect: "",
            // The JVM and Node refuse to start with a smaller heap.
            megabytes: overrides.memory().div_ceil(MEGABYTE).clamp(8, 1 << 20),
        };
        for (name, text) in &build.layout.files {
            let path = build.folder.join(name);
            let parent = fs::create_dir_all(path.parent().unwrap_or(&build.folder));
            let written = parent.and_then(|()| fs::write(&path, text));
            written.map_err(cannot_prepare)?;
        }
        if let Some(locate) = language.locate {
            // In the user's own folder, which is where a version manager looks for its choice.
            let found = build.run_tool(locate, Path::new("."))?.stdout;
            build.tool = executable(found.trim_end().into()).unwrap_or(build.tool);
        }

        let mut complaints = Vec::new();
        for dialect in language.dialects {
            build.dialect = dialect;
            let run = build.run_tool(language.build, &build.folder)?;
            if run.end.is_clean() {
                return Ok(build);
            }
            complaints.push(match run.end {
                End::Exited(_) => run.stdout + &run.stderr,
                _ => return Err(build.failure("the compiler ran past its own limits")),
            });
        }
        // The dialect with the fewest errors is the likeliest to be the one that was meant.
        let fewest = complaints
            .iter()
            .min_by_key(|it| it.matches("error").count());
        Err(build.failure(fewest.map_or("", |message| message.trim_end())))
    }

    pub(super) fn launch(&self) -> Launch {
        self.launch_of(self.language.run, None)
    }

    /// What keeps this program warm, if its language has a server.
    pub(super) fn warmth(&self) -> Option<Warmth> {
        let server = format!("{} {{entry}}", self.language.warm?);
        let launch = self.launch_of(&self.language.run.replace("{entry}", &server), None);
        Some(Warmth::new(launch, self.layout.unheld))
    }

    /// Builds it again under the sanitizers, if the compiler has them.
    pub(super) fn sanitized(&self) -> Result<Option<Launch>, NotRun> {
        if !self.language.has_sanitizers {
            return Ok(None);
        }
        // The sanitizers cannot be linked statically.
        let flags = format!("{} {SANITIZERS}", self.dialect.replace("-static", ""));
        let build = self.language.build.replace("{dialect}", &flags);
        let run = self.run_tool(&build.replace("-o program", "-o sanitized"), &self.folder)?;
        let launch = self.launch_of("{dir}/sanitized", None);
        Ok(run.end.is_clean().then_some(launch))
    }

    fn launch_of(&self, template: &str, folder: Option<&Path>) -> Launch {
        let mut words: Vec<OsString> = Vec::new();
        for word in template.split_whitespace() {
            let fill = |word: &str| self.fill(word);
            match word {
                "{tool}" => words.push(self.tool.clone().into()),
                "{dialect}" => words.extend(self.dialect.split_whitespace().map(fill)),
                "{files}" => words.extend(self.layout.compiled.iter().map(|it| fill(it))),
                "{entry}" => words.extend(self.layout.entry.iter().map(|it| fill(it))),
                // A runtime that lies beside its compiler is of the same version.
                _ if words.is_empty() && !word.contains('{') => {
                    let beside = executable(self.tool.with_file_name(word));
                    words.push(beside.map_or(word.into(), Into::into));
                }
                _ => words.push(fill(word)),
            }
        }
        Launch {
            words,
            environment: self.language.environment.to_vec(),
            folder: folder.map(Path::to_owned),
        }
    }

    fn fill(&self, word: &str) -> OsString {
        match word.strip_prefix("{dir}/") {
            Some(name) => self.folder.join(name).into(),
            None => word.replace("{mb}", &self.megabytes.to_string()).into(),
        }
    }

    fn run_tool(&self, template: &str, folder: &Path) -> Result<Run, NotRun> {
        let mut command: Command = self.launch_of(template, Some(folder)).command(folder);
        // A compiler that is killed leaves its temporary files, so they go where ours do.
        command.env("TMPDIR", &self.folder);
        Process::start(&mut command, Stdio::null())?.finish(Limits::TOOL, None)
    }

    fn failure(&self, message: &str) -> NotRun {
        let message = message.replace(&format!("{}/", self.folder.display()), "");
        NotRun::CannotStart(format!(
            "the solution does not build as {}:\n{}",
            self.language.name,
            cut_short(&message, 4000)
        ))
    }
}

fn find_tool(language: &Language) -> Result<PathBuf, NotRun> {
    let path = env::var_os("PATH").unwrap_or_default();
    let find = |tool| env::split_paths(&path).find_map(|folder| executable(folder.join(tool)));
    language.tools.iter().find_map(find).ok_or_else(|| {
        NotRun::CannotStart(format!(
            "{} needs {}, which is not on the PATH. Install it, or start the program another way \
             with `ladderdiff check -- COMMAND…`",
            language.name,
            language.tools.first().unwrap_or(&"a compiler"),
        ))
    })
}

/// The file's absolute path, if it can be run.
fn executable(path: PathBuf) -> Option<PathBuf> {
    let file = path.metadata().ok()?;
    let can_run = file.is_file() && file.permissions().mode() & 0o111 != 0;
    std::path::absolute(path).ok().filter(|_| can_run)
}
