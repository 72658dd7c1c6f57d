//! Reads a finished run as an outcome for each case.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use super::form::{Form, Interface};
use super::languages::LANGUAGES;
use super::messages::Messages;
use super::process::{End, Run};
use crate::Outcome;
use crate::solver::NotRun;
use crate::text::cut_short;

/// The characters that are kept at each end of a long output.
const KEPT: usize = 200;

const NEVER_RETURNS: &str = "an exit before the function had returned
The judge takes what the function returns, and not what it prints. Return the answer, and do not exit.";

/// It is an error if the program lacked something that its judge would have had.
pub(super) fn outcomes(
    run: &Run,
    form: Form,
    cases: usize,
    messages: &Messages,
) -> Result<Vec<Outcome>, NotRun> {
    // A command may start a runtime of any language.
    let mut out_of_memory = LANGUAGES.iter().flat_map(|language| language.out_of_memory);
    let whole = match run.end {
        End::TimeLimit => Outcome::TimeLimit,
        End::MemoryLimit => Outcome::MemoryLimit,
        End::OutputLimit => Outcome::OutputLimit,
        End::Exited(status) if status.success() => return Ok(answers(&run.stdout, form, cases)),
        End::Exited(_) if out_of_memory.any(|words| run.stderr.contains(words)) => {
            Outcome::MemoryLimit
        }
        End::Exited(status) => {
            // Our drivers say why they cannot call a solution, and exit with 127.
            if let (Some(127), Some((_, why))) =
                (status.code(), run.stderr.rsplit_once("ladderdiff: "))
            {
                return Err(cannot_run(&cut_short(why.trim_end(), 1000)));
            }
            let said = messages.last_words(&run.stderr);
            if let Some(advice) = messages.advice(&run.stderr) {
                return Err(cannot_run(&format!("\n{said}\n\n{advice}")));
            }
            Outcome::Crash(format!("{}\n{said}", cause(status)).trim_end().to_owned())
        }
    };
    Ok(vec![whole; cases])
}

pub(crate) fn cannot_run(why: &str) -> NotRun {
    let space = if why.starts_with('\n') { "" } else { " " };
    NotRun::CannotStart(format!("the program cannot run:{space}{why}"))
}

/// Reads the output of a run that ended well.
pub(super) fn answers(output: &str, form: Form, cases: usize) -> Vec<Outcome> {
    if form.interface == Interface::Function && output.lines().count() < cases {
        return vec![Outcome::Crash(NEVER_RETURNS.to_owned()); cases];
    }
    let answer = |line: &str| match line {
        "None" | "undefined" | "null" if form.interface == Interface::Function => {
            Some(Outcome::NoAnswer)
        }
        // Judges compare text, to which `+3` and `03` are not 3.
        _ => (line.parse().ok())
            .filter(|number: &i64| number.to_string() == line)
            .map(Outcome::Answer),
    };
    let trim = match form.running().forgives_leading_space {
        true => str::trim_ascii,
        false => str::trim_ascii_end,
    };
    let lines = output.lines().map(trim).filter(|line| !line.is_empty());
    let answers: Option<Vec<Outcome>> = lines.map(answer).collect();
    (answers.filter(|answers| answers.len() == cases))
        .unwrap_or_else(|| vec![Outcome::BadOutput(both_ends(output.trim_end())); cases])
}

/// The end of an output matters as much as its start, since the answer is usually there.
fn both_ends(output: &str) -> String {
    let starts = || output.char_indices().map(|(at, _)| at);
    match (starts().nth(KEPT), starts().nth_back(KEPT - 1)) {
        (Some(head), Some(tail)) if head < tail => {
            format!("{}\n…\n{}", &output[..head], &output[tail..])
        }
        _ => output.to_owned(),
    }
}

pub(super) fn cause(status: ExitStatus) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn only_one_plain_number_for_each_case_is_an_answer() {
        let read = |output, cases| {
            answers(
                output,
                Form::new(Rules::HackerRank, Interface::Input),
                cases,
            )
        };
        assert_eq!(read("3", 1), [Outcome::Answer(3)]);
        assert_eq!(read(" 3 \r\n-1\n\n", 2), [3, -1].map(Outcome::Answer));
        assert_eq!(read("3 5", 2)[0], Outcome::BadOutput("3 5".to_owned()));
        for bad in ["", "3 3", "3.0", "+3", "03", "None", "99999999999999999999"] {
            assert_eq!(read(bad, 1), [Outcome::BadOutput(bad.to_owned())]);
        }
    }

    #[test]
    fn baekjoon_forgives_a_space_after_the_answer_and_not_one_before() {
        let read = |output| answers(output, Form::new(Rules::Baekjoon, Interface::Input), 1);
        assert_eq!(read("3 \n"), [Outcome::Answer(3)]);
        assert_eq!(read(" 3\n"), [Outcome::BadOutput(" 3".to_owned())]);
    }

    #[test]
    fn a_function_that_returns_nothing_has_no_answer() {
        let read = answers(
            "3\nNone\n",
            Form::new(Rules::HackerRank, Interface::Function),
            2,
        );
        assert_eq!(read, [Outcome::Answer(3), Outcome::NoAnswer]);
    }

    #[test]
    fn a_long_output_keeps_its_start_and_its_end() {
        let kept = both_ends(&format!("first{}\n17", "뱀".repeat(1000)));
        assert!(kept.starts_with("first뱀") && kept.ends_with("뱀\n17"));
        assert_eq!(kept.chars().count(), 2 * KEPT + 3);
        assert_eq!(both_ends(&"x".repeat(2 * KEPT)).len(), 2 * KEPT);
    }
}
