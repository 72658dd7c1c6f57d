//! A C or C++ program, built again to show the undefined behaviour that a right answer can hide.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::cold::ColdRunner;
use super::limits::Limits;
use super::process::End;
use super::reading;
use super::source::pattern;
use super::workspace::Launch;
use crate::solver::{CrashSite, NotRun};
use crate::text::cut_short;
use crate::{Board, Outcome};

/// What a run may take. The sanitizers slow a program down, so passing this is no verdict.
const TIME: Duration = Duration::from_secs(2);

/// After this many runs that took too long or did not start, no more are made.
const UNFINISHED: u64 = 3;

/// What is said when the sanitizers themselves cannot run, as under a cap on the address space.
const CANNOT_START: &str = "error while loading shared libraries|ReserveShadowMemoryRange|\
    Shadow memory range interleaves|ASan runtime does not come first|Sanitizer: CHECK failed";

/// No judge minds a leak, and naming source lines is slow.
const TO_FIND: &[(&str, &str)] = &[("ASAN_OPTIONS", "detect_leaks=0:symbolize=0")];

/// A clang may come without its own tool for naming lines.
const TO_LOCATE: &[(&str, &str)] = &[
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1"),
];

pub(crate) struct Sanitized<'a> {
    cold: &'a ColdRunner,
    launch: Launch,
    unfinished: AtomicU64,
}

impl<'a> Sanitized<'a> {
    pub(super) fn new(cold: &'a ColdRunner, launch: Launch) -> Self {
        Sanitized {
            cold,
            launch,
            unfinished: AtomicU64::new(0),
        }
    }

    /// What the sanitizers find on these cases, in a few words.
    pub(crate) fn find(&self, cases: &[Board]) -> Result<Option<String>, NotRun> {
        if self.is_too_slow() {
            return Ok(None);
        }
        Ok(self.run(cases, TO_FIND, TIME)?.map(|site| site.error))
    }

    /// What they find, or where it crashes, with the line. A bare signal's error is its short name.
    pub(crate) fn locate(&self, cases: &[Board]) -> Result<Option<CrashSite>, NotRun> {
        self.run(cases, TO_LOCATE, 5 * TIME)
    }

    pub(crate) fn is_too_slow(&self) -> bool {
        self.unfinished.load(Relaxed) >= UNFINISHED
    }

    fn run(
        &self,
        cases: &[Board],
        environment: &[(&'static str, &'static str)],
        time: Duration,
    ) -> Result<Option<CrashSite>, NotRun> {
        let mut launch = self.launch.clone();
        launch.environment.extend(environment);
        let input = self.cold.form.input(cases);
        let limits = Limits::TOOL.within(time).for_cases(cases.len());
        let run = self.cold.run_as(&launch, &input, limits)?;
        let said = self.cold.messages.cleaned(&run.stderr);
        let status = match run.end {
            End::Exited(status) if status.success() => return Ok(None),
            End::Exited(status) if !pattern(CANNOT_START).is_match(&said) => status,
            _ => {
                self.unfinished.fetch_add(1, Relaxed);
                return Ok(None);
            }
        };
        let found = pattern(r"(?m)runtime error: (.*)$|ERROR: AddressSanitizer: ([\w-]+)");
        let found = found.captures(&said);
        let error = match found.and_then(|groups| groups.get(1).or(groups.get(2))) {
            Some(error) if error.as_str() != "ABRT" => error.as_str().to_owned(),
            // A death that the plain build shares is no find of the sanitizers'.
            None if matches!(self.cold.answer(cases, None)?[0], Outcome::Crash(_)) => {
                return Ok(None);
            }
            abort => {
                let words = pattern(self.cold.messages.language.error).find(&said);
                let words = words.or(abort).map(|words| words.as_str().to_owned());
                words.unwrap_or_else(|| reading::cause(status))
            }
        };
        // Addresses change from run to run.
        let error = pattern(r"0x[0-9a-f]+").replace_all(&error, "0x…");
        Ok(Some(CrashSite {
            error: cut_short(&error, 200),
            line: self.cold.messages.innermost_line(&said),
        }))
    }
}
