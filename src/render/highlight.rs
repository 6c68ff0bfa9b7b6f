//! What a step or a cue has to say about each candidate, and which follows from which.

use crate::any_size::{Cell, DigitSet};
use crate::language::facts::{Claim, Facts, Role};
use crate::vocabulary::Technique;

#[derive(Clone, Copy)]
pub struct Highlight<'a> {
    pub facts: &'a dyn Facts,
    /// `None` for a cue, and for a technique that only variants have.
    technique: Option<Technique>,
}

/// The digits of one cell in each role.
#[derive(Default)]
pub struct Roles {
    pub eliminated: DigitSet,
    pub placed: DigitSet,
    pub affirmed: DigitSet,
    pub denied: DigitSet,
    pub extra: DigitSet,
    pub pattern: DigitSet,
}

impl<'a> Highlight<'a> {
    pub const fn step(facts: &'a dyn Facts, technique: Option<Technique>) -> Self {
        Self { facts, technique }
    }

    pub const fn cue(facts: &'a dyn Facts) -> Self {
        Self { facts, technique: None }
    }

    /// The roles in a cell that has these `marks`, if they are known.
    pub fn roles(self, cell: Cell, marks: Option<DigitSet>) -> Roles {
        let facts = self.facts;
        let placement = facts.placement().filter(|&(placed, _)| placed == cell);
        let mut roles = Roles {
            eliminated: facts.digits_in(Role::Eliminated, cell),
            placed: DigitSet::from_iter(placement.map(|(_, digit)| digit)),
            extra: facts.digits_in(Role::Extra, cell),
            pattern: facts.digits_in(Role::Remaining, cell),
            ..Roles::default()
        };
        let mut is_chain = false;
        let mut note = |claim: Claim| {
            is_chain = true;
            if claim.cells.contains(cell) {
                let digits = if claim.holds { &mut roles.affirmed } else { &mut roles.denied };
                digits.insert(claim.digit);
            }
        };
        facts.links().flatten().for_each(&mut note);
        facts.nodes().for_each(&mut note);
        for subset in facts.subsets().filter(|subset| subset.cells.contains(cell)) {
            roles.pattern |= subset.digits;
        }
        if self.technique.is_some() && !is_chain && facts.cells().contains(cell) {
            roles.pattern |= facts.digits();
        }
        // A cell of a pattern need not have all its digits, unless there is only one.
        let certain = if facts.digits().len() == 1 { facts.digits() } else { DigitSet::EMPTY };
        roles.pattern &= marks.unwrap_or(certain);
        roles
    }

    /// Visits each premise with its consequence.
    pub fn inferences(self, visit: &mut dyn FnMut(&Claim, &Claim)) {
        // The spots of a colouring are in no order, and a cue has links for all that is.
        let is_chain = self.technique.is_some_and(|known| known != Technique::SimpleColouring);
        self.facts.inferences(is_chain, visit);
    }
}
