//! Finds the grids of a known size in free text, such as a language model's reply.
//!
//! The readers of puzzles refuse whatever is in doubt, and drop a solution beside its puzzle. An
//! answer needs the opposite: it is the solution, and most of the text around it is noise.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

/// Numbers in reading order, with 0 for an empty cell.
type Cells = Vec<u8>;

/// The grids of this size, in the order of the text.
pub fn grids(text: &str, size: usize) -> Vec<Cells> {
    // An answer inside JSON has its line breaks escaped.
    let text = text.replace("\\n", "\n");
    let (mut grids, mut rows) = (Vec::new(), Vec::new());
    for line in text.split(['\n', '\r']) {
        let readings = MARKS.map(|marks| runs(line, marks, size));
        let whole = readings.iter().map(|runs| whole_grids(runs, size)).find(|it| !it.is_empty());
        let row = Row::among(&readings, size).filter(|_| whole.is_none());
        let is_text = line.contains(char::is_alphanumeric) && line.trim() != "\\hline";
        if row.as_ref().map_or(is_text || line.contains("```"), |row| row.follows_words) {
            grids.extend(stacked(&rows, size));
            rows.clear();
        }
        rows.extend(row);
        grids.extend(whole.into_iter().flatten());
    }
    grids.extend(stacked(&rows, size));
    if grids.is_empty() {
        // A list may be wrapped anywhere.
        return whole_grids(&runs(&text, Marks::Ornaments, size), size);
    }
    grids
}

/// What the marks mean that may or may not be empty cells.
#[derive(Clone, Copy, PartialEq)]
enum Marks {
    /// Dashes and stars are rulings, bullets and bold type.
    Ornaments,
    /// So is a full stop after a number.
    Punctuation,
    /// Dashes, stars and the empty fields of a table are empty cells.
    Blanks,
}

const MARKS: [Marks; 3] = [Marks::Ornaments, Marks::Punctuation, Marks::Blanks];

/// Cells with no word between them.
#[derive(Default)]
struct Run {
    cells: Cells,
    /// Where each unbroken group of them ends.
    ends: Vec<usize>,
    /// Whether more than a row's label stands before it on its line.
    follows_words: bool,
}

fn runs(line: &str, marks: Marks, size: usize) -> Vec<Run> {
    let mut line = line.replace([':', '='], " : ").replace("[[", " : ").replace("]]", " : ");
    if marks == Marks::Blanks {
        if !line.contains(|it: char| it.is_ascii_digit()) && line.contains('-') {
            return Vec::new();
        }
        let fields = line.split('|').skip(1);
        let fields: Vec<_> = fields.map(|it| if it.trim().is_empty() { "." } else { it }).collect();
        if let Some((_, fields)) = fields.split_last().filter(|_| fields.len() > size) {
            line = fields.join(" ");
        }
    }
    let (mut runs, mut run, mut follows_words) = (Vec::new(), Run::default(), false);
    for word in line.split(|it: char| !it.is_alphanumeric() && !".·_?-*:".contains(it)) {
        match cells(word, marks, size) {
            Some(cells) if cells.is_empty() => {}
            Some(cells) => {
                run.cells.extend(cells);
                run.ends.push(run.cells.len());
            }
            None => {
                let letters: String = word.chars().filter(|it| it.is_alphabetic()).collect();
                follows_words |= letters.chars().nth(1).is_some()
                    && !["row", "hline"].iter().any(|it| it.eq_ignore_ascii_case(&letters));
                let ended = core::mem::replace(&mut run, Run { follows_words, ..Run::default() });
                runs.extend((!ended.cells.is_empty()).then_some(ended));
            }
        }
    }
    runs.push(run);
    runs
}

/// The cells that `word` spells, or `None` if it is a word of the text.
fn cells(word: &str, marks: Marks, size: usize) -> Option<Cells> {
    if ["null", "None", "-1"].contains(&word) {
        return Some(vec![0]);
    }
    let word = if marks == Marks::Blanks { word.into() } else { word.replace(['-', '*'], "") };
    let stop = if marks == Marks::Punctuation && word.len() > 1 { "." } else { "" };
    let word = word.strip_suffix(stop).unwrap_or(&word);
    let number = word.strip_suffix(".0").unwrap_or(word);
    let longest = if size > 9 { 2 } else { 1 };
    if let Some(number) = number.parse().ok().filter(|_| number.len() <= longest) {
        return Some(vec![number]);
    }
    // Short words in lower case, such as "a" and "be", are not digits.
    let may_have_letters = size > 9 && (word.len() >= size || !word.contains(char::is_lowercase));
    let cell = |symbol: char| match symbol.to_digit(36) {
        _ if ".·_?-*xX".contains(symbol) => Some(0),
        Some(digit) if digit <= 9 || may_have_letters && digit as usize <= size => {
            Some(digit as u8)
        }
        _ => None,
    };
    word.chars().map(cell).collect()
}

/// The runs, or the groups within them, that are a grid by themselves.
fn whole_grids(runs: &[Run], size: usize) -> Vec<Cells> {
    let parts = runs.iter().flat_map(|run| {
        let starts = [0].into_iter().chain(run.ends.iter().copied());
        let groups = starts.zip(&run.ends).map(|(start, &end)| &run.cells[start..end]);
        groups.chain((run.ends.len() > 1).then_some(&run.cells[..]))
    });
    parts.filter(|cells| cells.len() == size * size).map(Vec::from).collect()
}

struct Row {
    /// The number before the cells.
    label: Option<u8>,
    cells: Cells,
    follows_words: bool,
}

impl Row {
    /// The row in some reading of a line, without a label if possible.
    fn among(readings: &[Vec<Run>], size: usize) -> Option<Self> {
        let mut runs = readings.iter().flat_map(|runs| runs.iter().rev());
        let is_labelled = |run: &&Run| run.cells.len() == size + 1 && run.ends[0] == 1;
        let run = runs.clone().find(|run| run.cells.len() == size).or(runs.find(is_labelled))?;
        let (label, cells) = run.cells.split_at(run.cells.len() - size);
        let label = label.first().copied();
        Some(Self { label, cells: cells.into(), follows_words: run.follows_words })
    }

    /// Whether it may stand above a grid: a sentence, or the head of a table.
    fn may_be_heading(&self) -> bool {
        let counts = self.cells.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        self.follows_words || counts || self.cells.iter().all(|&cell| cell == 0)
    }
}

/// The grids that consecutive rows make. There are none if a row is left over.
fn stacked(mut rows: &[Row], size: usize) -> Vec<Cells> {
    let mut grids = Vec::new();
    while let Some(start) = rows.len().checked_sub(size) {
        let (above, grid) = rows.split_at(start);
        let is_next = |pair: &[Row]| pair[0].label.map(|it| it.wrapping_add(1)) == pair[1].label;
        if !grid.windows(2).all(is_next) {
            return Vec::new();
        }
        grids.push(grid.iter().flat_map(|row| row.cells.iter().copied()).collect());
        rows = above;
        while let [higher @ .., last] = rows
            && !rows.len().is_multiple_of(size)
            && last.may_be_heading()
        {
            rows = higher;
        }
    }
    grids.reverse();
    if rows.is_empty() { grids } else { Vec::new() }
}
