//! JavaScript, on Node.

use super::language::{BuildFiles, Call, Language, NATIVE};
use crate::check::program::source::Source;

pub(super) const LANGUAGE: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs", "node"],
    tools: &["node", "nodejs"],
    oldest: "14",
    files,
    build: "{tool} --check {files}",
    run: "{tool} --max-old-space-size={heap_mb} --stack-size={stack_kb} {entry}",
    warm: Some("{dir}/warm.cjs"),
    runtime_megabytes: 96,
    needs_main: false,
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    reads_input: r"\b(stdin|readline|readFileSync|readSync|createInterface)\b",
    error: r"(?m)^(\w*Error\b.*)$",
    foreign_frames: Some(
        r"(?m)^(\s+at .*(\bnode:|\(internal/|\b(driver|collections)\.cjs)|Node\.js v).*\n?",
    ),
    out_of_memory: &[
        "JavaScript heap out of memory",
        "Fatal JavaScript out of memory",
    ],
    cannot_run: &[(
        "MODULE_NOT_FOUND",
        "A judge takes one file, so it is run alone. If that module is yours, paste it in. \
         `ladderdiff check -- node {file}` runs the file where it lies",
    )],
    ..NATIVE
};

/// The packages of `@datastructures-js` that `collections.cjs` stands in for.
const PACKAGES: [&str; 4] = ["deque", "heap", "priority-queue", "queue"];

fn files(source: &Source, call: Option<Call>) -> BuildFiles {
    let is_module = source.has_code(r"(?m)^\s*(import\s*[\w{*]|export\s)|^[^\s].*=\s*await\s")
        && !source.has_code(r"\brequire\s*\(|\bmodule\.exports\b")
        || source.has_code(r"\bimport\.meta\b");
    let (name, import) = match is_module {
        true => ("solution.mjs", "(await import('./driver.cjs')).default"),
        false => ("solution.cjs", "require('./driver.cjs')"),
    };
    let mut files = match call {
        None => BuildFiles::new(name, &source.text),
        Some(call) => {
            let owner = match source.has_solution_class() {
                true => "new Solution().",
                false => "",
            };
            let solve = format!("(...given) => {owner}{}(...given)", call.function);
            let text = format!("{}\n;{import}.{}({solve});\n", source.text, call.entry);
            with_driver(BuildFiles::new(name, text))
        }
    };
    files.cold_because = is_module.then_some("it is an ES module");
    files.with("warm.cjs", include_str!("javascript/warm.cjs"))
}

fn with_driver(mut files: BuildFiles) -> BuildFiles {
    // Loaded first, since the solution's own top level may use the classes that they supply.
    for (name, text) in [
        ("driver.cjs", include_str!("javascript/driver.cjs")),
        (
            "collections.cjs",
            include_str!("javascript/collections.cjs"),
        ),
    ] {
        let preload = ["--require".to_owned(), format!("{{dir}}/{name}")];
        files.entry.splice(..0, preload);
        files = files.with(name, text);
    }
    PACKAGES.iter().fold(files, |files, package| {
        let index = format!("node_modules/@datastructures-js/{package}/index.js");
        files.with(
            &index,
            "module.exports = require('../../../collections.cjs');",
        )
    })
}
