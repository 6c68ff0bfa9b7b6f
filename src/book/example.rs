//! A small puzzle that shows how a kind is played.

use alloc::vec::Vec;

use super::family::Family;
use crate::variant::{Board, Generator, Puzzle, Rule};
use crate::vocabulary::Level;

/// The sizes with boxes that are tried, in turn.
const SIZES: [usize; 3] = [4, 6, 9];
/// No seed that a publisher would choose, so the example is none of the book's puzzles.
const SEED: u64 = 0x6578_616d_706c_6573;
/// A kind may have no small puzzle. Work is counted, not timed, so that the book stays the same.
const MOST_POLLS: u32 = 5_000;

/// The smallest puzzle that the generator has of this one's kind, or else this one.
pub fn like(puzzle: &Puzzle) -> Puzzle {
    let board = puzzle.givens();
    let family = Family::of(&board);
    let is_alike = |example: &Puzzle| {
        let example = example.givens();
        Family::of(&example).names == family.names && grid_rules(&example) == grid_rules(&board)
    };
    let sizes = SIZES.into_iter().filter(|&size| size <= family.size);
    sizes.filter_map(|size| generate(&family, size)).find(is_alike).unwrap_or(puzzle.clone())
}

fn generate(family: &Family, size: usize) -> Option<Puzzle> {
    let mut polls = 0;
    let is_spent = || {
        polls += 1;
        polls > MOST_POLLS
    };
    let generator = Generator::new(SEED, family.kind(size)?).level(Level::Easy);
    generator.stop_when(is_spent).puzzle_at(0).ok()
}

/// The rules on the whole grid. Dots with and without "all are given" have one name.
fn grid_rules(board: &Board) -> Vec<&'static str> {
    let rules = board.rules().iter().filter(|rule| rule.cells().is_empty());
    let mut names = Vec::from_iter(rules.map(Rule::name));
    names.sort_unstable();
    names
}
