//! What is published with a puzzle.

use alloc::string::String;
use alloc::vec::Vec;

use super::prose;

/// What came with a [`Board`](super::Board), and stays with it through records and links. It is no
/// part of the board's equality.
///
/// ```
/// use sudokit::variant::{About, Board};
///
/// let mut about = About::default();
/// about.title = Some("First steps".into());
/// let board = Board::read("1.....2......3.4")?.with_about(about);
/// assert_eq!(Board::read(&board.to_link()?)?.about().title.as_deref(), Some("First steps"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct About {
    /// The name of the puzzle.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// Its rules in the setter's words. They are carried, but not understood.
    pub rules_text: Option<String>,
    /// The digits of the published solution, in reading order. Nothing has checked them.
    pub solution: Option<Vec<u8>>,
}

impl About {
    pub(super) const NOTHING: Self =
        Self { title: None, author: None, rules_text: None, solution: None };

    /// Whether there is a title, an author or a rules text.
    #[inline]
    pub const fn has_words(&self) -> bool {
        self.title.is_some() || self.author.is_some() || self.rules_text.is_some()
    }

    /// Whether the words say more than that the usual rules apply.
    pub(super) fn may_state_a_rule(&self) -> bool {
        self.rules_text.as_deref().is_some_and(|text| !prose::is_ordinary(text))
            || self.title.as_deref().is_some_and(prose::names_a_rule)
    }

    /// Adds a paragraph to the rules text, unless that has it.
    pub(super) fn add_rules_text(&mut self, words: &str) {
        let words = words.trim();
        match &mut self.rules_text {
            _ if words.is_empty() => {}
            Some(text) if text.ends_with(words) => {}
            Some(text) => text.extend(["\n", words]),
            none => *none = Some(words.into()),
        }
    }
}
