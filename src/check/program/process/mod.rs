//! Starts a process, watches it until it ends or passes a limit, and leaves nothing of it behind.
//!
//! A run takes no thread and no sleep: one `poll` waits for output and for the exit together. The
//! limits are held from outside, because setting them in the child needs `pre_exec`, which turns
//! `posix_spawn` into a slower `fork`, and because the JVM and Node do not start under a cap on
//! their address space.

mod child;
#[cfg(target_os = "linux")]
mod procfs;
#[cfg(target_os = "linux")]
mod strays;
mod stream;
mod usage;

pub(super) use child::Process;
pub(in crate::check) use child::{End, Run};
#[cfg(target_os = "linux")]
pub(crate) use strays::Sweeper;

/// Only Linux hands orphans to us. Elsewhere they go to `init`, and are out of reach.
#[cfg(not(target_os = "linux"))]
pub(crate) struct Sweeper;

#[cfg(not(target_os = "linux"))]
impl Sweeper {
    pub(crate) fn new() -> Sweeper {
        Sweeper
    }
}

/// Ctrl-\ would otherwise end us alone, and leave the program and its folder behind.
pub(crate) fn treat_quit_as_an_interrupt() {
    extern "C" fn handle(_: libc::c_int) {
        crate::interrupt::request();
    }
    // SAFETY: the handler only stores to an atomic. The `ctrlc` crate does not offer this signal.
    unsafe { libc::signal(libc::SIGQUIT, handle as *const () as libc::sighandler_t) };
}
