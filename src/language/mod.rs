//! The words of steps and hints: a table of templates, and the sentences that fill them in.

// In layer order: a module uses only those above it.
mod templates;

mod out;

pub(crate) mod words;

#[cfg(feature = "alloc")]
pub(crate) mod lessons;
mod list;
#[cfg(feature = "alloc")]
mod table;

mod names;

// What classic and variant steps say alike.
pub(crate) mod facts;

pub(crate) mod sentences;

#[cfg(feature = "alloc")]
pub(crate) mod eureka;
#[cfg(feature = "alloc")]
pub(crate) mod named;
#[cfg(feature = "alloc")]
pub(crate) mod stage;

pub use templates::Language;
#[cfg_attr(not(feature = "variant"), allow(unused_imports, reason = "variants use the rest"))]
pub(crate) use {
    list::{and, joined, lines, or},
    out::{Out, Part, text},
};
#[cfg(feature = "alloc")]
pub use {
    stage::Stage,
    table::{ParseLanguageError, ParseLanguageErrorKind},
};
