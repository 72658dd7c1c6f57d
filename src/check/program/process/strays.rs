//! Processes that left their program's group, and so outlived it.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use procfs::process::Stat;
use rustix::process::{self as sys, Pid, Signal, WaitOptions};

use super::procfs::{children, myself};

/// Asks to become the parent of every orphan among our descendants.
pub(super) fn adopt() {
    let _ = sys::set_child_subreaper(Some(sys::getpid()));
}

/// Keeps daemons from piling up during a search, by a sweep on every 256th call. A process that we
/// started is in our session, so this is safe while others run.
pub(super) fn sweep_now_and_then() {
    static CALLS: AtomicU64 = AtomicU64::new(1);
    if CALLS.fetch_add(1, Relaxed).is_multiple_of(256)
        && let Some(us) = myself().and_then(|us| us.stat().ok())
    {
        sweep(|stat| stat.session != us.session);
    }
}

/// The process groups of children that are not ours to kill. A shell leaves some when it replaces
/// itself with us, as for `> >(filter)`.
static INHERITED: OnceLock<Vec<i32>> = OnceLock::new();

/// When it is dropped, it kills every child that this process has gained since it was made.
pub(crate) struct Sweeper(());

impl Sweeper {
    pub(crate) fn new() -> Sweeper {
        INHERITED.get_or_init(|| children().map(|stat| stat.pgrp).collect());
        Sweeper(())
    }
}

impl Drop for Sweeper {
    fn drop(&mut self) {
        // A child's death hands us its own children.
        while sweep(|_| true) > 0 {}
    }
}

/// Kills and reaps the chosen ones among our children, and counts them.
fn sweep(chosen: impl Fn(&Stat) -> bool) -> usize {
    let is_inherited = |stat: &Stat| INHERITED.get().is_some_and(|it| it.contains(&stat.pgrp));
    let strays = children()
        .filter(|stat| chosen(stat) && !is_inherited(stat))
        .filter_map(|stat| Pid::from_raw(stat.pid));
    let killed = strays.filter(|pid| sys::kill_process(*pid, Signal::KILL).is_ok());
    killed
        .filter(|pid| sys::waitpid(Some(*pid), WaitOptions::empty()).is_ok())
        .count()
}
