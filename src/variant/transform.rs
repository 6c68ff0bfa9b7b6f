//! A board turned, mirrored or relabelled, with its regions and rules.

use alloc::vec;
use alloc::vec::Vec;

use rand::RngExt;

use super::about::About;
use super::board::Board;
use super::cell::Cell;
use super::digit::Digit;
use super::footprint::Footprint;
use super::regions::Regions;
use super::rule::{Labels, Rule};
use crate::generate::stream::{Purpose, stream};
use crate::random::{below, shuffle};

/// Why a board cannot be transformed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TransformError {
    /// The labels are not the digits up to this size in some order.
    #[error("the labels must be the digits from 1 to {0}, each once")]
    Labels(usize),
    /// No rule of the same sort says of the new digits what this one says of the old.
    #[error("rule {} ({name}) does not allow these labels", index + 1)]
    Rule {
        /// Its place in [`Board::rules`], counted from 0.
        index: usize,
        /// Its [name](Rule::name).
        name: &'static str,
    },
    /// Overlapping grids have the usual boxes, which are never taller than wide.
    #[error("overlapping grids with oblong boxes cannot be turned on their side")]
    OblongBoxes,
    /// The board [may lack a rule](Board::may_lack_a_rule), which would be left as it was.
    #[error(
        "the puzzle's text may state a rule, which cannot be transformed; give the puzzle with its \"rules\" as data, and without that text"
    )]
    UnreadRule,
}

/// One of the eight ways to lay a square down.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    is_mirrored: bool,
    /// Clockwise, after any mirroring.
    quarter_turns: usize,
}

impl Motion {
    pub const fn numbered(number: usize) -> Self {
        Self { is_mirrored: number >= 4, quarter_turns: number % 4 }
    }

    fn image(self, cell: Cell, (rows, columns): (usize, usize)) -> Cell {
        let (row, from_right) = (cell.row(), columns - 1 - cell.column());
        let (column, from_right) = if self.is_mirrored {
            (from_right, cell.column())
        } else {
            (cell.column(), from_right)
        };
        let from_bottom = rows - 1 - row;
        match self.quarter_turns {
            0 => Cell::new(row, column),
            1 => Cell::new(column, from_bottom),
            2 => Cell::new(from_bottom, from_right),
            _ => Cell::new(from_right, row),
        }
    }

    fn footprint(self, old: &Footprint) -> Result<Footprint, TransformError> {
        let (size, image) = (old.size, |cell| self.image(cell, old.extent()));
        let regions = match old.regions {
            Regions::Boxes { rows, columns } if self.quarter_turns % 2 == 1 => {
                Regions::Boxes { rows: columns, columns: rows }
            }
            Regions::Irregular(ref labels) => {
                let mut moved = labels.clone();
                for (cell, &label) in old.cells().zip(labels) {
                    moved[usize::from(image(cell).id(size))] = label;
                }
                Regions::Irregular(moved)
            }
            Regions::Boxes { .. } | Regions::None => old.regions.clone(),
        };
        let footprint = if !old.overlaps() {
            Footprint::square(size, Some(regions))
        } else if regions == old.regions {
            let first_cell = |&grid: &Cell| old.cells_of(grid).map(image).min();
            Footprint::overlapping(size, &Vec::from_iter(old.grids().iter().filter_map(first_cell)))
        } else {
            return Err(TransformError::OblongBoxes);
        };
        Ok(footprint.expect("a grid fits wherever it is moved"))
    }
}

/// Each of these keeps the solutions, moved or relabelled alike. It also keeps the title and the
/// author, but not a rules text that may speak of cells or digits.
impl Board {
    /// The board turned clockwise by so many quarters.
    ///
    /// ```
    /// use sudokit::variant::Generator;
    ///
    /// let puzzle = Generator::new(1, "6x6 killer".parse()?).generate()?;
    /// assert_eq!(puzzle.givens().turned(1)?.solve()?, puzzle.solution().turned(1)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the board may lack a rule, or if overlapping grids would get upright boxes.
    pub fn turned(&self, quarters: i32) -> Result<Self, TransformError> {
        self.understood()?.moved(Motion::numbered(quarters.rem_euclid(4) as usize))
    }

    /// The board with left and right exchanged.
    ///
    /// # Errors
    ///
    /// Fails if the board may lack a rule.
    pub fn mirrored(&self) -> Result<Self, TransformError> {
        self.understood()?.moved(Motion { is_mirrored: true, quarter_turns: 0 })
    }

    /// The board with `labels[0]` for each 1, `labels[1]` for each 2, and so on.
    ///
    /// | Rules | Labels that they allow |
    /// |---|---|
    /// | distinct, anti-knight, anti-king, palindrome, quadruple, candidates | any |
    /// | odd, even | those that keep odd digits together |
    /// | cage, sum, thermometer, difference, non-consecutive, whisper, renban, between, relation | the digits backwards |
    /// | pair sum, all marked | the same, if each sum is the size plus 1 and there is no ratio |
    /// | arrow, ratio, region sum, sandwich, skyscraper, X-sum | no change |
    ///
    /// # Errors
    ///
    /// Fails unless the labels are the board's digits in an order that each rule allows, or if the
    /// board may lack a rule.
    pub fn relabelled(&self, labels: &[u8]) -> Result<Self, TransformError> {
        let size = self.size();
        if labels.len() != size || !(1..=size as u8).all(|digit| labels.contains(&digit)) {
            return Err(TransformError::Labels(size));
        }
        let labels = Vec::from_iter(labels.iter().copied().filter_map(Digit::new));
        self.understood()?.with_labels(Labels(&labels))
    }

    /// The board turned, mirrored and relabelled at random, as far as its rules allow, and with its boxes
    /// in the same shape. A plain 9x9 gets any [`Isomorphism`](crate::Isomorphism).
    ///
    /// A seed gives the same disguise for ever, and to a puzzle as to its solution.
    ///
    /// # Errors
    ///
    /// Fails if the board may lack a rule.
    pub fn disguised(&self, seed: u64) -> Result<Self, TransformError> {
        let (board, mut rng) = (self.understood()?, stream(seed, Purpose::Disguise, 0, 0, 0));
        if let Some(classic) = board.to_classic() {
            let (isomorphism, about) = (rng.random(), board.about());
            let solution = about.solution.as_deref().and_then(|digits| {
                Some(board.with_digits(digits).ok()?.to_classic()?.transformed(&isomorphism))
            });
            let solution = solution.map(|solution| solution.bytes().into());
            let about = About { solution, ..about.clone() };
            return Ok(Self::from(classic.transformed(&isomorphism)).with_about(about));
        }
        let mut motion = Motion::numbered(below(&mut rng, 8) as usize);
        if matches!(board.regions(), Regions::Boxes { rows, columns } if rows != columns) {
            motion.quarter_turns -= motion.quarter_turns % 2;
        }
        let moved = board.moved(motion)?;
        let mut any = Digit::ALL[..board.size()].to_vec();
        let backwards = Vec::from_iter(any.iter().rev().copied());
        shuffle(&mut rng, &mut any);
        let mut choices = vec![any.clone(), keeping_parity(&any)];
        choices.extend((below(&mut rng, 2) == 1).then_some(backwards));
        let relabelled = choices.iter().find_map(|labels| moved.with_labels(Labels(labels)).ok());
        Ok(relabelled.unwrap_or(moved))
    }

    /// The board without words that a transform could make false, unless it needs them.
    pub(super) fn understood(&self) -> Result<Self, TransformError> {
        let mut board = self.clone();
        // A setter's draft has several solutions, and a title that names the rules that it has.
        let is_just_titled = self.about().rules_text.is_none() && !self.rules().is_empty();
        if !is_just_titled && self.may_lack_a_rule() {
            return Err(TransformError::UnreadRule);
        } else if self.about().may_state_a_rule() {
            board.about_mut().rules_text = None;
        }
        Ok(board)
    }

    pub(super) fn moved(&self, motion: Motion) -> Result<Self, TransformError> {
        let (old, new) = (self.footprint(), motion.footprint(self.footprint())?);
        let image = |cell| motion.image(cell, old.extent());
        let places = Vec::from_iter(old.cells().map(|cell| usize::from(new.id(image(cell)))));
        let rules = self.rules().iter().map(|rule| rule.moved(&image)).collect();
        Ok(self.rebuilt(new, rules, &|digits| {
            let mut moved = digits.to_vec();
            places.iter().zip(digits).for_each(|(&place, &digit)| moved[place] = digit);
            moved
        }))
    }

    pub(super) fn with_labels(&self, labels: Labels<'_>) -> Result<Self, TransformError> {
        let mut rules = Vec::new();
        for (index, rule) in self.rules().iter().enumerate() {
            let error = TransformError::Rule { index, name: rule.name() };
            rules.push(rule.relabelled(labels).ok_or(error)?);
        }
        let label = |&digit: &u8| Digit::new(digit).map_or(0, |digit| labels.of(digit).get());
        Ok(self
            .rebuilt(self.footprint().clone(), rules, &|digits| digits.iter().map(label).collect()))
    }

    /// A board of these parts, with the digits that `change` makes of this one's, and of its solution.
    pub(super) fn rebuilt(
        &self,
        footprint: Footprint,
        rules: Vec<Rule>,
        change: &dyn Fn(&[u8]) -> Vec<u8>,
    ) -> Self {
        const FITS: &str = "a transform keeps within the limits of a board";
        let mut board = Self::empty(footprint);
        rules.into_iter().try_for_each(|rule| board.add_rule(rule)).expect(FITS);
        let solution = self.about().solution.as_deref();
        let solution = solution.filter(|digits| self.with_digits(digits).is_ok()).map(change);
        let about = About { solution, ..self.about().clone() };
        board.with_digits(&change(self.digits())).expect(FITS).with_about(about)
    }
}

/// The digits in an order that has odd ones at odd places, and is otherwise that of `digits`.
pub(super) fn keeping_parity(digits: &[Digit]) -> Vec<Digit> {
    let [mut odd, mut even] =
        [1, 0].map(|rest| digits.iter().copied().filter(move |digit| digit.get() % 2 == rest));
    (0..digits.len())
        .filter_map(|nth| if nth % 2 == 0 { odd.next() } else { even.next() })
        .collect()
}
