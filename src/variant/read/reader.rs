//! Reading a text as it arrives.

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;
use core::{fmt, mem};

use super::cutter::{Cutter, LONGEST};
use super::entry::Entry;
use crate::variant::format::ReadErrorKind;
use crate::variant::kind::Kind;

/// Beyond this length, text that is unfinished must double before it is looked at again.
const CHEAP_TO_CUT: usize = 64 << 10;

/// Finds the puzzles in a text that arrives in pieces, in any of the formats that
/// [`Board::read`](crate::variant::Board::read) takes. Its memory does not grow with their number.
///
/// ```
/// use sudokit::variant::Reader;
///
/// let mut reader = Reader::new().columns(["id"]);
/// let mut entries: Vec<_> = reader.feed("id,puzzle\n007,1.....2.").collect();
/// entries.extend(reader.feed(".....3.4\n"));
/// entries.extend(reader.finish());
///
/// let entry = entries.remove(0);
/// assert_eq!((entry.line, &*entry.fields[0].text()), (2, "007"));
/// assert_eq!(entry.board?.size(), 4);
/// # Ok::<(), sudokit::variant::ReadError>(())
/// ```
///
/// # Plain text
///
/// The rules of the [classic reader](crate::Reader) hold for any side.
///
/// | Alphabet | Chosen when |
/// |---|---|
/// | decimal numbers, parted, or unparted with two digits each | there are no letters |
/// | `1` to `9`, then `A` for 10, in either case | there are letters and digits |
/// | `0` to `F`, where `0` is 1 | a 16x16 has no `G`, and has `0` beside another blank or in a full grid |
/// | `A` for 1, with any one mark as the blank | a grid above 9x9 has letters and no digit |
///
/// Otherwise `0` beside another kind of blank is `Ambiguous`. Sixteen lines of 16 cells are one
/// 16x16 if a symbol exceeds 4 or rulings part its bands, and else sixteen 4x4 boards.
///
/// Among 9x9 lines, a shorter line may have been cut off. Without a kind, it is a small board only
/// if it has one solution.
///
/// A **jigsaw** is its givens and a label for each cell's region, in either order: on one line, on
/// two, or as two grids. Labels are any symbols. They count as regions if most have an equal
/// neighbour, which is never so in a solution. For scattered regions, give the kind `jigsaw`. With
/// the plain kind `9x9`, no regions are looked for.
///
/// # Overlapping grids
///
/// | Layout | Needs the kind |
/// |---|---|
/// | Row by row, with spaces, blanks, `-1` or nothing in the gaps | only for a butterfly, or with under 17 givens |
/// | The same on one line | yes |
/// | One whole grid after another, as blocks or as lines of 81, in any order | yes; without it they are classic boards |
///
/// An empty cell is any one-character blank. Grids that fit together in several orders are
/// refused. Any other arrangement comes as a record, which is also how all are written; `to_digits`
/// gives the rows.
///
/// # Records
///
/// A JSON object, or a row of a table with a header, is judged by its keys. Case, spaces and
/// underscores in them do not matter.
///
/// | Key | Read as |
/// |---|---|
/// | `puzzle`, `givens`, `quizzes`, `board`, `grid` and the like | the puzzle, in any layout or format; without one, all other values are searched |
/// | `solution` | its published solution; a skip beside a plain 9x9 without words, whose solution tells nothing more |
/// | `size`, `box_rows`, `box_columns`, `regions` | its shape |
/// | `diagonals`, `windoku`, `anti_knight`, `anti_king`, `non_consecutive` | that rule, if it is switched on |
/// | `type`, `kind`, `variant`, `rules`, `ruleset`, `constraints` | rules by name or as data, or else the rules text |
/// | `title`, `author` | those |
/// | `cages`, `thermometers` and other clues in a program's own form | the error `UnreadRule` |
///
/// A record is read from JSON Lines, a JSON array of objects, or a table whose fields are parted by
/// commas, semicolons or tabs. With [columns](Self::columns), its header is the first line that
/// names `puzzle` or a wanted column, below at most 20 lines of titles. Empty rows and repeats of
/// the header are passed over, and a record holds one puzzle. A table that has a `canonical`,
/// `input_puzzle` or `input_solution` column is always read this way.
///
/// # Formats that describe themselves
///
/// | Format | Looks like | Holds |
/// |---|---|---|
/// | JSON record | `{"size":6,"givens":[…],"rules":[…]}`, one a line, in an array, over several lines or in a quoted field of CSV | any board |
/// | f-puzzles | JSON with a `grid`; its packed data `N4Ig…`, bare or in a link to any host | most rules |
/// | SudokuMaker | `sudokumaker.app/?puzzle=…` in either encoding, or its JSON | most rules |
/// | Solo ID | `3x3x:h1a5…`, `9jk:…`, also after `solo.html#` | any boxes, jigsaws, diagonals, killers |
/// | Perfect Sudoku | `3x3::k:…` or `3x3:d:k:…`, which may be wrapped over lines | 9x9 killers, diagonals |
/// | SumoCue | `SumoCueV1=11+0…` | 9x9 killers, jigsaws, diagonals; a cage of one cell becomes a given |
/// | pointers | `S<J<<O…`, 81 characters | 9x9 killers |
/// | SudokuWiki, packed | `S9B…`, `X9B…`, `W9B…`, `J9B…`, `L9B…`, `M9B…`, also after `bd=` | 9x9 classic, diagonal, windoku, jigsaw, killer; a player's digits and notes are dropped |
/// | SudokuWiki, 162 characters | `0h03g1…`, also after `bd=` | 9x9 classic; a player's digits and notes are dropped |
/// | SudokuWiki, older | `killersudoku.htm?bd=COLOURS,SUMS`; 81 digits on the pages `sudokux` and `windoku` | 9x9 killers, diagonals, windoku |
///
/// In a Solo ID, `AxB` means boxes A rows high, and `z` stands for 26 open edges, as Solo reads it.
/// SumoCue's `+I` is taken to name the first cell of a cage, from 0. A link that holds a puzzle may
/// follow other words on its line. A note in lower case may follow a record. Titles may stand
/// between puzzles, except in a list of JSON records, which may only have a CSV header.
///
/// These are recognised and refused:
///
/// | Input | `ReadErrorKind` |
/// |---|---|
/// | a short link of SudokuPad, SudokuMaker, f-puzzles or a link shortener; a Solo seed | `NoPuzzle` |
/// | Penpa+, and SudokuPad's own `scl` and `ctc` | `OnlyDrawn` |
/// | puzz.link, SudokuPad's `scf` | `UnsupportedFormat` |
/// | a rule that no `Rule` expresses | `UnsupportedRule` |
/// | one puzzle of over 8 MiB | `TooLarge` |
///
/// # Reading f-puzzles
///
/// | Key | Read as |
/// |---|---|
/// | `value` with `given` | a digit; a player's entries, notes and colours are ignored |
/// | `region` | the regions; if some cells have `null`, each region is `distinct` and the board has none |
/// | `givenPencilMarks` | `candidates` |
/// | `diagonal+`, `diagonal-`, `disjointgroups`, `extraregion` | `distinct` |
/// | `killercage` | `cage`, or `distinct` without a sum |
/// | `antiknight`, `antiking`, `thermometer`, `arrow`, `difference`, `ratio`, `odd`, `even`, `quadruple`, `palindrome`, `betweenline`, `renban`, `whispers`, `regionsumline`, `sandwichsum`, `xsum`, `skyscraper` | the rule of that name |
/// | `xv`, `littlekillersum` | `pair_sum`, `sum` |
/// | `nonconsecutive`, `negative` (`ratio`, `xv`) | `non_consecutive` or `all_marked`; a `relation` on each edge where those would differ, since in f-puzzles any dot lifts both dot bans |
/// | `minimum`, `maximum` | a `thermometer` with each neighbour that lacks the same mark |
/// | `clone` | a `palindrome` through one side and back through the other |
/// | `slowthermometer`, `nabner`, `entropicline`, `modularline`, `rowindexer`, `columnindexer`, `boxindexer` | `relation` |
/// | `zipperline` of odd length, `doublearrow` of three cells | `arrow` |
///
/// The title, author, rules text and solution are kept, also from `metadata`; settings and fog are
/// not. A puzzle is refused, rather than read without a rule, if it has:
///
/// - any other key that is switched on, such as `lockout`; a longer double arrow; an even zipper of
///   four cells or more; or a box indexer without boxes (`UnsupportedRule`);
/// - a drawing (`line`, `rectangle`, `circle`, `text`, `cage`) that pictures no clue (`OnlyDrawn`).
///   It pictures one if it covers exactly that clue's cells, or is labelled `fromConstraint` and
///   lies on clues that need a drawing. Cages that hold fog or `name: text` are settings;
/// - a published solution that breaks the rules as read (`WrongSolution`).
#[derive(Default)]
pub struct Reader {
    /// What has not been cut yet, and how long it must be for another try.
    text: String,
    enough: usize,
    cutter: Cutter,
}

impl Reader {
    /// How long a text must have stalled before [`pause`](Self::pause) gives a board that regions or
    /// a rule could still follow.
    pub const PATIENCE: Duration = Duration::from_millis(300);

    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives plain text the size, boxes and rules of `kind`. A format that has rules of its own is
    /// read as it is.
    #[must_use]
    pub fn kind(mut self, kind: Kind) -> Self {
        self.cutter.lines.set_kind(Some(kind));
        self
    }

    /// Gives each entry the [fields](Entry::fields) that its record has under these names. With any,
    /// the text must be JSON objects or a table with a header, and each record gives one entry.
    #[must_use]
    pub fn columns(mut self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        self.cutter.wanted.names = names.into_iter().map(Into::into).collect();
        self
    }

    /// Reads the next piece of the text, which may be cut anywhere, and gives the entries that it
    /// completes. The last few wait for what follows them.
    pub fn feed(&mut self, piece: &str) -> impl Iterator<Item = Entry> + use<> {
        if !self.cutter.is_over {
            self.text.push_str(piece);
        }
        if self.text.len() >= self.enough.min(LONGEST + 1) {
            self.cut(false);
        }
        self.take_entries()
    }

    /// Tells that no text has come for so long, and gives the entries that need wait no longer: for a
    /// program that sends one puzzle and waits for the answer.
    pub fn pause(&mut self, stalled: Duration) -> impl Iterator<Item = Entry> + use<> {
        let is_long = stalled >= Self::PATIENCE;
        if is_long {
            self.cut(false);
        }
        if self.text.is_empty() {
            self.cutter.lines.pause(self.cutter.ended, is_long);
        }
        self.take_entries()
    }

    /// Ends the text, and gives the last entries.
    pub fn finish(mut self) -> impl Iterator<Item = Entry> {
        if !self.text.is_empty() || self.cutter.is_mid_line {
            self.text.push('\n');
        }
        self.cut(true);
        self.cutter.check_columns();
        self.cutter.lines.finish();
        self.take_entries()
    }

    fn take_entries(&mut self) -> alloc::vec::IntoIter<Entry> {
        let done = &mut self.cutter.lines.entries.done;
        mem::replace(done, Vec::with_capacity(done.len())).into_iter()
    }

    fn cut(&mut self, is_last: bool) {
        // A carriage return at the end may be half of a line break.
        let sure = self.text.strip_suffix('\r').unwrap_or(&self.text).as_bytes();
        let whole = memchr::memrchr2(b'\n', b'\r', sure).map_or(0, |end| end + 1);
        let len = self.cutter.cut(&self.text[..whole], is_last);
        self.text.drain(..len);
        if self.text.len() > LONGEST {
            self.cutter.refuse_the_rest(ReadErrorKind::EntryTooLong);
        }
        if self.cutter.is_over {
            self.text = String::new();
        }
        self.enough = if self.text.len() > CHEAP_TO_CUT { 2 * self.text.len() } else { 0 };
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &(self.cutter.ended + 1)).finish_non_exhaustive()
    }
}
