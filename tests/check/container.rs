//! In a namespace of process ids, as under Docker or a CI runner.
//!
//! There a session or a group whose leader is outside has the id 0, and `/proc` may describe
//! another namespace.

use std::process::Command;

use serde_json::Value;

use crate::harness::{Folder, assert_passes, assert_verdict, say_skipped, solve};

/// The JSON result of checking a Baekjoon script, unless this machine makes no namespaces.
fn check_inside(flags: &[&str], options: &str, script: &str) -> Option<Value> {
    let unshare = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--pid", "--fork"]);
        command.args(flags);
        command
    };
    let trial = unshare().arg("true").output();
    if !trial.is_ok_and(|it| it.status.success()) {
        say_skipped("this machine lets no user make a namespace");
        return None;
    }
    let folder = Folder::with("board", "1 1\n2 89\n95 3\n");
    let options = format!("--json --rules baekjoon --board board {options}");
    let check = folder.command(&options, &["--", "sh", "-c", script]);
    let mut command = unshare();
    command.arg(check.get_program()).args(check.get_args());
    command.current_dir(folder.path(""));
    Some(folder.result_of(command.output().unwrap()))
}

#[test]
fn a_daemon_is_swept_up_during_a_search_whose_session_began_outside() {
    // The first run leaves a daemon, the second lasts until a sweep is due, and the third answers
    // only if the daemon has gone.
    let script = format!(
        "if [ ! -e daemon ]; then
            setsid sh -c 'echo $$ > daemon; exec sleep 600' &
            until [ -s daemon ]; do :; done
        elif [ ! -e slept ]; then : > slept; sleep 2.1
        elif kill -0 $(cat daemon); then exit 1
        fi
        {}",
        solve()
    );
    if let Some(result) = check_inside(&["--mount-proc"], "--time-limit 60", &script) {
        assert_passes(&result, "baekjoon");
    }
}

#[test]
fn the_time_limit_holds_where_proc_describes_another_namespace() {
    if let Some(result) = check_inside(&[], "--time-limit 0.03", "sleep 3; echo 3") {
        assert_verdict(&result, "time-limit");
    }
}
