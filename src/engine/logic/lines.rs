//! What between lines and skyscrapers rule out, each taken alone.
//!
//! Frozen: levels rest on just these results. The search has filters of its own for both rules,
//! which are free to find more or less.

use crate::engine::MAX_SIZE;
use crate::engine::mask::{self, Mask};

/// Keeps the candidates that are part of some way to fill the line, in which digits may repeat.
pub fn between(cells: &mut [Mask]) {
    let [first, inner @ .., last] = cells else { return };
    let (mut firsts, mut lasts, mut inside) = (0, 0, 0);
    for first in mask::singles(*first) {
        for last in mask::singles(*last) {
            let ends = first | last;
            let range = mask::above_least(ends) & mask::below_greatest(ends);
            if inner.iter().all(|cell| cell & range != 0) {
                firsts |= first;
                lasts |= last;
                inside |= range;
            }
        }
    }
    (*first, *last) = (firsts, lasts);
    inner.iter_mut().for_each(|cell| *cell &= inside);
}

/// Whether a digit may occur twice on a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeats {
    Allowed,
    Forbidden,
}

/// The states of a skyscraper line up to some cell: by the height of the tallest digit, from 0 before
/// the first cell, bit `n` says that `n` digits may have been seen.
type Views = [u32; MAX_SIZE + 1];

/// Keeps the candidates with which `count` digits can be seen. Of digits that must differ, it knows
/// only that none equals the tallest before it, and that the tallest is at least their number.
pub fn skyscraper(count: usize, repeats: Repeats, cells: &mut [Mask]) {
    let greatest = mask::greatest(cells.iter().fold(0, |all, cell| all | cell)) as usize;
    let heights = 1..greatest + 1;
    let hidden_by = |height: usize| match repeats {
        Repeats::Allowed => mask::all(height),
        Repeats::Forbidden => mask::all(height - 1),
    };

    // Forwards: the views that can be reached before each cell, and after the last.
    let mut reached: [Views; MAX_SIZE + 1] = [[0; MAX_SIZE + 1]; MAX_SIZE + 1];
    reached[0][0] = 1;
    for (nth, &cell) in cells.iter().enumerate() {
        let mut seen_with_lower = reached[nth][0];
        for height in heights.clone() {
            let seen = reached[nth][height];
            if cell & hidden_by(height) != 0 {
                reached[nth + 1][height] |= seen;
            }
            if cell & mask::of(height) != 0 {
                reached[nth + 1][height] |= seen_with_lower << 1;
            }
            seen_with_lower |= seen;
        }
    }

    // Backwards: those of them that lead to `count`, and the digits that pass through them.
    let mut useful: Views = [0; MAX_SIZE + 1];
    let least_tallest = if repeats == Repeats::Allowed { 1 } else { cells.len() };
    for height in least_tallest..heights.end {
        useful[height] = reached[cells.len()][height] & 1 << count;
    }
    for (cell, before) in cells.iter_mut().zip(&reached).rev() {
        let (mut kept, mut needed_by_taller) = (0, 0);
        for height in heights.clone().rev() {
            let after = useful[height];
            useful[height] = before[height] & needed_by_taller;
            if *cell & hidden_by(height) != 0 && before[height] & after != 0 {
                kept |= hidden_by(height);
                useful[height] |= before[height] & after;
            }
            let needed = after >> 1;
            if *cell & mask::of(height) != 0
                && before[..height].iter().any(|seen| seen & needed != 0)
            {
                kept |= mask::of(height);
                needed_by_taller |= needed;
            }
        }
        *cell &= kept;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The candidates of each cell that are part of a filling that `holds`.
    fn by_trial(cells: [Mask; 4], holds: impl Fn([Mask; 4]) -> bool) -> [Mask; 4] {
        let mut kept = [0; 4];
        for code in 0..256 {
            let digits = [0, 2, 4, 6].map(|shift| 1 << (code >> shift & 3));
            if cells.iter().zip(digits).all(|(cell, digit)| cell & digit != 0) && holds(digits) {
                kept.iter_mut().zip(digits).for_each(|(kept, digit)| *kept |= digit);
            }
        }
        kept
    }

    /// A sample of the lines of four cells with candidates up to 4.
    fn lines() -> impl Iterator<Item = [Mask; 4]> {
        (0..1 << 16).step_by(13).map(|code: Mask| [0, 4, 8, 12].map(|shift| code >> shift & 15))
    }

    #[test]
    fn a_between_line_keeps_just_what_fits() {
        for mut line in lines() {
            let expected = by_trial(line, |[first, inner @ .., last]| {
                inner.iter().all(|&digit| first.min(last) < digit && digit < first.max(last))
            });
            between(&mut line);
            assert_eq!(line, expected);
        }
    }

    #[test]
    fn a_skyscraper_keeps_just_what_its_definition_allows() {
        for (cells, count) in lines().zip((1..=4).cycle()) {
            for repeats in [Repeats::Allowed, Repeats::Forbidden] {
                let expected = by_trial(cells, |digits| {
                    let (mut tallest, mut seen, mut has_tie) = (0, 0, false);
                    for digit in digits {
                        seen += usize::from(digit > tallest);
                        has_tie |= digit == tallest;
                        tallest = tallest.max(digit);
                    }
                    seen == count
                        && (repeats == Repeats::Allowed || !has_tie && tallest == mask::of(4))
                });
                let mut line = cells;
                skyscraper(count, repeats, &mut line);
                assert_eq!(line, expected, "{cells:?} {count}");
            }
        }
    }
}
