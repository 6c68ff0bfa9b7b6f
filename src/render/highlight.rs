//! What a step or a cue has to say about each candidate, and which follows from which.

use crate::language::sentences::{Facts, Role};
use crate::language::terms::{Cell, Claim, Digits};
use crate::vocabulary::Technique;

#[derive(Clone, Copy)]
pub struct Highlight<'a> {
    pub facts: &'a dyn Facts,
    /// `None` for a cue, and for a technique that only variants have.
    technique: Option<Technique>,
}

/// The digits of one cell in each role, as in [`Digits`].
#[derive(Default)]
pub struct Roles {
    pub eliminated: u32,
    pub affirmed: u32,
    pub denied: u32,
    pub extra: u32,
    pub pattern: u32,
}

impl<'a> Highlight<'a> {
    pub const fn step(facts: &'a dyn Facts, technique: Option<Technique>) -> Self {
        Self { facts, technique }
    }

    #[cfg(feature = "alloc")]
    pub const fn cue(facts: &'a dyn Facts) -> Self {
        Self { facts, technique: None }
    }

    /// The roles in a cell that has these `marks`, if they are known.
    pub fn roles(self, cell: Cell, marks: Option<Digits>) -> Roles {
        let facts = self.facts;
        let mut roles = Roles {
            eliminated: facts.digits_in(Role::Eliminated, cell).0,
            pattern: facts.digits_in(Role::Remaining, cell).0,
            ..Roles::default()
        };
        let mut is_chain = false;
        let mut note = |claim: Claim| {
            is_chain = true;
            let digits = if claim.holds { &mut roles.affirmed } else { &mut roles.denied };
            *digits |= u32::from(claim.cells.contains(cell)) << claim.digit;
        };
        (0..).map_while(|nth| facts.link(nth)).flatten().for_each(&mut note);
        #[cfg(feature = "alloc")]
        {
            (0..).map_while(|nth| facts.node(nth)).for_each(&mut note);
            roles.extra = facts.digits_in(Role::Extra, cell).0;
            for (cells, digits) in (0..).map_while(|nth| facts.subset(nth)) {
                roles.pattern |= if cells.contains(cell) { digits.0 } else { 0 };
            }
        }
        if self.technique.is_some() && !is_chain && facts.cells().contains(cell) {
            roles.pattern |= facts.digits().0;
        }
        // A cell of a pattern need not have all its digits, unless there is only one.
        let certain = if facts.digits().0.is_power_of_two() { facts.digits().0 } else { 0 };
        roles.pattern &= marks.map_or(certain, |marks| marks.0);
        roles
    }

    /// Visits each premise with its consequence.
    pub fn inferences(self, visit: &mut dyn FnMut(&Claim, &Claim)) {
        (0..).map_while(|nth| self.facts.link(nth)).for_each(|[from, to]| visit(&from, &to));
        // The spots of a colouring are in no order.
        #[cfg(feature = "alloc")]
        if self.facts.link(0).is_none() && self.technique != Some(Technique::SimpleColouring) {
            let pairs = (0..).map_while(|nth| self.facts.node(nth).zip(self.facts.node(nth + 1)));
            pairs.for_each(|(from, to)| visit(&from, &to));
        }
    }
}

/// Lets a cue of either kind be highlighted as a step without links.
#[cfg(feature = "alloc")]
macro_rules! cue_facts {
    ($cue:ty) => {
        const _: () = {
            use $crate::language::sentences::{Facts, Role};
            use $crate::language::terms::{Cell, Cells, Claim, Digits, House};

            impl Facts for $cue {
                fn placement(&self) -> Option<(Cell, usize)> {
                    self.placement.map(|(cell, digit)| (cell.into(), digit.get().into()))
                }

                fn candidates(&self, role: Role, visit: &mut dyn FnMut(Cell, usize)) {
                    let candidates = match role {
                        Role::Eliminated => &self.eliminations,
                        Role::Remaining => &self.candidates,
                        Role::Extra => return,
                    };
                    for &(cell, digit) in candidates {
                        visit(cell.into(), digit.get().into());
                    }
                }

                fn cells(&self) -> Cells {
                    Cells::from(&self.cells)
                }

                fn digits(&self) -> Digits {
                    self.digits.into()
                }

                fn house(&self, nth: usize) -> Option<House> {
                    self.houses.get(nth).copied().map(House::from)
                }

                fn link(&self, _: usize) -> Option<[Claim; 2]> {
                    None
                }

                fn node(&self, _: usize) -> Option<Claim> {
                    None
                }

                fn subset(&self, _: usize) -> Option<(Cells, Digits)> {
                    None
                }
            }
        };
    };
}
#[cfg(feature = "alloc")]
pub(crate) use cue_facts;
