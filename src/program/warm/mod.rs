//! Spares an interpreter's start-up, by running each input inside a server that is already up.
//!
//! A server is `warm.py`, `warm.cjs` or `Warm.java`. It has the standard streams that the program
//! would have, and two named pipes in its folder. Each byte on `requests` asks for one run. On
//! `replies` it writes `ready` once, and then a line for each run: `done BYTES` with the peak of
//! memory (0 where the runtime holds the limit itself), `failed`, or `unheld REASON`.
//!
//! A warm run is believed only when it passes. Anything else is run again cold, and so is a sample
//! of the passes. At the first difference the rest of the search is cold.

mod server;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use server::Reply;
pub(super) use server::Server;

use super::process::End;
use super::workspace::Launch;
use super::{Desk, Program, reading};
use crate::solver::{Care, NotRun};
use crate::{Board, Outcome, Verdict, reference};

const DIFFERED: &str = "a warm run and a cold run gave different results";

pub(super) struct Warmth {
    launch: Launch,
    passes: AtomicU64,
    /// The runs that passed a limit warm, and were quick cold.
    stalls: AtomicU64,
    /// Why warm running ended, once it has.
    ended: OnceLock<String>,
}

impl Warmth {
    pub(super) fn new(launch: Launch) -> Warmth {
        Warmth {
            launch,
            passes: AtomicU64::new(0),
            stalls: AtomicU64::new(0),
            ended: OnceLock::new(),
        }
    }

    pub(super) fn ended(&self) -> Option<&str> {
        self.ended.get().map(String::as_str)
    }

    pub(super) fn answer(
        &self,
        program: &Program,
        desk: &mut Desk,
        cases: &[Board],
        care: Care,
    ) -> Result<Vec<Outcome>, NotRun> {
        let input = program.form.input(cases);
        let cold =
            |desk: &Desk| (desk.workspace).run(&program.launch, &input, program.limits(care));
        let read = |run| program.read(&run, cases.len());
        // A slow run has little to gain here, so it is left to a cold process and the real limit.
        let hasty = program.limits(Care::Hasty);

        let server = match desk.server.take() {
            Some(server) => Some(server),
            None => Server::start(&self.launch, &desk.workspace)?,
        };
        let Some(mut server) = server else {
            self.end("it cannot be loaded into a running process");
            return cold(desk).map(read);
        };
        match server.run(&desk.workspace, &input, hasty)? {
            Reply::Done(output) => {
                desk.server = Some(server);
                let warm = reading::answers(&output, program.form, cases.len());
                if all_pass(cases, &warm) && !self.is_time_for_a_sample() {
                    return Ok(warm);
                }
                let outcomes = cold(desk).map(read)?;
                let ran_out = outcomes[0].verdict(-1).is_exhaustion();
                if outcomes != warm && !(ran_out && care == Care::Hasty) {
                    self.end(DIFFERED);
                }
                Ok(outcomes)
            }
            Reply::Failed => {
                desk.server = Some(server);
                let run = cold(desk)?;
                if run.end.is_clean() {
                    self.end(DIFFERED);
                }
                Ok(read(run))
            }
            Reply::Stopped(End::TimeLimit) if care == Care::Hasty => {
                Ok(vec![Outcome::TimeLimit; cases.len()])
            }
            Reply::Stopped(_) => {
                drop(server);
                let run = cold(desk)?;
                // One stall may be a long garbage collection.
                let was_quick = run.end.is_clean() && run.time < hasty.time;
                if was_quick && self.stalls.fetch_add(1, Relaxed) == 2 {
                    self.end("it needs more time or memory warm than cold");
                }
                Ok(read(run))
            }
            Reply::Unheld(reason) => {
                drop(server);
                self.end(&reason);
                cold(desk).map(read)
            }
        }
    }

    fn end(&self, reason: &str) {
        self.ended.get_or_init(|| reason.to_owned());
    }

    /// Passes 1, 4, 16, 64 and so on, and then every 4,096th: often while a difference is
    /// likeliest to show, and later too seldom to cost much.
    fn is_time_for_a_sample(&self) -> bool {
        let pass = self.passes.fetch_add(1, Relaxed) + 1;
        pass.is_multiple_of(4096) || (pass.is_power_of_two() && pass.ilog2().is_multiple_of(2))
    }
}

fn all_pass(cases: &[Board], outcomes: &[Outcome]) -> bool {
    let mut pairs = cases.iter().zip(outcomes);
    pairs.all(|(board, outcome)| outcome.verdict(reference::expected(board)) == Verdict::Passed)
}
