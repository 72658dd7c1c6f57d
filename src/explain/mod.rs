//! Why a board fails, as one value. The terminal, Markdown, HTML and JSON are views of it.

mod believed;
mod distances;
mod explanation;
mod json;
mod mistake;
mod removal;
#[cfg(test)]
mod replay;
mod route;
mod runaway;
#[cfg(test)]
pub(crate) mod stub;
#[cfg(test)]
mod tests;

pub(crate) use believed::{Believed, Ending};
pub(crate) use explanation::Explanation;
pub(crate) use mistake::{Mistake, MistakeKind, Waste};
pub(crate) use removal::Removal;
pub(crate) use route::cost;
pub(crate) use runaway::Runaway;
