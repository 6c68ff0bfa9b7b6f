//! Cells, houses, levels and techniques are stored as their names, digits as numbers, and sets as
//! lists. None needs an allocator.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::name::{Kebab, Parser};
use crate::vocabulary::{
    Cell, CellSet, Digit, DigitSet, House, HouseKind, Level, Technique, spells,
};

/// The name, such as `r1c2`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser("a cell such as r1c2", str::parse))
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
        let error = || Error::custom(format_args!("expected a digit from 1 to 9, not {value}"));
        Self::new(value).ok_or_else(error)
    }
}

/// The name, such as `row 3`.
impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for House {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser("a house such as row 3", |text| {
            house(text).ok_or("expected a house such as box 1, row 3 or column 9")
        }))
    }
}

fn house(text: &str) -> Option<House> {
    let mut name = text.chars();
    let number = Digit::from_char(name.next_back()?)?;
    let kinds = [(HouseKind::Box, "box"), (HouseKind::Row, "row"), (HouseKind::Column, "column")];
    let (kind, _) = kinds.into_iter().find(|(_, word)| spells(name.as_str(), word))?;
    House::new(kind, number.index())
}

/// The name in lower case.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The name, in any case.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser("the name of a level", str::parse))
    }
}

/// The name in kebab-case, such as `xy-wing`.
impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&Kebab(self.name()))
    }
}

/// A name that [`FromStr`](core::str::FromStr) accepts.
impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser("the name of a technique", str::parse))
    }
}

/// A list of names, in reading order.
impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Members::<Cell, Self>("a list of cells", PhantomData))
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
        deserializer.deserialize_seq(Members::<Digit, Self>("a list of digits", PhantomData))
    }
}

/// Gathers a list into a set, in any order.
pub struct Members<T, Set>(pub &'static str, pub PhantomData<(T, Set)>);

impl<'de, T: Deserialize<'de>, Set: FromIterator<T>> Visitor<'de> for Members<T, Set> {
    type Value = Set;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Set, A::Error> {
        core::iter::from_fn(|| list.next_element().transpose()).collect()
    }
}
