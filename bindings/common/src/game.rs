//! A puzzle being played.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde_json::{Value, json};
use sudokit::{Language, Move, NoteKind, ParseGameErrorKind, Playable, Stage, variant};

use crate::board::Board;
use crate::data::hint_data;
use crate::error::{Error, ErrorKind, Result, named};
use crate::puzzle::Puzzle;

/// Any game.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "each game is boxed by its language anyway")]
pub enum Game {
    /// Of plain 9x9.
    Classic(sudokit::Game),
    /// Of anything else.
    Variant(sudokit::Game<variant::Puzzle>),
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
        match puzzle {
            Puzzle::Classic(puzzle) => Self::Classic(sudokit::Game::new(puzzle)),
            Puzzle::Variant(puzzle) => Self::Variant(sudokit::Game::new(puzzle)),
        }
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

    /// The puzzle.
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Classic(game) => Puzzle::Classic(*game.puzzle()),
            Self::Variant(game) => Puzzle::Variant(game.puzzle().clone()),
        }
    }

    /// The givens and the entries.
    pub fn board(&self) -> Board {
        either!(self, game => game.board().into())
    }

    /// Does `action` to the named `cells`. Like the other moves, returns whether anything changed.
    pub fn play(&mut self, action: Action, cells: &[String]) -> Result<bool> {
        match self {
            Self::Classic(game) => play(game, action, cells, sudokit::Digit::new),
            Self::Variant(game) => play(game, action, cells, variant::Digit::new),
        }
    }

    /// Notes every candidate.
    pub fn fill_notes(&mut self, kind: NoteKind) -> Result<bool> {
        Ok(either!(self, game => game.play(Move::FillNotes(kind))?))
    }

    /// Takes away all that is written.
    pub fn restart(&mut self) -> Result<bool> {
        Ok(either!(self, game => game.play(Move::Restart)?))
    }

    /// The hint, as JSON.
    pub fn hint(&self, language: &Language) -> Result<String> {
        Ok(either!(self, game => hint_data!(game.hint(), language)))
    }

    /// Follows the hint as one move.
    pub fn apply_hint(&mut self) -> Result<bool> {
        Ok(either!(self, game => game.apply(&game.hint())?))
    }

    /// Takes the last move back.
    pub fn undo(&mut self) -> bool {
        either!(self, game => game.undo())
    }

    /// Makes an undone move again.
    pub fn redo(&mut self) -> bool {
        either!(self, game => game.redo())
    }

    /// Whether there is a move to undo.
    pub fn can_undo(&self) -> bool {
        either!(self, game => game.can_undo())
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        either!(self, game => game.can_redo())
    }

    /// Whether the board is the solution.
    pub fn is_solved(&self) -> bool {
        either!(self, game => game.is_solved())
    }

    /// What each cell shows, as a JSON list in reading order.
    pub fn cells(&self) -> Result<String> {
        let board = self.board().to_variant();
        either!(self, game => cells(game, &board))
    }

    /// A picture of the givens and the entries, with a `stage` of the hint highlighted.
    pub fn svg(&self, stage: Option<&str>) -> Result<String> {
        let stage = stage.map(stage_named).transpose()?;
        macro_rules! draw {
            ($svg:ty, $game:expr) => {{
                let cue = stage.map(|stage| $game.hint().cue(stage, &Language::ENGLISH));
                let svg = <$svg>::new(&$game.puzzle().givens()).entries(&$game.board());
                cue.iter().fold(svg, |svg, cue| svg.cue(cue)).to_string()
            }};
        }
        Ok(match self {
            Self::Classic(game) => draw!(sudokit::Svg, game),
            Self::Variant(game) => draw!(variant::Svg, game),
        })
    }
}

fn stage_named(name: &str) -> Result<Stage> {
    let is_named = |stage: &Stage| json!(stage) == name;
    let unknown = || ErrorKind::Argument.because("unknown stage; expected nudge, focus or answer");
    Stage::ALL.into_iter().find(is_named).ok_or_else(unknown)
}

fn play<P: Playable<Cell: FromStr<Err: Display>>>(
    game: &mut sudokit::Game<P>,
    action: Action,
    cells: &[String],
    digit: fn(u8) -> Option<P::Digit>,
) -> Result<bool> {
    let digit = |value| {
        let missing = || ErrorKind::Move.because(format_args!("the grid has no digit {value}"));
        digit(value).ok_or_else(missing)
    };
    let cells = cells.iter().map(|name| named(name)).collect::<Result<Vec<P::Cell>>>()?.into_iter();
    let mut with = |value, make: fn(P::Cell, P::Digit) -> Move<_, _>| {
        digit(value).map(|digit| game.play_all(cells.clone().map(|cell| make(cell, digit))))
    };
    let result = match action {
        Action::Enter(value) => with(value, Move::Enter)?,
        Action::Strike(value) => with(value, Move::Strike)?,
        Action::Restore(value) => with(value, Move::Restore)?,
        Action::Erase => game.play_all(cells.map(Move::Erase)),
        Action::ClearNotes => game.play_all(cells.map(Move::ClearNotes)),
        Action::ToggleNote(kind, value) => game.toggle_note(kind, cells, digit(value)?),
    };
    result.map_err(|cause| ErrorKind::Move.because(cause))
}

fn cells<P: Playable<Cell: FromStr<Err: Display>>>(
    game: &sudokit::Game<P>,
    board: &variant::Board,
) -> Result<String> {
    let [conflicts, mistakes] = [game.conflicts(), game.mistakes()].map(Vec::from_iter);
    let list = |digits: P::DigitSet| digits.into_iter().map(Into::into).collect::<Vec<u8>>();
    let mut all = Vec::new();
    for (place, digit) in board.cells().zip(board.digits()) {
        let name = place.to_string();
        let cell: P::Cell = named(&name)?;
        all.push(json!({
            "cell": name,
            "digit": Some(digit).filter(|&&digit| digit != 0),
            "given": game.is_given(cell),
            "corner": list(game.notes(NoteKind::Corner, cell)),
            "centre": list(game.notes(NoteKind::Centre, cell)),
            "struck": list(game.strikes(cell)),
            "candidates": list(game.candidates(cell)),
            "conflict": conflicts.contains(&cell),
            "mistake": mistakes.contains(&cell),
        }));
    }
    Ok(Value::from(all).to_string())
}

/// The save.
impl Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, game => game.fmt(f))
    }
}

/// Loads a save of either kind.
impl FromStr for Game {
    type Err = Error;

    fn from_str(save: &str) -> Result<Self> {
        match save.parse::<sudokit::Game>() {
            Err(error) if matches!(error.kind(), ParseGameErrorKind::OtherKind { .. }) => {
                Ok(Self::Variant(save.parse()?))
            }
            result => Ok(Self::Classic(result?)),
        }
    }
}
