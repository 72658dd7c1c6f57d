//! Commands that carry their input with them, so that they still work when its file is gone.

use crate::{Board, text};

pub(crate) fn piped(input: &str, command: &str) -> String {
    format!(
        "printf {} | {command}",
        text::shell_word(input.replace('\n', "\\n"))
    )
}

pub(crate) fn explain_command(solver: &str, board: &Board) -> String {
    piped(
        &board.to_string(),
        &format!("ladderdiff explain {solver} --rules {}", board.rules()),
    )
}
