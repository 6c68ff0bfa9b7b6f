//! How boards are stored with serde: as the record that the manual describes.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::about::About;
use super::board::Board;
use super::cell::Cell;
use super::digit::{Digit, DigitSet};
use super::error::BoardError;
use super::footprint::Footprint;
use super::puzzle::Puzzle;
use super::regions::Regions;
use super::rule::Rule;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a record with a size and givens")]
struct Record<'a> {
    #[serde(default)]
    version: RecordVersion,
    size: usize,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_it_fits")]
    grids: Option<Cow<'a, [Cell]>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regions: Option<StoredRegions>,
    givens: Vec<Option<u8>>,
    #[serde(default)]
    rules: Cow<'a, [Rule]>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_it_fits")]
    title: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_it_fits")]
    author: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_it_fits")]
    rules_text: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_it_fits")]
    solution: Option<Vec<Option<u8>>>,
}

/// 2 for a record with `grids`, so that a release without them refuses it, and else 1. A later one
/// is refused as soon as it is read, before what is new in it is taken for a fault.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(super) struct RecordVersion(u32);

impl RecordVersion {
    pub const fn check(self, has_grids: bool) -> Result<(), &'static str> {
        match (self.0, has_grids) {
            (2, false) => Err("the record has version 2, but no list of cells as its `grids`"),
            _ => Ok(()),
        }
    }
}

impl From<RecordVersion> for u32 {
    fn from(version: RecordVersion) -> Self {
        version.0
    }
}

impl TryFrom<u32> for RecordVersion {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            1 | 2 => Ok(Self(version)),
            _ => Err(format!(
                "the record has version {version}, but this release reads only versions 1 and 2"
            )),
        }
    }
}

/// Other keys are ignored, and so is one of these names that holds something else.
fn if_it_fits<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Value<T> {
        Fitting(T),
        Other(IgnoredAny),
    }

    Ok(match Value::deserialize(deserializer)? {
        Value::Fitting(value) => Some(value),
        Value::Other(IgnoredAny) => None,
    })
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "regions must be \"none\" or a list of numbers from 0")]
enum StoredRegions {
    List(Vec<u8>),
    Word(NoRegions),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum NoRegions {
    None,
}

impl Record<'_> {
    fn into_board(self) -> Result<Board, String> {
        self.version.check(self.grids.is_some())?;
        let footprint = match (&self.grids, self.regions) {
            (Some(_), Some(_)) => return Err("overlapping grids take no `regions`".into()),
            (Some(grids), None) => Footprint::overlapping(self.size, grids),
            (None, None) => Footprint::square(self.size, None),
            (None, Some(StoredRegions::List(list))) => {
                Footprint::square(self.size, Some(Regions::Irregular(list)))
            }
            (None, Some(StoredRegions::Word(_))) => {
                Footprint::square(self.size, Some(Regions::None))
            }
        };
        let mut board = Board::empty(footprint.map_err(|error| error.to_string())?);
        for rule in self.rules.into_owned() {
            board.add_rule(rule).map_err(|error| error.to_string())?;
        }
        let [title, author, rules_text] = [self.title, self.author, self.rules_text]
            .map(|text| text.filter(|text| !text.trim().is_empty()).map(Cow::into_owned));
        let solution = self.solution.and_then(|list| digits_in(&list, board.footprint()).ok());
        let givens = digits_in(&self.givens, board.footprint())?;
        let board = board.with_digits(&givens).map_err(|error| error.to_string())?;
        Ok(board.with_about(About { title, author, rules_text, solution }))
    }
}

/// The `digits` as a record lists them: the whole rectangle, with nothing where it has no cell.
pub(super) fn listed(digits: &[u8], footprint: &Footprint) -> Vec<Option<u8>> {
    footprint.rectangle().map(|index| digits.get(index?).copied()).collect()
}

/// The inverse of [`listed`]. A place without a cell may also hold 0.
fn digits_in(list: &[Option<u8>], footprint: &Footprint) -> Result<Vec<u8>, String> {
    let (rows, columns) = footprint.extent();
    if list.len() != rows * columns {
        return Err(
            BoardError::CellCount { expected: rows * columns, found: list.len() }.to_string()
        );
    }
    let mut digits = Vec::with_capacity(list.len());
    for (place, (index, entry)) in footprint.rectangle().zip(list).enumerate() {
        let cell = || Cell::from_index(place, columns);
        match (index, entry) {
            (Some(_), Some(digit)) => digits.push(*digit),
            (Some(_), None) => return Err(format!("{} is null, but an empty cell is 0", cell())),
            (None, None | Some(0)) => {}
            (None, Some(_)) => return Err(format!("{} has a digit, but is in no grid", cell())),
        }
    }
    Ok(digits)
}

/// A record with `version`, `size`, `givens`, `rules`, and `regions` unless they are the usual boxes.
/// Overlapping grids have `grids`. It has `title`, `author` and `rules_text` where there are any, and beside those the `solution`.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let size = self.size();
        let regions = (Regions::usual(size).as_ref() != Some(self.regions())).then(|| {
            let list =
                self.cells().map(|cell| Some(self.region(cell)? as u8)).collect::<Option<_>>();
            list.map_or(StoredRegions::Word(NoRegions::None), StoredRegions::List)
        });
        let footprint = self.footprint();
        let (givens, rules) = (listed(self.digits(), footprint), self.rules().into());
        let about = self.about();
        let [title, author, rules_text] = [&about.title, &about.author, &about.rules_text]
            .map(|text| text.as_deref().map(Cow::from));
        let solution = about.solution.as_deref().filter(|_| about.has_words());
        Record {
            version: RecordVersion(if footprint.overlaps() { 2 } else { 1 }),
            size,
            grids: footprint.overlaps().then(|| self.grids().into()),
            regions,
            givens,
            rules,
            title,
            author,
            rules_text,
            solution: solution.map(|digits| listed(digits, footprint)),
        }
        .serialize(serializer)
    }
}

/// Such a record, in a format that describes itself, as JSON does. Other keys are ignored.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Record::deserialize(deserializer)?.into_board().map_err(Error::custom)
    }
}

/// The record of the givens.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.givens().serialize(serializer)
    }
}

/// Solves the board again, without a bound, and fails unless it has exactly one solution.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(Board::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// The name, such as `r1c1`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(|error| Error::custom(format_args!("{error}, not {name:.20}")))
    }
}

/// The number.
impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = u8::deserialize(deserializer)?;
        let error = || Error::custom(format_args!("expected a digit from 1 to 25, not {value}"));
        Self::new(value).ok_or_else(error)
    }
}

/// A list of numbers, ascending.
impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de> Deserialize<'de> for DigitSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Digit>::deserialize(deserializer).map(Self::from_iter)
    }
}
