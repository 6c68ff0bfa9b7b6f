//! Classic steps and hints in words.

use core::fmt::{Display, Formatter, Result};

use super::hint::Hint;
use super::step::{Statement, Step};
use crate::language::sentences::{Facts, Role, write_lines};
use crate::language::terms::{Cell, Cells, Claim, Digits, House};
use crate::language::words::hint;
use crate::language::{Language, Out, Part};
use crate::vocabulary;

impl Step {
    /// What `Display` writes, in another language.
    pub fn text(&self, language: &Language) -> impl Display {
        language.show(self)
    }

    /// The step in Eureka notation, if it is one chain without branches. Needs the `alloc` feature.
    ///
    /// Read from the left, `=` is "if not this, then that", and `-` is "if this, then not that":
    /// `(3=6)r2c6 - r2c4 = r4c4 - (6=3)r4c5 => r1c5,r456c6<>3`.
    #[cfg(feature = "alloc")]
    pub fn eureka(&self) -> Option<alloc::string::String> {
        crate::language::eureka::notation(self, self.technique(), true)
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
        #[cfg(feature = "alloc")]
        if let Some(result) = super::phrases::write_step(out, self) {
            return result;
        }
        <dyn Facts>::write_step(self, out, self.technique())
    }
}

impl Part for Hint {
    fn write(&self, out: &mut Out<'_>) -> Result {
        out.capital = true;
        match *self {
            Self::OtherPuzzle(cells) => hint::lacks_givens(out, &Cells::from(cells)),
            Self::WrongDigits(cells) => hint::wrong_digits(out, &Cells::from(cells)),
            Self::WrongMarks(cells) => hint::wrong_marks(out, &Cells::from(cells)),
            Self::Solved => hint::solved(out),
            Self::Steps(_) => write_lines(out, self.steps()),
        }
    }
}

pub(super) fn claim(statement: Statement, house: Option<vocabulary::House>) -> Claim {
    let Statement { cell, digit, holds } = statement;
    let cells = vocabulary::CellSet::from(cell).into();
    Claim { cells, digit: digit.get().into(), holds, house: house.map(House::from) }
}

impl Facts for Step {
    fn placement(&self) -> Option<(Cell, usize)> {
        self.placement().map(|(cell, digit)| (cell.into(), digit.get().into()))
    }

    fn candidates(&self, role: Role, visit: &mut dyn FnMut(Cell, usize)) {
        let visit = |(cell, digit): (vocabulary::Cell, vocabulary::Digit)| {
            visit(cell.into(), digit.get().into());
        };
        match role {
            Role::Eliminated => self.eliminations().for_each(visit),
            #[cfg(feature = "alloc")]
            Role::Extra => self.extras().for_each(visit),
            Role::Remaining => {}
        }
    }

    fn cells(&self) -> Cells {
        self.cells().into()
    }

    fn digits(&self) -> Digits {
        self.digits().into()
    }

    fn house(&self, nth: usize) -> Option<House> {
        self.houses().nth(nth).map(House::from)
    }

    fn link(&self, nth: usize) -> Option<[Claim; 2]> {
        self.links().nth(nth).map(|link| [claim(link.from, None), claim(link.to, link.house)])
    }

    #[cfg(feature = "alloc")]
    fn node(&self, nth: usize) -> Option<Claim> {
        let node = self.nodes().get(nth)?;
        let (digit, house) = (node.digit.get().into(), node.house.map(House::from));
        Some(Claim { cells: node.cells.into(), digit, holds: node.holds, house })
    }

    #[cfg(feature = "alloc")]
    fn subset(&self, nth: usize) -> Option<(Cells, Digits)> {
        self.subsets().get(nth).map(|subset| (subset.cells.into(), subset.digits.into()))
    }
}
