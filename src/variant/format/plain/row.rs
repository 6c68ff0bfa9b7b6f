//! Tells lines of cells from rulings and words, and cuts them into symbols.

use alloc::vec::Vec;
use core::mem;

use super::alphabet::{Symbol, is_blank};
use crate::variant::format::scan::{is_space, lines};
use crate::variant::format::split::Piece;
use crate::variant::kind::Kind;

/// More symbols than the givens and regions of the largest grid have, at two digits a cell.
const TOO_MANY: usize = 4 * 25 * 25 + 1;

/// A row of a grid, or a whole board on one line.
pub struct Row {
    pub line: usize,
    pub above: Above,
    /// The ways to cut it into cells, the likeliest first. There is at least one.
    pub readings: Vec<Vec<Symbol>>,
}

/// The widest of what parts a row from the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Above {
    Nothing,
    Ruling,
    EmptyLine,
    Words,
}

impl Row {
    pub fn reading(&self, len: usize) -> Option<&[Symbol]> {
        self.readings.iter().find(|cells| cells.len() == len).map(|cells| &cells[..])
    }
}

pub fn rows(piece: Piece<'_>) -> Vec<Row> {
    let is_dash_blank = lines(piece.text).map(without_comment).any(|line| {
        line.contains('-') && line.contains(char::is_alphanumeric) && !is_prose(&words(line))
    });
    let (mut rows, mut above) = (Vec::new(), Above::Words);
    for (whole, line) in lines(piece.text).zip(piece.line..) {
        let text = without_comment(whole);
        let words = words(text);
        if whole.chars().all(is_space) {
            above = above.max(Above::EmptyLine);
        } else if words.is_empty() || is_ruling(text, is_dash_blank) {
            above = above.max(Above::Ruling);
        } else {
            // A long word is cells, whatever id or rating stands beside it.
            let is_long = |word: &&str| word.len() >= 16;
            let is_one_board = words.iter().all(|word| word.len() == words.len());
            let parts: Vec<&[&str]> = match words.iter().any(is_long) && !is_one_board {
                true => words.chunks(1).filter(|word| is_long(&word[0])).collect(),
                false => [&words[..]].into(),
            };
            for part in parts {
                if is_prose(part) || matches!(part, [title] if title.parse::<Kind>().is_ok()) {
                    above = Above::Words;
                } else {
                    let above = mem::replace(&mut above, Above::Nothing);
                    rows.push(Row { line, above, readings: readings(part) });
                }
            }
        }
    }
    rows
}

fn without_comment(line: &str) -> &str {
    let starts = line.match_indices('#').chain(line.match_indices("//")).map(|(at, _)| at);
    let start = starts.filter(|&at| line[..at].chars().next_back().is_none_or(is_space)).min();
    &line[..start.unwrap_or(line.len())]
}

/// What stands between separators. In a spreadsheet's row, an empty field is an empty cell.
fn words(line: &str) -> Vec<&str> {
    let is_separator = |it| is_space(it) || ",;:|+[]()\"'".contains(it) || matches!(it, '─'..='╿');
    let fields = line.split([',', ';', '\t']).map(|it| it.trim_matches(is_space));
    let is_number = |field: &str| {
        field.is_empty()
            || field.len() <= 2 && !field.starts_with(is_blank) && !field.contains(is_separator)
    };
    let is_sheet = !line.chars().all(is_space) && fields.clone().count() >= 4;
    if is_sheet && fields.clone().all(is_number) {
        return fields.map(|field| if field.is_empty() { "." } else { field }).collect();
    }
    line.split(is_separator).filter(|word| !word.is_empty()).collect()
}

fn is_ruling(line: &str, is_dash_blank: bool) -> bool {
    let may_be_cells = is_dash_blank && !line.contains(['+', '=']);
    line.contains(['-', '=']) && !line.contains(char::is_alphanumeric) && !may_be_cells
}

/// Whether the words are a title or a note. Letters that are cells come in one case and in groups
/// of one length, and go no further into the alphabet than there are cells.
fn is_prose(words: &[&str]) -> bool {
    let symbols = words.iter().flat_map(|word| word.chars());
    let letters = symbols.clone().filter(|&it| !it.is_ascii_digit() && !is_blank(it));
    let len = symbols.clone().count();
    // Regions may have any letters, which repeat as those of no word do.
    let repeats = symbols.clone().zip(symbols.skip(1)).filter(|(a, b)| a == b && a.is_alphabetic());
    let is_labels = len >= 6 && 3 * repeats.count() > len;
    let is_cell = |it: char| it.to_digit(36).is_some_and(|value| value as usize - 9 <= len);
    let is_mixed =
        letters.clone().any(char::is_lowercase) && letters.clone().any(char::is_uppercase);
    let is_uneven = words.iter().any(|word| word.len() != words[0].len());
    let strays = letters.clone().filter(|&it| !is_cell(it));
    // A grid of letters may have any one mark for its blanks.
    let mark = strays.clone().next().filter(|it| !it.is_alphanumeric() && len > 9);
    let has_stray = strays.into_iter().any(|it| Some(it) != mark);
    len < 4 || 2 * letters.count() >= len && (is_mixed || is_uneven || has_stray && !is_labels)
}

fn readings(words: &[&str]) -> Vec<Vec<Symbol>> {
    let cell = |symbols: &[char]| match *symbols {
        [only] => Some(Symbol::One(only)),
        [first, second] if first == second && first != '0' && is_blank(first) => {
            Some(Symbol::One(first))
        }
        [first, second] => {
            Some(Symbol::TwoDigits((first.to_digit(10)? * 10 + second.to_digit(10)?) as u8))
        }
        _ => None,
    };
    let symbols: Vec<char> = words.iter().flat_map(|word| word.chars()).take(TOO_MANY).collect();
    let by_word =
        words.iter().take(TOO_MANY).map(|word| cell(&word.chars().take(3).collect::<Vec<_>>()));
    let by_word: Option<Vec<_>> = by_word.collect();
    // A 6x6 on one line also falls into pairs, but not into the numbers of a grid.
    let is_cell = |it: &Symbol| !matches!(it, Symbol::TwoDigits(26..));
    let by_pair =
        symbols.chunks(2).map(|pair| cell(pair).filter(|it| pair.len() == 2 && is_cell(it)));
    let by_pair = by_pair.collect::<Option<Vec<_>>>().filter(|cells| cells.len() > 9);
    // Numbers of one and of two digits are not groups of cells.
    let is_numbers = by_word.is_some() && words.iter().any(|word| word.len() != words[0].len());
    let by_symbol = symbols.iter().copied().map(Symbol::One).collect();
    let mut readings: Vec<Vec<_>> =
        by_word.filter(|cells| cells.len() >= 4 || is_numbers).into_iter().collect();
    if !is_numbers {
        readings.extend([by_symbol].into_iter().chain(by_pair));
    }
    readings.dedup_by_key(|cells| cells.len());
    readings
}
