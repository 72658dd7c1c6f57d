//! The entry points for Rust programs.

mod closure;
mod finding;
mod hunt;
#[cfg(any(test, feature = "internals"))]
pub mod properties;
#[cfg(feature = "report")]
mod report;
mod watchdog;

pub use finding::{Finding, shrink};
pub use hunt::Hunt;
#[cfg(feature = "report")]
pub use report::{Report, Saved};
