//! The variants that have a word.

use core::fmt;

/// What a [`Kind`](crate::variant::Kind) adds to plain sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// No digit repeats on either long diagonal.
    Diagonal,
    /// No digit repeats in the square windows that stand one cell apart and one from the edge.
    Windoku,
    /// Irregular regions take the place of boxes.
    Jigsaw,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cages with sums.
    Killer,
    /// Thermometers.
    Thermo,
    /// Arrows.
    Arrow,
    /// White and black dots.
    Kropki,
    /// Five grids, of which the middle one shares a corner box with each other.
    Samurai,
    /// Four grids in a square of 12 by 12 cells.
    Butterfly,
    /// Five grids in a cross of 15 by 15 cells.
    Flower,
    /// Four grids in a ring.
    Sohei,
    /// Five grids, of which the middle one shares two boxes with each other.
    Windmill,
    /// Eight grids, as in two samurai that share their ends.
    Gattai8,
}

impl Variant {
    /// Every variant, in the order in which a [`Kind`](crate::variant::Kind) is written.
    pub const ALL: &[Self] = &[
        Self::Diagonal,
        Self::Windoku,
        Self::Jigsaw,
        Self::AntiKnight,
        Self::Killer,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::Samurai,
        Self::Butterfly,
        Self::Flower,
        Self::Sohei,
        Self::Windmill,
        Self::Gattai8,
    ];

    pub(in crate::variant) const fn word(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::AntiKnight => "anti-knight",
            Self::Killer => "killer",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Kropki => "kropki",
            Self::Samurai => "samurai",
            Self::Butterfly => "butterfly",
            Self::Flower => "flower",
            Self::Sohei => "sohei",
            Self::Windmill => "windmill",
            Self::Gattai8 => "gattai-8",
        }
    }

    /// Whether each puzzle has its own clues of this variant.
    pub(in crate::variant) const fn has_clues(self) -> bool {
        match self {
            Self::Diagonal | Self::Windoku | Self::Jigsaw | Self::AntiKnight => false,
            Self::Killer | Self::Thermo | Self::Arrow | Self::Kropki => true,
            Self::Samurai
            | Self::Butterfly
            | Self::Flower
            | Self::Sohei
            | Self::Windmill
            | Self::Gattai8 => false,
        }
    }

    pub(in crate::variant) const fn bit(self) -> u32 {
        1 << self as u32
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
