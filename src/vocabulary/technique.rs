use core::fmt;
use core::str::FromStr;

use super::level::Level;
use super::spells;

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident $name:literal $level:expr,)*) => {
        /// A way to make a deduction, ordered from simplest to hardest.
        ///
        /// Those with a [level](Self::level) are frozen: their meaning and their order among
        /// themselves never change. A puzzle *needs* one if the techniques of that level solve it,
        /// and fail with just this variant left out.
        ///
        /// A *spot* is a cell that has a given digit as a candidate, and
        /// two cells *see* each other if they share a house. Names in code font are the methods of
        /// a [`Step`](crate::Step) that has this technique.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, from simplest to hardest.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The first level that includes this technique, or `None` if no level does.
            pub const fn level(self) -> Option<Level> {
                use Level::*;
                match self {
                    $(Self::$variant => $level,)*
                }
            }

            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

techniques! {
    /// A digit has one spot in a box, which is in `houses`.
    HiddenSingleInBox "hidden single in box" Some(Easy),
    /// A digit has one spot in a row or column, which is in `houses`.
    HiddenSingleInLine "hidden single in line" Some(Medium),
    /// A cell has one candidate.
    NakedSingle "naked single" Some(Medium),
    /// A digit's spots in a box all lie on one line, so it goes from the rest of that line.
    /// `houses` are the box and the line.
    Pointing "pointing" Some(Hard),
    /// A digit's spots in a line all lie in one box, so it goes from the rest of that box. `houses`
    /// are the line and the box.
    Claiming "claiming" Some(Hard),
    /// Two `cells` of a house have only two `digits` between them, which go from its other cells.
    NakedPair "naked pair" Some(Hard),
    /// Two `digits` have only two spots in a house between them, and these `cells` lose their
    /// other candidates.
    HiddenPair "hidden pair" Some(Hard),
    /// Like [`NakedPair`](Self::NakedPair), with three cells and digits.
    NakedTriple "naked triple" Some(Hard),
    /// Like [`HiddenPair`](Self::HiddenPair), with three digits and cells.
    HiddenTriple "hidden triple" Some(Hard),
    /// A digit's spots in two parallel lines all lie on two crossing lines, so it goes from the
    /// rest of those. `houses` are the parallel lines, then the crossing ones.
    XWing "X-Wing" Some(Expert),
    /// Like [`XWing`](Self::XWing), with three lines each way.
    Swordfish "Swordfish" Some(Expert),
    /// The [turbot fish](Self::TurbotFish) of two parallel lines, joined by a crossing line.
    Skyscraper "skyscraper" Some(Expert),
    /// The [turbot fish](Self::TurbotFish) of a row and a column, joined in a box.
    TwoStringKite "two-string kite" Some(Expert),
    /// A digit has two spots in each of two `houses`, and a spot of one sees a spot of the other.
    /// It goes from every cell that sees both remaining spots, which are the ends of the `links`.
    ///
    /// Each pattern has one name: this variant stands for the shapes that are not an
    /// [X-Wing](Self::XWing), a [skyscraper](Self::Skyscraper) or a [kite](Self::TwoStringKite). So
    /// a puzzle that needs one of the four shows a step of that very name.
    TurbotFish "turbot fish" Some(Expert),
    /// A cell with the candidates xy sees one with xz and one with yz, so z goes from every cell
    /// that sees both of the latter. The `links` lead from x and from y in the first cell to z.
    XyWing "XY-Wing" Some(Expert),
    /// Like [`XyWing`](Self::XyWing), but the first cell has xyz, and z goes from every cell that
    /// sees all three.
    XyzWing "XYZ-Wing" Some(Expert),
    /// Like [`NakedPair`](Self::NakedPair), with four cells and digits.
    NakedQuad "naked quad" Some(Expert),
    /// Like [`XWing`](Self::XWing), with four lines each way.
    Jellyfish "Jellyfish" Some(Expert),
    /// Like [`HiddenPair`](Self::HiddenPair), with four digits and cells.
    HiddenQuad "hidden quad" Some(Expert),
    /// Four `cells` in two rows, two columns and two boxes cannot all hold one of two `digits`,
    /// which could then be swapped for a second solution. So one of the `extras` is true, and
    /// `uniqueness` tells what follows.
    UniqueRectangle "unique rectangle" None,
    /// Like [`UniqueRectangle`](Self::UniqueRectangle), with six or more cells.
    UniqueLoop "unique loop" None,
    /// Without the `extras` in `cells`, every empty cell would have two candidates and every digit
    /// two spots in a house, which never has one solution. So one of the `extras` is true, and
    /// `uniqueness` tells what follows.
    BivalueUniversalGrave "bivalue universal grave" None,
    /// An even number of `cells` have just the two `digits`, and each sees the next, so they take
    /// them in turn. Both go from every cell that sees both ends. The `nodes` follow one digit.
    RemotePair "remote pair" None,
    /// A digit's spots in a box all lie on one row and one column, and it has two spots in a further
    /// line. `houses` are the box and that line, and the `nodes` are an [`Aic`](Self::Aic) from the
    /// one to the other.
    EmptyRectangle "empty rectangle" None,
    /// Two cells have the candidates xz, and each sees one of the two spots of x in a house, which is
    /// in `houses`. So z goes from every cell that sees both. The `nodes` are an [`Aic`](Self::Aic).
    WWing "W-Wing" None,
    /// Four `cells` could form a [unique rectangle](Self::UniqueRectangle), and one corner has only
    /// the two `digits`. In the `houses`, the row and column of the opposite corner, one of these has
    /// no other spots. So the opposite corner loses the other digit.
    HiddenRectangle "hidden rectangle" None,
    /// An [`XWing`](Self::XWing) but for its fins, the `extras`. The digit goes from those cells of
    /// the crossing lines that see every fin. The `cells` are its other spots.
    FinnedXWing "finned X-Wing" None,
    /// A [`FinnedXWing`](Self::FinnedXWing) in which a line has fewer than two spots besides fins.
    SashimiXWing "sashimi X-Wing" None,
    /// Like [`FinnedXWing`](Self::FinnedXWing), with three lines each way.
    FinnedSwordfish "finned Swordfish" None,
    /// Like [`SashimiXWing`](Self::SashimiXWing), with three lines each way.
    SashimiSwordfish "sashimi Swordfish" None,
    /// Like [`FinnedXWing`](Self::FinnedXWing), with four lines each way.
    FinnedJellyfish "finned Jellyfish" None,
    /// Like [`SashimiXWing`](Self::SashimiXWing), with four lines each way.
    SashimiJellyfish "sashimi Jellyfish" None,
    /// `houses` are a line and a box. The three `subsets` are cells where they cross, further cells
    /// of the line, and further cells of the box. Together they need all their digits, which go from
    /// the rest of the house that they are tied to.
    SueDeCoq "Sue de Coq" None,
    /// Houses in which a digit has two spots join these into two colours, of which one is true. The
    /// `nodes` are the spots, and `holds` is the colour. The digit goes from every cell that sees both
    /// colours, or from a colour that sees itself, which is then the one that does not hold.
    SimpleColouring "simple colouring" None,
    /// An [`Aic`](Self::Aic) of one digit, without groups.
    XChain "X-Chain" None,
    /// An [`Aic`](Self::Aic) of cells with two candidates, which starts and ends with one digit.
    XyChain "XY-Chain" None,
    /// An alternating inference chain. If the first of the `nodes` is false, the second is true, the
    /// third false, and so on until the last is true. So one of the two ends is true, and whatever
    /// would make both false goes. A node may be a group: a digit's spots where two houses cross.
    Aic "AIC" None,
    /// An [`Aic`](Self::Aic) whose ends cannot both be true. The `nodes` are then all as they say or
    /// all the opposite, and whatever is false either way goes.
    AicRing "AIC ring" None,
    /// An *almost locked set* is some cells of a house with one digit more than cells. Only one of the
    /// two `subsets` can hold a certain digit, so the other holds all its other digits. The `nodes`
    /// tell this as an [`Aic`](Self::Aic), or as a ring if there are two such digits. They end in one
    /// digit that both sets have, and any other such digit goes in the same way. On a ring, each set
    /// holds all its digits that do not link it. One of the sets may be a single cell.
    AlsXz "ALS-XZ" None,
    /// Like [`AlsXz`](Self::AlsXz), with three `subsets` in a row, and never told as a ring.
    AlsXyWing "ALS-XY-Wing" None,
    /// Any other [`Aic`](Self::Aic) or ring that passes through almost locked sets. The `subsets`
    /// include cells with two candidates. It is a ring if its ends cannot both be true, and concludes
    /// like an [`AlsXz`](Self::AlsXz) from the sets on a ring or at both ends.
    AlsChain "ALS chain" None,
    /// Every way to fill two `cells` that uses an eliminated candidate repeats a digit in a house,
    /// or empties a cell that sees both. `extras` are the candidates of such cells.
    AlignedPairExclusion "aligned pair exclusion" None,
    /// The `links` form a ring, so its statements are all true or all false. A digit goes from
    /// every cell that sees it both affirmed and denied on the ring.
    Cycle "cycle" None,
    /// The `links` lead from a statement to its opposite, which is thereby proved.
    ForcingChain "forcing chain" None,
    /// Like [`AlignedPairExclusion`](Self::AlignedPairExclusion), with three cells.
    AlignedTripletExclusion "aligned triplet exclusion" None,
    /// A [`Contradiction`](Self::Contradiction) that involves only one digit.
    Nishio "Nishio" None,
    /// The `links` lead from each candidate of a cell to the same conclusion.
    CellForcingChains "cell forcing chains" None,
    /// The `links` lead from each spot of a digit in a house, which is in `houses`, to the same
    /// conclusion.
    HouseForcingChains "house forcing chains" None,
    /// The `links` lead from a statement and from its opposite to the same conclusion.
    DoubleForcingChains "double forcing chains" None,
    /// The `links` branch out from an assumption until the last one contradicts an earlier
    /// statement, so the assumption is false. In a variant, its `steps` lead to a `dead_end` instead.
    Contradiction "contradiction" None,
    /// No deduction: no known technique applies, so a digit is taken from the solution.
    Reveal "reveal" None,
}

impl Technique {
    pub(crate) const fn is_single(self) -> bool {
        matches!(self, Self::HiddenSingleInBox | Self::HiddenSingleInLine | Self::NakedSingle)
    }
}

/// The techniques that levels, orders and seeds rest on. This list and its order never change.
pub(crate) const FROZEN: [Technique; 19] = {
    use Technique::*;
    [
        HiddenSingleInBox,
        HiddenSingleInLine,
        NakedSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        HiddenTriple,
        XWing,
        Swordfish,
        Skyscraper,
        TwoStringKite,
        TurbotFish,
        XyWing,
        XyzWing,
        NakedQuad,
        Jellyfish,
        HiddenQuad,
    ]
};

/// Writes the name that players use, such as "naked pair" or "XY-Wing".
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A text is not the name of a [`Technique`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown technique; expected a name such as naked-pair, skyscraper or xy-wing")]
#[non_exhaustive]
pub struct ParseTechniqueError;

/// Reads a name, ignoring case, spaces, hyphens and underscores: "XY-Wing", "naked-pair".
impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |technique: &Self| spells(text, technique.name());
        Self::ALL.iter().copied().find(is_named).ok_or(ParseTechniqueError)
    }
}
