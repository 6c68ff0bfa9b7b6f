//! Finds the final answer in a reply, such as a language model's.
//!
//! The layouts read it with the side of its puzzle. Each grid or near miss is an attempt that
//! replaces the one before, unless it only copies the puzzle or checks that attempt house by house.

use alloc::string::String;
use alloc::vec::Vec;

use super::any_side::{self, Alphabet, AnySide, Finding};
use super::{markup, overlapping};
use crate::text::layout::symbol::is_written;
use crate::text::layout::{Form, Lexer, ReadErrorKind, Sink};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::prose;
use crate::variant::verdict::Verdict;

/// What announces the final answer, if a colon, "is" or the end of the line follows.
const ANNOUNCEMENTS: [&str; 6] =
    ["final answer", "final solution", "final grid", "final", "corrected", "correction"];

impl Board {
    /// Judges `answer` against this board's givens and rules. Any valid completion of a board with
    /// several solutions is correct, unless its [words](Self::about) may state a further rule.
    ///
    /// The answer is a grid in any layout that [`read`](Self::read) takes, also in LaTeX or HTML, or
    /// a digit for each empty cell by its name, with any text around it. The final attempt counts,
    /// and never an earlier one; a copy of the puzzle, or a check of rows, columns and boxes, is no
    /// attempt. A classic board becomes one of these with `into`.
    ///
    /// ```
    /// use sudokit::variant::{Board, Verdict};
    ///
    /// let puzzle = Board::read("1.....2......3.4")?;
    /// assert_eq!(puzzle.verify("Here it is:\n1243\n3421\n4132\n2314\nEnjoy!"), Verdict::Correct);
    /// assert_eq!(puzzle.verify("I cannot solve this."), Verdict::NoBoard);
    /// assert_eq!(puzzle.verify("1243 3421 4132 23.4").to_string(), "incomplete at r4c3");
    /// # Ok::<(), sudokit::variant::ReadError>(())
    /// ```
    #[must_use]
    pub fn verify(&self, answer: &str) -> Verdict {
        let (drafts, last) = answer.split_at(final_part(answer, self.size()));
        let last = last.split("</answer>").next().unwrap_or(last);
        let mut digits = match last_attempt(self, last) {
            Attempt::Read(digits) => digits,
            Attempt::Unread { follows_a_draft: true } => return Verdict::Unreadable,
            _ if matches!(last_attempt(self, drafts), Attempt::Read(_)) => {
                return Verdict::Unreadable;
            }
            _ => return Verdict::NoBoard,
        };
        for digit in digits.iter_mut().filter(|digit| usize::from(**digit) > self.size()) {
            *digit = 0;
        }
        self.with_digits(&digits).map_or(Verdict::NoBoard, |answer| self.verify_board(&answer))
    }
}

/// Where the part of a reply starts that is marked as its answer.
fn final_part(reply: &str, size: usize) -> usize {
    let lower = reply.to_ascii_lowercase();
    let after = |mark: &str| lower.rfind(mark).map(|at| at + mark.len());
    let tagged = [after("</think>"), after("<answer>")].into_iter().flatten().max().unwrap_or(0);
    let is_announced = |&at: &usize| {
        let rest = lower[at..].trim_start_matches([' ', '*']);
        rest.starts_with([':', '\n', '\r']) || rest.starts_with("is")
    };
    // An announcement with hardly a cell after it speaks of what came before.
    let mut cells = lower
        .bytes()
        .enumerate()
        .rev()
        .filter(|(_, byte)| byte.is_ascii_digit() || size > 9 && byte.is_ascii_alphabetic());
    let latest = cells.nth(size * size / 2).map_or(0, |(at, _)| at);
    let ends = ANNOUNCEMENTS
        .iter()
        .flat_map(|words| lower.match_indices(words).map(|(at, words)| at + words.len()));
    ends.filter(|&at| at <= latest).filter(is_announced).fold(tagged, usize::max)
}

enum Attempt {
    None,
    Read(Vec<u8>),
    Unread { follows_a_draft: bool },
}

/// The grids and near misses of a reply, and all that could be rows.
#[derive(Default)]
struct Seen {
    findings: Vec<Finding>,
    rows: Vec<(usize, Vec<u8>)>,
}

impl Sink<AnySide> for Seen {
    fn push(&mut self, finding: Finding) {
        self.findings.push(finding);
    }

    fn row(&mut self, line: usize, symbols: &[u8]) {
        self.rows.push((line, symbols.iter().copied().filter(is_written).collect()));
    }
}

impl Seen {
    fn in_text(text: &str, side: AnySide) -> Self {
        let mut lexer = Lexer::new(side, Self::default());
        any_side::run(&mut lexer, text, 1);
        core::mem::take(lexer.sink())
    }

    /// The line on which the last whole grid ends.
    fn last_grid(&self) -> Option<usize> {
        self.findings.iter().rfind(|finding| finding.result.is_ok()).map(|finding| finding.lines[1])
    }

    fn rows_of(&self, finding: &Finding) -> impl Iterator<Item = &[u8]> {
        let [first, last] = finding.lines;
        let rows = &self.rows[self.rows.partition_point(|row| row.0 < first)..];
        rows.iter().take_while(move |row| row.0 <= last).map(|row| &row.1[..])
    }
}

fn last_attempt(puzzle: &Board, reply: &str) -> Attempt {
    let (size, text) = (puzzle.size(), without_checks(&markup::stripped(reply)));
    if puzzle.footprint().overlaps() {
        return last_overlapping_attempt(puzzle, &text);
    }
    let [numbers, letters] = AnySide::both(size);
    let mut seen = Seen::in_text(&text, numbers);
    if size > 9 {
        let other = Seen::in_text(&text, letters);
        seen = if other.last_grid() > seen.last_grid() { other } else { seen };
    }
    let (mut attempt, mut alphabet, mut end) = (Attempt::None, Alphabet::Usual, 0);
    for finding in &seen.findings {
        let earlier = match &attempt {
            Attempt::Read(digits) if digits != puzzle.digits() => Some(Houses::of(puzzle, digits)),
            _ => None,
        };
        let is_house = |symbols: &[u8], alphabet: Alphabet, houses: &Houses| {
            houses.has(&Vec::from_iter(symbols.iter().map(|&symbol| alphabet.value(symbol))))
        };
        match &finding.result {
            Ok(grid) => {
                let own = Alphabet::of(grid);
                let digits: Vec<u8> =
                    grid.symbols().iter().map(|&symbol| own.value(symbol)).collect();
                let is_copy = digits == puzzle.digits() && !matches!(attempt, Attempt::None);
                let is_check = earlier.is_some_and(|houses| {
                    let rows_checked =
                        digits.chunks(size).filter(|row| houses.rows().any(|old| old == *row));
                    rows_checked.count() < size
                        && grid.symbols().chunks(size).all(|row| is_house(row, own, &houses))
                });
                if !is_copy && !is_check {
                    (attempt, alphabet, end) = (Attempt::Read(digits), own, finding.lines[1]);
                }
            }
            Err(miss) => {
                let is_new = |row: &&[u8]| {
                    earlier.as_ref().is_none_or(|houses| !is_house(row, alphabet, houses))
                };
                let rows = || seen.rows_of(finding);
                let cells = match (finding.form, miss.kind()) {
                    // With no row of its own, it only checks the attempt before.
                    (Form::Rows | Form::Boxes, _)
                        if !rows().filter(is_new).any(|row| row.len() + 1 >= size) =>
                    {
                        rows().filter(is_new).map(<[u8]>::len).sum()
                    }
                    (Form::Rows | Form::Boxes, _) => rows().map(<[u8]>::len).sum(),
                    (_, ReadErrorKind::BoardLength(cells)) => cells,
                    _ => size * size,
                };
                if 2 * cells > size * size {
                    let follows_a_draft = earlier.is_some()
                        || matches!(attempt, Attempt::Unread { follows_a_draft: true });
                    (attempt, end) = (Attempt::Unread { follows_a_draft }, finding.lines[1]);
                }
            }
        }
    }
    let is_first = matches!(&attempt, Attempt::None)
        || matches!(&attempt, Attempt::Read(digits) if digits == puzzle.digits());
    let placed = placements(puzzle, text.lines().skip(end))
        .filter(|digits| is_first || !digits.contains(&0));
    placed.map_or(attempt, Attempt::Read)
}

fn last_overlapping_attempt(puzzle: &Board, text: &str) -> Attempt {
    let (mut attempt, mut end) = (Attempt::None, 0);
    for item in overlapping::items_on(puzzle.footprint(), text, 1) {
        let follows_a_draft = !matches!(attempt, Attempt::None);
        attempt = match item.board() {
            Some(board) if board.digits() == puzzle.digits() && follows_a_draft => continue,
            Some(board) => Attempt::Read(board.digits().into()),
            None if 2 * (item.last_line - item.first_line) < puzzle.extent().0 => continue,
            None => Attempt::Unread { follows_a_draft },
        };
        end = item.last_line;
    }
    let placed = placements(puzzle, text.lines().skip(end));
    placed.filter(|digits| end == 0 || !digits.contains(&0)).map_or(attempt, Attempt::Read)
}

/// The reply without its lines on one column or box, such as `Column 3: 4 2 1 3`, and without the
/// rulings of a table, or the label that starts a row and the full stop that ends it.
fn without_checks(reply: &str) -> String {
    let mut text = String::new();
    for line in reply.lines().flat_map(|line| line.split('\r')) {
        let (label, rest) = line.split_once(':').unwrap_or(("", line));
        let is_row = label.strip_prefix("Row ").is_some_and(|number| number.parse::<u8>().is_ok());
        let line = if is_row { rest } else { line };
        let names = ["c", "col", "column", "b", "box", "block", "region"];
        let first = prose::words(label)
            .next()
            .filter(|_| label.contains(|symbol: char| symbol.is_ascii_digit()));
        let is_check =
            first.is_some_and(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)));
        let sentence = line.trim_end().strip_suffix('.').filter(|rest| {
            !rest.contains('.')
                && rest.len() > 6
                && !rest.ends_with(' ')
                && rest.contains([' ', ','])
        });
        let is_ruling = line.contains('|')
            && (line.contains("--") || line.contains(":-"))
            && line.chars().all(|symbol| "|:- ".contains(symbol));
        if is_ruling {
            continue;
        }
        text.extend([if is_check { "checked" } else { sentence.unwrap_or(line) }, "\n"]);
    }
    text
}

/// The rows, columns and boxes of an attempt, and the digits in order.
struct Houses {
    size: usize,
    all: Vec<Vec<u8>>,
}

impl Houses {
    fn of(puzzle: &Board, digits: &[u8]) -> Self {
        let size = puzzle.size();
        let mut all = alloc::vec![Vec::new(); 3 * size];
        for (cell, &digit) in puzzle.cells().zip(digits) {
            let places = [
                Some(cell.row()),
                Some(size + cell.column()),
                puzzle.region(cell).map(|region| 2 * size + region),
            ];
            places.into_iter().flatten().for_each(|place| all[place].push(digit));
        }
        all.push((1..=size as u8).collect());
        Self { size, all }
    }

    fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.all[..self.size].iter().map(Vec::as_slice)
    }

    /// Whether the digits have one of them within, beside a label or a sum.
    fn has(&self, digits: &[u8]) -> bool {
        digits.windows(self.size).any(|window| self.all.iter().any(|house| house == window))
    }
}

/// The puzzle with the digits that lines such as `r1c2: 5` place, if there are any.
fn placements<'a>(puzzle: &Board, lines: impl Iterator<Item = &'a str>) -> Option<Vec<u8>> {
    let (mut digits, mut has_any) = (puzzle.digits().to_vec(), false);
    for statement in lines.flat_map(|line| line.split([',', ';'])) {
        let Some((before, after)) = statement.split_once([':', '=']) else { continue };
        let is_mark = |symbol: char| !symbol.is_ascii_alphanumeric();
        let cell = before
            .trim_end_matches(is_mark)
            .rsplit(is_mark)
            .next()
            .and_then(|name| name.parse::<Cell>().ok());
        let digit = after.trim_matches(is_mark).parse::<u8>().ok();
        if let Some((index, digit)) =
            cell.and_then(|cell| puzzle.footprint().index(cell)).zip(digit)
        {
            (digits[index], has_any) = (digit, true);
        }
    }
    has_any.then_some(digits)
}
