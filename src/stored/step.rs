//! The one form in which steps are stored, whatever their techniques `T`, cells `C` and houses `H`.
//!
//! Every key is always written and nothing is untagged, so that formats without keys can hold it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Parser, Version};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a step with a technique and a conclusion")]
pub struct Step<T, C, H> {
    #[serde(default)]
    pub version: Version,
    pub technique: T,
    /// For programs that only show it. A loaded step makes its text anew.
    #[serde(default)]
    pub text: String,
    pub placement: Option<Candidate<C>>,
    pub eliminations: Vec<Candidate<C>>,
    pub cells: Vec<C>,
    pub digits: Vec<u8>,
    pub houses: Vec<H>,
    pub links: Vec<Link<C, H>>,
    #[serde(default = "Vec::new")]
    pub extras: Vec<Candidate<C>>,
    pub uniqueness: Option<Uniqueness<C>>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a cell and a digit")]
pub struct Candidate<C> {
    pub cell: C,
    pub digit: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a link from one statement to another")]
pub struct Link<C, H> {
    pub from: Statement<C>,
    pub to: Statement<C>,
    pub house: Option<H>,
    pub case: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a cell, a digit and whether it holds")]
pub struct Statement<C> {
    pub cell: C,
    pub digit: u8,
    pub holds: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a kind of uniqueness with its cells and digits")]
pub struct Uniqueness<C> {
    pub kind: UniquenessKind,
    pub cells: Vec<C>,
    pub digits: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum UniquenessKind {
    OneCell,
    OneDigit,
    NakedSet,
    HiddenSet,
    LockedDigit,
}

/// Stored as the text that `Display` writes and `FromStr` reads.
pub struct Name<T>(pub T);

/// A [`Name`] that is written in lower case, with hyphens for spaces.
#[derive(Deserialize)]
#[serde(transparent, bound = "Name<T>: Deserialize<'de>")]
pub struct Kebab<T>(pub Name<T>);

impl<T: Display> Serialize for Name<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Name<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser("a name", str::parse)).map(Self)
    }
}

impl<T: Display> Serialize for Kebab<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.0.to_string().to_ascii_lowercase().replace(' ', "-"))
    }
}
