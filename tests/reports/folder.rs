//! What a run adds to the folder, and what it leaves alone.

use std::fs;

use assert_cmd::Command;
use tempfile::tempdir;

use crate::run::{contents, explain, ladderdiff, names};

const DEAD_END: &str = "1 1\n2 89\n95 3\n";
const PAST_THE_SNAKE: &str = "1 1\n2 88\n94 3\n";
const NO_WAY_UP: &str = "1\n1\n3 20\n6\n94 10\n95 30\n96 40\n97 50\n98 60\n99 70\n";

#[test]
fn the_index_lists_earlier_runs_and_forgets_deleted_reports() {
    let out = tempdir().unwrap();
    let out = out.path();
    explain("visited-start", PAST_THE_SNAKE, out);
    explain("roll-then-jump", PAST_THE_SNAKE, out);
    fs::remove_file(out.join("roll-then-jump.md")).unwrap();
    explain("greedy", DEAD_END, out);

    let files = contents(out);
    let rows = files["index.md"]
        .lines()
        .filter(|row| row.starts_with("| ["));
    let rows = Vec::from_iter(rows);
    assert_eq!(rows.len(), 2);
    assert!(rows[0].contains("ladder 2→89, snake 95→3.<br>Right answer: 3. Its answer: -1."));
    assert!(rows[1].starts_with("| [visited-start](visited-start.md) |"));
    let links = files["index.html"].split("href=\"").skip(1);
    let links = links.filter_map(|rest| rest.split('"').next());
    assert_eq!(Vec::from_iter(links), ["greedy.html", "visited-start.html"]);
}

#[test]
fn a_new_report_replaces_every_file_of_the_solvers_last_one() {
    let out = tempdir().unwrap();
    let out = out.path();
    explain("flag-bfs", &NO_WAY_UP.replace("99 70", "99 93"), out);
    assert_eq!(
        names(out),
        "flag-bfs.html flag-bfs.md flag-bfs.queue.svg flag-bfs.svg index.html index.md"
    );
    explain("flag-bfs", NO_WAY_UP, out);
    assert_eq!(
        names(out),
        "flag-bfs.html flag-bfs.md flag-bfs.svg index.html index.md"
    );
    assert!(contents(out)["flag-bfs.md"].contains("# flag-bfs returns no answer"));
}

#[test]
fn files_that_are_not_our_reports_are_left_alone() {
    let (out, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let out = out.path();
    explain("greedy", DEAD_END, elsewhere.path());
    fs::write(out.join("greedy.md"), "my notes").unwrap();
    fs::write(out.join("greedy-2.svg"), "").unwrap();
    fs::create_dir(out.join("greedy-3.html")).unwrap();
    // A report that someone has kept under another name is theirs.
    fs::copy(elsewhere.path().join("greedy.md"), out.join("greedy-4.md")).unwrap();
    fs::write(out.join("index.html"), "my home page").unwrap();
    let theirs = contents(out);

    for _ in 0..2 {
        assert_eq!(explain("greedy", DEAD_END, out), "greedy-5.md");
    }
    let mut ours = contents(out);
    for (name, text) in theirs {
        assert_eq!(ours.remove(&name), Some(text));
    }
    assert_eq!(
        Vec::from_iter(ours.keys()),
        [
            "greedy-5.html",
            "greedy-5.md",
            "greedy-5.svg",
            "index-2.html",
            "index-2.md"
        ]
    );
    assert!(ours["greedy-5.md"].contains("](greedy-5.svg)"));
    assert!(ours["greedy-5.md"].contains("](index-2.md)"));
    assert_eq!(ours["index-2.md"].matches("[greedy]").count(), 1);
}

#[test]
#[cfg(unix)]
fn a_link_is_neither_followed_nor_replaced() {
    use std::os::unix::fs::symlink;

    let (out, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let (out, elsewhere) = (out.path(), elsewhere.path());
    explain("greedy", DEAD_END, elsewhere);
    let before = contents(elsewhere);
    symlink(elsewhere.join("greedy.md"), out.join("greedy.md")).unwrap();
    symlink(elsewhere.join("missing"), out.join("greedy-2.html")).unwrap();

    assert_eq!(explain("greedy", "1 1\n2 83\n95 3\n", out), "greedy-3.md");
    assert_eq!(contents(elsewhere), before);
    assert!(out.join("greedy.md").is_symlink() && out.join("greedy-2.html").is_symlink());
}

#[test]
#[cfg(unix)]
fn what_a_program_is_called_and_what_it_prints_stay_text() {
    let out = tempdir().unwrap();
    let mut check = ladderdiff(&["check", "--seed", "1"], out.path());
    let script = r"printf '<i>\033[2J'";
    let run = check.args(["--", "sh", "-c", script]).assert().code(1);
    assert!(!run.get_output().stdout.contains(&0x1b));

    let mut files = contents(out.path());
    files.retain(|name, _| !name.ends_with(".md"));
    assert_eq!(files.len(), 3);
    assert!(files.values().all(|text| !text.contains("<i>")));
    assert!(
        files
            .values()
            .any(|text| text.contains(r"&#60;i&#62;\u{1b}[2J"))
    );
}

#[test]
fn a_report_has_the_permissions_of_any_new_file() {
    let out = tempdir().unwrap();
    explain("greedy", DEAD_END, out.path());
    fs::write(out.path().join("plain"), "").unwrap();
    let permissions = |name| fs::metadata(out.path().join(name)).unwrap().permissions();
    assert_eq!(permissions("greedy.html"), permissions("plain"));
}

#[test]
fn an_unwritable_folder_is_refused_even_when_there_would_be_nothing_to_write() {
    let home = tempdir().unwrap();
    let file = home.path().join("file");
    fs::write(&file, "mine").unwrap();
    for out in [
        file.clone(),
        file.join("below"),
        home.path().join("x".repeat(300)),
    ] {
        let mut hunt = ladderdiff(&["hunt", "distance-bfs", "--boards", "1"], &out);
        let run = hunt.assert().code(2).stdout("");
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.contains(out.to_str().unwrap()) && message.contains("--out"));
    }
    assert_eq!(
        contents(home.path()),
        [("file".into(), "mine".into())].into()
    );
}

#[test]
fn the_folder_is_made_only_when_there_is_a_report_for_it() {
    let home = tempdir().unwrap();
    let out = home.path().join("deep/down");
    let mut hunt = ladderdiff(&["hunt", "reference", "--boards", "1"], &out);
    hunt.assert().success();
    assert_eq!(names(home.path()), "");
    assert_eq!(explain("greedy", DEAD_END, &out), "greedy.md");
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_the_old_report_as_it_was() {
    let out = tempdir().unwrap();
    explain("greedy", DEAD_END, out.path());
    let before = contents(out.path());

    // A limit on file size stands in for a full disk. The picture fits, and the HTML page does not.
    let blocks = (before["greedy.svg"].len() + before["greedy.html"].len()) / 2 / 1024;
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
    let mut limited = Command::new("bash");
    limited.args(["-c", &script, "bash", env!("CARGO_BIN_EXE_ladderdiff")]);
    limited
        .args(["explain", "greedy", "--no-shrink", "--out"])
        .arg(out.path());
    let run = limited.write_stdin("1 1\n2 83\n95 3\n").assert().code(2);

    assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("2 83\n"));
    assert!(contents(out.path()) == before);
}

#[test]
fn a_pass_under_other_rules_leaves_a_built_in_solvers_report_current() {
    let out = tempdir().unwrap();
    explain("mark-only", "[[-1,-1,-1],[-1,-1,-1],[-1,3,9]]", out.path());
    let before = contents(out.path());
    for boards in ["10", "20"] {
        let words = [
            "hunt",
            "mark-only",
            "--rules",
            "baekjoon",
            "--boards",
            boards,
        ];
        ladderdiff(&words, out.path()).assert().success();
    }
    let after = contents(out.path());
    assert_eq!(after["mark-only.md"], before["mark-only.md"]);
    assert!(
        after["index.md"].contains("Its answer: 2.<br>It passed 20 boards under Baekjoon rules. |")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_ends_the_wait_for_a_locked_folder() {
    use std::process::{Command, Stdio};

    let out = tempdir().unwrap();
    let held = fs::File::open(out.path()).unwrap();
    held.lock().unwrap();
    let mut hunt = Command::new(env!("CARGO_BIN_EXE_ladderdiff"));
    hunt.args(["hunt", "visited-start", "--seed", "1", "--out"])
        .arg(out.path());
    let mut child = hunt.stdout(Stdio::null()).spawn().unwrap();
    let pause = || std::thread::sleep(std::time::Duration::from_millis(20));

    // It has the folder open only while it is at the lock.
    let open_files = format!("/proc/{}/fd", child.id());
    let is_waiting = || {
        let mut files = fs::read_dir(&open_files).unwrap().flatten();
        files.any(|file| fs::read_link(file.path()).is_ok_and(|path| path == out.path()))
    };
    while !is_waiting() {
        assert_eq!(child.try_wait().unwrap(), None, "it did not wait");
        pause();
    }
    assert_eq!(names(out.path()), "");
    let interrupt = format!("kill -INT {}", child.id());
    Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    let ended = (0..3_000).find_map(|_| {
        child.try_wait().unwrap().or_else(|| {
            pause();
            None
        })
    });
    drop(held);
    child.wait().unwrap();
    assert_eq!(ended.and_then(|status| status.code()), Some(130));
    assert!(out.path().join("visited-start.md").exists());
}
