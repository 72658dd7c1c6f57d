//! What release 0.1.0 (commit `800781d`) promised, and every later version keeps.
//!
//! The folders `answers/`, `corpus/` and `old-reports/` hold what that release wrote. Never write
//! them again with a later version. Sentences, layout and the boards of a seed may change, and
//! fields, solvers and options may be added, so nothing here depends on those.
//!
//! A new test must pass on the release too. To run the command's tests on another binary, name it:
//! `LADDERDIFF_BIN=/path/to/ladderdiff cargo test --test release`.

mod answers;
mod api;
#[cfg(all(unix, feature = "cli"))]
mod check;
#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod encodings;
#[cfg(feature = "cli")]
mod json;
#[cfg(feature = "cli")]
mod reports;
#[cfg(feature = "cli")]
mod run;
mod stored;
