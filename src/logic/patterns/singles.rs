//! Hidden and naked singles, found for the whole board at once.

use crate::logic::candidates::Candidates;
use crate::logic::marks::PencilMarks;
use crate::logic::step::Step;
use crate::vocabulary::{CellSet, Digit, House, HouseKind, Technique};

/// For each bit, whether it was counted at least once, and at least twice.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: u128,
    twice: u128,
}

impl Tally {
    #[inline(always)]
    fn of(cells: CellSet) -> Self {
        Self { once: cells.bits(), twice: 0 }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let twice = self.twice | other.twice | self.once & other.once;
        Self { once: self.once | other.once, twice }
    }

    /// Adds to each cell the two that come `stride` and twice `stride` cells after it.
    #[inline(always)]
    fn gather(self, stride: u32) -> Self {
        let shifted = |by| Self { once: self.once >> by, twice: self.twice >> by };
        self.plus(shifted(stride)).plus(shifted(2 * stride))
    }

    #[inline(always)]
    fn exactly_once(self) -> u128 {
        self.once & !self.twice
    }
}

/// Those of a digit's `spots` that are alone in their house of this `kind`.
///
/// Any house is three runs of three cells. Two gathers count its spots in its first cell, and
/// multiplying by the shape of the house spreads the verdict back over it.
#[inline(always)]
pub(in crate::logic) fn hidden(spots: CellSet, kind: HouseKind) -> CellSet {
    const fn first(kind: HouseKind) -> u128 {
        House::of(kind, 0).cells().bits()
    }
    const BOX_CORNERS: u128 = 0b1001001 * (1 | 1 << 27 | 1 << 54);
    let (strides, first_cells, shape) = match kind {
        HouseKind::Box => ([1, 9], BOX_CORNERS, const { first(HouseKind::Box) }),
        HouseKind::Row => const { ([1, 3], first(HouseKind::Column), first(HouseKind::Row)) },
        HouseKind::Column => const { ([9, 27], first(HouseKind::Row), first(HouseKind::Column)) },
    };
    let alone = Tally::of(spots).gather(strides[0]).gather(strides[1]).exactly_once() & first_cells;
    spots & CellSet::from_bits(alone * shape)
}

/// The hidden singles of every digit in houses of these `kinds`.
#[inline(always)]
pub(in crate::logic) fn hidden_in(marks: &PencilMarks, kinds: &[HouseKind]) -> Candidates {
    let mut singles = Candidates::NONE;
    for &kind in kinds {
        Digit::ALL.into_iter().for_each(|digit| singles[digit] |= hidden(marks.spots[digit], kind));
    }
    singles
}

/// The cells with one candidate.
#[inline]
pub(in crate::logic) fn naked(marks: &PencilMarks) -> CellSet {
    let tally = marks.spots.0.iter().fold(Tally::default(), |sum, &next| sum.plus(Tally::of(next)));
    CellSet::from_bits(tally.exactly_once())
}

/// Every single as a step, simplest kind first.
pub(in crate::logic) fn steps(marks: &PencilMarks) -> impl Iterator<Item = Step> {
    let of_kind = move |kind, digit| {
        let technique = match kind {
            HouseKind::Box => Technique::HiddenSingleInBox,
            _ => Technique::HiddenSingleInLine,
        };
        hidden(marks.spots[digit], kind).iter().map(move |cell| {
            let house = cell.houses()[kind as usize];
            Step::new(technique, cell, digit).within([house]).placing(cell, digit)
        })
    };
    let in_houses = [HouseKind::Box, HouseKind::Row, HouseKind::Column]
        .into_iter()
        .flat_map(move |kind| Digit::ALL.into_iter().flat_map(move |digit| of_kind(kind, digit)));
    in_houses.chain(naked(marks).iter().filter_map(|cell| {
        let digit = marks.candidates(cell).first()?;
        Some(Step::new(Technique::NakedSingle, cell, digit).placing(cell, digit))
    }))
}

/// Fills the `allowed` kinds of single until none is left. The order makes no difference.
#[inline]
pub(in crate::logic) fn fill_all(marks: &mut PencilMarks, allowed: impl Fn(Technique) -> bool) {
    let in_boxes = allowed(Technique::HiddenSingleInBox);
    let in_lines = allowed(Technique::HiddenSingleInLine);
    let in_cells = allowed(Technique::NakedSingle);
    loop {
        let before = marks.empty;
        let lone = if in_cells { naked(marks) } else { CellSet::EMPTY };
        for digit in Digit::ALL {
            let spots = marks.spots[digit];
            if spots.is_empty() {
                continue;
            }
            let mut singles = lone;
            if in_boxes {
                singles |= hidden(spots, HouseKind::Box);
            }
            if in_lines {
                singles |= hidden(spots, HouseKind::Row) | hidden(spots, HouseKind::Column);
            }
            marks.fill(singles, digit);
        }
        if marks.empty == before {
            return;
        }
    }
}
