//! A puzzle's rules as constraints.

use alloc::vec::Vec;

use super::CellId;
use super::mask::Mask;
use super::table::Table;

#[derive(Clone, Debug)]
pub(crate) enum Constraint {
    /// No digit repeats. With as many cells as digits, it is a house.
    Distinct(Vec<CellId>),
    /// The cell holds one of the digits.
    Among(CellId, Mask),
    /// The two cells follow the table with this number.
    Pair([CellId; 2], usize),
    /// The digits, each times its weight, add up to the total. No cell occurs twice.
    Sum(Vec<(CellId, i32)>, i32),
    /// The digits are a run without repeats, in any order.
    Run(Vec<CellId>),
    /// Each of these digits occurs at least as often as it is listed.
    Contains(Vec<CellId>, Vec<Mask>),
    /// The inner digits lie strictly between the two at the ends.
    Between(Vec<CellId>),
    /// In a house, the digits lying between the least and the greatest have this sum.
    Sandwich(Vec<CellId>, i32),
    /// So many digits exceed all before them.
    Skyscraper(Vec<CellId>, usize),
    /// In a house, as many digits as the first one says have this sum.
    XSum(Vec<CellId>, i32),
}

impl Constraint {
    pub fn cells(&self) -> impl Iterator<Item = CellId> + Clone {
        let (cells, terms): (&[CellId], &[(CellId, i32)]) = match self {
            Self::Sum(terms, _) => (&[], terms),
            Self::Among(cell, _) => (core::slice::from_ref(cell), &[]),
            Self::Pair(cells, _) => (cells, &[]),
            Self::Distinct(cells)
            | Self::Run(cells)
            | Self::Contains(cells, _)
            | Self::Between(cells)
            | Self::Sandwich(cells, _)
            | Self::Skyscraper(cells, _)
            | Self::XSum(cells, _) => (cells, &[]),
        };
        cells.iter().copied().chain(terms.iter().map(|term| term.0))
    }
}

/// A grid and its constraints.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub size: usize,
    /// It starts with the rows, then the columns, then any regions.
    pub constraints: Vec<Constraint>,
    pub(super) tables: Vec<Table>,
    /// By table, whether it makes its cells differ.
    is_strict: Vec<bool>,
    pub(super) has_regions: bool,
    /// The places of the sums that are cages.
    pub(super) cages: Vec<usize>,
}

impl Model {
    /// Rows and columns, and regions if each cell has one.
    pub fn new(size: usize, region_of: impl Fn(usize) -> Option<usize>) -> Self {
        let has_regions = region_of(0).is_some();
        let count = size * (2 + usize::from(has_regions));
        let mut houses: Vec<_> = (0..count).map(|_| Vec::with_capacity(size)).collect();
        for (row, column) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))) {
            let cell = row * size + column;
            houses[row].push(cell as CellId);
            houses[size + column].push(cell as CellId);
            if let Some(region) = region_of(cell) {
                houses[2 * size + region].push(cell as CellId);
            }
        }
        let constraints = houses.into_iter().map(Constraint::Distinct).collect();
        Self {
            size,
            constraints,
            tables: Vec::new(),
            is_strict: Vec::new(),
            has_regions,
            cages: Vec::new(),
        }
    }

    /// A model in which to try one rule by itself. It cannot be searched.
    pub fn without_houses(size: usize) -> Self {
        Self {
            size,
            constraints: Vec::new(),
            tables: Vec::new(),
            is_strict: Vec::new(),
            has_regions: false,
            cages: Vec::new(),
        }
    }

    pub fn cell_count(&self) -> usize {
        self.size * self.size
    }

    pub fn add(&mut self, constraint: Constraint) {
        self.constraints.push(constraint);
    }

    /// Makes the digits of each pair satisfy `allows`.
    pub fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [CellId; 2]>,
        allows: impl Fn(usize, usize) -> bool,
    ) {
        let table = Table::new(self.size, allows);
        // Puzzles have a handful of tables; the bound keeps thousands from taking quadratic time.
        let known = self.tables.iter().take(64).position(|known| *known == table);
        let number = known.unwrap_or_else(|| {
            self.tables.push(table);
            self.is_strict.push(table.repeatable() == 0);
            self.tables.len() - 1
        });
        self.constraints.extend(pairs.into_iter().map(|[first, second]| match first == second {
            true => Constraint::Among(first, table.repeatable()),
            false => Constraint::Pair([first, second], number),
        }));
    }

    /// The table that a [`Constraint::Pair`] names.
    pub fn table(&self, number: usize) -> &Table {
        &self.tables[number]
    }

    /// Makes the `terms` add up to `total`. A cell may occur in several.
    pub fn equate(&mut self, terms: impl IntoIterator<Item = (CellId, i32)>, total: i32) {
        let mut terms: Vec<_> = terms.into_iter().collect();
        terms.sort_unstable();
        let Some(&(some_cell, _)) = terms.first() else { return };
        terms.dedup_by(|next, kept| {
            kept.1 += if next.0 == kept.0 { next.1 } else { 0 };
            next.0 == kept.0
        });
        terms.retain(|&(_, weight)| weight != 0);
        match (terms.is_empty(), total) {
            (true, 0) => {}
            (true, _) => self.add(Constraint::Among(some_cell, 0)),
            (false, _) => self.add(Constraint::Sum(terms, total)),
        }
    }

    /// Makes the `cells` differ, and add up to `sum`.
    pub fn cage(&mut self, cells: Vec<CellId>, sum: i32) {
        self.cages.push(self.constraints.len());
        self.equate(cells.iter().map(|&cell| (cell, 1)), sum);
        self.add(Constraint::Distinct(cells));
    }

    /// Puts another cage, whose `cells` ascend, in place of cage number `nth`.
    pub(super) fn replace_cage(&mut self, nth: usize, cells: Vec<CellId>, sum: i32) {
        let place = self.cages[nth];
        self.constraints[place] =
            Constraint::Sum(cells.iter().map(|&cell| (cell, 1)).collect(), sum);
        self.constraints[place + 1] = Constraint::Distinct(cells);
    }

    /// Takes out the cages from number `nth` on, and all that was added after them.
    pub(super) fn truncate_cages(&mut self, nth: usize) {
        if let Some(&place) = self.cages.get(nth) {
            self.constraints.truncate(place);
            self.cages.truncate(nth);
        }
    }

    /// The groups that hold each digit once: rows, columns, regions, and then any others.
    pub(super) fn houses(&self) -> impl Iterator<Item = &[CellId]> + Clone {
        self.constraints.iter().filter_map(|constraint| match constraint {
            Constraint::Distinct(cells) if cells.len() == self.size => Some(&cells[..]),
            _ => None,
        })
    }

    /// The groups of cells that must differ.
    pub(super) fn groups(&self) -> impl Iterator<Item = &[CellId]> {
        self.constraints.iter().filter_map(|constraint| self.group(constraint))
    }

    /// The cells of a constraint, if it makes them differ.
    pub fn group<'a>(&self, constraint: &'a Constraint) -> Option<&'a [CellId]> {
        match constraint {
            Constraint::Distinct(cells) | Constraint::Run(cells) => Some(cells),
            Constraint::Pair(cells, table) if self.is_strict[*table] => Some(cells),
            _ => None,
        }
    }

    /// The sum of a house.
    pub fn house_sum(&self) -> i32 {
        (self.size * (self.size + 1) / 2) as i32
    }
}
