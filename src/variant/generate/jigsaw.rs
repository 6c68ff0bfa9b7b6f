//! Irregular regions: neighbours trade cells, as long as each stays connected and compact.

use alloc::vec::Vec;

use super::grid::{neighbours, number_below, pick};
use crate::engine::MAX_SIZE;
use crate::generate::stream::Stream;
use crate::variant::cell::Cell;
use crate::variant::regions::Regions;
use crate::vocabulary::bits;

/// A region, as the columns that it has in each row.
type Shape = [u32; MAX_SIZE + 1];

/// The region of each cell, numbered in reading order. `None` if one is not compact, or if more
/// than a third are rectangles.
pub fn regions(stream: &mut Stream, size: usize) -> Option<Vec<u8>> {
    let mut labels = start(size);
    let mut shapes = alloc::vec![[0; MAX_SIZE + 1]; size];
    labels.iter().enumerate().for_each(|(cell, &it)| shapes[it][cell / size] |= 1 << (cell % size));
    for _ in 0..3 * size * size {
        let given = number_below(stream, size * size);
        let giver = labels[given];
        let others = neighbours(given, size).map(|cell| labels[cell]).filter(|&it| it != giver);
        let Some(taker) = pick(stream, others) else { continue };
        let toggled = |mut shape: Shape, cell: usize| {
            shape[cell / size] ^= 1 << (cell % size);
            shape
        };
        let rest = toggled(shapes[giver], given);
        let border = (0..size).flat_map(|row| {
            bits(around(&rest, row) & shapes[taker][row]).map(move |column| row * size + column)
        });
        let Some(taken) = pick(stream, border) else { continue };
        let after = [toggled(rest, taken), toggled(toggled(shapes[taker], given), taken)];
        let excess = |shape: &Shape| sprawl(shape, size);
        let before = || excess(&shapes[giver]) + excess(&shapes[taker]);
        let worst = after.iter().map(excess).sum::<usize>();
        if (worst == 0 || worst <= before()) && after.iter().all(|shape| is_connected(shape, size))
        {
            [shapes[giver], shapes[taker]] = after;
            labels.swap(given, taken);
        }
    }
    let is_rectangle = |shape: &&Shape| extent(shape).iter().product::<usize>() == size;
    let is_fine = shapes.iter().all(|shape| sprawl(shape, size) == 0)
        && 3 * shapes.iter().filter(is_rectangle).count() <= size;
    let mut order: Vec<usize> = (0..size).collect();
    order.sort_by_key(|&region| labels.iter().position(|&it| it == region));
    is_fine.then(|| {
        labels
            .iter()
            .map(|label| order.iter().take_while(|it| *it != label).count() as u8)
            .collect()
    })
}

/// Boxes, or for a prime, pieces of a path that winds up and down along bands of rows.
fn start(size: usize) -> Vec<usize> {
    if let Some(boxes) = Regions::usual(size) {
        return Cell::all(size).filter_map(|cell| boxes.of(cell, size)).collect();
    }
    let (bands, mut labels, mut steps) = (size.isqrt(), alloc::vec![0; size * size], 0);
    for band in 0..bands {
        let (top, height) = (band * size / bands, (band + 1) * size / bands - band * size / bands);
        for (along, down) in (0..size).flat_map(|along| (0..height).map(move |down| (along, down)))
        {
            let column = if band % 2 == 0 { along } else { size - 1 - along };
            let row = top + if along % 2 == 0 { down } else { height - 1 - down };
            labels[row * size + column] = steps / size;
            steps += 1;
        }
    }
    labels
}

/// The cells of `row` that share an edge with the shape.
fn around(shape: &Shape, row: usize) -> u32 {
    shape[row] << 1
        | shape[row] >> 1
        | shape[row + 1]
        | row.checked_sub(1).map_or(0, |it| shape[it])
}

fn is_connected(shape: &Shape, size: usize) -> bool {
    let top = shape.iter().take_while(|&&row| row == 0).count();
    let rows = top..size - shape[..size].iter().rev().take_while(|&&row| row == 0).count();
    let mut reached = [0; MAX_SIZE + 1];
    reached[top] = shape[top] & shape[top].wrapping_neg();
    loop {
        let mut has_grown = false;
        for row in rows.clone() {
            let new = around(&reached, row) & shape[row] & !reached[row];
            reached[row] |= new;
            has_grown |= new != 0;
        }
        if !has_grown {
            return reached[rows.clone()] == shape[rows];
        }
    }
}

/// The number of rows and of columns that a shape reaches into.
fn extent(shape: &Shape) -> [usize; 2] {
    let columns = shape.iter().fold(0, |columns, row| columns | row);
    [shape.iter().filter(|&&row| row != 0).count(), columns.count_ones() as usize]
}

/// By how much a shape is longer, or its outline is longer, than that of a compact one.
fn sprawl(shape: &Shape, size: usize) -> usize {
    let rows = shape.windows(2).filter(|rows| rows[0] != 0);
    let inner: u32 = rows
        .map(|rows| (rows[0] & rows[0] >> 1).count_ones() + (rows[0] & rows[1]).count_ones())
        .sum();
    let half_outline = 2 * size - inner as usize;
    // The least half outline of any shape is twice the side of a square, rounded up.
    let least = (4 * size - 1).isqrt() + 1;
    let too_long = extent(shape).map(|length| length.saturating_sub(least - 1));
    half_outline.saturating_sub(least + least / 3) + too_long[0] + too_long[1]
}
