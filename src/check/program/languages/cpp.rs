//! C++.

use super::language::{BuildFiles, Call, Language, NATIVE, ONE_FILE};
use crate::check::program::source::Source;

pub(super) const LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "c++", "clang++"],
    version: "{tool} -dumpversion",
    oldest: "5",
    files,
    // What the judges' GCC only warns of, clang refuses unless it is told of each.
    build: "{tool} -O2 -w -Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal \
            -DONLINE_JUDGE -DBOJ -idirafter . {dialect} -o program {files}",
    // The first suits most solutions, and builds in a third of the time of C++23 with the whole
    // library. Old and new compilers alike know C++23 as 2b, and C++20 as 2a.
    dialects: &[
        "-std=gnu++17 -static -DLADDERDIFF_USUAL_HEADERS",
        "-std=gnu++2b",
        "-std=gnu++2a",
        "-std=gnu++17",
        "-std=gnu++14",
    ],
    has_sanitizers: true,
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    out_of_memory: &["std::bad_alloc"],
    cannot_run: &[
        (
            r"fatal error: '?[a-z_]+'?(: No such file| file not found)|is not a member of .std|\b(format|print|println|flat_map|flat_set|generator|mdspan). was not declared",
            "If that is part of the standard library, this compiler is older than the judge's. Put \
             a newer g++ first on the PATH",
        ),
        (r"fatal error: .*(No such file|not found)", ONE_FILE),
    ],
    ..NATIVE
};

const LIBRARY: &str = include_str!("cpp/library.hpp");

fn files(source: &Source, call: Option<Call>) -> BuildFiles {
    let text = &source.text;
    let files = match call {
        None => BuildFiles::new("solution.cpp", text),
        Some(Call {
            function, entry, ..
        }) => {
            // On the heap, because members may be large, and zeroed, as globals would be.
            let owner = match source.has_solution_class() {
                true => "std::make_unique<Solution>()->",
                false => "",
            };
            let call = format!("[](auto&... given) {{ return {owner}{function}(given...); }}");
            let main = format!("signed main() {{ return ladderdiff::{entry}({call}); }}");
            BuildFiles::new("solution.cpp", format!("{text}\n\n#undef main\n{main}\n"))
                .including("driver.hpp", include_str!("cpp/driver.hpp"))
                .with("library.hpp", LIBRARY)
        }
    };
    // For compilers that lack GCC's catch-all header.
    files.with("bits/stdc++.h", LIBRARY)
}
