//! Reads a finished run as an outcome for each case.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;

use super::form::Form;
use super::process::{End, Run};
use super::source::pattern;
use crate::Outcome;
use crate::text::cut_short;

/// What runtimes say as they die for lack of memory.
const OUT_OF_MEMORY: &[&str] = &[
    "java.lang.OutOfMemoryError",
    "JavaScript heap out of memory",
    "Fatal JavaScript out of memory",
    "\nMemoryError",
    "std::bad_alloc",
    "memory allocation of ",
];

/// `folder` is our temporary one, whose name is kept out of messages.
pub(super) fn outcomes(run: &Run, form: Form, cases: usize, folder: &Path) -> Vec<Outcome> {
    let whole = match run.end {
        End::TimeLimit => Outcome::TimeLimit,
        End::MemoryLimit => Outcome::MemoryLimit,
        End::OutputLimit => Outcome::OutputLimit,
        End::Exited(status) if status.success() => return answers(&run.stdout, form, cases),
        End::Exited(_) if OUT_OF_MEMORY.iter().any(|it| run.stderr.contains(it)) => {
            Outcome::MemoryLimit
        }
        End::Exited(status) => {
            let said = last_words(&without_folder(&run.stderr, folder));
            Outcome::Crash(format!("{}\n{said}", cause(status)).trim_end().to_owned())
        }
    };
    vec![whole; cases]
}

/// Reads the output of a run that ended well.
pub(super) fn answers(output: &str, form: Form, cases: usize) -> Vec<Outcome> {
    let answer = |word: &str| match word {
        "None" | "undefined" | "null" if form.driver().is_some() => Some(Outcome::NoAnswer),
        // Judges compare text, to which `+3` and `03` are not 3.
        _ => (word.parse().ok())
            .filter(|number: &i64| number.to_string() == word)
            .map(Outcome::Answer),
    };
    let lines = output
        .lines()
        .map(str::trim_ascii)
        .filter(|line| !line.is_empty());
    let answers: Option<Vec<Outcome>> = lines.map(answer).collect();
    (answers.filter(|answers| answers.len() == cases))
        .unwrap_or_else(|| vec![Outcome::BadOutput(cut_short(output.trim_end(), 200)); cases])
}

/// Drops what differs from one run to the next: our folders' names, and a thread's id.
pub(super) fn without_folder(text: &str, folder: &Path) -> String {
    let folder = regex_lite::escape(&folder.to_string_lossy());
    let noise = pattern(&format!(r"(?:file://)?{folder}/[^/\s]+/|(') \(\d+\)"));
    noise.replace_all(text, "$1").into_owned()
}

fn cause(status: ExitStatus) -> String {
    let signal = match status.signal() {
        None => return format!("exit status {}", status.code().unwrap_or(-1)),
        Some(libc::SIGSEGV) => "SIGSEGV (a bad memory access, or a stack overflow)",
        Some(libc::SIGBUS) => "SIGBUS (a bad memory access)",
        Some(libc::SIGABRT) => "SIGABRT (it aborted)",
        Some(libc::SIGFPE) => "SIGFPE (a division by zero)",
        Some(libc::SIGILL | libc::SIGTRAP) => "a trap (perhaps a function that does not return)",
        Some(number) => &format!("signal {number}"),
    };
    format!("killed by {signal}")
}

/// The end of the error output, less the stack frames that are not the solution's.
fn last_words(stderr: &str) -> String {
    let foreign = pattern(
        r"^\s*$|^\s+at (.*\(?node:|java\.base/|ladderdiff\.|.*driver\.cjs)|^Node\.js v|^note: run with",
    );
    // In a Python traceback, the lines that quote a frame are indented further than it is.
    let drivers = pattern(r#"(?m)^  File "(driver|main)\.py".*\n(    .*\n)*"#);
    let stderr = drivers.replace_all(stderr, "");
    let mut lines: Vec<&str> = stderr.lines().filter(|it| !foreign.is_match(it)).collect();
    // A stack overflow repeats one frame a thousand times.
    lines.dedup();
    let last = lines[lines.len().saturating_sub(8)..].iter();
    let last: Vec<String> = last.map(|line| cut_short(line, 160)).collect();
    last.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn only_one_plain_number_for_each_case_is_an_answer() {
        let read = |output, cases| answers(output, Form::Input(Rules::HackerRank), cases);
        assert_eq!(read("3", 1), [Outcome::Answer(3)]);
        assert_eq!(read(" 3 \r\n-1\n\n", 2), [3, -1].map(Outcome::Answer));
        assert_eq!(read("3 5", 2)[0], Outcome::BadOutput("3 5".to_owned()));
        for bad in ["", "3 3", "3.0", "+3", "03", "None", "99999999999999999999"] {
            assert_eq!(read(bad, 1), [Outcome::BadOutput(bad.to_owned())]);
        }
    }

    #[test]
    fn a_function_that_returns_nothing_has_no_answer() {
        let read = answers("3\nNone\n", Form::Function(Rules::HackerRank), 2);
        assert_eq!(read, [Outcome::Answer(3), Outcome::NoAnswer]);
    }

    #[test]
    fn a_traceback_keeps_only_the_solutions_frames() {
        let ours = "  File \"driver.py\", line 9, in run\n    solve()\n    ^^^^^^^\n";
        let theirs = "  File \"solution.py\", line 2\n    a[9]\nIndexError";
        assert_eq!(last_words(&format!("{ours}{theirs}")), theirs);
    }

    #[test]
    fn a_message_names_neither_our_folder_nor_a_threads_id() {
        let said = "thread 'main' (4021) panicked at /t/x.1/program/solution.rs:3";
        let kept = without_folder(said, Path::new("/t/x.1"));
        assert_eq!(kept, "thread 'main' panicked at solution.rs:3");
    }
}
