//! What every language's file declares.
//!
//! A solution that is only a function is built with a driver. The driver reads the number of
//! cases, and then each argument of each case as its rows, its columns and its cells. It writes each
//! result on a line of the file that `OUTPUT_PATH` names, so the function may print what it likes.
//! Nothing is put on a line before the user's own, so line numbers are those of the user's file.

use crate::check::program::source::{Grammar, Source};

/// How to build and run one language, and how to read what its tools say.
///
/// A command is words between spaces. `{tool}` is the first of `tools` that is installed, `{dir}`
/// the build folder, `{heap_mb}` the memory limit and `{stack_kb}` the stack's. `{files}` and
/// `{entry}` come from the [`BuildFiles`], and `{dialect}` from `dialects`.
pub(crate) struct Language {
    pub(crate) name: &'static str,
    pub(crate) extensions: &'static [&'static str],
    pub(crate) tools: &'static [&'static str],
    /// A command that prints the tool's real path. A version manager's shim can take longer to
    /// start than the tool itself.
    pub(crate) locate: Option<&'static str>,
    /// A command that prints the tool's version.
    pub(crate) version: &'static str,
    /// The oldest version that works.
    pub(crate) oldest: &'static str,

    /// Makes the files to build, for a whole program or for a call of its function.
    pub(crate) files: fn(&Source, Option<Call>) -> BuildFiles,
    pub(crate) build: &'static str,
    /// Judges offer several versions of a language. The first that builds is used.
    pub(crate) dialects: &'static [&'static str],
    pub(crate) run: &'static str,
    /// Words that go before `{entry}` to start a server that keeps the program warm.
    pub(crate) warm: Option<&'static str>,
    pub(crate) has_sanitizers: bool,
    pub(crate) environment: &'static [(&'static str, &'static str)],
    /// What the runtime may take on top of the memory limit.
    pub(crate) runtime_megabytes: u64,

    /// Whether a whole program must have a `main`.
    pub(crate) needs_main: bool,
    pub(crate) grammar: Grammar,
    /// A pattern for code that reads the standard input, and does not only prepare to.
    pub(crate) reads_input: &'static str,

    /// A pattern whose first group is the error in the words of a crash.
    pub(crate) error: &'static str,
    /// A pattern for the lines of a stack trace that are not the solution's.
    pub(crate) foreign_frames: Option<&'static str>,
    pub(crate) innermost_frame_is_last: bool,
    /// What its runtime says as it dies for lack of memory.
    pub(crate) out_of_memory: &'static [&'static str],
    /// Patterns for messages which show that it cannot run here, each with what to do about that.
    /// `{file}` is the user's file.
    pub(crate) cannot_run: &'static [(&'static str, &'static str)],
}

/// The defaults, and all that we assume of a command that we know nothing about.
pub(crate) const NATIVE: Language = Language {
    name: "a command",
    extensions: &[],
    tools: &[],
    locate: None,
    version: "{tool} --version",
    oldest: "0",
    files: |source, _| BuildFiles::new("solution", &source.text),
    build: "",
    dialects: &[""],
    run: "{dir}/program",
    warm: None,
    has_sanitizers: false,
    environment: &[],
    runtime_megabytes: 0,
    needs_main: true,
    grammar: || tree_sitter_c::LANGUAGE.into(),
    reads_input: r"\b(stdin|scanf(_s)?|getchar\w*|gets)\b|\bcin\s*(>>|[,)]|\.\s*(get|read))|\bread\s*\(\s*(0|STDIN)",
    error: r"(?m)(Assertion .* failed|terminate called .*(?:\n +what\(\):.*)?)",
    foreign_frames: None,
    innermost_frame_is_last: false,
    out_of_memory: &[],
    cannot_run: &[],
};

/// The advice for a solution that needs another file.
pub(super) const ONE_FILE: &str = "A judge takes one file, so it is built alone. If what is missing \
    is in another file of yours, paste that in. Or build it yourself, and run \
    `ladderdiff check -- COMMAND`";

/// The call that a driver is to make.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    /// The function's name, as the source spells it.
    pub(crate) function: &'a str,
    /// The driver's entry point: `matrix` passes one argument, and `lists` the ladders and the snakes.
    pub(crate) entry: &'static str,
    pub(crate) recursion_limit: Option<u32>,
}

/// The files that a solution is built from.
#[derive(Default)]
pub(crate) struct BuildFiles {
    /// Each file's name in the build folder, and its content. The first is the user's.
    pub(crate) contents: Vec<(String, Vec<u8>)>,
    /// The words for `{files}` in the build command.
    pub(crate) compiled: Vec<String>,
    /// One more of those, for the server that keeps it warm, if that has to be compiled.
    pub(crate) server: Option<&'static str>,
    /// The words for `{entry}` in the run command.
    pub(crate) entry: Vec<String>,
    /// Why it must run cold, where the source shows that.
    pub(crate) cold_because: Option<&'static str>,
}

impl BuildFiles {
    /// The user's file alone, under this name.
    pub(super) fn new(name: &str, content: impl AsRef<[u8]>) -> BuildFiles {
        let files = BuildFiles {
            entry: vec![format!("{{dir}}/{name}")],
            ..BuildFiles::default()
        };
        files.compiling(name, content)
    }

    /// What the user's file is called in the build folder.
    pub(crate) fn users_file(&self) -> &str {
        &self.contents[0].0
    }

    pub(super) fn with(mut self, name: &str, content: impl AsRef<[u8]>) -> BuildFiles {
        self.contents.push((name.into(), content.as_ref().into()));
        self
    }

    pub(super) fn compiling(mut self, name: &str, content: impl AsRef<[u8]>) -> BuildFiles {
        self.compiled.push(name.to_owned());
        self.with(name, content)
    }

    /// Has a C compiler read this header first.
    pub(super) fn including(mut self, name: &str, text: &str) -> BuildFiles {
        self.compiled.extend(["-include", name].map(String::from));
        self.with(name, text)
    }
}
