//! What sets one board apart from another, as far as the game is concerned.

use crate::board::{Board, DIE};
use crate::reference::{Distances, FAR, best_route, fewest_rolls};

/// What a jump does for the player.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Role {
    is_ladder: bool,
    /// Whether the answer would be worse without it, and not better.
    helps: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Feature {
    Side(usize),
    Rolls(usize),
    /// The most squares that any ladder gains, and how many ladders are needed.
    LongestLadder(usize, usize),
    /// Whether the board has no ladder, and no snake.
    Bare(bool, bool),
    /// Where a run of starts is, and its length; and whether there is a way up.
    Wall(usize, usize, bool),
    /// The most pieces that the squares first reached on one roll fall into.
    Pieces(usize),
    /// How many walls close the way on foot.
    Walls(usize, bool),
    /// The most squares first reached on any one roll.
    Widest(usize),
    /// How many jumps have this role.
    Cast(Role, usize),
    /// A roll that every best route makes, and whether it lands on a jump.
    ForcedRoll(usize, bool),
    /// The square from which every best route rolls a one, on 100 squares or fewer.
    CreepsFrom(usize),
    /// Every best route lands on a cell that points at itself.
    RestsOnALoop,
    /// The rises and falls between the ends of the best route's first few jumps.
    Plot(u32),
    /// How far a stop of the best route trails the highest square reached, in twentieths of the
    /// board, and whether it has just climbed.
    Trails(usize, bool),
    /// How many rolls the best route spends on getting to a ladder (`true`) or a snake.
    WalksThen(bool, usize),
    /// The longest drop on the best route, in fifths of the board's longest ladder.
    Drop(usize),
    /// The rest describe a jump that changes the answer.
    Start(Role, usize),
    End(Role, usize),
    Length(Role, usize),
    /// Its place among its kind in the input, and whether it is the last of them.
    Place(Role, usize, bool),
    /// Whether it is the last jump of a board that has all it may.
    LastOfAll(Role),
    /// How far its start (`true`) or end is from a nearby start (`true`) or end.
    Beside(Role, bool, bool, isize),
}

/// Exact while small, and then in ever wider bands.
fn band(number: usize) -> usize {
    if number <= 24 {
        number
    } else {
        24 + (2 * number * number).ilog2() as usize
    }
}

/// Exact near either end of the board, and in tenths between.
fn region(square: usize, last: usize) -> usize {
    match (square, last - square) {
        (..=8, _) => square,
        (_, ..=7) => 30 - (last - square),
        _ => 10 + square * 10 / last,
    }
}

pub(super) fn features(board: &Board) -> Vec<Feature> {
    let (map, last) = (Distances::of(board), board.last_square());
    let mut found = vec![
        Feature::Side(board.side()),
        Feature::Rolls(band(map.best())),
    ];

    let longest_ladder = board
        .ladders()
        .iter()
        .map(|ladder| ladder.end - ladder.start)
        .max();

    found.push(Feature::Bare(
        board.ladders().is_empty(),
        board.snakes().is_empty(),
    ));

    let (mut run, mut walls) = (0, 0);
    for square in 2..=last {
        if map.leads_to(square) != square {
            run += 1;
        } else if let length @ 5.. = std::mem::take(&mut run) {
            walls += usize::from(length >= DIE);
            found.push(Feature::Wall(
                region(square, last) / 3,
                length.min(8),
                map.best() < FAR,
            ));
        }
    }

    found.push(Feature::Walls(walls.min(3), map.best() < FAR));
    let mut pieces = vec![0; last + 1];
    for square in (2..=last).filter(|&square| map.to_stand(square) != map.to_stand(square - 1)) {
        if let Some(count) = pieces.get_mut(map.to_stand(square)) {
            *count += 1;
        }
    }
    found.extend(
        pieces
            .into_iter()
            .map(|count| Feature::Pieces(band(count)))
            .max(),
    );

    // For each roll: the squares first stood on, and the landings of best routes.
    let mut layers = vec![(0, 0, 0); last + 1];
    for square in 2..=last {
        if let Some((stood_on, ..)) = layers.get_mut(map.to_stand(square)) {
            *stood_on += 1;
        }
        if map.is_on_a_best_route(square) {
            let (_, landings, landed) = &mut layers[map.to_land(square)];
            (*landings, *landed) = (*landings + 1, square);
        }
    }
    layers[0] = (1, 1, 1);
    found.extend(
        layers
            .iter()
            .map(|layer| Feature::Widest(layer.0 / 4))
            .max(),
    );
    for pair in layers.windows(2) {
        if let [(_, 1, before), (_, 1, landed)] = *pair {
            if landed == map.leads_to(before) + 1 && last <= 100 {
                found.push(Feature::CreepsFrom(landed - 1));
            }
            found.push(Feature::ForcedRoll(
                landed - map.leads_to(before),
                map.leads_to(landed) != landed,
            ));
        }
    }

    let route = best_route(board).unwrap_or_default();
    let taken = route.iter().filter(|step| step.to != step.landed).take(5);
    let plot = taken.fold((1, 0), |(plot, highest), step| {
        let turn = u32::from(step.to > step.landed) + u32::from(step.to > highest);
        (3 * plot + turn, step.to.max(highest))
    });
    found.push(Feature::Plot(plot.0));
    let drop = route
        .iter()
        .map(|step| step.landed.saturating_sub(step.to))
        .max();
    found.extend(
        drop.zip(longest_ladder)
            .map(|(drop, gain)| Feature::Drop((5 * drop / gain).min(6))),
    );
    let mut walked = 0;
    for (rolls, step) in (1..).zip(&route).take(30) {
        let leader = (step.to..=last)
            .rfind(|&square| map.to_stand(square) <= rolls)
            .unwrap_or(step.to);
        found.push(Feature::Trails(
            (leader - step.to) * 20 / last,
            step.to > step.landed,
        ));
        walked += 1;
        if step.to != step.landed {
            found.push(Feature::WalksThen(
                step.to > step.landed,
                std::mem::take(&mut walked),
            ));
        }
    }

    let is_the_only_way = |square| {
        layers
            .get(map.to_land(square))
            .is_some_and(|&(_, landings, landed)| (landings, landed) == (1, square))
    };
    let jumps = board.jumps();
    let mut roles = Vec::new();
    for (index, jump) in jumps.iter().enumerate() {
        let helps =
            map.is_on_a_best_route(jump.start) && map.via(jump.start, jump.start) > map.best();
        let hinders = map.via(jump.start, jump.start) < map.best();
        let is_needed = || {
            let others = [&jumps[..index], &jumps[index + 1..]].concat();
            fewest_rolls(&Board::unchecked(board.rules(), board.side(), others)).unwrap_or(FAR)
                != map.best()
        };
        if jump.start == jump.end && is_the_only_way(jump.start) {
            found.push(Feature::RestsOnALoop);
        }
        if !(hinders || (helps && is_needed())) {
            continue;
        }
        let role = Role {
            is_ladder: jump.is_ladder(),
            helps,
        };
        roles.push(role);
        let (first, kind) = if role.is_ladder {
            (0, board.ladders())
        } else {
            (board.ladders().len(), board.snakes())
        };
        let length = jump.start.abs_diff(jump.end);
        found.extend([
            Feature::Start(role, region(jump.start, last)),
            Feature::End(role, region(jump.end, last)),
            Feature::Length(
                role,
                if length <= 2 * DIE {
                    length
                } else {
                    2 * DIE + length * 10 / last
                },
            ),
            Feature::Place(role, band(index - first), index - first + 1 == kind.len()),
        ]);
        if index + 1 == 2 * board.rules().jumps_of_a_kind().end() {
            found.push(Feature::LastOfAll(role));
        }
        for other in jumps
            .iter()
            .filter(|&other| other != jump && roles.len() <= 30)
        {
            for (ours, theirs) in [(true, true), (true, false), (false, true), (false, false)] {
                let square =
                    |jump: &crate::Jump, start| if start { jump.start } else { jump.end } as isize;
                let gap = square(other, theirs) - square(jump, ours);
                if gap.abs() <= 1 {
                    found.push(Feature::Beside(role, ours, theirs, gap));
                }
            }
        }
    }
    roles.sort_unstable();
    found.extend(
        roles
            .chunk_by(|a, b| a == b)
            .map(|cast| Feature::Cast(cast[0], band(cast.len()))),
    );

    let ladders_needed = roles
        .iter()
        .filter(|role| role.is_ladder && role.helps)
        .count();
    found.extend(
        longest_ladder.map(|gain| Feature::LongestLadder(gain.min(7), ladders_needed.min(4))),
    );

    found.sort_unstable();
    found.dedup();
    found
}
