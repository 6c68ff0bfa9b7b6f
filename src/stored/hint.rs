//! The one form in which hints are stored, classic or not.

use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::name::Text;
use super::version::Version;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a hint with a kind, cells and steps")]
pub struct Record<'a, Cells, Steps> {
    #[serde(default)]
    pub version: Version,
    pub kind: Kind,
    #[serde(default)]
    pub text: Text<'a>,
    pub cells: Cells,
    pub steps: Steps,
}

/// Formats without keys store the position, so a new kind goes last.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    OtherPuzzle,
    WrongDigits,
    WrongMarks,
    Solved,
    Steps,
}

impl Kind {
    /// The error for a record whose lists do not fit this kind.
    pub fn misfit<E: Error>(self) -> E {
        E::custom(match self {
            Self::Solved => "a hint of the kind `solved` has neither cells nor steps",
            Self::Steps => "a hint of the kind `steps` has steps and no cells",
            _ => "a hint about a mistake has cells and no steps",
        })
    }
}
