//! How hard a puzzle is.

use alloc::vec::Vec;

use super::board::Board;
use super::puzzle::Puzzle;
use super::stoppable::{Stoppable, Undecided};
use crate::engine::logic::{self, Layout};
use crate::logic::Rating;
use crate::logic::beyond::Difficulty;
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Level;

/// All measures of how hard a puzzle is. Only a plain 9x9 has a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grade {
    /// The [level](Puzzle::level).
    pub level: Level,
    /// The [rating](crate::Puzzle::rating) on the scale of Sudoku Explainer.
    pub rating: Option<Rating>,
    /// The [effort](Puzzle::effort).
    pub effort: u32,
}

impl Puzzle {
    /// How hard the puzzle is, by the techniques that solve it. On plain 9x9 it is the classic level.
    ///
    /// A *house* is a group that holds every digit: a row, column, region, diagonal or window. Two
    /// cells *see* each other if any rule makes them differ. A cell is *open* while it has several
    /// candidates. The first row that fits decides, and from Medium on each adds to the one before.
    ///
    /// | Level | Every layout | Cages | Other clues |
    /// |---|---|---|---|
    /// | Easy | 4/9 of the cells given, and at most 8 waves of hidden singles in regions | a wave also fills a cage's last empty cell | |
    /// | Medium | naked and hidden singles | combinations; a house's hidden sum with 1 open cell | allowed digits; pairs; bounds; a clue's last open cell |
    /// | Hard | pointing; naked and hidden pairs and triples; leftovers | overlap; an area's hidden sum with 2 open cells on one side | overlap for renbans and quadruples; cases |
    /// | Expert | quads; fish of 2 to 4 lines; XY-Wing, XYZ-Wing; turbot fish | placement; hidden sums with up to 4 open cells | placement |
    /// | Extreme | none of these | | |
    ///
    /// | Technique | Result |
    /// |---|---|
    /// | Waves | Without regions, a wave takes the hidden singles of rows and columns. |
    /// | Pointing | A digit goes from each cell that sees all its spots in a house. |
    /// | Naked set | Some cells see each other and have only as many digits. These go from each cell that sees them all. |
    /// | Leftovers | Adjacent lines and as many regions differ by at most 5 cells on each side. A digit missing from one side leaves the other, and one settled on one side is placed on the other if it has one spot there. |
    /// | Combinations | In a cage with at most 9 open cells, a set of digits with the right sum is alive if each cell has a candidate in it and each of its digits has a spot. Cells keep the digits of live sets. |
    /// | Overlap | A live set must also have each digit that some house has only in the cage. A digit of every live set points, and is placed if it has one spot. A renban's sets are its runs, and a quadruple's digits point alike. |
    /// | Hidden sum | An area is a house, adjacent rows or columns, or two regions that share an edge. A cage that crosses its border counts either by its cells inside, or by its sum less those outside. What is left is solved by placement. Cages that overlap another take no part. |
    /// | Placement | A clue has at most 5 open cells. A candidate stays if the others can complete the clue, differing where they see each other. |
    /// | Pairs | Under a rule on two cells, such as a dot or a step of a thermometer, a candidate stays if the other cell has a partner for it. |
    /// | Bounds | In an arrow or another sum, a digit goes if the other cells' least or greatest candidates cannot make up for it. A between line keeps what the line alone allows. |
    /// | Cases | A sandwich is tried for each place of its crusts, and an X-sum for each first digit, with combinations if at most 5 of the summed cells are open. A skyscraper follows the tallest digit so far. |
    ///
    /// Whatever a technique rules out, it or another of its level still rules out after further
    /// candidates have gone. So each level has one end state, whatever the order of the steps and
    /// however the grid is turned.
    #[must_use]
    pub fn level(&self) -> Level {
        stop::never(|stop| level(self, stop))
    }

    /// The [rating](crate::Puzzle::rating), which only a plain 9x9 has.
    #[must_use]
    pub fn rating(&self) -> Option<Rating> {
        Some(self.to_classic()?.rating())
    }

    /// How much work the puzzle is for a person, to order puzzles of one kind within a level. On plain
    /// 9x9 it is the [classic effort](crate::Puzzle::effort). That of any other puzzle stays the same
    /// when the grid is turned or mirrored. It may change between releases.
    ///
    /// That one is the classic sum without the rating, with a cage's last cell among the singles.
    /// Each round of eliminations adds the empty cells once at Medium, twice at Hard, 4 times at
    /// Expert, and 16 times where those techniques stall.
    #[must_use]
    pub fn effort(&self) -> u32 {
        stop::never(|stop| effort(self, stop))
    }

    /// The level, the rating and the effort, the last two for the cost of one.
    ///
    /// ```
    /// use sudokit::variant::Generator;
    ///
    /// assert!(Generator::new(42, "9x9".parse()?).generate()?.grade().rating.is_some());
    /// assert!(Generator::new(42, "6x6".parse()?).generate()?.grade().rating.is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn grade(&self) -> Grade {
        stop::never(|stop| grade(self, stop))
    }
}

impl<F: FnMut() -> bool> Stoppable<'_, Puzzle, F> {
    /// Like [`Puzzle::level`].
    ///
    /// # Errors
    ///
    /// Fails if the work is stopped.
    pub fn level(&mut self) -> Result<Level, Undecided> {
        self.run(level)
    }

    /// Like [`Puzzle::grade`].
    ///
    /// # Errors
    ///
    /// Fails if the work is stopped.
    pub fn grade(&mut self) -> Result<Grade, Undecided> {
        self.run(grade)
    }
}

fn level(puzzle: &Puzzle, stop: Stop<'_>) -> Result<Level, Stopped> {
    match puzzle.to_classic() {
        Some(classic) => Ok(classic.level()),
        None => logic::level(&Layout::new(puzzle.givens.model()), &puzzle.givens.written(), stop),
    }
}

fn grade(puzzle: &Puzzle, stop: Stop<'_>) -> Result<Grade, Stopped> {
    if let Some(classic) = puzzle.to_classic() {
        let Difficulty { rating, effort } = classic.difficulty_until(stop)?;
        return Ok(Grade { level: classic.level(), rating: Some(rating), effort });
    }
    Ok(Grade { level: level(puzzle, stop)?, rating: None, effort: effort(puzzle, stop)? })
}

fn effort(puzzle: &Puzzle, stop: Stop<'_>) -> Result<u32, Stopped> {
    if let Some(classic) = puzzle.to_classic() {
        return Ok(classic.difficulty_until(stop)?.effort);
    }
    let layout = Layout::new(puzzle.givens.model());
    logic::effort(&layout, &puzzle.givens.written(), &puzzle.solution().written(), stop)
}

/// For tests: each cell's candidates once the techniques up to `level` stall on a board that has a
/// solution, as grading finds them and in the order that `pick` chooses.
pub fn end_states(
    board: &Board,
    level: Level,
    pick: &mut dyn FnMut(usize) -> usize,
) -> [Vec<u32>; 2] {
    let (layout, givens) = (Layout::new(board.model()), board.written());
    [
        stop::never(|stop| logic::end_state(&layout, &givens, level, stop)),
        logic::end_in_any_order(&layout, &givens, level, pick),
    ]
    .map(|end| end.grid)
}
