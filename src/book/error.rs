//! What can go wrong.

use alloc::boxed::Box;
use alloc::string::String;

/// Why a book cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The book has no section, or no section has a puzzle.
    #[error("there is no puzzle to print")]
    NoPuzzles,
    /// The book has more than [`Book::MOST_PUZZLES`](super::Book::MOST_PUZZLES).
    #[error("a book holds at most {} puzzles", super::MOST_PUZZLES)]
    TooManyPuzzles,
    /// The numbers of the puzzles would exceed `u64::MAX`.
    #[error("the numbers of the puzzles run past {}", u64::MAX)]
    NumberTooLarge,
    /// The number of the first page is 0, or greater than 100,000.
    #[error("the first page has a number from 1 to {}", super::GREATEST_FIRST_PAGE)]
    FirstPage,
    /// Pages were asked to hold no puzzle.
    #[error("a page holds at least one puzzle")]
    NonePerPage,
    /// No font of the book has this character. Control characters are in none.
    #[error("the book's font has no {character:?} (U+{:04X}), in {text:?}", u32::from(*character))]
    #[non_exhaustive]
    MissingGlyph {
        /// The first character that is missing.
        character: char,
        /// The start of the text that has it.
        text: String,
    },
    /// A text exceeds 10,000 characters, or a title or heading its room even in the least type.
    #[error("the text that starts with {text:?} is too long for the page")]
    #[non_exhaustive]
    TextTooLong {
        /// The start of the text.
        text: String,
    },
    /// A line of a [front text](super::Book::front) cannot be set.
    #[error("front text {}, line {line}: {cause}", index + 1)]
    #[non_exhaustive]
    Front {
        /// Which of the texts, from 0.
        index: usize,
        /// The line, from 1.
        line: usize,
        /// What is wrong with it.
        cause: Box<BookError>,
    },
    /// A puzzle or its answer is too large for a page of its own, at the least size of type.
    #[error(
        "puzzle {number} does not fit the page with digits of at least {least_type} pt and \
         legible clues; it needs larger paper"
    )]
    #[non_exhaustive]
    DoesNotFit {
        /// The number that the puzzle has in the book.
        number: u64,
        /// The least size of digits in points, which is greater in large print.
        least_type: u32,
    },
    /// The PDF library refused a font, for this reason.
    #[error("the font cannot be embedded: {0}")]
    Embedding(String),
}

/// Why some bytes are no [`Font`](super::Font).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FontError {
    /// The bytes are of another format, or damaged.
    #[error("not a TrueType or OpenType font (.ttf, .otf or .ttc), or a damaged one")]
    Unreadable,
    /// The index is past the last font of the file.
    #[error("there is no font {index} in the file, which has {count}, counted from 0")]
    #[non_exhaustive]
    NoSuchIndex {
        /// The index that was asked for.
        index: u32,
        /// How many fonts the file has.
        count: u32,
    },
    /// The font has only bitmaps, or is cut short.
    #[error("the font has no outlines: it is a bitmap font, or cut short")]
    NoOutlines,
}

/// Why there is no such [`Paper`](super::Paper) or [`Length`](super::Length).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PaperError {
    /// The text is neither a name nor a width and a height.
    #[error("expected a4, a5, letter, or a width and a height such as 6x9in or 170x240mm")]
    UnknownPaper,
    /// The text is not a number with a unit.
    #[error("expected a length such as 0.5in or 12mm")]
    UnknownLength,
    /// A side is too short or too long.
    #[error("each side of a page is from 4 to 24 inches; for millimetres, write as in 170x240mm")]
    Size,
    /// The gutter is negative or too wide.
    #[error("a gutter is from 0 to 1.5 inches; for millimetres, write as in 12mm")]
    Gutter,
}

/// As much of a text as a message needs.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
