//! Lines of cells in which no side finds a board: which grid they were meant as, so that none of
//! them is passed over.

use alloc::vec::Vec;

use super::any_side::are_regions;

/// A word of cells that is this long is a board or a part of one, and no row of a small grid.
pub const SHORTEST_BOARD: usize = 14;

/// What some lines were meant as.
#[derive(Clone, Copy)]
pub struct Intent {
    /// The places of the first and the last line.
    pub first: usize,
    pub last: usize,
    pub size: usize,
    pub is_regions: bool,
}

/// What one line shows of a grid.
struct Shown {
    place: usize,
    cells: usize,
    blanks: usize,
    /// The greatest number. Every letter counts as 10.
    greatest: usize,
    symbols: Vec<u8>,
}

fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '-' | '*' | '?' | '·' | char::REPLACEMENT_CHARACTER)
}

/// Whether the line could be part of a grid, as a sentence cannot.
pub fn may_hold_cells(line: &str) -> bool {
    let bytes = line.as_bytes();
    let mut words = line.split_ascii_whitespace().map(str::len);
    let letters = bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    2 * letters <= bytes.len() - bytes.iter().filter(|&&byte| byte == b' ').count()
        || bytes.split(u8::is_ascii_alphabetic).any(|between| between.len() >= 7)
        || words.clone().any(|len| len >= SHORTEST_BOARD)
        || words
            .next_back()
            .is_some_and(|last| words.all(|len| len == last || len == 1 || len == 2))
}

impl Shown {
    /// `None` for a line with words in it.
    fn of(place: usize, line: &str) -> Option<Self> {
        let is_part = |symbol: char| symbol.is_alphanumeric() || is_blank(symbol);
        let mut words: Vec<_> = line.split(|symbol| !is_part(symbol)).collect();
        words.retain(|word| !word.is_empty());
        let longest = words.iter().copied().max_by_key(|word| word.len()).unwrap_or_default();
        if longest.len() >= SHORTEST_BOARD && words.iter().any(|word| word.len() != longest.len()) {
            words = [longest].into();
        }
        let is_prose = |word: &&str| {
            word.len() > 2 && word.contains(char::is_uppercase) && word.contains(char::is_lowercase)
        };
        if words.iter().any(is_prose) {
            return None;
        }
        let symbols = || words.iter().flat_map(|word| word.chars());
        let value =
            |symbol: char| symbol.to_digit(36).filter(|_| symbol != 'x').map(|value| value.min(10));
        let fields = line.split([',', ';', '\t']).count();
        let (cells, blanks, greatest) = if words.iter().all(|word| word.chars().count() <= 2) {
            let filled = words.iter().filter(|word| !word.chars().all(is_blank) && **word != "-1");
            let number =
                |word: &&str| word.parse().ok().or_else(|| word.chars().next().and_then(value));
            let cells = words.len().max(if fields >= 4 { fields } else { 0 });
            (cells, cells - filled.clone().count(), filled.filter_map(number).max())
        } else {
            let blanks = symbols().filter(|&symbol| is_blank(symbol)).count();
            (symbols().count(), blanks, symbols().filter_map(value).max())
        };
        let symbols = symbols().map(|symbol| symbol as u8).collect();
        Some(Self { place, cells, blanks, greatest: greatest.unwrap_or(0) as usize, symbols })
    }
}

/// The grids that `lines` were clearly meant as. A `neighbour` is the side of a board near them.
pub fn intents(lines: &[&str], neighbour: Option<usize>) -> Vec<Intent> {
    let (mut intents, mut block) = (Vec::new(), Vec::new());
    for (place, line) in lines.iter().chain([&"The end"]).enumerate() {
        let is_ruling = line.contains(['-', '=', '─']) && !line.contains(char::is_alphanumeric);
        if is_ruling || line.trim().is_empty() {
            continue;
        }
        match Some(line).filter(|line| may_hold_cells(line)).and_then(|line| Shown::of(place, line))
        {
            Some(shown) => block.push(shown),
            None => {
                match as_grid(&block) {
                    Some(grid) => intents.push(grid),
                    None => {
                        intents.extend(block.iter().filter_map(|line| as_board(line, neighbour)))
                    }
                }
                block.clear();
            }
        }
    }
    intents
}

/// The grid of which these are the rows.
fn as_grid(rows: &[Shown]) -> Option<Intent> {
    let mut lengths = Vec::from_iter(rows.iter().map(|row| row.cells));
    lengths.sort_unstable();
    let size = *lengths.get(rows.len() / 2)?;
    let alike = || rows.iter().filter(|row| row.cells == size);
    let (first, last) = (rows[0].place, rows[rows.len() - 1].place);
    if size < 4 || rows.len().abs_diff(size) > 1 + size / 8 || 2 * alike().count() <= rows.len() {
        return None;
    }
    let symbols: Vec<u8> = rows.iter().flat_map(|row| &row.symbols).copied().collect();
    let is_regions = are_regions(&symbols, size);
    let blanks: usize = alike().map(|row| row.blanks).sum();
    let greatest = alike().map(|row| row.greatest).max()?;
    let is_puzzle = 4 * blanks >= size * size && (1..=size + 1).contains(&greatest);
    (is_regions || is_puzzle).then_some(Intent { first, last, size, is_regions })
}

/// The board that this line is.
fn as_board(line: &Shown, neighbour: Option<usize>) -> Option<Intent> {
    let Shown { place, cells, blanks, greatest, .. } = *line;
    let nearest = (cells + cells.isqrt()).isqrt();
    let is_near = |size: &usize| cells.abs_diff(size * size) <= 2;
    let is_regions =
        cells >= SHORTEST_BOARD && is_near(&nearest) && are_regions(&line.symbols, nearest);
    let size = if is_regions {
        nearest
    } else {
        neighbour.filter(is_near).unwrap_or(nearest.max(greatest))
    };
    let is_puzzle = cells >= SHORTEST_BOARD && 4 * blanks >= cells && cells - blanks >= 3;
    let size = match neighbour {
        _ if is_near(&size) => size,
        // It was cut off, or has lost many cells.
        Some(neighbour) if cells > 25 && greatest <= neighbour => neighbour,
        _ if cells > 25 && size > 9 && greatest > 9 => size.min(25),
        _ => return None,
    };
    (is_regions || is_puzzle).then_some(Intent { first: place, last: place, size, is_regions })
}
