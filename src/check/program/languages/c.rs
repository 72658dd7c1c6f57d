//! C.

use super::language::{BuildFiles, Call, Language, NATIVE, ONE_FILE};
use crate::check::program::source::Source;

pub(super) const LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "cc", "clang"],
    version: "{tool} -dumpversion",
    oldest: "5",
    files,
    // Judges accept implicit declarations and loose conversions. GCC 14 and later refuse them without
    // -fpermissive, and clang unless it is told of each.
    build: "{tool} -O2 -w -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int \
            -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type \
            -DONLINE_JUDGE -DBOJ {dialect} -o program {files} -lm",
    // Baekjoon links statically, which also starts faster. Not every system can.
    dialects: &["-std=gnu11 -static", "-std=gnu11", "-std=gnu2x"],
    has_sanitizers: true,
    grammar: || tree_sitter_c::LANGUAGE.into(),
    cannot_run: &[
        (
            r"error: .*(UT_hash_handle|uthash\.h)",
            "LeetCode supplies uthash, and this machine lacks it. Install uthash.h (on Debian, the \
             package uthash-dev)",
        ),
        (r"fatal error: .*(No such file|not found)", ONE_FILE),
    ],
    ..NATIVE
};

fn files(source: &Source, call: Option<Call>) -> BuildFiles {
    let text = &source.text;
    let Some(call) = call else {
        return BuildFiles::new("solution.c", text);
    };
    let (entry, function) = (call.entry, call.function);
    let main = format!("int main(void) {{ return ladderdiff_{entry}({function}); }}");
    BuildFiles::new("solution.c", format!("{text}\n\n#undef main\n{main}\n"))
        .including("driver.h", include_str!("c/driver.h"))
}
