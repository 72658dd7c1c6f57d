//! Decides which runs are warm, and sees that they agree with cold ones.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::server::{Server, ServerReply};
use crate::check::program::cold::ColdRunner;
use crate::check::program::pool::Pool;
use crate::check::program::process::End;
use crate::check::program::reading;
use crate::check::program::workspace::Launch;
use crate::solver::{NotRun, Run, RunMode};
use crate::{Board, Outcome};

/// How many warm runs are remembered. A run that is to be confirmed is confirmed at once.
const REMEMBERED: usize = 64;

/// A server does not give the words of a crash.
const CRASHED: &str = "an error that did not come again";

/// An input, and its outcomes.
type WarmRun = (Vec<Board>, Vec<Outcome>);

pub(in crate::check) struct WarmRunner {
    launch: Launch,
    /// A slow run has little to gain here, so past this time it is left to a cold process.
    short_limit: Duration,
    servers: Pool<Server>,
    runs: AtomicU64,
    /// The runs that passed a limit warm, and were quick cold.
    stalls: AtomicU64,
    /// The latest runs whose outcomes came from a server, to compare with a cold run of the same input.
    recent: Mutex<VecDeque<WarmRun>>,
    /// Those that a cold run did not repeat, and nor did a new server.
    unexplained: Mutex<VecDeque<WarmRun>>,
    /// Why warm running ended, once it has.
    ended: OnceLock<String>,
}

impl WarmRunner {
    /// `None` if the program's language has no server.
    pub(in crate::check) fn new(cold: &ColdRunner, short_limit: Duration) -> Option<WarmRunner> {
        let build = cold.build.as_ref()?;
        let cold_because = build.files.cold_because.map(str::to_owned);
        Some(WarmRunner {
            launch: build.warm_launch(cold.limits)?,
            short_limit,
            servers: Pool::new(),
            runs: AtomicU64::new(0),
            stalls: AtomicU64::new(0),
            recent: Mutex::default(),
            unexplained: Mutex::default(),
            ended: cold_because.map_or_else(OnceLock::new, Into::into),
        })
    }

    pub(in crate::check) fn ended(&self) -> Option<&str> {
        self.ended.get().map(String::as_str)
    }

    pub(in crate::check) fn unexplained(&self, cases: &[Board]) -> Option<Vec<Outcome>> {
        take(&self.unexplained, cases)
    }

    /// A cold run gets no more than `time`.
    pub(in crate::check) fn run(
        &self,
        cold: &ColdRunner,
        cases: &[Board],
        mode: RunMode,
        time: Option<Duration>,
    ) -> Result<Run, NotRun> {
        let warm = if mode == RunMode::Confirm || self.ended().is_some() {
            take(&self.recent, cases)
        } else {
            let warm = match self.ask_a_server(cold, cases)? {
                ServerReply::Done(output) => {
                    Some(reading::answers(&output, cold.form, cases.len()))
                }
                // A short limit is for shrinking what ran out, and only a cold run tells a crash
                // from a lack of memory.
                ServerReply::Failed if mode == RunMode::ShortLimit => None,
                ServerReply::Failed => Some(vec![Outcome::Crash(CRASHED.to_owned()); cases.len()]),
                ServerReply::Stopped(End::TimeLimit) if mode == RunMode::ShortLimit => {
                    return Ok(vec![Outcome::TimeLimit; cases.len()].into());
                }
                ServerReply::Stopped(_) => {
                    return Ok(self.after_a_stall(cold, cases, time)?.into());
                }
                ServerReply::Unsupported(reason) => {
                    self.end(&reason);
                    None
                }
            };
            if let Some(warm) = warm.clone().filter(|_| !self.is_sampled()) {
                remember(&self.recent, (cases.into(), warm.clone()));
                return Ok(Run {
                    outcomes: warm.into(),
                    needs_confirming: true,
                });
            }
            warm
        };
        let outcomes = cold.answer(cases, time)?;
        if let Some(warm) = warm.filter(|warm| !agree(warm, &outcomes, mode)) {
            // Once could be the program's luck again.
            if self.comes_again(cold, cases, &warm)? && self.comes_again(cold, cases, &warm)? {
                self.end("a warm run and a cold run gave different results");
            } else {
                remember(&self.unexplained, (cases.into(), warm));
            }
        }
        Ok(outcomes.into())
    }

    /// Whether a new server gives these outcomes too: in its first run or, since a run may leave
    /// something behind, in its second.
    fn comes_again(
        &self,
        cold: &ColdRunner,
        cases: &[Board],
        warm: &[Outcome],
    ) -> Result<bool, NotRun> {
        let Some(mut server) = Server::start(&self.launch, cold.new_workspace()?)? else {
            return Ok(true);
        };
        for _ in 0..2 {
            let is_the_same = match server.run(&cold.form.input(cases), cold.limits)? {
                ServerReply::Done(output) => {
                    reading::answers(&output, cold.form, cases.len()) == warm
                }
                ServerReply::Failed => matches!(warm[0], Outcome::Crash(_)),
                // It goes wrong in a server in some way.
                ServerReply::Stopped(_) | ServerReply::Unsupported(_) => true,
            };
            if is_the_same {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn ask_a_server(&self, cold: &ColdRunner, cases: &[Board]) -> Result<ServerReply, NotRun> {
        let server = match self.servers.take() {
            None => Server::start(&self.launch, cold.new_workspace()?)?,
            running => running,
        };
        let Some(mut server) = server else {
            let reason = "it cannot be loaded into a running process";
            return Ok(ServerReply::Unsupported(reason.to_owned()));
        };
        let limits = cold.limits.within(self.short_limit);
        let reply = server.run(&cold.form.input(cases), limits)?;
        if matches!(reply, ServerReply::Done(_) | ServerReply::Failed) {
            self.servers.put(server);
        }
        Ok(reply)
    }

    fn after_a_stall(
        &self,
        cold: &ColdRunner,
        cases: &[Board],
        time: Option<Duration>,
    ) -> Result<Vec<Outcome>, NotRun> {
        let run = cold.run(&cold.form.input(cases), time)?;
        let was_quick = run.end.is_clean() && run.time < self.short_limit / 2;
        // One or two may be long garbage collections.
        if was_quick && self.stalls.fetch_add(1, Relaxed) == 2 {
            self.end("it needs more time or memory warm than cold");
        }
        cold.read(&run, cases.len())
    }

    /// Counts a run, and picks runs 1, 2, 8, 32 and so on, and every 4,096th: many while a
    /// difference is likeliest to show, and later too few to cost much. The second is the first
    /// that can meet something left behind.
    fn is_sampled(&self) -> bool {
        let run = self.runs.fetch_add(1, Relaxed) + 1;
        run == 1 || run.is_multiple_of(4096) || (run.is_power_of_two() && run.ilog2() % 2 == 1)
    }

    fn end(&self, reason: &str) {
        self.ended.get_or_init(|| reason.to_owned());
    }
}

fn remember(runs: &Mutex<VecDeque<WarmRun>>, run: WarmRun) {
    let mut runs = runs.lock().unwrap_or_else(PoisonError::into_inner);
    runs.push_front(run);
    runs.truncate(REMEMBERED);
}

fn take(runs: &Mutex<VecDeque<WarmRun>>, cases: &[Board]) -> Option<Vec<Outcome>> {
    let mut runs = runs.lock().unwrap_or_else(PoisonError::into_inner);
    let place = runs.iter().position(|(input, _)| input == cases)?;
    Some(runs.remove(place)?.1)
}

fn agree(warm: &[Outcome], cold: &[Outcome], mode: RunMode) -> bool {
    match (&warm[0], &cold[0]) {
        // A server has a smaller stack, so an endless recursion ends sooner there.
        (Outcome::Crash(_), Outcome::Crash(_) | Outcome::MemoryLimit | Outcome::TimeLimit) => true,
        // Starting up counts toward the short limit only when cold.
        (_, Outcome::TimeLimit) if mode != RunMode::Confirm => true,
        _ => warm == cold,
    }
}
