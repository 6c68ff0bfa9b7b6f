//! All that a game asks of a puzzle.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

use super::moves::Move;
use super::state::Mask;

#[allow(unnameable_types, reason = "that is what seals the trait")]
pub trait Sealed {}

/// How a save holds its puzzle.
#[allow(unnameable_types, reason = "only the hidden part of the trait speaks of it")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Classic,
    Variant,
}

impl Form {
    pub(super) const ALL: [Self; 2] = [Self::Classic, Self::Variant];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Variant => "variant",
        }
    }

    /// The keys of the lines that hold the puzzle.
    pub(super) const fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Classic => &["puzzle"],
            // Solving can take any time at all, so the solution is saved too.
            Self::Variant => &["puzzle", "solution"],
        }
    }
}

/// Why the value of one of a form's keys is refused.
#[allow(unnameable_types, reason = "only the hidden part of the trait speaks of it")]
#[derive(Debug)]
pub struct BadValue {
    pub(super) place: usize,
    pub(super) cause: String,
}

impl BadValue {
    pub(super) fn of_puzzle(cause: impl ToString) -> Self {
        Self { place: 0, cause: cause.to_string() }
    }
}

/// A puzzle that a [`Game`](crate::Game) can hold: [`Puzzle`](crate::Puzzle) or `variant::Puzzle`.
///
/// It is sealed. Its types are those of the same name beside the puzzle, and only they are API.
pub trait Playable: Sealed + Clone + Debug + Eq {
    /// A place in the grid.
    type Cell: Copy + Ord + Hash + Debug + Display + FromStr;
    /// Some cells in reading order: a `CellSet`, or a `Vec` for a variant.
    type Cells: Clone + Eq + Debug + FromIterator<Self::Cell> + IntoIterator<Item = Self::Cell>;
    /// A digit.
    type Digit: Copy + Ord + Hash + Debug + Display + Into<u8>;
    /// A set of digits.
    type DigitSet: Copy + Eq + Debug + Display + IntoIterator<Item = Self::Digit>;
    /// A grid with digits.
    type Board: Clone + Eq + Debug;
    /// A board with candidates.
    type PencilMarks: Clone + Eq + Debug;
    /// The answer to a player who asks for help.
    type Hint: Clone + Eq + Debug + Display;

    /// The forms of a save that this type can load.
    #[doc(hidden)]
    const FORMS: &'static [Form];

    /// The side of the grid.
    #[doc(hidden)]
    fn side(&self) -> usize;

    /// The digits in reading order, with 0 for an empty cell.
    #[doc(hidden)]
    fn givens_and_solution(&self) -> [Vec<u8>; 2];

    #[doc(hidden)]
    fn row_and_column(cell: Self::Cell) -> (usize, usize);

    /// The cells of the grid in reading order.
    #[doc(hidden)]
    fn all_cells(&self) -> Vec<Self::Cell>;

    #[doc(hidden)]
    fn digit_set(mask: Mask) -> Self::DigitSet;

    /// The puzzle's grid with these digits, which must fit it.
    #[doc(hidden)]
    fn board_with(&self, digits: &[u8]) -> Self::Board;

    #[doc(hidden)]
    fn conflicts_on(board: &Self::Board) -> Self::Cells;

    /// The marks of `board` without the digits that are `struck` in each cell.
    #[doc(hidden)]
    fn marks_on(board: &Self::Board, struck: impl Iterator<Item = Mask>) -> Self::PencilMarks;

    #[doc(hidden)]
    fn candidates_in(marks: &Self::PencilMarks, cell: Self::Cell) -> Mask;

    #[doc(hidden)]
    fn hint_for(&self, marks: &Self::PencilMarks) -> Self::Hint;

    /// What a player does who follows `hint` from `board`.
    #[doc(hidden)]
    fn moves_for(
        &self,
        hint: &Self::Hint,
        board: &Self::Board,
    ) -> Vec<Move<Self::Cell, Self::Digit>>;

    /// The form in which the puzzle is saved, and the value of each of its keys, on one line.
    #[doc(hidden)]
    fn to_values(&self) -> Result<(Form, Vec<String>), fmt::Error>;

    /// The puzzle from a value for each key of one of the [`FORMS`](Self::FORMS).
    #[doc(hidden)]
    fn from_values(form: Form, values: &[&str]) -> Result<Self, BadValue>;
}
