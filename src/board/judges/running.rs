//! How a judge runs a solution. This is all that `check` knows of a judge.

pub(crate) struct Running {
    /// A pattern for the words in a source, or in its path, that point to this judge.
    pub(crate) mentions: &'static str,
    /// Whether a solution may be a whole program, which reads its standard input.
    pub(crate) takes_programs: bool,
    /// The function that it calls, if a solution may be only that.
    pub(crate) function: Option<Function>,
    /// Whether the answers may go to the file that `OUTPUT_PATH` names.
    pub(crate) has_answer_file: bool,
    /// Whether its input once had three lines to a case, with commas, and always a way up.
    pub(crate) had_comma_format: bool,
    /// Whether its inputs may end without a line feed.
    pub(crate) may_omit_final_newline: bool,
    pub(crate) forgives_leading_space: bool,
    /// Whether C and C++ run under the sanitizers, so that a find is a failure.
    pub(crate) uses_sanitizers: bool,
    /// What it raises an interpreter's recursion limit to.
    pub(crate) recursion_limit: Option<u32>,
    pub(crate) allowance: Allowance,
    /// The languages that get another allowance, by name.
    pub(crate) by_language: &'static [(&'static str, Allowance)],
}

impl Running {
    /// What we assume where a judge does not say.
    pub(super) const USUAL: Running = Running {
        mentions: "",
        takes_programs: true,
        function: None,
        has_answer_file: false,
        had_comma_format: false,
        may_omit_final_newline: false,
        forgives_leading_space: true,
        uses_sanitizers: false,
        recursion_limit: None,
        allowance: Allowance::new(2, 512),
        by_language: &[
            ("Java", Allowance::new(4, 512)),
            ("JavaScript", Allowance::new(10, 512)),
            ("Python", Allowance::new(10, 512)),
        ],
    };
}

/// A function that takes a board. The judge's format says how: as one matrix, or else as a list of
/// ladders and a list of snakes.
pub(crate) struct Function {
    /// Its name in each style of spelling, with `|` between them.
    pub(crate) names: &'static str,
    /// The most inputs that we give to one process. It is above 1 where the judge starts no new process
    /// for each.
    pub(crate) calls_in_a_process: usize,
}

/// What one run may use.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub(crate) seconds: u64,
    pub(crate) megabytes: u64,
}

impl Allowance {
    pub(super) const fn new(seconds: u64, megabytes: u64) -> Allowance {
        Allowance { seconds, megabytes }
    }
}
