mod accepted;
mod properties;
mod refused;
mod streams;

use super::inputs;
use crate::{Board, ParseError, Rules};

/// Every board in the text, or the error's message.
fn read(text: impl AsRef<[u8]>, rules: Option<Rules>) -> Result<Vec<Board>, String> {
    let inputs: Result<Vec<_>, _> = inputs(text.as_ref(), rules).collect();
    inputs.map(|all| all.concat()).map_err(|e| advice(&e))
}

/// The message as the command words it.
fn advice(error: &ParseError) -> String {
    error.advising("pass", |rules| format!("`--rules {rules}`"))
}
