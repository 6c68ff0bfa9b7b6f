//! Refuses, without searching, what is known not to exist.

use super::{fill, levels};
use crate::engine::logic::Layout;
use crate::stop::{Stop, Stopped};
use crate::variant::board::Board;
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
    NoSuchSymmetry(crate::Symmetry),
    /// No puzzle was found. Another number may have one.
    #[error("no puzzle of this kind, level and symmetry was found in {attempts} attempts")]
    Exhausted {
        /// How many grids were tried.
        attempts: u64,
    },
    /// The work was [stopped](super::Generator::stop_when).
    #[error(transparent)]
    Undecided(#[from] Undecided),
}

/// Each of these was settled by a complete search.
pub(super) fn check(kind: Kind, level: Level) -> Result<(), GenerateError> {
    let has_boxes = !kind.has(Variant::Jigsaw);
    let is_knight_on_diagonals = kind.has(Variant::Diagonal) && kind.has(Variant::AntiKnight);
    match kind.size() {
        4 | 6 if has_boxes && is_knight_on_diagonals => Err(GenerateError::NoGrid),
        9 if has_boxes && is_knight_on_diagonals && kind.has(Variant::Windoku) => {
            Err(GenerateError::NoGrid)
        }
        _ if levels::is_missing(kind, level) => Err(GenerateError::NoSuchLevel(level)),
        _ => Ok(()),
    }
}

/// Whether the fill, which is frozen, soon shows that a layout has no grid.
pub(super) fn has_no_grid(board: &Board, stop: Stop<'_>) -> Result<bool, Stopped> {
    Ok(!board.is_valid() || fill::is_refuted(&Layout::new(board.model()), &board.written(), stop)?)
}
