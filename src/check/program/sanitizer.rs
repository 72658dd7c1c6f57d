//! A C or C++ program, built again to show the undefined behaviour that a right answer can hide.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::cold::ColdRunner;
use super::limits::Limits;
use super::process::End;
use super::source::pattern;
use super::workspace::Launch;
use crate::Board;
use crate::solver::{CrashSite, NotRun};
use crate::text::cut_short;

/// What a run may take. The sanitizers slow a program down, so passing this is no verdict.
const TIME: Duration = Duration::from_secs(2);

/// After this many runs that took too long, no more are made.
const TIME_OUTS: u64 = 3;

/// No judge minds a leak, and naming source lines is slow.
const TO_FIND: &[(&str, &str)] = &[("ASAN_OPTIONS", "detect_leaks=0:symbolize=0")];

const TO_LOCATE: &[(&str, &str)] = &[
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub(crate) struct Sanitized<'a> {
    cold: &'a ColdRunner,
    launch: Launch,
    time_outs: AtomicU64,
}

impl<'a> Sanitized<'a> {
    pub(super) fn new(cold: &'a ColdRunner, launch: Launch) -> Self {
        Sanitized {
            cold,
            launch,
            time_outs: AtomicU64::new(0),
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
        self.time_outs.load(Relaxed) >= TIME_OUTS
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
        let run = (self.cold).run_as(&launch, &input, Limits::TOOL.within(time))?;
        if !matches!(run.end, End::Exited(_)) {
            self.time_outs.fetch_add(1, Relaxed);
        }
        if run.end.is_clean() {
            return Ok(None);
        }
        let said = self.cold.messages.cleaned(&run.stderr);
        let error = pattern(r"(?m)runtime error: (.*)$|ERROR: AddressSanitizer: ([\w-]+)");
        let error = error.captures(&said).and_then(|it| it.get(1).or(it.get(2)));
        // Addresses change from run to run.
        let address = pattern(r"0x[0-9a-f]+");
        Ok(error.map(|error| CrashSite {
            error: cut_short(&address.replace_all(error.as_str(), "0x…"), 200),
            line: self.cold.messages.innermost_line(&said),
        }))
    }
}
