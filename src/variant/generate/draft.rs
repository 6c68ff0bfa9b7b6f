//! A puzzle in the making, as pieces that can each be taken out.

use alloc::vec::Vec;

use super::attempt::{Attempt, with};
use super::dig::givens_in;
use super::failure::Failure::{self, BadLuck};
use super::grid::Orbit;
use crate::engine::Mask;
use crate::engine::logic::{self, Layout, end_state};
use crate::variant::board::Board;
use crate::variant::rule::Rule;
use crate::vocabulary::Level;

/// A given or a clue, with its images.
pub enum Piece {
    Givens(Orbit),
    Clues(Vec<Rule>),
}

pub struct Draft<'a> {
    /// The grid and the rules that stay.
    pub base: Board,
    pub pieces: Vec<Piece>,
    pub solution: &'a [Mask],
}

impl Draft<'_> {
    pub fn givens(&self) -> Vec<Mask> {
        let orbits = self.pieces.iter().filter_map(|piece| match piece {
            Piece::Givens(orbit) => Some(orbit),
            Piece::Clues(_) => None,
        });
        givens_in(orbits, self.solution)
    }

    pub fn given_count(&self) -> usize {
        self.givens().iter().filter(|&&digit| digit != 0).count()
    }

    pub fn clues(&self) -> impl Iterator<Item = &Rule> {
        self.pieces.iter().flat_map(|piece| match piece {
            Piece::Givens(_) => &[][..],
            Piece::Clues(rules) => rules,
        })
    }

    /// The board without its givens, and with its clues by name and place.
    pub fn board(&self) -> Result<Board, Failure> {
        let mut clues: Vec<&Rule> = self.clues().collect();
        clues.sort_by_key(|&rule| (rule.name(), rule.cells()));
        with(&self.base, clues.into_iter().cloned()).ok_or(BadLuck)
    }

    /// The layout of that board, for less work.
    pub fn layout(&self) -> Layout {
        let mut model = self.base.model();
        self.clues().for_each(|rule| rule.compile(&mut model, self.base.footprint(), &[]));
        Layout::new(model)
    }

    /// Takes out the clues whose cells are all given.
    pub fn drop_idle_clues(&mut self) {
        let (givens, footprint) = (self.givens(), self.base.footprint());
        let is_idle =
            |rule: &Rule| rule.all_cells().all(|cell| givens[usize::from(footprint.id(cell))] != 0);
        self.pieces
            .retain(|piece| !matches!(piece, Piece::Clues(rules) if rules.iter().all(is_idle)));
    }
}

impl Attempt<'_> {
    /// Takes out in turn each piece that `may_go`, if the puzzle stays within the `level`, until
    /// the `most` have gone.
    pub fn shed(
        &mut self,
        draft: &mut Draft<'_>,
        level: Level,
        may_go: impl Fn(&Piece) -> bool,
        mut most: usize,
    ) -> Result<(), Failure> {
        let mut place = 0;
        while place < draft.pieces.len() && most > 0 {
            if may_go(&draft.pieces[place]) {
                let piece = draft.pieces.remove(place);
                if self.is_within(draft, level)? {
                    most -= 1;
                    continue;
                }
                draft.pieces.insert(place, piece);
            }
            place += 1;
        }
        Ok(())
    }

    fn is_within(&mut self, draft: &Draft<'_>, level: Level) -> Result<bool, Failure> {
        let (layout, givens) = (draft.layout(), draft.givens());
        if level == Level::Easy {
            return Ok(logic::is_easy(&layout, &givens));
        }
        let end = end_state(&layout, &givens, level.min(Level::Expert), self.stop)?;
        Ok(end.is_full() || level == Level::Extreme && self.is_unique(&layout, end)?)
    }
}
