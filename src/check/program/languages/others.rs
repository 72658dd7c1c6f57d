//! Languages that `check` does not build, and the commands that check a program in one.

use std::path::Path;

use crate::text::shell_word;

/// An extension, the language's name, and the commands.
#[rustfmt::skip]
const OTHERS: &[(&str, &str, &str)] = &[
    ("cs", "C#", "mcs -out:solution.exe {file} && ladderdiff check -- mono solution.exe"),
    ("go", "Go", "go build -o solution {file} && ladderdiff check -- ./solution"),
    ("kt", "Kotlin", "kotlinc {file} -include-runtime -d solution.jar && ladderdiff check -- java -jar solution.jar"),
    ("rb", "Ruby", "ladderdiff check -- ruby {file}"),
    ("swift", "Swift", "swiftc -O -o solution {file} && ladderdiff check -- ./solution"),
    ("ts", "TypeScript", "tsc --noCheck --target es2022 --module commonjs {file} && ladderdiff check {js}"),
];

/// The file's language, and the commands that check it.
pub(crate) fn commands_for(path: &Path) -> Option<(&'static str, String)> {
    let extension = path.extension()?;
    let (_, name, commands) = (OTHERS.iter()).find(|it| extension.eq_ignore_ascii_case(it.0))?;
    let words = commands.split(' ').map(|word| match word {
        "{file}" => shell_word(path),
        "{js}" => shell_word(path.with_extension("js")),
        _ => word.to_owned(),
    });
    Some((name, words.collect::<Vec<_>>().join(" ")))
}
