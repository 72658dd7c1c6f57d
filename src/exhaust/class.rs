//! A class of boards that can be listed in full: how many there are, and each in turn.

use crate::board::{Board, Jump, Rules, validate};
use crate::text;

/// Every valid board of one side with at most so many jumps. Each set of jumps is one board, with
/// its ladders and its snakes listed by rising start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    pub(crate) rules: Rules,
    pub(crate) side: usize,
    pub(crate) jumps: usize,
}

impl Class {
    /// `None` allows as many jumps as the rules do.
    pub fn new(rules: Rules, side: usize, jumps: Option<usize>) -> Class {
        let most = Class::most_jumps(rules, side);
        Class {
            rules,
            side,
            jumps: jumps.map_or(most, |jumps| jumps.min(most)),
        }
    }

    fn most_jumps(rules: Rules, side: usize) -> usize {
        (side * side - 2).min(2 * rules.jumps_of_a_kind().end())
    }

    pub(crate) fn limits_jumps(&self) -> bool {
        self.jumps < Class::most_jumps(self.rules, self.side)
    }

    /// The number of boards: exact up to 10^15, rounded from there, and infinite past 10^308. From
    /// seven jumps on it includes the few with no way up, which Baekjoon forbids; classes that
    /// large can only be refused.
    pub fn size(&self) -> f64 {
        let last = self.side * self.side;
        let inner = last - 2;
        if self.rules.judge().shares_squares {
            // Each new jump takes one more start, and any end.
            let (mut size, mut with_so_many) = (1.0, 1.0);
            for placed in 0..self.jumps {
                with_so_many *= ((inner - placed) * last) as f64;
                with_so_many /= (placed + 1) as f64;
                size += with_so_many;
            }
            return size;
        }

        let arrangements =
            |of: usize, taken: usize| (0..taken).map(|done| (of - done) as f64).product::<f64>();
        let factorial = |count| arrangements(count, count);
        // A ladder to the last square, or a snake to the first, takes one inner square and not two.
        let on_corner = 0..=usize::from(self.rules.ends(last).contains(&last));
        let kinds = || {
            self.rules
                .jumps_of_a_kind()
                .flat_map(|count| on_corner.clone().map(move |corner| (count, corner)))
        };
        let mut size = 0.0;
        for (ladders, to_last) in kinds() {
            for (snakes, to_first) in kinds().filter(|(snakes, _)| ladders + snakes <= self.jumps) {
                let (up, down) = (ladders - to_last, snakes - to_first);
                let orders = factorial(up) * factorial(down) * (1u64 << (up + down)) as f64;
                size += arrangements(inner, 2 * (up + down) + to_last + to_first) / orders;
            }
        }
        size
    }

    /// What a pass over the class covers, and what it does not.
    pub(crate) fn description(&self) -> String {
        let (judge, side) = (self.rules.judge().title, self.side);
        let mut words = match self.rules.judge().shares_squares {
            true => format!("every {side} × {side} {judge} board"),
            false => format!("every {judge} board"),
        };
        if self.limits_jumps() {
            words += &format!(" with at most {}", text::counted(self.jumps, "jump"));
        }
        words
            + match (self.rules.judge().shares_squares, self.jumps) {
                (true, _) => "; a matrix gives its jumps no order",
                (false, ..=2) => "; one ladder and one snake can be listed in only one order",
                (false, _) => {
                    "; each in one order only, with the ladders and the snakes by rising start"
                }
            }
    }

    /// Shares of the class, for threads to take: the boards with no jump, and then those whose
    /// lowest jump is each jump in turn.
    pub fn shares(&self) -> Vec<Option<Jump>> {
        let lowest = self.jumps_from(2).filter(|_| self.jumps > 0);
        std::iter::once(None).chain(lowest.map(Some)).collect()
    }

    fn jumps_from(&self, first_start: usize) -> impl Iterator<Item = Jump> + use<> {
        let last = self.side * self.side;
        let ends = self.rules.ends(last);
        (first_start..last)
            .flat_map(move |start| ends.clone().map(move |end| Jump::new(start, end)))
    }

    /// Shows `visit` each board of a share until it returns false, and says whether it never did.
    pub fn for_each(&self, share: Option<Jump>, visit: &mut impl FnMut(&Board) -> bool) -> bool {
        self.extend(&mut share.into_iter().collect(), visit)
    }

    fn extend(&self, jumps: &mut Vec<Jump>, visit: &mut impl FnMut(&Board) -> bool) -> bool {
        if validate::check(self.rules, self.side, jumps).is_ok()
            && !visit(&Board::unchecked(self.rules, self.side, jumps.clone()))
        {
            return false;
        }
        let Some(highest) = jumps.last().filter(|_| jumps.len() < self.jumps) else {
            return true;
        };
        self.jumps_from(highest.start + 1).all(|jump| {
            jumps.push(jump);
            let goes_on = self.extend(jumps, visit);
            jumps.pop();
            goes_on
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn listed(class: Class) -> Vec<Board> {
        let mut boards = Vec::new();
        for share in class.shares() {
            class.for_each(share, &mut |board| {
                boards.push(board.clone());
                true
            });
        }
        boards
    }

    #[test]
    fn the_size_is_the_number_of_distinct_boards_listed() {
        for class in [
            Class::new(Rules::LeetCode, 2, None),
            Class::new(Rules::LeetCode, 3, Some(3)),
            Class::new(Rules::LeetCode, 10, Some(1)),
            Class::new(Rules::LeetCode, 4, Some(0)),
        ] {
            let boards = listed(class);
            assert_eq!(class.size(), boards.len() as f64, "{class:?}");
            assert_eq!(boards.iter().collect::<HashSet<_>>().len(), boards.len());
        }
    }

    #[test]
    fn sizes_on_100_squares_match_a_count_by_hand() {
        let size = |rules, jumps| Class::new(rules, 10, Some(jumps)).size() as u64;
        let pairs = |squares: u64| squares * (squares - 1) / 2;
        let two = pairs(98) * pairs(96);
        assert_eq!(size(Rules::Baekjoon, 1), 0);
        assert_eq!(size(Rules::Baekjoon, 2), 21_673_680);
        assert_eq!(size(Rules::Baekjoon, 3), two + two * pairs(94));
        assert_eq!(
            size(Rules::HackerRank, 2),
            two + 2 * 98 * pairs(97) + 98 * 97
        );
    }

    #[test]
    fn a_share_on_100_squares_has_every_snake_above_its_ladder() {
        let mut count = 0;
        Class::new(Rules::Baekjoon, 10, Some(2)).for_each(Some(Jump::new(2, 3)), &mut |board| {
            count += usize::from(board.ladders() == [Jump::new(2, 3)]);
            true
        });
        assert_eq!(count, 96 * 95 / 2);
    }
}
