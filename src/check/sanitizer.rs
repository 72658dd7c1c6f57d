//! A C or C++ program, built again to show the undefined behaviour that a right answer can hide.

use std::slice;
use std::time::Duration;

use super::limits::Limits;
use super::source::pattern;
use super::workspace::Launch;
use super::{Program, reading};
use crate::solver::{NotRun, Outcomes, RunMode, Solver};
use crate::text::cut_short;
use crate::{Board, Outcome, Verdict, reference};

/// A solver that fails only where a sanitizer speaks up: it crashes with the sanitizer's finding.
/// What the program answers is not in question here.
pub(crate) struct Sanitized<'a> {
    program: &'a Program,
    launch: Launch,
}

impl Program {
    /// `None` if its language or its compiler has no sanitizers.
    pub(crate) fn sanitized(&self) -> Result<Option<Sanitized<'_>>, NotRun> {
        let Some(build) = &self.build else {
            return Ok(None);
        };
        Ok(build.sanitized()?.map(|launch| Sanitized {
            program: self,
            launch,
        }))
    }
}

impl Solver for Sanitized<'_> {
    fn answer(&self, board: &Board, mode: RunMode) -> Result<Outcome, NotRun> {
        Ok(self.answer_cases(slice::from_ref(board), mode)?.remove(0))
    }

    fn answer_cases(&self, cases: &[Board], mode: RunMode) -> Result<Outcomes, NotRun> {
        let mut launch = self.launch.clone();
        // No judge minds a leak. Naming source lines is slow, so only the last run does it.
        launch.environment.extend(match mode {
            RunMode::Confirm => [("ASAN_OPTIONS", "detect_leaks=0")],
            _ => [("ASAN_OPTIONS", "detect_leaks=0:symbolize=0")],
        });
        let limits = Limits::TOOL.within(Duration::from_secs(2));
        let input = self.program.form.input(cases);
        let run = (self.program).at_a_desk(|desk| desk.workspace.run(&launch, &input, limits))?;
        let said = reading::without_folder(&run.stderr, self.program.folder.path());
        let outcome = |board| match finding(&said) {
            Some(finding) => Outcome::Crash(finding),
            None => Outcome::Answer(reference::expected(board)),
        };
        Ok(cases.iter().map(outcome).collect())
    }

    fn max_cases(&self) -> usize {
        self.program.max_cases()
    }

    fn first_inputs(&self) -> Vec<Vec<Board>> {
        self.program.first_inputs()
    }

    /// A sanitized run costs many plain ones.
    fn cost(&self, _: Verdict) -> u64 {
        800
    }

    fn needs_confirming(&self, _: &Outcome) -> bool {
        true
    }
}

/// A sanitizer's report in one line, without the addresses that change from run to run.
fn finding(stderr: &str) -> Option<String> {
    let what = pattern(r"(?m)runtime error: (.*)$|ERROR: AddressSanitizer: ([\w-]+)");
    let what = what.captures(stderr)?;
    let what = what.get(1).or(what.get(2))?.as_str();
    let what = cut_short(&pattern(r"0x[0-9a-f]+").replace_all(what, "0x…"), 200);
    Some(
        match pattern(r"\bsolution\.c(?:pp)?:(\d+)").captures(stderr) {
            Some(place) => format!("line {}: {what}", &place[1]),
            None => what,
        },
    )
}
