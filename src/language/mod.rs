//! The words of steps and hints: a table of templates, and the sentences that fill them in.

// The table.
mod out;
#[cfg(feature = "alloc")]
mod table;
pub(crate) mod words;

// What classic and variant steps say alike.
#[cfg(feature = "alloc")]
pub(crate) mod eureka;
#[cfg(feature = "alloc")]
pub(crate) mod named;
pub(crate) mod sentences;
#[cfg(feature = "alloc")]
pub(crate) mod stage;
pub(crate) mod terms;

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};
use core::fmt::Display;

pub(crate) use out::{Out, Part, and, joined, or, text};
#[cfg(feature = "alloc")]
pub use stage::Stage;
#[cfg(feature = "alloc")]
pub use table::{ParseLanguageError, ParseLanguageErrorKind};

use crate::vocabulary::Technique;

/// The words in which steps and hints are told: a table of templates with named arguments.
///
/// With the `alloc` feature, `Display` writes the table as `key = template` lines and `FromStr`
/// reads one. What a table leaves out is said in English, so it keeps loading when a release adds
/// keys. The format is described in `docs/languages.md`.
///
/// ```
/// # #[cfg(feature = "alloc")] {
/// use sudokit::{Generator, Language};
///
/// let dutch: Language = "
///     version = 1
///     house.box = blok {number}
///     step.hidden-single = in {house} past de {digit} alleen in {cell}
/// ".parse().unwrap();
/// let step = Generator::new(42).generate().steps().next().unwrap();
/// assert!(step.text(&dutch).to_string().starts_with("In blok "));
/// assert!(dutch.missing().any(|key| key == "house.row"));
/// # }
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language {
    /// By group and index, as far as they are given. English has none.
    #[cfg(feature = "alloc")]
    templates: Option<Vec<Vec<Option<Box<str>>>>>,
    #[cfg(not(feature = "alloc"))]
    templates: (),
}

/// The place of a template: its group, and its index there.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "there is only English"))]
struct Key(u8, u8);

impl Language {
    /// The language of `Display` for steps and hints.
    pub const ENGLISH: Self = Self {
        #[cfg(feature = "alloc")]
        templates: None,
        #[cfg(not(feature = "alloc"))]
        templates: (),
    };

    #[cfg(feature = "alloc")]
    fn template(&self, Key(group, index): Key) -> Option<&str> {
        self.templates.as_ref()?.get(usize::from(group))?.get(usize::from(index))?.as_deref()
    }

    #[cfg(not(feature = "alloc"))]
    fn template(&self, _: Key) -> Option<&str> {
        None
    }
}

impl Technique {
    /// The name in a language.
    pub fn text(self, language: &Language) -> impl Display {
        language.show(self)
    }
}
