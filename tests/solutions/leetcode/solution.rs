impl Solution {
    pub fn snakes_and_ladders(mut board: Vec<Vec<i32>>) -> i32 {
        board.reverse();
        for row in board.iter_mut().skip(1).step_by(2) {
            row.reverse();
        }
        let cells = board.concat();
        let mut rolls = vec![-1; cells.len()];
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((here, count)) = queue.pop_front() {
            if rolls[here] < 0 {
                rolls[here] = count;
                for (at, &cell) in cells.iter().enumerate().skip(here + 1).take(6) {
                    queue.push_back((if cell < 0 { at } else { cell as usize - 1 }, count + 1));
                }
            }
        }
        rolls[cells.len() - 1]
    }
}
