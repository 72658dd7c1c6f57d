//! The search that keeps a list of squares still to be looked at. With the default choices it is a
//! sound breadth-first search.

use std::collections::VecDeque;
use std::mem::replace;

use crate::board::DIE;
use crate::faults::choices::{Counts, Finish, Marks, Order, StopsAt, Taken};
use crate::faults::game::{ENDLESS, Edge, Game, SearchEnd};
use crate::solver::{Leak, Trace, would_be_killed};

/// A square and the rolls to it. They are narrow because a runaway queues 64 Mi of them.
type Entry = (u16, u16);

pub(super) fn search(game: &Game, trace: &mut Trace) -> SearchEnd {
    let choices = game.choices;
    let finish = choices.finish();
    let has_a_table = matches!(choices.counts, Counts::InATable | Counts::InATableAlways);
    let mut visited = Visited::new(game);
    let mut is_spent = vec![false; game.size()];
    let mut table = vec![0; game.size()];
    let mut queue = VecDeque::with_capacity(64);
    queue.push_back((game.first as u16, 0));
    let (mut counter, mut place_in_level) = (0, 0);
    let (mut rolls, mut fewest) = (0, None::<i64>);

    while let Some((from, depth)) = take(&mut queue, choices.order) {
        let from = usize::from(from);
        rolls = match choices.counts {
            Counts::WithEachEntry | Counts::Carried | Counts::LastArrival => depth.into(),
            Counts::InATable | Counts::InATableAlways => table[from],
            Counts::PerSquare => {
                counter += 1;
                counter - 1
            }
            Counts::MixedLevels => {
                if place_in_level > queue.len() {
                    (counter, place_in_level) = (counter + 1, 0);
                }
                place_in_level += 1;
                counter
            }
        };
        if from == game.goal {
            fewest = Some(fewest.map_or(rolls, |fewest| fewest.min(rolls)));
            match finish {
                Finish::AtTheVeryEnd => continue,
                _ => break,
            }
        }
        if !visited.take(from) {
            continue;
        }

        let mut depth = depth;
        for mut edge in game.edges(from) {
            if edge.to == ENDLESS {
                return SearchEnd::Runaway;
            }
            let stays = match edge.taken {
                Some(Taken::UnlessEndSeen) => visited.marked[edge.to],
                Some(Taken::Once) => replace(&mut is_spent[edge.landed], true),
                _ => false,
            };
            if stays {
                (edge.to, edge.cost) = (edge.landed, 1);
            }
            let after = if has_a_table { table[from] } else { rolls } + i64::from(edge.cost);
            if edge.to == game.goal && choices.counts == Counts::LastArrival {
                game.record(trace, from, edge);
                fewest = Some(after);
                continue;
            }
            let is_new = visited.admit(edge);
            if is_new || choices.counts == Counts::InATableAlways {
                table[edge.to] = after;
            }
            if !is_new && choices.stops_at == StopsAt::SeenSquare {
                break;
            }
            if !is_new || choices.capacity.is_some_and(|room| queue.len() >= room) {
                continue;
            }
            game.record(trace, from, edge);
            if edge.to == game.goal && finish == Finish::AtOnce {
                return SearchEnd::Arrived(after);
            }
            let entry = (edge.to as u16, depth.saturating_add(edge.cost));
            match (choices.order, edge.cost) {
                (Order::FreeMovesFirst, 0) => queue.push_front(entry),
                _ => queue.push_back(entry),
            }
            if choices.counts == Counts::Carried {
                (rolls, depth) = (after, entry.1);
            }
            if edge.stops {
                break;
            }
        }
        if (choices.spare_cells).is_some_and(|spare| from + DIE > game.last + spare) {
            return SearchEnd::PastTheTable(from);
        }
        if choices.leak().is_some() && would_be_killed(game.board, queue.len(), depth.into()) {
            return SearchEnd::Runaway;
        }
    }
    match fewest {
        Some(_) if has_a_table => SearchEnd::Arrived(table[game.goal]),
        Some(fewest) => SearchEnd::Arrived(fewest),
        None => SearchEnd::NoWayUp(rolls),
    }
}

fn take(queue: &mut VecDeque<Entry>, order: Order) -> Option<Entry> {
    let places = 0..queue.len();
    let place = match order {
        Order::Stack => return queue.pop_back(),
        Order::CheapestFirst => places.min_by_key(|&at| (queue[at].1, queue[at].0)),
        Order::FurthestFirst => places.min_by_key(|&at| (!queue[at].0, queue[at].1)),
        _ => return queue.pop_front(),
    };
    queue.remove(place?)
}

struct Visited {
    marks: Marks,
    marked: Vec<bool>,
    /// The starts of the optional jumps that have been tried.
    jumped_from: Vec<bool>,
}

impl Visited {
    fn new(game: &Game) -> Visited {
        let marks = game.choices.marks();
        let mut marked = vec![false; game.size()];
        marked[game.first] = !matches!(marks, Marks::WhenTaken | Marks::WhenTakenTestingLandings);
        Visited {
            marks,
            marked,
            jumped_from: vec![false; game.size()],
        }
    }

    /// Whether a square that leaves the queue is to be rolled from.
    fn take(&mut self, square: usize) -> bool {
        match self.marks {
            Marks::WhenTaken | Marks::WhenTakenTestingLandings => !self.mark(square),
            Marks::Leaky(Leak::MarksLate) => {
                self.mark(square);
                true
            }
            _ => true,
        }
    }

    /// Whether a move is to be queued. Unless the marks leak, each move that is queued or each square
    /// that is rolled from uses up a mark, so the search ends.
    fn admit(&mut self, edge: Edge) -> bool {
        let Edge { landed, to, .. } = edge;
        // An optional jump leaves the mark on its start to the move that stays there.
        let mut landing_was_marked = || match edge.taken {
            Some(Taken::Optional) => {
                self.marked[landed] || replace(&mut self.jumped_from[landed], true)
            }
            _ => replace(&mut self.marked[landed], true),
        };
        match self.marks {
            Marks::Ends => !self.mark(to),
            Marks::Landings => !landing_was_marked(),
            Marks::Both => !landing_was_marked() && (to == landed || !self.mark(to)),
            Marks::BothTestingLandings if landing_was_marked() => false,
            Marks::Leaky(Leak::TestsTheLanding) if self.marked[landed] => false,
            Marks::BothTestingLandings | Marks::Leaky(Leak::TestsTheLanding) => {
                self.mark(to);
                true
            }
            Marks::WhenTaken | Marks::Leaky(Leak::MarksLate) => !self.marked[to],
            Marks::WhenTakenTestingLandings => !self.marked[landed],
            Marks::Leaky(Leak::NeverMarks) => true,
        }
    }

    /// Marks the square, and says whether it was marked already.
    fn mark(&mut self, square: usize) -> bool {
        replace(&mut self.marked[square], true)
    }
}
