use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::stored::{Kebab, Parser};
use crate::vocabulary::{self, Level, ParseTechniqueError, spells, table};

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident $name:literal $level:ident,)*) => {
        /// A way to make a deduction in a variant.
        ///
        /// A *spot* is a cell that has a given digit as a candidate, and two cells *see* each other
        /// if any rule makes them differ. Names in code font are the methods of a
        /// [`Step`](super::Step) that has this technique. "The rule" is the first of its `rules`.
        ///
        /// Of the classic techniques, variants have those up to Expert, the named ones from the remote
        /// pair to the ALS chain, the contradiction and the reveal. The hidden rectangle needs a board
        /// without rules, since these can tell two solutions apart.
        ///
        /// ```
        /// use sudokit::{Level, variant::Technique};
        ///
        /// assert_eq!("naked-pair".parse(), Ok(Technique::Classic(sudokit::Technique::NakedPair)));
        /// assert_eq!("house-sum".parse::<Technique>()?.level(), Some(Level::Medium));
        /// # Ok::<(), sudokit::ParseTechniqueError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            /// A classic technique, in which an irregular region counts as a box. A naked set has
            /// no `houses` unless those that hold all its cells also hold its eliminations.
            Classic(vocabulary::Technique),
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique: the [classic ones](crate::Technique::ALL), and then the others.
            pub const ALL: &[Self] = &{
                const CLASSIC: &[vocabulary::Technique] = vocabulary::Technique::ALL;
                const COUNT: usize = CLASSIC.len() + Technique::OWN.len();
                table!(COUNT, |index| match usize::checked_sub(index, CLASSIC.len()) {
                    None => Self::Classic(CLASSIC[index]),
                    Some(own) => Self::OWN[own],
                })
            };

            const OWN: &[Self] = &[$(Self::$variant),*];

            /// The first level that includes this technique, or `None` if no level does.
            pub const fn level(self) -> Option<Level> {
                match self {
                    Self::Classic(technique) => technique.level(),
                    $(Self::$variant => Some(Level::$level),)*
                }
            }

            pub(super) const fn name(self) -> &'static str {
                match self {
                    Self::Classic(technique) => technique.name(),
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

techniques! {
    /// A digit has one spot in a row or column of a grid without regions.
    HiddenSingleInLatinSquare "hidden single in Latin square" Easy,
    /// The rule is a cage with one empty cell, which takes the rest of the sum.
    LastInCage "last in cage" Easy,
    /// A digit has one spot in a diagonal, a window or another house that a rule adds.
    HiddenSingleInExtraHouse "hidden single in extra house" Medium,
    /// The rule allows only certain digits in a cell, such as odd ones.
    AllowedDigits "allowed digits" Medium,
    /// The rule has one empty cell, which keeps the digits that fulfil it.
    LastCell "last cell" Medium,
    /// The rule ties two `cells`, as a dot does. The first holds one of `digits`, and the second
    /// loses what goes with none of them. There are no `digits` if they make no difference.
    RelatedCells "related cells" Medium,
    /// Several `steps` on [related cells](Self::RelatedCells) that hang together, as along a row of
    /// dots. It has the eliminations of them all, or the digit of the last.
    RunOfPairs "run of pairs" Medium,
    /// Digits rise along the rule's cells, from the `floors` and up to the `ceilings`.
    Thermometer "thermometer" Medium,
    /// The rule is a cage that can hold only one of the `sets`.
    CageCombinations "cage combinations" Medium,
    /// The rule is an arrow, another sum or a between line, which the eliminated digits would break
    /// given the `floors` and `ceilings`.
    Bounds "bounds" Medium,
    /// An [`AreaSum`](Self::AreaSum) in one house that leaves one cell.
    HouseSum "house sum" Medium,
    /// A digit's spots in a house are the `cells`, so it goes from every cell that sees them all.
    /// It stands for the shapes that are neither pointing nor claiming.
    CommonPeers "common peers" Hard,
    /// `houses` are some lines and then as many regions. Where they do not overlap, they leave the
    /// `cells` and the `other_cells`, which thus hold the same digits.
    Leftovers "leftovers" Hard,
    /// The rule is a cage or a renban line that can hold only one of the `sets`, since it must take
    /// any `locked` digits.
    Overlap "overlap" Hard,
    /// The rule is a quadruple that lists a digit, or its `sets` all have it, as in
    /// [`Overlap`](Self::Overlap). Its spots there are the `cells`, so it goes from every cell that
    /// sees them all, or is placed in the only one.
    RequiredDigit "required digit" Hard,
    /// Innies or outies. The `houses` add up to `house_total`. Without the `cage_sums` and the `known`
    /// digits, and with those `known_outside`, the `cells` inside less the `other_cells` outside make `sum`. There
    /// are at most two, all on one side.
    AreaSum "area sum" Hard,
    /// The rule is a sandwich, an X-sum or a skyscraper, and no case of it has the eliminated digits.
    OutsideClue "outside clue" Hard,
    /// No way to fill the few empty `cells` of the rule has the eliminated digits. With the first of
    /// those, which is `known`, the other cells, which are the one of the `subsets`, cannot make the `sum` that a cage then
    /// lacks, or meet another rule; or they can, but only with a repeat, as in the `extras`.
    Permutations "permutations" Expert,
    /// An [`AreaSum`](Self::AreaSum) that leaves up to four cells, on either side.
    WideSum "wide sum" Expert,
}

impl From<vocabulary::Technique> for Technique {
    fn from(technique: vocabulary::Technique) -> Self {
        Self::Classic(technique)
    }
}

/// Writes the name, such as "naked pair" or "cage combinations".
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name, ignoring case, spaces, hyphens and underscores: "XY-Wing", "house-sum".
impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let own = Self::OWN.iter().copied().find(|technique| spells(text, technique.name()));
        own.map_or_else(|| text.parse().map(Self::Classic), Ok)
    }
}

/// The name in kebab-case, such as `xy-wing`.
impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&Kebab(self.name()))
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser("the name of a technique", str::parse))
    }
}
