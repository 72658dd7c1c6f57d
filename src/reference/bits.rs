//! The right answer, fast: the squares reached after each roll are one set of bits, and a roll of
//! the die is a few shifts.

use super::squares::{WORDS, one_roll_on};
use crate::board::{Board, DIE, MAX_SQUARES};

/// The fewest rolls that reach the last square, or `None` if there is no way up.
///
/// This is the length of [`best_route`](super::best_route), found several times faster.
pub fn fewest_rolls(board: &Board) -> Option<usize> {
    if board.last_square() < 128 {
        in_one_word(board)
    } else {
        in_many_words(board)
    }
}

/// Each square's bit. Looking it up is quicker than shifting 128 bits. Square 0 has none.
static BIT: [u128; 256] = {
    let mut bits = [0; 256];
    let mut square = 1;
    while square < 128 {
        bits[square] = 1 << square;
        square += 1;
    }
    bits
};

/// For up to 11 × 11, where a set of squares stays in registers.
fn in_one_word(board: &Board) -> Option<usize> {
    let last = board.last_square();
    let mut starts = 0;
    // The last entry is what an empty set looks up.
    let mut ends = [0u8; 129];
    for jump in board.jumps() {
        starts |= BIT[jump.start % 128];
        ends[jump.start % 128] = jump.end as u8;
    }

    let one_roll_short = BIT[last.saturating_sub(DIE).max(1)];
    let (mut stops, mut unlanded, mut rolls) = (BIT[1], !0, 0);
    while stops < one_roll_short {
        let [low, high] = one_roll_on([stops as u64, (stops >> 64) as u64]);
        let landed = (u128::from(high) << 64 | u128::from(low)) & unlanded;
        if landed == 0 {
            return None;
        }
        unlanded ^= landed;
        let mut taken = landed & starts;
        stops = landed ^ taken;
        // Two jumps a turn, whether there are so many or not: a branch that the processor
        // cannot predict costs more than the spare work.
        loop {
            for _ in 0..2 {
                stops |= BIT[usize::from(ends[taken.trailing_zeros() as usize])];
                taken &= taken.wrapping_sub(1);
            }
            if taken == 0 {
                break;
            }
        }
        rolls += 1;
    }
    Some(rolls + usize::from(stops < BIT[last]))
}

/// Bit `square % 64` of word `square / 64` stands for a square. Bits past the last square do no
/// harm: a roll that could overshoot could also land on it, which ends the search.
fn in_many_words(board: &Board) -> Option<usize> {
    let last = board.last_square();
    let mut starts = [0u64; WORDS];
    let mut ends = [0u16; MAX_SQUARES + 1];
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
