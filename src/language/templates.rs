//! A language: the templates that it has in place of the English ones.

/// By group and index, as far as they are given.
#[cfg(feature = "alloc")]
type Templates = alloc::vec::Vec<alloc::vec::Vec<Option<alloc::boxed::Box<str>>>>;

/// Without an allocator there is room for none.
#[cfg(not(feature = "alloc"))]
type Templates = [[Option<&'static str>; 0]; 0];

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
    /// `None` for English.
    pub(super) templates: Option<Templates>,
}

/// The place of a template.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub group: u8,
    pub index: u8,
}

impl Language {
    /// The language of `Display` for steps and hints.
    pub const ENGLISH: Self = Self { templates: None };

    pub(super) const fn is_english(&self) -> bool {
        self.templates.is_none()
    }

    pub(super) fn template(&self, key: Key) -> Option<&str> {
        let group = self.templates.as_ref()?.get(usize::from(key.group))?;
        group.get(usize::from(key.index))?.as_deref()
    }
}
