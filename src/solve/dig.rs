//! Taking clues away while the solution stays unique.
//!
//! The board stays in vector form. To test a clue, its digit is forbidden in its cell and any
//! solution is sought; most clues are settled by the first sweep.

use super::propagate::candidates;
use super::search::Search;
use crate::board::Board;
use crate::simd::{ALL_DIGITS, Backend, InstructionSet, Task};
use crate::vocabulary::{Cell, CellSet};

impl InstructionSet {
    /// Empties each of `groups` in turn, unless that would give `solution` a rival.
    pub(crate) fn dig(self, solution: &Board, groups: impl Iterator<Item = CellSet>) -> Board {
        self.run(Dig { solution, groups })
    }
}

struct Dig<'a, I> {
    solution: &'a Board,
    groups: I,
}

impl<I: Iterator<Item = CellSet>> Task for Dig<'_, I> {
    type Output = Board;

    #[inline(always)]
    fn run<B: Backend>(self, backend: B) -> Board {
        let mut grid = candidates(backend, self.solution.bytes());
        'groups: for group in self.groups {
            let mut trial = grid;
            for cell in group.iter().map(Cell::index) {
                // The solution was unique with this clue, so a rival has another digit here.
                let digit = 1 << (self.solution.bytes()[cell] - 1);
                backend.toggle(&mut trial, cell, ALL_DIGITS);
                if Search::run(backend, trial, 1).solutions == 1 {
                    continue 'groups;
                }
                backend.toggle(&mut trial, cell, digit);
            }
            grid = trial;
        }
        let mut givens = *self.solution;
        for cell in Cell::ALL {
            if backend.get(&grid, cell.index()) == ALL_DIGITS {
                givens.clear(cell);
            }
        }
        givens
    }
}
