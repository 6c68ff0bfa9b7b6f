//! A puzzle being played.

use std::ops::{Deref, DerefMut};

use serde_json::{Value, json};
use sudokit::variant::{Cell, Digit, DigitSet, Puzzle};
use sudokit::{Move, NoteKind};

use crate::Stop;
use crate::error::{ErrorKind, Result, named};
use crate::position::Position;

/// Any game. What needs no conversion, such as `undo`, is the crate's own.
#[derive(Clone, Debug)]
pub struct Game {
    inner: sudokit::Game<Puzzle>,
    /// The last that was asked for.
    position: Option<Position>,
}

/// What a player does to some cells, as one move.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "they are the crate's moves")]
pub enum Action {
    Enter(u8),
    Erase,
    ToggleNote(NoteKind, u8),
    ClearNotes,
    Strike(u8),
    Restore(u8),
}

impl Game {
    /// A new game.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { inner: sudokit::Game::new(puzzle), position: None }
    }

    /// The game of a save.
    pub fn load(save: &str) -> Result<Self> {
        Ok(Self { inner: save.parse()?, position: None })
    }

    /// The kind of note that is called `corner` or `centre`.
    pub fn note_kind(name: &str) -> Result<NoteKind> {
        match name {
            "corner" => Ok(NoteKind::Corner),
            "centre" | "center" => Ok(NoteKind::Centre),
            _ => {
                Err(ErrorKind::Argument.because("unknown kind of note; expected corner or centre"))
            }
        }
    }

    /// Does `action` to the named `cells`. Like the other moves, returns whether anything changed.
    pub fn play(&mut self, action: Action, cells: &[String]) -> Result<bool> {
        let cells = cells.iter().map(|name| named(name)).collect::<Result<Vec<Cell>>>()?;
        let each = |make: fn(Cell, Digit) -> Move<Cell, Digit>, value| {
            digit(value).map(|digit| cells.iter().map(|&cell| make(cell, digit)).collect())
        };
        let moves: Vec<_> = match action {
            Action::Enter(value) => each(Move::Enter, value)?,
            Action::Strike(value) => each(Move::Strike, value)?,
            Action::Restore(value) => each(Move::Restore, value)?,
            Action::Erase => cells.into_iter().map(Move::Erase).collect(),
            Action::ClearNotes => cells.into_iter().map(Move::ClearNotes).collect(),
            Action::ToggleNote(kind, value) => {
                return Ok(self.inner.toggle_note(kind, cells, digit(value)?)?);
            }
        };
        Ok(self.inner.play_all(moves)?)
    }

    /// Notes every candidate.
    pub fn fill_notes(&mut self, kind: NoteKind) -> Result<bool> {
        Ok(self.inner.play(Move::FillNotes(kind))?)
    }

    /// Takes away all that is written.
    pub fn restart(&mut self) -> Result<bool> {
        Ok(self.inner.play(Move::Restart)?)
    }

    /// The game as it stands. While it does, each call gives the same position.
    pub fn position(&mut self) -> Position {
        let marks = self.noted_marks();
        self.position.take_if(|position| position.marks != marks);
        let puzzle = self.inner.puzzle();
        self.position.get_or_insert_with(|| Position::new(puzzle.clone(), marks)).clone()
    }

    /// Follows the hint of `position` as one move. `None` if the game has moved on since.
    pub fn follow(&mut self, position: &Position, stop: Stop) -> Result<Option<bool>> {
        let is_current = self.noted_marks() == position.marks;
        is_current.then(|| Ok(self.inner.apply(position.next_steps(stop)?)?)).transpose()
    }

    /// What each cell shows, as a JSON list in reading order.
    pub fn cells(&self) -> String {
        let (conflicts, mistakes) = (self.conflicts(), self.mistakes());
        let list = |digits: DigitSet| Vec::from_iter(digits.iter().map(Digit::get));
        let shown = |(cell, digit): (Cell, Option<Digit>)| {
            json!({
                "cell": cell,
                "digit": digit,
                "given": self.is_given(cell),
                "corner": list(self.notes(NoteKind::Corner, cell)),
                "centre": list(self.notes(NoteKind::Centre, cell)),
                "struck": list(self.strikes(cell)),
                "candidates": list(self.candidates(cell)),
                "conflict": conflicts.contains(&cell),
                "mistake": mistakes.contains(&cell),
            })
        };
        Value::from_iter(self.board().iter().map(shown)).to_string()
    }
}

impl Deref for Game {
    type Target = sudokit::Game<Puzzle>;

    fn deref(&self) -> &Self::Target {
        &self.inner
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.inner
    }
}

fn digit(value: u8) -> Result<Digit> {
    let missing = || ErrorKind::Move.because(format_args!("the grid has no digit {value}"));
    Digit::new(value).ok_or_else(missing)
}
