//! Explains a finding as the command does, and saves its report.

use std::fmt;
use std::io;
use std::path::{self, Path, PathBuf};

use super::closure::Closure;
use super::finding::{Finding, IN_PROCESS};
use crate::catalogue::Entry;
use crate::hunt::{Pair, Plan};
use crate::ours::{self, NewFile};
use crate::report::{self, FailureReport, Folder, Repeat, Subject};
use crate::{Board, Outcome, text};

impl Finding {
    /// Finds out why the closure fails. It needs the `report` feature.
    ///
    /// Pass the closure that was caught. It is run again, on some thousands of boards, to see how else it
    /// fails, which jumps matter, and whether it has a known fault. `name` is what the report calls it.
    ///
    /// All of that rests on our rules. So for a finding of [`Hunt::run_against`](crate::Hunt::run_against),
    /// the report has only the board and both answers.
    ///
    /// ```
    /// use ladderdiff::{Board, Hunt, Rules};
    ///
    /// let just_walk = |board: &Board| (board.last_square() - 1).div_ceil(6);
    /// let finding = Hunt::new(Rules::Baekjoon).run(just_walk).unwrap_err();
    /// let report = finding.explain("just_walk", just_walk);
    /// assert!(report.to_string().starts_with("just_walk says 17, but the answer is 2"));
    /// ```
    pub fn explain<A: Into<Outcome>>(
        &self,
        name: &str,
        solver: impl Fn(&Board) -> A + Sync,
    ) -> Report {
        let (input, rules) = (self.board().to_string(), self.board().rules());
        let subject = Subject {
            name: name.to_owned(),
            solver: &Closure(solver),
            entry: None,
        };
        let board = format!("Board::parse({input:?}, Rules::{rules:?})?");
        if self.has_own_oracle {
            let call = format!("let board = {board}; assert_eq!(solver(&board), oracle(&board));");
            let report = FailureReport::plain(&subject, &self.found, call);
            let finding = self.clone();
            return Report { finding, report };
        }
        Report::new(&subject, self.clone(), format!("shrink(&{board}, solver)"))
    }
}

impl Entry {
    /// Shrinks a board that this solver gets wrong and explains it, as `ladderdiff explain` does.
    /// `None` means that it gets the board right. It needs the `report` feature.
    ///
    /// ```
    /// use ladderdiff::{Board, Rules, catalogue};
    ///
    /// let board = Board::new(Rules::Baekjoon, [(30, 40), (5, 83), (89, 20)])?;
    /// let report = catalogue::find("greedy").unwrap().explain(&board).unwrap();
    /// assert_eq!(report.finding().board().to_string(), "1 1\n2 89\n95 3\n");
    /// # Ok::<(), ladderdiff::BoardError>(())
    /// ```
    pub fn explain(&'static self, board: &Board) -> Option<Report> {
        let finding = Finding::on(board, self)?;
        let command = Repeat::explain(self.name(), finding.board()).to_string();
        Some(Report::new(&Subject::built_in(self), finding, command))
    }
}

/// Why a solver fails, from [`Finding::explain`] or [`Entry::explain`]. It displays as the
/// explanation that the command prints, whose wording may change.
#[derive(Clone)]
#[must_use = "a report does nothing until it is printed or saved"]
pub struct Report {
    finding: Finding,
    report: FailureReport,
}

impl Report {
    fn new(subject: &Subject, finding: Finding, command: String) -> Report {
        let pair = Pair::with_the_reference(subject.solver);
        let plan = Plan::new(finding.board().rules());
        let ways = (pair.every_way((*finding.found).clone(), &plan)).expect(IN_PROCESS);
        let report = FailureReport::new(subject, &ways, ways.first_found(), command);
        Report { finding, report }
    }

    /// What it explains.
    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    /// Writes the report into the folder, which is made if need be, and brings its index up to
    /// date. The board and its right answer go beside it, as `NAME.in` and `NAME.ans`.
    ///
    /// An earlier report on a solver of this name is replaced, and no other file is.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// use ladderdiff::{Hunt, Rules};
    ///
    /// let finding = Hunt::new(Rules::Baekjoon).run(|_| 17).unwrap_err();
    /// let saved = finding.explain("always-17", |_| 17).save(&folder)?;
    /// assert!(saved.html.ends_with("always-17.html"));
    /// assert_eq!(std::fs::read_to_string(saved.answer)?, "2\n");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the folder cannot be written.
    pub fn save(&self, folder: impl AsRef<Path>) -> io::Result<Saved> {
        let written = Folder::open(folder.as_ref()).and_then(|folder| folder.write(&self.report));
        let markdown = path::absolute(written.map_err(io::Error::other)?)?;
        let (input, answer) = save_case(&markdown, &self.finding)?;
        Ok(Saved {
            html: markdown.with_extension("html"),
            markdown,
            input,
            answer,
        })
    }
}

/// Writes `NAME.in` and `NAME.ans` beside `NAME.md`. They have no room for a mark that says whose
/// they are, so where another board has the name, they become `NAME-2`, `NAME-3` and so on.
fn save_case(report: &Path, finding: &Finding) -> io::Result<(PathBuf, PathBuf)> {
    let folder = report.parent().unwrap_or(report);
    let wish = report.file_stem().unwrap_or_default().to_string_lossy();
    let files = |name: &str| {
        [
            NewFile::plain(format!("{name}.in"), finding.board().to_string()),
            NewFile::plain(format!("{name}.ans"), format!("{}\n", finding.expected())),
        ]
    };
    let is_free = |name: &str| files(name).iter().all(|file| file.may_go_in(folder));
    let files = files(&ours::first_name_that(is_free, &wish));
    ours::put(folder, &files)?;
    Ok(files.map(|file| folder.join(file.name)).into())
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(report::terminal(&self.report).trim_end())
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The absolute paths of what [`Report::save`] wrote. It displays them, one to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saved {
    /// The report as Markdown.
    pub markdown: PathBuf,
    /// The report as a page for a browser.
    pub html: PathBuf,
    /// The board, as the judge's input.
    pub input: PathBuf,
    /// The right answer.
    pub answer: PathBuf,
}

impl fmt::Display for Saved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let files = [
            ("report:", &self.markdown),
            ("page:", &self.html),
            ("board:", &self.input),
            ("answer:", &self.answer),
        ];
        let lines = files.map(|(label, path)| format!("{label:7} {}", text::shown(path)));
        f.write_str(&lines.join("\n"))
    }
}
