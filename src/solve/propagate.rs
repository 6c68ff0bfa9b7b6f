//! Deductions on all 81 cells at once.
//!
//! A digit is *bound* to a triad if it has no other place in the triad's box or line, or if it is
//! the last candidate of one of the triad's cells. A bound digit leaves the rest of that box and
//! line, and a digit bound to both a cell's row triad and its column triad fills the cell. Those
//! two rules cover naked singles, hidden singles, pointing and claiming.

use crate::simd::{ALL_DIGITS, Axis, Backend, Grid, Lanes, Three};

/// The candidates of a board: its digits, and all nine in each empty cell.
#[inline(always)]
pub(super) fn candidates<B: Backend>(backend: B, digits: &[u8; 81]) -> Grid<B> {
    let givens = backend.load(digits);
    givens | givens.where_empty() & backend.fill(ALL_DIGITS)
}

/// What is left of a grid after propagation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    /// A cell has no candidate.
    Dead,
    /// A cell has several.
    Open,
    Solved,
}

/// Takes `digits`, which must be candidates, from a cell.
///
/// Like every step of the recursive searches, this is a function of its own. An unoptimised build
/// would otherwise keep its many temporaries in each of their frames.
#[inline(always)]
pub(super) fn remove<B: Backend>(backend: B, grid: &mut Grid<B>, cell: usize, digits: u16) {
    backend.enter(
        #[inline(always)]
        move || backend.toggle(grid, cell, digits),
    );
}

/// Removes candidates until nothing more follows.
///
/// `COUNTING` adds the rule that a triad holds exactly three digits. It rarely pays for itself,
/// but search alone is very slow to find what it finds.
#[inline(never)]
pub(super) fn propagate<B: Backend, const COUNTING: bool>(backend: B, grid: &mut Grid<B>) -> State {
    backend.enter(
        #[inline(always)]
        move || {
            let mut cells = *grid;
            let mut checksum = backend.checksum(&cells);
            let state = loop {
                cells = sweep::<B, COUNTING>(backend, cells);
                let before = core::mem::replace(&mut checksum, backend.checksum(&cells));
                if backend.has_empty(&cells) {
                    break State::Dead;
                } else if !(before ^ checksum).any() {
                    break if cells.without_lowest().any() { State::Open } else { State::Solved };
                }
            };
            *grid = cells;
            state
        },
    )
}

/// Applies each rule once.
#[inline(always)]
pub(super) fn sweep<B: Backend, const COUNTING: bool>(backend: B, cells: Grid<B>) -> Grid<B> {
    let singles = cells.singles();
    let rows = Triads::new::<COUNTING>(backend, cells, singles, Axis::Stack);
    let cells = cells & Three([rows.allowed; 3]);
    let columns = Triads::<B>::new::<COUNTING>(
        backend,
        backend.by_columns(cells),
        backend.by_columns(singles),
        Axis::Band,
    );
    let allowed = cells & backend.spread_columns(columns.allowed);
    let unbound = Three([rows.unbound; 3]) | backend.spread_columns(columns.unbound);
    allowed & unbound.missing_or_all()
}

/// What is known of the 27 triads of one direction.
struct Triads<B: Backend> {
    /// The digits that are not bound to the triad.
    unbound: B::Layer,
    /// The digits that the triad may keep.
    allowed: B::Layer,
}

impl<B: Backend> Triads<B> {
    #[inline(always)]
    fn new<const COUNTING: bool>(backend: B, cells: Grid<B>, singles: Grid<B>, line: Axis) -> Self {
        let present = cells.union();
        let [a, b] = backend.others(present, Axis::InBox);
        let [c, d] = backend.others(present, line);
        let mut unbound = (a | b) & (c | d) & !singles.union();
        if COUNTING {
            let at_most_three = present.without_lowest().without_lowest().without_lowest();
            unbound = unbound & !(present & at_most_three.where_empty());
        }

        let [a, b] = backend.others(unbound, Axis::InBox);
        let [c, d] = backend.others(unbound, line);
        let mut allowed = a & b & c & d;
        if COUNTING {
            let bound = backend.splat(ALL_DIGITS) ^ unbound;
            let beyond_two = bound.without_lowest().without_lowest();
            let at_most_three = beyond_two.without_lowest().where_empty();
            allowed = allowed & (bound | beyond_two.where_empty()) & at_most_three;
        }
        Self { unbound, allowed }
    }
}
