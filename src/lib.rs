#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(test)]
extern crate std;

// In layer order: a module uses only those above it.
mod vocabulary;

mod random;
mod simd;

mod board;

mod text;
mod transform;

mod solve;

mod logic;

mod puzzle;

mod generate;

mod render;

pub use board::*;
pub use generate::*;
#[allow(unused_imports)]
pub use logic::*;
pub use puzzle::*;
#[allow(unused_imports)]
pub use render::*;
pub use solve::*;
pub use text::*;
pub use transform::*;
pub use vocabulary::*;

/// For this crate's own tests and benchmarks. Not part of the API: it may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::simd::InstructionSet;
}
