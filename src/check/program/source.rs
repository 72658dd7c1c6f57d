//! A solution's text, as it lies in someone's repository.

use std::path::{Path, PathBuf};

use regex_lite::{Captures, Regex};

pub(crate) struct Source {
    pub(super) path: PathBuf,
    pub(super) bytes: Vec<u8>,
    /// The file in UTF-8, with line feeds and no byte-order mark.
    pub(super) text: String,
    /// The text with its comments and strings blanked, so that a search finds only code. Every
    /// byte keeps its place.
    pub(super) code: String,
}

impl Source {
    /// `not_code` is a pattern for the language's comments and strings.
    pub(super) fn new(path: &Path, bytes: impl Into<Vec<u8>>, not_code: &str) -> Source {
        let bytes = bytes.into();
        let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
        let blank = |found: &Captures| -> String {
            let bytes = found[0].bytes();
            bytes.map(|b| if b == b'\n' { '\n' } else { ' ' }).collect()
        };
        Source {
            path: path.to_owned(),
            code: pattern(not_code).replace_all(&text, blank).into_owned(),
            text,
            bytes,
        }
    }

    /// The file's name, without its folder.
    pub(super) fn name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    pub(super) fn has_code(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    pub(super) fn has_solution_class(&self) -> bool {
        self.has_code(r"\b(class|struct|impl)\s+Solution\b")
    }

    /// Whether a legacy encoding has spoiled more than comments and strings.
    pub(super) fn has_undecoded_code(&self) -> bool {
        self.code.contains(char::REPLACEMENT_CHARACTER)
    }

    /// The first of these names, which have `|` between them, to appear in the code.
    pub(super) fn name_among(&self, names: &str) -> Option<&str> {
        let found = pattern(&format!(r"\b({names})\b")).find(&self.code);
        found.map(|name| name.as_str())
    }

    /// The first match anywhere in the file, comments and strings included.
    pub(super) fn mention(&self, wanted: &str) -> Option<&str> {
        pattern(wanted).find(&self.text).map(|found| found.as_str())
    }
}

/// Compiles one of our own patterns.
pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our patterns are valid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_and_windows_line_ends_leave_no_trace() {
        let marked = "\u{feff}// 뱀\r\nx\r\n";
        let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [marked.as_bytes().to_vec(), utf16] {
            assert_eq!(Source::new("a".as_ref(), bytes, "//.*").text, "// 뱀\nx\n");
        }
    }

    #[test]
    fn a_legacy_encoding_in_a_comment_spoils_no_code() {
        let source = |text| Source::new("a".as_ref(), encoding_rs::EUC_KR.encode(text).0, "//.*");
        assert_eq!(source("// 뱀 똠\nx").code.trim_start(), "x");
        assert!(source("뱀 // x").has_undecoded_code());
    }
}
