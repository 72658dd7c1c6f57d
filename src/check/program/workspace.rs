//! The folder that one run at a time takes place in, with its input and its answer file.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::os::unix::fs::{FileExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::form::{Form, Interface};
use super::limits::{Limits, OUTPUT_LIMIT};
use super::process::{Process, Run};
use super::source::pattern;
use crate::solver::NotRun;

/// A name that no solution opens, since a judge has the input on stdin only.
const INPUT_FILE: &str = ".standard-input";

/// The user's variables that say where tools and libraries are. No other reaches a source or its
/// compiler, since none reaches the judge.
static PLACES: LazyLock<Vec<(OsString, OsString)>> = LazyLock::new(|| {
    let place = pattern(
        r"^(C?PATH|\w*HOME|TMPDIR|SDKROOT|PYTHONUSERBASE|(ASDF|CONDA|MISE|NIX|XDG)_\w+|\w+_(PATH|ROOT|DIR|VERSION|TOOLCHAIN))$",
    );
    let places = std::env::vars_os().filter(|(name, _)| place.is_match(&name.to_string_lossy()));
    places.collect()
});

/// How to start a program.
#[derive(Clone, Debug)]
pub(super) struct Launch {
    /// The program and its arguments.
    pub(super) words: Vec<OsString>,
    pub(super) environment: Vec<(&'static str, &'static str)>,
    /// Whether it is the user's own command, which runs in their folder and their environment.
    pub(super) is_a_command: bool,
}

impl Launch {
    pub(super) fn command(&self, workspace: &Path) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if !self.is_a_command {
            // Java names its class files in the locale's encoding, and a class's name may be Korean.
            command.env_clear().env("LC_ALL", "C.UTF-8");
            command.envs(PLACES.iter().cloned()).current_dir(workspace);
        }
        // Its output is read, and not shown.
        for name in ["OUTPUT_PATH", "FORCE_COLOR", "PYTHON_COLORS"] {
            command.env_remove(name);
        }
        command.envs(self.environment.iter().copied());
        command
    }
}

pub(super) struct Workspace {
    pub(super) folder: PathBuf,
    /// The input is a file, as at the judges: some programs ask for its size, or map it.
    input: File,
    /// A read-only handle, whose position every program's standard input shares.
    stdin: File,
    /// The file that `OUTPUT_PATH` names, for judges that have one.
    pub(super) answer_file: Option<PathBuf>,
    /// What a function prints is never its answer.
    ignores_stdout: bool,
}

impl Workspace {
    pub(super) fn new(inside: &Path, form: Form) -> Result<Workspace, NotRun> {
        let create = || {
            let folder = tempfile::tempdir_in(inside)?.keep();
            let input = folder.join(INPUT_FILE);
            // Many solutions open `dev/stdin`, with no first slash, and their judge accepts them.
            fs::create_dir(folder.join("dev"))?;
            symlink("/dev/stdin", folder.join("dev/stdin"))?;
            Ok(Workspace {
                input: File::create(&input)?,
                stdin: File::open(&input)?,
                answer_file: (form.has_answer_file()).then(|| folder.join("answers.txt")),
                ignores_stdout: form.interface == Interface::Function,
                folder,
            })
        };
        create().map_err(cannot_prepare)
    }

    /// Whether the last run took anything from its standard input.
    pub(super) fn has_been_read(&self) -> Result<bool, NotRun> {
        Ok((&self.stdin).stream_position().map_err(cannot_prepare)? > 0)
    }

    /// Runs the program in a new process.
    pub(super) fn run(&self, launch: &Launch, input: &str, limits: Limits) -> Result<Run, NotRun> {
        self.prepare(input)?;
        let process = self.start(&mut launch.command(&self.folder))?;
        let mut run = process.finish(limits, self.answer_file.as_deref())?;
        run.stdout = self.answers(run.stdout);
        Ok(run)
    }

    pub(super) fn start(&self, command: &mut Command) -> Result<Process, NotRun> {
        if let Some(path) = &self.answer_file {
            command.env("OUTPUT_PATH", path);
        }
        Process::start(command, self.stdin.try_clone().map_err(cannot_prepare)?)
    }

    /// Puts the input in place, and the last run's answers out of the way.
    pub(super) fn prepare(&self, input: &str) -> Result<(), NotRun> {
        if let Some(path) = &self.answer_file {
            let _ = fs::remove_file(path);
        }
        let write = || {
            self.input.write_all_at(input.as_bytes(), 0)?;
            self.input.set_len(input.len() as u64)?;
            (&self.stdin).rewind()
        };
        write().map_err(cannot_prepare)
    }

    /// What the last run wrote to the answer file, which counts in place of what it `printed`.
    pub(super) fn answers(&self, printed: String) -> String {
        let mut bytes = Vec::new();
        if let Some(Ok(file)) = self.answer_file.as_ref().map(File::open) {
            let _ = file.take(OUTPUT_LIMIT as u64).read_to_end(&mut bytes);
        }
        match bytes.is_empty() && !self.ignores_stdout {
            true => printed,
            false => String::from_utf8_lossy(&bytes).into_owned(),
        }
    }
}

pub(crate) fn cannot_prepare(error: io::Error) -> NotRun {
    NotRun::CannotStart(format!(
        "cannot work in {}: {error}. Set TMPDIR to a folder that can be written to",
        std::env::temp_dir().display()
    ))
}
