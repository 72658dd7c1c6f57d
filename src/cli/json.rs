//! The results of `hunt`, `check`, `explain` and `exhaust` as JSON. Every field is a promise.

use serde_json::{Value, json};

use super::results::{FORMAT, SolverResult};
use crate::report::Counterexample;
use crate::text::spelled;
use crate::{Rules, interrupt};

pub(super) fn document(results: &[SolverResult], seed: Option<u64>) -> Value {
    json!({
        "format": FORMAT,
        "seed": seed,
        "interrupted": interrupt::requested(),
        "results": Value::from_iter(results.iter().map(result)),
    })
}

fn result(result: &SolverResult) -> Value {
    let report = result.report.as_ref();
    let main = report.map(|report| report.main());
    let ways = report.iter().flat_map(|report| &report.ways).map(|way| {
        let mut fields = counterexample(&way.found);
        fields["verdict"] = way.found.failure.verdict().name().into();
        fields["way"] = way.found.way.clone().into();
        fields["explanation"] = way.explanation.json();
        fields
    });
    let mut fields = json!({
        "solver": result.solver,
        "rules": result.rules.map(Rules::name),
        "verdict": result.verdict_name(),
        "boards": result.boards,
        "counterexample": main.map(|main| counterexample(&main.found)),
        "counterexamples": Value::from_iter(ways),
        "diagnosis": report.map(|report| json!({
            "fault": report.main().diagnosis.fault,
            "model": report.main().diagnosis.model.map(|model| model.name()),
            "text": report.diagnosis_text(),
            "repair": report.main().diagnosis.repair(),
            "lines": Value::from_iter(report.lines().iter().map(|line| {
                json!({ "line": line.number, "text": line.text })
            })),
        })),
        "report": result.path.as_ref().map(|path| path.to_string_lossy()),
        "notes": result.notes,
        "explanation": main.map(|main| main.explanation.json()),
    });
    if let Some(failures) = result.failures {
        fields["failures"] = failures.into();
    }
    if let Some(program) = &result.program {
        fields["judge"] = program.judge.clone().into();
        fields["judge_guessed"] = program.judge_is_a_guess.into();
        if let Some(marks) = &program.marks {
            let failed = Value::from_iter(marks.failed.iter().map(spelled));
            fields["suite"] =
                json!({"passed": marks.passed(), "cases": marks.cases, "failed": failed});
        }
        fields["sanitizer"] = json!(program.sanitizer.as_ref().map(|(site, input)| {
            let (error, line) = (&site.error, site.line.as_ref());
            let placed = line.map(|line| format!("line {}: {error}", line.number));
            json!({
                "finding": placed.as_ref().unwrap_or(error),
                "input": input,
                "source_line": line.map(|line| &line.text),
            })
        }));
    }
    if let Some(error) = &result.error {
        fields["error"] = error.to_string().into();
    }
    fields
}

fn counterexample(found: &Counterexample) -> Value {
    let failure = &found.failure;
    json!({
        "input": found.input,
        "jumps": failure.board().jumps().len(),
        "expected": failure.expected,
        "actual": failure.outcome.number(),
        "shrink_runs": found.shrink_runs,
        "cases": failure.cases.len(),
        "case": failure.index + 1,
        "varies": found.varies,
    })
}
