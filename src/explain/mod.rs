//! Why a board fails, as one value. The terminal, Markdown, HTML and JSON are views of it.

mod believed;
mod explanation;
mod json;
mod marked_line;
mod mistake;
mod removal;
mod route;
mod runaway;
mod search;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use believed::{Believed, Ending};
pub(crate) use explanation::Explanation;
pub(crate) use marked_line::{FLAW_COMMENT, MarkedLine};
pub(crate) use mistake::{Mistake, MistakeKind, Waste};
pub(crate) use removal::Removal;
pub(crate) use route::cost;
pub(crate) use runaway::Runaway;
pub(crate) use search::Search;
