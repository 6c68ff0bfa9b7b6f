//! A grid, its rules and its digits.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::{array, fmt, mem};

use super::about::About;
use super::cell::Cell;
use super::digit::Digit;
use super::error::BoardError;
use super::footprint::Footprint;
use super::layout::Layout;
use super::regions::Regions;
use super::rule::{Rule, needless_copies};
use super::shared::Shared;
use crate::engine::{Mask, Model, mask};

/// A size, regions, rules, and any digits that a player can enter, conflicts included.
///
/// It holds any sudoku, so it is the board to use where the kind is not known in advance. A plain
/// 9x9 takes the classic path by itself, with the speed, the hints and the rating of that. A clone is
/// cheap: it copies only the digits.
///
/// ```
/// use sudokit::variant::{Board, Cell, Digit, Rule};
///
/// let mut board = Board::new(6)?;
/// board.add_rule(Rule::AntiKnight)?;
/// board.set("r1c3".parse()?, Digit::ALL[0])?;
/// board.set("r2c5".parse()?, Digit::ALL[0])?;
/// assert!(!board.is_valid());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Board {
    pub(super) path: Path,
    about: Option<Shared<About>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Path {
    /// Every plain 9x9.
    Classic(crate::Board),
    /// Boards that differ only in their digits share the layout.
    General { layout: Shared<Layout>, digits: Vec<u8> },
}

impl Path {
    /// The `digits` must fit the layout.
    fn new(layout: Shared<Layout>, digits: Vec<u8>) -> Self {
        match layout.is_classic() {
            true => Self::Classic(crate::Board::from_bytes(array::from_fn(|cell| digits[cell]))),
            false => Self::General { layout, digits },
        }
    }
}

impl Board {
    /// An empty board of this side with the usual boxes: 2x2, 2x3, 2x4, 3x3, 2x5, 3x4 and so on.
    ///
    /// # Errors
    ///
    /// Fails unless the size is from 4 to 25 and not a prime.
    pub fn new(size: usize) -> Result<Self, BoardError> {
        Footprint::square(size, None).map(Self::empty)
    }

    /// An empty board of this side with other boxes, irregular regions or none.
    ///
    /// # Errors
    ///
    /// Fails unless the size is from 4 to 25 and each region has that many cells.
    pub fn with_regions(size: usize, regions: Regions) -> Result<Self, BoardError> {
        Footprint::square(size, Some(regions)).map(Self::empty)
    }

    /// An empty board of several grids with the usual boxes, which share the cells where they
    /// overlap. Each is given by its top left cell.
    ///
    /// ```
    /// use sudokit::variant::Board;
    ///
    /// let twins = Board::overlapping(9, &["r1c1".parse()?, "r7c7".parse()?])?;
    /// assert_eq!((twins.size(), twins.extent(), twins.cells().len()), (9, (15, 15), 153));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails as [`new`](Self::new) does, and unless each grid starts at the corner of a box, and
    /// together they reach the top and left edges and have at most 625 cells, within `r64c64`.
    pub fn overlapping(size: usize, grids: &[Cell]) -> Result<Self, BoardError> {
        Footprint::overlapping(size, grids).map(Self::empty)
    }

    pub(super) fn empty(footprint: Footprint) -> Self {
        let digits = vec![0; footprint.cell_count()];
        Self { path: Path::new(Shared::new(Layout::new(footprint)), digits), about: None }
    }

    /// The same grid and rules with these digits: one for each of the [`cells`](Self::cells), and 0
    /// for an empty one.
    ///
    /// # Errors
    ///
    /// Fails unless there is one number for each cell, and none exceeds the size.
    pub fn with_digits(&self, digits: &[u8]) -> Result<Self, BoardError> {
        let (expected, size) = (self.digits().len(), self.size());
        if digits.len() != expected {
            return Err(BoardError::CellCount { expected, found: digits.len() });
        }
        // The greatest digit is found in vectors, and its place only if it is too great.
        let greatest = digits.iter().copied().fold(0, u8::max);
        if usize::from(greatest) > size
            && let Some(index) = digits.iter().position(|&digit| usize::from(digit) > size)
        {
            return Err(BoardError::Digit(self.footprint().cell(index), digits[index]));
        }
        let mut board = self.clone();
        board.digits_mut().copy_from_slice(digits);
        Ok(board)
    }

    /// Adds a rule after the others.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if the rule has a cell outside the grid or a number that it
    /// cannot have, such as a cage of two cells with the sum 40.
    pub fn add_rule(&mut self, rule: Rule) -> Result<(), BoardError> {
        self.change_layout(|layout| layout.add_rule(rule))
    }

    /// Takes out the rule at this place of [`rules`](Self::rules), if there is one.
    pub fn remove_rule(&mut self, index: usize) -> Option<Rule> {
        self.change_layout(|layout| layout.remove_rule(index))
    }

    fn change_layout<T>(&mut self, change: impl FnOnce(&mut Layout) -> T) -> T {
        let (mut layout, digits) =
            match mem::replace(&mut self.path, Path::Classic(crate::Board::EMPTY)) {
                Path::Classic(board) => {
                    (Shared::new(Layout::new(Footprint::CLASSIC)), board.bytes().to_vec())
                }
                Path::General { layout, digits } => (layout, digits),
            };
        let result = change(Shared::make_mut(&mut layout));
        self.path = Path::new(layout, digits);
        result
    }

    /// The title, the author, the rules text and the solution that came with the board.
    #[inline]
    pub fn about(&self) -> &About {
        static NOTHING: About = About::NOTHING;
        self.about.as_deref().unwrap_or(&NOTHING)
    }

    /// The same board with this in place of what [came with it](Self::about).
    #[must_use]
    pub fn with_about(self, about: About) -> Self {
        Self { about: (about != About::NOTHING).then(|| Shared::new(about)), ..self }
    }

    pub(super) fn about_mut(&mut self) -> &mut About {
        Shared::make_mut(self.about.get_or_insert_default())
    }

    #[inline]
    pub(super) fn footprint(&self) -> &Footprint {
        static CLASSIC: Footprint = Footprint::CLASSIC;
        match &self.path {
            Path::Classic(_) => &CLASSIC,
            Path::General { layout, .. } => &layout.footprint,
        }
    }

    /// The side of a grid, which is also the greatest digit.
    #[inline]
    pub fn size(&self) -> usize {
        self.footprint().size
    }

    /// The top left cell of each grid, in reading order. Unless grids [overlap](Self::overlapping),
    /// that is just `r1c1`.
    pub fn grids(&self) -> &[Cell] {
        self.footprint().grids()
    }

    /// The number of rows and of columns that the board spans. Where grids overlap, some of those
    /// places may have no cell.
    pub fn extent(&self) -> (usize, usize) {
        self.footprint().extent()
    }

    /// The regions of a grid. A list that only spells out boxes is given as those.
    pub fn regions(&self) -> &Regions {
        &self.footprint().regions
    }

    /// The region of `cell`, from 0. `None` outside the board, or if there are no regions. The boxes
    /// of overlapping grids are numbered throughout, in reading order.
    pub fn region(&self, cell: Cell) -> Option<usize> {
        self.footprint().index(cell).and_then(|_| self.footprint().region(cell))
    }

    /// The rules, in the order in which they were added.
    pub fn rules(&self) -> &[Rule] {
        match &self.path {
            Path::Classic(_) => &[],
            Path::General { layout, .. } => &layout.rules,
        }
    }

    /// The digit of each of the [`cells`](Self::cells), with 0 for an empty cell.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        match &self.path {
            Path::Classic(board) => board.bytes(),
            Path::General { digits, .. } => digits,
        }
    }

    /// None may be set above the size.
    fn digits_mut(&mut self) -> &mut [u8] {
        match &mut self.path {
            Path::Classic(board) => board.bytes_mut(),
            Path::General { digits, .. } => digits,
        }
    }

    /// The cells of the board, in reading order.
    pub fn cells(
        &self,
    ) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Clone + use<> {
        let layout = match &self.path {
            Path::Classic(_) => None,
            Path::General { layout, .. } => Some(layout.clone()),
        };
        (0..self.digits().len()).map(move |index| match &layout {
            Some(layout) => layout.footprint.cell(index),
            None => Cell::from_index(index, 9),
        })
    }

    /// Every cell with its digit, in reading order.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Cell, Option<Digit>)> + ExactSizeIterator + Clone + use<>
    {
        self.cells().zip(Vec::from(self.digits()).into_iter().map(Digit::new))
    }

    /// The digit in `cell`. `None` if it is empty, or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.digits()[self.footprint().index(cell)?])
    }

    /// Puts `digit` in `cell`, whether or not that breaks a rule.
    ///
    /// # Errors
    ///
    /// Fails if the cell or the digit is beyond the size.
    pub fn set(&mut self, cell: Cell, digit: Digit) -> Result<(), BoardError> {
        let index = self.footprint().index(cell).ok_or(BoardError::Outside(cell))?;
        if digit.index() >= self.size() {
            return Err(BoardError::Digit(cell, digit.get()));
        }
        self.digits_mut()[index] = digit.get();
        Ok(())
    }

    /// Empties `cell`. One outside the grid is empty already.
    pub fn clear(&mut self, cell: Cell) {
        if let Some(index) = self.footprint().index(cell) {
            self.digits_mut()[index] = 0;
        }
    }

    /// The number of filled cells.
    pub fn clue_count(&self) -> usize {
        self.digits().iter().filter(|&&digit| digit != 0).count()
    }

    /// The same board as a classic one, if it is 9x9 with the usual boxes and no rules.
    #[inline]
    pub fn to_classic(&self) -> Option<crate::Board> {
        match self.path {
            Path::Classic(board) => Some(board),
            Path::General { .. } => None,
        }
    }

    pub(super) fn model(&self) -> Model {
        self.model_and_starts().0
    }

    /// The constraints of rule `n` are `starts[n]..starts[n + 1]`. A needless copy has none.
    pub(super) fn model_and_starts(&self) -> (Model, Vec<usize>) {
        let (footprint, rules) = (self.footprint(), self.rules());
        let mut model = footprint.houses();
        let mut starts = Vec::with_capacity(rules.len() + 1);
        starts.push(model.constraints.len());
        for (rule, is_needless) in rules.iter().zip(needless_copies(rules)) {
            if !is_needless {
                rule.compile(&mut model, footprint, rules);
            }
            starts.push(model.constraints.len());
        }
        (model, starts)
    }

    /// Each cell's digit, or every digit if it is empty.
    pub(super) fn masks(&self) -> Vec<Mask> {
        let all = mask::all(self.size());
        let mask = |&digit: &u8| if digit == 0 { all } else { mask::of(digit.into()) };
        self.digits().iter().map(mask).collect()
    }

    /// Each cell's digit, or none if it is empty.
    pub(super) fn written(&self) -> Vec<Mask> {
        self.digits().iter().map(|&digit| 1 << digit >> 1).collect()
    }

    /// The same grid and rules with the cells that are settled in `masks`, and nothing about them.
    pub(super) fn with_masks(&self, masks: &[Mask]) -> Self {
        let mut board = Self { path: self.path.clone(), about: None };
        for (digit, &digits) in board.digits_mut().iter_mut().zip(masks) {
            *digit = mask::greatest(mask::if_settled(digits)) as u8;
        }
        board
    }
}

impl From<crate::Board> for Board {
    #[inline]
    fn from(board: crate::Board) -> Self {
        Self { path: Path::Classic(board), about: None }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.path.hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("size", &self.size())
            .field("grids", &self.grids())
            .field("regions", self.regions())
            .field("rules", &self.rules())
            .field("digits", &self.digits())
            .finish()
    }
}
