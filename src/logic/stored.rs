//! How a classic step is stored with serde.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::candidates::Candidates;
use super::step::{Detail, Link, Statement, Step, Uniqueness};
use crate::stored::Version;
use crate::stored::step::{self as form, Kebab, Name, UniquenessKind};
use crate::vocabulary::Technique::{self, *};
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet, House, spells};

type Record = form::Step<Kebab<Technique>, Name<Cell>, Name<HouseName>>;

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
        let candidate =
            |(cell, digit): (Cell, Digit)| form::Candidate { cell: Name(cell), digit: digit.get() };
        let record = Record {
            version: Version,
            technique: Kebab(Name(self.technique())),
            text: self.to_string(),
            placement: self.placement().map(candidate),
            eliminations: self.eliminations().map(candidate).collect(),
            cells: self.cells().iter().map(Name).collect(),
            digits: self.digits().iter().map(Digit::get).collect(),
            houses: self.houses().map(HouseName).map(Name).collect(),
            links: self.links().map(store_link).collect(),
            extras: self.extras().map(candidate).collect(),
            uniqueness: self.uniqueness().map(store_uniqueness),
        };
        record.serialize(serializer)
    }
}

/// Checks the form of a step, but not its reasoning, which depends on a position.
impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load(Record::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("expected a digit from 1 to 9, not {0}")]
    Digit(u8),
    #[error("expected a house such as box 1, row 3 or column 9")]
    House,
    #[error("a step has either a placement or eliminations")]
    Conclusion,
    #[error("the cells or digits of `uniqueness` do not fit its kind")]
    Uniqueness,
    #[error("`{0}` does not fit the technique {1}")]
    Misfit(&'static str, Technique),
}

fn store_link(link: Link) -> form::Link<Name<Cell>, Name<HouseName>> {
    let [from, to] = [link.from, link.to].map(|Statement { cell, digit, holds }| form::Statement {
        cell: Name(cell),
        digit: digit.get(),
        holds,
    });
    form::Link { from, to, house: link.house.map(HouseName).map(Name), case: link.case }
}

fn store_uniqueness(uniqueness: Uniqueness) -> form::Uniqueness<Name<Cell>> {
    let (kind, cells, digits) = match uniqueness {
        Uniqueness::OneCell => (UniquenessKind::OneCell, CellSet::EMPTY, DigitSet::EMPTY),
        Uniqueness::OneDigit => (UniquenessKind::OneDigit, CellSet::EMPTY, DigitSet::EMPTY),
        Uniqueness::NakedSet { cells, digits } => (UniquenessKind::NakedSet, cells, digits),
        Uniqueness::HiddenSet { cells, digits } => (UniquenessKind::HiddenSet, cells, digits),
        Uniqueness::LockedDigit(digit) => {
            (UniquenessKind::LockedDigit, CellSet::EMPTY, digit.into())
        }
    };
    let (cells, digits) = (cells.iter().map(Name), digits.iter().map(Digit::get));
    form::Uniqueness { kind, cells: cells.collect(), digits: digits.collect() }
}

fn load(record: Record) -> Result<Step, Fault> {
    let Kebab(Name(technique)) = record.technique;
    let misfit = |key| Fault::Misfit(key, technique);
    let mut step = Step::new(technique, cells(&record.cells), digits(&record.digits)?)
        .within(record.houses.iter().map(|&Name(HouseName(house))| house));
    step = match (record.placement, record.eliminations.as_slice()) {
        (Some(placed), []) => step.placing(placed.cell.0, digit(placed.digit)?),
        (None, struck @ [_, ..]) => step.eliminating(candidates(struck)?),
        _ => return Err(Fault::Conclusion),
    };

    let links = record.links.iter().map(link).collect::<Result<Vec<_>, _>>()?;
    let extras = candidates(&record.extras)?;
    let uniqueness = record.uniqueness.map(uniqueness).transpose()?;
    match technique {
        UniqueRectangle | UniqueLoop | BivalueUniversalGrave => {
            step = step.with(Detail::Uniqueness(extras, uniqueness.ok_or(misfit("uniqueness"))?));
        }
        AlignedPairExclusion | AlignedTripletExclusion => {
            step = step.with(Detail::Excluders(extras));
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
    ];
    kept.into_iter().find(|(_, is_kept)| !is_kept).map_or(Ok(step), |(key, _)| Err(misfit(key)))
}

fn digit(value: u8) -> Result<Digit, Fault> {
    Digit::new(value).ok_or(Fault::Digit(value))
}

fn digits(values: &[u8]) -> Result<DigitSet, Fault> {
    values.iter().copied().map(digit).collect()
}

fn cells(names: &[Name<Cell>]) -> CellSet {
    names.iter().map(|name| name.0).collect()
}

fn candidates(stored: &[form::Candidate<Name<Cell>>]) -> Result<Candidates, Fault> {
    let mut all = Candidates::NONE;
    for candidate in stored {
        all[digit(candidate.digit)?].insert(candidate.cell.0);
    }
    Ok(all)
}

fn link(stored: &form::Link<Name<Cell>, Name<HouseName>>) -> Result<Link, Fault> {
    let [from, to] = [&stored.from, &stored.to].map(|end| {
        digit(end.digit).map(|digit| Statement { cell: end.cell.0, digit, holds: end.holds })
    });
    let house = stored.house.as_ref().map(|&Name(HouseName(house))| house);
    Ok(Link { from: from?, to: to?, house, case: stored.case })
}

fn uniqueness(stored: form::Uniqueness<Name<Cell>>) -> Result<Uniqueness, Fault> {
    let (cells, digits) = (cells(&stored.cells), digits(&stored.digits)?);
    Ok(match (stored.kind, cells.len(), stored.digits.as_slice()) {
        (UniquenessKind::OneCell, 0, []) => Uniqueness::OneCell,
        (UniquenessKind::OneDigit, 0, []) => Uniqueness::OneDigit,
        (UniquenessKind::NakedSet, ..) => Uniqueness::NakedSet { cells, digits },
        (UniquenessKind::HiddenSet, ..) => Uniqueness::HiddenSet { cells, digits },
        (UniquenessKind::LockedDigit, 0, &[value]) => Uniqueness::LockedDigit(digit(value)?),
        _ => return Err(Fault::Uniqueness),
    })
}

/// A house that can be parsed.
struct HouseName(House);

impl fmt::Display for HouseName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for HouseName {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let is_named = |house: &House| spells(text, &house.to_string());
        House::ALL.into_iter().find(is_named).map(Self).ok_or(Fault::House)
    }
}
