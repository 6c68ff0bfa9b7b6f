//! The arrangements of 9x9 grids that have a name.

use alloc::vec::Vec;

use super::cell::Cell;
use super::footprint::Footprint;
use super::rule::Variant;

/// Each with the row and the column at which its grids start, counted in boxes.
const ARRANGEMENTS: [(Variant, &[(usize, usize)]); 6] = [
    (Variant::Samurai, &[(0, 0), (0, 4), (2, 2), (4, 0), (4, 4)]),
    (Variant::Butterfly, &[(0, 0), (0, 1), (1, 0), (1, 1)]),
    (Variant::Flower, &[(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)]),
    (Variant::Sohei, &[(0, 2), (2, 0), (2, 4), (4, 2)]),
    (Variant::Windmill, &[(0, 1), (1, 4), (2, 2), (3, 0), (4, 3)]),
    (Variant::Gattai8, &[(0, 0), (0, 4), (0, 8), (2, 2), (2, 6), (4, 0), (4, 4), (4, 8)]),
];

impl Variant {
    /// The first cell of each of its grids, if it is an arrangement of several.
    pub(crate) fn grids(self) -> Option<Vec<Cell>> {
        let (_, boxes) = ARRANGEMENTS.iter().find(|(variant, _)| *variant == self)?;
        Some(boxes.iter().map(|(row, column)| Cell::new(3 * row, 3 * column)).collect())
    }

    pub(super) fn footprint(self) -> Option<Footprint> {
        Footprint::overlapping(9, &self.grids()?).ok()
    }
}
