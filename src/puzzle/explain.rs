//! What the logic layer says about a puzzle.
