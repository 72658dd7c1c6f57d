//! Finds a built-in solver that answers as a given solver does: a *model* of it.
//!
//! The models are the attempts and every combination of a few faults. Of those that agree with all
//! that the solver has said, the ones with the fewest mistakes stand. Each next question is a board
//! that splits them, and the winner must then hold on hundreds of boards that it has not met.

mod boards;
mod questions;
mod record;
mod rival;
mod space;

use std::collections::HashMap;
use std::iter::zip;

pub(crate) use boards::varied;
pub(crate) use questions::{Questions, Stopped};
pub(crate) use record::{Record, Reply};
pub(crate) use space::likeness;

use crate::catalogue::Entry;
use crate::{Board, reference, threads};
use rival::Rival;

/// The boards that a solver is asked about before any model is tried.
const FIRST: usize = 24;

/// The winner must hold on this many varied boards, and on this many that it gets wrong.
const VARIED: usize = 400;
const WRONG: usize = 150;

/// And on this many where it runs away, each of which costs a program its time limit.
const RUNAWAYS: usize = 3;

/// The models that agree with the solver on every board, and are simplest. No two make the same
/// mistakes, and there are several only if no board was found that tells them apart.
///
/// # Errors
///
/// If the solver can be asked no more.
pub(crate) fn fit(questions: &mut Questions) -> Result<Vec<&'static Entry>, Stopped> {
    let record = questions.record();
    let holds = |model: &&'static Entry| Rival::Listed(model).agrees_with(record);
    if let Some(models) = (record.fitted.clone()).filter(|models| models.iter().all(holds)) {
        return Ok(models);
    }
    let models = search(questions)?;
    Ok(questions.record.fitted.insert(models).clone())
}

fn search(questions: &mut Questions) -> Result<Vec<&'static Entry>, Stopped> {
    let rules = questions.rules();
    questions.survey(FIRST)?;
    loop {
        let mut standing = space::simplest(questions.record(), rules);
        if standing.is_empty() {
            return Ok(Vec::new());
        }
        split(&mut standing, questions)?;
        // A further mistake may show on few boards, so those are sought out.
        let mut rivals = space::with_one_more_fault(&standing, questions.record(), rules);
        split(&mut rivals, questions)?;
        standing.retain(|model| model.agrees_with(questions.record()));

        if let Some(winner) = standing.first()
            && confirm(winner, questions)?
        {
            standing.retain(|model| model.agrees_with(questions.record()));
            let simplest = standing.first().map_or(0, Rival::size);
            standing.retain(|model| model.size() == simplest);
            let distinct = space::one_for_each_set_of_mistakes(standing, rules);
            return Ok(distinct.map(Rival::into_entry).collect());
        }
    }
}

/// Whether a program that works like this model could give this reply.
pub(crate) fn agrees(model: &'static Entry, board: &Board, reply: Reply) -> bool {
    Rival::Listed(model).agrees(board, reply)
}

/// Asks about boards on which the models differ, until they differ on none that we can find.
fn split(models: &mut Vec<Rival>, questions: &mut Questions) -> Result<(), Stopped> {
    /// How many boards compete to be the next question.
    const WINDOW: usize = 16;
    /// The runs of models to spend on looking for one.
    const EFFORT: usize = 40_000;

    let mut windows = boards::plentiful(questions.rules()).chunks(WINDOW);
    let mut effort = 0;
    while models.len() > 1
        && effort < EFFORT
        && let Some(window) = windows.next()
    {
        effort += WINDOW
            * models
                .iter()
                .map(|model| model.cost(&window[0]))
                .sum::<usize>();
        let answerable: Vec<&Board> = questions.answerable(window).collect();
        let score = |board: &&Board| ruled_out(models, board);
        let scores = threads::map(questions.solver.cost().jobs, &answerable, score);
        if let Some((1.., board)) = zip(scores, answerable).max_by_key(|(score, _)| *score) {
            let reply = questions.ask(board)?;
            models.retain(|model| model.agrees(board, reply));
        }
    }
    Ok(())
}

/// The models that a question is sure to rule out, whatever the reply.
fn ruled_out(models: &[Rival], board: &Board) -> usize {
    let mut counts: HashMap<Reply, usize> = HashMap::new();
    for reply in models.iter().filter_map(|model| model.predicts(board)) {
        *counts.entry(reply).or_default() += 1;
    }
    counts.values().sum::<usize>() - counts.values().max().unwrap_or(&0)
}

/// Whether the model foretells the solver's replies.
fn confirm(model: &Rival, questions: &mut Questions) -> Result<bool, Stopped> {
    let rules = questions.rules();
    let predicted = |board| Some((board, model.predicts(board)?));
    let plentiful = || {
        questions
            .answerable(boards::plentiful(rules))
            .filter_map(predicted)
    };
    let runaways = plentiful().filter(|(_, reply)| *reply == Reply::Slow);
    let quick = || plentiful().filter(|(_, reply)| *reply != Reply::Slow);
    let wrong = quick().filter(|(board, it)| *it != Reply::Number(reference::expected(board)));
    let varied = questions.answerable(varied(rules)).filter_map(predicted);
    let varied = varied
        .filter(|(_, reply)| *reply != Reply::Slow)
        .chain(quick());

    let (boards, predicted): (Vec<&Board>, Vec<Reply>) = (wrong.take(WRONG))
        .chain(varied.take(VARIED))
        .chain(runaways.take(RUNAWAYS))
        .unzip();
    Ok(questions.ask_until(&boards, |at, reply| reply != predicted[at])? == predicted)
}
