//! What Linux's `/proc` says of processes. Elsewhere it says nothing.
//!
//! In a container, a parent, group or session that began outside has the id 0. So those stay plain
//! numbers here, and are never asked of rustix, whose `Pid` cannot be 0.

use std::fs;
use std::path::{Path, PathBuf};

use rustix::process::{Pid, getpid};

/// One process or thread.
pub(super) struct Stat {
    /// Whether it is running, or waiting for a core or a disk.
    pub(super) awake: bool,
    pub(super) parent: i32,
    pub(super) group: i32,
    pub(super) session: i32,
    /// Its CPU time, with that of the children it has waited for.
    pub(super) ticks: u32,
    pub(super) pages: u64,
}

impl Stat {
    pub(super) fn of(pid: Pid) -> Option<Stat> {
        Stat::at(Path::new(&format!("/proc/{}", pid.as_raw_pid())))
    }

    fn at(folder: &Path) -> Option<Stat> {
        let line = fs::read(folder.join("stat")).ok()?;
        let line = String::from_utf8_lossy(&line);
        // The name, in brackets, may hold anything. The fields after it are listed in proc(5).
        let fields: Vec<&str> = line.rsplit_once(") ")?.1.split(' ').collect();
        let times = fields.get(11..15)?.iter();
        Some(Stat {
            awake: matches!(fields[0], "R" | "D"),
            parent: fields[1].parse().ok()?,
            group: fields[2].parse().ok()?,
            session: fields[3].parse().ok()?,
            ticks: times.map(|it| it.parse::<u32>().ok()).sum::<Option<_>>()?,
            pages: fields.get(21)?.parse().ok()?,
        })
    }
}

/// Every process. There are none if `/proc` belongs to another namespace, where the same ids mean
/// other processes.
pub(super) fn all_pids() -> impl Iterator<Item = Pid> {
    let pid_in = |path: PathBuf| Pid::from_raw(path.file_name()?.to_str()?.parse().ok()?);
    let is_ours = fs::read_link("/proc/self").ok().and_then(pid_in) == Some(getpid());
    let listing = is_ours.then(|| entries("/proc")).into_iter().flatten();
    listing.filter_map(pid_in)
}

/// The id that was handed out last.
pub(super) fn newest_pid() -> Option<i32> {
    let text = fs::read_to_string("/proc/sys/kernel/ns_last_pid").ok()?;
    text.trim().parse().ok()
}

pub(super) fn threads(pid: Pid) -> impl Iterator<Item = Stat> {
    entries(&format!("/proc/{}/task", pid.as_raw_pid())).filter_map(|thread| Stat::at(&thread))
}

/// The most memory that we have held, in bytes. A new process's account starts from it.
pub(super) fn own_peak() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(0) * 1024
}

fn entries(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let listing = fs::read_dir(folder).into_iter().flatten();
    listing.flatten().map(|entry| entry.path())
}
