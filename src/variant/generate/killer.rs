//! Finds cages that make a puzzle of the level.

use alloc::vec;

use super::attempt::{Attempt, Ground, with};
use super::cages::Cages;
use super::failure::Failure::{self, BadLuck};
use super::failure::require;
use super::grid::pick;
use crate::engine::Mask;
use crate::engine::logic::{self, Layout, Position};
use crate::stop::Stopped;
use crate::variant::board::Board;
use crate::variant::kind::Kind;
use crate::vocabulary::Level;

/// Some cages, and how far the techniques get with them.
struct Trial<'a> {
    cages: Cages<'a>,
    end: Position,
    /// The false candidates that they leave.
    left: u32,
}

impl Attempt<'_> {
    /// Cages that cover the grid, however little they tell.
    pub fn any_cages<'a>(
        &mut self,
        kind: Kind,
        solution: &'a [Mask],
    ) -> Result<Cages<'a>, Failure> {
        let cages = Cages::new(&mut self.stream, solution, self.symmetry, sizes(self.level, kind));
        require(cages.has_few_singles())?;
        Ok(cages)
    }

    /// Cages that need no givens, and their layout. Where the techniques stall, they are cut anew.
    pub fn solving_cages<'a>(
        &mut self,
        kind: Kind,
        plain: &Ground,
        solution: &'a [Mask],
    ) -> Result<(Cages<'a>, Layout), Failure> {
        let (cages, sizes) = (self.any_cages(kind, solution)?, sizes(self.level, kind));
        // It has the cages that were tried last. The cutting ends with those that leave nothing.
        let mut layout = plain.layout.clone();
        let mut trial = self.try_cages(cages, &mut layout, plain)?.ok_or(BadLuck)?;
        for _ in 0..solution.len() * 3 / 4 {
            let open = (0..solution.len()).filter(|&cell| trial.end.written[cell] == 0);
            let Some(cell) = pick(&mut self.stream, open) else { break };
            let mut recut = trial.cages.clone();
            recut.recut(&mut self.stream, cell, sizes);
            if let Some(next) = self.try_cages(recut, &mut layout, plain)?
                && next.left <= trial.left
            {
                trial = next;
            }
        }
        require(trial.left == 0)?;
        Ok((trial.cages, layout))
    }

    /// The board with cages that need no givens, merged until the puzzle is hard enough.
    pub fn cage(
        &mut self,
        kind: Kind,
        plain: &Ground,
        solution: &[Mask],
    ) -> Result<Board, Failure> {
        let (mut cages, mut layout) = self.solving_cages(kind, plain, solution)?;
        let none = vec![0; solution.len()];
        let mut edges = cages.edges(&mut self.stream).into_iter();
        loop {
            if self.is_hard_enough(&layout, &none)? {
                let board = with(&plain.board, cages.rules()).ok_or(BadLuck)?;
                if self.needs_variants(kind, &board, &none)? {
                    return Ok(board);
                }
            }
            cages = loop {
                let edge = edges.next().ok_or(BadLuck)?;
                let Some(merged) = cages.merged(edge) else { continue };
                if let Some(next) = self.try_cages(merged, &mut layout, plain)?
                    && self.is_fair(&layout, &next)?
                {
                    break next.cages;
                }
            };
        }
    }

    /// Puts the `cages` in `layout`, a copy of the `plain` one. `None` if they will not do, however
    /// far the techniques get.
    fn try_cages<'a>(
        &mut self,
        cages: Cages<'a>,
        layout: &mut Layout,
        plain: &Ground,
    ) -> Result<Option<Trial<'a>>, Stopped> {
        if !cages.has_few_singles() {
            return Ok(None);
        }
        layout.set_cages(&plain.layout, cages.iter());
        let mut end = Position::empty(layout);
        logic::solve(layout, &mut end, self.ceiling(), &Position::is_full, self.stop)?;
        let left = end.grid.iter().map(|digits| digits.count_ones() - 1).sum();
        Ok(Some(Trial { cages, end, left }))
    }

    /// Whether the cages make a puzzle within the level.
    fn is_fair(&mut self, layout: &Layout, trial: &Trial) -> Result<bool, Stopped> {
        Ok(trial.left == 0
            || self.level == Level::Extreme && self.is_unique(layout, trial.end.clone())?)
    }
}

/// The sizes that new cages aim for. With many digits, a sum tells less.
fn sizes(level: Level, kind: Kind) -> &'static [usize] {
    match level {
        Level::Easy | Level::Medium if kind.size() > 12 => &[2],
        _ if kind.size() > 12 => &[2, 2, 2, 3],
        Level::Easy | Level::Medium => &[2, 2, 2, 2, 2, 3, 3, 4],
        Level::Hard => &[2, 2, 3, 3, 3, 4, 4],
        Level::Expert | Level::Extreme => &[2, 3, 3, 4, 4],
    }
}
