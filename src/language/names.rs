//! What cells, digits, houses and techniques are called.

use core::fmt::{Display, Result};

use super::list::and;
use super::out::{Out, Part};
use super::templates::Language;
use super::words::{house, technique_key};
use crate::any_size::{Cell, CellSet, Digit, DigitSet, House};
use crate::vocabulary::Technique;

impl Part for Cell {
    fn write(&self, out: &mut Out<'_>) -> Result {
        // Cells keep their small "r".
        out.capital = false;
        // Cells are most of what is written, and this saves reading their template.
        if out.is_english() {
            return self.with_name(|name| out.put(name));
        }
        house::cell(out, &(self.row() + 1), &(self.column() + 1))
    }
}

impl Part for CellSet {
    fn write(&self, out: &mut Out<'_>) -> Result {
        and(self.iter()).write(out)
    }

    fn count(&self) -> usize {
        self.len()
    }
}

/// A digit counts as one item. Where a key counts it by its value, it takes [`Digit::number`].
impl Part for Digit {
    fn write(&self, out: &mut Out<'_>) -> Result {
        self.number().write(out)
    }
}

impl Part for DigitSet {
    fn write(&self, out: &mut Out<'_>) -> Result {
        and(*self).write(out)
    }

    fn count(&self) -> usize {
        self.len()
    }
}

impl Part for House {
    fn write(&self, out: &mut Out<'_>) -> Result {
        match self {
            Self::Row(index) => house::row(out, &(index + 1)),
            Self::Column(index) => house::column(out, &(index + 1)),
            Self::Box(index) => house::r#box(out, &(index + 1)),
            Self::Region(index) => match out.landmarks.iter().find(|(house, _)| house == self) {
                Some((_, cell)) => house::region_at(out, cell),
                None => house::region(out, &(index + 1)),
            },
            Self::Diagonal(cell) => house::diagonal(out, cell),
            Self::Window(cell) => house::window(out, cell),
            Self::Cage(cell) => house::cage(out, cell),
            Self::Extra(cell) => house::extra(out, cell),
            Self::GridRow(row, grid) => out.in_grid(&Self::Row(*row), *grid),
            Self::GridColumn(column, grid) => out.in_grid(&Self::Column(*column), *grid),
            Self::BoxAt(cell) => house::box_at(out, cell),
        }
    }
}

impl Out<'_> {
    /// Writes rows or columns of the grid that starts at `first`.
    pub fn in_grid(&mut self, lines: &dyn Part, first: Cell) -> Result {
        match self.grid.replace(first) == Some(first) {
            true => lines.write(self),
            false => house::in_grid(self, lines, &first),
        }
    }
}

impl Part for Technique {
    fn write(&self, out: &mut Out<'_>) -> Result {
        out.fill(technique_key(*self), self.name(), &[], &[])
    }
}

impl Technique {
    /// The name in a language.
    pub fn text(self, language: &Language) -> impl Display {
        language.show(self)
    }
}
