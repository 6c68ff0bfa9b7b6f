//! A grid, its rules and its digits.

// Boards that differ only in their digits share the rest. Small processors lack atomic counts.
#[cfg(not(target_has_atomic = "ptr"))]
pub(super) use alloc::rc::Rc as Shared;
#[cfg(target_has_atomic = "ptr")]
pub(super) use alloc::sync::Arc as Shared;
use alloc::vec;
use alloc::vec::Vec;

use super::cell::Cell;
use super::digit::Digit;
use super::error::{BoardError, RuleError};
use super::geometry::MIN_SIZE;
use super::regions::Regions;
use super::rule::Rule;
use crate::engine::{MAX_SIZE, Mask, Model, mask};

const MOST_RULES: usize = 10_000;
const MOST_WEIGHT: usize = 200_000;

/// A size, regions, rules, and any digits that a player can enter, conflicts included.
///
/// A clone is cheap: it copies only the digits.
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    layout: Shared<Layout>,
    digits: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Layout {
    size: usize,
    regions: Regions,
    rules: Vec<Rule>,
    weight: usize,
}

impl Board {
    /// An empty board of this side with the usual boxes: 2x2, 2x3, 2x4, 3x3, 2x5, 3x4 and so on.
    ///
    /// # Errors
    ///
    /// Fails unless the size is from 4 to 25 and not a prime.
    pub fn new(size: usize) -> Result<Self, BoardError> {
        check_size(size)?;
        Self::with_regions(size, Regions::usual(size).ok_or(BoardError::NoBoxes(size))?)
    }

    /// An empty board of this side with other boxes, irregular regions or none.
    ///
    /// # Errors
    ///
    /// Fails unless the size is from 4 to 25 and each region has that many cells.
    pub fn with_regions(size: usize, regions: Regions) -> Result<Self, BoardError> {
        check_size(size)?;
        let layout = Layout { size, regions: regions.checked(size)?, rules: Vec::new(), weight: 0 };
        Ok(Self { layout: Shared::new(layout), digits: vec![0; size * size] })
    }

    /// The same grid and rules with these digits, in reading order and with 0 for an empty cell.
    ///
    /// # Errors
    ///
    /// Fails unless there is one number for each cell, and none exceeds the size.
    pub fn with_digits(&self, digits: &[u8]) -> Result<Self, BoardError> {
        if digits.len() != self.digits.len() {
            return Err(BoardError::CellCount { expected: self.digits.len(), found: digits.len() });
        }
        match self.cells().zip(digits).find(|&(_, &digit)| usize::from(digit) > self.size()) {
            Some((cell, &digit)) => Err(BoardError::Digit(cell, digit)),
            None => Ok(Self { layout: self.layout.clone(), digits: digits.to_vec() }),
        }
    }

    /// Adds a rule after the others.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if the rule has a cell outside the grid or a number that it
    /// cannot have, such as a cage of two cells with the sum 40.
    pub fn add_rule(&mut self, rule: Rule) -> Result<(), BoardError> {
        let index = self.rules().len();
        let error = |cause| BoardError::Rule { index, name: rule.name(), cause };
        rule.check(self.size(), self.regions()).map_err(error)?;
        let weight = self.layout.weight + rule.weight(self.size());
        if index == MOST_RULES || weight > MOST_WEIGHT {
            return Err(error(RuleError::TooMany));
        }
        let layout = Shared::make_mut(&mut self.layout);
        layout.rules.push(rule);
        layout.weight = weight;
        Ok(())
    }

    /// Takes out the rule at this place of [`rules`](Self::rules), if there is one.
    pub fn remove_rule(&mut self, index: usize) -> Option<Rule> {
        let weight = self.rules().get(index)?.weight(self.size());
        let layout = Shared::make_mut(&mut self.layout);
        layout.weight -= weight;
        Some(layout.rules.remove(index))
    }

    /// The side of the grid, which is also the greatest digit.
    pub fn size(&self) -> usize {
        self.layout.size
    }

    /// The regions. A list that only spells out boxes is given as those.
    pub fn regions(&self) -> &Regions {
        &self.layout.regions
    }

    /// The region of `cell`, from 0. `None` outside the grid, or if there are no regions.
    pub fn region(&self, cell: Cell) -> Option<usize> {
        cell.index(self.size()).and_then(|_| self.regions().of(cell, self.size()))
    }

    /// The rules, in the order in which they were added.
    pub fn rules(&self) -> &[Rule] {
        &self.layout.rules
    }

    /// The digits in reading order, with 0 for an empty cell.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The cells of the grid, in reading order.
    pub fn cells(
        &self,
    ) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Clone + use<> {
        Cell::all(self.size())
    }

    /// Every cell with its digit, in reading order.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Cell, Option<Digit>)> + ExactSizeIterator + Clone + use<>
    {
        self.cells().zip(self.digits.clone().into_iter().map(Digit::new))
    }

    /// The digit in `cell`. `None` if it is empty, or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.digits[cell.index(self.size())?])
    }

    /// Puts `digit` in `cell`, whether or not that breaks a rule.
    ///
    /// # Errors
    ///
    /// Fails if the cell or the digit is beyond the size.
    pub fn set(&mut self, cell: Cell, digit: Digit) -> Result<(), BoardError> {
        let index = cell.index(self.size()).ok_or(BoardError::Outside(cell))?;
        if digit.index() >= self.size() {
            return Err(BoardError::Digit(cell, digit.get()));
        }
        self.digits[index] = digit.get();
        Ok(())
    }

    /// Empties `cell`. One outside the grid is empty already.
    pub fn clear(&mut self, cell: Cell) {
        if let Some(index) = cell.index(self.size()) {
            self.digits[index] = 0;
        }
    }

    /// The number of filled cells.
    pub fn clue_count(&self) -> usize {
        self.digits.iter().filter(|&&digit| digit != 0).count()
    }

    /// The same board as a classic one, if it is 9x9 with the usual boxes and no rules.
    pub fn to_classic(&self) -> Option<crate::Board> {
        let digits = <[u8; 81]>::try_from(self.digits()).ok()?;
        let is_plain = *self.regions() == CLASSIC_BOXES && self.rules().is_empty();
        is_plain.then(|| crate::Board::from_bytes(digits))
    }

    /// The houses alone.
    pub(super) fn houses(&self) -> Model {
        let size = self.size();
        Model::new(size, |cell| self.regions().of(Cell::from_index(cell, size), size))
    }

    pub(super) fn model(&self) -> Model {
        let mut model = self.houses();
        self.rules().iter().for_each(|rule| rule.compile(&mut model, self.regions(), self.rules()));
        model
    }

    /// Each cell's digit, or every digit if it is empty.
    pub(super) fn masks(&self) -> Vec<Mask> {
        let all = mask::all(self.size());
        self.digits.iter().map(|&it| if it == 0 { all } else { mask::of(it.into()) }).collect()
    }

    /// Each cell's digit, or none if it is empty.
    pub(super) fn written(&self) -> Vec<Mask> {
        self.digits.iter().map(|&digit| 1 << digit >> 1).collect()
    }

    /// The same grid and rules with the cells that are settled in `masks`.
    pub(super) fn with_masks(&self, masks: &[Mask]) -> Self {
        let digits = masks.iter().map(|&digits| mask::greatest(mask::if_settled(digits)) as u8);
        Self { layout: self.layout.clone(), digits: digits.collect() }
    }
}

const CLASSIC_BOXES: Regions = Regions::Boxes { rows: 3, columns: 3 };

impl From<crate::Board> for Board {
    fn from(board: crate::Board) -> Self {
        let layout = Layout { size: 9, regions: CLASSIC_BOXES, rules: Vec::new(), weight: 0 };
        Self { layout: Shared::new(layout), digits: board.bytes().to_vec() }
    }
}

fn check_size(size: usize) -> Result<(), BoardError> {
    (MIN_SIZE..=MAX_SIZE).contains(&size).then_some(()).ok_or(BoardError::Size(size))
}
