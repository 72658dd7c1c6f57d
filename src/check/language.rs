//! The languages that `check` builds. Adding one is adding an entry to [`LANGUAGES`].

use std::path::Path;

use super::layout::{self, Layout};
use super::source::Source;
use crate::Rules;

/// How to build and run one language.
///
/// A command is words between spaces. `{tool}` is the first of `tools` that is installed,
/// `{dir}` the build folder, and `{mb}` the memory limit. `{files}` and `{entry}` come from the
/// [`Layout`], and `{dialect}` from `dialects`.
pub(super) struct Language {
    pub(super) name: &'static str,
    pub(super) extensions: &'static [&'static str],
    pub(super) tools: &'static [&'static str],
    /// A command that prints the tool's real path. A version manager's shim can take longer to
    /// start than the tool itself.
    pub(super) locate: Option<&'static str>,
    /// Makes the files to build, given the judge whose function is to be called, if any.
    pub(super) layout: fn(&Source, Option<Rules>) -> Layout,
    pub(super) build: &'static str,
    /// Judges offer several versions of a language. The first that builds is used.
    pub(super) dialects: &'static [&'static str],
    pub(super) run: &'static str,
    /// Words that go before `{entry}` to start a server that keeps the program warm.
    pub(super) warm: Option<&'static str>,
    pub(super) has_sanitizers: bool,
    pub(super) environment: &'static [(&'static str, &'static str)],
    /// A pattern for comments and strings.
    pub(super) not_code: &'static str,
    pub(super) baekjoon_seconds: u64,
    pub(super) other_seconds: u64,
    /// What the runtime may take on top of the memory limit.
    pub(super) runtime_megabytes: u64,
}

/// A native program, and all that we assume of a command that we know nothing about.
pub(super) const NATIVE: Language = Language {
    name: "a command",
    extensions: &[],
    tools: &[],
    locate: None,
    layout: |source, _| Layout::single("solution", &source.text),
    build: "",
    dialects: &[""],
    run: "{dir}/program",
    warm: None,
    has_sanitizers: false,
    environment: &[],
    not_code: r#"//.*|/\*[\s\S]*?\*/|"""[\s\S]*?"""|"(\\.|[^"\\\n])*"|'(\\.[^'\n]*|[^'\\\n])'"#,
    baekjoon_seconds: 1,
    other_seconds: 2,
    runtime_megabytes: 0,
};

pub(super) const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "cc", "clang"],
        layout: layout::c,
        build: "{tool} -O2 -w -DONLINE_JUDGE -DBOJ {dialect} -o program {files} -lm",
        // Baekjoon links statically, which also starts faster. Not every system can.
        dialects: &["-std=gnu11 -static", "-std=gnu11", "-std=gnu2x"],
        has_sanitizers: true,
        ..NATIVE
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "c++", "clang++"],
        layout: layout::cpp,
        build: "{tool} -O2 -w -DONLINE_JUDGE -DBOJ -idirafter . {dialect} -o program {files}",
        dialects: &[
            "-std=gnu++17 -static",
            "-std=gnu++20",
            "-std=gnu++17",
            "-std=gnu++14",
        ],
        has_sanitizers: true,
        ..NATIVE
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python", "pypy3"],
        locate: Some("{tool} -I -c print(__import__('sys').executable)"),
        layout: layout::python,
        build: "{tool} -m py_compile {files}",
        run: "{tool} {entry}",
        warm: Some("{dir}/warm.py"),
        // A fixed hash seed fixes the order of a set of strings, so that a search repeats.
        environment: &[("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1")],
        not_code: r#"#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
        baekjoon_seconds: 5,
        other_seconds: 10,
        runtime_megabytes: 16,
        ..NATIVE
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        layout: layout::javascript,
        build: "{tool} --check {files}",
        run: "{tool} --max-old-space-size={mb} --stack-size=16384 {entry}",
        warm: Some("{dir}/warm.cjs"),
        // Node would otherwise print numbers in colour.
        environment: &[("FORCE_COLOR", "0")],
        not_code: r#"//.*|/\*[\s\S]*?\*/|`[^`]*`|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
        baekjoon_seconds: 5,
        other_seconds: 10,
        runtime_megabytes: 96,
        ..NATIVE
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        layout: layout::java,
        build: "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData \
                -encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline -cp . -d classes {files}",
        run: "java -Xmx{mb}m -Xss16m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
              -DONLINE_JUDGE=1 -cp {dir}/classes {entry}",
        warm: Some("ladderdiff.Warm"),
        // Class files are named in the locale's encoding, and a package's name may be Korean.
        environment: &[("LC_ALL", "C.UTF-8")],
        baekjoon_seconds: 3,
        other_seconds: 4,
        runtime_megabytes: 128,
        ..NATIVE
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        layout: layout::rust,
        build: "{tool} -O --cap-lints allow {dialect} -o program {files}",
        dialects: &["--edition 2021", "--edition 2024", "--edition 2015"],
        // A backtrace would push the panic's own message out of a report.
        environment: &[("RUST_BACKTRACE", "0")],
        ..NATIVE
    },
];

impl Language {
    pub(super) fn of_file(path: &Path) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?;
        // A capital C is an old name for C++.
        let extension = match extension {
            "C" => "cpp".to_owned(),
            _ => extension.to_ascii_lowercase(),
        };
        let mut all = LANGUAGES.iter();
        all.find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The language whose limits suit a command that starts with `program`, such as `python3.12`.
    pub(super) fn of_command(program: &Path) -> &'static Language {
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        let runs_it = |language: &&Language| {
            let mut tools = language.tools.iter().map(|tool| tool.trim_end_matches('3'));
            tools.any(|tool| tool == name) || language.run.split(' ').next() == Some(name)
        };
        LANGUAGES.iter().find(runs_it).unwrap_or(&NATIVE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_gets_the_limits_of_its_interpreter() {
        let name = |program| Language::of_command(Path::new(program)).name;
        assert_eq!(name("/usr/bin/python3.12"), "Python");
        assert_eq!(name("pypy3"), "Python");
        assert_eq!(name("java"), "Java");
        assert_eq!(name("./a.out"), "a command");
    }
}
