//! Differential testing for the snakes-and-ladders problem: the fewest rolls of a die that reach
//! the last square.
//!
//! [`Hunt`] runs your solver against a correct one on generated [`Board`]s, and shrinks a
//! disagreement:
//!
//! ```
//! use ladderdiff::{Hunt, Rules};
//!
//! let finding = Hunt::new(Rules::Baekjoon).run(|_board| 17).unwrap_err();
//! assert_eq!(finding.board().to_string(), "1 1\n2 94\n4 3\n");
//! assert_eq!(finding.expected(), 2);
//! ```
//!
//! [`strategy`] has the same boards for `proptest!` and [`fuzz`] for libFuzzer, and [`shrink()`] starts
//! from a board of your own. [`reference`](mod@reference) has the right answer, and
//! [`catalogue`] some solvers that are known to be wrong.
//!
//! To read the source, start at `src/hunt.rs`. The README lists the few files that hold the whole idea.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
// A lean build leaves out the callers of some items. The full build checks that each has one.
#![cfg_attr(
    not(all(unix, feature = "cli", feature = "internals")),
    allow(dead_code, unused_imports)
)]

// A module uses only its own row and the rows above it.

// Row 1: boards.
mod board;
mod interrupt;
mod text;
mod threads;

// Row 2: what can answer a board. `attempts` are ports of real solutions, `faults` are single
// mistakes that can be combined, and `catalogue` names both.
mod attempts;
pub mod catalogue;
mod faults;
pub mod reference;
mod solver;

// Row 3: making boards, proposing smaller ones, comparing answers, and telling failures apart.
mod generate;
mod oracle;
mod shrink;
mod way;

// Row 4: the loop, and the other searches: every small board, libFuzzer and proptest.
mod exhaust;
pub mod fuzz;
mod hunt;
pub mod strategy;
#[cfg(test)]
mod testing;

// Row 5: why it fails, and how that is shown. `diagnose` names the solver's mistakes, and `explain`
// finds the bad move on one board.
#[cfg(feature = "report")]
mod diagnose;
#[cfg(feature = "report")]
mod explain;
#[cfg(feature = "report")]
mod ours;
#[cfg(feature = "report")]
mod report;
#[cfg(feature = "report")]
mod shell;
#[cfg(feature = "cli")]
mod suite;
#[cfg(feature = "cli")]
mod walk;

// Row 6: someone's program as a solver, and the verdict on it.
#[cfg(all(unix, feature = "cli"))]
mod check;

// Row 7: entry points.
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod library;

/// The command's `main`. It is public only so that the binary can call it.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;

pub use board::{Board, BoardError, Jump, ParseError, Rules};
pub use generate::Generator;
pub use library::{Finding, Hunt, shrink};
#[cfg(feature = "report")]
pub use library::{Report, Saved};
pub use solver::{Outcome, Verdict};

/// Runs the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
