//! The right answer.
//!
//! ```
//! use ladderdiff::{Board, Rules, reference};
//!
//! let board = Board::new(Rules::Baekjoon, [(2, 89), (95, 3)])?;
//! assert_eq!(reference::fewest_rolls(&board), Some(3));
//! let route = reference::best_route(&board).unwrap();
//! assert_eq!((route[0].from, route[0].landed, route[0].to), (1, 2, 89));
//! # Ok::<(), ladderdiff::BoardError>(())
//! ```

mod bfs;
mod bits;
mod distances;
mod routes;
mod squares;

pub use bfs::{Step, best_route};
pub use bits::fewest_rolls;
pub(crate) use distances::Distances;
pub(crate) use routes::{FAR, Routes};
pub(crate) use squares::{Squares, WORDS};

use crate::{Board, Jump};

/// The right answer as the judges print it: -1 where there is no way up.
pub(crate) fn expected(board: &Board) -> i64 {
    fewest_rolls(board).map_or(-1, |rolls| rolls as i64)
}

/// Whether every best route lands on one of these jumps.
pub(crate) fn needs(board: &Board, is_one_of_them: impl Fn(Jump) -> bool) -> bool {
    // No best route goes back to square 1, so a jump that ends there is one to step over.
    let walled = board.with_ends(|jump| if is_one_of_them(jump) { 1 } else { jump.end });
    fewest_rolls(&walled) != fewest_rolls(board)
}

/// Whether every best route takes a snake.
pub(crate) fn needs_a_snake(board: &Board) -> bool {
    needs(board, |jump| jump.end < jump.start)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Rules;
    use crate::board::samples::samples;
    use crate::testing::{any_board, seeded};

    /// Every move of the game, as `(from, landed, to)`.
    fn moves(board: &Board) -> Vec<(usize, usize, usize)> {
        let last = board.last_square();
        let rolls = (1..last).flat_map(|from| (1..=6).map(move |roll| (from, from + roll)));
        let end = |landed| board.jump_from(landed).map_or(landed, |jump| jump.end);
        let on_the_board = rolls.filter(|&(_, landed)| landed <= last);
        on_the_board
            .map(|(from, landed)| (from, landed, end(landed)))
            .collect()
    }

    proptest! {
        #![proptest_config(seeded(2_000))]

        /// No search is needed to check this. A legal route shows that the answer is no higher.
        /// Labels that no move can improve, with 0 on square 1, show that it is no lower.
        #[test]
        fn the_route_is_legal_and_no_move_could_improve_on_it(board in any_board()) {
            let (moves, map) = (moves(&board), Distances::of(&board));
            prop_assert_eq!(map.to_stand(1), 0);
            for &(from, _, to) in moves.iter().filter(|&&(from, ..)| map.to_stand(from) < FAR) {
                prop_assert!(map.to_stand(to) <= map.to_stand(from) + 1);
            }

            let route = best_route(&board);
            prop_assert_eq!(route.as_ref().map(Vec::len), fewest_rolls(&board));
            prop_assert_eq!(route.as_ref().map_or(FAR, Vec::len), map.to_stand(board.last_square()));
            if let Some(route) = route {
                let mut square = 1;
                for step in route {
                    prop_assert_eq!(step.from, square);
                    prop_assert!(moves.contains(&(step.from, step.landed, step.to)));
                    prop_assert_eq!(step.from + step.roll(), step.landed);
                    square = step.to;
                }
                prop_assert_eq!(square, board.last_square());
            }
        }

        #[test]
        fn a_square_is_on_a_best_route_if_a_move_that_loses_no_roll_lands_there(board in any_board()) {
            let (map, best) = (Distances::of(&board), fewest_rolls(&board));
            let mut routes = Routes::<WORDS>::unmeasured();
            routes.measure(board.last_square(), board.jumps());
            let stops = routes.stops();
            prop_assert_eq!(map.best(), best.unwrap_or(FAR));
            let mut is_on_one = vec![false; board.last_square() + 1];
            for (from, landed, to) in moves(&board) {
                is_on_one[landed] |= Some(map.to_stand(from) + 1 + map.to_go(to)) == best;
            }
            for (square, &is_on_one) in is_on_one.iter().enumerate().skip(2) {
                prop_assert_eq!(map.is_on_a_best_route(square), is_on_one);
                prop_assert_eq!(routes.on_a_best_route.contains(square), is_on_one);
                prop_assert_eq!(stops.contains(square), map.to_stand(square) + map.to_go(square) == map.best());
            }
        }

        #[test]
        fn each_distance_is_one_more_than_its_best_neighbours(board in any_board()) {
            let (map, last) = (Distances::of(&board), board.last_square());
            let (mut to_go, mut to_land) = (vec![FAR; last + 1], vec![FAR; last + 1]);
            to_go[last] = 0;
            for (from, landed, to) in moves(&board) {
                to_go[from] = to_go[from].min(map.to_go(to) + 1);
                to_land[landed] = to_land[landed].min(map.to_stand(from) + 1);
            }
            for square in 1..=last {
                prop_assert_eq!((map.to_go(square), map.to_land(square)), (to_go[square], to_land[square]));
            }
        }
    }

    #[test]
    fn a_snake_is_needed_only_if_no_route_without_one_is_as_short() {
        let board = |last_top| Board::new(Rules::Baekjoon, [(2, 21), (20, last_top), (22, 14)]);
        assert!(needs_a_snake(&board(94).unwrap()));
        assert!(!needs_a_snake(&board(23).unwrap()));
    }

    #[test]
    fn the_samples_have_the_answers_that_the_judges_give() {
        let answers = |rules| samples(rules).map(|board| expected(&board));
        assert_eq!(answers(Rules::Baekjoon), [3, 5]);
        assert_eq!(answers(Rules::HackerRank), [3, 5]);
        assert_eq!(answers(Rules::LeetCode), [4, 1]);
    }
}
