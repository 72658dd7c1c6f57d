//! The results of many programs, some of which may not have run.

use std::path::Path;

use serde_json::{Value, json};

use super::checker::Checked;
use crate::cli::{Error, Exit, results};
use crate::text::{counted, cut_short, one_line};
use crate::{Verdict, interrupt};

/// All that is kept of one program.
pub(super) struct TableRow {
    json: Value,
    /// Its file, verdict, board and fault.
    cells: [String; 4],
    exit: Exit,
}

impl TableRow {
    pub(super) fn checked(checked: &Checked) -> TableRow {
        let result = &checked.result;
        let json = result.json();
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let (board, fault) = match &result.reported {
            None => (format!("({} right)", counted(result.boards, "board")), None),
            Some(reported) => {
                let fault = match &reported.found {
                    _ if checked.is_only_a_sample => Some("it solves no judge's samples".into()),
                    found if found.varies => Some("its answers vary".into()),
                    found if found.failure.cases.len() > 1 => {
                        Some("it fails only on several cases in one run".into())
                    }
                    _ => text(&json["diagnosis"]["model"])
                        .or(text(&json["diagnosis"]["fault"]))
                        .or(checked.error.as_ref().map(|it| cut_short(it, 80))),
                };
                (
                    results::short_summary(reported.found.failure.board()),
                    fault,
                )
            }
        };
        let remark = match result.verdict() {
            Verdict::Passed if json["sanitizer"].is_object() => Some("undefined behaviour".into()),
            Verdict::Passed if checked.closing.is_empty() => Some("too slow for a search".into()),
            _ => None,
        };
        TableRow {
            cells: [
                text(&json["solver"]).unwrap_or_default(),
                result.verdict().to_string(),
                board,
                fault.or(remark).unwrap_or_default(),
            ],
            exit: result.reported.as_ref().map_or(Exit::Done, |_| Exit::Found),
            json,
        }
    }

    pub(super) fn not_run(name: String, error: &Error) -> TableRow {
        let (verdict, exit) = match error {
            Error::Program(_) => ("cannot-run", Exit::CannotRun),
            _ => ("refused", Exit::Refused),
        };
        let message = error.to_string();
        // A compiler's first error says more than our line above it.
        let mut lines = message.lines();
        let first = lines.next().unwrap_or_default();
        let gist = lines.find(|line| line.contains("rror")).unwrap_or(first);
        TableRow {
            json: json!({
                "solver": name, "rules": null, "verdict": verdict, "boards": 0,
                "counterexample": null, "diagnosis": null, "report": null, "notes": [],
                "explanation": null, "judge": null, "judge_guessed": false, "sanitizer": null,
                "error": message,
            }),
            cells: [
                name,
                verdict.into(),
                String::new(),
                cut_short(gist.trim(), 80),
            ],
            exit,
        }
    }
}

/// A failure comes first, then a program that does not build, then a file that was refused.
pub(super) fn exit(entries: &[TableRow]) -> Exit {
    let mut order = [Exit::Found, Exit::CannotRun, Exit::Refused].into_iter();
    let worst = order.find(|&exit| entries.iter().any(|it| it.exit == exit));
    worst.unwrap_or(Exit::Done)
}

pub(super) fn json(entries: &[TableRow], seed: Option<u64>) -> String {
    let results = entries.iter().map(|it| it.json.clone()).collect();
    results::document(results, seed, interrupt::requested())
}

pub(super) fn text(entries: &[TableRow], given: usize, seed: Option<u64>, out: &Path) -> String {
    let rows = entries.iter().map(|it| it.cells.to_vec());
    let mut text = results::table(&["file", "verdict", "board", "fault"], rows);
    let passed = entries.iter().filter(|it| it.exit == Exit::Done).count();
    text += &format!(
        "\n{passed} of {} passed.\n",
        counted(entries.len(), "program")
    );
    if interrupt::requested() {
        let left = counted(given - entries.len(), "program");
        text += &format!("Interrupted, with {left} still to check.\n");
    }
    text.extend(seed.map(|seed| format!("Seed {seed}.\n")));
    if entries.iter().any(|it| it.exit == Exit::Found) {
        let out = one_line(&out.to_string_lossy());
        text += &format!("The reports are in {out}, with an index that groups them by fault.\n");
    }
    if entries.iter().any(|it| it.json["error"].is_string()) {
        text += "Check a file alone to see in full why it did not run.\n";
    }
    text
}
