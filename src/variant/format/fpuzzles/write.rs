//! From a board to JSON and to a link.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde_json::{Value, json};

use super::gather::Unwritten;
use super::legend;
use super::sheet::Sheet;
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::digit::DigitSet;
use crate::variant::format::packed::MOST_BYTES;
use crate::variant::format::{lz, meaning};
use crate::variant::puzzle::Puzzle;
use crate::variant::regions::Regions;
use crate::variant::rule::Rule;

/// Why a board cannot be written as f-puzzles JSON, or as a link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no clue that means exactly what this rule does.
    #[error("f-puzzles cannot express rule {} ({name})", index + 1)]
    Rule {
        /// Its place in [`Board::rules`], counted from 0.
        index: usize,
        /// Its [name](Rule::name).
        name: &'static str,
    },
    /// The format has just one square grid.
    #[error("f-puzzles cannot express overlapping grids")]
    Overlapping,
    /// The JSON would be too long to read back.
    #[error("the puzzle takes over 1 MiB as f-puzzles JSON")]
    TooLarge,
}

impl Board {
    /// The board as f-puzzles JSON on one line, with its digits as givens and its rules in words.
    /// It has the title, author and rules text that [came with it](Self::about), and up to 9x9 the
    /// solution: the published one if that solves it, or else the only one if a short search finds it.
    ///
    /// What is written reads back as a board with the same solutions, though its rules may take
    /// another order or form.
    ///
    /// Diagonals, disjoint groups, indexers and lone minima and maxima are recognised and written
    /// under their own keys. SudokuPad draws only the editor's own clues, so the others get a
    /// coloured line or a framed number. `ruleset` states every rule in English, and lists the
    /// cells of a clue whose picture leaves a doubt, such as a line that jumps or a cage in several
    /// pieces. SudokuPad cannot check a solution with digits above 9.
    ///
    /// # Errors
    ///
    /// Fails for overlapping grids, and if the format cannot express one of the rules:
    ///
    /// | Rule | Written only if |
    /// |---|---|
    /// | `sum` | it is a whole diagonal, or any two of its cells share a house, which makes it a cage |
    /// | `difference`, `ratio` | the cells share an edge |
    /// | `pair_sum` | it is 5 or 10 across an edge, or the cells share a house |
    /// | `quadruple` | the cells are a 2x2 square |
    /// | `skyscraper` | the cells are a whole row or column |
    /// | `non_consecutive`, `all_marked` | `nonconsecutive` and `negative` leave each edge the same digits; a dot that would lift `non_consecutive` gets a whisper line |
    /// | `candidates` | each cell is left a digit |
    /// | `relation` | [f-puzzles has it](crate::variant::Reader); or it is a whisper, says that the cells differ, or is greater-than, which becomes a thermometer |
    pub fn to_fpuzzles(&self) -> Result<String, WriteError> {
        let published = self.about().solution.as_deref();
        let solved = published.and_then(|digits| self.with_digits(digits).ok());
        let solves = |solved: &Self| self.check_answer(solved).is_correct();
        let search = || (self.size() <= 9).then(|| self.solve_briefly()).flatten();
        write(self, solved.filter(solves).or_else(search).as_ref().map(Self::digits))
    }

    /// A link that holds the whole board, and opens it in SudokuPad.
    ///
    /// ```
    /// use sudokit::variant::{Board, Rule};
    ///
    /// let mut board = Board::new(6)?;
    /// board.add_rule(Rule::AntiKnight)?;
    /// assert!(board.to_link()?.starts_with("https://sudokupad.app/fpuzzles"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails as [`to_fpuzzles`](Self::to_fpuzzles) does.
    pub fn to_link(&self) -> Result<String, WriteError> {
        self.to_fpuzzles().map(|json| link(&json))
    }
}

impl Puzzle {
    /// The givens as [`Board::to_fpuzzles`] writes them, and up to 9x9 the solution.
    ///
    /// # Errors
    ///
    /// Fails if the format cannot express one of the rules.
    pub fn to_fpuzzles(&self) -> Result<String, WriteError> {
        write(&self.givens(), Some(self.solution().digits()))
    }

    /// A link that opens the puzzle in SudokuPad, with the solution for it to check against.
    ///
    /// # Errors
    ///
    /// Fails as [`to_fpuzzles`](Self::to_fpuzzles) does.
    pub fn to_link(&self) -> Result<String, WriteError> {
        self.to_fpuzzles().map(|json| link(&json))
    }
}

fn link(json: &str) -> String {
    let data = lz::pack(json).replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    format!("https://sudokupad.app/fpuzzles{data}")
}

/// The sentences that are written for the board's rules, as far as the format has those.
pub(super) fn ruleset(board: &Board) -> String {
    sheet(board).map(|sheet| sheet.ruleset()).unwrap_or_default()
}

fn sheet(board: &Board) -> Result<Sheet, WriteError> {
    if board.footprint().overlaps() {
        return Err(WriteError::Overlapping);
    }
    let size = board.size();
    let mut sheet = Sheet::new(size);
    let houses = match board.regions() {
        Regions::None => "row and column",
        Regions::Boxes { .. } => "row, column and box",
        Regions::Irregular(_) => "row, column and region",
    };
    sheet.say(&format!("Each {houses} holds the digits 1 to {size} once."));

    let mut rules: Vec<_> = Unwritten::new(board).gather(&mut sheet).into_iter().collect();
    // These can stand at either end of their line, so they take the places that are left.
    rules.sort_by_key(|(_, rule)| matches!(rule, Rule::Sum { .. } | Rule::Sandwich { .. }));
    for (index, rule) in rules {
        let error = WriteError::Rule { index, name: rule.name() };
        legend::write(&mut sheet, rule, board).ok_or(error)?;
    }
    Ok(sheet)
}

fn write(board: &Board, solution: Option<&[u8]>) -> Result<String, WriteError> {
    let (size, about, sheet) = (board.size(), board.about(), sheet(board)?);
    let cell_entry = |cell| entry(board, cell, sheet.candidates.get(&cell));
    let cells: Vec<_> = board.cells().map(cell_entry).collect();
    let mut ruleset = sheet.ruleset();
    ruleset.extend(about.rules_text.iter().flat_map(|own_words| ["\n\n", own_words]));
    let mut keys = sheet.keys;
    let texts = [("ruleset", &Some(ruleset)), ("title", &about.title), ("author", &about.author)];
    keys.extend(
        texts.iter().filter_map(|&(key, text)| Some((key.into(), text.as_deref()?.into()))),
    );
    keys.insert("grid".into(), cells.chunks(size).collect());
    // SudokuPad runs the digits together, and would call the right answer to a larger grid wrong.
    keys.extend(solution.filter(|_| size <= 9).map(|digits| ("solution".into(), digits.into())));
    // Other programs know the format by its start, which is the size.
    let json = format!("{{\"size\":{size},{}", &Value::Object(keys).to_string()[1..]);
    if json.len() > MOST_BYTES { Err(WriteError::TooLarge) } else { Ok(json) }
}

fn entry(board: &Board, cell: Cell, marks: Option<&DigitSet>) -> Value {
    let mut entry = json!({});
    if let Some(digit) = board.get(cell) {
        entry = json!({"value": digit, "given": true});
    }
    if board.region(cell) != Some(meaning::default_region(cell, board.size())) {
        entry["region"] = json!(board.region(cell));
    }
    if let Some(marks) = marks {
        // The first is the rule, and the second shows it.
        entry["givenPencilMarks"] = json!(marks);
        entry["centerPencilMarks"] = json!(marks);
    }
    entry
}
