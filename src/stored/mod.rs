//! What the serde forms of several types share.

#![cfg(feature = "serde")]

mod parser;
#[cfg(feature = "alloc")]
pub mod step;
#[cfg(feature = "alloc")]
mod version;

pub use parser::Parser;
#[cfg(feature = "alloc")]
pub use version::Version;
