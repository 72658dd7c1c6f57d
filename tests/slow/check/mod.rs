//! `ladderdiff check`, run as a user runs it, on the programs in `tests/solutions`,
//! `tests/programs` and `tests/verdicts`, and on some that are short enough to stand in their tests.

mod as_the_judge;
mod cannot_run;
mod conduct;
#[cfg(target_os = "linux")]
mod container;
mod crashes;
mod diagnosis;
mod environment;
mod files;
mod judges;
mod languages;
mod lines;
mod many;
mod marking;
mod programs;
mod repair;
mod saved;
mod search;
mod verdicts;
mod warm;
mod ways;
