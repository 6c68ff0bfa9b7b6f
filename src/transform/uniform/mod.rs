//! Solved grids, each exactly as likely as any other.
//!
//! A grid is three bands that share out the digits of every column. A draw has four steps:
//!
//! 1. Pick the digits in each column of the top band, as one of 44 [`classes`], weighted by
//!    its number of grids.
//! 2. Pick how each stack [`splits`] its other digits between the two lower bands, and make one
//!    attempt at each [`band`]. If either fails, pick again. Every pair of lower bands that fits
//!    has exactly one way through, so all are equally likely.
//! 3. Fill the top band by attempts likewise.
//! 4. Apply a random isomorphism, which spreads each class over all its members.
//!
//! Nothing is rounded, and about one attempt in 75 fits. A test derives the classes and their
//! weights again by plain search, and sums them to the number of grids. Bias would show in the
//! four-cell unavoidable sets, of which uniform grids have 11.58 on average.

mod band;
mod classes;
#[cfg(test)]
mod derivation;
mod trio;

use rand::Rng;
use rand::distr::Distribution;

use super::Isomorphism;
use crate::board::Board;
use crate::random::below;
use crate::vocabulary::table;
use band::{Band, LeftBox, TICKETS};
use trio::{ALL_DIGITS, Trio, digits, moved};

/// The distribution under which each of the 6,670,903,752,021,072,936,960 solved grids is equally
/// likely.
///
/// A search that fills cells at random favours some grids; this does not. It needs neither `std` nor
/// an allocator, and a program that does not use it does not link its tables. It rejects
/// numbers until some fit, about a hundred on average, so a mock RNG that repeats may never finish.
///
/// ```
/// use rand::RngExt;
/// use sudokit::UniformSolution;
///
/// let grid = rand::rng().sample(UniformSolution);
/// assert!(grid.is_solved());
/// ```
///
/// # Stability
///
/// It calls only `next_u64`, and the same numbers give the same grid on every target and in every
/// release. To repeat a draw, use an RNG whose output is fixed too, such as `Xoshiro256PlusPlus`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct UniformSolution;

impl Distribution<Board> for UniformSolution {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Board {
        if cfg!(debug_assertions) { Self::draw_here(&mut &mut *rng) } else { Self::draw(rng) }
    }
}

impl UniformSolution {
    /// Not generic, so that a debug build compiles it with this crate's optimisation level.
    fn draw_here(rng: &mut dyn Rng) -> Board {
        Self::draw(rng)
    }

    fn draw<R: Rng + ?Sized>(rng: &mut R) -> Board {
        let [middle, right] = classes::covering(below(rng, classes::TOTAL_WEIGHT));
        let lower_boxes = [splits(middle), splits(right)];
        let [second, third] = first_success(rng, LOWER_TICKETS, |n| lower_bands(&lower_boxes, n));
        let first = first_success(rng, TICKETS as u64, |n| {
            Band::attempt(&TOP_LEFT, middle, right, n as usize)
        });
        let mut bytes = [0; 81];
        for (band, cells) in [first, second, third].iter().zip(bytes.chunks_exact_mut(27)) {
            cells.copy_from_slice(band.cells().as_flattened());
        }
        Board::from_bytes(bytes).transformed(&Isomorphism::draw(rng))
    }
}

#[inline]
fn first_success<R: Rng + ?Sized, T>(
    rng: &mut R,
    tickets: u64,
    attempt: impl Fn(u64) -> Option<T>,
) -> T {
    loop {
        if let Some(success) = attempt(below(rng, tickets)) {
            return success;
        }
    }
}

/// A split for each stack and a ticket for each lower band. About one in 75 succeeds.
const LOWER_TICKETS: u64 = SPLITS.pow(3) as u64 * TICKETS.pow(2) as u64;

#[inline]
fn lower_bands([middles, rights]: &[[Trio; SPLITS]; 2], mut ticket: u64) -> Option<[Band; 2]> {
    let mut take = |count: usize| {
        let taken = ticket % count as u64;
        ticket /= count as u64;
        taken as usize
    };
    let (left, middle, right) = (take(SPLITS), take(SPLITS), take(SPLITS));
    let mut band = |side: usize| {
        let left = &LOWER_LEFT[left ^ side];
        Band::attempt(left, middles[middle ^ side], rights[right ^ side], take(TICKETS))
    };
    Some([band(0)?, band(1)?])
}

const SPLITS: usize = 56;

/// The columns that a box can have below one with the columns `top`. Entries `n` and `n ^ 1`
/// complete the stack together.
///
/// Each digit moves one column to the right in one of the two, and to the left in the other. In the
/// even entries, each column sends one digit to the right, or each sends none.
const fn splits(top: Trio) -> [Trio; SPLITS] {
    let [a, b, c] = digits(top);
    let mut boxes = [0; SPLITS];
    let mut n = 0;
    while n < SPLITS / 2 {
        let rightward = if n < 27 { a[n / 9] | b[n / 3 % 3] | c[n % 3] } else { 0 };
        boxes[2 * n] = moved(top, rightward);
        boxes[2 * n + 1] = moved(top, rightward ^ ALL_DIGITS);
        n += 1;
    }
    boxes
}

static TOP_LEFT: LeftBox = LeftBox::new(classes::LEFT);
static LOWER_LEFT: [LeftBox; SPLITS] = {
    let columns = splits(classes::LEFT);
    table!(SPLITS, |n| LeftBox::new(columns[n]))
};
