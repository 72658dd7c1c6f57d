use super::*;
use crate::board::samples::samples;

#[test]
fn the_samples_read_back() {
    for &rules in Rules::ALL {
        for board in samples(rules) {
            assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}
