//! Puzzle books as PDF, ready for a print shop. Needs the `pdf` feature.
//!
//! ```
//! use sudokit::book::{Book, Section};
//! use sudokit::{Generator, Level};
//!
//! let pdf = Book::new("Rainy days")
//!     .title_page("Four easy sudokus")
//!     .paper("6x9".parse()?)
//!     .section(Section::new(Generator::new(1).level(Level::Easy).take(4)))
//!     .to_pdf()?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Fonts are embedded, no line is under 0.75 pt, no type under 7 pt, and no margin under 0.5 inches.
//! `docs/books.md` has more.

// In layer order: a module uses only those above it.
mod error;
mod paper;

mod font;
mod text;

mod family;
mod wording;

mod example;
mod rules;
mod section;

mod grid;
mod page;
mod reference;
mod sizes;

mod chapter;
mod frame;

mod caption;
mod fit;

mod layout;
mod pdf;

mod builder;

pub use builder::Book;
pub use error::{BookError, FontError, PaperError};
pub use font::Font;
pub use paper::{Length, Paper};
pub use section::Section;

/// A book is put together in memory.
const MOST_PUZZLES: usize = 10_000;
/// Far beyond any bound book.
const GREATEST_FIRST_PAGE: usize = 100_000;
