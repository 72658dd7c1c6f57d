//! The explanation as JSON. Every field is a promise; `docs/explanation.md` describes them.

use serde_json::{Value, json};

use super::believed::Believed;
use super::explanation::Explanation;
use super::mistake::{Mistake, MistakeKind};
use super::removal::Removal;
use super::runaway::Runaway;
use crate::reference::Step;
use crate::solver::Growth;
use crate::{Outcome, Verdict};

impl Explanation {
    pub(crate) fn json(&self) -> Value {
        json!({
            "case": self.failure.index + 1,
            "best_route": self.best_route.as_deref().map(steps),
            "reachable": self.reachable,
            "believed": self.believed.as_ref().map(believed),
            "runaway": self.runaway.as_ref().map(runaway),
            "without_jump": Value::from_iter(self.without_jump.iter().map(removal)),
            "lost_jump": self.lost_jump.map(|jump| json!({ "start": jump.start, "end": jump.end })),
            "flaw": self.flaw.as_ref().map(|marked| {
                json!({ "summary": marked.flaw.summary, "file": marked.file, "line": marked.number })
            }),
            "repair": self.repair,
        })
    }
}

fn step(step: &Step) -> Value {
    let landed = (!step.is_free()).then_some(step.landed);
    json!({ "from": step.from, "landed": landed, "to": step.to })
}

fn steps(steps: &[Step]) -> Value {
    steps.iter().map(step).collect()
}

fn believed(believed: &Believed) -> Value {
    json!({
        "route": steps(&believed.route),
        "ending": believed.ending,
        "rolls_left": believed.rolls_left,
        "mistakes": Value::from_iter(believed.decisive_mistakes().iter().map(mistake)),
    })
}

fn mistake(&Mistake { index, kind }: &Mistake) -> Value {
    match kind {
        MistakeKind::Wasteful(waste) => json!({
            "index": index,
            "kind": "wasteful",
            "left_before": waste.left_before,
            "left_after": waste.left_after,
            "better": step(&waste.better),
        }),
        _ => json!({ "index": index, "kind": kind }),
    }
}

fn runaway(
    Runaway {
        growth,
        feeding_loop,
    }: &Runaway,
) -> Value {
    json!({
        "queue_by_roll": growth.by_roll,
        "peak": growth.peak,
        "limit": Growth::LIMIT,
        "endless": growth.endless,
        "loop": steps(feeding_loop),
    })
}

fn removal(removal: &Removal) -> Value {
    json!({
        "start": removal.jump.start,
        "end": removal.jump.end,
        "expected": removal.expected,
        "actual": removal.outcome.as_ref().and_then(Outcome::number),
        "verdict": removal.verdict().map(Verdict::name),
    })
}
