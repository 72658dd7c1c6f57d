//! What Linux's `/proc` says of processes.
//!
//! In a container, a parent, group or session that began outside has the id 0. So those stay plain
//! numbers, and are never asked of rustix, whose `Pid` cannot be 0.

use procfs::process::{Process, Stat};
use procfs::{Current, LoadAverage};
use rustix::process::{Pid, getpid};

/// This process, unless `/proc` belongs to another namespace, where the same ids mean other
/// processes.
pub(super) fn myself() -> Option<Process> {
    let process = Process::myself().ok();
    process.filter(|it| it.pid == getpid().as_raw_pid())
}

/// Every process from this id on.
fn processes_from(first: i32) -> impl Iterator<Item = (Process, Stat)> {
    // `procfs::all_processes` opens every one, which is most of the cost of a look.
    let listed = myself().and_then(|_| std::fs::read_dir("/proc").ok());
    let names = listed.into_iter().flatten().flatten();
    let ids = names.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    ids.filter(move |&id| id >= first)
        .filter_map(|id| Process::new(id).ok())
        .filter_map(|process| process.stat().ok().map(|stat| (process, stat)))
}

pub(super) fn group(leader: Pid) -> impl Iterator<Item = (Process, Stat)> {
    let leader = leader.as_raw_pid();
    // Ids are handed out in order, so a member's is above its leader's until they wrap round.
    let newest = LoadAverage::current().map_or(0, |load| load.latest_pid as i32);
    let first = if newest < leader { 0 } else { leader };
    processes_from(first).filter(move |(_, stat)| stat.pgrp == leader)
}

pub(super) fn children() -> impl Iterator<Item = Stat> {
    let us = getpid().as_raw_pid();
    processes_from(0).filter_map(move |(_, stat)| (stat.ppid == us).then_some(stat))
}

/// Whether any of its threads is running, or waiting for a core or a disk.
pub(super) fn is_awake(process: &Process, stat: &Stat) -> bool {
    let awake = |stat: &Stat| matches!(stat.state, 'R' | 'D');
    let threads = || process.tasks().into_iter().flatten().flatten();
    awake(stat) || threads().any(|thread| thread.stat().is_ok_and(|it| awake(&it)))
}

/// The most memory that we have held, in bytes. A new process's account starts from it.
pub(super) fn own_peak() -> u64 {
    let status = Process::myself().and_then(|us| us.status());
    status.ok().and_then(|it| it.vmhwm).unwrap_or(0) * 1024
}
