//! How boards are stored with serde: as the record that the manual describes.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::about::About;
use super::board::Board;
use super::cell::Cell;
use super::digit::{Digit, DigitSet};
use super::error::BoardError;
use super::puzzle::Puzzle;
use super::regions::Regions;
use super::rule::Rule;
use crate::stored::Version;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a record with a size and givens")]
struct Record<'a> {
    #[serde(default)]
    version: Version,
    size: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regions: Option<StoredRegions>,
    givens: Cow<'a, [u8]>,
    #[serde(default)]
    rules: Cow<'a, [Rule]>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_it_fits")]
    title: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_it_fits")]
    author: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_it_fits")]
    rules_text: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_it_fits")]
    solution: Option<Cow<'a, [u8]>>,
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
    fn into_board(self) -> Result<Board, BoardError> {
        let mut board = match self.regions {
            None => Board::new(self.size),
            Some(StoredRegions::List(list)) => {
                Board::with_regions(self.size, Regions::Irregular(list))
            }
            Some(StoredRegions::Word(_)) => Board::with_regions(self.size, Regions::None),
        }?;
        self.rules.into_owned().into_iter().try_for_each(|rule| board.add_rule(rule))?;
        let [title, author, rules_text] = [self.title, self.author, self.rules_text]
            .map(|text| text.filter(|text| !text.trim().is_empty()).map(Cow::into_owned));
        let solution = self.solution.filter(|digits| digits.len() == self.givens.len());
        let about = About { title, author, rules_text, solution: solution.map(Cow::into_owned) };
        Ok(board.with_digits(&self.givens)?.with_about(about))
    }
}

/// A record with `version`, `size`, `givens`, `rules`, and `regions` unless they are the usual boxes.
/// It has `title`, `author` and `rules_text` where there are any, and beside those the `solution`.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let size = self.size();
        let regions = (Regions::usual(size).as_ref() != Some(self.regions())).then(|| {
            let list =
                self.cells().map(|cell| Some(self.region(cell)? as u8)).collect::<Option<_>>();
            list.map_or(StoredRegions::Word(NoRegions::None), StoredRegions::List)
        });
        let (givens, rules) = (self.digits().into(), self.rules().into());
        let about = self.about();
        let [title, author, rules_text] = [&about.title, &about.author, &about.rules_text]
            .map(|text| text.as_deref().map(Cow::from));
        let solution = about.solution.as_deref().filter(|_| about.has_words()).map(Cow::from);
        Record {
            version: Version,
            size,
            regions,
            givens,
            rules,
            title,
            author,
            rules_text,
            solution,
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
