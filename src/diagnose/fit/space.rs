//! The models that agree with a record. Looking for them asks the solver nothing.
//!
//! Each mistake is tried with all the habits that could matter to it, and each pair with one habit.
//! Larger models are too many for that, so they are built on those that come nearest. What is said
//! where there is no way up is fitted last, because it changes no other answer.

use std::collections::HashSet;

use super::boards::varied;
use super::record::{Record, Reply};
use super::rival::Rival;
use crate::catalogue;
use crate::faults::{self, Model, Part};
use crate::{Board, Rules, Verdict, reference};

/// How many of the nearest models get a further mistake.
const NEAREST: usize = 5;

const ANY_HABITS: usize = usize::MAX;

/// The models with the fewest mistakes that agree with the whole record, those with few habits first.
pub(super) fn simplest(record: &Record, rules: Rules) -> Vec<Rival> {
    // A model that never gets anywhere would agree with any program that is broken outright.
    let numbers = record.distinct_numbers();
    if numbers == 0 {
        return Vec::new();
    }
    let space = Space::new(record, rules);
    let attempts = catalogue::attempts().filter(|attempt| !attempt.is_sound(rules));
    let attempts = attempts.map(Rival::Listed);
    let mut found: Vec<Rival> = attempts.filter(|it| it.agrees_with(record)).collect();
    found.extend(space.agreeing(space.singles(), ANY_HABITS));
    if numbers == 1 {
        found.retain(|model| model.size() == 1);
    } else if found.is_empty() {
        found = space.agreeing(space.pairs(), 1);
        if found.is_empty() {
            let pairs = space.nearest(space.extended(space.nearest(space.singles())));
            let triples = space.extended(pairs.clone());
            found = space.agreeing(pairs.into_iter().chain(triples), ANY_HABITS);
            found = found.into_iter().map(|it| pruned(it, record)).collect();
        }
    }
    found.sort_by_cached_key(|model| (model.mistakes(rules).len(), model.size()));
    let fewest = found.first().map(|model| model.mistakes(rules).len());
    found.retain(|model| Some(model.mistakes(rules).len()) == fewest);
    found
}

/// The model without any fault that it agrees with the record without. A mistake can get into a
/// model just by making room for a habit, and its author is not to be told of it.
fn pruned(rival: Rival, record: &Record) -> Rival {
    let Rival::Faults(model) = &rival else {
        return rival;
    };
    let without = |index| {
        let others = model
            .parts()
            .iter()
            .enumerate()
            .filter(|(at, _)| *at != index);
        others
            .map(|(_, &part)| part)
            .try_fold(Model::default(), |model, part| model.with(part))
    };
    let mut smaller = (0..model.parts().len())
        .filter_map(without)
        .map(Rival::Faults);
    match smaller.find(|it| it.agrees_with(record)) {
        Some(smaller) => pruned(smaller, record),
        None => rival,
    }
}

/// The first of these models that is made of faults, and each way of adding a fault to it that
/// agrees with the record too.
pub(super) fn with_one_more_fault(models: &[Rival], record: &Record, rules: Rules) -> Vec<Rival> {
    let Some(Rival::Faults(model)) = models.iter().find(|it| matches!(it, Rival::Faults(_))) else {
        return Vec::new();
    };
    let faults = faults::all().filter(|it| it.is_a_mistake(rules) || it.is_about_no_way_up());
    let more = faults.filter_map(|fault| model.with(Part::usual(fault)));
    let all = [model.clone()].into_iter().chain(more).map(Rival::Faults);
    all.filter(|model| model.agrees_with(record)).collect()
}

pub(super) fn one_for_each_set_of_mistakes(
    models: Vec<Rival>,
    rules: Rules,
) -> impl Iterator<Item = Rival> {
    let mut seen = HashSet::new();
    models
        .into_iter()
        .filter(move |model| seen.insert(model.mistakes(rules)))
}

/// The model that agrees with the most of these replies. A second mistake has to
/// earn its place by halving the disagreements.
pub(crate) fn likeness(
    record: &Record,
    replies: &[(&Board, Reply)],
    rules: Rules,
) -> Option<&'static catalogue::Entry> {
    let space = Space::new(record, rules);
    let singles = space.nearest(space.singles());
    let pairs = space.nearest(space.extended(singles.clone()));
    let misses = |model: &Rival, replies: &[(&Board, Reply)]| {
        replies
            .iter()
            .filter(|(board, reply)| !model.agrees(board, *reply))
            .count()
    };
    let completed = singles.into_iter().chain(pairs).filter_map(|model| {
        let completions = space.completions(model).into_iter();
        completions.min_by_key(|model| misses(model, &space.sample))
    });
    let scored = completed.map(|model| (misses(&model, replies), model));
    let (_, model) = scored.min_by_key(|(misses, model)| {
        ((misses + 1) << model.mistakes(rules).len(), model.size())
    })?;
    Some(model.into_entry())
}

struct Space<'a> {
    record: &'a Record,
    /// The varied boards of the record, on which nearness is measured.
    sample: Vec<(&'a Board, Reply)>,
    rules: Rules,
    mistakes: Vec<Part>,
    habits: Vec<Part>,
    no_way_up: Vec<Part>,
}

impl<'a> Space<'a> {
    fn new(record: &'a Record, rules: Rules) -> Space<'a> {
        let (no_way_up, others): (Vec<Part>, Vec<Part>) = faults::all()
            .map(Part::usual)
            .partition(|it| it.fault.is_about_no_way_up());
        let (mut mistakes, habits): (Vec<Part>, _) = others
            .into_iter()
            .partition(|it| it.fault.is_a_mistake(rules));
        // Runaways are the slowest models to run, and explain nothing until the solver has been slow.
        if record
            .replies()
            .iter()
            .all(|(_, reply)| *reply != Reply::Slow)
        {
            mistakes.retain(|it| it.fault.verdict != Verdict::Runaway);
        }
        let asked = varied(rules)
            .iter()
            .filter_map(|board| Some((board, record.get(board)?)));
        Space {
            record,
            sample: asked.take(32).collect(),
            rules,
            mistakes,
            habits,
            no_way_up,
        }
    }

    /// The right solver, and each mistake with each number that it can have.
    fn singles(&self) -> impl Iterator<Item = Model> {
        let parts = self.mistakes.iter().flat_map(|&usual| {
            let numbers = usual.fault.numbers.iter().flat_map(|(_, all)| all.clone());
            [usual]
                .into_iter()
                .chain(numbers.map(move |number| Part { number, ..usual }))
        });
        let models = parts.filter_map(|part| Model::default().with(part));
        [Model::default()].into_iter().chain(models)
    }

    fn pairs(&self) -> impl Iterator<Item = Model> {
        self.mistakes
            .iter()
            .enumerate()
            .flat_map(|(index, &first)| {
                let model = Model::default().with(first).unwrap_or_default();
                self.mistakes[index + 1..]
                    .iter()
                    .filter_map(move |&second| model.with(second))
            })
    }

    /// Each of the models with each further mistake.
    fn extended(&self, models: Vec<Model>) -> impl Iterator<Item = Model> {
        models.into_iter().flat_map(|model| {
            self.mistakes
                .iter()
                .filter_map(move |&mistake| model.with(mistake))
        })
    }

    /// The model with every combination of up to `most` more habits that could matter to it.
    fn with_habits(&self, model: Model, most: usize) -> Vec<Model> {
        let limit = model.parts().len().saturating_add(most);
        let mut models = vec![model];
        for &habit in &self.habits {
            for index in 0..models.len() {
                if models[index].parts().len() < limit {
                    models.extend(models[index].with_habit(habit));
                }
            }
        }
        models
    }

    /// The model, and the model with each thing that it might say where it finds no way up.
    fn completions(&self, model: Model) -> Vec<Rival> {
        let plain = Rival::Faults(model.clone());
        let mut replies = self.record.replies().iter();
        let said = replies.find(|(board, reply)| {
            *reply != Reply::Number(-1) && plain.predicts(board) == Some(Reply::Number(-1))
        });
        let Some(&(_, said)) = said else {
            return vec![plain];
        };
        let parts = self.no_way_up.iter().flat_map(|&usual| {
            let numbers = match said {
                Reply::Number(number) => vec![0, 1, number],
                _ => vec![0],
            };
            let parts = numbers
                .into_iter()
                .map(move |number| Part { number, ..usual });
            parts.filter(Part::is_valid)
        });
        let models = parts.filter_map(|part| model.with(part));
        let models = models.flat_map(|model| self.with_habits(model, ANY_HABITS));
        [plain]
            .into_iter()
            .chain(models.map(Rival::Faults))
            .collect()
    }

    /// Those of the models that agree with the whole record, given habits and an answer for no way up.
    fn agreeing(&self, models: impl Iterator<Item = Model>, habits: usize) -> Vec<Rival> {
        let mut names = HashSet::new();
        let models = models.flat_map(|model| self.with_habits(model, habits));
        // The last board to rule a model out is likely to rule out the next.
        let (replies, mut decisive) = (self.record.replies(), 0);
        let models = models.filter(|model| {
            let model = Rival::Faults(model.clone());
            let disagrees =
                |&at: &usize| !model.agrees_where_it_arrives(&replies[at].0, replies[at].1);
            let found = [decisive]
                .into_iter()
                .chain(0..replies.len())
                .find(disagrees);
            found.inspect(|&at| decisive = at).is_none()
        });
        let models = models.flat_map(|model| self.completions(model));
        let is_new = |model: &Rival| match model {
            Rival::Faults(model) => names.insert(model.choices()),
            Rival::Listed(_) => true,
        };
        models
            .filter(is_new)
            .filter(|model| model.agrees_with(self.record))
            .collect()
    }

    /// The few that are nearest to the sample, each with the habits that bring it nearest.
    fn nearest(&self, models: impl Iterator<Item = Model>) -> Vec<Model> {
        let mut models: Vec<Model> = models.collect();
        models.sort_by_cached_key(|model| self.distance(model));
        let mut seen = HashSet::new();
        models.retain(|model| seen.insert(Rival::Faults(model.clone()).mistakes(self.rules)));
        let improved = models.into_iter().take(NEAREST).filter_map(|model| {
            let variants = self.with_habits(model, ANY_HABITS).into_iter();
            variants.min_by_key(|model| self.distance(model))
        });
        improved.collect()
    }

    /// The replies of the sample that the model misses, even if its count is put right by one.
    fn distance(&self, model: &Model) -> usize {
        let model = Rival::Faults(model.clone());
        let mut misses = [1, 0, 1];
        for &(board, reply) in &self.sample {
            let own = model.predicts(board).unwrap_or(Reply::Slow);
            for (misses, offset) in misses.iter_mut().zip(-1..) {
                let agrees = match own {
                    Reply::Number(-1) => reference::expected(board) == -1 || reply == own,
                    Reply::Number(rolls) => reply == Reply::Number(rolls + offset),
                    _ => reply == own,
                };
                *misses += usize::from(!agrees);
            }
        }
        misses.into_iter().min().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_that_changes_no_answer_is_pruned() {
        let model: Model = "jump-used-once+marks-landings+five-sided-die"
            .parse()
            .unwrap();
        let mut record = Record::default();
        for board in &varied(Rules::Baekjoon)[..50] {
            record.add(board, &model.solve(board, crate::solver::RunMode::Search));
        }
        let pruned = pruned(Rival::Faults(model), &record);
        assert_eq!(pruned.into_entry().name(), "five-sided-die");
    }
}
