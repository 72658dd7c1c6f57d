//! The languages that `check` builds, one to a file. Each one's driver and warm server are in the
//! folder of its name. To add a language, write its file and give it a line in [`LANGUAGES`].

mod c;
mod cpp;
mod java;
mod javascript;
mod language;
mod others;
mod python;
mod rust;

use std::path::Path;

pub(crate) use language::Language;
pub(super) use language::{BuildFiles, Call, NATIVE};
pub(super) use others::advice_for;

pub(super) const LANGUAGES: &[Language] = &[
    c::LANGUAGE,
    cpp::LANGUAGE,
    python::LANGUAGE,
    javascript::LANGUAGE,
    java::LANGUAGE,
    rust::LANGUAGE,
];

/// The language that has this name or extension.
pub(super) fn named(name: &str) -> Option<&'static Language> {
    let name = name.to_ascii_lowercase();
    LANGUAGES.iter().find(|language| {
        language.name.eq_ignore_ascii_case(&name) || language.extensions.contains(&name.as_str())
    })
}

pub(super) fn of_file(path: &Path) -> Option<&'static Language> {
    match path.extension()?.to_str()? {
        // A capital C is an old name for C++.
        "C" => named("C++"),
        extension => named(extension),
    }
}

/// Whether its name is that of a program, in one of these languages or another that we know of.
pub(crate) fn is_source(path: &Path) -> bool {
    of_file(path).is_some() || advice_for(path, "").is_some()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn a_command_gets_the_limits_of_its_interpreter() {
        let name = |program| of_command(Path::new(program)).name;
        assert_eq!(name("/usr/bin/python3.12"), "Python");
        assert_eq!(name("pypy3"), "Python");
        assert_eq!(name("java"), "Java");
        assert_eq!(name("./a.out"), "a command");
    }

    #[test]
    fn every_language_that_a_judge_names_is_one_of_ours() {
        for rules in Rules::ALL {
            for (name, _) in rules.judge().running.by_language {
                assert_eq!(named(name).map(|it| it.name), Some(*name));
            }
        }
    }
}
