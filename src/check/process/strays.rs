//! Processes that left their program's group, and so outlived it.
//!
//! Linux hands such orphans to us. Elsewhere they go to `init`, and are out of reach.

use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use rustix::process::{self as sys, Pid, Signal, WaitOptions};

use super::procfs::{Stat, all_pids};

/// Asks to become the parent of every orphan among our descendants.
pub(super) fn adopt() {
    #[cfg(target_os = "linux")]
    let _ = sys::set_child_subreaper(Some(sys::getpid()));
}

/// Keeps daemons from piling up during a search. A process that we started is in our session, so
/// this is safe while others run.
pub(super) fn sweep_now_and_then() {
    static LAST: Mutex<Option<Instant>> = Mutex::new(None);
    let Ok(mut last) = LAST.try_lock() else {
        return;
    };
    if last.get_or_insert_with(Instant::now).elapsed() > Duration::from_secs(2) {
        if let Some(us) = Stat::of(sys::getpid()) {
            sweep(|stat| stat.session != us.session);
        }
        *last = Some(Instant::now());
    }
}

/// The process groups of children that are not ours to kill. A shell leaves some when it replaces
/// itself with us, as for `> >(filter)`.
static INHERITED: OnceLock<Vec<i32>> = OnceLock::new();

fn children() -> impl Iterator<Item = (Pid, Stat)> {
    let us = sys::getpid().as_raw_pid();
    all_pids().filter_map(move |pid| Some((pid, Stat::of(pid).filter(|it| it.parent == us)?)))
}

/// When it is dropped, it kills every child that this process has gained since it was made.
pub(crate) struct Sweeper(());

impl Sweeper {
    pub(crate) fn new() -> Sweeper {
        INHERITED.get_or_init(|| children().map(|(_, stat)| stat.group).collect());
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
    let is_inherited = |stat: &Stat| INHERITED.get().is_some_and(|it| it.contains(&stat.group));
    let strays = children()
        .filter(|(_, stat)| chosen(stat) && !is_inherited(stat))
        .map(|(pid, _)| pid);
    let killed = strays.filter(|pid| sys::kill_process(*pid, Signal::KILL).is_ok());
    killed
        .filter(|pid| sys::waitpid(Some(*pid), WaitOptions::empty()).is_ok())
        .count()
}
