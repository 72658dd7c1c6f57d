//! Blames the call, the put or the loop that a program repeats without end.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::log::{Event, Kind, Site};
use super::roles::Frontier;
use super::run::{Run, Square, blame, blame_only};
use super::score::commonest;
use super::walk::Walk;
use crate::diagnose::Line;
use crate::text::{counted, grouped};

/// More calls than any route through the largest board needs.
const TOO_DEEP: usize = 600;

/// More than a search that marks its squares ever hands one on.
const TOO_OFTEN: usize = 20;

/// The call that fills the stack, which is seldom the one at which the stack runs out.
pub(super) fn recursion(run: &Run) -> Option<Vec<Line>> {
    let mut stack: Vec<&Event> = Vec::new();
    for event in &run.events {
        match event.site.kind {
            Kind::Call => stack.push(event),
            Kind::Back => drop(stack.pop()),
            _ => {}
        }
    }
    let (id, depth) =
        commonest(stack.iter().map(|call| call.site.id())).filter(|_| stack.len() > TOO_DEEP)?;
    let calls: Vec<&&Event> = stack.iter().filter(|call| call.site.id() == id).collect();
    let written =
        |call: &&&Event| Vec::from_iter(call.values.iter().map(ToString::to_string)).join(", ");
    let site = calls[0].site;
    let shown = calls[calls.len() - 4..]
        .iter()
        .map(|call| format!("`{}({})`", site.name, written(call)));
    let text = format!(
        "This call repeats without end: {} were open when it was stopped, the last ones {}.",
        counted(depth, "call"),
        Vec::from_iter(shown).join(", ")
    );
    blame_only(site, text)
}

/// For a run that filled its log.
pub(super) fn repetition(run: &Run, walk: Option<&Walk>) -> Option<Vec<Line>> {
    let mut lines = recursion(run)
        .or_else(|| moves(walk?))
        .or_else(|| spinning_loop(run, walk))?;
    // A queue fills at its put. A call or a pass repeats for as long as some test lets it.
    let has_a_queue = walk.is_some_and(|walk| walk.roles.frontier == Frontier::Queue);
    let place = usize::from(has_a_queue);
    lines.splice(place..place, lax_test(run));
    Some(lines)
}

fn moves(walk: &Walk) -> Option<Vec<Line>> {
    let (run, halfway) = (walk.run, walk.run.events.len() / 2);
    let site_of = |at: usize| run.events[at].site;
    let last = walk
        .moves
        .last()
        .filter(|last| last.event > halfway && walk.roles.frontier != Frontier::Table)?;
    let (square, times) = commonest(walk.moves.iter().map(|step| step.to))?;
    let (does, did) = match walk.roles.frontier {
        Frontier::Queue => ("queues", "queued"),
        _ => ("goes on to", "gone on to"),
    };
    if times < TOO_OFTEN {
        let text = format!(
            "It has {did} square {} by the time that it is stopped, and the board ends at {}.",
            last.to, run.last
        );
        return (last.to > 2 * run.last).then(|| vec![blame(site_of(last.event), text)]);
    }
    let again = walk.moves.iter().filter(|step| step.to == square);
    let ((_, line), _) =
        commonest(again.map(|step| (site_of(step.event).id(), site_of(step.event).line)))?;
    let text = format!(
        "It {does} square {square} again and again: {} times before it was stopped.",
        grouped(times as u64)
    );
    let mut lines = vec![Line { number: line, text }];
    lines.extend(late_mark(walk, square));
    Some(lines)
}

/// The mark that a square gets only when it is taken out, by when it has been queued many times.
fn late_mark(walk: &Walk, square: Square) -> Option<Line> {
    let is_on_taking = |(event, during): &(&Event, &Option<(usize, Option<usize>)>)| {
        let square = during
            .filter(|of| of.1.is_none())
            .map(|of| walk.visits[of.0].square);
        event.site.writes()
            && square.is_some()
            && walk.roles.notation.key(walk.run, event) == square
    };
    let (mark, _) = walk
        .run
        .events
        .iter()
        .zip(&walk.during)
        .find(is_on_taking)?;
    let text = format!(
        "It marks a square in `{}` only when it takes it out, so until then square {square} can be queued again.",
        mark.site.name
    );
    (walk.roles.die.is_some() && walk.roles.frontier == Frontier::Queue)
        .then(|| blame(mark.site, text))
}

/// Of the loops that still go round in the second half of the log, the one that never ends.
fn spinning_loop(run: &Run, walk: Option<&Walk>) -> Option<Vec<Line>> {
    let halfway = run.events.len() / 2;
    let rounds = run.events[halfway..]
        .iter()
        .filter(|event| event.site.kind == Kind::Loop);
    let live: BTreeMap<usize, &Site> = rounds.map(|round| (round.site.id(), round.site)).collect();
    let outermost = live.values().filter(|site| {
        run.loop_around(site)
            .is_none_or(|outer| !live.contains_key(&outer.id()))
    });
    let times = |site: &Site| run.places_of(site).count();
    let site = outermost.min_by_key(|site| times(site))?;
    let visits = walk
        .iter()
        .flat_map(|walk| &walk.visits)
        .filter(|visit| visit.event > halfway);
    let squares: BTreeSet<Square> = visits.map(|visit| visit.square).collect();
    let rounds = grouped(times(site) as u64);
    let same_round = repeats_a_round(run, site);
    let only = squares.first().filter(|_| squares.len() == 1);
    let how = match only {
        Some(square) => format!("It goes round this loop without end, always from square {square}"),
        None if same_round => {
            "It goes round this loop without end, the same way each time".to_owned()
        }
        None => "It is still going round this loop".to_owned(),
    };
    let take = only.zip(walk).and_then(|(square, walk)| {
        let text = format!("It finds square {square} here every time, and never moves on.");
        let from = walk.roles.from.site;
        matches!(from.kind, Kind::Assign | Kind::Read).then(|| blame(from, text))
    });
    let text = format!("{how}: {rounds} times before it was stopped.");
    let lines = take.into_iter().chain([blame(site, text)]).collect();
    (times(site) > 500 || same_round).then_some(lines)
}

/// Whether a loop's last two whole rounds had the very same events.
fn repeats_a_round(run: &Run, site: &Site) -> bool {
    let mut rounds = run
        .events
        .rsplit(|event| event.site.id() == site.id())
        .skip(1);
    match (rounds.next(), rounds.next(), rounds.next()) {
        (Some(last), Some(earlier), Some(_)) => last == earlier,
        _ => false,
    }
}

/// The test that looks at a table of rolls, and again and again lets a count in that is no better.
fn lax_test(run: &Run) -> Option<Line> {
    let (mut counts, mut test) = (HashMap::new(), None);
    let mut lapses = Vec::new();
    for event in &run.events {
        if event.site.kind == Kind::Test {
            test = Some(event.site);
        } else if event.site.kind == Kind::Store
            && let Some(new) = event.value()
            && let Some(old) = counts.insert((&event.site.name, event.key()), new)
            // Smaller numbers are as likely to be marks, or to stand for no count at all.
            && (2..=new).contains(&old)
            && let Some(test) = test.filter(|test| test.mentions(&event.site.name))
        {
            lapses.push((test, event, old));
        }
    }
    let (id, times) = commonest(lapses.iter().map(|lapse| lapse.0.id()))?;
    let &(test, store, old) = lapses.iter().find(|lapse| lapse.0.id() == id)?;
    let text = format!(
        "This test lets it set `{}` to {}, though that is {old} already. It went on with a count that was no better {} times before it was stopped.",
        store.cell(),
        store.value()?,
        grouped(times as u64)
    );
    (times >= TOO_OFTEN).then(|| blame(test, text))
}
