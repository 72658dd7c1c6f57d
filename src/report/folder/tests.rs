use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use super::{Folder, Identity};
use crate::explain::tests::stub::Stub;
use crate::report::FailureReport;
use crate::report::tests::report_of;
use crate::{Board, Outcome, Rules};

fn board() -> Board {
    Board::new(Rules::Baekjoon, [(2, 89), (95, 3)]).unwrap()
}

fn report(name: &str, file: Option<&Path>) -> FailureReport {
    report_of(name, file, &Stub::saying(Outcome::Answer(7)), &[board()]).unwrap()
}

/// A folder that holds programs, and `reports`.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(tempdir().unwrap())
    }

    /// The folder as a new run sees it.
    fn folder(&self) -> Folder {
        Folder::open(&self.0.path().join("reports")).unwrap()
    }

    fn program(&self, path: &str) -> PathBuf {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, "").unwrap();
        path
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join("reports").join(file)).unwrap()
    }

    fn pass(&self, who: &Identity, boards: u64) {
        let folder = self.folder();
        folder.passed(who.clone(), Rules::Baekjoon, boards);
        folder.write_index().unwrap();
    }

    /// Each group of the index, with its solvers.
    fn groups(&self) -> String {
        let index = self.read("index.md");
        let lines = index
            .lines()
            .filter(|line| !line.starts_with("| Solver") && !line.starts_with("| ---"));
        let words = lines.filter_map(|line| match line.strip_prefix("| ") {
            Some(row) => row.trim_start_matches('[').split([']', ' ']).next(),
            None => line.strip_prefix("###"),
        });
        Vec::from_iter(words).join(" ").trim().to_owned()
    }
}

fn file_name(written: Result<PathBuf, super::Error>) -> String {
    written.unwrap().file_name().unwrap().display().to_string()
}

#[test]
fn a_program_is_known_by_its_file_however_that_is_typed() {
    let home = Home::new();
    let (a, b) = (home.program("a/x.py"), home.program("b/x.py"));
    for (name, file, page) in [
        ("x.py", &a, "x-py.md"),
        ("x.py", &b, "x-py-2.md"),
        ("../b/./x.py", &b, "x-py-2.md"),
        ("x.py", &b, "x-py-2.md"),
        ("x.py", &a, "x-py.md"),
    ] {
        assert_eq!(
            file_name(home.folder().write(&report(name, Some(file)))),
            page
        );
    }
    let index = home.read("index.md");
    assert!(index.contains("../a/x.py") && index.contains("../b/x.py"));
    assert!(!index.contains(home.0.path().to_str().unwrap()));

    // A gap in the numbers does not give a program a second report.
    fs::remove_file(home.0.path().join("reports/x-py.md")).unwrap();
    assert_eq!(
        file_name(home.folder().write(&report("x.py", Some(&b)))),
        "x-py-2.md"
    );
}

#[test]
fn a_repaired_program_shows_as_passed_until_it_fails_again() {
    let home = Home::new();
    let file = home.program("x.py");
    let who = Identity::program("x.py", Some(&file));
    home.folder().write(&report("x.py", Some(&file))).unwrap();
    let fresh = [home.read("x-py.md"), home.read("x-py.html")];

    home.pass(&who, 10);
    home.pass(&who, 2_000);
    assert_eq!(home.groups(), "Passed (1) x.py");
    assert!(!home.read("index.md").contains("Its answer"));
    for page in [home.read("x-py.md"), home.read("x-py.html")] {
        assert_eq!(page.matches("Out of date.").count(), 1);
        assert!(page.contains("It passed 2,000 boards") && page.contains("says 7"));
    }
    assert_eq!(home.folder().counterexample(&who), Some(vec![board()]));

    home.folder().write(&report("x.py", Some(&file))).unwrap();
    assert_eq!(home.groups(), "Fault not named: wrong answer (1) x.py");
    assert_eq!([home.read("x-py.md"), home.read("x-py.html")], fresh);
}

#[test]
fn programs_are_grouped_by_what_the_last_check_found() {
    let home = Home::new();
    let (folder, who) = (home.folder(), |name| Identity::program(name, None));
    for (name, fault) in [
        ("a", "starts-on-zero"),
        ("b", "ladder-optional"),
        ("c", "starts-on-zero"),
    ] {
        let mut report = report(name, None);
        report.diagnosis.fault = Some(fault);
        folder.add(&report).unwrap();
    }
    folder.not_built(who("d"), "error: <expected> `;`");
    folder.not_built(who("e"), "error");
    folder.passed(who("f"), Rules::Baekjoon, 1);
    folder.write_index().unwrap();
    assert!(
        home.read("index.html")
            .contains("error: &#60;expected&#62; `;`")
    );

    home.pass(&who("e"), 1);
    let crash = Stub::saying(Outcome::Crash(String::new()));
    home.folder()
        .write(&report_of("f", None, &crash, &[board()]).unwrap())
        .unwrap();
    let summary = |name| crate::catalogue::find(name).unwrap().summary();
    assert_eq!(
        home.groups(),
        format!(
            "starts-on-zero: {} (2) a c  ladder-optional: {} (1) b  Fault not named: crash (1) f  \
             Did not build (1) d  Passed (1) e",
            summary("starts-on-zero"),
            summary("ladder-optional")
        )
    );
}

#[test]
fn one_pass_makes_no_folder_and_several_do() {
    let home = Home::new();
    home.pass(&Identity::program("a", None), 1);
    assert!(!home.0.path().join("reports").exists());
    let folder = home.folder();
    for name in ["a", "b"] {
        folder.passed(Identity::program(name, None), Rules::Baekjoon, 1);
    }
    folder.write_index().unwrap();
    assert_eq!(home.groups(), "Passed (2) a b");
}

#[test]
fn a_report_that_the_release_wrote_gives_its_board_back_and_can_go_out_of_date() {
    let home = Home::new();
    let old = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/old-reports");
    for file in fs::read_dir(old).unwrap().map(Result::unwrap) {
        let copy = home.program(&format!("reports/{}", file.file_name().display()));
        fs::copy(file.path(), copy).unwrap();
    }
    let who = Identity::program("./b/solution.py", Some(&home.program("b/solution.py")));
    let its_board = Board::new(Rules::Baekjoon, [(2, 94), (4, 3)]).unwrap();
    assert_eq!(
        home.folder().counterexample(&who),
        Some(vec![its_board.clone()])
    );

    let pages = ["solution-py-2.md", "solution-py-2.html"];
    let before = pages.map(|page| home.read(page));
    home.pass(&who, 5);
    for (page, before) in pages.into_iter().zip(before) {
        let after = home.read(page);
        let added = after.lines().skip(1).filter(|line| !before.contains(line));
        assert!(matches!(Vec::from_iter(added)[..], [only] if only.contains("Out of date.")));
        assert!(before.lines().skip(1).all(|line| after.contains(line)));
    }
    assert_eq!(home.folder().counterexample(&who), Some(vec![its_board]));
    assert_eq!(
        home.read("index.html").matches("picture thumbnail").count(),
        4
    );
}

#[test]
fn every_case_of_a_counterexample_comes_back() {
    let home = Home::new();
    let cases =
        [7, 8, 6].map(|start| Board::new(Rules::HackerRank, [(start, 100), (9, 5)]).unwrap());
    let report = report_of("x", None, &Stub::saying(Outcome::Answer(1)), &cases).unwrap();
    assert_eq!(
        home.folder().counterexample(&Identity::program("x", None)),
        None
    );
    home.folder().write(&report).unwrap();
    assert_eq!(
        home.folder().counterexample(&Identity::program("x", None)),
        Some(cases.to_vec())
    );
}

#[test]
fn long_names_are_cut_at_the_front() {
    let home = Home::new();
    for file in ["ann.py", "bob.py"] {
        home.folder()
            .write(&report(&format!("{}/{file}", "long".repeat(40)), None))
            .unwrap();
    }
    let groups = home.groups();
    assert!(
        groups.contains("long/ann.py …") && groups.ends_with("long/bob.py"),
        "{groups}"
    );
}

/// Allocations stand in for time: reading a file of the folder takes several.
#[test]
fn adding_a_report_to_a_full_folder_is_no_more_work_than_to_an_empty_one() {
    let home = Home::new();
    let folder = home.folder();
    let work = Vec::from_iter((100..160).map(|number| {
        let report = report(&format!("{number}/x.py"), None);
        allocation_counter::measure(|| drop(folder.add(&report).unwrap())).count_total
    }));
    assert!(work[59] <= work[2] + 30, "{work:?}");
}

#[test]
fn writers_that_share_a_folder_all_reach_the_index() {
    let home = &Home::new();
    std::thread::scope(|scope| {
        for number in 0..16 {
            scope.spawn(move || {
                home.folder()
                    .write(&report(&format!("{number}/x"), None))
                    .unwrap()
            });
        }
    });
    assert_eq!(home.read("index.md").matches("/x](").count(), 16);
}
