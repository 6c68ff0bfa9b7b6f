//! Cells that differ keep the candidates that are part of some way to give each its own digit.
//! That covers naked and hidden sets of every size.

use crate::engine::MAX_SIZE;
use crate::engine::mask::{self, Mask};
use crate::vocabulary::bits;

pub fn narrow(cells: &mut [Mask]) -> Option<()> {
    let mut matching = Matching { cells, owners: [0; MAX_SIZE], taken: 0 };
    for nth in 0..cells.len() {
        matching.find_digit(nth, &mut 0)?;
    }
    // By digit, those that can be given up in turn if another cell takes it.
    let Matching { owners, taken, .. } = matching;
    let mut freed: [Mask; MAX_SIZE] = core::array::from_fn(|digit| 1 << digit);
    bits(taken).for_each(|digit| freed[digit] = cells[owners[digit]]);
    for via in bits(taken) {
        let further = freed[via];
        for freed in &mut freed {
            *freed |= if *freed >> via & 1 == 0 { 0 } else { further };
        }
    }
    for own in bits(taken) {
        let cell = &mut cells[owners[own]];
        let ends_well = |&digit: &usize| freed[digit] & (1 << own | !taken) != 0;
        *cell = bits(*cell).filter(ends_well).map(|digit| 1 << digit).sum();
    }
    Some(())
}

struct Matching<'a> {
    cells: &'a [Mask],
    /// By digit, the cell that has taken it.
    owners: [usize; MAX_SIZE],
    taken: Mask,
}

impl Matching<'_> {
    /// Gives a cell a free digit, or one whose owner can find another that is not `tried`.
    fn find_digit(&mut self, nth: usize, tried: &mut Mask) -> Option<()> {
        let free = mask::lowest(self.cells[nth] & !self.taken);
        self.taken |= free;
        let untried = self.cells[nth] & !*tried;
        *tried |= untried;
        let digit = bits(free).next().or_else(|| {
            bits(untried).find(|&digit| self.find_digit(self.owners[digit], tried).is_some())
        })?;
        self.owners[digit] = nth;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_just_what_some_filling_has() {
        for code in (0..1 << 20).step_by(37) {
            let mut cells: [Mask; 4] = [0, 5, 10, 15].map(|shift| code >> shift & 31);
            let mut expected = [0; 4];
            for filling in 0..625 {
                let digits = [1, 5, 25, 125].map(|place| 1 << (filling / place % 5));
                let fits = cells.iter().zip(digits).all(|(cell, digit)| cell & digit != 0);
                if fits && mask::tally(digits.into_iter()).1 == 0 {
                    expected.iter_mut().zip(digits).for_each(|(kept, digit)| *kept |= digit);
                }
            }
            let kept = narrow(&mut cells).map_or([0; 4], |()| cells);
            assert_eq!(kept, expected, "{code:b}");
        }
    }
}
