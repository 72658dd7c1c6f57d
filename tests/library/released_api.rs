//! A program that uses the whole of the released library. Much of the test is that it compiles.

use std::cell::Cell;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Deref;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use arbitrary::{Arbitrary, Unstructured};
use ladderdiff::catalogue::{self, Entry};
use ladderdiff::fuzz::{BaekjoonBoard, HackerRankBoard, LeetCodeBoard};
use ladderdiff::reference::{self, Step};
use ladderdiff::{
    Board, BoardError, Finding, Generator, Hunt, Jump, Outcome, ParseError, Rules, Verdict, shrink,
    strategy,
};
use proptest::strategy::Strategy;
use proptest::test_runner::{TestError, TestRunner};

/// Compiles only if the type has these traits, `Debug` and every auto trait.
macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T>()
            where
                T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($bounds)+,
            {
            }
            check::<$type>()
        };
    };
}

implements!(Board: Clone + Eq + Hash + Display + FromStr<Err = ParseError> + for<'a> Arbitrary<'a>);
implements!(BoardError: Clone + Eq + Error);
implements!(Entry: Sized);
implements!(Finding: Clone + Eq + Error);
implements!(Generator: Copy + Eq + Hash + Display);
implements!(Hunt: Clone);
implements!(Jump: Copy + Ord + Hash + Display + From<(usize, usize)>);
implements!(Outcome: Clone + Eq + Hash + Display);
implements!(ParseError: Clone + Eq + Error);
implements!(Rules: Copy + Eq + Hash + Display);
implements!(Step: Copy + Eq + Hash);
implements!(Verdict: Copy + Eq + Hash + Display);

trait FuzzInput:
    Clone + Eq + Hash + Deref<Target = Board> + Into<Board> + for<'a> Arbitrary<'a>
{
}
impl FuzzInput for BaekjoonBoard {}
impl FuzzInput for HackerRankBoard {}
impl FuzzInput for LeetCodeBoard {}
implements!(BaekjoonBoard: FuzzInput);
implements!(HackerRankBoard: FuzzInput);
implements!(LeetCodeBoard: FuzzInput);

type Checked = Result<Board, BoardError>;

const _: fn(Rules, Vec<Jump>) -> Checked = |rules, jumps| Board::new::<Jump>(rules, jumps);
const _: fn(Rules, usize, Vec<Jump>) -> Checked =
    |rules, side, jumps| Board::with_side::<Jump>(rules, side, jumps);
const _: fn(&str, Rules) -> Result<Board, ParseError> = Board::parse;
const _: fn(&Board) -> Rules = Board::rules;
const _: [fn(&Board) -> usize; 2] = [Board::side, Board::last_square];
const _: [fn(&Board) -> &[Jump]; 3] = [Board::jumps, Board::ladders, Board::snakes];
const _: fn(&Board, usize) -> Option<Jump> = Board::jump_from;
const _: fn(&Board) -> Vec<Vec<i32>> = Board::to_matrix;

const _: fn(usize, usize) -> Jump = Jump::new;
const _: fn(Jump) -> bool = Jump::is_ladder;
const _: () = assert!(Jump::new(2, 89).is_ladder() && !Jump { start: 5, end: 5 }.is_ladder());

const _: &[Rules] = Rules::ALL;
const _: fn(Rules) -> &'static str = Rules::name;
const _: fn(Verdict) -> &'static str = Verdict::name;
const _: fn(&Outcome) -> Option<i64> = Outcome::number;
const _: fn(i64) -> Outcome = Outcome::Answer;
const _: [fn(String) -> Outcome; 2] = [Outcome::Crash, Outcome::BadOutput];

const _: fn(Rules) -> Hunt = Hunt::new;
const _: [fn(Hunt, u64) -> Hunt; 2] = [Hunt::seed, Hunt::boards];
const _: fn(Hunt, Duration) -> Hunt = Hunt::time;
const _: fn(Hunt, usize) -> Hunt = Hunt::jobs;

const _: fn(Hunt, Generator) -> Hunt = Hunt::generator;
const _: fn(Generator) -> &'static str = Generator::name;
const _: fn(Generator, Rules) -> bool = Generator::suits;

const _: fn(&Finding) -> &Board = Finding::board;
const _: fn(&Finding) -> i64 = Finding::expected;
const _: fn(&Finding) -> &Outcome = Finding::outcome;
const _: fn(&Finding) -> Verdict = Finding::verdict;
const _: fn(&Finding) -> u64 = Finding::boards;

const _: fn(&Board) -> Option<usize> = reference::fewest_rolls;
const _: fn(&Board) -> Option<Vec<Step>> = reference::best_route;
const _: fn(&Step) -> usize = Step::roll;
const _: fn(Step) -> [usize; 3] = |step| [step.from, step.landed, step.to];

const _: fn(&str) -> Option<&'static Entry> = catalogue::find;
const _: [fn(&Entry) -> &'static str; 2] = [Entry::name, Entry::summary];
const _: fn(&Entry) -> Rules = Entry::own_rules;
const _: fn(&Entry, Rules) -> bool = Entry::is_sound;
const _: fn(&Entry, &Board) -> Outcome = Entry::solve;

/// Gives the value back. An `impl Trait` shows its auto traits, so they are promised too.
fn with_auto_traits<T>(value: T) -> T
where
    T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
{
    value
}

/// `Hunt::run`, asking no more of the solver and its answer than the release did.
fn run<A: Into<Outcome>>(hunt: &Hunt, solver: impl Fn(&Board) -> A + Sync) -> Result<(), Finding> {
    hunt.run::<A>(solver)
}

fn board() -> Board {
    Board::new(Rules::Baekjoon, [(95, 3), (40, 50), (2, 89)]).unwrap()
}

#[test]
fn a_jump_is_a_start_and_an_end() {
    let Jump { start, end } = Jump::from((2, 89));
    assert_eq!((start, end), (2, 89));
    assert_eq!(Jump::new(2, 89).to_string(), "2→89");
    assert!(Jump::new(2, 89) < Jump::new(3, 4));
}

#[test]
fn rules_keep_their_names_and_order() {
    let released = [Rules::Baekjoon, Rules::HackerRank, Rules::LeetCode];
    let names = ["baekjoon", "hackerrank", "leetcode"];
    assert_eq!(Rules::ALL[..3], released);
    assert_eq!(released.map(Rules::name), names);
    assert_eq!(released.map(|rules| rules.to_string()), names);
    assert_eq!(released.map(|rules| rules as u8), [0, 1, 2]);
}

#[test]
fn a_board_lists_its_ladders_first_in_the_order_given() {
    let board = board();
    let jumps = [(40, 50), (2, 89), (95, 3)].map(Jump::from);
    assert_eq!(board.rules(), Rules::Baekjoon);
    assert_eq!((board.side(), board.last_square()), (10, 100));
    assert_eq!(board.jumps(), jumps);
    assert_eq!((board.ladders(), board.snakes()), jumps.split_at(2));
    assert_eq!(board.jump_from(95), Some(jumps[2]));
    assert_eq!(board.jump_from(3), None);
}

#[test]
fn a_board_is_written_and_read_in_its_judges_format() {
    let hackerrank = Board::new(Rules::HackerRank, [(2, 89), (95, 3)]).unwrap();
    let leetcode = Board::with_side(Rules::LeetCode, 2, [Jump::new(2, 3)]).unwrap();
    assert_eq!(leetcode.to_matrix(), [[-1, -1], [-1, 3]]);
    for (board, text) in [
        (board(), "2 1\n40 50\n2 89\n95 3\n"),
        (hackerrank, "1\n1\n2 89\n1\n95 3\n"),
        (leetcode, "[[-1,-1],[-1,3]]\n"),
    ] {
        assert_eq!(board.to_string(), text);
        assert_eq!(Board::parse(text, board.rules()).as_ref(), Ok(&board));
        assert_eq!(text.parse(), Ok(board));
    }
}

#[test]
fn the_rules_decide_which_boards_are_errors() {
    let shared = [(4, 14), (14, 7)];
    assert!(Board::new(Rules::Baekjoon, shared).is_err());
    assert!(Board::with_side(Rules::LeetCode, 21, shared).is_err());
    assert!("1 1\n4 14\n14 7\n".parse::<Board>().is_err());
    assert_eq!(
        Board::parse("1 1\n4 14\n14 7\n", Rules::LeetCode).unwrap(),
        Board::new(Rules::LeetCode, shared).unwrap()
    );
    assert!("".parse::<Board>().is_err());
    assert!(board().to_string().repeat(2).parse::<Board>().is_err());
}

#[test]
fn any_bytes_make_a_valid_board() {
    for bytes in [&[][..], &[7; 40], &[255; 400]] {
        let board = Board::arbitrary(&mut Unstructured::new(bytes)).unwrap();
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn an_outcome_is_made_from_any_released_number_type() {
    macro_rules! converts {
        ($($number:ty),*) => {$(
            assert_eq!(Outcome::from(<$number>::from(7u8)), Outcome::Answer(7));
            assert_eq!(Outcome::from(Some::<$number>(7)), Outcome::Answer(7));
            assert_eq!(Outcome::from(None::<$number>), Outcome::Answer(-1));
        )*};
    }
    converts!(i32, i64, isize, u8, u16, u32, u64, usize);
    assert_eq!(Outcome::from(u64::MAX).number(), Some(i64::MAX));
    assert_eq!(Outcome::from(-1).to_string(), "-1");
}

#[test]
fn outcomes_and_verdicts_keep_their_names() {
    let failures = [
        (Outcome::Runaway, Verdict::Runaway, "runaway"),
        (Outcome::NoAnswer, Verdict::NoAnswer, "no-answer"),
        (Outcome::TimeLimit, Verdict::TimeLimit, "time-limit"),
        (Outcome::MemoryLimit, Verdict::MemoryLimit, "memory-limit"),
        (Outcome::OutputLimit, Verdict::OutputLimit, "output-limit"),
        (Outcome::Crash("how".into()), Verdict::Crash, "crash"),
        (
            Outcome::BadOutput("?".into()),
            Verdict::BadOutput,
            "bad-output",
        ),
    ];
    for (number, (outcome, verdict, name)) in (2..).zip(failures) {
        assert_eq!((verdict.name(), verdict as u8), (name, number));
        assert_eq!([outcome.to_string(), verdict.to_string()], [name; 2]);
        assert_eq!(outcome.number(), None);
        let finding = run(&Hunt::new(Rules::Baekjoon), |_| outcome.clone()).unwrap_err();
        assert_eq!((finding.outcome(), finding.verdict()), (&outcome, verdict));
    }
    assert_eq!(Verdict::Passed.name(), "passed");
    assert_eq!(Verdict::WrongAnswer.name(), "wrong-answer");
}

#[test]
fn the_reference_gives_the_fewest_rolls_and_a_route() {
    let route = reference::best_route(&board()).unwrap();
    let Step {
        from, landed, to, ..
    } = route[0];
    assert_eq!((from, landed, to, route[0].roll()), (1, 2, 89, 1));
    assert_eq!((route.len(), route[2].to), (3, 100));
    assert_eq!(reference::fewest_rolls(&board()), Some(3));

    let closed = Board::new(Rules::LeetCode, (2..=7).map(|start| (start, 1))).unwrap();
    assert_eq!(reference::fewest_rolls(&closed), None);
    assert_eq!(reference::best_route(&closed), None);
}

#[test]
fn the_catalogue_lists_and_finds_its_solvers() {
    let attempts = with_auto_traits(catalogue::attempts());
    let faults = with_auto_traits(catalogue::faults());
    let entries: Vec<&'static Entry> = attempts.chain(faults).collect();
    assert!(entries.len() >= 9 + 28);
    for entry in entries {
        let found = catalogue::find(entry.name()).unwrap();
        assert_eq!(found.summary(), entry.summary());
        assert!(!entry.summary().is_empty());
    }
    assert!(catalogue::find("no-such-solver").is_none());
}

#[test]
fn a_hunt_finds_and_shrinks_a_wrong_answer() {
    let hunt = Hunt::new(Rules::Baekjoon).seed(7);
    let finding = run(&hunt, |_| 17).unwrap_err();
    assert_eq!(finding.verdict(), Verdict::WrongAnswer);
    assert_eq!(finding.outcome(), &Outcome::Answer(17));
    assert_eq!(finding.board().jumps().len(), 2);
    let rolls = reference::fewest_rolls(finding.board()).unwrap();
    assert_eq!(finding.expected(), rolls as i64);
    assert!(finding.boards() >= 1);
    assert!(finding.to_string().contains(&finding.board().to_string()));
    assert_eq!(run(&hunt.jobs(1), |_| 17), Err(finding));
}

#[test]
fn a_hunt_takes_a_panic_for_a_crash() {
    let finding = run(&Hunt::new(Rules::LeetCode), |_| -> i32 { panic!("lost") }).unwrap_err();
    assert!(matches!(finding.outcome(), Outcome::Crash(how) if how.contains("lost")));
}

#[test]
fn a_hunt_passes_a_sound_solver_within_its_budget() {
    let runs = AtomicU64::new(0);
    let solver = |board: &Board| {
        runs.fetch_add(1, Ordering::Relaxed);
        reference::fewest_rolls(board)
    };
    let hunt = Hunt::new(Rules::HackerRank).time(Duration::from_secs(3600));
    for (boards, jobs, tried) in [(50, 2, 50), (0, 0, 1)] {
        assert_eq!(run(&hunt.clone().boards(boards).jobs(jobs), solver), Ok(()));
        assert_eq!(runs.swap(0, Ordering::Relaxed), tried);
    }
}

#[test]
fn the_strategy_makes_and_shrinks_boards() {
    fn boards() -> impl Strategy<Value = Board> + Clone {
        with_auto_traits(strategy::boards(Rules::Baekjoon))
    }
    let runs = Cell::new(0);
    let result = TestRunner::deterministic().run(&boards(), |board| {
        runs.set(runs.get() + 1);
        proptest::prop_assert!(board.ladders().len() < 2);
        Ok(())
    });
    let Err(TestError::Fail(_, board)) = result else {
        panic!("no board of {} had two ladders", runs.get());
    };
    assert_eq!(board.rules(), Rules::Baekjoon);
    assert_eq!((board.ladders().len(), board.snakes().len()), (2, 1));
}

#[test]
fn generators_keep_their_names_and_order() {
    use Generator::*;
    let released = [
        Mix, Uniform, Sparse, Walls, CrowdStart, CrowdEnd, NoWayUp, Planted, Tight, Long, Wide,
        Detour,
    ];
    let names =
        "mix uniform sparse walls crowd-start crowd-end no-way-up planted tight long wide detour";
    assert_eq!(Generator::ALL[..12], released);
    assert_eq!(released.map(Generator::name).join(" "), names);
    assert_eq!(
        released.map(|generator| generator.to_string()).join(" "),
        names
    );
    assert!(NoWayUp.suits(Rules::HackerRank) && !NoWayUp.suits(Rules::Baekjoon));
    let _ = with_auto_traits(strategy::boards_from(Rules::LeetCode, Walls)).clone();
}

#[test]
fn shrink_gives_a_finding_unless_the_board_is_answered_right() {
    fn shrunk<A: Into<Outcome>>(solver: impl Fn(&Board) -> A + Sync) -> Option<Finding> {
        shrink::<A>(&board(), solver)
    }
    assert_eq!(shrunk(reference::fewest_rolls), None);
    assert_eq!(
        shrunk(|_| 17).unwrap().board().to_string(),
        "1 1\n2 94\n4 3\n"
    );
}

/// `src/fuzz.rs` holds each input to the very boards that it made in the release.
#[test]
fn each_fuzz_input_keeps_to_its_judge() {
    fn rules<T: FuzzInput>() -> Rules {
        T::arbitrary(&mut Unstructured::new(&[7; 40]))
            .unwrap()
            .rules()
    }
    assert_eq!(rules::<BaekjoonBoard>(), Rules::Baekjoon);
    assert_eq!(rules::<HackerRankBoard>(), Rules::HackerRank);
    assert_eq!(rules::<LeetCodeBoard>(), Rules::LeetCode);
}

#[cfg(feature = "report")]
mod reports {
    use std::path::{Path, PathBuf};
    use std::{fs, io};

    use ladderdiff::{Report, Saved};

    use super::*;

    implements!(Report: Clone + Display);
    implements!(Saved: Clone + Eq + Display);

    const _: fn(&'static Entry, &Board) -> Option<Report> = Entry::explain;
    const _: fn(&Finding, &str) -> Report = |finding, name| finding.explain::<u8>(name, |_| 0);
    const _: fn(&Report) -> &Finding = Report::finding;
    const _: fn(&Report, &Path) -> io::Result<Saved> = |report, folder| report.save(folder);

    #[test]
    fn a_report_is_saved_as_four_files_that_it_names() {
        let folder = tempfile::tempdir().unwrap();
        let report = catalogue::find("greedy")
            .unwrap()
            .explain(&board())
            .unwrap();
        let saved = report.save(&folder).unwrap();
        let shown = saved.to_string();
        let Saved {
            markdown,
            html,
            input,
            answer,
            ..
        } = saved;
        let paths: [PathBuf; 4] = [markdown, html, input, answer];
        for (path, ending) in paths.iter().zip(["md", "html", "in", "ans"]) {
            assert_eq!(*path, folder.path().join("greedy").with_extension(ending));
            assert!(path.is_file() && shown.contains(path.to_str().unwrap()));
        }
        let input = fs::read_to_string(&paths[2]).unwrap();
        assert_eq!(input, report.finding().board().to_string());
        assert!(report.to_string().contains(&input));
    }
}
