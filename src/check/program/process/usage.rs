//! The time and memory that a process group has used.

use std::io;
use std::time::{Duration, Instant};

use rustix::process::Pid;

#[cfg(target_os = "linux")]
use super::procfs::{self, own_peak};

/// How long a process runs between two looks at what it uses. Most runs end before the first.
pub(super) const LOOK_EVERY: Duration = Duration::from_millis(20);

/// Adds up one run's use from looks at it while it lasts, and from the kernel's account at its end.
///
/// Time is CPU time plus time asleep. A process that waits for a core is neither running nor
/// asleep, so a busy machine adds nothing, while one that blocks for ever still meets the limit.
pub(super) struct Meter {
    group: Pid,
    started: Instant,
    last_look: Instant,
    /// The CPU time that earlier runs in the same process took, once that is known.
    earlier: Option<Duration>,
    cpu: Duration,
    asleep: Duration,
    /// The time during which the system would not show the process. All of it has to count.
    unseen: Duration,
    memory: u64,
    /// The kernel's high-water mark, which starts from ours and not from zero.
    reported_memory: u64,
}

impl Meter {
    pub(super) fn new(group: Pid) -> Meter {
        Meter {
            earlier: Some(Duration::ZERO),
            ..Meter::resumed(group)
        }
    }

    /// For a process that has run before. Its CPU time counts from the first look, which spares
    /// short runs a look of their own.
    pub(super) fn resumed(group: Pid) -> Meter {
        let now = Instant::now();
        Meter {
            group,
            started: now,
            last_look: now,
            earlier: None,
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            unseen: Duration::ZERO,
            memory: 0,
            reported_memory: 0,
        }
    }

    pub(super) fn look(&mut self) {
        #[cfg(target_os = "linux")]
        let seen = Snapshot::from_proc(self.group);
        #[cfg(not(target_os = "linux"))]
        let seen = Snapshot::from_ps(self.group);
        // A long gap means that we were held up, and says little about the program.
        let gap = self.last_look.elapsed().min(2 * LOOK_EVERY);
        self.last_look = Instant::now();
        let Some(seen) = seen else {
            self.unseen += gap;
            return;
        };
        let earlier = *self.earlier.get_or_insert(seen.cpu);
        let cpu = self.cpu.max(seen.cpu.saturating_sub(earlier));
        if !seen.awake {
            self.asleep += gap.saturating_sub(cpu - self.cpu);
        }
        self.cpu = cpu;
        self.memory = self.memory.max(seen.memory);
    }

    /// Takes in the kernel's account of a process that has ended.
    pub(super) fn finish(&mut self, usage: &libc::rusage) {
        let span = |time: libc::timeval| {
            Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
        };
        self.cpu = self.cpu.max(span(usage.ru_utime) + span(usage.ru_stime));
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        self.reported_memory = usage.ru_maxrss as u64 * unit;
    }

    pub(super) fn time(&self) -> Duration {
        (self.cpu + self.asleep).max(self.unseen)
    }

    pub(super) fn took_more_than(&self, limit: Duration) -> bool {
        // The last resort, for a process that seems awake and never gets anywhere.
        let stuck = self.started.elapsed() / 100 > limit.max(Duration::from_secs(1));
        self.time() > limit || stuck
    }

    pub(super) fn filled_more_than(&self, limit: u64) -> bool {
        // The kernel counts resident pages in batches, so two readings may differ by a little.
        let is_its_own = || self.reported_memory > own_peak() + (1 << 20);
        self.memory > limit || (self.reported_memory > limit && is_its_own())
    }
}

/// Only Linux starts a child's account of memory from ours.
#[cfg(not(target_os = "linux"))]
fn own_peak() -> u64 {
    0
}

/// Waits for a child, and gives its raw status and what it used.
pub(super) fn reap(pid: Pid) -> io::Result<(i32, libc::rusage)> {
    let mut status = 0;
    loop {
        // SAFETY: `rusage` is plain integers, and both pointers are to live locals. Neither std
        // nor rustix offers `wait4`, the one call that gives a single child's usage.
        let (reaped, usage) = unsafe {
            let mut usage = std::mem::zeroed();
            let reaped = libc::wait4(pid.as_raw_pid(), &mut status, 0, &mut usage);
            (reaped, usage)
        };
        if reaped > 0 {
            return Ok((status, usage));
        }
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
}

/// A process group at one moment, if any of it can be seen.
#[derive(Debug, Default)]
struct Snapshot {
    cpu: Duration,
    memory: u64,
    /// Whether any of its threads is running, or waiting for a core or a disk.
    awake: bool,
}

impl Snapshot {
    #[cfg(target_os = "linux")]
    fn from_proc(group: Pid) -> Option<Snapshot> {
        let tick = Duration::from_secs(1) / ::procfs::ticks_per_second() as u32;
        let mut seen = None;
        for (process, stat) in procfs::group(group) {
            let seen: &mut Snapshot = seen.get_or_insert_default();
            // With the time of the children that it has waited for.
            let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
            seen.cpu += tick * ticks as u32;
            seen.memory += stat.rss * ::procfs::page_size();
            seen.awake = seen.awake || procfs::is_awake(&process, &stat);
        }
        seen
    }

    /// The slow way, which works on any Unix.
    #[cfg(any(test, not(target_os = "linux")))]
    fn from_ps(group: Pid) -> Option<Snapshot> {
        use std::process::Command;

        let columns = ["pgid=", "rss=", "time=", "state="].map(|column| ["-o", column]);
        let listing = Command::new("ps").arg("-A").args(columns.concat()).output();
        let listing = listing.map(|output| output.stdout).unwrap_or_default();
        let mut seen = None;
        for line in String::from_utf8_lossy(&listing).lines() {
            if let [id, kilobytes, time, state] = line.split_whitespace().collect::<Vec<_>>()[..]
                && id.parse() == Ok(group.as_raw_pid())
            {
                let seen: &mut Snapshot = seen.get_or_insert_default();
                let parts = time.split(':').map(|part| part.parse().unwrap_or(0.0));
                seen.cpu += Duration::from_secs_f64(parts.fold(0.0, |sum, part| sum * 60.0 + part));
                seen.memory += kilobytes.parse().unwrap_or(0) * 1024;
                seen.awake |= state.starts_with(['R', 'D', 'U']);
            }
        }
        seen
    }
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};

    use super::super::Process;
    use super::*;

    /// A process that is never asleep can be charged only for what it gets of a core.
    #[test]
    #[cfg(target_os = "linux")]
    fn a_process_that_wants_a_core_is_never_counted_as_asleep() {
        let mut command = Command::new("sh");
        let spinner = Process::start(command.args(["-c", "while :; do :; done"]), Stdio::null());
        let spinner = spinner.unwrap();
        while Snapshot::from_proc(spinner.pid).unwrap().cpu.is_zero() {}
        let mut meter = Meter::new(spinner.pid);
        (0..50).for_each(|_| meter.look());
        assert_eq!(meter.asleep, Duration::ZERO);
        assert_eq!(meter.time(), meter.cpu);
    }

    #[test]
    fn time_asleep_counts() {
        let sleeper = Process::start(Command::new("sleep").arg("600"), Stdio::null()).unwrap();
        let mut meter = Meter::new(sleeper.pid);
        let has_slept = |_| {
            std::thread::sleep(Duration::from_millis(5));
            meter.look();
            meter.time() > meter.cpu
        };
        assert!((0..1000).any(has_slept));
    }

    #[test]
    fn time_unseen_counts_once_though_the_kernel_reports_it_too() {
        let mut meter = Meter::new(Pid::from_raw(i32::MAX).unwrap());
        std::thread::sleep(Duration::from_millis(5));
        meter.look();
        let unseen = meter.time();
        assert!(unseen >= Duration::from_millis(5));
        meter.cpu = unseen;
        assert_eq!(meter.time(), unseen);
    }

    #[test]
    fn memory_counts_even_in_a_run_that_was_never_looked_at() {
        // More than we hold, since a child's account starts from that.
        let bytes = own_peak() + (100 << 20);
        let mut command = Command::new("dd");
        command.args([
            "if=/dev/zero",
            "of=/dev/null",
            "count=1",
            &format!("bs={bytes}"),
        ]);
        let mut process = Process::start(&mut command, Stdio::null()).unwrap();
        let mut meter = Meter::new(process.pid);
        meter.finish(&reap(process.pid).unwrap().1);
        process.reaped = true;
        assert!(meter.filled_more_than(bytes - (10 << 20)));
        assert!(!meter.filled_more_than(bytes + (50 << 20)));
    }

    #[test]
    fn ps_sees_a_sleeping_group_and_its_memory() {
        let sleeper = Process::start(Command::new("sleep").arg("600"), Stdio::null()).unwrap();
        let mut looks = (0..100).filter_map(|_| Snapshot::from_ps(sleeper.pid));
        assert!(looks.any(|seen| !seen.awake && seen.memory > 100_000));
    }
}
