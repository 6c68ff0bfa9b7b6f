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
    /// An X between two cells that add up to 10, and a V between two that add up to 5.
    Xv,
    /// Sums of the digits that lie between 1 and the greatest in a row or column.
    Sandwich,
    /// Sums along diagonals, from edge to edge.
    LittleKiller,
    /// Cells that are marked as even or odd.
    EvenOdd,
    /// Lines on which neighbours differ by at least half the size, rounded up.
    Whisper,
    /// Lines that hold a run of consecutive digits.
    Renban,
    /// Signs that tell which of two cells is the greater.
    GreaterThan,
    /// Cells that share an edge do not differ by 1.
    NonConsecutive,
    /// Cells a king's move apart differ.
    AntiKing,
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
        Self::Xv,
        Self::Sandwich,
        Self::LittleKiller,
        Self::EvenOdd,
        Self::Whisper,
        Self::Renban,
        Self::GreaterThan,
        Self::NonConsecutive,
        Self::AntiKing,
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
            Self::Xv => "xv",
            Self::Sandwich => "sandwich",
            Self::LittleKiller => "little-killer",
            Self::EvenOdd => "even-odd",
            Self::Whisper => "whisper",
            Self::Renban => "renban",
            Self::GreaterThan => "greater-than",
            Self::NonConsecutive => "non-consecutive",
            Self::AntiKing => "anti-king",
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
            Self::Diagonal
            | Self::Windoku
            | Self::Jigsaw
            | Self::AntiKnight
            | Self::NonConsecutive
            | Self::AntiKing => false,
            Self::Killer
            | Self::Thermo
            | Self::Arrow
            | Self::Kropki
            | Self::Xv
            | Self::Sandwich
            | Self::LittleKiller
            | Self::EvenOdd
            | Self::Whisper
            | Self::Renban
            | Self::GreaterThan => true,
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
