//! What a technique finds.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use crate::engine::CellId;
use crate::engine::cells::Cells;
use crate::engine::mask::Mask;
use crate::engine::named::Argument;
use crate::vocabulary::Technique;

/// A place in [`Layout::houses`](super::Layout::houses).
pub(crate) type HouseId = usize;
/// A place in the model's constraints.
pub(crate) type ConstraintId = usize;

/// A search for one kind of deduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// In rows and columns, if the grid has no regions.
    HiddenSingleInRegion,
    LastInCage,
    HiddenSingle,
    NakedSingle,
    Among,
    LastCell,
    Pairs,
    Combinations,
    Bounds,
    /// In one house, with one open cell.
    HouseSum,
    Pointing,
    NakedSet(u32),
    HiddenSet(u32),
    Overlap,
    /// In an area, with two open cells on one side.
    AreaSum,
    Leftovers,
    Cases,
    Fish(u32),
    Turbot,
    /// With so many candidates in the pivot.
    Wing(u32),
    Placement,
    /// In an area, with four open cells on either side.
    WideSum,
    /// A technique beyond the levels, or the simplest of them that applies.
    Named(Option<Technique>),
}

/// The premises of a deduction. A *spot* is a cell that has a given digit as a candidate.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pattern {
    /// The placed digit has no other spot in the house.
    HiddenSingle {
        house: HouseId,
    },
    NakedSingle,
    /// The digit goes from each cell that sees all its spots in the house.
    Pointing {
        house: HouseId,
        digit: Mask,
    },
    /// The cells see each other and have only as many digits.
    NakedSet {
        cells: Vec<CellId>,
        digits: Mask,
    },
    /// In the house, the digits have only as many spots.
    HiddenSet {
        house: HouseId,
        cells: Vec<CellId>,
        digits: Mask,
    },
    /// The digit's spots in the `base` lines all lie on the `cover` lines.
    Fish {
        digit: Mask,
        base: Vec<HouseId>,
        cover: Vec<HouseId>,
    },
    /// The first two cells are the digit's spots in one house and the last two in the other, and
    /// the middle two see each other.
    Turbot {
        digit: Mask,
        houses: [HouseId; 2],
        cells: [CellId; 4],
    },
    /// Each wing has `digit` and one other candidate of the pivot, which has no further ones.
    Wing {
        pivot: CellId,
        wings: [CellId; 2],
        digit: Mask,
    },
    /// Some adjacent `lines` and as many `regions` differ by these two sides, which thus hold the
    /// same digits. The first side is in the lines.
    Leftovers {
        lines: Range<HouseId>,
        regions: Vec<HouseId>,
        sides: [Vec<CellId>; 2],
    },
    /// The cell may hold only certain digits.
    Among {
        constraint: ConstraintId,
    },
    /// The struck digits go with no candidate of `partner`.
    Pair {
        constraint: ConstraintId,
        partner: CellId,
    },
    /// The constraint has one open cell.
    LastCell {
        constraint: ConstraintId,
    },
    /// The other cells' least or greatest digits cannot make up for the struck ones.
    Bounds {
        constraint: ConstraintId,
    },
    /// A cage or a run holds one of the `sets`, its settled digits included. Each of them has the
    /// `locked` digits, which their houses have nowhere else.
    Combinations {
        constraint: ConstraintId,
        sets: Vec<Mask>,
        locked: Vec<(HouseId, Mask)>,
    },
    /// The digit is in all the `sets`, as above, or in a quadruple. It goes from each cell that sees
    /// all its spots there, and is placed if it has one.
    Required {
        constraint: ConstraintId,
        digit: Mask,
        sets: Vec<Mask>,
        locked: Vec<(HouseId, Mask)>,
    },
    /// No case of a sandwich, an X-sum or a skyscraper has the struck digits.
    Cases {
        constraint: ConstraintId,
    },
    /// No way to fill the open cells has the struck digits.
    Placement {
        constraint: ConstraintId,
    },
    /// Without the `cages`, the `houses` leave this: the cells `inside` less those `outside`, all
    /// of them open, add up to `total`. Settled cells are taken into account.
    HiddenSum {
        houses: Vec<HouseId>,
        cages: Vec<ConstraintId>,
        inside: Vec<CellId>,
        outside: Vec<CellId>,
        total: i32,
    },
    Named(Box<Argument>),
    /// The one struck candidate would lead to a dead end.
    Trial(Box<Trial>),
}

/// What follows from supposing a digit.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trial {
    pub findings: Vec<Finding>,
    pub dead_end: DeadEnd,
}

/// Why a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DeadEnd {
    NoCandidate(CellId),
    NoPlace(HouseId, Mask),
    /// The constraint's cells are all settled, and do not meet it.
    Broken(ConstraintId),
}

/// A deduction, and the search that made it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub method: Method,
    pub deduction: Deduction,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deduction {
    pub pattern: Pattern,
    /// If there is one, nothing is struck.
    pub placement: Option<(CellId, Mask)>,
    /// Candidates of the position.
    pub strikes: Vec<(CellId, Mask)>,
}

/// Collects what techniques find in a grid of candidates.
pub(crate) struct Findings<'a> {
    pub(super) grid: &'a [Mask],
    /// The grid in which the method last struck all that it found, if there is one.
    pub(super) earlier: Option<&'a [Mask]>,
    pub(super) strikes: Vec<(CellId, Mask)>,
    /// How many of the strikes belong to finished deductions.
    concluded: usize,
    /// Grading does without them.
    deductions: Option<Vec<Deduction>>,
}

impl<'a> Findings<'a> {
    pub(super) fn new(grid: &'a [Mask], keeps_deductions: bool) -> Self {
        Self {
            grid,
            earlier: None,
            strikes: Vec::new(),
            concluded: 0,
            deductions: keeps_deductions.then(Vec::new),
        }
    }

    pub(super) fn get(&self, cell: CellId) -> Mask {
        self.grid[usize::from(cell)]
    }

    /// Whether what rests on these `cells` alone may be new.
    pub(super) fn has_changed(&self, cells: &[CellId]) -> bool {
        self.earlier.is_none_or(|earlier| {
            let loss = |&cell: &CellId| earlier[usize::from(cell)] ^ self.get(cell);
            cells.iter().map(loss).fold(0, |lost, loss| lost | loss) != 0
        })
    }

    pub(super) fn strike(&mut self, cell: CellId, digits: Mask) {
        let digits = digits & self.get(cell);
        if digits != 0 {
            self.strikes.push((cell, digits));
        }
    }

    pub(super) fn strike_all(&mut self, cells: Cells, digits: Mask) {
        cells.iter().for_each(|cell| self.strike(cell, digits));
    }

    /// Ends a deduction, unless it has struck nothing.
    pub(super) fn because(&mut self, pattern: impl FnOnce() -> Pattern) {
        let start = core::mem::replace(&mut self.concluded, self.strikes.len());
        if let Some(deductions) = self.deductions.as_mut().filter(|_| start < self.concluded) {
            let strikes = self.strikes[start..].to_vec();
            deductions.push(Deduction { pattern: pattern(), placement: None, strikes });
        }
    }

    pub(super) fn place(&mut self, cell: CellId, digit: Mask, pattern: impl FnOnce() -> Pattern) {
        self.strikes.push((cell, !digit));
        self.concluded = self.strikes.len();
        if let Some(deductions) = &mut self.deductions {
            let placement = Some((cell, digit));
            deductions.push(Deduction { pattern: pattern(), placement, strikes: Vec::new() });
        }
    }

    /// Places the digit of an open cell if only one is `kept`, and else strikes the others.
    pub(super) fn keep(&mut self, cell: CellId, kept: Mask, pattern: impl FnOnce() -> Pattern) {
        match kept & self.get(cell) {
            digit if digit.is_power_of_two() => self.place(cell, digit, pattern),
            digits => {
                self.strike(cell, !digits);
                self.because(pattern);
            }
        }
    }

    pub(super) fn into_deductions(self) -> Vec<Deduction> {
        self.deductions.unwrap_or_default()
    }
}
