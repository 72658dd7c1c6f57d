//! In a namespace of process ids, as under Docker or a CI runner.
//!
//! There a session or a group whose leader is outside has the id 0, and `/proc` may describe
//! another namespace.

use std::process::Command;

use serde_json::Value;

use crate::harness::{Folder, assert_passes, assert_verdict, is_available, solve};

/// The JSON result of checking a Baekjoon script, unless this machine makes no namespaces.
fn check_inside(folder: &Folder, flags: &[&str], options: &str, script: &str) -> Option<Value> {
    let unshare = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--pid", "--fork"]);
        command.args(flags);
        command
    };
    let trial = unshare().arg("true").output();
    let works = trial.is_ok_and(|it| it.status.success());
    if !is_available("`unshare`, and the right to make a namespace", works) {
        return None;
    }
    let options = format!("--json --rules baekjoon {options}");
    let check = folder.command(&options, &["--", "sh", "-c", script]);
    let mut command = unshare();
    command.arg(check.get_program()).args(check.get_args());
    command.current_dir(folder.path(""));
    Some(folder.result_of(command.output().unwrap()))
}

#[test]
fn a_daemon_is_swept_up_during_a_search_whose_session_began_outside() {
    // The first run leaves a daemon, and a later one finds it gone. A sweep is due every 256 runs.
    let script = format!(
        "if [ ! -e daemon ]; then
            setsid sh -c 'echo $$ > daemon; exec sleep 600' &
            until [ -s daemon ]; do sleep 0.01; done
        fi
        read pid < daemon; kill -0 $pid || : > swept
        exec {}",
        solve()
    );
    let (folder, options) = (Folder::new(), "--time-limit 600 --boards 270");
    if let Some(result) = check_inside(&folder, &["--mount-proc"], options, &script) {
        assert_passes(&result, "baekjoon");
        assert!(folder.path("swept").exists());
    }
}

#[test]
fn the_time_limit_holds_where_proc_describes_another_namespace() {
    let folder = Folder::with("board", "1 1\n2 89\n95 3\n");
    let options = "--board board --time-limit 0.03";
    if let Some(result) = check_inside(&folder, &[], options, "sleep 600") {
        assert_verdict(&result, "time-limit");
    }
}
