//! Published puzzles, ratings and files, read from the folder that `SUDOKIT_DATA` names.

#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "variant")]
#[path = "../common/variant_referee/mod.rs"]
mod variant_referee;

#[cfg(feature = "cli")]
mod command;
mod formats;
#[cfg(feature = "variant")]
mod overlapping;
#[cfg(feature = "alloc")]
mod rating;
mod speed;
#[cfg(feature = "variant")]
mod sudokumaker;
#[cfg(feature = "alloc")]
mod techniques;
#[cfg(feature = "variant")]
mod variant_fpuzzles;
#[cfg(feature = "variant")]
mod variant_hints;
#[cfg(feature = "variant")]
mod variant_samples;
#[cfg(feature = "variant")]
mod variants;
