//! What takes an allocator to load: the details of steps beyond Expert, and hints of several steps.

use alloc::vec::Vec;

use super::record::{
    CandidateList, Fault, Kind, Record, StoredNode, StoredSubset, StoredUniqueness,
};
use crate::logic::hint::Hint;
use crate::logic::step::{Detail, Node, Step, Subset, Uniqueness};
use crate::vocabulary::Technique::*;
use crate::vocabulary::{CellSet, DigitSet};

pub fn store<'a>(step: &Step, record: Record<'a>) -> Record<'a> {
    let node = |&Node { digit, cells, holds, house }| StoredNode { digit, cells, holds, house };
    let subset = |&Subset { cells, digits }| StoredSubset { cells, digits };
    Record {
        extras: CandidateList(*step.extra_candidates()),
        uniqueness: step.uniqueness().map(store_uniqueness),
        nodes: step.nodes().iter().map(node).collect(),
        subsets: step.subsets().iter().map(subset).collect(),
        ..record
    }
}

/// Adds those parts of `record` for which its technique has a place.
pub fn load(step: Step, record: &Record) -> Result<Step, Fault> {
    let (technique, extras) = (record.technique, record.extras.0);
    let links: Vec<_> = record.links().collect();
    let detail = match technique {
        UniqueRectangle | UniqueLoop | BivalueUniversalGrave => {
            let stored =
                record.uniqueness.as_ref().ok_or(Fault::Misfit("uniqueness", technique))?;
            Detail::Uniqueness(extras, load_uniqueness(stored)?)
        }
        AlignedPairExclusion | AlignedTripletExclusion => Detail::Extras(extras),
        _ if technique.is_single() && links.is_empty() => Detail::Extras(extras),
        _ if (RemotePair..=AlsChain).contains(&technique) => {
            let node =
                |&StoredNode { digit, cells, holds, house }| Node { digit, cells, holds, house };
            let subset = |&StoredSubset { cells, digits }| Subset { cells, digits };
            let nodes: Vec<_> = record.nodes.iter().map(node).collect();
            let subsets: Vec<_> = record.subsets.iter().map(subset).collect();
            if nodes.iter().any(|node| node.cells.is_empty())
                || subsets.iter().any(|subset| subset.cells.is_empty())
            {
                return Err(Fault::NoCells);
            }
            Detail::Named { nodes, subsets, links, extras }
        }
        _ if links.is_empty() => return Ok(step),
        _ => Detail::Chain(links),
    };
    Ok(step.with(detail))
}

/// `None` if there are no steps.
pub fn hint(steps: Vec<Step>) -> Option<Hint> {
    (!steps.is_empty()).then(|| Hint::way(steps))
}

fn store_uniqueness(uniqueness: Uniqueness) -> StoredUniqueness {
    let (kind, cells, digits) = match uniqueness {
        Uniqueness::OneCell => (Kind::OneCell, CellSet::EMPTY, DigitSet::EMPTY),
        Uniqueness::OneDigit => (Kind::OneDigit, CellSet::EMPTY, DigitSet::EMPTY),
        Uniqueness::NakedSet { cells, digits } => (Kind::NakedSet, cells, digits),
        Uniqueness::HiddenSet { cells, digits } => (Kind::HiddenSet, cells, digits),
        Uniqueness::LockedDigit(digit) => (Kind::LockedDigit, CellSet::EMPTY, digit.into()),
    };
    StoredUniqueness { kind, cells, digits }
}

fn load_uniqueness(stored: &StoredUniqueness) -> Result<Uniqueness, Fault> {
    let &StoredUniqueness { cells, digits, .. } = stored;
    Ok(match (&stored.kind, cells.len(), digits.len(), digits.first()) {
        (Kind::OneCell, 0, 0, _) => Uniqueness::OneCell,
        (Kind::OneDigit, 0, 0, _) => Uniqueness::OneDigit,
        (Kind::NakedSet, ..) => Uniqueness::NakedSet { cells, digits },
        (Kind::HiddenSet, ..) => Uniqueness::HiddenSet { cells, digits },
        (Kind::LockedDigit, 0, 1, Some(digit)) => Uniqueness::LockedDigit(digit),
        _ => return Err(Fault::Uniqueness),
    })
}
