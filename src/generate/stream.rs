//! One random stream for each attempt at each result. Every constant here is part of the seed
//! promise.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::board::Board;

pub(crate) type Stream = Xoshiro256PlusPlus;

/// What a stream is for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Puzzle = 1,
    SolvedBoard = 2,
    Completion = 3,
    Order = 4,
    #[cfg(feature = "variant")]
    Variant = 5,
    #[cfg(feature = "variant")]
    Disguise = 6,
}

/// `settings` must fit in 56 bits. Different arguments always give different states.
pub(crate) fn stream(
    seed: u64,
    purpose: Purpose,
    settings: u64,
    index: u64,
    attempt: u64,
) -> Stream {
    let mut words = [seed, settings << 8 | purpose as u64, index, attempt];
    // Each step can be undone, and two rounds carry every input bit into every word.
    for step in 0..8 {
        words[step % 4] = scramble(words[step % 4] ^ words[(step + 3) % 4]);
    }
    let mut state = [0; 32];
    state.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
    Stream::from_seed(state)
}

/// A seed of its own for each board, so that work on different boards shares no random order.
pub(crate) fn seed_for(seed: u64, board: &Board) -> u64 {
    mixed(seed, board.bytes())
}

/// A seed of its own for each description.
pub(crate) fn mixed(seed: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(seed, |seed, &byte| scramble(seed ^ u64::from(byte)))
}

/// One step of SplitMix64.
const fn scramble(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
