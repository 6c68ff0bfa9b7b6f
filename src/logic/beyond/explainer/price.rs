//! What each kind of step costs on the scale, in tenths.

use core::ops::RangeInclusive;

use crate::vocabulary::Level;

pub const LAST_CELL: u8 = 10;
pub const SINGLE_IN_BOX: u8 = 12;
pub const SINGLE_IN_LINE: u8 = 15;
pub const DIRECT_POINTING: u8 = 17;
pub const DIRECT_HIDDEN_PAIR: u8 = 20;
pub const NAKED_SINGLE: u8 = 23;
pub const DIRECT_HIDDEN_TRIPLE: u8 = 25;
pub const POINTING: u8 = 26;
pub const CLAIMING: u8 = 28;
pub const NAKED_PAIR: u8 = 30;
pub const X_WING: u8 = 32;
pub const HIDDEN_PAIR: u8 = 34;
pub const NAKED_TRIPLE: u8 = 36;
pub const SWORDFISH: u8 = 38;
pub const HIDDEN_TRIPLE: u8 = 40;
pub const XY_WING: u8 = 42;
pub const XYZ_WING: u8 = 44;
pub const RECTANGLE: u8 = 45;
/// A loop of ten cells or more. Like the shorter ones, it costs more if it takes a set.
pub const LONG_LOOP: u8 = 50;
pub const NAKED_QUAD: u8 = 50;
pub const JELLYFISH: u8 = 52;
pub const HIDDEN_QUAD: u8 = 54;
pub const GRAVE: u8 = 56;
pub const ALIGNED_PAIR: u8 = 62;
/// A cycle on one digit or on bivalue cells.
pub const CYCLE: u8 = 65;
/// A chain on one digit, of which a turbot fish is the shortest.
pub const X_CHAIN: u8 = 66;
pub const MIXED_CHAIN: u8 = 70;
pub const ALIGNED_TRIPLET: u8 = 75;
pub const NISHIO: u8 = 75;
pub const MULTIPLE_CHAINS: u8 = 80;
pub const DYNAMIC_CHAINS: u8 = 85;
/// The least price of the entries that follow dynamic chains, which are not built.
pub const BEYOND: u8 = 90;
/// A dynamic chain whose two branches hold every statement.
const HIGHEST: u8 = 104;

/// The prices that grow with the size of the pattern, a tenth at a time.
pub const GROWING: [RangeInclusive<u8>; 3] =
    [RECTANGLE..=HIDDEN_QUAD, GRAVE..=ALIGNED_PAIR, CYCLE..=HIGHEST];

/// From the cheapest step that the level below lacks to the dearest of the level's own.
pub const fn at(level: Level) -> RangeInclusive<u8> {
    match level {
        Level::Easy => LAST_CELL..=SINGLE_IN_BOX,
        Level::Medium => LAST_CELL..=NAKED_SINGLE,
        Level::Hard => DIRECT_POINTING..=HIDDEN_TRIPLE,
        Level::Expert => X_WING..=X_CHAIN,
        Level::Extreme => RECTANGLE..=HIGHEST,
    }
}
