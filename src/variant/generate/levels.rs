//! Which levels each kind is known to have, and which to lack. Any other is unknown, and is tried.

use core::ops::RangeInclusive;

use crate::variant::kind::Kind;
use crate::variant::rule::Variant::{self, *};
use crate::vocabulary::Level::{self, *};

/// Some levels of the kinds that have one of the `sizes`, and `count` variants that are all `among`
/// these.
struct Row {
    sizes: &'static [usize],
    count: RangeInclusive<usize>,
    among: &'static [Variant],
    levels: &'static [Level],
}

/// A new variant joins a list once its kinds have been tried.
const TRIED: &[Variant] = &[Diagonal, Windoku, Jigsaw, AntiKnight, Killer, Thermo, Arrow, Kropki];

#[rustfmt::skip]
const LATER: &[Variant] = &[Xv, Sandwich, LittleKiller, EvenOdd, Whisper, Renban, GreaterThan, NonConsecutive, AntiKing];
/// Too few grids are non-consecutive for that to go with every other variant.
#[rustfmt::skip]
const MIXABLE: &[Variant] = &[
    Diagonal, Windoku, Jigsaw, AntiKnight, Killer, Thermo, Arrow, Kropki,
    Xv, Sandwich, LittleKiller, EvenOdd, Whisper, Renban, GreaterThan, AntiKing,
];

/// What the generator has been seen to make. The first row that fits a kind decides.
#[rustfmt::skip]
const FOUND: &[Row] = &[
    Row { sizes: &[4], count: 0..=1, among: &[Diagonal, Windoku, Jigsaw, AntiKnight, Killer], levels: &[Easy, Medium] },
    Row { sizes: &[4], count: 1..=1, among: &[Thermo], levels: &[Easy, Medium, Hard, Expert] },
    Row { sizes: &[4], count: 1..=1, among: &[Kropki], levels: &[Easy, Medium, Hard, Extreme] },
    Row { sizes: &[6], count: 1..=1, among: &[AntiKnight], levels: &[Easy, Medium, Hard] },
    Row { sizes: &[6], count: 1..=1, among: &[Killer], levels: &[Easy, Medium, Hard, Expert] },
    Row { sizes: &[4, 5, 6, 7, 8, 9, 10, 11, 12, 16], count: 0..=1, among: TRIED, levels: &Level::ALL },
    Row { sizes: &[9], count: 2..=2, among: TRIED, levels: &Level::ALL },
    Row { sizes: &[9], count: 3..=3, among: &[Windoku, Jigsaw, Killer, Thermo, Arrow, Kropki], levels: &[Easy, Medium, Hard] },
    Row { sizes: &[9], count: 1..=1, among: &[Samurai, Butterfly, Flower, Sohei, Windmill, Gattai8], levels: &Level::ALL },
    Row { sizes: &[13, 14, 15], count: 0..=1, among: &[Jigsaw], levels: &Level::ALL },
    Row { sizes: &[18, 20, 21, 22, 24, 25], count: 0..=0, among: &[], levels: &Level::ALL },
    Row { sizes: &[4], count: 1..=1, among: &[Xv, Sandwich, LittleKiller, EvenOdd, Whisper, Renban, GreaterThan], levels: &[Easy, Medium] },
    Row { sizes: &[6, 10, 12, 16], count: 1..=1, among: LATER, levels: &[Easy, Medium, Hard] },
    Row { sizes: &[8], count: 1..=1, among: LATER, levels: &[Easy, Medium, Hard, Expert] },
    Row { sizes: &[9], count: 1..=1, among: LATER, levels: &Level::ALL },
    Row { sizes: &[9], count: 2..=2, among: MIXABLE, levels: &[Easy, Medium, Hard] },
];

/// What is refused. A seed that gave a puzzle must give it for ever, so each row needs a complete
/// search. Those are in the tests' `missing_levels.rs`.
#[rustfmt::skip]
const MISSING: &[Row] = &[
    Row { sizes: &[4], count: 0..=3, among: &[Diagonal, Windoku, AntiKnight], levels: &[Hard, Expert, Extreme] },
    Row { sizes: &[4], count: 1..=4, among: &[Diagonal, Windoku, AntiKnight, Jigsaw], levels: &[Expert, Extreme] },
    Row { sizes: &[4], count: 1..=1, among: &[Killer], levels: &[Expert, Extreme] },
    Row { sizes: &[6], count: 1..=1, among: &[AntiKnight], levels: &[Expert, Extreme] },
];

fn look_up(table: &[Row], kind: Kind) -> &'static [Level] {
    let fits = |row: &&Row| {
        row.sizes.contains(&kind.size())
            && row.count.contains(&kind.variants().count())
            && kind.variants().all(|variant| row.among.contains(&variant))
    };
    table.iter().find(fits).map_or(&[], |row| row.levels)
}

pub(super) fn is_missing(kind: Kind, level: Level) -> bool {
    look_up(MISSING, kind).contains(&level)
}

impl Kind {
    /// The levels at which a [`Generator`](super::Generator) is known to make puzzles of this kind,
    /// easiest first: the choices to offer in a menu.
    ///
    /// A level that is left out may still exist, and a rare kind has none listed. Later releases may
    /// list more. Under a tight symmetry, even a listed level can run out of attempts.
    ///
    /// ```
    /// use sudokit::Level;
    /// use sudokit::variant::Kind;
    ///
    /// assert_eq!("4x4".parse::<Kind>()?.levels(), [Level::Easy, Level::Medium]);
    /// assert_eq!("9x9 diagonal killer".parse::<Kind>()?.levels(), Level::ALL);
    /// # Ok::<(), sudokit::variant::KindError>(())
    /// ```
    pub fn levels(self) -> &'static [Level] {
        if self.has_usual_boxes_either_way() { look_up(FOUND, self) } else { &[] }
    }
}
