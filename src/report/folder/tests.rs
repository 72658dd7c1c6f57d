use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use super::{Folder, Identity, Note, Status};
use crate::explain::tests::stub::Stub;
use crate::report::FailureReport;
use crate::report::tests::{board, report_of, three_cases};
use crate::solver::CrashSite;
use crate::text::spelled;
use crate::{Board, Outcome, Rules, Verdict, catalogue};

fn report(name: &str) -> FailureReport {
    report_of(name, &Stub::saying(Outcome::Answer(7)), &[board()]).unwrap()
}

fn passed(rules: &str) -> Status {
    let (rules, boards) = (rules.to_owned(), 2_000);
    Status::Passed { rules, boards }
}

fn unsettled() -> Status {
    let (rules, boards) = ("Baekjoon".to_owned(), 1);
    Status::Unsettled { rules, boards }
}

fn refused() -> Status {
    let message = "it is <empty>".to_owned();
    Status::Refused { message }
}

/// A folder that holds programs, and `reports`.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(tempdir().unwrap())
    }

    fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    /// The folder as a new run sees it.
    fn folder(&self) -> Folder {
        Folder::open(&self.path("reports")).unwrap()
    }

    fn write(&self, path: impl AsRef<Path>, text: &str) -> PathBuf {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// Writes a program, which is then named as if from its own folder.
    fn program(&self, path: impl AsRef<Path>, text: &str) -> Identity {
        let path = self.write(path, text);
        let name = spelled(path.file_name().unwrap());
        Identity::program(&self.path("reports"), &name, Some(&path))
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path("reports").join(file)).unwrap()
    }

    /// A run in which it fails. Gives the name of its report.
    fn fail(&self, who: &Identity) -> String {
        let folder = self.folder();
        let path = folder.add(who, &report(&who.name)).unwrap();
        folder.write_index().unwrap();
        spelled(path.file_stem().unwrap())
    }

    /// A run with this result.
    fn note(&self, who: &Identity, status: Status) {
        let folder = self.folder();
        folder.note(Note::new(who.clone(), status));
        folder.write_index().unwrap();
    }

    /// Each group of the index, with its solvers.
    fn groups(&self) -> String {
        let index = self.read("index.md");
        let is_a_heading = |line: &str| line.starts_with("| Solver") || line.starts_with("| ---");
        let lines = index.lines().filter(|line| !is_a_heading(line));
        let words = lines.filter_map(|line| match line.strip_prefix("| ") {
            Some(row) => row.trim_start_matches('[').split([']', ' ']).next(),
            None => line.strip_prefix("###"),
        });
        Vec::from_iter(words).join(" ").trim().to_owned()
    }
}

const FAILS: &str = "Fault not named: wrong answer (1) x.py";

#[test]
fn a_program_is_known_by_its_file_however_that_is_typed() {
    let home = Home::new();
    let (a, b) = (home.program("a/x.py", ""), home.program("b/x.py", ""));
    let typed = Some(home.path("a/../b/./x.py"));
    let b_again = Identity::program(&home.path("reports"), "../b/./x.py", typed.as_deref());
    let names = [&a, &b, &b_again, &a].map(|who| home.fail(who));
    assert_eq!(names, ["x-py", "b-x-py", "b-x-py", "x-py"]);
    assert!(home.groups().ends_with("(2) a/x.py b/x.py"));
    let index = home.read("index.md");
    assert!(!index.contains(home.0.path().to_str().unwrap()));

    // A name that has come free does not give a program a second report.
    fs::remove_file(home.path("reports/x-py.md")).unwrap();
    assert_eq!(home.fail(&b), "b-x-py");
}

#[test]
fn a_program_whose_folder_is_renamed_keeps_its_report_to_itself() {
    let home = Home::new();
    let (ann, bob) = (home.program("ann/a.py", ""), home.program("bob/a.py", ""));
    home.fail(&ann);
    let before = home.read("a-py.md");
    fs::rename(home.path("ann"), home.path("anna")).unwrap();

    assert_eq!(home.folder().counterexample(&bob), None);
    home.note(&bob, passed("Baekjoon"));
    assert_eq!(home.fail(&bob), "bob-a-py");
    assert_eq!(home.read("a-py.md"), before);
    assert_eq!(home.read("index.md").matches("no longer there").count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf_8_are_told_apart() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let home = Home::new();
    let both =
        [b"M\xFCller.c", b"M\xF6ller.c"].map(|name| home.program(OsStr::from_bytes(name), ""));
    for _ in 0..2 {
        let names = both.each_ref().map(|who| home.fail(who));
        assert_eq!(names, ["M-xFCller-c", "M-xF6ller-c"]);
    }
    assert!(!home.read("index.md").contains("no longer there"));
}

#[test]
fn a_class_gets_the_same_telling_names_whoever_fails_first() {
    let long = "long-".repeat(30);
    let paths = [
        format!("{long}/ann/{long}/src/a.c"),
        format!("{long}/bob/{long}/src/a.c"),
        format!("{long}/cy/a b.c"),
        format!("{long}/cy/a-b.c"),
        format!("{long}/dee-{}.c", "뱀".repeat(80)),
    ];
    for order in [[0, 1, 2, 3, 4], [4, 3, 2, 1, 0]] {
        let home = Home::new();
        let folder = home.folder();
        let class = paths.each_ref().map(|path| home.program(path, ""));
        folder.expect(&class);
        let mut names = [const { String::new() }; 5];
        for at in order {
            let path = folder.add(&class[at], &report("a.c")).unwrap();
            names[at] = spelled(path.file_stem().unwrap());
        }
        assert_eq!(names[..4], ["ann-a-c", "bob-a-c", "cy-a-b-c", "cy-a-b-c-2"]);
        assert!(names[4].starts_with("dee-뱀") && names[4].ends_with("뱀-c"));
        folder.write_index().unwrap();
        assert!(home.groups().contains("(5) ann/…/a.c bob/…/a.c cy/a"));
    }
}

#[test]
fn a_name_is_safe_and_still_recognisable() {
    for (solver, name) in [
        ("../../src/Main.java", "Main-java"),
        ("python3 -u a/풀이.py", "python3-u-풀이-py"),
        ("--> ..", "solver"),
        ("Index", "solver-Index"),
        ("index-2", "solver-index-2"),
        ("index.js", "index-js"),
        (&"x".repeat(500), &"x".repeat(48)),
    ] {
        assert_eq!(Home::new().fail(&Identity::named(solver, false)), name);
    }
}

#[test]
fn a_repaired_program_shows_as_passed_until_it_fails_again() {
    let home = Home::new();
    let wrong = home.program("x.py", "wrong");
    home.fail(&wrong);
    let fresh = [home.read("x-py.md"), home.read("x-py.html")];

    let who = home.program("x.py", "right");
    home.note(&who, unsettled());
    let group = "No fault found, but not fully searched (1) x.py";
    assert_eq!(home.groups(), group);
    for page in [home.read("x-py.md"), home.read("x-py.html")] {
        assert!(page.contains("no full search") && !page.contains("Out of date"));
    }

    // One more board takes nothing away from a full search.
    for status in [passed("Baekjoon"), unsettled()] {
        home.note(&who, status);
        assert_eq!(home.groups(), "Passed (1) x.py");
    }
    assert!(!home.read("index.md").contains("Its answer"));
    for page in [home.read("x-py.md"), home.read("x-py.html")] {
        assert_eq!(page.matches("checked again").count(), 1);
        assert!(page.contains("Out of date.") && page.contains("It passed 2,000 boards"));
    }
    assert_eq!(home.folder().counterexample(&who), Some(vec![board()]));

    home.fail(&wrong);
    assert_eq!(home.groups(), FAILS);
    assert!(!home.read("index.md").contains("It passed"));
    assert_eq!([home.read("x-py.md"), home.read("x-py.html")], fresh);
}

#[test]
fn an_unchanged_program_still_fails_after_other_rules_or_other_boards() {
    let home = Home::new();
    let who = home.program("x.py", "wrong");
    home.fail(&who);
    let before = home.read("x-py.md");
    let full_marks = Status::Marked {
        rules: "Baekjoon".to_owned(),
        passed: 3,
        cases: 3,
    };
    for status in [unsettled(), passed("HackerRank"), full_marks] {
        let sentence = status.sentence();
        home.note(&who.clone().marked_by(Some(1)), status);
        assert_eq!(home.groups(), FAILS);
        assert!(home.read("index.md").contains(&sentence));
    }
    assert_eq!(home.read("x-py.md"), before);
}

#[test]
fn a_pass_does_not_outlive_its_files_text() {
    let home = Home::new();
    home.fail(&home.program("x.py", ""));
    home.note(&home.program("y.py", "right"), passed("Baekjoon"));
    home.note(&home.program("y.py", ""), refused());
    assert!(home.groups().ends_with("  Could not be checked (1) y.py"));
    assert!(home.read("index.html").contains("it is &#60;empty&#62;"));
}

#[test]
fn a_folder_with_no_program_is_listed_until_it_has_one() {
    let home = Home::new();
    home.fail(&home.program("x.py", ""));
    home.write("ann/essay.pdf", "");
    let folder = Identity::program(&home.path("reports"), "ann", Some(&home.path("ann")));
    home.note(&folder, refused());
    assert!(home.groups().ends_with("(1) ann"));
    home.note(&home.program("ann/a.py", ""), passed("Baekjoon"));
    assert_eq!(home.groups(), format!("{FAILS}  Passed (1) ann/a.py"));
}

#[test]
fn programs_are_grouped_by_their_commonest_mistake_and_crashes_by_their_error() {
    let home = Home::new();
    let (folder, who) = (home.folder(), |name| Identity::named(name, false));
    let habit = catalogue::habits().next().unwrap().name();
    for (name, model) in [
        ("a", "ladder-optional".to_owned()),
        ("b", format!("five-sided-die+{habit}")),
        ("c", "five-sided-die+follows-chains".to_owned()),
        ("d", "snakes-ignored+five-sided-die".to_owned()),
    ] {
        let (mut report, model) = (report(name), catalogue::find(&model).unwrap());
        // As LeetCode's, they include one that these rules cannot show.
        let board = Board::new(Rules::LeetCode, [(2, 9)]).unwrap();
        report.ways[0].diagnosis.faults = model.faults(&board, Verdict::WrongAnswer);
        folder.add(&who(name), &report).unwrap();
    }
    for (name, error) in [
        ("e", "KeyError: 7"),
        ("f", "ValueError: x"),
        ("g", "ValueError: y"),
    ] {
        let crash = Stub::saying(Outcome::Crash(String::new()));
        let mut report = report_of(name, &crash, &[board()]).unwrap();
        let (error, line) = (error.to_owned(), None);
        report.ways[0].found.crash_site = Some(CrashSite { error, line });
        folder.add(&who(name), &report).unwrap();
    }
    let message = "error".to_owned();
    folder.note(Note::new(who("h"), Status::NotBuilt { message }));
    let mut warned = Note::new(who("i"), passed("Baekjoon"));
    warned.warnings = vec!["It has undefined behaviour.".to_owned()];
    folder.note(warned);
    folder.write_index().unwrap();

    home.note(&who("j"), passed("Baekjoon"));
    let summary = |name| catalogue::find(name).unwrap().summary();
    assert_eq!(
        home.groups(),
        format!(
            "five-sided-die: {} (3) b c d  ladder-optional: {} (1) a  Crashes: ValueError (2) f g  \
             Crashes: KeyError (1) e  Did not build (1) h  Passed, with a warning (1) i  Passed (1) j",
            summary("five-sided-die"),
            summary("ladder-optional")
        )
    );
    let index = home.read("index.html");
    for fact in ["Also snakes-ignored", "KeyError: 7", "undefined behaviour"] {
        assert!(index.contains(fact), "{fact}");
    }
    assert!(!index.contains("follows-chains"));
}

#[test]
fn passes_follow_the_index_when_the_users_own_comes_and_goes() {
    let home = Home::new();
    let own = home.write("reports/index.html", "mine");
    home.fail(&home.program("x.py", ""));
    home.note(&home.program("a.py", ""), passed("Baekjoon"));
    fs::remove_file(&own).unwrap();
    home.note(&home.program("b.py", ""), passed("Baekjoon"));
    assert!(home.groups().ends_with("Passed (2) a.py b.py"));

    fs::write(&own, "mine again").unwrap();
    home.note(&home.program("c.py", ""), passed("Baekjoon"));
    for file in ["index.md", "index-2.md", "index-2.html"] {
        assert!(home.read(file).contains("Passed (3)"), "{file}");
    }
    assert_eq!(home.read("index.html"), "mine again");
}

#[test]
fn one_pass_makes_no_folder_and_several_do() {
    let home = Home::new();
    home.note(&Identity::named("a", false), passed("Baekjoon"));
    assert!(!home.path("reports").exists());
    let folder = home.folder();
    for name in ["a", "b"] {
        folder.note(Note::new(Identity::named(name, false), passed("Baekjoon")));
    }
    folder.write_index().unwrap();
    assert_eq!(home.groups(), "Passed (2) a b");
}

#[test]
fn a_report_that_the_release_wrote_gives_its_board_back_and_can_go_out_of_date() {
    let home = Home::new();
    let old = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/old-reports");
    for file in fs::read_dir(old).unwrap().map(Result::unwrap) {
        let text = fs::read_to_string(file.path()).unwrap();
        home.write(Path::new("reports").join(file.file_name()), &text);
    }
    let who = home.program("b/solution.py", "");
    let its_cases = Some(vec![
        Board::new(Rules::Baekjoon, [(2, 94), (4, 3)]).unwrap(),
    ]);
    assert_eq!(home.folder().counterexample(&who), its_cases);

    let pages = ["solution-py-2.md", "solution-py-2.html"];
    let before = pages.map(|page| home.read(page));
    home.note(&who, passed("Baekjoon"));
    for (page, before) in pages.into_iter().zip(before) {
        let after = home.read(page);
        let added = after.lines().skip(1).filter(|line| !before.contains(line));
        assert!(matches!(Vec::from_iter(added)[..], [only] if only.contains("Out of date.")));
        assert!(before.lines().skip(1).all(|line| after.contains(line)));
    }
    assert_eq!(home.folder().counterexample(&who), its_cases);
    let index = home.read("index.html");
    assert_eq!(index.matches("picture thumbnail").count(), 4);
}

#[test]
fn every_case_of_a_counterexample_comes_back() {
    let (home, who) = (Home::new(), Identity::named("x", false));
    let cases = three_cases();
    let report = report_of("x", &Stub::saying(Outcome::Answer(1)), &cases).unwrap();
    assert_eq!(home.folder().counterexample(&who), None);
    home.folder().write(&report).unwrap();
    assert_eq!(home.folder().counterexample(&who), Some(cases.to_vec()));
}

/// Allocations stand in for time: reading a file of the folder takes several.
#[test]
fn adding_a_report_to_a_full_folder_is_no_more_work_than_to_an_empty_one() {
    let home = Home::new();
    let (folder, report) = (home.folder(), report("x.py"));
    let class = Vec::from_iter((100..160).map(|number| home.program(format!("{number}/x.py"), "")));
    folder.expect(&class);
    let work = Vec::from_iter(class.iter().map(|who| {
        allocation_counter::measure(|| drop(folder.add(who, &report).unwrap())).count_total
    }));
    assert!(work[59] <= work[2] + 30, "{work:?}");
}

#[test]
fn writers_that_share_a_folder_all_reach_the_index() {
    let home = &Home::new();
    std::thread::scope(|scope| {
        for number in 0..16 {
            scope.spawn(move || home.fail(&home.program(format!("{number}/x"), "")));
        }
    });
    assert_eq!(home.read("index.md").matches("/x](").count(), 16);
}
