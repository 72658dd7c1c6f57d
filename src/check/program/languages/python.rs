//! Python.

use super::language::{BuildFiles, Call, Language, NATIVE};
use crate::check::program::source::{Source, pattern};

pub(super) const LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "python3"],
    tools: &["python3", "python", "pypy3"],
    locate: Some("{tool} -I -c print(__import__('sys').executable)"),
    oldest: "3.7",
    files,
    build: "{tool} -m py_compile {files}",
    run: "{tool} {entry}",
    warm: Some("{dir}/warm.py"),
    // A fixed hash seed fixes the order of a set of strings, so that a search repeats.
    environment: &[("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1")],
    runtime_megabytes: 16,
    needs_main: false,
    grammar: || tree_sitter_python::LANGUAGE.into(),
    reads_input: r"\b(input|readlines?|stdin[\w.]*\.read)\s*\(|(\bin\s|\()\s*(sys\.)?stdin\b|\b(open|read)\s*\(\s*0",
    error: r"(?m)^ .*\n([A-Za-z_][\w.]*(?:: .*)?)$",
    // The lines that quote a frame are indented further than it is.
    // Those that only point into a line are dropped too.
    foreign_frames: Some(
        r#"(?m)^  File "(driver\.py"|call\.py"|/|<frozen).*\n(    .*\n)*|^ +[~^]+\n"#,
    ),
    innermost_frame_is_last: true,
    out_of_memory: &["\nMemoryError"],
    cannot_run: &[
        (
            r"Missing parentheses in call to 'print'|name '(raw_input|xrange|long|unicode)' is not defined|No module named 'Queue'|'sys' has no attribute 'maxint'",
            "This is Python 2, and `check` runs Python 3. Bring it up to date, or run \
             `ladderdiff check -- python2 {file}`",
        ),
        (
            r"No module named 'sortedcontainers'|name 'Sorted(List|Dict|Set)' is not defined",
            "LeetCode supplies sortedcontainers. Install it with pip, and import what you use of it",
        ),
        (
            r"(?m)^(ModuleNotFoundError|ImportError)",
            "A judge takes one file, so it is run alone. Install that module or, if it is yours, \
             paste it in. `ladderdiff check -- python3 {file}` runs the file where it lies",
        ),
    ],
    ..NATIVE
};

fn files(source: &Source, call: Option<Call>) -> BuildFiles {
    let declaration = pattern(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    let text = declaration.replace(&source.text, "${1}utf-8");
    let mut files = BuildFiles::new("solution.py", &*text);
    if source.has_code(r"\b(subprocess|multiprocessing|os\.(fork|popen|system))\b") {
        files.cold_because = Some("it starts other processes");
    }
    if let Some(call) = call {
        let (entry, function) = (call.entry, call.function);
        let mut script = "import sys\nimport driver\n".to_owned();
        if let Some(limit) = call.recursion_limit {
            script += &format!("sys.setrecursionlimit({limit})\n");
        }
        files = files
            .with("call.py", format!("{script}driver.{entry}('{function}')\n"))
            .compiling("driver.py", include_str!("python/driver.py"));
        files.entry = vec!["{dir}/call.py".to_owned()];
    }
    files.with("warm.py", include_str!("python/warm.py"))
}
