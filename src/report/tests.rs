//! What holds for every view, whatever the solver did or said.

use std::collections::BTreeMap;
use std::fs;

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::{Counterexample, FailureReport, Folder, Subject, best_route_in_words, terminal};
use crate::diagnose::{Diagnosis, Line, OwnSearch, Watched};
use crate::explain::Explanation;
use crate::explain::tests::stub::{Stub, any_stub, step};
use crate::hunt::Pair;
use crate::solver::{CrashSite, RunMode, Solver, SourceLine};
use crate::testing::{any_board, runner};
use crate::{Board, Outcome, Rules, catalogue, oracle, reference};

/// The report on a program with this name, if it fails.
pub(super) fn report_of(name: &str, solver: &dyn Solver, cases: &[Board]) -> Option<FailureReport> {
    let subject = Subject {
        name: name.to_owned(),
        solver,
        entry: None,
    };
    let failure = oracle::test(solver, cases, RunMode::Search).unwrap()?;
    let found = Pair::with_the_reference(solver).unshrunk(failure);
    let (found, diagnosis) = (Counterexample::new(&subject, &found), Diagnosis::default());
    let (ways, command) = (vec![found.clone()], "ladderdiff".to_owned());
    let report = FailureReport::diagnosed(&subject, found, ways, diagnosis, command, Vec::new());
    Some(report)
}

pub(super) fn board() -> Board {
    Board::new(Rules::Baekjoon, [(2, 89), (95, 3)]).unwrap()
}

/// Three boards for one run, of which the second is the first that takes more than one roll.
pub(super) fn three_cases() -> [Board; 3] {
    [7, 8, 6].map(|start| Board::new(Rules::HackerRank, [(start, 100), (9, 5)]).unwrap())
}

/// The report on a solver with this outcome on [`board`].
fn saying(outcome: Outcome) -> FailureReport {
    report_of("it", &Stub::saying(outcome), &[board()]).unwrap()
}

/// The terminal's view with its lines joined.
fn joined(report: &FailureReport) -> String {
    assert_well_formed(report);
    Vec::from_iter(terminal(report).split_whitespace()).join(" ")
}

fn told(solver: &dyn Solver, board: Board) -> String {
    joined(&report_of("it", solver, &[board]).unwrap())
}

#[track_caller]
fn assert_says(text: &str, said: &[&str], unsaid: &[&str]) {
    assert!(said.iter().all(|words| text.contains(words)), "{text}");
    assert!(!unsaid.iter().any(|words| text.contains(words)), "{text}");
}

fn crash_site(error: &str, file: &str, number: usize, text: &str) -> Option<CrashSite> {
    let [error, file, text] = [error, file, text].map(String::from);
    let line = Some(SourceLine { file, number, text });
    Some(CrashSite { error, line })
}

/// The text of each file that the page's report consists of.
fn files(page: &FailureReport) -> BTreeMap<String, String> {
    let out = tempfile::tempdir().unwrap();
    Folder::open(out.path()).unwrap().write(page).unwrap();
    let entries = fs::read_dir(out.path()).unwrap().map(Result::unwrap);
    let file = |entry: fs::DirEntry| {
        let text = fs::read_to_string(entry.path()).unwrap();
        (entry.file_name().into_string().unwrap(), text)
    };
    entries.map(file).collect()
}

fn assert_well_formed(page: &FailureReport) {
    let (files, explanation) = (files(page), &page.main().explanation);
    for (name, text) in &files {
        assert!(!text.contains("NaN") && !text.contains("inf,"), "{name}");
    }
    if explanation.runaway.is_some() {
        roxmltree::Document::parse(&files["it.queue.svg"]).unwrap();
    }
    let picture = roxmltree::Document::parse(&files["it.svg"]).unwrap();
    let classes = picture.descendants().map(|node| node.attribute("class"));
    let counters = classes.filter(|&class| class == Some("best counter"));
    let best = explanation.best_route.as_ref();
    assert_eq!(counters.count(), best.map_or(0, |route| route.len() + 1));

    let input = explanation.board().to_string();
    assert!(files["it.md"].contains(&format!("\n{input}```")));
    assert!(files["it.html"].contains(&format!(">{input}</pre>")));
    let text = terminal(page);
    let (above, below) = text.split_once(&format!("\n{input}")).unwrap();
    let mut lines = above.lines().chain(below.lines());
    assert!(lines.all(|line| line.chars().count() <= 80), "{text}");
    assert!(below.lines().count() < 100, "{text}");
}

#[test]
#[ignore = "slow"]
fn every_failure_makes_a_well_formed_report() {
    let run = runner(40).run(&(any_board(), any_stub()), |(board, stub)| {
        let ports = catalogue::attempts().map(|port| port as &dyn Solver);
        for solver in ports.chain([&stub as &dyn Solver]) {
            report_of("it", solver, std::slice::from_ref(&board)).inspect(assert_well_formed);
        }
        Ok(())
    });
    run.unwrap();
}

#[test]
fn other_peoples_text_stays_text_in_every_view() {
    let hostile = "<b>x</b>--></svg> *x* [x](y) ![x](y) `x` | &amp; \"' \x1b[2J\n```\n# x\n<i>";
    let shown = hostile.replace('\x1b', "\\u{1b}");
    let mut page = saying(Outcome::Crash(hostile.to_owned()));
    page.command = hostile.to_owned();
    page.notes.push(hostile.to_owned());
    page.ways[0].diagnosis = Diagnosis::unnamed(&format!("1. {hostile}"));
    page.ways[0].found.solver = hostile.to_owned();
    page.ways[0].found.crash_site = crash_site(hostile, hostile, 1, hostile);

    assert!(!terminal(&page).contains('\x1b'));
    for (name, text) in files(&page) {
        assert!(!text.contains('\x1b'), "{name}");
        assert!(!name.contains(|c: char| !c.is_alphanumeric() && !"-.".contains(c)));
        if name.ends_with(".svg") {
            let picture = roxmltree::Document::parse(&text).unwrap();
            let title = (picture.descendants()).find(|node| node.has_tag_name("title"));
            assert!(title.unwrap().text().unwrap().contains("```\\n# x\\n<i>"));
        } else if name.ends_with(".html") {
            assert!(!text.contains("<b>x") && !text.contains("<i>"), "{name}");
        } else {
            let (mark, body) = text.split_once('\n').unwrap();
            assert_eq!(mark.matches(['<', '>']).count(), 2);
            let mut read = String::new();
            for event in Parser::new_ext(body, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
                match event {
                    Event::Text(text) => read.push_str(&text),
                    Event::InlineHtml(ours)
                        if &*ours == "<br>" || ours.starts_with("<img src=") => {}
                    Event::Html(_) | Event::InlineHtml(_) | Event::Code(_) => panic!("{event:?}"),
                    Event::Start(Tag::Emphasis | Tag::List(_)) => panic!("{event:?}"),
                    _ => {}
                }
            }
            // The crash and its source line keep their lines. The rest are one line each.
            let counts =
                [shown.replace('\n', "\\n"), shown.clone()].map(|text| read.matches(&text).count());
            assert_eq!(counts, if name == "index.md" { [2, 0] } else { [5, 2] });
        }
    }
}

#[test]
fn a_watched_line_shows_the_users_code_as_code_and_never_as_markup() {
    for (text, expected) in [
        (
            "`a[i]` is <b>, so `*<i>*`. It",
            "«a[i]» is <b>, so «*<i>*». It",
        ),
        ("`say(`<b>`)` & `\\`", "«say(»<b>«)» & «\\»"),
        ("`<b>` and ` <i>", "`<b>` and ` <i>"),
        ("`` and `<b>` and ``", "`` and `<b>` and ``"),
    ] {
        let (mut report, mut watched) = (saying(Outcome::Answer(9)), Watched::default());
        let (number, text) = (1, text.to_owned());
        watched.lines.push(Line { number, text });
        report.ways[0].found.watched = Some(watched);
        let page = &files(&report)["it.md"];
        let line = page.lines().find(|line| line.starts_with("> Line 1: "));
        let read = Parser::new(line.unwrap()).map(|event| match event {
            Event::Text(text) => text.to_string(),
            Event::Code(code) => format!("«{code}»"),
            _ => String::new(),
        });
        assert_eq!(String::from_iter(read), format!("Line 1: {expected}"));
    }
}

#[test]
fn each_kind_of_wrong_number_gets_its_own_argument() {
    for (number, argument) in [
        (-1, "there is no way up, but there is one"),
        (i64::MIN, "No answer can be below -1"),
        (0, "Why 0 is impossible"),
        (4, "too many rolls"),
        (i64::MAX, "more rolls than any board of this size needs"),
    ] {
        let page = saying(Outcome::Answer(number));
        assert!(files(&page)["it.md"].contains(argument), "{number}");
    }
}

#[test]
fn a_failure_among_several_cases_shows_them_all_and_names_its_own() {
    let report = report_of("it", &Stub::saying(Outcome::Answer(1)), &three_cases());
    let told = Vec::from_iter(terminal(&report.unwrap()).split_whitespace()).join(" ");
    assert!(told.contains("3 1 7 100 1 9 5 1 8 100 1 9 5 1 6 100 1 9 5 Right answer 2"));
    assert!(told.contains("holds 3 boards. This report is about board 2,"));
}

#[test]
fn resting_on_the_start_of_a_jump_is_explained() {
    let board = Board::with_side(Rules::LeetCode, 3, [(2, 3), (3, 9)]).unwrap();
    let told = told(catalogue::find("mark-only").unwrap(), board);
    assert!(told.contains("The ladder 2→3 leaves you on 3, though another jump starts there."));
    assert!(told.contains("It is better to roll a 2 to reach 3 and climb the ladder to 9."));
}

#[test]
fn a_route_in_words_tells_equal_rolls_as_one_and_skips_a_long_middle() {
    let words = |board: Board| best_route_in_words(&board).replace('\n', " ");
    assert_eq!(
        words(Board::new(Rules::Baekjoon, [(5, 10), (3, 2)]).unwrap()),
        "The best route takes 16 rolls. From square 1, roll a 4 to reach 5 and climb the ladder \
         to 10; roll a 6, 15 times, to reach 100."
    );
    let stairs = (1..50).map(|step| (8 * step - 1, 8 * step + 1));
    let long = words(Board::with_side(Rules::LeetCode, 20, stairs).unwrap());
    assert!(long.starts_with("The best route takes 51 rolls."));
    assert!(long.contains("to 41; go on for 41 more rolls to 369; roll"));
    let wall = Board::with_side(Rules::LeetCode, 3, (2..8).map(|start| (start, 1)));
    assert_eq!(words(wall.unwrap()), "No route reaches square 9.");
}

#[test]
fn each_way_of_playing_another_game_is_put_into_words() {
    // What is said of a solver that gives this answer, and makes these moves on its way to square 89.
    let says = |answer, moves: &[_], words| {
        let mut stub = Stub::saying(Outcome::Answer(answer));
        let moves = [moves, &[(89, 94, 94), (94, 100, 100)]].concat();
        stub.beliefs = Some(moves.into_iter().map(step).collect());
        assert_says(&told(&stub, board()), words, &[]);
    };
    let up = (1, 2, 89);
    says(4, &[(0, 1, 1), up], &["From square 0, roll a 1 twice"]);
    let paid = [(1, 2, 2), (2, 89, 89)];
    says(4, &paid, &["reach 2; spend a roll on the ladder to 89;"]);
    let back = [up, (89, 90, 90), (90, 89, 89)];
    says(5, &back, &["90 to 89, but a roll moves", "go back 1 to"]);
    let past = [up, (89, 93, 93), (93, 99, 99), (99, 104, 104)];
    says(4, &past, &["100, but a 1 would give the same count."]);
    let on = [up, (100, 101, 101)];
    says(4, &on, &["100 to 101, but no roll may pass square 100."]);
}

#[test]
fn a_crash_leads_with_its_error_and_line_and_keeps_the_end_of_a_long_trace() {
    let trace = format!("Traceback\n{}IndexError: last", "  in walk\n".repeat(900));
    let mut report = saying(Outcome::Crash(trace));
    report.ways[0].found.crash_site = crash_site("out of range", "a.py", 12, "    marks.at(7)");
    let files = files(&report);
    for text in [&terminal(&report), &files["it.md"], &files["it.html"]] {
        let parts = ["out of range", "12 of a.py", "at(7)", "\n2 89", ": last"];
        assert!(parts.map(|part| text.find(part).unwrap()).is_sorted());
    }
}

/// A program is never given a Baekjoon board with no ladder or no snake.
#[test]
fn jumps_that_could_not_be_taken_away_are_neither_listed_nor_blamed() {
    let crash = told(&Stub::program(Outcome::Crash("oh no".to_owned())), board());
    assert_says(&crash, &[], &["The jumps", "not run"]);

    // 3 is the right answer without the snake, and also without the ladder 6→13.
    let board = Board::new(Rules::Baekjoon, [(6, 13), (12, 94), (7, 2)]).unwrap();
    let wrong = told(&Stub::program(Outcome::Answer(3)), board);
    let not_run = "not run to the end without snake 7→2, which may matter too";
    assert_says(&wrong, &[not_run], &["were not there", "Without snake"]);
}

#[test]
fn a_route_that_fits_the_number_among_stray_prints_is_not_called_a_mistake() {
    let mut stub = Stub::saying(Outcome::BadOutput("done\n3\n".to_owned()));
    stub.beliefs = reference::best_route(&board());
    assert_says(&told(&stub, board()), &["Its route"], &["Its mistake"]);
}

#[test]
fn a_search_that_crashes_partway_is_not_said_to_give_up() {
    let told = |outcome| {
        let mut stub = Stub::saying(outcome);
        let mut report = report_of("it", &stub, &[board()]).unwrap();
        stub.beliefs = reference::best_route(&board()).map(|route| route[..1].to_vec());
        let explanation = &mut report.ways[0].explanation;
        *explanation = explanation.clone().with_own_search(&OwnSearch {
            takes_a_jump: false,
            beliefs: stub.beliefs(&board()).unwrap(),
            has_a_queue: true,
            reached: Vec::new(),
            is_cut: false,
        });
        terminal(&report)
    };
    assert!(told(Outcome::Answer(-1)).contains("gives up"));
    assert!(!told(Outcome::Crash("oh no".to_owned())).contains("gives up"));
}

/// The terminal's view of a closure that answers as this built-in solver does.
fn told_of_model(name: &str, outcome: Outcome, jumps: &[(usize, usize)]) -> String {
    let (stub, model) = (Stub::saying(outcome), catalogue::find(name));
    let board = Board::new(Rules::Baekjoon, jumps.iter().copied()).unwrap();
    let mut report = report_of("it", &stub, &[board]).unwrap();
    report.ways[0].explanation = Explanation::new(&stub, &report.main().found.failure, model, None);
    joined(&report)
}

#[test]
fn a_programs_route_and_queue_are_said_to_be_its_models() {
    let printed = Outcome::BadOutput("here\n3\n".to_owned());
    let told = told_of_model("visited-start", printed, &[(2, 88), (94, 3)]);
    let moves = "The moves below are that model's. Its mistake Roll 2 breaks the rules.";
    assert_says(&told, &[moves, "route of visited-start"], &["no answer"]);

    // This queue is too long for a slow program, and too short to fill the memory.
    let jumps = [(4, 5), (6, 3), (7, 2), (30, 50)];
    let told = told_of_model("flag-bfs", Outcome::TimeLimit, &jumps);
    assert_says(&told, &["this is the queue of flag-bfs", "would do."], &[]);
}
