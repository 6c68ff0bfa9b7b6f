//! Arguments about the whole grid, which a search would take very long to replace by guesses.
//!
//! They match the cells of each group with digits, and each digit's rows with columns and regions.
//! They also eliminate over all sums modulo 2, 3 and a large prime, with those of houses and dots.

use alloc::vec;
use alloc::vec::Vec;

use super::equation::Equation;
use super::tiling::Tiling;
use crate::engine::filter::Filter;
use crate::engine::{CellId, Constraint, Mask, Model, mask};
use crate::stop::{self, Stop, Stopped};

/// Sums that agree modulo this prime all but surely agree. Its square fits in 32 bits.
const LARGE_PRIME: u32 = 65_521;

/// Whether counting or adding up shows that there is no solution with the candidates in `grid`.
pub(in crate::engine) fn is_refuted(
    model: &Model,
    grid: &[Mask],
    stop: Stop<'_>,
) -> Result<bool, Stopped> {
    Ok(lacks_room(model, grid)
        || sums_clash::<2>(model, grid, stop)?
        || sums_clash::<3>(model, grid, stop)?
        || sums_clash::<LARGE_PRIME>(model, grid, stop)?)
}

/// Whether some digit cannot pair off the rows with the columns, or either with the regions.
fn lacks_room(model: &Model, grid: &[Mask]) -> bool {
    let tilings = Tiling::all(model);
    let cannot_pair = |first: &Tiling, second: &Tiling, digit: Mask| {
        let mut partners = vec![0; model.size];
        for (cell, _) in (0..).zip(grid).filter(|&(_, digits)| digits & digit != 0) {
            partners[first.house_of(cell)] |= 1 << second.house_of(cell);
        }
        Filter::Distinct.narrow(&mut partners).is_none()
    };
    let mut pairs =
        (1..tilings.len()).flat_map(|first| (0..first).map(move |second| (first, second)));
    pairs.any(|(first, second)| {
        let mut digits = mask::singles(mask::all(model.size));
        digits.any(|digit| cannot_pair(&tilings[first], &tilings[second], digit))
    })
}

/// Whether some multiples of the sums add up to a falsehood modulo `P`, by Gaussian elimination.
/// A cell whose candidates all leave one remainder counts as that number.
fn sums_clash<const P: u32>(model: &Model, grid: &[Mask], stop: Stop<'_>) -> Result<bool, Stopped> {
    let known: Vec<_> =
        grid.iter().map(|&digits| remainder::<P>(mask::singles(digits).map(mask::least))).collect();
    let sums = model.constraints.iter().filter_map(|constraint| sum::<P>(model, grid, constraint));
    // A row has each cell's weight, and then the total. By cell, the row that starts there.
    let mut rows: Vec<Option<Vec<u32>>> = vec![None; grid.len()];
    // The limit bounds the work on a board with very many.
    'sums: for Equation { terms, mut total } in sums.take(4 * grid.len()) {
        stop::check(stop)?;
        let mut row = vec![0; grid.len() + 1];
        for (cell, weight) in terms {
            match known[usize::from(cell)] {
                Some(value) => total -= weight * value,
                None => row[usize::from(cell)] = weight.rem_euclid(P as i32) as u32,
            }
        }
        row[grid.len()] = total.rem_euclid(P as i32) as u32;
        for cell in 0..grid.len() {
            match &rows[cell] {
                _ if row[cell] == 0 => {}
                Some(other) => {
                    let (scale, times) = (other[cell], P - row[cell]);
                    for (own, other) in row[cell..].iter_mut().zip(&other[cell..]) {
                        *own = (*own * scale % P + other * times) % P;
                    }
                }
                None => {
                    rows[cell] = Some(row);
                    continue 'sums;
                }
            }
        }
        if row[grid.len()] != 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The sum that a constraint fixes modulo `P`, if there is one.
fn sum<const P: u32>(model: &Model, grid: &[Mask], constraint: &Constraint) -> Option<Equation> {
    let get = |cell: CellId| grid[usize::from(cell)];
    if let Constraint::Sum(terms, total) = constraint {
        Some(Equation { terms: terms.clone(), total: *total })
    } else if let Constraint::Pair([first, second], table) = *constraint {
        [1, -1].into_iter().find_map(|sign| {
            let totals = mask::singles(get(first)).flat_map(|a| {
                let partners = mask::singles(model.table(table).partners(a) & get(second));
                partners.map(move |b| mask::least(a) + sign * mask::least(b))
            });
            Some(Equation {
                terms: vec![(first, 1), (second, sign)],
                total: remainder::<P>(totals)?,
            })
        })
    } else {
        // A house, or any other group with only as many digits as cells.
        let cells = model.group(constraint)?;
        let digits = cells.iter().fold(0, |all, &cell| all | get(cell));
        (digits.count_ones() as usize == cells.len()).then(|| Equation {
            terms: cells.iter().map(|&cell| (cell, 1)).collect(),
            total: mask::singles(digits).map(mask::least).sum(),
        })
    }
}

/// The remainder that all the `numbers` leave, if they leave the same.
fn remainder<const P: u32>(numbers: impl Iterator<Item = i32>) -> Option<i32> {
    let mut remainders = numbers.map(|number| number.rem_euclid(P as i32));
    let first = remainders.next()?;
    remainders.all(|remainder| remainder == first).then_some(first)
}
