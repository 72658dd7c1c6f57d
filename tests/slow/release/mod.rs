//! What 0.1.0 promised, and every later version keeps. `tests/library/released_api.rs` has its API.
//!
//! The folders in `tests/release` hold what it wrote: `class-reports/` and `suite/` at commit
//! `ea270d5`, and the others at `800781d`. Never write them again with a later version. Sentences,
//! layout and the boards of a seed may change, and fields, solvers and options may be added, so
//! nothing here depends on those.
//!
//! A new test must pass on the release too. To run these on another binary, name it:
//! `LADDERDIFF_BIN=/path/to/ladderdiff cargo test --test slow release`.

mod answers;
mod check;
mod class;
mod commands;
mod encodings;
mod json;
mod reports;
mod stored;

use crate::common as run;
