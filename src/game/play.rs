//! Moves, and what a player sees after them.

use alloc::vec::Vec;

use super::grid::{Error, Grid};
use super::history::{Full, History};
use super::moves::{Move, MoveError, NoteKind};
use super::playable::Playable;
use super::state::{Layer, Mask, Slot, digit_of};
use crate::puzzle::Puzzle;

/// A puzzle being played: entries, notes, strikes, undo and redo. Needs the `alloc` feature.
///
/// Entries, notes and strikes are kept apart, and what is shown is derived from them. An entry or
/// a strike only hides the notes that it rules out, so they come back when it goes.
///
/// `Display` writes a save with the puzzle and all moves, and `FromStr` loads it. `P` is
/// [`Puzzle`], or `variant::Puzzle`, which plays and loads any kind.
///
/// ```
/// use sudokit::{Game, Generator, Move};
///
/// let mut game = Game::new(Generator::new(42).generate());
/// let (cell, digit) = game.hint().placement().unwrap();
/// game.play(Move::Enter(cell, digit))?;
/// game.undo();
///
/// let mut game: Game = game.to_string().parse()?;
/// game.redo();
/// assert_eq!(game.board().get(cell), Some(digit));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<P: Playable = Puzzle> {
    pub(super) grid: Grid<P>,
    pub(super) history: History,
    /// Follows from the state, and is kept because a drawing asks for it in every cell.
    marks: P::PencilMarks,
}

impl<P: Playable> Game<P> {
    /// A game in which nothing is written yet.
    pub fn new(puzzle: P) -> Self {
        let grid = Grid::new(puzzle);
        let history = History::new(grid.start());
        Self::resume(grid, history)
    }

    pub(super) fn resume(grid: Grid<P>, history: History) -> Self {
        Self { marks: grid.marks(history.state()), grid, history }
    }

    /// Makes a move, in place of any undone ones, and returns whether it counted.
    ///
    /// A move that would show no change does not count, and leaves the game as it is. Noting or
    /// striking a digit that is no [candidate](Self::candidates) is such a move.
    ///
    /// # Errors
    ///
    /// Fails on a given, on a cell or digit that the grid lacks, and if the game is
    /// [full](MoveError::Full).
    pub fn play(&mut self, action: Move<P::Cell, P::Digit>) -> Result<bool, Error<P>> {
        self.play_all([action])
    }

    /// Makes several moves as one, which a single undo takes back.
    ///
    /// # Errors
    ///
    /// Fails, and makes none of them, if [`play`](Self::play) would refuse one.
    pub fn play_all(
        &mut self,
        moves: impl IntoIterator<Item = Move<P::Cell, P::Digit>>,
    ) -> Result<bool, Error<P>> {
        let before = self.history.state();
        let mut after = before.clone();
        moves.into_iter().try_for_each(|action| self.grid.write(&mut after, action))?;
        let marks = self.grid.marks(&after);
        let changed = after.slots().filter(|&slot| after[slot] != before[slot]);
        let writes: Vec<_> = changed.map(|slot| (slot, after[slot])).collect();
        let is_seen = |&(slot, now): &(Slot, Mask)| match slot {
            (_, Layer::Struck) => before[slot] & !now != 0,
            (cell, _) => {
                (before[slot] ^ now) & P::candidates_in(&marks, self.grid.cells[cell]) != 0
            }
        };
        if marks == self.marks && !writes.iter().any(is_seen) {
            return Ok(false);
        }
        self.history.push(&writes).map_err(|Full| MoveError::Full)?;
        self.marks = marks;
        Ok(true)
    }

    /// What a digit's key does to selected `cells` in a mode for notes, as one move: it adds the
    /// note to those that can show it, or takes it away if they all do. Other cells are passed over.
    ///
    /// # Errors
    ///
    /// Fails if the game is [full](MoveError::Full).
    pub fn toggle_note(
        &mut self,
        kind: NoteKind,
        cells: impl IntoIterator<Item = P::Cell>,
        digit: P::Digit,
    ) -> Result<bool, Error<P>> {
        let has = |digits: P::DigitSet| digits.into_iter().any(|other| other == digit);
        let cells: Vec<_> = cells.into_iter().filter(|&cell| has(self.candidates(cell))).collect();
        let is_everywhere = cells.iter().all(|&cell| has(self.notes(kind, cell)));
        let action = if is_everywhere { Move::RemoveNote } else { Move::AddNote };
        self.play_all(cells.into_iter().map(|cell| action(kind, cell, digit)))
    }

    /// A mistake among the entries, strikes or notes, or else the steps to the next digit, each a
    /// whole pattern. It builds on the [`noted_marks`](Self::noted_marks).
    pub fn hint(&self) -> P::Hint {
        self.grid.puzzle.hint_for(&self.noted_marks())
    }

    /// The [marks](Self::marks) as the player sees them: a cell with centre notes has only those
    /// candidates. Corner notes count in their place if every empty cell has some, and none has
    /// centre notes.
    pub fn noted_marks(&self) -> P::PencilMarks {
        let (kind, all) = (self.listing_kind(), (1 << self.grid.side) - 1);
        let gone = |&cell: &P::Cell| match self.shown(kind, cell) {
            0 => self.written(cell, Layer::Struck),
            notes => all & !notes,
        };
        P::marks_on(&self.board(), self.grid.cells.iter().map(gone))
    }

    /// The kind of notes in which the player lists all that a cell can hold.
    fn listing_kind(&self) -> NoteKind {
        let has_only_corners = |&cell: &P::Cell| {
            P::candidates_in(&self.marks, cell) == 0
                || self.shown(NoteKind::Corner, cell) != 0
                    && self.shown(NoteKind::Centre, cell) == 0
        };
        if self.grid.cells.iter().all(has_only_corners) {
            NoteKind::Corner
        } else {
            NoteKind::Centre
        }
    }

    fn shown(&self, kind: NoteKind, cell: P::Cell) -> Mask {
        self.written(cell, kind.into()) & P::candidates_in(&self.marks, cell)
    }

    /// Follows a hint as one move. Its eliminations become strikes, so the notes lose them, and its
    /// digit is entered. Wrong entries that it names are erased, and a right digit that is struck or missing
    /// from the notes is put back.
    ///
    /// # Errors
    ///
    /// Fails as [`play`](Self::play) does, which a hint for another puzzle can cause.
    pub fn apply(&mut self, hint: &P::Hint) -> Result<bool, Error<P>> {
        let (mut moves, kind) =
            (self.grid.puzzle.moves_for(hint, &self.board()), self.listing_kind());
        let note = |action: &Move<P::Cell, P::Digit>| match *action {
            Move::Restore(cell, digit) if self.shown(kind, cell) != 0 => {
                Some(Move::AddNote(kind, cell, digit))
            }
            _ => None,
        };
        moves.extend(Vec::from_iter(moves.iter().filter_map(note)));
        self.play_all(moves)
    }

    /// Takes back the last move, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.travel(History::undo)
    }

    /// Makes the last undone move again, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.travel(History::redo)
    }

    fn travel(&mut self, step: fn(&mut History) -> bool) -> bool {
        let has_moved = step(&mut self.history);
        self.marks = self.grid.marks(self.history.state());
        has_moved
    }

    /// Whether there is a move to undo.
    pub fn can_undo(&self) -> bool {
        self.history.played() > 0
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        self.history.played() < self.history.moves().len()
    }

    /// The puzzle.
    pub const fn puzzle(&self) -> &P {
        &self.grid.puzzle
    }

    /// The givens and the entries.
    pub fn board(&self) -> P::Board {
        self.grid.board(self.history.state())
    }

    /// The board with its [candidates](Self::candidates), as a puzzle's `find` takes them.
    pub fn marks(&self) -> P::PencilMarks {
        self.marks.clone()
    }

    /// Whether `cell` holds a given.
    pub fn is_given(&self, cell: P::Cell) -> bool {
        matches!(self.grid.open(cell), Err(MoveError::Given(_)))
    }

    /// The digits that no peer of an empty `cell` holds, and that are not struck out there.
    pub fn candidates(&self, cell: P::Cell) -> P::DigitSet {
        P::digit_set(P::candidates_in(&self.marks, cell))
    }

    /// The notes to show in `cell`: those that were written and are [candidates](Self::candidates).
    pub fn notes(&self, kind: NoteKind, cell: P::Cell) -> P::DigitSet {
        P::digit_set(self.shown(kind, cell))
    }

    /// The digits that are struck out in `cell`, by the player or by hints.
    pub fn strikes(&self, cell: P::Cell) -> P::DigitSet {
        P::digit_set(self.written(cell, Layer::Struck))
    }

    fn written(&self, cell: P::Cell, layer: Layer) -> Mask {
        self.grid.open(cell).map_or(0, |index| self.history.state()[(index, layer)])
    }

    /// The cells whose digits break a rule together, givens included. They tell nothing of the
    /// solution. For a variant, the [board's](Self::board) `conflicts` also name the rules.
    pub fn conflicts(&self) -> P::Cells {
        P::conflicts_on(&self.board())
    }

    /// The cells whose entry is not the solution's, whether or not it breaks a rule.
    pub fn mistakes(&self) -> P::Cells {
        let digits = self.history.state().layer(Layer::Entry).map(digit_of);
        let cells = self.grid.cells.iter().zip(digits.zip(&self.grid.solution));
        let wrong = cells.filter(|&(_, (digit, &right))| digit != 0 && digit != right);
        wrong.map(|(&cell, _)| cell).collect()
    }

    /// Whether every cell holds the solution's digit.
    pub fn is_solved(&self) -> bool {
        self.history.state().digits() == self.grid.solution
    }
}
