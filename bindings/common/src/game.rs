//! A puzzle being played.

use std::ops::{Deref, DerefMut};

use serde_json::{Value, json};
use sudokit::variant::{Cell, Digit, DigitSet, Hint, Puzzle, Svg};
use sudokit::{Language, Move, NoteKind, Stage};

use crate::error::{ErrorKind, Result, named};
use crate::{Stop, data};

/// Any game. What needs no conversion, such as `undo`, is the crate's own.
#[derive(Clone, Debug)]
pub struct Game(sudokit::Game<Puzzle>);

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
        Self(sudokit::Game::new(puzzle))
    }

    /// The game of a save.
    pub fn load(save: &str) -> Result<Self> {
        Ok(Self(save.parse()?))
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
                return Ok(self.0.toggle_note(kind, cells, digit(value)?)?);
            }
        };
        Ok(self.0.play_all(moves)?)
    }

    /// Notes every candidate.
    pub fn fill_notes(&mut self, kind: NoteKind) -> Result<bool> {
        Ok(self.0.play(Move::FillNotes(kind))?)
    }

    /// Takes away all that is written.
    pub fn restart(&mut self) -> Result<bool> {
        Ok(self.0.play(Move::Restart)?)
    }

    /// The hint, as JSON.
    pub fn hint(&self, language: &Language, stop: Stop) -> Result<String> {
        Ok(data::hint(&self.next_steps(stop)?, &self.noted_marks(), language)?.to_string())
    }

    /// Follows the hint as one move.
    pub fn apply_hint(&mut self, stop: Stop) -> Result<bool> {
        let hint = self.next_steps(stop)?;
        Ok(self.0.apply(&hint)?)
    }

    fn next_steps(&self, stop: Stop) -> Result<Hint> {
        Ok(self.puzzle().stop_when(stop).next_steps(&self.noted_marks())?)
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

    /// A picture of the givens and the entries, with a `stage` of the hint highlighted, or else its
    /// `cue` with this number.
    pub fn svg(&self, stage: Option<&str>, cue: Option<usize>, stop: Stop) -> Result<String> {
        let (svg, marks) =
            (Svg::new(&self.puzzle().givens()).entries(&self.board()), self.noted_marks());
        let cue = match (stage.map(stage_named).transpose()?, cue) {
            (None, None) => return Ok(svg.to_string()),
            (Some(stage), None) => self.next_steps(stop)?.cue(stage, &Language::ENGLISH),
            (None, Some(nth)) => {
                let cues = self.next_steps(stop)?.cues(&marks, &Language::ENGLISH);
                let missing = ErrorKind::Argument
                    .because(format_args!("the hint has {} cues, from 0", cues.len()));
                cues.into_iter().nth(nth).ok_or(missing)?
            }
            (Some(_), Some(_)) => {
                return Err(ErrorKind::Argument.because("give a stage or a cue, not both"));
            }
        };
        // A pattern is made of candidates, which a digit that comes at once does without.
        let has_pattern = !cue.eliminations.is_empty();
        Ok(if has_pattern { svg.marks(&marks) } else { svg }.cue(&cue).to_string())
    }
}

impl Deref for Game {
    type Target = sudokit::Game<Puzzle>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

fn stage_named(name: &str) -> Result<Stage> {
    let is_named = |stage: &Stage| json!(stage) == name;
    let unknown = || ErrorKind::Argument.because("unknown stage; expected nudge, focus or answer");
    Stage::ALL.into_iter().find(is_named).ok_or_else(unknown)
}

fn digit(value: u8) -> Result<Digit> {
    let missing = || ErrorKind::Move.because(format_args!("the grid has no digit {value}"));
    Digit::new(value).ok_or_else(missing)
}
