//! Refuses, without searching, the orders that provably cannot be met.

use core::ops::RangeInclusive;

use super::{Order, OrderError, Requirement, Span};
use crate::logic::EASY_GIVENS;
use crate::transform::Symmetry;
use crate::vocabulary::{FROZEN, Level, Technique};

/// With five or fewer empty cells, a board that has no hidden single in a box has two solutions.
const ALWAYS_EASY_GIVENS: usize = 76;

impl Order {
    pub(super) fn check(&self, level: Option<Level>, symmetry: Symmetry) -> Result<(), OrderError> {
        let clues = self.clues.unwrap_or(Span::ANY_CLUES).range();
        let is_not_frozen = |technique| !FROZEN.contains(&technique);
        let impossible = [
            (Requirement::Solution, self.solution.is_some_and(|grid| !grid.is_solved())),
            (Requirement::Clues, clues.is_empty()),
            (Requirement::Rating, !Level::ALL.into_iter().any(|level| self.rating_allows(level))),
            (Requirement::Needs, self.needs.is_some_and(is_not_frozen)),
            (Requirement::Hardest, self.hardest.is_some_and(is_not_frozen)),
            (Requirement::Attempts, self.attempts == 0),
        ];
        if let Some(&(requirement, _)) = impossible.iter().find(|(_, fails)| *fails) {
            return Err(OrderError::Impossible(requirement));
        }

        // Bit n says that some orbits hold n cells together.
        let orbit_sizes = symmetry.leaders().map(|leader| symmetry.orbit(leader).len());
        let sizes = orbit_sizes.fold(1u128, |sizes, size| sizes | sizes << size);
        if !clues.clone().any(|count| sizes >> count & 1 == 1) {
            return Err(OrderError::Contradictory(Requirement::Symmetry, Requirement::Clues));
        }
        if self.hardest.is_some() && self.needs > self.hardest {
            return Err(OrderError::Contradictory(Requirement::Needs, Requirement::Hardest));
        }

        let allows = |requirement: Requirement, option: Level| match requirement {
            Requirement::Level => level.is_none_or(|level| level == option),
            Requirement::Clues if option == Level::Easy => clues.end > EASY_GIVENS,
            Requirement::Clues => clues.start < ALWAYS_EASY_GIVENS,
            Requirement::Rating => self.rating_allows(option),
            Requirement::Needs => {
                self.needs.is_none_or(|needed| levels_of(needed).contains(&option))
            }
            _ => self.hardest.is_none_or(|hardest| option <= *levels_of(hardest).end()),
        };
        let parts = {
            use Requirement::*;
            [Level, Clues, Rating, Needs, Hardest]
        };
        for (index, &first) in parts.iter().enumerate() {
            for &second in &parts[index + 1..] {
                if !Level::ALL
                    .into_iter()
                    .any(|level| allows(first, level) && allows(second, level))
                {
                    return Err(OrderError::Contradictory(first, second));
                }
            }
        }
        Ok(())
    }
}

/// The levels of puzzles whose hardest step is `technique`. Those that Easy's one technique solves
/// are Medium if they are sparse or long.
fn levels_of(technique: Technique) -> RangeInclusive<Level> {
    let level = technique.level().unwrap_or(Level::Extreme);
    level..=level.max(Level::Medium)
}
