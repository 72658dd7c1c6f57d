//! The command that explains one board again.

use crate::{Board, text};

/// It carries the board with it, so that it still works when the board's file is gone.
pub(crate) fn explain_command(solver: &str, board: &Board) -> String {
    let input = text::shell_word(&board.to_string().replace('\n', "\\n"));
    let rules = board.rules();
    format!("printf {input} | ladderdiff explain {solver} --rules {rules}")
}
