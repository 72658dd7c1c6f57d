//! What compilers and runtimes say about a program, put in its author's terms.

use std::path::PathBuf;
use std::sync::Arc;

use super::languages::Language;
use super::source::{Source, pattern};
use crate::shell::shell_word;
use crate::solver::{CrashSite, SourceLine};
use crate::text::cut_short;

/// The lines of a crash's error output that are kept.
const LINES: usize = 8;

#[derive(Clone)]
pub(crate) struct Messages {
    pub(super) language: &'static Language,
    /// Our temporary folder, whose name is kept out of messages.
    pub(super) folder: PathBuf,
    /// The user's source, and what its copy in that folder is called.
    pub(super) source: Option<(Arc<Source>, String)>,
}

impl Messages {
    /// The text with the user's name for the file, and nothing that differs from run to run.
    pub(super) fn cleaned(&self, text: &str) -> String {
        self.with_users_name(&self.without_folder(text))
    }

    /// Drops our folders' names, and a thread's id.
    fn without_folder(&self, text: &str) -> String {
        let folder = regex_lite::escape(&self.folder.to_string_lossy());
        let noise = pattern(&format!(r"(?:file://)?{folder}/[^/\s]+/|(') \(\d+\)"));
        noise.replace_all(text, "$1").into_owned()
    }

    fn with_users_name(&self, text: &str) -> String {
        match &self.source {
            Some((source, copy)) => text.replace(copy, &source.name()),
            None => text.to_owned(),
        }
    }

    /// What to do, if the text shows that a source cannot be built or run here.
    pub(super) fn advice(&self, text: &str) -> Option<String> {
        let (source, _) = self.source.as_ref()?;
        let mut known = self.language.cannot_run.iter();
        let (_, advice) = known.find(|(sign, _)| pattern(sign).is_match(text))?;
        Some(advice.replace("{file}", &shell_word(&source.path)))
    }

    /// The error output around its last error, less the stack frames that are not the solution's.
    pub(crate) fn last_words(&self, stderr: &str) -> String {
        let mut text = self.without_folder(stderr);
        if let Some(frames) = self.language.foreign_frames {
            text = pattern(frames).replace_all(&text, "").into_owned();
        }
        let mut lines: Vec<&str> = text.lines().filter(|it| !it.trim().is_empty()).collect();
        // A stack overflow repeats one frame a thousand times.
        lines.dedup();
        let text = lines.join("\n");
        let error = pattern(self.language.error).find_iter(&text).last();
        let error = error.map_or(lines.len(), |it| text[..it.end()].lines().count());
        // Node quotes the line in the three above the error.
        let first = (lines.len().saturating_sub(LINES)).min(error.saturating_sub(4));
        let lines: Vec<String> = lines
            .iter()
            .map(|line| self.with_users_name(line))
            .collect();
        // A long statement or a long message can come between the error and its place.
        let mut places = (0..lines.len()).filter(|&at| self.innermost_line(&lines[at]).is_some());
        let place = match self.language.innermost_frame_is_last {
            true => places.next_back(),
            false => places.next(),
        };
        let is_kept = |&at: &usize| (first..first + LINES).contains(&at) || Some(at) == place;
        let kept = (0..lines.len()).filter(is_kept);
        let kept: Vec<String> = kept.map(|at| cut_short(&lines[at], 160)).collect();
        kept.join("\n")
    }

    /// The error and the line that the text of a crash names. Its first line says how it ended.
    pub(crate) fn crash_site(&self, crash: &str) -> Option<CrashSite> {
        let error = pattern(self.language.error).captures_iter(crash).last();
        let error = error.and_then(|it| it.get(1)).map(|it| it.as_str());
        let error = error.or(crash.lines().next())?;
        Some(CrashSite {
            error: error.split_whitespace().collect::<Vec<_>>().join(" "),
            line: self.innermost_line(crash),
        })
    }

    /// The deepest of the user's lines that a cleaned stack trace names.
    pub(super) fn innermost_line(&self, trace: &str) -> Option<SourceLine> {
        let (source, _) = self.source.as_ref()?;
        let name = regex_lite::escape(&source.name());
        let place = pattern(&format!(r#"(?:^|[^\w.-]){name}(?:", line |:)(\d+)"#));
        // A driver's call lies past the end of the user's text.
        let mut lines = place.captures_iter(trace).filter_map(|found| {
            let number: usize = found[1].parse().ok()?;
            let text = source.text.lines().nth(number.checked_sub(1)?)?;
            Some(SourceLine {
                file: source.name(),
                number,
                text: cut_short(text.trim(), 200),
            })
        });
        match self.language.innermost_frame_is_last {
            true => lines.last(),
            false => lines.next(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::languages;
    use super::*;

    fn messages(path: &str, copy: &str) -> Messages {
        let language = languages::of_file(path.as_ref()).unwrap();
        let source = Source::new(path.as_ref(), "one\n  two\nthree\n", language.grammar);
        Messages {
            language,
            folder: "/t/x.1".into(),
            source: Some((Arc::new(source), copy.to_owned())),
        }
    }

    #[test]
    fn a_traceback_keeps_only_the_solutions_frames_under_the_users_name() {
        let frame = |file, line| format!("  File \"{file}\", line {line}\n    call()\n");
        let stderr = [
            "Traceback (most recent call last):\n".to_owned(),
            frame("/t/x.1/whole/driver.py", 3),
            frame("/t/x.1/whole/solution.py", 1),
            frame("/t/x.1/whole/solution.py", 2),
            frame("/usr/lib/queue.py", 3),
            "_queue.Empty\n".to_owned(),
        ];
        let messages = messages("mine/queue.py", "solution.py");
        let words = messages.last_words(&stderr.concat());
        assert_eq!(words.matches("File \"queue.py\"").count(), 2, "{words}");
        let site = messages.crash_site(&words).unwrap();
        assert_eq!(site.error, "_queue.Empty");
        assert_eq!(site.line.unwrap().text, "two");
    }

    #[test]
    fn an_error_above_a_long_stack_is_kept() {
        let frames = "\tat Main.f(Main.java:3)\n\tat Main.g(Main.java:1)\n".repeat(50);
        let stderr = format!("Exception in thread \"main\" java.lang.StackOverflowError\n{frames}");
        let messages = messages("A.java", "Main.java");
        let site = messages.crash_site(&messages.last_words(&stderr)).unwrap();
        assert_eq!(site.error, "java.lang.StackOverflowError");
        assert_eq!(site.line.unwrap().number, 3);
    }

    #[test]
    fn the_place_is_kept_however_far_it_is_from_the_error() {
        let statement: String = (0..20)
            .map(|at| format!("    part{at}\n    ^^^^\n"))
            .collect();
        let stderr = format!("  File \"solution.py\", line 2\n{statement}ValueError: empty\n");
        let messages = messages("a.py", "solution.py");
        let site = messages.crash_site(&messages.last_words(&stderr)).unwrap();
        assert_eq!(
            (&*site.error, site.line.unwrap().number),
            ("ValueError: empty", 2)
        );
    }

    #[test]
    fn a_panic_is_read_in_the_older_form_and_the_newer() {
        for stderr in [
            "thread 'main' panicked at 'no way up', solution.rs:3:5\n",
            "thread 'main' panicked at solution.rs:3:5:\nno way up\n",
        ] {
            let messages = messages("a.rs", "solution.rs");
            let site = messages.crash_site(&messages.last_words(stderr)).unwrap();
            assert_eq!((&*site.error, site.line.unwrap().number), ("no way up", 3));
        }
    }

    #[test]
    fn a_message_names_neither_our_folder_nor_a_threads_id() {
        let said = "thread 'main' (4021) panicked at /t/x.1/whole/solution.rs:3";
        let kept = messages("a.rs", "solution.rs").cleaned(said);
        assert_eq!(kept, "thread 'main' panicked at a.rs:3");
    }
}
