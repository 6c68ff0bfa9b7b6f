//! Classic steps and hints in words.

use core::fmt::{Display, Formatter, Result};

use super::hint::Hint;
#[cfg(feature = "alloc")]
use super::phrases::write_step;
use super::step::Step;
use crate::any_size::CellSet;
#[cfg(not(feature = "alloc"))]
use crate::language::sentences::write_step;
use crate::language::words::hint;
use crate::language::{Language, Out, Part, lines};

impl Step {
    /// What `Display` writes, in another language.
    pub fn text(&self, language: &Language) -> impl Display {
        language.show(self)
    }
}

impl Hint {
    /// What `Display` writes, in another language.
    pub fn text(&self, language: &Language) -> impl Display {
        language.show(self)
    }
}

/// Explains the step on one line, without a final full stop.
impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.text(&Language::ENGLISH).fmt(f)
    }
}

/// Writes one sentence, or one line for each step.
impl Display for Hint {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.text(&Language::ENGLISH).fmt(f)
    }
}

impl Part for Step {
    fn write(&self, out: &mut Out<'_>) -> Result {
        out.capital = true;
        write_step(out, self, self.technique())
    }
}

impl Part for Hint {
    fn write(&self, out: &mut Out<'_>) -> Result {
        out.capital = true;
        match *self {
            Self::OtherPuzzle(cells) => hint::lacks_givens(out, &CellSet::from(cells)),
            Self::WrongDigits(cells) => hint::wrong_digits(out, &CellSet::from(cells)),
            Self::WrongMarks(cells) => hint::wrong_marks(out, &CellSet::from(cells)),
            Self::Solved => hint::solved(out),
            Self::Steps(_) => lines(self.steps()).write(out),
        }
    }
}
