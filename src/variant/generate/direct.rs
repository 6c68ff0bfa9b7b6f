//! The direct way to a puzzle: fill a grid, draw clues that fit it, and dig. Every clue stays.
//!
//! The seeds of layouts, of overlapping grids and of the variants up to `kropki`, rest on it.

use alloc::vec::Vec;

use super::attempt::{Attempt, Ground, with};
use super::dig::sort_for_digging;
use super::failure::Failure::{self, BadLuck};
use super::failure::require;
use super::fill;
use super::grid::orbits;
use super::lines::Drawing;
use crate::engine::{Cells, Mask};
use crate::variant::board::Board;
use crate::variant::kind::Kind;
use crate::variant::puzzle::Puzzle;
use crate::variant::rule::{Rule, Variant};
use crate::vocabulary::Level;

impl Attempt<'_> {
    /// A puzzle with just the regions and rules of `board`, whose solution has its digits. The
    /// `ground` is kept from one attempt to the next.
    pub fn on_board(
        &mut self,
        board: &Board,
        ground: &mut Option<Ground>,
    ) -> Result<Puzzle, Failure> {
        let ground = ground.get_or_insert_with(|| Ground::new(board.clone()));
        let solution =
            fill::solution(&mut self.stream, &ground.layout, &board.written(), self.stop)?;
        let solved = board.with_masks(&solution);
        require(solved.is_valid())?;
        let givens = self.dig(ground, &solution)?;
        require(self.needs_overlaps(board.footprint(), &givens)?)?;
        Ok(Puzzle::proven(board.with_masks(&givens), solved))
    }

    /// A puzzle of this kind. Unless it is a jigsaw, the `ground` is kept for the next attempt.
    pub fn of_kind(&mut self, kind: Kind, ground: &mut Option<Ground>) -> Result<Puzzle, Failure> {
        let base = match ground {
            Some(ground) if !kind.has(Variant::Jigsaw) => &*ground,
            _ => ground.insert(Ground::new(self.base(kind)?)),
        };
        let solution =
            fill::solution(&mut self.stream, &base.layout, &base.board.written(), self.stop)?;
        let mut clues = Drawing::rules(&mut self.stream, kind, &solution).ok_or(BadLuck)?;
        if kind.has(Variant::Killer) && self.level == Level::Easy {
            clues.extend(self.any_cages(kind, &solution)?.rules());
        }
        let ground = match clues.is_empty() {
            true => base,
            false => &Ground::new(with(&base.board, clues).ok_or(BadLuck)?),
        };
        if kind.has(Variant::Killer) && self.level > Level::Easy {
            let board = self.cage(kind, ground, &solution)?;
            return Ok(Puzzle::proven(board.clone(), board.with_masks(&solution)));
        }
        let (board, givens) = (&ground.board, self.dig(ground, &solution)?);
        require(self.needs_variants(kind, board, &givens)?)?;
        Ok(Puzzle::proven(board.with_masks(&givens), board.with_masks(&solution)))
    }

    /// Digs the orbits of the symmetry in a random order.
    fn dig(&mut self, ground: &Ground, solution: &[Mask]) -> Result<Vec<Mask>, Failure> {
        let mut orbits = orbits(&mut self.stream, self.symmetry, ground.board.footprint());
        sort_for_digging(&mut orbits, cells_on_lines(&ground.board));
        self.dig_to_level(&ground.layout, solution, &orbits)
    }
}

/// Seeds rest on which lines count, so those of other variants do not.
fn cells_on_lines(board: &Board) -> Cells {
    let size = board.size();
    let is_line =
        |rule: &&Rule| matches!(rule.variant(size), Some(Variant::Thermo | Variant::Arrow));
    let lines = board.rules().iter().filter(is_line);
    lines.flat_map(Rule::all_cells).map(|cell| board.footprint().id(cell)).collect()
}
