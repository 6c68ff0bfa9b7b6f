//! Where a board's cells and houses lie: in one square grid, or in several that overlap.
//!
//! A cell's *index* is its place in reading order among the cells that there are.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::cell::Cell;
use super::error::BoardError;
use super::geometry::{Direction, MIN_SIZE};
use super::regions::Regions;
use crate::any_size::{House, MAX_EXTENT};
use crate::engine::{CellId, MAX_SIZE, Model};
use crate::transform::Symmetry;

const MOST_CELLS: usize = MAX_SIZE * MAX_SIZE;
const FIRST_CELL: Cell = Cell::new(0, 0);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Footprint {
    pub(super) size: usize,
    pub(super) regions: Regions,
    overlap: Option<Box<Overlap>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Overlap {
    /// The first cell of each grid and of each box, and all cells, in reading order.
    grids: Vec<Cell>,
    boxes: Vec<Cell>,
    cells: Vec<Cell>,
    /// The rectangle around them: its width, and the index at each of its places.
    columns: usize,
    indices: Vec<Option<CellId>>,
}

impl Footprint {
    pub(super) const CLASSIC: Self =
        Self { size: 9, regions: Regions::Boxes { rows: 3, columns: 3 }, overlap: None };

    /// One grid, with the usual boxes unless there are `regions`.
    pub(super) fn square(size: usize, regions: Option<Regions>) -> Result<Self, BoardError> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(BoardError::Size(size));
        }
        let regions = regions.or_else(|| Regions::usual(size)).ok_or(BoardError::NoBoxes(size))?;
        Ok(Self { size, regions: regions.checked(size)?, overlap: None })
    }

    /// Grids with the usual boxes, by their first cells.
    pub(super) fn overlapping(size: usize, grids: &[Cell]) -> Result<Self, BoardError> {
        let square = Self::square(size, None)?;
        let mut grids = grids.to_vec();
        grids.sort_unstable();
        grids.dedup();
        if let Some(&grid) = grids.iter().find(|&&grid| square.box_corner(grid) != grid) {
            return Err(BoardError::Misaligned(grid));
        } else if grids == [FIRST_CELL] {
            return Ok(square);
        }
        let extent = |line: fn(Cell) -> usize| grids.iter().map(|&grid| line(grid) + size).max();
        let (rows, columns) =
            extent(Cell::row).zip(extent(Cell::column)).ok_or(BoardError::NoGrids)?;
        if grids[0].row() > 0 || grids.iter().all(|grid| grid.column() > 0) {
            return Err(BoardError::Margin);
        } else if rows.max(columns) > MAX_EXTENT {
            return Err(BoardError::Extent { rows, columns });
        }
        let mut indices = vec![None; rows * columns];
        for cell in grids.iter().flat_map(|&grid| square.cells_of(grid)) {
            indices[cell.row() * columns + cell.column()] = Some(0);
        }
        let mut cells = Vec::new();
        for (place, index) in indices.iter_mut().enumerate().filter(|(_, index)| index.is_some()) {
            *index = Some(cells.len() as CellId);
            cells.push(Cell::from_index(place, columns));
        }
        if cells.len() > MOST_CELLS {
            return Err(BoardError::TooManyCells(cells.len()));
        }
        let boxes = cells.iter().copied().filter(|&cell| square.box_corner(cell) == cell).collect();
        let overlap = Overlap { grids, boxes, cells, columns, indices };
        Ok(Self { overlap: Some(Box::new(overlap)), ..square })
    }

    /// One grid of this size with only rows and columns. The size must be one that a board can have.
    pub(super) const fn latin(size: usize) -> Self {
        Self { size, regions: Regions::None, overlap: None }
    }

    /// One of its grids by itself.
    pub(super) fn one_grid(&self) -> Self {
        Self { size: self.size, regions: self.regions.clone(), overlap: None }
    }

    pub(super) const fn overlaps(&self) -> bool {
        self.overlap.is_some()
    }

    /// The first cell of each grid.
    pub(super) fn grids(&self) -> &[Cell] {
        self.overlap.as_ref().map_or(&[FIRST_CELL], |overlap| &overlap.grids)
    }

    /// The cells of the grid that starts at `first`.
    pub(super) fn cells_of(&self, first: Cell) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (first.row()..first.row() + size).flat_map(move |row| {
            (first.column()..first.column() + size).map(move |column| Cell::new(row, column))
        })
    }

    /// The rows and the columns of the rectangle around all cells.
    pub(super) fn extent(&self) -> (usize, usize) {
        match &self.overlap {
            Some(overlap) => (overlap.indices.len() / overlap.columns, overlap.columns),
            None => (self.size, self.size),
        }
    }

    /// The index at each place of that rectangle, row by row.
    pub(super) fn rectangle(&self) -> impl Iterator<Item = Option<usize>> {
        let (rows, columns) = self.extent();
        (0..rows * columns).map(move |place| self.index(Cell::from_index(place, columns)))
    }

    pub(super) fn cell_count(&self) -> usize {
        self.overlap.as_ref().map_or(self.size * self.size, |overlap| overlap.cells.len())
    }

    pub(super) fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(|index| self.cell(index))
    }

    #[inline]
    pub(super) fn cell(&self, index: usize) -> Cell {
        match &self.overlap {
            Some(overlap) => overlap.cells[index],
            None => Cell::from_index(index, self.size),
        }
    }

    /// `None` where there is no cell.
    #[inline]
    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        let Some(overlap) = &self.overlap else { return cell.index(self.size) };
        let row = overlap.indices.chunks_exact(overlap.columns).nth(cell.row())?;
        row.get(cell.column()).copied()?.map(usize::from)
    }

    /// The index of a cell that is known to be there.
    pub(super) fn id(&self, cell: Cell) -> CellId {
        self.index(cell).expect("rules and steps have only cells of their board") as CellId
    }

    /// Each cell with each that is one of the `moves` away.
    pub(super) fn pairs_apart<'a>(
        &'a self,
        moves: &'a [Direction],
    ) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().flat_map(move |from| {
            let reached = moves.iter().filter_map(move |&step| from.moved(step, MAX_EXTENT));
            reached.filter(|&to| self.index(to).is_some()).map(move |to| [from, to])
        })
    }

    /// A cell's index, and then that of its image under each motion of the `symmetry`, if it has one.
    pub(super) fn images(
        &self,
        index: usize,
        symmetry: Symmetry,
    ) -> impl Iterator<Item = Option<usize>> {
        // In half cells, any rectangle can lie in the middle of a square.
        let ((rows, columns), cell) = (self.extent(), self.cell(index));
        let longer = rows.max(columns);
        let (side, top, left) = (2 * longer - 1, longer - rows, longer - columns);
        let place = (top + 2 * cell.row()) * side + left + 2 * cell.column();
        symmetry.images(place, side).map(move |image| {
            let whole = |halves: usize, start| {
                halves.checked_sub(start).filter(|halves| halves % 2 == 0).map(|halves| halves / 2)
            };
            self.index(Cell::at(whole(image / side, top)?, whole(image % side, left)?)?)
        })
    }

    /// The region of a cell that is there. Those of overlapping grids are numbered throughout.
    pub(super) fn region(&self, cell: Cell) -> Option<usize> {
        match &self.overlap {
            Some(overlap) => overlap.boxes.binary_search(&self.box_corner(cell)).ok(),
            None => self.regions.of(cell, self.size),
        }
    }

    fn box_corner(&self, cell: Cell) -> Cell {
        let Regions::Boxes { rows, columns } = self.regions else { return cell };
        Cell::new(cell.row() / rows * rows, cell.column() / columns * columns)
    }

    /// Whether two cells lie in one row, column or region.
    pub(super) fn share_house(&self, a: Cell, b: Cell) -> bool {
        let has_both =
            |&grid: &Cell| a.is_in_grid(grid, self.size) && b.is_in_grid(grid, self.size);
        let share_line = a.row() == b.row() || a.column() == b.column();
        share_line && self.grids().iter().any(has_both)
            || self.region(a).is_some_and(|region| self.region(b) == Some(region))
    }

    /// The model of rows, columns and regions alone.
    pub(super) fn houses(&self) -> Model {
        let mut grids = Vec::with_capacity(self.grids().len() * self.size * self.size);
        for &grid in self.grids() {
            self.cells_of(grid).for_each(|cell| grids.push(self.id(cell)));
        }
        Model::new(self.size, &grids, self.cells().map(|cell| self.region(cell)))
    }

    /// The name of the house with this number in that model.
    pub(super) fn house(&self, number: usize) -> House {
        let (size, lines) = (self.size, 2 * self.size * self.grids().len());
        let (is_row, index) = (number % (2 * size) < size, number % size);
        match (&self.overlap, self.grids().get(number / (2 * size))) {
            (None, Some(_)) if is_row => House::Row(index),
            (None, Some(_)) => House::Column(index),
            (None, None) if matches!(self.regions, Regions::Boxes { .. }) => House::Box(index),
            (None, None) => House::Region(index),
            (Some(_), Some(&grid)) if is_row => House::GridRow(grid.row() + index, grid),
            (Some(_), Some(&grid)) => House::GridColumn(grid.column() + index, grid),
            (Some(overlap), None) => House::BoxAt(overlap.boxes[number - lines]),
        }
    }
}
