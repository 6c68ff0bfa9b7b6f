//! What the procedures share: cells as indices, and random picks.

use alloc::vec::Vec;

use crate::generate::stream::Stream;
use crate::random::{below, shuffle};
use crate::transform::Symmetry;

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

/// The first cell of each orbit, in a random order.
pub fn leaders(stream: &mut Stream, symmetry: Symmetry, size: usize) -> Vec<usize> {
    let is_leader = |&cell: &usize| symmetry.images(cell, size).all(|image| cell <= image);
    shuffled(stream, (0..size * size).filter(is_leader))
}
