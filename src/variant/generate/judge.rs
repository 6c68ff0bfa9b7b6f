//! Whether a puzzle that is within its level also asks enough of the player.

use alloc::vec::Vec;

use super::attempt::{Attempt, without};
use super::failure::Failure::{self, BadLuck};
use super::needs;
use crate::engine::Mask;
use crate::engine::logic::{Layout, Position};
use crate::generate::Requirement;
use crate::stop::Stopped;
use crate::variant::board::Board;
use crate::variant::explain::Technique;
use crate::variant::footprint::Footprint;
use crate::variant::kind::Kind;
use crate::vocabulary::Level;

/// Where an attempt failed, in the order of the checks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Drawing,
    TooManyGivens,
    Level,
    Needs,
    Variants,
    TooFewGivens,
}

impl Stage {
    pub const fn requirement(self) -> Requirement {
        match self {
            Self::Drawing | Self::Variants => Requirement::Kind,
            Self::TooManyGivens | Self::TooFewGivens => Requirement::Clues,
            Self::Level => Requirement::Level,
            Self::Needs => Requirement::Needs,
        }
    }
}

/// Judges any givens under the rules of one board.
pub struct Judge {
    footprint: Footprint,
    layout: Layout,
    needs: Option<Technique>,
    /// The layout without each variant that the puzzle must need.
    plainer: Vec<Layout>,
}

impl Judge {
    pub fn new(
        board: &Board,
        kind: Option<Kind>,
        level: Level,
        needs: Option<Technique>,
    ) -> Result<Self, Failure> {
        let mut plainer = Vec::new();
        for variant in kind.into_iter().flat_map(Kind::variants) {
            if needs::counts_at(variant, level) && variant.grids().is_none() {
                plainer.push(Layout::new(without(board, variant).ok_or(BadLuck)?.model()));
            }
        }
        Ok(Self {
            footprint: board.footprint().clone(),
            layout: Layout::new(board.model()),
            needs,
            plainer,
        })
    }

    /// The first check by which the puzzle is too easy.
    pub fn fault(
        &self,
        attempt: &mut Attempt<'_>,
        givens: &[Mask],
    ) -> Result<Option<Stage>, Stopped> {
        if !attempt.is_hard_enough(&self.layout, givens)? {
            return Ok(Some(Stage::Level));
        }
        if let Some(technique) = self.needs
            && !needs::is_needed(technique, &self.layout, givens, attempt.stop)?
        {
            return Ok(Some(Stage::Needs));
        }
        for layout in &self.plainer {
            if attempt.is_unique(layout, Position::new(layout, givens))? {
                return Ok(Some(Stage::Variants));
            }
        }
        Ok((!attempt.needs_overlaps(&self.footprint, givens)?).then_some(Stage::Variants))
    }
}
