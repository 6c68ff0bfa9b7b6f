//! A step together with what it rests on.

use crate::logic::candidates::Candidates;
use crate::logic::patterns::fish::cells_of;
use crate::logic::step::{Step, Uniqueness};
use crate::vocabulary::Technique::*;
use crate::vocabulary::{CellSet, DigitSet};

pub(super) struct Finding {
    pub step: Step,
    /// The candidates whose absence the step may rest on.
    pub premises: Candidates,
    /// All that the step rules out, candidate or not, as far as its search tells.
    pub reach: Candidates,
}

impl From<Step> for Finding {
    fn from(step: Step) -> Self {
        Self { premises: premises(&step), reach: step.eliminations, step }
    }
}

impl Finding {
    /// The premises of some of its `eliminations`. Where in an almost locked set a digit lies matters
    /// only if the chain passes through it, or if it is eliminated.
    pub fn premises_of(&self, eliminations: &Candidates) -> Candidates {
        let (nodes, sets) = (self.step.nodes(), self.step.subsets());
        if nodes.is_empty() {
            return self.premises;
        }
        let eliminated = eliminations.iter().map(|(_, digit)| digit);
        let used: DigitSet = nodes.iter().map(|node| node.digit).chain(eliminated).collect();
        let mut premises = self.premises;
        sets.iter().for_each(|set| premises = premises - Candidates::of(set.cells, !used));
        // Sets may overlap, and each still lacks its other digits.
        sets.iter().for_each(|set| premises |= Candidates::of(set.cells, !set.digits));
        premises
    }
}

fn premises(step: &Step) -> Candidates {
    let (cells, digits, houses) = (step.cells, step.digits, cells_of(step.houses()));
    let mut premises = match step.technique {
        Pointing | Claiming | XWing | Swordfish | Jellyfish => {
            let half = step.houses().count() / 2;
            let (base, crossing) = (step.houses().take(half), step.houses().skip(half));
            Candidates::of(cells_of(base) - cells_of(crossing), digits)
        }
        HiddenSingleInBox | HiddenSingleInLine | HiddenPair | HiddenTriple | HiddenQuad => {
            Candidates::of(houses - cells, digits)
        }
        NakedSingle | NakedPair | NakedTriple | NakedQuad => Candidates::of(cells, !digits),
        BivalueUniversalGrave => Candidates::of(CellSet::ALL, DigitSet::ALL),
        XyWing | XyzWing | UniqueRectangle | UniqueLoop => Candidates::of(cells, DigitSet::ALL),
        AlignedPairExclusion | AlignedTripletExclusion => {
            Candidates::of(cells | step.extra_candidates().cells(), DigitSet::ALL)
        }
        _ => Candidates::NONE,
    };
    premises |= match (step.uniqueness(), step.technique, step.links().next()) {
        (Some(Uniqueness::NakedSet { cells, digits }), ..) => Candidates::of(cells, !digits),
        (Some(Uniqueness::HiddenSet { cells, digits }), ..) => {
            Candidates::of(houses - cells, digits)
        }
        (Some(Uniqueness::LockedDigit(digit)), ..) => Candidates::of(houses, digit),
        (_, CellForcingChains, Some(first)) => Candidates::of(first.from.cell, DigitSet::ALL),
        (_, HouseForcingChains, Some(first)) => Candidates::of(houses, first.from.digit),
        _ => Candidates::NONE,
    };
    for link in step.links().filter(|link| link.to.holds) {
        premises |= match link.house {
            Some(house) => Candidates::of(house.cells(), link.to.digit),
            None => Candidates::of(link.to.cell, DigitSet::ALL),
        };
    }
    premises
}
