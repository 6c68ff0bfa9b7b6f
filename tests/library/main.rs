//! The library, through its public API.

#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "pdf")]
#[path = "../common/pdf.rs"]
mod pdf;
#[cfg(feature = "variant")]
#[path = "../common/variant_referee/mod.rs"]
mod variant_referee;

mod board;
#[cfg(feature = "pdf")]
mod book;
mod canonical;
#[cfg(feature = "alloc")]
mod game;
#[cfg(feature = "alloc")]
mod hints;
mod isomorphism;
#[cfg(feature = "alloc")]
mod language;
mod levels;
mod order;
#[cfg(feature = "alloc")]
mod rating;
mod reader;
#[cfg(feature = "variant")]
mod records;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "alloc")]
mod stages;
#[cfg(all(feature = "serde", feature = "alloc"))]
mod stored_steps;
#[cfg(feature = "variant")]
mod traits;
mod uniform;
#[cfg(feature = "variant")]
mod variant;
mod writing;
