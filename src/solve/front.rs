//! What the front for any puzzle asks of the classic solver, beyond its public calls.

pub(crate) use super::count::CAN_WEAVE as CAN_STOP_COUNTING;
use super::count::Count;
use super::{Find, Found};
use crate::board::Board;
use crate::simd::InstructionSet;
use crate::stop::Stop;

/// Up to `limit` solutions, which is not 0. They come in the same order each time.
pub(crate) fn find(board: &Board, limit: u64) -> Found {
    InstructionSet::best().run(Find { board, limit, shows_several: true })
}

/// The solutions up to `limit`, or as many as were counted when `stop` said so.
pub(crate) fn count(board: &Board, limit: u64, stop: Stop<'_>) -> u64 {
    if limit == 0 { 0 } else { InstructionSet::best().run(Count { board, limit, stop }).0 }
}
