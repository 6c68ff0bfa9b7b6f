//! The keys of a stored step.

use core::marker::PhantomData;

use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::logic::candidates::Candidates;
use crate::logic::step::{Link, Statement};
use crate::stored::{List, Members, Text, Version};
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet, House, Technique};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a step with a technique and a conclusion")]
pub struct Record<'a> {
    #[serde(default)]
    pub version: Version,
    pub technique: Technique,
    #[serde(default)]
    pub text: Text<'a>,
    pub placement: Option<Candidate>,
    pub eliminations: CandidateList,
    pub cells: CellSet,
    pub digits: DigitSet,
    pub houses: List<House, 8>,
    pub links: List<StoredLink, 4>,
    #[serde(default)]
    pub extras: CandidateList,
    pub uniqueness: Option<StoredUniqueness>,
    #[serde(default)]
    pub nodes: List<StoredNode, 0>,
    #[serde(default)]
    pub subsets: List<StoredSubset, 0>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a cell and a digit")]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a link from one statement to another")]
pub struct StoredLink {
    #[serde(with = "StoredStatement")]
    pub from: Statement,
    #[serde(with = "StoredStatement")]
    pub to: Statement,
    pub house: Option<House>,
    pub case: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Statement", expecting = "a cell, a digit and whether it holds")]
pub struct StoredStatement {
    pub cell: Cell,
    pub digit: Digit,
    pub holds: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a digit, cells and whether it holds")]
pub struct StoredNode {
    pub digit: Digit,
    pub cells: CellSet,
    pub holds: bool,
    pub house: Option<House>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "cells and their digits")]
pub struct StoredSubset {
    pub cells: CellSet,
    pub digits: DigitSet,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a kind of uniqueness with its cells and digits")]
pub struct StoredUniqueness {
    pub kind: Kind,
    pub cells: CellSet,
    pub digits: DigitSet,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    OneCell,
    OneDigit,
    NakedSet,
    HiddenSet,
    LockedDigit,
}

#[derive(Debug, thiserror::Error)]
#[allow(dead_code, reason = "which can occur depends on the feature `alloc`")]
pub enum Fault {
    #[error("a step has either a placement or eliminations")]
    Conclusion,
    #[error("the cells or digits of `uniqueness` do not fit its kind")]
    Uniqueness,
    #[error("a node or a subset has no cells")]
    NoCells,
    #[error("a step by the technique {0} needs the feature `alloc`")]
    NeedsAlloc(Technique),
    #[error("`{0}` does not fit the technique {1}")]
    Misfit(&'static str, Technique),
}

impl Record<'_> {
    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.links.iter().map(|&StoredLink { from, to, house, case }| Link {
            from,
            to,
            house,
            case,
        })
    }
}

/// A set that is stored as a list in reading order.
pub struct CandidateList(pub Candidates);

impl Default for CandidateList {
    fn default() -> Self {
        Self(Candidates::NONE)
    }
}

impl FromIterator<Candidate> for CandidateList {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut all = Candidates::NONE;
        candidates.into_iter().for_each(|Candidate { cell, digit }| all[digit].insert(cell));
        Self(all)
    }
}

impl Serialize for CandidateList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.0.iter().count()))?;
        for (cell, digit) in self.0.iter() {
            list.serialize_element(&Candidate { cell, digit })?;
        }
        list.end()
    }
}

impl<'de> Deserialize<'de> for CandidateList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer
            .deserialize_seq(Members::<Candidate, Self>("a list of candidates", PhantomData))
    }
}
