//! Says why a solver fails.
//!
//! A built-in solver's faults are on record. Any other solver is fitted with a model, whose faults
//! are then its own, if what was watched of it bears that out. If no model fits,
//! only what was observed is said: a wrong name is worse than none.

mod circumstances;
pub(crate) mod fit;
mod observations;
mod on_a_model;
mod recorded;
mod watched;
mod words;

use crate::catalogue::{Entry, KnownFault};
use crate::hunt::Minimized;
use crate::oracle::Failure;
use crate::solver::{Limit, Solver};
use crate::text::counted;
use crate::{Board, Outcome};
use fit::{Questions, Record, Stopped, fit};
pub(crate) use recorded::Recorded;
pub(crate) use watched::{Line, OwnSearch, Watched};
use words::in_words;

/// Why a solver fails, as far as we can tell.
#[derive(Clone, Debug, Default)]
pub(crate) struct Diagnosis {
    /// The catalogue's name for the fault, if there is one fault and no doubt which.
    pub(crate) fault: Option<&'static str>,
    /// A built-in solver that answered as this one did on every board compared.
    pub(crate) model: Option<&'static Entry>,
    /// The evidence for the model or, with none, what was observed. A built-in solver needs none.
    pub(crate) opening: String,
    /// The model's mistakes.
    pub(crate) faults: Vec<KnownFault>,
    /// Those of other models that nothing told apart from it.
    pub(crate) alternatives: Vec<KnownFault>,
    /// A repair that belongs to none of those.
    pub(crate) advice: Option<&'static str>,
}

impl Diagnosis {
    /// What the catalogue says of its own solver.
    pub(crate) fn of_entry(entry: &'static Entry, failure: &Failure) -> Diagnosis {
        let faults = entry.faults(failure.board(), failure.verdict());
        Diagnosis {
            fault: only_name(&faults),
            model: Some(entry),
            opening: match faults.is_empty() {
                true => "The catalogue has no record of it failing in this way.".to_owned(),
                false => String::new(),
            },
            faults,
            ..Diagnosis::default()
        }
    }

    /// Leaves out the mistakes that change nothing on this board, unless that is so for each of them.
    pub(crate) fn of_this_board(mut self, board: &Board) -> Diagnosis {
        let model = self.model;
        let shows = |fault: &KnownFault| model.is_some_and(|model| model.shows(fault, board));
        if self.faults.len() > 1 && self.faults.iter().any(shows) {
            self.faults.retain(shows);
        }
        self
    }

    /// Questions a solver that we cannot see into. The questions do not depend on any seed.
    fn of_black_box(
        solver: &dyn Solver,
        found: &Minimized,
        watched: Option<&Watched>,
        record: &mut Record,
    ) -> Diagnosis {
        let failure = &found.failure;
        if found.varies {
            return Diagnosis::unnamed(
                "Its answers vary from run to run. Look for a variable that is never set, a read \
                 past the end of an array, or a use of chance or the clock.",
            );
        }
        if failure.cases.len() > 1 {
            return Diagnosis::unnamed(
                "It fails only when one run has several boards. Look for state that one board \
                 leaves behind for the next, in a global, a static or a class attribute, and at how \
                 the boards are read and their answers printed.",
            );
        }
        let mut questions = Questions::new(solver, failure, record);
        let is_borne_out =
            |model: &Entry| watched.is_none_or(|seen| seen.bears_out(model, failure));
        let diagnosed = fit(&mut questions).and_then(|mut models| {
            models.retain(|model| is_borne_out(model));
            Ok(match models[..] {
                [] => Diagnosis::unnamed(&observations::describe(
                    &mut questions,
                    failure,
                    &is_borne_out,
                )?),
                _ => Diagnosis::of_models(&models, failure, questions.record()),
            })
        });
        let diagnosis = diagnosed.unwrap_or_else(|stopped| {
            Diagnosis::unnamed(match stopped {
                Stopped::Interrupted => "It was interrupted before the fault could be found.",
                Stopped::Limit(Limit::Runs) => "No model was confirmed in the runs allowed.",
                Stopped::Limit(Limit::Clock) => {
                    "It is so slow that time was up before a model could be confirmed."
                }
            })
        });
        diagnosis.with_advice_on_output(failure, record)
    }

    pub(crate) fn unnamed(text: &str) -> Diagnosis {
        Diagnosis {
            opening: text.to_owned(),
            ..Diagnosis::default()
        }
    }

    /// `models` all fit, and the first is the simplest.
    fn of_models(models: &[&'static Entry], failure: &Failure, record: &Record) -> Diagnosis {
        let model = models[0];
        let boards = counted(record.replies().len(), "board");
        let faults = model.faults(failure.board(), failure.verdict());
        if faults.is_empty() {
            return Diagnosis::unnamed(&format!(
                "The number on its last line is right on all {boards} that were tried."
            ));
        }
        let mut opening = format!(
            "On all {boards} that were compared, {} like {}.",
            if record.prints_more {
                "its last number behaves"
            } else {
                "it behaves"
            },
            in_words(model, failure),
        );
        if let Some(number) = observations::constant(record) {
            opening += &format!(" It always prints {number}.");
        }
        // An attempt has the same mistake as the faults that fit as it does, in more detail.
        let is_alike = |it: &&&Entry| it.attempt().is_some() == model.attempt().is_some();
        let alike: Vec<&Entry> = models[1..]
            .iter()
            .filter(is_alike)
            .take(3)
            .copied()
            .collect();
        if !alike.is_empty() {
            let others: Vec<String> = alike.iter().map(|it| in_words(it, failure)).collect();
            opening += &format!(
                " No board told that apart from {}, so the mistake may be that instead.",
                others.join(", or from ")
            );
        }
        let is_certain = alike.is_empty() || model.attempt().is_some();
        let mut alternatives: Vec<KnownFault> = Vec::new();
        for fault in alike
            .iter()
            .flat_map(|other| other.faults(failure.board(), failure.verdict()))
        {
            if faults
                .iter()
                .chain(&alternatives)
                .all(|told| told.repair != fault.repair)
            {
                alternatives.push(fault);
            }
        }
        Diagnosis {
            alternatives,
            fault: only_name(&faults).filter(|_| is_certain),
            model: Some(model),
            opening,
            faults,
            advice: None,
        }
    }

    fn with_advice_on_output(self, failure: &Failure, record: &Record) -> Diagnosis {
        let advice = match &failure.outcome {
            _ if !record.prints_more => None,
            Outcome::BadOutput(output) if output.trim().parse::<i64>().is_ok() => {
                Some("Print the answer with no space, plus sign or zero before it.")
            }
            Outcome::BadOutput(output) if output.trim().parse::<f64>().is_ok() => {
                Some("Print the answer as a whole number.")
            }
            Outcome::BadOutput(output) if output.trim().lines().count() == 1 => {
                Some("Print the answer alone, with no label or other text on its line.")
            }
            _ => Some("Remove the other prints: the judge expects the answer and nothing else."),
        };
        Diagnosis { advice, ..self }
    }

    /// The opening, and then each flaw.
    pub(crate) fn text(&self) -> String {
        let flaws = self.faults.iter().map(|fault| fault.flaw);
        let sentences: Vec<&str> = [&self.opening[..]].into_iter().chain(flaws).collect();
        sentences.join(" ").trim_start().to_owned()
    }

    /// A sentence or two for each of the alternatives.
    pub(crate) fn other_repairs(&self) -> impl Iterator<Item = String> {
        let repair =
            |fault: &KnownFault| format!("If it is {} instead: {}", fault.name, fault.repair);
        self.alternatives.iter().map(repair)
    }

    /// The names of its mistakes, joined with `+`.
    pub(crate) fn names(&self) -> Option<String> {
        let names = Vec::from_iter(self.faults.iter().map(|fault| fault.name));
        (!names.is_empty()).then(|| names.join("+"))
    }

    /// Each repair, if any is known.
    pub(crate) fn repair(&self) -> Option<String> {
        let repairs = self.faults.iter().map(|fault| fault.repair);
        let repairs = self.advice.into_iter().chain(repairs).map(str::to_owned);
        let repairs = Vec::from_iter(repairs.chain(self.other_repairs()));
        (!repairs.is_empty()).then(|| repairs.join(" "))
    }
}

fn only_name(faults: &[KnownFault]) -> Option<&'static str> {
    match faults {
        [only] => Some(only.name),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
