mod accepted;
mod properties;
mod refused;
mod streams;

use super::inputs;
use crate::{Board, Rules};

/// Every board in the text, or the error's message.
fn read(text: impl AsRef<[u8]>, rules: Option<Rules>) -> Result<Vec<Board>, String> {
    let inputs: Result<Vec<_>, _> = inputs(text.as_ref(), rules).collect();
    inputs.map(|all| all.concat()).map_err(|e| e.to_string())
}
