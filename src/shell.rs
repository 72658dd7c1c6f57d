//! Keeps other people's text from acting on a shell.

use std::ffi::OsStr;

/// The text as one word of a shell command.
pub(crate) fn shell_word(text: impl AsRef<OsStr>) -> String {
    os_display::Quotable::maybe_quote(text.as_ref()).to_string()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::text::one_line;

    #[test]
    fn a_shell_reads_each_word_back_unchanged() {
        for word in ["a.py", "", "my [1] 풀이.py", "it's $(x) `y`", "a\n\x1b'\\b"] {
            let script = format!("printf '<%s>' {}", shell_word(word));
            assert_eq!(one_line(&script), script);
            let run = std::process::Command::new("bash")
                .args(["-c", &script])
                .output();
            assert_eq!(run.unwrap().stdout, format!("<{word}>").as_bytes());
        }
    }
}
