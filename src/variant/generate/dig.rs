//! Digging: which givens go. It knows cells only by their indices, and so takes any layout.

use alloc::vec;
use alloc::vec::Vec;

use super::attempt::Attempt;
use super::failure::Failure::{self, BadLuck};
use super::failure::require;
use super::grid::Orbit;
use crate::engine::logic::{self, Layout, Position, Progress, Snapshots};
use crate::engine::{CellId, Cells, Mask};
use crate::stop::{self, Stopped};
use crate::vocabulary::Level;

/// Setters keep their lines and shaded cells clear of givens, so those are the first to go.
pub fn sort_for_digging(orbits: &mut [Orbit], covered: Cells) {
    if !covered.is_empty() {
        orbits.sort_by_key(|orbit| !orbit.iter().any(|&cell| covered.contains(cell as CellId)));
    }
}

/// The digits of the `solution` in these orbits, and no others.
pub fn givens_in<'a>(orbits: impl IntoIterator<Item = &'a Orbit>, solution: &[Mask]) -> Vec<Mask> {
    let mut givens = vec![0; solution.len()];
    orbits.into_iter().flatten().for_each(|&cell| givens[cell] = solution[cell]);
    givens
}

impl Attempt<'_> {
    /// Empties each orbit whose loss leaves the puzzle within the level. Fails if it ends up easier.
    pub fn dig_to_level(
        &mut self,
        layout: &Layout,
        solution: &[Mask],
        orbits: &[Orbit],
    ) -> Result<Vec<Mask>, Failure> {
        let kept = self.needed_orbits(layout, solution, orbits)?;
        let givens = givens_in(kept.iter().copied(), solution);
        if self.level < Level::Extreme {
            require(self.is_hard_enough(layout, &givens)?)?;
            return Ok(givens);
        }
        // Expert solves no puzzle with an orbit less, so the first that is unique is Extreme.
        for orbit in kept {
            let mut fewer = givens.clone();
            orbit.iter().for_each(|&cell| fewer[cell] = 0);
            if self.is_unique(layout, Position::new(layout, &fewer))? {
                return Ok(fewer);
            }
        }
        Err(BadLuck)
    }

    /// The orbits that stay, if each goes in turn that the techniques can find again.
    ///
    /// In an orbit's turn, the givens are all later orbits and the earlier ones that stayed. What
    /// follows from the later ones is worked out first, from the last one back, so that each
    /// position builds on the one before. An orbit that follows from them alone needs no turn.
    pub fn needed_orbits<'a>(
        &mut self,
        layout: &Layout,
        solution: &[Mask],
        orbits: &'a [Orbit],
    ) -> Result<Vec<&'a Orbit>, Stopped> {
        if self.level == Level::Easy {
            return self.needed_for_easy(layout, solution, orbits);
        }
        let give = |position: &mut Position, orbit: &Orbit| {
            orbit.iter().for_each(|&cell| position.write(layout, cell as CellId, solution[cell]));
        };
        let mut earlier = Position::empty(layout);
        let (mut position, mut turns, mut later) =
            (earlier.clone(), Vec::new(), Snapshots::default());
        for orbit in orbits.iter().rev() {
            if orbit.iter().any(|&cell| position.written[cell] == 0) {
                turns.push(orbit);
                later.push(&position);
                give(&mut position, orbit);
                // Hardly anything follows from a few givens alone.
                if layout.has_clues() || 4 * turns.len() > orbits.len() {
                    logic::solve(
                        layout,
                        &mut position,
                        Level::Medium,
                        &Position::is_full,
                        self.stop,
                    )?;
                }
            }
        }
        let mut kept = Vec::new();
        for orbit in turns.into_iter().rev() {
            later.pop_to(&mut position);
            position.merge(&earlier);
            // Once the orbit is found again, the rest follows as it did before.
            let is_back = |position: &Position| {
                orbit.iter().all(|&cell| position.grid[cell] == solution[cell])
            };
            if logic::solve(layout, &mut position, self.ceiling(), &is_back, self.stop)?
                != Progress::Enough
            {
                give(&mut earlier, orbit);
                kept.push(orbit);
            }
        }
        Ok(kept)
    }

    /// The orbits that stay, if each goes in turn whose loss leaves the puzzle Easy.
    fn needed_for_easy<'a>(
        &mut self,
        layout: &Layout,
        solution: &[Mask],
        orbits: &'a [Orbit],
    ) -> Result<Vec<&'a Orbit>, Stopped> {
        let (mut givens, mut kept) = (solution.to_vec(), Vec::new());
        for orbit in orbits {
            stop::check(self.stop)?;
            orbit.iter().for_each(|&cell| givens[cell] = 0);
            if !logic::is_easy(layout, &givens) {
                orbit.iter().for_each(|&cell| givens[cell] = solution[cell]);
                kept.push(orbit);
            }
        }
        Ok(kept)
    }
}
