//! The frozen techniques. None needs an allocator.
//!
//! A search hands each instance that eliminates something to a visitor, which may stop it.

pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod sets;
pub(super) mod singles;
mod turbot;
mod wings;

use core::ops::ControlFlow;

use super::grid::{Exhausted, Grid};
use super::marks::PencilMarks;
use super::step::Step;
use crate::vocabulary::{FROZEN, House, HouseKind, Technique, table};

/// Whether a search goes on.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());

pub(super) type Visitor<'a> = &'a mut dyn FnMut(Step) -> Flow;

/// The frozen techniques other than singles, from simplest to hardest.
pub(super) fn eliminating() -> impl Iterator<Item = Technique> {
    const SINGLES: usize = 3;
    FROZEN[SINGLES..].iter().copied()
}

/// Visits every instance of one of the [`eliminating`] techniques.
pub(super) fn search(technique: Technique, grid: &Grid, visit: Visitor) -> Flow {
    use Technique::*;
    match technique {
        Pointing | Claiming => intersections::search(technique, grid, visit),
        NakedPair => sets::naked(technique, 2, grid, visit),
        NakedTriple => sets::naked(technique, 3, grid, visit),
        NakedQuad => sets::naked(technique, 4, grid, visit),
        HiddenPair => sets::hidden(technique, 2, grid, visit),
        HiddenTriple => sets::hidden(technique, 3, grid, visit),
        HiddenQuad => sets::hidden(technique, 4, grid, visit),
        XWing => fish::search(technique, 2, grid, visit),
        Swordfish => fish::search(technique, 3, grid, visit),
        Jellyfish => fish::search(technique, 4, grid, visit),
        Skyscraper | TwoStringKite | TurbotFish => turbot::search(technique, grid, visit),
        XyWing | XyzWing => wings::search(technique, grid, visit),
        _ => GO_ON,
    }
}

/// The first instance of `technique`.
pub(super) fn first(technique: Technique, grid: &Grid) -> Option<Step> {
    let mut first = None;
    let _ = search(technique, grid, &mut |step| {
        first = Some(step);
        ControlFlow::Break(())
    });
    first
}

/// Hands every instance of `technique` to `visit`.
pub(super) fn for_each(technique: Technique, grid: &Grid, mut visit: impl FnMut(Step)) {
    let _ = search(technique, grid, &mut |step| {
        visit(step);
        GO_ON
    });
}

/// Carries out on `marks` every instance of `technique` in `grid`. Returns whether there is one.
pub(super) fn eliminate_all(technique: Technique, grid: &Grid, marks: &mut PencilMarks) -> bool {
    let mut found = false;
    for_each(technique, grid, |step| {
        marks.apply(&step);
        found = true;
    });
    found
}

/// Carries out every instance of the simplest `allowed` technique that has one, and names it.
pub(super) fn round(
    marks: &mut PencilMarks,
    allowed: impl Fn(Technique) -> bool,
) -> Option<Technique> {
    let mut techniques = eliminating().filter(|&technique| allowed(technique)).peekable();
    techniques.peek()?;
    let mut grid = Grid::new(marks);
    if !eliminating().is_sorted_by_key(|technique| !allowed(technique)) {
        grid.exhausted = Exhausted::Singles;
    }
    techniques.find(|&technique| eliminate_all(technique, &grid, marks))
}

/// The order in which Sudoku Explainer looks for sets, which decides among quads.
pub(super) static BOXES_COLUMNS_ROWS: [House; 27] = table!(27, |nth| {
    House::of([HouseKind::Box, HouseKind::Column, HouseKind::Row][nth / 9], nth % 9)
});
