//! The serde forms of the vocabulary, and what those of larger types share.
//!
//! A record always writes every key and nothing is untagged, so that formats without keys hold it.

#![cfg(feature = "serde")]

#[cfg(feature = "alloc")]
pub mod hint;
mod name;
mod version;
mod vocabulary;

#[cfg(feature = "variant")]
pub use name::Kebab;
pub use name::Parser;
pub use version::Version;
