//! The scale of Sudoku Explainer 1.2.1: take the first entry of a fixed list that can do anything,
//! and start again at the top. Ratings are in tenths.
//!
//! Sudoku Explainer carries out one deduction at a time. Up to the XYZ-Wing, a deduction that is
//! put off is never lost: it stays, or shrinks to one that comes earlier in the list. So these
//! entries end in the same position in any order, and are carried out in bulk. From unique
//! rectangles on, the choice of step can change the rating, and it is made exactly as there.

use super::price::{self, *};
use super::{Rated, Search};
use crate::board::Board;
use crate::logic::candidates::{Candidates, count};
use crate::logic::grid::{Grid, cells_at};
use crate::logic::marks::PencilMarks;
use crate::logic::patterns::{self, GO_ON, sets, singles};
use crate::logic::rating::{Rating, Ratings};
use crate::logic::step::Step;
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Technique::{self, *};
use crate::vocabulary::{CellSet, House, HouseKind, Level, bits};

enum Entry {
    /// Places the singles that a pattern would uncover, but keeps no elimination. It has nothing to
    /// add once the rating has reached the pattern's full price.
    Direct {
        find: fn(&Grid) -> Candidates,
        full_price: u8,
    },
    NakedSingles,
    All(Technique),
    First(Technique),
    Best(Search),
}

/// The list after the hidden singles, with the least rating of each entry.
const LIST: [(u8, Entry); 25] = [
    (DIRECT_POINTING, Entry::Direct { find: direct_pointing, full_price: POINTING }),
    (
        DIRECT_HIDDEN_PAIR,
        Entry::Direct { find: |grid| direct_hidden_sets(grid, 2), full_price: HIDDEN_PAIR },
    ),
    (NAKED_SINGLE, Entry::NakedSingles),
    (
        DIRECT_HIDDEN_TRIPLE,
        Entry::Direct { find: |grid| direct_hidden_sets(grid, 3), full_price: HIDDEN_TRIPLE },
    ),
    (POINTING, Entry::All(Pointing)),
    (CLAIMING, Entry::All(Claiming)),
    (NAKED_PAIR, Entry::All(NakedPair)),
    (X_WING, Entry::All(XWing)),
    (HIDDEN_PAIR, Entry::All(HiddenPair)),
    (NAKED_TRIPLE, Entry::All(NakedTriple)),
    (SWORDFISH, Entry::All(Swordfish)),
    (HIDDEN_TRIPLE, Entry::All(HiddenTriple)),
    (XY_WING, Entry::All(XyWing)),
    (XYZ_WING, Entry::All(XyzWing)),
    (RECTANGLE, Entry::Best(super::unique_loop)),
    (NAKED_QUAD, Entry::First(NakedQuad)),
    (JELLYFISH, Entry::First(Jellyfish)),
    (HIDDEN_QUAD, Entry::First(HiddenQuad)),
    (GRAVE, Entry::Best(super::grave)),
    (ALIGNED_PAIR, Entry::Best(super::aligned_pair)),
    (CYCLE, Entry::Best(super::cycle_or_chain)),
    (ALIGNED_TRIPLET, Entry::Best(super::aligned_triplet)),
    (NISHIO, Entry::Best(super::nishio)),
    (MULTIPLE_CHAINS, Entry::Best(super::multiple_chains)),
    (DYNAMIC_CHAINS, Entry::Best(super::dynamic_chains)),
];

/// The exact ratings that a puzzle of this level can have, in tenths.
pub(crate) fn possible_ratings(level: Level) -> impl Iterator<Item = u8> {
    price::at(level).filter(|tenths| {
        [LAST_CELL, SINGLE_IN_BOX, SINGLE_IN_LINE].contains(tenths)
            || LIST.iter().any(|(least, _)| least == tenths)
            || GROWING.iter().any(|prices| prices.contains(tenths))
    })
}

/// ER, EP and ED. All three are 0.0 for a full board.
pub(crate) fn ratings(
    givens: &Board,
    solution: &Board,
    stop: Stop<'_>,
) -> Result<Ratings, Stopped> {
    rate(givens, solution, u8::MAX, stop)
}

/// The rating of `givens`, which have one solution, or `None` as soon as it must exceed `ceiling`
/// or take more than dynamic chains. Orders rest on that, even if harder chains are added.
pub(crate) fn rating_up_to(givens: &Board, solution: &Board, ceiling: Rating) -> Option<Rating> {
    let rating = stop::never(|stop| rate(givens, solution, ceiling.tenths(), stop)).er;
    (rating <= ceiling && !rating.is_lower_bound()).then_some(rating)
}

/// Settles for lower bounds once the rating must exceed `ceiling`.
fn rate(givens: &Board, solution: &Board, ceiling: u8, stop: Stop<'_>) -> Result<Ratings, Stopped> {
    let mut marks = PencilMarks::new(givens);
    let empty_at_first = marks.empty;
    let (mut highest, mut ep, mut ed) = (0, None, None);
    let er = loop {
        // Singles that are paid for already need not wait their turn.
        singles::fill_all(&mut marks, |single| match single {
            HiddenSingleInBox => highest >= SINGLE_IN_BOX,
            HiddenSingleInLine => highest >= SINGLE_IN_LINE,
            _ => highest >= NAKED_SINGLE,
        });
        if marks.empty != empty_at_first {
            ep.get_or_insert(Rating::from_tenths(highest));
        }
        if marks.is_full() {
            break Rating::from_tenths(highest);
        }
        match advance(&mut marks, solution, highest, ceiling, stop)? {
            Advance::Took(tenths) if tenths <= ceiling => highest = highest.max(tenths),
            Advance::Took(least) | Advance::Stalled(least) => {
                break Rating::at_least(highest.max(least));
            }
        }
        ed.get_or_insert(Rating::from_tenths(highest));
    };
    Ok(Ratings { er, ep: ep.unwrap_or(er), ed: ed.unwrap_or(er) })
}

/// The outcome of going through the list once.
enum Advance {
    /// An entry was carried out, and has this rating.
    Took(u8),
    /// None was, and those that were not tried have at least this rating.
    Stalled(u8),
}

/// Carries out the first entry up to `ceiling` that can do anything.
fn advance(
    marks: &mut PencilMarks,
    solution: &Board,
    highest: u8,
    ceiling: u8,
    stop: Stop<'_>,
) -> Result<Advance, Stopped> {
    if highest < SINGLE_IN_LINE {
        let kinds = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
        let [in_box, in_row, in_column] = kinds.map(|kind| singles::hidden(marks.empty, kind));
        if marks.fill_each(Candidates([in_box | in_row | in_column; 9])) {
            return Ok(Advance::Took(LAST_CELL));
        }
        for (kind, tenths) in kinds.into_iter().zip([SINGLE_IN_BOX, SINGLE_IN_LINE, SINGLE_IN_LINE])
        {
            if marks.fill_each(singles::hidden_in(marks, &[kind])) {
                return Ok(Advance::Took(tenths));
            }
        }
    }
    let grid = Grid::new(marks);
    for &(least, ref entry) in &LIST {
        if least > ceiling {
            return Ok(Advance::Stalled(least));
        }
        let mut take = |Rated { step, tenths }| {
            marks.apply(&step);
            tenths
        };
        let tenths = match *entry {
            Entry::Best(search) => {
                stop::check(stop)?;
                search(&grid, solution).map(take)
            }
            Entry::First(quad) => {
                first(quad, &grid).map(|step| take(Rated { step, tenths: least }))
            }
            Entry::All(technique) => {
                patterns::eliminate_all(technique, &grid, marks).then_some(least)
            }
            Entry::NakedSingles => {
                marks.fill_each(Candidates([singles::naked(marks); 9])).then_some(least)
            }
            Entry::Direct { find, full_price } => {
                (highest < full_price && marks.fill_each(find(&grid))).then_some(least)
            }
        };
        if let Some(tenths) = tenths {
            return Ok(Advance::Took(tenths));
        }
    }
    Ok(Advance::Stalled(BEYOND))
}

/// The instance that Sudoku Explainer meets first. It scans fish by their lines, not by digit.
fn first(technique: Technique, grid: &Grid) -> Option<Step> {
    if technique != Jellyfish {
        return patterns::first(technique, grid);
    }
    let order = |fish: &Step| {
        let lines = fish.houses().take(4).map(|line| 1u16 << line.index()).sum::<u16>();
        (fish.houses().next().map(House::kind) == Some(HouseKind::Row), lines)
    };
    let mut first: Option<Step> = None;
    patterns::for_each(technique, grid, |fish| {
        if first.as_ref().is_none_or(|first| order(&fish) < order(first)) {
            first = Some(fish);
        }
    });
    first
}

/// The hidden singles in a box that one pointing would uncover.
fn direct_pointing(grid: &Grid) -> Candidates {
    let mut placements = Candidates::NONE;
    patterns::for_each(Pointing, grid, |step| {
        for digit in step.digits {
            let left = grid.spots[digit] - step.eliminations[digit];
            placements[digit] |= singles::hidden(left, HouseKind::Box);
        }
    });
    placements
}

/// The hidden singles that one hidden set would uncover in its own house.
fn direct_hidden_sets(grid: &Grid, size: usize) -> Candidates {
    let mut placements = Candidates::NONE;
    for house in House::ALL {
        let positions = grid.positions_by_digit(house);
        let _ = sets::locked_sets(positions, size, &mut |set| {
            for other in bits(!set.members & 0x1ff) {
                let left = positions[other] & !set.union;
                if count(left) == 1 {
                    placements.0[other] |= cells_at(house, left).collect::<CellSet>();
                }
            }
            GO_ON
        });
    }
    placements
}
