//! What each language needs to be watched: a query that finds its events, and a logger.
//!
//! A query captures an event's node under the name of its [`Kind`](super::log::Kind), and its parts
//! under these names. Matches of one node and kind add up.
//!
//! | Capture | What it is |
//! | --- | --- |
//! | `@name` | The container, the table or the function |
//! | `@cell`, `@member` | A subscript, which gives the name and the keys, and the field of it that is meant |
//! | `@key` | A key that is not in a subscript |
//! | `@operands` | An expression, or a list of them, to log as it is worked out |
//! | `@variables` | A pattern whose variables are logged after the statement, or as `@body` begins |
//! | `@line` | The part whose line is named, if that is not the first |
//! | `@method` | For the query's own use |
//! | `@untouched` | A subscript that is not read, or that must stay a place in memory |

use crate::check::program::Preload;

pub(super) struct Language {
    /// As `check` knows it.
    name: &'static str,
    pub(super) query: &'static [&'static str],
    /// The logger's function.
    pub(super) see: &'static str,
    /// Whether blocks are made by indenting and assignments are statements, as in Python.
    pub(super) indents: bool,
    pub(super) logger: Logger,
}

/// A logger's source, and how it gets into the copy.
pub(super) enum Logger {
    Before(&'static [&'static str]),
    After(&'static str),
    Preloaded(Preload),
}

const C: Language = Language {
    name: "C",
    query: &[
        include_str!("c.scm"),
        "(if_statement condition: (parenthesized_expression (_) @test))",
    ],
    see: "ladderdiff_see",
    indents: false,
    logger: Logger::Before(&[include_str!("logger.h")]),
};

const LANGUAGES: &[Language] = &[
    C,
    Language {
        name: "C++",
        query: &[include_str!("c.scm"), include_str!("cpp.scm")],
        logger: Logger::Before(&[include_str!("logger.h"), include_str!("logger.hpp")]),
        ..C
    },
    Language {
        name: "Java",
        query: &[include_str!("java.scm")],
        see: "LadderdiffLog.see",
        logger: Logger::After(include_str!("LadderdiffLog.java")),
        ..C
    },
    Language {
        name: "JavaScript",
        query: &[include_str!("javascript.scm")],
        logger: Logger::Preloaded(Preload {
            name: "logger.cjs",
            text: include_str!("logger.cjs"),
            words: &["--require", "{dir}/logger.cjs"],
        }),
        ..C
    },
    Language {
        name: "Python",
        query: &[include_str!("python.scm")],
        indents: true,
        logger: Logger::Preloaded(Preload {
            name: "logger.py",
            text: include_str!("logger.py"),
            words: &["{dir}/logger.py"],
        }),
        ..C
    },
];

pub(super) fn named(name: &str) -> Option<&'static Language> {
    LANGUAGES.iter().find(|language| language.name == name)
}
