//! One process that we started, and how its run ended.

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Once;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self as sys, Pid, Resource, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::stream::{self, Stream};
use super::usage::{self, LOOK_EVERY, Meter};
use crate::check::program::limits::{Limits, MEGABYTE, OUTPUT_LIMIT};
use crate::interrupt;
use crate::solver::NotRun;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) enum End {
    Exited(ExitStatus),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl End {
    pub(in crate::check) fn is_clean(self) -> bool {
        matches!(self, End::Exited(status) if status.success())
    }
}

/// A finished run.
#[derive(Clone, Debug)]
pub(in crate::check) struct Run {
    pub(in crate::check) end: End,
    pub(in crate::check) stdout: String,
    /// Its first and last few thousand bytes.
    pub(in crate::check) stderr: String,
    pub(in crate::check) time: Duration,
}

/// A running process, which leads a process group. Dropping it kills the group.
pub(in crate::check) struct Process {
    pub(super) pid: Pid,
    /// Becomes readable when the process exits, on systems that offer such a thing.
    exit: Option<OwnedFd>,
    stdout: Stream,
    stderr: Stream,
    pub(super) reaped: bool,
}

impl Process {
    pub(in crate::check) fn start(
        command: &mut Command,
        stdin: impl Into<Stdio>,
    ) -> Result<Process, NotRun> {
        static PREPARED: Once = Once::new();
        PREPARED.call_once(prepare_inheritance);

        command.stdin(stdin).process_group(0);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|error| {
            let name = command.get_program().display();
            NotRun::CannotStart(format!("cannot start {name}: {error}"))
        })?;
        let pid = Pid::from_child(&child);
        Ok(Process {
            pid,
            exit: exit_signal(pid),
            stdout: Stream::new(child.stdout.take(), OUTPUT_LIMIT),
            stderr: Stream::new(child.stderr.take(), 1 << 15),
            reaped: false,
        })
    }

    /// Waits for the end. What is written to `answer_file` counts as output.
    pub(in crate::check) fn finish(
        mut self,
        limits: Limits,
        answer_file: Option<&Path>,
    ) -> Result<Run, NotRun> {
        let mut meter = Meter::new(self.pid);
        let passed = self.watch(&mut meter, limits, answer_file, None)?;
        let (status, usage) = self.kill().map_err(cannot_watch)?;
        self.drain()?;
        if interrupt::requested() {
            return Err(NotRun::Interrupted);
        }
        meter.finish(&usage);
        let passed = passed.or_else(|| self.limit_passed(&meter, limits, answer_file));
        Ok(Run {
            end: passed.unwrap_or(End::Exited(status)),
            stdout: self.stdout.take(),
            stderr: self.stderr.take(),
            time: meter.time(),
        })
    }

    /// Waits until a process that stays alive has written to `replies`, or has exited. Gives what
    /// it printed meanwhile, or else the limit that it passed.
    pub(in crate::check) fn await_reply(
        &mut self,
        replies: BorrowedFd,
        limits: Limits,
        answer_file: Option<&Path>,
    ) -> Result<Result<String, End>, NotRun> {
        let mut meter = Meter::resumed(self.pid);
        let passed = self.watch(&mut meter, limits, answer_file, Some(replies))?;
        self.drain()?;
        let passed = passed.or_else(|| self.limit_passed(&meter, limits, answer_file));
        // A cold run gives the words of a crash.
        self.stderr.take();
        Ok(passed.map_or(Ok(self.stdout.take()), Err))
    }

    /// Collects output until the process exits, replies, or passes the limit that is returned.
    fn watch(
        &mut self,
        meter: &mut Meter,
        limits: Limits,
        answer_file: Option<&Path>,
        replies: Option<BorrowedFd>,
    ) -> Result<Option<End>, NotRun> {
        let mut next_look = Instant::now() + LOOK_EVERY;
        // A server's CPU time adds up over its runs, so no one limit suits it.
        if replies.is_none() {
            stop_spinning_after(self.pid, limits.time);
        }
        loop {
            let mut patience = next_look.saturating_duration_since(Instant::now());
            if self.exit.is_none() && self.stdout.fd().is_none() {
                // It is about to exit, most likely, and nothing will wake us when it does.
                patience = patience.min(Duration::from_micros(200));
            }
            let news = self.collect(patience, replies)?;
            if interrupt::requested() {
                return Err(NotRun::Interrupted);
            }
            if news.done || (self.exit.is_none() && self.has_exited()) {
                return Ok(None);
            }
            if self.stdout.total() > limits.output {
                return Ok(Some(End::OutputLimit));
            }
            if Instant::now() >= next_look {
                meter.look();
                if let Some(end) = self.limit_passed(meter, limits, answer_file) {
                    return Ok(Some(end));
                }
                next_look = Instant::now() + LOOK_EVERY;
            }
        }
    }

    /// Waits for anything to happen, and reads the output that is there.
    fn collect(&mut self, patience: Duration, replies: Option<BorrowedFd>) -> Result<News, NotRun> {
        let exit = self.exit.as_ref().map(AsFd::as_fd);
        let sources = [self.stdout.fd(), self.stderr.fd(), exit, replies];
        let [stdout, stderr, exited, replied] = readable(sources, patience)?;
        let printed = (stdout && self.stdout.read()) | (stderr && self.stderr.read());
        Ok(News {
            printed,
            done: exited || replied,
        })
    }

    /// Reads what is left in the pipes. It does not wait for their ends, which a child may hold,
    /// and it stops at more than a pipe can store, since that child may still be writing.
    fn drain(&mut self) -> Result<(), NotRun> {
        for _ in 0..=OUTPUT_LIMIT / stream::CHUNK {
            let open = self.stdout.fd().or(self.stderr.fd()).is_some();
            if !open || !self.collect(Duration::ZERO, None)?.printed {
                break;
            }
        }
        Ok(())
    }

    fn limit_passed(&self, meter: &Meter, limits: Limits, file: Option<&Path>) -> Option<End> {
        let written = file.and_then(|path| path.metadata().ok());
        if self.stdout.total() > limits.output
            || written.is_some_and(|f| f.len() > OUTPUT_LIMIT as u64)
        {
            Some(End::OutputLimit)
        } else if meter.filled_more_than(limits.memory) {
            Some(End::MemoryLimit)
        } else {
            meter.took_more_than(limits.time).then_some(End::TimeLimit)
        }
    }

    fn has_exited(&self) -> bool {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(sys::waitid(WaitId::Pid(self.pid), peek), Ok(None))
    }

    /// Kills whatever is left of the group, and tells how its leader ended.
    fn kill(&mut self) -> io::Result<(ExitStatus, libc::rusage)> {
        // Until the leader is reaped its id cannot be reused, so these reach nobody else.
        let _ = sys::kill_process_group(self.pid, Signal::KILL);
        let _ = sys::kill_process(self.pid, Signal::KILL);
        self.reaped = true;
        let ending = usage::reap(self.pid);
        while sys::waitpgid(self.pid, WaitOptions::empty()).is_ok() {}
        #[cfg(target_os = "linux")]
        super::strays::sweep_now_and_then();
        ending.map(|(status, usage)| (ExitStatus::from_raw(status), usage))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.kill();
        }
    }
}

struct News {
    printed: bool,
    done: bool,
}

/// Waits until any of these can be read, and tells which can.
fn readable<const N: usize>(
    sources: [Option<BorrowedFd>; N],
    patience: Duration,
) -> Result<[bool; N], NotRun> {
    let watched = sources.iter().flatten();
    let mut watched: Vec<PollFd> = watched.map(|fd| PollFd::new(fd, PollFlags::IN)).collect();
    match poll(&mut watched, Timespec::try_from(patience).ok().as_ref()) {
        Ok(_) | Err(rustix::io::Errno::INTR) => {}
        Err(error) => return Err(cannot_watch(error.into())),
    }
    let mut ready = watched.iter().map(|fd| !fd.revents().is_empty());
    Ok(sources.map(|source| source.is_some() && ready.next() == Some(true)))
}

fn cannot_watch(error: io::Error) -> NotRun {
    NotRun::CannotStart(format!("cannot watch the program: {error}"))
}

/// Sets, on ourselves, what every child is to inherit: a deep stack, as judges give, and no core
/// files. The stack has room for the 64 MB that Node may be told to use.
fn prepare_inheritance() {
    for (resource, wanted) in [(Resource::Stack, 72 * MEGABYTE), (Resource::Core, 0)] {
        let mut limit = sys::getrlimit(resource);
        limit.current = Some(wanted.min(limit.maximum.unwrap_or(u64::MAX)));
        let _ = sys::setrlimit(resource, limit);
    }
    #[cfg(target_os = "linux")]
    super::strays::adopt();
}

#[cfg(target_os = "linux")]
fn exit_signal(pid: Pid) -> Option<OwnedFd> {
    sys::pidfd_open(pid, sys::PidfdFlags::empty()).ok()
}

#[cfg(not(target_os = "linux"))]
fn exit_signal(_: Pid) -> Option<OwnedFd> {
    None
}

/// Has the kernel end an endless loop, should we be killed and so unable to.
#[cfg(target_os = "linux")]
fn stop_spinning_after(pid: Pid, time: Duration) {
    let seconds = Some(time.as_secs().saturating_add(3));
    let limit = sys::Rlimit {
        current: seconds,
        maximum: seconds,
    };
    let _ = sys::prlimit(Some(pid), Resource::Cpu, limit);
}

#[cfg(not(target_os = "linux"))]
fn stop_spinning_after(_: Pid, _: Duration) {}

#[cfg(test)]
mod tests {
    use super::*;

    fn shell(script: &str) -> Process {
        Process::start(Command::new("sh").args(["-c", script]), Stdio::null()).unwrap()
    }

    #[test]
    fn an_exit_is_noticed_without_a_descriptor_for_it_even_if_a_child_holds_the_pipe() {
        for script in ["echo 3", "sleep 600 & echo 3"] {
            let mut process = shell(script);
            process.exit = None;
            let run = process.finish(Limits::TOOL, None).unwrap();
            assert!(run.end.is_clean(), "{run:?}");
            assert_eq!(run.stdout, "3\n");
        }
    }

    #[test]
    fn our_own_memory_is_not_charged_to_the_program() {
        let ballast = std::hint::black_box(vec![1u8; 40 << 20]);
        let limits = Limits {
            memory: 20 * MEGABYTE,
            ..Limits::TOOL
        };
        let run = shell("true").finish(limits, None).unwrap();
        assert!(run.end.is_clean(), "{run:?}");
        drop(ballast);
    }

    #[test]
    fn a_childs_work_counts_toward_the_time_limit() {
        let limits = Limits::TOOL.within(Duration::from_millis(50));
        let process = shell("while :; do :; done & wait");
        let run = process.finish(limits, None).unwrap();
        assert_eq!(run.end, End::TimeLimit);
        assert!(run.time > limits.time);
    }
}
