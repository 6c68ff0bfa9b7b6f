use alloc::vec::Vec;

use crate::vocabulary::{Cell, Digit};

/// The most changes in a game, undone ones included.
pub const MOST_CHANGES: usize = 200_000;

/// Something that a player does in a [`Game`](crate::Game), with the cells and digits of its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move<C = Cell, D = Digit> {
    /// Writes the digit into the cell, whether or not the rules allow it.
    Enter(C, D),
    /// Takes the entry out of the cell, which brings back the notes that it hid.
    Erase(C),
    /// Notes the digit in the cell.
    AddNote(NoteKind, C, D),
    /// Takes that note away.
    RemoveNote(NoteKind, C, D),
    /// Takes all notes of both kinds from the cell.
    ClearNotes(C),
    /// Notes every digit in every cell, so that each cell shows its candidates from now on.
    FillNotes(NoteKind),
    /// Rules the digit out in the cell, rightly or not. Hints build on this.
    Strike(C, D),
    /// Takes a strike back, which brings back the notes that it hid.
    Restore(C, D),
    /// Takes away all entries, notes and strikes. It can be undone like any move.
    Restart,
}

impl<C, D> Move<C, D> {
    /// The moves that carry out the eliminations and placements of some steps.
    pub(super) fn all(
        eliminations: impl Iterator<Item = (C, D)>,
        placements: impl Iterator<Item = (C, D)>,
    ) -> Vec<Self> {
        let strikes = eliminations.map(|(cell, digit)| Self::Strike(cell, digit));
        strikes.chain(placements.map(|(cell, digit)| Self::Enter(cell, digit))).collect()
    }
}

/// Where in a cell a note stands. A game with one kind of notes uses either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// By custom, one of the few places that a digit has left in a box.
    Corner,
    /// By custom, one of all the digits that the cell can hold.
    Centre,
}

/// Why a [`Move`] was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError<C = Cell, D = Digit> {
    /// This cell holds a given.
    #[error("{0} is a given")]
    Given(C),
    /// This cell is beyond the size of a variant.
    #[error("{0} is outside the grid")]
    Outside(C),
    /// This digit is beyond the size of a variant.
    #[error("the grid has no digit {0}")]
    Digit(D),
    /// The moves would hold more than 200,000 changes, each of one cell's entry, notes or strikes.
    #[error("a game holds at most {MOST_CHANGES} changes")]
    Full,
}
