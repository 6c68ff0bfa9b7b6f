//! How boards, puzzles and levels are stored with serde.
