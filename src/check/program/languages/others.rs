//! Languages that `check` does not build, and the commands that check a program in one.

use std::path::Path;

use crate::Rules;
use crate::check::program::source::pattern;
use crate::shell::shell_word;

/// An extension, the language's name, and the commands.
#[rustfmt::skip]
const OTHERS: &[(&str, &str, &str)] = &[
    ("cs", "C#", "mcs -out:solution.exe {file} && ladderdiff check -- mono solution.exe"),
    ("go", "Go", "go build -o solution {file} && ladderdiff check -- ./solution"),
    ("kt", "Kotlin", "kotlinc {file} -include-runtime -d solution.jar && ladderdiff check -- java -jar solution.jar"),
    ("rb", "Ruby", "ladderdiff check -- ruby {file}"),
    ("swift", "Swift", "swiftc -O -o solution {file} && ladderdiff check -- ./solution"),
    // Later compilers refuse a file's name beside a tsconfig.json, but for a flag that earlier ones lack.
    ("ts", "TypeScript", "npx --yes --package typescript@5 tsc --noCheck --target es2022 --module commonjs {file} && ladderdiff check {js}"),
];

/// Code that reads the standard input, in any of them.
const READS_INPUT: &str = r"(?i)stdin|\b(scanf?|scanln|read_?line|readln|gets|ARGF|System\.`?in|Console\.(In|Read|OpenStandard)\w*|standardInput)\b";

/// How to check a file in one of these languages, to follow its name.
pub(crate) fn advice_for(path: &Path, text: &str) -> Option<String> {
    let extension = path.extension()?;
    let mut others = OTHERS.iter();
    let (_, name, commands) = others.find(|(known, ..)| extension.eq_ignore_ascii_case(known))?;
    let words = commands.split(' ').map(|word| match word {
        "{file}" => shell_word(path),
        "{js}" => shell_word(path.with_extension("js")),
        _ => word.to_owned(),
    });
    let words = words.collect::<Vec<_>>().join(" ");
    // What becomes JavaScript has its function called like any other.
    let uncalled = only_a_function(text).filter(|_| !commands.contains("{js}"));
    Some(match uncalled {
        None => {
            format!("is {name}, which `check` does not build. Run this instead:\n\n    {words}")
        }
        Some(rules) => format!(
            "is only the function that {} calls, and `check` cannot call a function in {name}. It \
             can check a whole program. Add a `main` that reads a board on stdin, as `ladderdiff \
             gen --rules {rules}` prints one, and prints what the function returns. Then \
             check that file, and you will be given the commands that build it",
            rules.judge().title
        ),
    })
}

/// The judge whose function the text has, if it reads no input.
fn only_a_function(text: &str) -> Option<Rules> {
    let has_function = |rules: &Rules| {
        let function = rules.judge().running.function.as_ref();
        function.is_some_and(|function| pattern(&format!("(?i){}", function.names)).is_match(text))
    };
    let rules = Rules::ALL.iter().copied().find(has_function)?;
    (!pattern(READS_INPUT).is_match(text)).then_some(rules)
}
