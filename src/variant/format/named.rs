//! Which of the formats a line, or a word in it, has.

use core::ops::Range;

use super::error::ReadErrorKind;
use super::scan::is_space;
use super::{link, perfect, pointers, solo, sumocue, wiki};
use crate::variant::board::Board;

/// The most bytes in one record, link or string. The largest board is written in about half.
pub const LONGEST: usize = 8 << 20;
pub const TOO_LONG: ReadErrorKind =
    ReadErrorKind::TooLarge { what: "the puzzle's length in bytes", limit: LONGEST };

/// No puzzle in any of the formats is shorter, and words in a sentence are.
const SHORTEST_WORD: usize = 40;

type Read = fn(&str) -> Result<Board, ReadErrorKind>;

/// A puzzle that names its format, and where it stands in its line.
pub struct Named {
    pub span: Range<usize>,
    read: Read,
}

impl Named {
    /// The puzzle that the line is, but for a comment, or else the first that it has as a word.
    pub fn find(line: &str) -> Option<Self> {
        // Most lines of most files are plain cells, with none of the marks that the formats need.
        let is_mark = |byte: u8| byte.is_ascii_alphabetic() | matches!(byte, b':' | b'<' | b'^');
        if line.len() <= 3 * 81 && !line.bytes().fold(false, |any, byte| any | is_mark(byte)) {
            return None;
        }
        let text = line.trim_matches(is_space);
        let text = text.split_once(" #").map_or(text, |(puzzle, _comment)| puzzle.trim_end());
        match format_of(text) {
            Some(read) => Some(Self { span: 0..line.len(), read }),
            None if text.starts_with('#') || text.starts_with("//") => None,
            None => Self::among_words(line),
        }
    }

    /// The first puzzle that is a word of the line.
    pub fn among_words(line: &str) -> Option<Self> {
        let is_long = |word: &&str| word.len() >= SHORTEST_WORD;
        let words = line.split([' ', '\t', '"', '`', '(', ')', '[', ']', '|', ';']).filter(is_long);
        // Some formats have these marks within them, and others stand between them.
        let words = words.flat_map(|word| [word].into_iter().chain(word.split([',', '\'', '>'])));
        words.filter(is_long).find_map(|word| {
            let read = format_of(word).filter(|_| !link::only_refers(word))?;
            let start = word.as_ptr().addr() - line.as_ptr().addr();
            Some(Self { span: start..start + word.len(), read })
        })
    }

    /// Reads the text of its span, or that and the rest of a wrapped string.
    pub fn read(&self, text: &str) -> Result<Board, ReadErrorKind> {
        let text = text.trim_matches(is_space);
        let text = text.split_once(" #").map_or(text, |(puzzle, _comment)| puzzle.trim_end());
        if text.len() > LONGEST { Err(TOO_LONG) } else { (self.read)(text) }
    }
}

/// Whether `text` is the start of a string that was wrapped over several lines.
pub fn is_unfinished(text: &str) -> bool {
    perfect::is_string(text.trim_matches(is_space)) && text.matches(':').count() < perfect::COLONS
}

pub use perfect::is_more;

fn format_of(text: &str) -> Option<Read> {
    type Test = fn(&str) -> bool;
    const FORMATS: [(Test, Read); 9] = [
        (perfect::is_string, perfect::read),
        (solo::is_id, solo::read),
        (sumocue::is_string, sumocue::read),
        (wiki::is_packed, wiki::read_packed),
        (wiki::is_colours_and_sums, wiki::read_colours_and_sums),
        (wiki::is_bit_sets, wiki::read_bit_sets),
        (link::is_link, link::read),
        (pointers::is_string, pointers::read),
        (is_played_game, |_| Err(ReadErrorKind::PlayedGame)),
    ];
    FORMATS.iter().find(|(is_format, _)| is_format(text)).map(|&(_, read)| read)
}

/// OpenSudoku saves a game with three fields for each cell.
fn is_played_game(text: &str) -> bool {
    text.len() > 6 * 81 && text.contains("version: ") && text.matches('|').count() >= 3 * 81
}
