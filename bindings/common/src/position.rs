//! A moment of a game, for the long work on it.

use std::sync::{Arc, OnceLock};

use serde_json::json;
use sudokit::variant::{Hint, PencilMarks, Puzzle, Svg, Technique};
use sudokit::{Language, Stage};

use crate::error::{ErrorKind, Result, named};
use crate::{Stop, data};

/// A puzzle and a player's marks. Its copies share the hint, which is sought only once.
#[derive(Clone, Debug)]
pub struct Position {
    puzzle: Puzzle,
    pub(crate) marks: PencilMarks,
    hint: Arc<OnceLock<Hint>>,
}

impl Position {
    pub(crate) fn new(puzzle: Puzzle, marks: PencilMarks) -> Self {
        Self { puzzle, marks, hint: Arc::default() }
    }

    /// The steps to the next digit.
    pub fn next_steps(&self, stop: Stop) -> Result<&Hint> {
        if let Some(hint) = self.hint.get() {
            return Ok(hint);
        }
        let hint = self.puzzle.stop_when(stop).next_steps(&self.marks)?;
        Ok(self.hint.get_or_init(|| hint))
    }

    /// The hint, as JSON.
    pub fn hint(&self, language: &Language, stop: Stop) -> Result<String> {
        Ok(data::hint(self.next_steps(stop)?, &self.marks, language)?.to_string())
    }

    /// The instances of the named technique, as a JSON list of steps.
    pub fn find(&self, technique: &str, language: &Language, stop: Stop) -> Result<String> {
        let steps =
            self.puzzle.stop_when(stop).find(&self.marks, named::<Technique>(technique)?)?;
        Ok(data::steps(&steps, language)?.to_string())
    }

    /// A picture of the givens and the entries, with a `stage` of the hint highlighted, or else its
    /// `cue` with this number.
    pub fn svg(&self, stage: Option<&str>, cue: Option<usize>, stop: Stop) -> Result<String> {
        let svg = Svg::new(&self.puzzle.givens()).entries(&self.marks.board());
        let cue = match (stage.map(stage_named).transpose()?, cue) {
            (None, None) => return Ok(svg.to_string()),
            (Some(stage), None) => self.next_steps(stop)?.cue(stage, &Language::ENGLISH),
            (None, Some(nth)) => {
                let cues = self.next_steps(stop)?.cues(&self.marks, &Language::ENGLISH);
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
        Ok(if has_pattern { svg.marks(&self.marks) } else { svg }.cue(&cue).to_string())
    }
}

fn stage_named(name: &str) -> Result<Stage> {
    let is_named = |stage: &Stage| json!(stage) == name;
    let unknown = || ErrorKind::Argument.because("unknown stage; expected nudge, focus or answer");
    Stage::ALL.into_iter().find(is_named).ok_or_else(unknown)
}
