//! What a run adds to the folder, and what it leaves alone.

use std::fs;

use assert_cmd::Command;

use crate::common::{BOARD, Folder, assert_says};
use crate::run::explained;

const PAST_THE_SNAKE: &str = "1 1\n2 88\n94 3\n";
const NO_WAY_UP: &str = "1\n1\n3 20\n6\n94 10\n95 30\n96 40\n97 50\n98 60\n99 70\n";

/// Explains a board as it is, into the folder itself, and returns the name of the Markdown page.
fn explain(folder: &Folder, solver: &str, board: &str) -> String {
    let run = folder.feed(
        &format!("explain {solver} --no-shrink --json --out ."),
        board,
    );
    run.result(0)["report"].as_str().unwrap().replace("./", "")
}

fn names(folder: &Folder) -> String {
    Vec::from_iter(folder.files("").into_keys()).join(" ")
}

#[test]
fn the_index_lists_earlier_runs_and_forgets_deleted_reports() {
    let folder = Folder::new();
    explain(&folder, "visited-start", PAST_THE_SNAKE);
    explain(&folder, "roll-then-jump", PAST_THE_SNAKE);
    fs::remove_file(folder.path("roll-then-jump.md")).unwrap();
    explain(&folder, "greedy", BOARD);

    let (index, page) = (folder.read("index.md"), folder.read("index.html"));
    let rows = Vec::from_iter(index.lines().filter(|row| row.starts_with("| [")));
    assert_eq!(rows.len(), 2);
    assert!(rows[0].contains("ladder 2→89, snake 95→3.<br>Right answer: 3. Its answer: -1."));
    assert!(rows[1].starts_with("| [visited-start](visited-start.md) |"));
    let links = page.split("href=\"").skip(1);
    let links = links.filter_map(|rest| rest.split('"').next());
    assert_eq!(Vec::from_iter(links), ["greedy.html", "visited-start.html"]);
}

#[test]
fn a_new_report_replaces_every_file_of_the_solvers_last_one() {
    let folder = Folder::new();
    let all = "flag-bfs.html flag-bfs.md flag-bfs.queue.svg flag-bfs.svg index.html index.md";
    explain(&folder, "flag-bfs", &NO_WAY_UP.replace("99 70", "99 93"));
    assert_eq!(names(&folder), all);
    explain(&folder, "flag-bfs", NO_WAY_UP);
    assert_eq!(names(&folder), all.replace("flag-bfs.queue.svg ", ""));
    assert!(folder.read("flag-bfs.md").contains("returns no answer"));
}

#[test]
fn files_that_are_not_our_reports_are_left_alone() {
    let folder = Folder::new();
    folder.write("greedy.md", "my notes");
    folder.write("greedy-2.svg", "");
    fs::create_dir(folder.path("greedy-3.html")).unwrap();
    // A report that someone has kept under another name is theirs.
    folder.write("greedy-4.md", explained("greedy", BOARD, "md"));
    folder.write("index.html", "my home page");
    let theirs = folder.files("");

    for _ in 0..2 {
        assert_eq!(explain(&folder, "greedy", BOARD), "greedy-5.md");
    }
    let mut ours = folder.files("");
    for (name, text) in theirs {
        assert_eq!(ours.remove(&name), Some(text));
    }
    assert_says(&ours["greedy-5.md"], &["](greedy-5.svg)", "](index-2.md)"]);
    assert_eq!(ours["index-2.md"].matches("[greedy]").count(), 1);
    let new = "greedy-5.html greedy-5.md greedy-5.svg index-2.html index-2.md";
    assert_eq!(Vec::from_iter(ours.into_keys()).join(" "), new);
}

#[test]
#[cfg(unix)]
fn a_link_is_neither_followed_nor_replaced() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    explain(&elsewhere, "greedy", BOARD);
    let before = elsewhere.files("");
    let links = [("greedy.md", "greedy.md"), ("greedy-2.html", "missing")];
    for (link, target) in links {
        std::os::unix::fs::symlink(elsewhere.path(target), folder.path(link)).unwrap();
    }
    assert_eq!(explain(&folder, "greedy", "1 1 2 83 95 3"), "greedy-3.md");
    assert_eq!(elsewhere.files(""), before);
    assert!(links.iter().all(|(link, _)| folder.path(link).is_symlink()));
}

#[test]
#[cfg(unix)]
fn what_a_program_is_called_and_what_it_prints_stay_text() {
    let folder = Folder::new();
    let printed = folder.run(r"check --seed 1 -- printf <i>\033[2J").stdout(1);
    assert!(!printed.contains('\x1b'));

    let mut files = folder.files("reports");
    files.retain(|name, _| !name.ends_with(".md"));
    assert_eq!(files.len(), 3);
    let all = String::from_iter(files.into_values());
    assert!(!all.contains("<i>") && all.contains(r"&#60;i&#62;\u{1b}[2J"));
}

#[test]
fn a_report_has_the_permissions_of_any_new_file() {
    let folder = Folder::new();
    explain(&folder, "greedy", BOARD);
    folder.write("plain", "");
    let permissions = |name| fs::metadata(folder.path(name)).unwrap().permissions();
    assert_eq!(permissions("greedy.html"), permissions("plain"));
}

#[test]
fn an_unwritable_folder_is_refused_even_when_there_would_be_nothing_to_write() {
    let folder = Folder::new();
    folder.write("file", "mine");
    for out in ["file", "file/below", &"x".repeat(300)] {
        let hunt = || folder.run(&format!("hunt reference --boards 1 --out {out}"));
        hunt().assert_refused(&format!("cannot write reports to {out}:"));
        hunt().assert_refused("Choose another folder with --out");
    }
    assert_eq!(folder.files(""), [("file".into(), "mine".into())].into());
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_the_old_report_as_it_was() {
    let folder = Folder::new();
    explain(&folder, "greedy", BOARD);
    let before = folder.files("");

    // A limit on file size stands in for a full disk. The picture fits, and the HTML page does not.
    let blocks = (before["greedy.svg"].len() + before["greedy.html"].len()) / 2 / 1024;
    let explain = "exec \"$0\" explain greedy --no-shrink --out .";
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; {explain}");
    let mut limited = Command::new("bash");
    limited.args(["-c", &script, env!("CARGO_BIN_EXE_ladderdiff")]);
    limited.current_dir(folder.path(""));
    let run = limited.write_stdin("1 1\n2 83\n95 3\n").assert().code(2);

    assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("2 83\n"));
    assert!(folder.files("") == before);
}

#[test]
fn a_pass_under_other_rules_leaves_a_built_in_solvers_report_current() {
    let folder = Folder::new();
    explain(&folder, "mark-only", "[[-1,-1,-1],[-1,-1,-1],[-1,3,9]]");
    let before = folder.read("mark-only.md");
    for boards in [10, 20] {
        let words = format!("hunt mark-only --rules baekjoon --boards {boards} --out .");
        folder.run(&words).stdout(0);
    }
    assert_eq!(folder.read("mark-only.md"), before);
    let card = "Its answer: 2.<br>It passed 20 boards under Baekjoon rules. |";
    assert_says(&folder.read("index.md"), &[card]);
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_ends_the_wait_for_a_locked_folder() {
    let folder = Folder::new();
    let held = fs::File::open(folder.path("")).unwrap();
    held.lock().unwrap();
    let mut hunt = folder.command("hunt visited-start --seed 1 --out .");
    let mut child = hunt.stdout(std::process::Stdio::null()).spawn().unwrap();
    let pause = || std::thread::sleep(std::time::Duration::from_millis(20));

    // It has the folder open only while it is at the lock.
    let open_files = format!("/proc/{}/fd", child.id());
    let is_waiting = || {
        let mut files = fs::read_dir(&open_files).unwrap().flatten();
        files.any(|file| fs::read_link(file.path()).is_ok_and(|path| path == folder.path("")))
    };
    while !is_waiting() {
        assert_eq!(child.try_wait().unwrap(), None, "it did not wait");
        pause();
    }
    assert_eq!(names(&folder), "");
    let interrupt = format!("kill -INT {}", child.id());
    Command::new("sh").args(["-c", &interrupt]).unwrap();
    let ended = (0..3_000).find_map(|_| {
        pause();
        child.try_wait().unwrap()
    });
    drop(held);
    child.wait().unwrap();
    assert_eq!(ended.and_then(|status| status.code()), Some(130));
    assert!(folder.path("visited-start.md").exists());
}
