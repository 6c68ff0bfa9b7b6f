use core::fmt;

use super::{Cell, Digit};

/// A set whose bit `n` stands for the item with index `n`.
macro_rules! bitset {
    ($(#[$doc:meta])* $set:ident($bits:ty), $iter:ident, $item:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);

            /// The set with every member.
            pub const ALL: Self = Self((1 << $item::ALL.len()) - 1);

            #[inline]
            pub(crate) const fn from_bits(bits: $bits) -> Self {
                debug_assert!(bits <= Self::ALL.0);
                Self(bits)
            }

            #[inline]
            pub(crate) const fn bits(self) -> $bits {
                self.0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is a member.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 != 0
            }

            /// Adds `item`.
            #[inline]
            pub const fn insert(&mut self, item: $item) {
                self.0 |= 1 << item.index();
            }

            /// Takes `item` out.
            #[inline]
            pub const fn remove(&mut self, item: $item) {
                self.0 &= !(1 << item.index());
            }

            /// The least member.
            #[inline]
            pub const fn first(self) -> Option<$item> {
                match self.0 {
                    0 => None,
                    bits => Some($item::from_index(bits.trailing_zeros() as usize)),
                }
            }

            /// The members, ascending.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        bitset!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bitset!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bitset!(@operator $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        bitset!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);

        impl core::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl From<$item> for $set {
            #[inline]
            fn from(item: $item) -> Self {
                Self(1 << item.index())
            }
        }

        impl Extend<$item> for $set {
            #[inline]
            fn extend<I: IntoIterator<Item = $item>>(&mut self, items: I) {
                items.into_iter().for_each(|item| self.insert(item));
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                let mut set = Self::EMPTY;
                set.extend(items);
                set
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl IntoIterator for &$set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        /// The members, separated by commas.
        impl fmt::Display for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.iter().enumerate().try_for_each(|(nth, item)| {
                    write!(f, "{}{item}", if nth == 0 { "" } else { ", " })
                })
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{{{self}}}")
            }
        }

        #[doc = concat!("The members of a [`", stringify!($set), "`], ascending.")]
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let first = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(first)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $iter {}
        impl core::iter::FusedIterator for $iter {}
    };

    (@operator $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident,
     |$a:ident, $b:ident| $result:expr) => {
        impl core::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }

        impl core::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = core::ops::$op::$method(*self, other);
            }
        }
    };
}
pub(crate) use bitset;

bitset! {
    /// A set of digits, with the operators `&`, `|`, `^`, `-` and `!`.
    ///
    /// ```
    /// use sudokit::{Digit, DigitSet};
    ///
    /// let low: DigitSet = Digit::ALL.into_iter().take(6).collect();
    /// assert_eq!((!low).to_string(), "7, 8, 9");
    /// ```
    DigitSet(u16), DigitSetIter, Digit
}

bitset! {
    /// A set of cells, with the operators `&`, `|`, `^`, `-` and `!`.
    ///
    /// ```
    /// use sudokit::Cell;
    ///
    /// let [in_box, in_row, _] = Cell::ALL[0].houses();
    /// assert_eq!((in_box.cells() & in_row.cells()).to_string(), "r1c1, r1c2, r1c3");
    /// ```
    CellSet(u128), CellSetIter, Cell
}
