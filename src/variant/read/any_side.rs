//! The layouts for a side that is chosen at run time, and what their symbols stand for.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::text::layout::symbol::{Written, written};
use crate::text::layout::{self, Lexer, Side, Sink};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::format::ReadErrorKind;
use crate::variant::regions::Regions;

pub type Grid = layout::Grid<AnySide>;
pub type Finding = layout::Finding<AnySide>;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct AnySide {
    pub len: usize,
    pub has_letters: bool,
}

impl Side for AnySide {
    type Cells = [u8; 625];
    type Tokens<T: Copy + Default> = [T; 1280];
    type Slots<T: Copy + Default> = [T; 56];
    type Rows<T: Copy + Default> = [T; 25];
    type Sight<T: Copy + Default> = [T; 52];

    fn len(self) -> usize {
        self.len
    }

    fn has_letters(self) -> bool {
        self.has_letters
    }
}

impl AnySide {
    pub const NINE: Self = Self { len: 9, has_letters: false };

    /// Both ways to write a grid of this side.
    pub fn both(len: usize) -> [Self; 2] {
        [false, true].map(|has_letters| Self { len, has_letters })
    }
}

/// Reads all of `text`, whose first line has this number.
pub fn run<K: Sink<AnySide>>(lexer: &mut Lexer<AnySide, K>, mut text: &str, first_line: usize) {
    lexer.place.line = first_line;
    while !text.is_empty() {
        text = lexer.read(text);
    }
    lexer.finish();
}

/// The grids of a side in `text`, and the near misses.
pub fn findings(side: AnySide, text: &str, first_line: usize) -> Vec<Finding> {
    let mut lexer = Lexer::new(side, Vec::new());
    run(&mut lexer, text, first_line);
    core::mem::take(lexer.sink())
}

impl Sink<AnySide> for Vec<Finding> {
    fn push(&mut self, finding: Finding) {
        Vec::push(self, finding);
    }
}

/// How a grid writes its digits.
#[derive(Clone, Copy, PartialEq)]
pub enum Alphabet {
    /// Numbers, or `1` to `9` and then `A` for 10.
    Usual,
    /// `0` for 1, up to `F` for 16.
    Hexadecimal,
    /// `A` for 1. With so many digits, `X` may be one.
    Letters { has_x: bool },
}

impl Alphabet {
    pub fn of(grid: &Grid) -> Self {
        let (size, symbols) = (grid.side.len, grid.symbols());
        let count = |is_wanted: fn(Written) -> bool| {
            symbols.iter().filter(|&&symbol| is_wanted(written(symbol))).count()
        };
        if size <= 9 || count(|symbol| matches!(symbol, Written::Letter(_))) == 0 {
            return Self::Usual;
        }
        let zeros = count(|symbol| symbol == Written::Number(0));
        let has_marks = count(|symbol| matches!(symbol, Written::Mark(_))) > 0;
        let has_g = count(|symbol| symbol == Written::Letter(6)) > 0;
        if count(|symbol| matches!(symbol, Written::Number(1..))) == 0 {
            Self::Letters {
                has_x: size >= 24 && count(|symbol| symbol == Written::Mark(b'x')) <= size,
            }
        } else if size == 16 && !has_g && zeros > 0 && (has_marks || zeros == size) {
            Self::Hexadecimal
        } else {
            Self::Usual
        }
    }

    /// The digit, which may be too great for the grid, or 0 for an empty cell.
    pub fn value(self, symbol: u8) -> u8 {
        match (self, written(symbol)) {
            (Self::Letters { has_x: true }, Written::Mark(b'x')) => 24,
            (_, Written::Mark(_)) => 0,
            (Self::Letters { .. }, Written::Letter(place)) => place + 1,
            (Self::Hexadecimal, Written::Number(value)) => value + 1,
            (Self::Hexadecimal, Written::Letter(place)) => place + 11,
            (_, Written::Number(value)) => value,
            (_, Written::Letter(place)) => place + 10,
        }
    }
}

/// The grid's digits on a board without rules: a Latin square if the side has no boxes.
pub fn board(grid: &Grid) -> Result<Board, ReadErrorKind> {
    let (size, symbols, alphabet) = (grid.side.len, grid.symbols(), Alphabet::of(grid));
    if let Ok(symbols) = <&[u8; 81]>::try_from(symbols)
        && symbols.is_ascii()
    {
        let digit = |symbol: u8| if symbol.is_ascii_digit() { symbol - b'0' } else { 0 };
        return Ok(crate::Board::from_bytes(symbols.map(digit)).into());
    }
    let digits: Vec<u8> = symbols.iter().map(|&symbol| alphabet.value(symbol)).collect();
    if let Some(index) = digits.iter().position(|&digit| usize::from(digit) > size) {
        let (shown, cell) = (shown(symbols[index]), Cell::from_index(index, size));
        let problem = format_args!("{shown} in {cell} is no digit of a {size}x{size} grid");
        return Err(ReadErrorKind::malformed("grid", problem));
    }
    let has_mark = symbols.iter().any(|&symbol| matches!(written(symbol), Written::Mark(_)));
    let may_count_from_zero = alphabet == Alphabet::Usual && !digits.contains(&(size as u8));
    if may_count_from_zero && has_mark && symbols.contains(&b'0') {
        return Err(ReadErrorKind::Ambiguous(
            "0 stands beside another mark for an empty cell, so it may be a digit; count from 1",
        ));
    }
    let regions = Regions::usual(size).unwrap_or(Regions::None);
    Ok(Board::with_regions(size, regions)?.with_digits(&digits)?)
}

fn shown(symbol: u8) -> String {
    match written(symbol) {
        Written::Number(value) => format!("{value}"),
        Written::Letter(place) => format!("{:?}", char::from(b'A' + place)),
        Written::Mark(mark) => format!("{:?}", char::from(mark)),
    }
}

/// Whether the labels are regions, perhaps damaged ones: none is far too frequent, as a puzzle's
/// blank is, and most have an equal neighbour, as no digit of a solution has.
pub fn are_regions(labels: &[u8], size: usize) -> bool {
    let count = |label| labels.iter().filter(|&other| other == label).count();
    let equal = |step| labels.iter().zip(labels.iter().skip(step)).filter(|(a, b)| a == b).count();
    // Regions that hang together have at least `size - 1` inner edges each.
    labels.len().abs_diff(size * size) <= size
        && labels.iter().take(size).all(|label| 2 * count(label) <= 3 * size)
        && 4 * (equal(1) + equal(size)) >= 3 * size * (size - 1)
        && labels.iter().all(|label| 2 * count(label) <= 3 * size)
}

/// What a near miss of the layouts means for a grid of this side.
pub fn cause(kind: layout::ReadErrorKind, size: usize) -> ReadErrorKind {
    use layout::ReadErrorKind::{
        AmbiguousGrid, BoardLength, Character, RowCount, RowLength, SeveralDigits,
    };
    let (found, expected) = match kind {
        Character(char::REPLACEMENT_CHARACTER) => return ReadErrorKind::NotText,
        Character('+') => return ReadErrorKind::PlayedGame,
        SeveralDigits => {
            return ReadErrorKind::Ambiguous(
                "a cell holds several digits, as pencil marks do; those do not tell which are given",
            );
        }
        _ if size == 9 => return ReadErrorKind::Classic(kind),
        BoardLength(cells) => (format!("{cells} cells"), size * size),
        RowLength(cells) => (format!("{cells} cells in this row"), size),
        RowCount(1) => ("1 row".into(), size),
        RowCount(rows) => (format!("{rows} rows"), size),
        AmbiguousGrid => return unknown_layout(size),
        _ => return ReadErrorKind::malformed("grid", kind),
    };
    ReadErrorKind::malformed(
        "grid",
        format_args!("found {found}, but a {size}x{size} grid has {expected}"),
    )
}

pub fn unknown_layout(size: usize) -> ReadErrorKind {
    let problem = format_args!(
        "cannot tell which rows and columns make up this {size}x{size}; write a line for each row, \
         with '.' for every blank and an empty line after the last"
    );
    ReadErrorKind::malformed("grid", problem)
}
