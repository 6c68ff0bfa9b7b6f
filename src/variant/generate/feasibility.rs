//! Refuses, without searching, what is known not to exist.

use alloc::vec;

use super::grid::orbits_in_order;
use super::refined::Recipe;
use super::{fill, levels, needs};
use crate::engine::logic::Layout;
use crate::generate::{OrderError, Requirement};
use crate::stop::{Stop, Stopped};
use crate::transform::Symmetry;
use crate::variant::board::Board;
use crate::variant::footprint::Footprint;
use crate::variant::kind::Kind;
use crate::variant::rule::Variant;
use crate::variant::stoppable::Undecided;
use crate::vocabulary::Level;

/// Why a [`Generator`](super::Generator) has no puzzle. Unless it was stopped, that is the same on
/// every target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No grid follows all the rules.
    #[error("no grid follows all of these rules")]
    NoGrid,
    /// The kind has no puzzle of this level.
    #[error("there is no {0} puzzle of this kind")]
    NoSuchLevel(Level),
    /// Overlapping grids do not lie in this symmetry.
    #[error("these grids have no {0} symmetry")]
    NoSuchSymmetry(Symmetry),
    /// No puzzle was found. Another number may have one.
    #[error("no puzzle of this kind, level and symmetry was found in {attempts} attempts")]
    Exhausted {
        /// How many grids were tried.
        attempts: u64,
    },
    /// The [order](super::Order) was not met.
    #[error(transparent)]
    Order(#[from] OrderError),
    /// The work was [stopped](super::Generator::stop_when).
    #[error(transparent)]
    Undecided(#[from] Undecided),
}

/// Each of these was settled by a complete search.
pub(super) fn check(kind: Kind, level: Level) -> Result<(), GenerateError> {
    let has_boxes = !kind.has(Variant::Jigsaw);
    let is_knight_on_diagonals = kind.has(Variant::Diagonal) && kind.has(Variant::AntiKnight);
    match kind.size() {
        4 if kind.has(Variant::AntiKing) || kind.has(Variant::NonConsecutive) => {
            Err(GenerateError::NoGrid)
        }
        4 | 6 if has_boxes && is_knight_on_diagonals => Err(GenerateError::NoGrid),
        9 if has_boxes && is_knight_on_diagonals && kind.has(Variant::Windoku) => {
            Err(GenerateError::NoGrid)
        }
        _ if levels::is_missing(kind, level) => Err(GenerateError::NoSuchLevel(level)),
        _ => Ok(()),
    }
}

/// Whether every motion of the `symmetry` takes each cell to a cell.
pub(super) fn has_symmetry(footprint: &Footprint, symmetry: Symmetry) -> bool {
    let mut images = (0..footprint.cell_count()).flat_map(|cell| footprint.images(cell, symmetry));
    !footprint.overlaps() || images.all(|image| image.is_some())
}

/// Whether the fill, which is frozen, soon shows that a layout has no grid.
pub(super) fn has_no_grid(board: &Board, stop: Stop<'_>) -> Result<bool, Stopped> {
    Ok(!board.is_valid() || fill::is_refuted(&Layout::new(board.model()), &board.written(), stop)?)
}

/// Refuses an order that provably cannot be met on anything but a plain 9x9.
pub(super) fn check_order(
    recipe: &Recipe<'_>,
    level: Level,
    symmetry: Symmetry,
) -> Result<(), OrderError> {
    use Requirement::{Attempts, Clues, Minimal, Needs};
    let Recipe { source, order } = *recipe;
    let (size, cells, kind) = (source.size(), source.cell_count(), source.kind());
    if order.attempts == Some(0) {
        return Err(OrderError::Impossible(Attempts));
    } else if order.needs.is_some_and(|technique| technique.level().is_none()) {
        return Err(OrderError::Impossible(Needs));
    } else if let Some(requirement) = order.only_for_classic() {
        return Err(OrderError::Contradictory(Requirement::Kind, requirement));
    }
    let givens = order.givens(cells);
    let has = |holds: &dyn Fn(Variant) -> bool| kind.is_some_and(|kind| kind.variants().any(holds));
    // Where no rule tells digits apart, two that are not given could be swapped.
    let are_digits_alike = kind.is_some()
        && !has(&|variant| variant.has_clues() || variant == Variant::NonConsecutive);
    // By count, whether some orbits hold so many cells together.
    let mut counts = vec![false; cells + 1];
    counts[0] = true;
    for orbit in orbits_in_order(symmetry, &source.footprint()) {
        (orbit.len()..=cells).rev().for_each(|count| counts[count] |= counts[count - orbit.len()]);
    }
    let is_usable = |technique| needs::is_usable(technique, kind);
    let has_idle_clues = has(&|variant| {
        variant.has_clues() && variant != Variant::Killer && !needs::counts_at(variant, level)
    });
    let conflicts = [
        (Requirement::Kind, Clues, givens.is_empty() || are_digits_alike && givens.end < size),
        (Requirement::Symmetry, Clues, !givens.clone().any(|count| counts[count])),
        (Requirement::Level, Clues, level == Level::Easy && 9 * givens.end < 4 * cells + 9),
        // Two solutions differ in at least four cells, and a wave or two fills three.
        (Requirement::Level, Clues, level > Level::Easy && givens.start + 4 > cells),
        (Requirement::Kind, Needs, !order.needs.is_none_or(is_usable)),
        (Requirement::Level, Needs, order.level().is_some_and(|needed| needed != level)),
        (Requirement::Level, Minimal, order.is_minimal && has_idle_clues),
    ];
    match conflicts.into_iter().find(|&(_, _, holds)| holds) {
        Some((first, second, _)) => Err(OrderError::Contradictory(first, second)),
        None => Ok(()),
    }
}
