//! Spares an interpreter's start-up, by running each input inside a server that is already up.
//!
//! A server is `warm.py`, `warm.cjs` or `Warm.java`. It has the standard streams that the program
//! would have, and two named pipes in its folder. Each byte on `requests` asks for one run. On
//! `replies` it writes `ready` once, and then a line for each run: `done BYTES` with the peak of
//! memory (0 where the runtime holds the limit itself), `failed`, or `unheld REASON`.
//!
//! No report rests on a warm run, since a search confirms what it finds with a cold one. A sample of
//! the passes and of the other failures is run again cold too. At the first difference, the rest of
//! the search is cold.

mod server;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use server::Reply;
pub(super) use server::Server;

use super::process::End;
use super::workspace::Launch;
use super::{Desk, Program, reading};
use crate::solver::{NotRun, RunMode};
use crate::{Board, Outcome, Verdict, reference};

pub(super) struct Warmth {
    launch: Launch,
    passes: AtomicU64,
    failures: AtomicU64,
    /// The runs that passed a limit warm, and were quick cold.
    stalls: AtomicU64,
    /// The failures that no cold run has seen yet.
    unconfirmed: Mutex<HashMap<Vec<Board>, Vec<Outcome>>>,
    /// Why warm running ended, once it has.
    ended: OnceLock<String>,
}

impl Warmth {
    pub(super) fn new(launch: Launch, unheld: Option<&str>) -> Warmth {
        Warmth {
            launch,
            passes: AtomicU64::new(0),
            failures: AtomicU64::new(0),
            stalls: AtomicU64::new(0),
            unconfirmed: Mutex::default(),
            ended: unheld.map_or_else(OnceLock::new, |reason| reason.to_owned().into()),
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
        mode: RunMode,
    ) -> Result<Vec<Outcome>, NotRun> {
        let warm = match mode {
            RunMode::Confirm => self.unconfirmed().remove(cases),
            _ => match self.run(program, desk, cases)? {
                Reply::Done(output) => Some(reading::answers(&output, program.form, cases.len())),
                // A short limit is for shrinking what ran out, and only a cold run tells a crash
                // from a lack of memory.
                Reply::Failed if mode == RunMode::ShortLimit => None,
                Reply::Failed => Some(vec![Outcome::Crash(String::new()); cases.len()]),
                Reply::Stopped(End::TimeLimit) if mode == RunMode::ShortLimit => {
                    return Ok(vec![Outcome::TimeLimit; cases.len()]);
                }
                Reply::Stopped(_) => return self.after_a_stall(program, desk, cases, mode),
                Reply::Unheld(reason) => {
                    self.end(&reason);
                    None
                }
            },
        };
        if let Some(warm) = &warm
            && mode != RunMode::Confirm
            && self.is_believed(cases, warm)
        {
            return Ok(warm.clone());
        }
        let cold = program.read(&program.run_cold(desk, cases, mode)?, cases.len());
        if warm.is_some_and(|warm| !agree(&warm, &cold, mode)) {
            self.end("a warm run and a cold run gave different results");
        }
        Ok(cold)
    }

    /// One warm run, under the short limit. A slow run has little to gain here, so it is left to a
    /// cold process and the real limit.
    fn run(&self, program: &Program, desk: &mut Desk, cases: &[Board]) -> Result<Reply, NotRun> {
        if desk.server.is_none() {
            desk.server = Server::start(&self.launch, &desk.workspace)?;
        }
        let Some(mut server) = desk.server.take() else {
            let reason = "it cannot be loaded into a running process";
            return Ok(Reply::Unheld(reason.to_owned()));
        };
        let input = program.form.input(cases);
        let reply = server.run(&desk.workspace, &input, program.limits(RunMode::ShortLimit))?;
        if matches!(reply, Reply::Done(_) | Reply::Failed) {
            desk.server = Some(server);
        }
        Ok(reply)
    }

    fn after_a_stall(
        &self,
        program: &Program,
        desk: &Desk,
        cases: &[Board],
        mode: RunMode,
    ) -> Result<Vec<Outcome>, NotRun> {
        let run = program.run_cold(desk, cases, mode)?;
        let was_quick = run.end.is_clean() && run.time < program.limits(RunMode::ShortLimit).time;
        // One or two may be long garbage collections.
        if was_quick && self.stalls.fetch_add(1, Relaxed) == 2 {
            self.end("it needs more time or memory warm than cold");
        }
        Ok(program.read(&run, cases.len()))
    }

    /// Whether these outcomes go without a cold run for now.
    fn is_believed(&self, cases: &[Board], outcomes: &[Outcome]) -> bool {
        let verdict = |(board, it): (_, &Outcome)| it.verdict(reference::expected(board));
        let mut verdicts = cases.iter().zip(outcomes).map(verdict);
        if verdicts.all(|verdict| verdict == Verdict::Passed) {
            return !is_sampled(&self.passes);
        }
        let believed = !is_sampled(&self.failures);
        if believed {
            self.unconfirmed().insert(cases.into(), outcomes.into());
        }
        believed
    }

    fn unconfirmed(&self) -> MutexGuard<'_, HashMap<Vec<Board>, Vec<Outcome>>> {
        let unconfirmed = self.unconfirmed.lock();
        unconfirmed.unwrap_or_else(PoisonError::into_inner)
    }

    fn end(&self, reason: &str) {
        self.ended.get_or_init(|| reason.to_owned());
    }
}

/// Counts a run, and picks runs 1, 2, 8, 32 and so on, and every 4,096th: many while a difference
/// is likeliest to show, and later too few to cost much. The second is the first that can meet
/// something left behind.
fn is_sampled(count: &AtomicU64) -> bool {
    let run = count.fetch_add(1, Relaxed) + 1;
    run == 1 || run.is_multiple_of(4096) || (run.is_power_of_two() && run.ilog2() % 2 == 1)
}

fn agree(warm: &[Outcome], cold: &[Outcome], mode: RunMode) -> bool {
    match (&warm[0], &cold[0]) {
        (Outcome::Crash(_), Outcome::Crash(_) | Outcome::MemoryLimit) => true,
        // Starting up counts toward the short limit only when cold.
        (_, Outcome::TimeLimit) if mode == RunMode::ShortLimit => true,
        _ => warm == cold,
    }
}
