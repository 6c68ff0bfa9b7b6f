use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::logic::candidates::Candidates;
use crate::logic::step::{Detail, Link, Node, Statement, Step, Subset, Uniqueness};
use crate::stored::Version;
use crate::vocabulary::Technique::{self, *};
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet, House};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a step with a technique and a conclusion")]
struct Record {
    #[serde(default)]
    version: Version,
    technique: Technique,
    /// For programs that only show it. A loaded step makes its text anew.
    #[serde(default)]
    text: String,
    placement: Option<Candidate>,
    eliminations: Vec<Candidate>,
    cells: CellSet,
    digits: DigitSet,
    houses: Vec<House>,
    links: Vec<StoredLink>,
    #[serde(default)]
    extras: Vec<Candidate>,
    uniqueness: Option<StoredUniqueness>,
    #[serde(default)]
    nodes: Vec<StoredNode>,
    #[serde(default)]
    subsets: Vec<StoredSubset>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a cell and a digit")]
struct Candidate {
    cell: Cell,
    digit: Digit,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a link from one statement to another")]
struct StoredLink {
    #[serde(with = "StoredStatement")]
    from: Statement,
    #[serde(with = "StoredStatement")]
    to: Statement,
    house: Option<House>,
    case: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Statement", expecting = "a cell, a digit and whether it holds")]
struct StoredStatement {
    cell: Cell,
    digit: Digit,
    holds: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a digit, cells and whether it holds")]
struct StoredNode {
    digit: Digit,
    cells: CellSet,
    holds: bool,
    house: Option<House>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "cells and their digits")]
struct StoredSubset {
    cells: CellSet,
    digits: DigitSet,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a kind of uniqueness with its cells and digits")]
struct StoredUniqueness {
    kind: Kind,
    cells: CellSet,
    digits: DigitSet,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    OneCell,
    OneDigit,
    NakedSet,
    HiddenSet,
    LockedDigit,
}

/// An object with the text and all that the methods give. Needs the `alloc` feature.
///
/// ```
/// use sudokit::{Generator, Step};
///
/// let step = Generator::new(42).generate().steps().next().unwrap();
/// let json = serde_json::to_value(&step)?;
/// assert_eq!(json["technique"], "hidden-single-in-box");
/// assert_eq!(serde_json::from_value::<Step>(json)?, step);
/// # Ok::<(), serde_json::Error>(())
/// ```
impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let candidate = |(cell, digit)| Candidate { cell, digit };
        let link = |Link { from, to, house, case }| StoredLink { from, to, house, case };
        let node = |&Node { digit, cells, holds, house }| StoredNode { digit, cells, holds, house };
        let subset = |&Subset { cells, digits }| StoredSubset { cells, digits };
        let record = Record {
            version: Version,
            technique: self.technique(),
            text: self.to_string(),
            placement: self.placement().map(candidate),
            eliminations: self.eliminations().map(candidate).collect(),
            cells: self.cells(),
            digits: self.digits(),
            houses: self.houses().collect(),
            links: self.links().map(link).collect(),
            extras: self.extras().map(candidate).collect(),
            uniqueness: self.uniqueness().map(store_uniqueness),
            nodes: self.nodes().iter().map(node).collect(),
            subsets: self.subsets().iter().map(subset).collect(),
        };
        record.serialize(serializer)
    }
}

/// Checks the form of a step, but not its reasoning, which depends on a position.
impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load(&Record::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("a step has either a placement or eliminations")]
    Conclusion,
    #[error("the cells or digits of `uniqueness` do not fit its kind")]
    Uniqueness,
    #[error("a node or a subset has no cells")]
    NoCells,
    #[error("`{0}` does not fit the technique {1}")]
    Misfit(&'static str, Technique),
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

fn load(record: &Record) -> Result<Step, Fault> {
    let technique = record.technique;
    let misfit = |key| Fault::Misfit(key, technique);
    let mut step =
        Step::new(technique, record.cells, record.digits).within(record.houses.iter().copied());
    step = match (&record.placement, record.eliminations.as_slice()) {
        (Some(placed), []) => step.placing(placed.cell, placed.digit),
        (None, struck @ [_, ..]) => step.eliminating(candidates(struck)),
        _ => return Err(Fault::Conclusion),
    };

    let link = |&StoredLink { from, to, house, case }| Link { from, to, house, case };
    let node = |&StoredNode { digit, cells, holds, house }| Node { digit, cells, holds, house };
    let subset = |&StoredSubset { cells, digits }| Subset { cells, digits };
    let links: Vec<_> = record.links.iter().map(link).collect();
    let nodes: Vec<_> = record.nodes.iter().map(node).collect();
    let subsets: Vec<_> = record.subsets.iter().map(subset).collect();
    if nodes.iter().any(|it| it.cells.is_empty()) || subsets.iter().any(|it| it.cells.is_empty()) {
        return Err(Fault::NoCells);
    }
    let extras = candidates(&record.extras);
    let uniqueness = record.uniqueness.as_ref().map(uniqueness).transpose()?;
    match technique {
        UniqueRectangle | UniqueLoop | BivalueUniversalGrave => {
            step = step.with(Detail::Uniqueness(extras, uniqueness.ok_or(misfit("uniqueness"))?));
        }
        AlignedPairExclusion | AlignedTripletExclusion => {
            step = step.with(Detail::Excluders(extras));
        }
        _ if (RemotePair..=AlsChain).contains(&technique) => {
            step = step.with(Detail::Named { nodes, subsets, links, extras });
        }
        _ if technique.level().is_none() && !links.is_empty() => {
            step = step.with(Detail::Chain(links));
        }
        _ => step.short_chain = core::array::from_fn(|nth| links.get(nth).copied()),
    }

    // What the step has no place for must not vanish in silence.
    let kept = [
        ("houses", step.houses().count() == record.houses.len()),
        ("links", step.links().count() == record.links.len()),
        ("extras", *step.extra_candidates() == extras),
        ("uniqueness", step.uniqueness() == uniqueness),
        ("nodes", step.nodes().len() == record.nodes.len()),
        ("subsets", step.subsets().len() == record.subsets.len()),
    ];
    kept.into_iter().find(|(_, is_kept)| !is_kept).map_or(Ok(step), |(key, _)| Err(misfit(key)))
}

fn candidates(stored: &[Candidate]) -> Candidates {
    let mut all = Candidates::NONE;
    stored.iter().for_each(|candidate| all[candidate.digit].insert(candidate.cell));
    all
}

fn uniqueness(stored: &StoredUniqueness) -> Result<Uniqueness, Fault> {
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
