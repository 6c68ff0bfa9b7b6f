//! Which techniques a puzzle can need, and whether it does.

use crate::engine::Mask;
use crate::engine::logic::{self, Layout, Method, Position, Progress};
use crate::stop::{self, Stop, Stopped};
use crate::variant::explain::Technique::{self, *};
use crate::variant::kind::Kind;
use crate::variant::rule::Variant::{self, *};
use crate::vocabulary::{Level, Technique as Plain};

/// A technique that can be ordered.
struct Orderable {
    technique: Technique,
    method: Method,
    /// It takes one of these, if any are listed.
    variants: &'static [Variant],
}

const fn entry(technique: Technique, method: Method, variants: &'static [Variant]) -> Orderable {
    Orderable { technique, method, variants }
}

const PAIRS: &[Variant] = &[Thermo, Kropki, Xv, Whisper, GreaterThan, NonConsecutive];

/// Seeds rest on the places in this list, so it grows only at its end.
const ORDERABLE: &[Orderable] = &[
    entry(AllowedDigits, Method::Among, &[EvenOdd]),
    entry(RelatedCells, Method::Pairs, PAIRS),
    entry(CageCombinations, Method::Combinations, &[Killer]),
    entry(Bounds, Method::Bounds, &[Arrow, LittleKiller]),
    entry(HouseSum, Method::HouseSum, &[Killer]),
    entry(Classic(Plain::Pointing), Method::Pointing, &[]),
    entry(Classic(Plain::NakedPair), Method::NakedSet(2), &[]),
    entry(Classic(Plain::HiddenPair), Method::HiddenSet(2), &[]),
    entry(Classic(Plain::NakedTriple), Method::NakedSet(3), &[]),
    entry(Classic(Plain::HiddenTriple), Method::HiddenSet(3), &[]),
    entry(Leftovers, Method::Leftovers, &[Jigsaw]),
    entry(Overlap, Method::Overlap, &[Killer, Renban]),
    entry(AreaSum, Method::AreaSum, &[Killer]),
    entry(OutsideClue, Method::Cases, &[Sandwich]),
    entry(Classic(Plain::XWing), Method::Fish(2), &[]),
    entry(Classic(Plain::Swordfish), Method::Fish(3), &[]),
    entry(Classic(Plain::Jellyfish), Method::Fish(4), &[]),
    entry(Classic(Plain::TurbotFish), Method::Turbot, &[]),
    entry(Classic(Plain::XyWing), Method::Wing(2), &[]),
    entry(Classic(Plain::XyzWing), Method::Wing(3), &[]),
    entry(Classic(Plain::NakedQuad), Method::NakedSet(4), &[]),
    entry(Classic(Plain::HiddenQuad), Method::HiddenSet(4), &[]),
    entry(Permutations, Method::Placement, &[Killer, Arrow, Sandwich, LittleKiller, Renban]),
    entry(WideSum, Method::WideSum, &[Killer]),
];

/// The technique's place among those that can be ordered.
pub fn number(technique: Technique) -> Option<usize> {
    ORDERABLE.iter().position(|entry| entry.technique == technique)
}

/// Whether the technique can be ordered for this kind, or without one for a layout.
pub fn is_usable(technique: Technique, kind: Option<Kind>) -> bool {
    let Some(number) = number(technique) else { return false };
    let variants = ORDERABLE[number].variants;
    variants.is_empty() || kind.is_none_or(|kind| variants.iter().any(|&variant| kind.has(variant)))
}

/// Whether a puzzle of this level must need the variant. No technique below Hard learns anything
/// from a sandwich.
pub fn counts_at(variant: Variant, level: Level) -> bool {
    level >= if variant == Sandwich { Level::Hard } else { Level::Medium }
}

/// Whether the other techniques of its level stall without this one.
///
/// Part of a level may have several end states. So they work in rounds, each of which carries out
/// every instance of them all in one position, where the level below has stalled.
pub fn is_needed(
    technique: Technique,
    layout: &Layout,
    givens: &[Mask],
    stop: Stop<'_>,
) -> Result<bool, Stopped> {
    let (Some(number), Some(level)) = (number(technique), technique.level()) else {
        return Ok(false);
    };
    let mut position = Position::new(layout, givens);
    loop {
        let progress = match Level::ALL[level as usize - 1] {
            Level::Easy => position.write_singles(layout, &Position::is_full),
            below => logic::solve(layout, &mut position, below, &Position::is_full, stop)?,
        };
        if progress == Progress::Enough {
            return Ok(false);
        }
        let start = position.clone();
        for &method in
            Method::of_level(level).iter().filter(|&&other| other != ORDERABLE[number].method)
        {
            stop::check(stop)?;
            let mut after = start.clone();
            method.apply(layout, &mut after);
            position.merge(&after);
        }
        if position.grid == start.grid {
            return Ok(true);
        }
    }
}
