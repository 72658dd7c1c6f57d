//! What release 0.1.0 (commit `800781d`) promised, and every later version keeps.
//!
//! The folders in `tests/release` hold what that release wrote. Never write
//! them again with a later version. Sentences, layout and the boards of a seed may change, and
//! fields, solvers and options may be added, so nothing here depends on those.
//!
//! A new test must pass on the release too. To run the command's tests on another binary, name it:
//! `LADDERDIFF_BIN=/path/to/ladderdiff cargo test --test slow release`.

mod answers;
mod check;
mod commands;
mod encodings;
mod json;
mod reports;
mod run;
mod stored;
