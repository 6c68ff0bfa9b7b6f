//! Arithmetic that treats every lane alike.

use core::ops::{Add, BitAnd, BitOr, BitXor, Not};

/// The set of all nine digits, and the greatest value of a lane.
pub(crate) const ALL_DIGITS: u16 = 0x1ff;

/// Several 9-bit values that are worked on at once.
///
/// A sum must fit in nine bits. `!`, [`Lanes::missing_or_all`] and [`Lanes::where_empty`] may set
/// bits above those nine, so their result is good only as an operand of `&`.
pub(crate) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Not<Output = Self>
{
    /// Half of each value, rounded down.
    fn halved(self) -> Self;

    /// Each set without its lowest member, if it has one.
    fn without_lowest(self) -> Self;

    /// The sets with one member, and 0 in the other lanes.
    fn singles(self) -> Self;

    /// The digits that each set lacks, or all nine if it lacks none.
    fn missing_or_all(self) -> Self;

    /// All ones in the lanes that hold 0, and 0 in the rest.
    fn where_empty(self) -> Self;

    /// Whether any lane is not 0.
    fn any(self) -> bool;
}

/// Three groups of lanes that act as one.
#[derive(Clone, Copy)]
pub(crate) struct Three<T>(pub(crate) [T; 3]);

/// `[T; 3]` with `$value` for `$index` 0, 1 and 2. Unlike a closure, it is certain to be inlined.
macro_rules! three {
    (|$index:ident| $value:expr) => {
        $crate::simd::Three([
            {
                let $index: usize = 0;
                $value
            },
            {
                let $index: usize = 1;
                $value
            },
            {
                let $index: usize = 2;
                $value
            },
        ])
    };
}
pub(super) use three;

impl<T: Lanes> Three<T> {
    /// What is in at least one of the three.
    #[inline(always)]
    pub(crate) fn union(self) -> T {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline(always)]
    pub(crate) fn sum(self) -> T {
        self.0[0] + self.0[1] + self.0[2]
    }
}

impl<T: Copy> Three<T> {
    #[inline(always)]
    #[cfg(not(vectors = "none"))]
    pub(super) fn turned(self, steps: usize) -> Self {
        three!(|index| self.0[(index + steps) % 3])
    }
}

macro_rules! lanewise {
    ($($operator:ident $method:ident),*) => {$(
        impl<T: Lanes> $operator for Three<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                three!(|index| self.0[index].$method(other.0[index]))
            }
        }
    )*};
}
lanewise!(BitAnd bitand, BitOr bitor, BitXor bitxor, Add add);

impl<T: Lanes> Not for Three<T> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        three!(|index| !self.0[index])
    }
}

impl<T: Lanes> Lanes for Three<T> {
    #[inline(always)]
    fn halved(self) -> Self {
        three!(|index| self.0[index].halved())
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        three!(|index| self.0[index].without_lowest())
    }

    #[inline(always)]
    fn singles(self) -> Self {
        three!(|index| self.0[index].singles())
    }

    #[inline(always)]
    fn missing_or_all(self) -> Self {
        three!(|index| self.0[index].missing_or_all())
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        three!(|index| self.0[index].where_empty())
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.union().any()
    }
}
