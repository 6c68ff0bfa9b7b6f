//! Cages that cover a solved grid, in a pattern with some symmetry.

use alloc::vec::Vec;

use super::grid::{neighbours, pick, shuffled};
use crate::engine::{CellId, Mask, mask};
use crate::generate::stream::Stream;
use crate::transform::Symmetry;
use crate::variant::cell::Cell;
use crate::variant::rule::Rule;

/// The most cells of a cage.
const LARGEST: usize = 6;

#[derive(Clone)]
pub struct Cages<'a> {
    size: usize,
    symmetry: Symmetry,
    solution: &'a [Mask],
    /// By cell, the first cell of its cage; and by first cell, the digits of the cage.
    heads: Vec<usize>,
    digits: Vec<Mask>,
}

impl<'a> Cages<'a> {
    /// Cages that aim for one of the `sizes` each.
    pub fn new(
        stream: &mut Stream,
        solution: &'a [Mask],
        symmetry: Symmetry,
        sizes: &[usize],
    ) -> Self {
        let (heads, digits) = ((0..solution.len()).collect(), solution.to_vec());
        let mut cages = Self { size: solution.len().isqrt(), symmetry, solution, heads, digits };
        cages.grow(stream, sizes);
        cages
    }

    /// Three on a 9x9. The tightest symmetry needs room for the centre and an orbit of four.
    pub fn has_few_singles(&self) -> bool {
        let room = if self.symmetry == Symmetry::Eightfold { 5 } else { self.size / 3 };
        let singles = (0..self.heads.len()).filter(|&cell| self.is_single(cell)).count();
        singles <= room.max(self.heads.len() / 27)
    }

    /// The cells and the sum of each cage, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Vec<CellId>, i32)> {
        (0..self.heads.len()).filter(|&cell| self.heads[cell] == cell).map(|head| {
            let members = (head..self.heads.len()).filter(|&cell| self.heads[cell] == head);
            let cells = members.take(self.len(head)).map(|cell| cell as CellId).collect();
            (cells, mask::singles(self.digits[head]).map(mask::least).sum())
        })
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        self.iter().map(|(cells, sum)| Rule::Cage {
            sum: sum as u32,
            cells: cells.into_iter().map(|cell| Cell::from_index(cell.into(), self.size)).collect(),
        })
    }

    /// Cuts the cages at and beside `cell` anew.
    pub fn recut(&mut self, stream: &mut Stream, cell: usize, sizes: &[usize]) {
        let near = neighbours(cell, self.size).chain([cell]);
        let images = near.flat_map(|cell| self.symmetry.images(cell, self.size));
        let heads: Vec<usize> = images.map(|cell| self.heads[cell]).collect();
        for cell in 0..self.heads.len() {
            if heads.contains(&self.heads[cell]) {
                (self.heads[cell], self.digits[cell]) = (cell, self.solution[cell]);
            }
        }
        self.grow(stream, sizes);
    }

    /// Each single cell takes in other single ones, and if it finds none, joins its least neighbour.
    fn grow(&mut self, stream: &mut Stream, sizes: &[usize]) {
        let singles = shuffled(stream, (0..self.heads.len()).filter(|&cell| self.is_single(cell)));
        for &seed in &singles {
            let Some(&aim) = pick(stream, sizes.iter().filter(|_| self.is_single(seed))) else {
                continue;
            };
            while self.len(seed) < aim {
                let members = singles.iter().filter(|&&cell| self.heads[cell] == self.heads[seed]);
                let around = members.flat_map(|&cell| neighbours(cell, self.size));
                let free = shuffled(stream, around.filter(|&cell| self.is_single(cell)));
                if !free.into_iter().any(|cell| self.join(seed, cell, aim + 1)) {
                    break;
                }
            }
        }
        for cell in singles {
            let mut around =
                shuffled(stream, neighbours(cell, self.size).filter(|_| self.is_single(cell)));
            around.sort_by_key(|&other| self.len(other));
            around.into_iter().any(|other| self.join(cell, other, LARGEST - 1));
        }
    }

    /// The pairs of cells that share an edge, in a random order.
    pub fn edges(&self, stream: &mut Stream) -> Vec<[usize; 2]> {
        let from = |cell| {
            neighbours(cell, self.size).filter(move |&it| it > cell).map(move |it| [cell, it])
        };
        shuffled(stream, (0..self.heads.len()).flat_map(from))
    }

    /// The cages with the two at `edge` as one, if they can be.
    pub fn merged(&self, [first, second]: [usize; 2]) -> Option<Self> {
        self.can_join(first, second, LARGEST).then_some(())?;
        let mut cages = self.clone();
        cages.join(first, second, LARGEST).then_some(cages)
    }

    fn len(&self, cell: usize) -> usize {
        self.digits[self.heads[cell]].count_ones() as usize
    }

    fn is_single(&self, cell: usize) -> bool {
        mask::is_settled(self.digits[self.heads[cell]])
    }

    fn can_join(&self, first: usize, second: usize, most: usize) -> bool {
        let [a, b] = [first, second].map(|cell| self.digits[self.heads[cell]]);
        // A cage with every digit tells nothing.
        a & b == 0 && (a | b).count_ones() as usize <= most.min(self.size - 1)
    }

    /// Joins the cages of two cells, and those of their images, unless one would repeat a digit or
    /// have over `most` cells.
    fn join(&mut self, first: usize, second: usize, most: usize) -> bool {
        if !self.can_join(first, second, most) {
            return false;
        }
        let before = (self.symmetry != Symmetry::None).then(|| self.clone());
        let images = |cell| self.symmetry.images(cell, self.size);
        for (a, b) in images(first).zip(images(second)) {
            let (kept, lost) = (self.heads[a].min(self.heads[b]), self.heads[a].max(self.heads[b]));
            if kept != lost && !self.can_join(a, b, most) {
                before.into_iter().for_each(|before| *self = before);
                return false;
            }
            self.digits[kept] |= self.digits[lost];
            self.heads[lost..]
                .iter_mut()
                .for_each(|head| *head = if *head == lost { kept } else { *head });
        }
        true
    }
}
