//! Depth-first search that learns where to guess.
//!
//! A fixed rule for guessing stalls on sparse boards: it refutes one small contradiction again
//! under every combination of guesses that have nothing to do with it. Here each dead end adds
//! weight to the cells involved, and the next guess goes to the heaviest cell, so the search
//! closes in on the contradiction and refutes it once per level.
//!
//! After 64 dead ends without a solution, propagation also uses the fact that a triad holds exactly
//! three digits. Such counting arguments are what guessing is worst at.

use super::propagate::{State, propagate, remove};
use crate::simd::{Axis, Backend, Grid, Lanes, Three};

/// After this many dead ends without a solution, propagation also counts digits.
const DEAD_ENDS_BEFORE_COUNTING: u64 = 64;
/// The weight that a dead end adds to each cell left without a candidate.
const EMPTIED_WEIGHT: u16 = 8;
/// All weights are halved when one reaches this bit, so recent dead ends count most.
const WEIGHT_LIMIT: u16 = 256;

pub(super) struct Search<B: Backend> {
    backend: B,
    limit: u64,
    weights: Grid<B>,
    dead_ends: u64,
    pub(super) guesses: u64,
    pub(super) solutions: u64,
    pub(super) last_solution: Grid<B>,
}

impl<B: Backend> Search<B> {
    /// Looks for solutions among the candidates in `grid` until it has `limit`, which is not 0.
    #[inline(always)]
    pub(super) fn run(backend: B, mut grid: Grid<B>, limit: u64) -> Self {
        let state = propagate::<B, false>(backend, &mut grid);
        let mut search = Self {
            backend,
            limit,
            weights: grid,
            dead_ends: 0,
            guesses: 0,
            solutions: u64::from(state == State::Solved),
            last_solution: grid,
        };
        if state == State::Open {
            search.weights = open_neighbours(backend, &grid);
            search.explore(&mut grid);
        }
        search
    }

    /// Visits the solutions of an open grid.
    ///
    /// Each level of recursion fills a cell by guessing, and the last cell of a row is never a
    /// guess, so there are at most 72.
    #[inline(always)]
    fn explore(&mut self, grid: &mut Grid<B>) {
        let backend = self.backend;
        backend.enter(
            #[inline(always)]
            move || {
                loop {
                    let cell = self.heaviest_open_cell(grid);
                    let digits = backend.get(grid, cell);
                    let rest = digits & (digits - 1);
                    self.guesses += 1;

                    let mut guess = *grid;
                    if self.is_open_without(&mut guess, cell, rest) {
                        self.explore(&mut guess);
                    }
                    if self.solutions == self.limit
                        || !self.is_open_without(grid, cell, digits ^ rest)
                    {
                        return;
                    }
                }
            },
        );
    }

    /// Takes `digits` from `cell`, and notes the solution or the dead end if that is where it leads.
    #[inline(always)]
    fn is_open_without(&mut self, grid: &mut Grid<B>, cell: usize, digits: u16) -> bool {
        remove(self.backend, grid, cell, digits);
        let state = if self.dead_ends < DEAD_ENDS_BEFORE_COUNTING {
            propagate::<B, false>(self.backend, grid)
        } else {
            propagate::<B, true>(self.backend, grid)
        };
        match state {
            State::Dead => self.blame(grid, cell),
            State::Open => {}
            State::Solved => {
                self.solutions += 1;
                self.dead_ends = 0;
                self.last_solution = *grid;
            }
        }
        state == State::Open
    }

    #[inline(always)]
    fn blame(&mut self, dead_end: &Grid<B>, cell: usize) {
        let backend = self.backend;
        self.dead_ends += 1;
        backend.enter(
            #[inline(always)]
            move || {
                let mut blame = dead_end.where_empty() & backend.fill(EMPTIED_WEIGHT);
                backend.toggle(&mut blame, cell, EMPTIED_WEIGHT / 2);
                self.weights = self.weights + blame;
                if (self.weights & backend.fill(WEIGHT_LIMIT)).any() {
                    self.weights = self.weights.halved();
                }
            },
        );
    }

    /// A cell with three candidates counts half, and one with more a quarter.
    #[inline(always)]
    fn heaviest_open_cell(&self, grid: &Grid<B>) -> usize {
        let backend = self.backend;
        backend.enter(
            #[inline(always)]
            move || {
                let beyond_one = grid.without_lowest();
                let beyond_two = beyond_one.without_lowest();
                let beyond_three = beyond_two.without_lowest();
                let quarter = self.weights.halved().halved();
                let score = quarter
                    + (quarter & beyond_three.where_empty())
                    + (self.weights.halved() & beyond_two.where_empty());
                backend.greatest(&((score + backend.fill(1)) & !beyond_one.where_empty()))
            },
        )
    }
}

/// Twice the number of open cells in each cell's houses. A guess among many has most effect.
#[inline(always)]
fn open_neighbours<B: Backend>(backend: B, grid: &Grid<B>) -> Grid<B> {
    let open = backend.fill(2) & !grid.without_lowest().where_empty();
    let (rows, columns) = (open.sum(), backend.by_columns(open).sum());
    let [a, b] = backend.others(rows, Axis::InBox);
    let [c, d] = backend.others(rows, Axis::Stack);
    let [e, f] = backend.others(columns, Axis::Band);
    Three([rows + a + b + c + d; 3]) + backend.spread_columns(e + f)
}
