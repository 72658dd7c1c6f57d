//! The right answer, fast: the squares reached after each roll are one set of bits, and a roll of
//! the die is a few shifts.

use crate::board::{Board, MAX_SQUARES};

/// The fewest rolls that reach the last square, or `None` if there is no way up.
///
/// This is the length of [`best_route`](super::best_route), found several times faster.
pub fn fewest_rolls(board: &Board) -> Option<usize> {
    if board.last_square() < 128 {
        search::<2, 128>(board)
    } else {
        search::<7, { MAX_SQUARES + 1 }>(board)
    }
}

/// Bit `square % 64` of word `square / 64` stands for a square. Bits past the last square do no
/// harm: a roll that could overshoot could also land on it, which ends the search.
fn search<const WORDS: usize, const SQUARES: usize>(board: &Board) -> Option<usize> {
    let last = board.last_square();
    let mut starts = [0u64; WORDS];
    let mut ends = [0u16; SQUARES];
    for jump in board.jumps() {
        starts[jump.start / 64] |= 1 << (jump.start % 64);
        ends[jump.start] = jump.end as u16;
    }

    let mut unlanded = [!0u64; WORDS];
    let mut stops = [0u64; WORDS];
    stops[0] = 1 << 1;
    let mut rolls = 0;
    while stops[last / 64] & (1 << (last % 64)) == 0 {
        let mut landed = one_roll_on(stops);
        for word in 0..WORDS {
            landed[word] &= unlanded[word];
            unlanded[word] &= !landed[word];
            stops[word] = landed[word] & !starts[word];
        }
        if landed.iter().all(|&word| word == 0) {
            return None;
        }
        for word in 0..WORDS {
            let mut taken = landed[word] & starts[word];
            while taken != 0 {
                let end = usize::from(ends[word * 64 + taken.trailing_zeros() as usize]);
                stops[end / 64] |= 1 << (end % 64);
                taken &= taken - 1;
            }
        }
        rolls += 1;
    }
    Some(rolls)
}

/// Every square that is 1 to 6 past one in the set.
fn one_roll_on<const WORDS: usize>(squares: [u64; WORDS]) -> [u64; WORDS] {
    let mut carry = 0;
    squares.map(|word| {
        let wide = u128::from(word);
        let one_or_two = wide << 1 | wide << 2;
        let spread = one_or_two | one_or_two << 2 | one_or_two << 4;
        spread as u64 | std::mem::replace(&mut carry, (spread >> 64) as u64)
    })
}
