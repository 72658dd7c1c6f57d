//! A solution's text, as it lies in someone's repository.

use encoding_rs::{EUC_KR, Encoding, WINDOWS_1252};
use regex_lite::{Captures, Regex};

pub(super) struct Source {
    /// The file in UTF-8, with line feeds and no byte-order mark.
    pub(super) text: String,
    /// The text with its comments and strings blanked, so that a search finds only code. Every
    /// byte keeps its place.
    pub(super) code: String,
}

impl Source {
    /// `not_code` is a pattern for the language's comments and strings.
    pub(super) fn new(bytes: &[u8], not_code: &str) -> Source {
        let text = decode(bytes).replace("\r\n", "\n");
        let blank = |found: &Captures| -> String {
            let bytes = found[0].bytes();
            bytes.map(|b| if b == b'\n' { '\n' } else { ' ' }).collect()
        };
        let code = pattern(not_code).replace_all(&text, blank).into_owned();
        Source { text, code }
    }

    pub(super) fn has_code(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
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

/// Korean editors on Windows save in CP949, which `EUC_KR` covers. Any other legacy encoding is
/// read byte for byte: it can garble only comments and strings.
fn decode(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode_with_bom_removal(bytes).0.into_owned();
    }
    let utf8 = str::from_utf8(bytes).ok().map(Into::into);
    utf8.or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
        .into_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::language::LANGUAGES;
    use super::*;

    #[test]
    fn every_encoding_reads_as_the_same_text() {
        // 똠 is in CP949 and not in plain EUC-KR.
        let text = "// 뱀 똠\nx\n";
        let crlf = text.replace('\n', "\r\n");
        let marked = format!("\u{feff}{crlf}");
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [&EUC_KR.encode(&crlf).0, marked.as_bytes(), &utf16] {
            assert_eq!(Source::new(bytes, "//.*").text, text);
        }
        assert_eq!(Source::new(b"// caf\xe9\nx", "//.*").text, "// café\nx");
    }

    proptest! {
        #[test]
        fn blanking_moves_no_byte(
            pieces in prop::collection::vec(
                prop::sample::select(&["/*", "*/", "//", "#", "\"", "'", "`", "\\", "\n", "뱀", "x"][..]),
                0..20,
            ),
            language in 0..LANGUAGES.len(),
        ) {
            let source = Source::new(pieces.concat().as_bytes(), LANGUAGES[language].not_code);
            prop_assert_eq!(source.code.len(), source.text.len());
            let mut pairs = source.code.bytes().zip(source.text.bytes());
            prop_assert!(pairs.all(|(code, text)| code == text || code == b' '));
        }
    }
}
