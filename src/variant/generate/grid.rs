//! What the procedures share: cells as indices, and random picks.

use alloc::vec;
use alloc::vec::Vec;

use crate::generate::stream::Stream;
use crate::random::{below, shuffle};
use crate::transform::Symmetry;
use crate::variant::cell::Cell;
use crate::variant::footprint::Footprint;

/// The cells that share an edge with `cell`: above, left, right and below.
pub fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> + Clone {
    let column = cell % size;
    let left = (column > 0).then(|| cell - 1);
    let right = (column + 1 < size).then_some(cell + 1);
    let under = Some(cell + size).filter(|&under| under < size * size);
    [cell.checked_sub(size), left, right, under].into_iter().flatten()
}

pub fn number_below(stream: &mut Stream, bound: usize) -> usize {
    below(stream, bound as u64) as usize
}

/// One of the `options`. Nothing is drawn if there are none.
pub fn pick<T>(stream: &mut Stream, mut options: impl Iterator<Item = T> + Clone) -> Option<T> {
    let count = options.clone().count();
    (count > 0).then(|| options.nth(number_below(stream, count)))?
}

pub fn shuffled<T>(stream: &mut Stream, items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    shuffle(stream, &mut items);
    items
}

/// Cells that are given or empty together.
pub type Orbit = Vec<usize>;

/// The orbits of a symmetry, by their first cells.
pub fn orbits_in_order(symmetry: Symmetry, footprint: &Footprint) -> impl Iterator<Item = Orbit> {
    let images = move |cell| footprint.images(cell, symmetry).flatten();
    let is_first = move |&cell: &usize| images(cell).all(|image| cell <= image);
    (0..footprint.cell_count()).filter(is_first).map(move |first| {
        let mut orbit: Orbit = images(first).collect();
        orbit.sort_unstable();
        orbit.dedup();
        orbit
    })
}

/// The same in a random order.
pub fn orbits(stream: &mut Stream, symmetry: Symmetry, footprint: &Footprint) -> Vec<Orbit> {
    shuffled(stream, orbits_in_order(symmetry, footprint))
}

/// The `cells`, and then their image under each motion of the symmetry. Images may be equal.
pub fn images(cells: &[Cell], symmetry: Symmetry, size: usize) -> Vec<Vec<Cell>> {
    let mut images = vec![Vec::new(); symmetry.images(0, size).count()];
    for cell in cells {
        for (image, index) in images.iter_mut().zip(symmetry.images(cell.id(size).into(), size)) {
            image.push(Cell::from_index(index, size));
        }
    }
    images
}
