//! What happens to a solution as it is pasted and saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{Source, ancestors, is_comment, is_string, pattern};

/// The comments between which the editors' plug-ins for LeetCode find what to submit.
const OPENS: &str =
    r"^\s*(//|#)\s*(@lc code=(start|begin)|@leet start|leetcode submit region begin)";
const CLOSES: &str = r"^\s*(//|#)\s*(@lc code=end|@leet end|leetcode submit region end)";

/// The text of a file, whatever its encoding, since a solution is pasted into its judge's page.
pub(super) fn decoded(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A comment of one or two double-byte characters can pass for a European one, and a second byte
    // of 0x5C for a backslash. With China as a hint, the detector pairs whatever bytes can be paired.
    let is_european = detector.guess(None, Utf8Detection::Allow).is_single_byte();
    let encoding = detector.guess(is_european.then_some(b"cn"), Utf8Detection::Allow);
    let (text, ..) = encoding.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The text with the lines emptied that lie outside a plug-in's markers, if it has any.
pub(super) fn submitted(saved: &str) -> String {
    let (opens, closes) = (pattern(OPENS), pattern(CLOSES));
    if !saved.lines().any(|line| opens.is_match(line)) {
        return saved.to_owned();
    }
    let mut is_inside = false;
    let lines = saved.split('\n').map(|line| {
        is_inside = opens.is_match(line) || (is_inside && !closes.is_match(line));
        if is_inside { line } else { "" }
    });
    lines.collect::<Vec<_>>().join("\n")
}

impl Source {
    /// Why the file holds no solution at all, to follow its name.
    pub(in crate::check) fn why_not_a_solution(&self) -> Option<&'static str> {
        if self.saved.trim().is_empty() {
            Some("is empty. Has it been saved?")
        } else if self.saved.contains('\0') {
            Some(
                "has zero bytes in it, so it is UTF-16 with no byte-order mark, or is not text. \
                 Save the source as UTF-8",
            )
        } else if !self.code.trim().is_empty() || self.fence().is_some() {
            None
        } else if self.text == self.saved {
            Some("is empty but for comments. Has it been saved?")
        } else {
            Some("has no code between its plug-in's markers, and only that part is submitted")
        }
    }

    /// The line of the first Markdown fence that is not part of a comment or a string.
    pub(in crate::check) fn fence(&self) -> Option<usize> {
        let fence = pattern(r"(?m)^[ \t]*(```|~~~)[`~]*[ \w+#]*$");
        let is_quoted = |&at: &usize| {
            let node = self.tree.root_node().descendant_for_byte_range(at, at + 1);
            let mut around = node.into_iter().flat_map(ancestors);
            around.any(|node| (is_comment(node) || is_string(node)) && node.start_byte() < at)
        };
        let mut starts = fence.find_iter(&self.text).map(|found| found.start());
        let first = starts.find(|at| !is_quoted(at))?;
        Some(self.text[..first].matches('\n').count() + 1)
    }

    /// What to do, if the code on this line has a character that web pages put for a plain one.
    pub(in crate::check) fn stray_character(&self, line: usize) -> Option<String> {
        let is_stray = |c: &char| !c.is_ascii() && !c.is_alphanumeric();
        let stray = self.code.lines().nth(line - 1)?.chars().find(is_stray)?;
        let (name, cure) = match stray {
            '\u{a0}' | '\u{202f}' => ("a no-break space", "Replace each with a plain space"),
            _ if stray.is_whitespace() => ("a special space", "Replace each with a plain space"),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
                ("an invisible character", "Delete each")
            }
            '‘' | '’' | '“' | '”' => ("a curly quote", "Type straight quotes instead"),
            '‐'..='―' | '−' => ("a dash", "Type a minus sign instead"),
            _ => (
                "a character that is not code",
                "Retype it, and save the file as UTF-8",
            ),
        };
        let others = match self
            .code
            .lines()
            .filter(|line| line.contains(stray))
            .count()
            - 1
        {
            0 => String::new(),
            more => format!(" So do {more} more of its lines."),
        };
        Some(format!(
            "line {line} has {name} (U+{:04X}), as code copied from a web page often does.{others} \
             {cure}",
            u32::from(stray)
        ))
    }
}
