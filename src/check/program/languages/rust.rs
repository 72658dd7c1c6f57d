//! Rust.

use super::language::{BuildFiles, Call, Language, NATIVE, ONE_FILE};
use crate::check::program::source::{Source, pattern};

pub(super) const LANGUAGE: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    tools: &["rustc"],
    oldest: "1.65",
    files,
    build: "{tool} -O --cap-lints allow {dialect} -o program {files}",
    dialects: &["--edition 2021", "--edition 2024", "--edition 2015"],
    grammar: || tree_sitter_rust::LANGUAGE.into(),
    reads_input: r"\bstdin\b",
    // Before 1.73, a panic's message came ahead of its place, in quotes.
    error: r"(?m)(?:panicked at [^'].*:\n|panicked at '|^fatal runtime error: )(.*?)(?:', .*:\d+)?$",
    foreign_frames: Some(r"(?m)^note: run with.*\n?"),
    out_of_memory: &["memory allocation of "],
    cannot_run: &[(r"error\[E0(583|432|463)\]", ONE_FILE)],
    ..NATIVE
};

fn files(source: &Source, call: Option<Call>) -> BuildFiles {
    let Some(call) = call else {
        return BuildFiles::new("solution.rs", &source.text);
    };
    let mut text = source.text.clone();
    if let Some(main) = source.definitions("main").next() {
        text.insert_str(main.end_byte(), "_of_the_solution");
    }
    let mut function = call.function.to_owned();
    let takes_slices = source.definitions(call.function).any(|name| {
        let parameters = (name.parent()).and_then(|item| item.child_by_field_name("parameters"));
        parameters.is_some_and(|list| source.text_of(list).contains('&'))
    });
    if source.has_solution_class() {
        function.insert_str(0, "Solution::");
        if !source.has_solution_after(&["struct"]) {
            // A repository's own `use super::Solution` has nothing to point at here.
            let import = pattern(r"\buse\s+(super|crate)::(\w+::)*Solution\s*;");
            text = import.replace(&text, "").into_owned() + "\nstruct Solution;";
        }
    }
    let solve = match (call.entry, takes_slices) {
        ("matrix", true) => format!("|mut board| {function}(&mut board)"),
        (_, true) => format!("|mut ladders, mut snakes| {function}(&mut ladders, &mut snakes)"),
        (_, false) => function,
    };
    text += "\nuse std::collections::*;\nmod driver;\n";
    text += &format!("fn main() {{ driver::{}({solve}) }}\n", call.entry);
    BuildFiles::new("solution.rs", text).with("driver.rs", include_str!("rust/driver.rs"))
}
