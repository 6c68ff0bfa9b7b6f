//! The serde forms of the vocabulary, and what those of larger types share.
//!
//! A record always writes every key and nothing is untagged, so that formats without keys hold it.

#![cfg(feature = "serde")]

#[cfg(feature = "alloc")]
pub mod candidate;
pub mod hint;
#[cfg(feature = "variant")]
pub mod json;
mod list;
mod name;
mod version;
mod vocabulary;

pub use list::List;
#[cfg(feature = "variant")]
pub use name::Kebab;
pub use name::{Parser, Text};
pub use version::Version;
pub use vocabulary::Members;
