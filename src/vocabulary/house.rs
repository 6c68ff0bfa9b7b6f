use core::fmt;

use super::{Cell, CellSet, table};

/// The shape of a [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// A 3x3 box. Boxes are numbered in reading order.
    Box,
    /// A row. Rows are numbered from the top.
    Row,
    /// A column. Columns are numbered from the left.
    Column,
}

/// A box, row or column: nine cells in which no digit may repeat.
///
/// ```
/// use sudokit::{House, HouseKind};
///
/// let house = House::new(HouseKind::Box, 3).unwrap();
/// assert_eq!(house.to_string(), "box 4");
/// assert_eq!(house.cells().len(), 9);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static MEMBERS: [[Cell; 9]; 27] = table!(27, |id| table!(9, |nth| {
    let index = id % 9;
    Cell::from_index(match House(id as u8).kind() {
        HouseKind::Box => index / 3 * 27 + index % 3 * 3 + nth / 3 * 9 + nth % 3,
        HouseKind::Row => index * 9 + nth,
        HouseKind::Column => nth * 9 + index,
    })
}));

static CELLS: [CellSet; 27] = table!(27, |id| {
    let (mut bits, mut nth) = (0, 0);
    while nth < 9 {
        bits |= 1 << MEMBERS[id][nth].index();
        nth += 1;
    }
    CellSet::from_bits(bits)
});

impl House {
    /// The nine boxes, then the nine rows, then the nine columns.
    pub const ALL: [Self; 27] = table!(27, |id| Self(id as u8));

    /// The house of this kind and index, or `None` if the index is outside `0..9`.
    #[inline]
    pub const fn new(kind: HouseKind, index: usize) -> Option<Self> {
        if index < 9 { Some(Self::of(kind, index)) } else { None }
    }

    #[inline]
    pub(crate) const fn of(kind: HouseKind, index: usize) -> Self {
        debug_assert!(index < 9);
        Self(kind as u8 * 9 + index as u8)
    }

    /// Whether this is a box, a row or a column.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Box,
            9..18 => HouseKind::Row,
            _ => HouseKind::Column,
        }
    }

    /// The position among the houses of its kind, in `0..9`. Text counts from 1.
    #[inline]
    pub const fn index(self) -> usize {
        self.id() % 9
    }

    /// The nine cells of this house.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.id()]
    }

    /// The position in [`House::ALL`].
    #[inline]
    pub(crate) const fn id(self) -> usize {
        self.0 as usize
    }

    /// The cells in reading order.
    #[inline]
    pub(crate) const fn members(self) -> &'static [Cell; 9] {
        &MEMBERS[self.id()]
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Box => "box",
            Self::Row => "row",
            Self::Column => "column",
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.index() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
