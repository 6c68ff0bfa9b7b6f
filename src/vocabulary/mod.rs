//! Digits, cells, houses and sets of them; levels and techniques. None can hold a bad value.

mod cell;
mod digit;
mod house;
mod level;
mod set;
mod technique;

pub use cell::{Cell, ParseCellError};
pub use digit::Digit;
pub use house::{House, HouseKind};
pub use level::{Level, ParseLevelError};
pub(crate) use set::bitset;
pub use set::{CellSet, CellSetIter, DigitSet, DigitSetIter};
pub(crate) use technique::FROZEN;
pub use technique::{ParseTechniqueError, Technique};

/// The positions of the bits in `mask`, ascending.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    core::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// Whether `text` spells `name`, whatever its case, spaces, hyphens and underscores.
pub(crate) fn spells(text: &str, name: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    letters(text).eq(letters(name))
}

/// An array whose element `$index` is `$value`, usable in a `const`.
macro_rules! table {
    ($len:expr, |$index:ident| $value:expr) => {{
        let mut table = [{
            let $index: usize = 0;
            $value
        }; $len];
        let mut $index: usize = 1;
        while $index < $len {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}
pub(crate) use table;
