//! What holds for every view, whatever the solver did or said.

use std::collections::BTreeMap;
use std::fs;

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::{Counterexample, FailureReport, Folder, Subject, best_route_in_words, terminal};
use crate::diagnose::{Diagnosis, OwnSearch};
use crate::explain::Explanation;
use crate::explain::tests::stub::{Stub, any_stub};
use crate::hunt::Pair;
use crate::reference::Step;
use crate::solver::{CrashSite, RunMode, Solver, SourceLine};
use crate::testing::{any_board, runner};
use crate::{Board, Outcome, Rules, catalogue, oracle, reference};

fn page(solver: &dyn Solver, cases: &[Board]) -> Option<FailureReport> {
    report_of("it", solver, cases)
}

/// The report on a program with this name, if it fails.
pub(super) fn report_of(name: &str, solver: &dyn Solver, cases: &[Board]) -> Option<FailureReport> {
    let subject = Subject {
        name: name.to_owned(),
        rules: cases[0].rules(),
        solver,
        entry: None,
    };
    let failure = oracle::test(solver, cases, RunMode::Search).unwrap()?;
    let found = Counterexample::new(
        &subject,
        &Pair::with_the_reference(solver).unshrunk(failure),
    );
    let (diagnosis, command) = (Diagnosis::unnamed("It is wrong."), "ladderdiff".to_owned());
    Some(FailureReport::diagnosed(
        &subject,
        found.clone(),
        vec![found],
        diagnosis,
        command,
        Vec::new(),
    ))
}

fn board() -> Board {
    Board::new(Rules::Baekjoon, [(2, 89), (95, 3)]).unwrap()
}

/// The terminal's view with its lines joined.
fn told(solver: &dyn Solver, cases: &[Board]) -> String {
    let text = terminal(&page(solver, cases).unwrap());
    Vec::from_iter(text.split_whitespace()).join(" ")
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
    let files = files(page);
    for (name, text) in &files {
        assert!(!text.contains("NaN") && !text.contains("inf,"), "{name}");
    }
    if page.explanation.runaway.is_some() {
        roxmltree::Document::parse(&files["it.queue.svg"]).unwrap();
    }
    let picture = roxmltree::Document::parse(&files["it.svg"]).unwrap();
    let counters = |class| {
        picture
            .descendants()
            .filter(|node| node.attribute("class") == Some(class))
            .count()
    };
    let best = page.explanation.best_route.as_ref();
    assert_eq!(
        counters("best counter"),
        best.map_or(0, |route| route.len() + 1)
    );

    let input = page.explanation.board().to_string();
    assert!(files["it.md"].contains(&format!("\n{input}```")));
    assert!(files["it.html"].contains(&format!(">{input}</pre>")));
    let text = terminal(page);
    let (above, below) = text.split_once(&format!("\n{input}")).unwrap();
    assert!(
        above
            .lines()
            .chain(below.lines())
            .all(|line| line.chars().count() <= 80)
    );
    assert!(below.lines().count() < 100, "{text}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn every_failure_makes_a_well_formed_report() {
    let run = runner(40).run(&(any_board(), any_stub()), |(board, (outcome, beliefs))| {
        let mut stub = Stub::saying(outcome);
        stub.beliefs = Some(beliefs);
        let ports = catalogue::attempts().map(|port| port as &dyn Solver);
        for solver in ports.chain([&stub as &dyn Solver]) {
            page(solver, std::slice::from_ref(&board)).inspect(assert_well_formed);
        }
        Ok(())
    });
    run.unwrap();
}

#[test]
fn other_peoples_text_stays_text_in_every_view() {
    let hostile = "<b>x</b>--></svg> *x* [x](y) ![x](y) `x` | &amp; \"' \x1b[2J\n```\n# x\n<i>";
    let shown = hostile.replace('\x1b', "\\u{1b}");
    let mut page = page(
        &Stub::saying(Outcome::Crash(hostile.to_owned())),
        &[board()],
    )
    .unwrap();
    (page.counterexample.solver, page.command) = (hostile.to_owned(), hostile.to_owned());
    page.notes.push(hostile.to_owned());
    page.diagnosis = Diagnosis::unnamed(&format!("1. {hostile}"));
    page.counterexample.crash_site = Some(CrashSite {
        error: hostile.to_owned(),
        line: Some(SourceLine {
            file: hostile.to_owned(),
            number: 1,
            text: hostile.to_owned(),
        }),
    });

    assert!(!terminal(&page).contains('\x1b'));
    for (name, text) in files(&page) {
        assert!(!text.contains('\x1b'), "{name}");
        assert!(
            name.chars()
                .all(|c| c.is_alphanumeric() || "-.".contains(c))
        );
        if name.ends_with(".svg") {
            let picture = roxmltree::Document::parse(&text).unwrap();
            let title = picture
                .descendants()
                .find(|node| node.has_tag_name("title"));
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
fn each_kind_of_wrong_number_gets_its_own_argument() {
    for (number, argument) in [
        (-1, "there is no way up, but there is one"),
        (i64::MIN, "No answer can be below -1"),
        (0, "Why 0 is impossible"),
        (4, "too many rolls"),
        (i64::MAX, "more rolls than any board of this size needs"),
    ] {
        let page = page(&Stub::saying(Outcome::Answer(number)), &[board()]).unwrap();
        assert!(files(&page)["it.md"].contains(argument), "{number}");
    }
}

#[test]
fn a_failure_among_several_cases_shows_them_all_and_names_its_own() {
    let board = |start| Board::new(Rules::HackerRank, [(start, 100), (9, 5)]).unwrap();
    let told = told(
        &Stub::saying(Outcome::Answer(1)),
        &[board(7), board(8), board(6)],
    );
    assert!(told.contains("3 1 7 100 1 9 5 1 8 100 1 9 5 1 6 100 1 9 5 Right answer 2"));
    assert!(told.contains("holds 3 boards. This report is about board 2,"));
}

#[test]
fn resting_on_the_start_of_a_jump_is_explained() {
    let board = Board::with_side(Rules::LeetCode, 3, [(2, 3), (3, 9)]).unwrap();
    let told = told(catalogue::find("mark-only").unwrap(), &[board]);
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
    assert!(
        long.contains("ladder to 41; go on for 41 more rolls to 369; roll"),
        "{long}"
    );
    let wall = Board::with_side(Rules::LeetCode, 3, (2..8).map(|start| (start, 1)));
    assert_eq!(words(wall.unwrap()), "No route reaches square 9.");
}

/// What is said of a solver that gives this answer after these moves, on a board with ladder 2→89.
fn told_of_route(answer: i64, moves: &[(usize, usize, usize)]) -> String {
    let mut stub = Stub::saying(Outcome::Answer(answer));
    stub.beliefs = Some(
        moves
            .iter()
            .map(|&(from, landed, to)| Step { from, landed, to })
            .collect(),
    );
    assert_well_formed(&page(&stub, &[board()]).unwrap());
    told(&stub, &[board()])
}

#[test]
fn each_way_of_playing_another_game_is_put_into_words() {
    let finish = [(89, 94, 94), (94, 100, 100)];
    for (answer, moves, words) in [
        (
            4,
            &[(0, 1, 1), (1, 2, 89)][..],
            "It starts on square 0, but the game starts on square 1.",
        ),
        (4, &[(0, 1, 1), (1, 2, 89)], "From square 0, roll a 1 twice"),
        (
            4,
            &[(1, 2, 2), (2, 89, 89)],
            "It lands on 2, and spends another roll on the ladder to 89.",
        ),
        (
            4,
            &[(1, 2, 2), (2, 89, 89)],
            "reach 2; spend a roll on the ladder to 89;",
        ),
        (
            4,
            &[(1, 2, 89)],
            "Its own route takes 3 rolls, but it answers 4.",
        ),
        (
            5,
            &[(1, 2, 89), (89, 90, 90), (90, 89, 89)],
            "It goes from 90 to 89, but a roll moves 1 to 6",
        ),
        (
            5,
            &[(1, 2, 89), (89, 90, 90), (90, 89, 89)],
            "go back 1 to reach 89",
        ),
        (
            4,
            &[(1, 2, 89), (89, 93, 93), (93, 99, 99), (99, 104, 104)],
            "No roll may pass square 100, but a 1 would give the same count.",
        ),
        (
            4,
            &[(1, 2, 89), (89, 94, 94), (94, 100, 100), (100, 101, 101)],
            "It rolls from 100 to 101, but no roll may pass square 100.",
        ),
    ] {
        let told = told_of_route(answer, &[moves, &finish].concat());
        assert!(told.contains(words), "{words}\n{told}");
    }
}

#[test]
fn a_crash_leads_with_its_error_and_line_and_keeps_the_end_of_a_long_trace() {
    let trace = format!("Traceback\n{}IndexError: last", "  in walk\n".repeat(900));
    let mut report = page(&Stub::saying(Outcome::Crash(trace)), &[board()]).unwrap();
    report.counterexample.crash_site = Some(CrashSite {
        error: "out of range".to_owned(),
        line: Some(SourceLine {
            file: "crash.py".to_owned(),
            number: 12,
            text: "    seen = marks.at(square)".to_owned(),
        }),
    });
    let files = files(&report);
    for text in [&terminal(&report), &files["it.md"], &files["it.html"]] {
        let parts = [
            "out of range",
            "Line 12 of crash.py",
            "seen = marks.at(square)",
            "\n2 89\n",
            "IndexError: last",
        ];
        assert!(
            parts.map(|part| text.find(part).unwrap()).is_sorted(),
            "{text}"
        );
    }
}

/// A program is never given a Baekjoon board with no ladder or no snake.
#[test]
fn jumps_that_could_not_be_taken_away_are_neither_listed_nor_blamed() {
    let program = |outcome| Stub {
        is_program: true,
        ..Stub::saying(outcome)
    };
    let crash = told(&program(Outcome::Crash("oh no".to_owned())), &[board()]);
    assert!(
        !crash.contains("The jumps") && !crash.contains("not run"),
        "{crash}"
    );

    // 3 is the right answer without the snake, and also without the ladder 6→13.
    let board = Board::new(Rules::Baekjoon, [(6, 13), (12, 94), (7, 2)]).unwrap();
    let wrong = told(&program(Outcome::Answer(3)), &[board]);
    assert!(
        wrong.contains("not run without snake 7→2, which may matter too"),
        "{wrong}"
    );
    assert!(
        !wrong.contains("were not there") && !wrong.contains("Without snake"),
        "{wrong}"
    );
}

#[test]
fn a_route_that_fits_the_number_among_stray_prints_is_not_called_a_mistake() {
    let mut stub = Stub::saying(Outcome::BadOutput("done\n3\n".to_owned()));
    stub.beliefs = reference::best_route(&board());
    let told = told(&stub, &[board()]);
    assert!(
        told.contains("Its route") && !told.contains("Its mistake"),
        "{told}"
    );
}

#[test]
fn a_search_that_crashes_partway_is_not_said_to_give_up() {
    let told = |outcome| {
        let mut stub = Stub::saying(outcome);
        let mut report = page(&stub, &[board()]).unwrap();
        stub.beliefs = reference::best_route(&board()).map(|route| route[..1].to_vec());
        report.explanation = report.explanation.with_own_search(&OwnSearch {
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
    let mut report = page(&stub, &[board]).unwrap();
    report.explanation = Explanation::new(&stub, &report.explanation.failure, model, None);
    assert_well_formed(&report);
    Vec::from_iter(terminal(&report).split_whitespace()).join(" ")
}

#[test]
fn a_programs_route_and_queue_are_said_to_be_its_models() {
    let printed = Outcome::BadOutput("here\n3\n".to_owned());
    let told = told_of_model("visited-start", printed, &[(2, 88), (94, 3)]);
    assert!(
        told.contains("The moves below are that model's. Its mistake Roll 2 breaks the rules.")
    );
    assert!(told.contains("this is the route of visited-start") && !told.contains("no answer"));

    // This queue is too long for a slow program, and too short to fill the memory.
    let told = told_of_model(
        "flag-bfs",
        Outcome::TimeLimit,
        &[(4, 5), (6, 3), (7, 2), (30, 50)],
    );
    assert!(
        told.contains("this is the queue of flag-bfs") && told.contains("would do."),
        "{told}"
    );
}
