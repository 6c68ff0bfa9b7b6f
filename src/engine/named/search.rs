//! Which search finds a technique, and in which order hints try them.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::argument::Argument;
use super::chain::Chain;
use super::findings::Findings;
use super::geometry::Geometry;
use super::graph::{Graph, Query};
use super::pattern::Pattern;
use super::position::Position;
use super::{link, shapes};
use crate::engine::{Cells, Mask, mask};
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Technique::{self, *};

/// No bound on the size of a pattern.
const ANY: usize = usize::MAX;

/// The strong links that a chain may use.
#[derive(Clone, Copy, PartialEq)]
enum Links {
    /// A digit's two spots in a house, and so one digit throughout.
    Pairs,
    /// Cells with two candidates.
    Cells,
    /// Almost locked sets, of one cell or more.
    Sets,
    /// Pairs and cells.
    Plain,
    /// Those and groups.
    Grouped,
    /// Those and sets.
    All,
}

#[derive(Clone, Copy)]
enum Sort {
    /// A technique with a search of its own, and the most cells for those that vary in size.
    Shape(Technique, usize),
    /// The shortest chains, if they have at most so many strong links.
    Chains(Links, usize),
}

/// The order of hints. A richer sort of link comes in where it saves about two plainer ones.
const ORDER: &[Sort] = {
    use Sort::*;
    &[
        Shape(RemotePair, 6),
        Shape(EmptyRectangle, ANY),
        Shape(WWing, ANY),
        Shape(HiddenRectangle, ANY),
        Shape(FinnedXWing, ANY),
        Shape(SashimiXWing, ANY),
        Shape(FinnedSwordfish, ANY),
        Shape(SashimiSwordfish, ANY),
        Shape(SueDeCoq, 5),
        Shape(SimpleColouring, 6),
        Chains(Links::Pairs, 3),
        Chains(Links::Cells, 4),
        Chains(Links::Plain, 3),
        Chains(Links::Cells, 5),
        Chains(Links::Plain, 4),
        Chains(Links::Grouped, 3),
        Shape(FinnedJellyfish, ANY),
        Shape(SashimiJellyfish, ANY),
        Shape(SueDeCoq, ANY),
        Chains(Links::Sets, 2),
        Chains(Links::Plain, 5),
        Chains(Links::Grouped, 5),
        Chains(Links::Sets, 3),
        Chains(Links::Grouped, 7),
        Chains(Links::All, ANY),
    ]
};

/// The instances of a technique, best first. There are none of a technique that is not named here.
pub(crate) fn find(
    technique: Technique,
    geometry: &Geometry,
    candidates: &[Mask],
) -> Vec<Argument> {
    stop::never(|stop| instances(technique, geometry, candidates, stop))
}

fn instances(
    technique: Technique,
    geometry: &Geometry,
    candidates: &[Mask],
    stop: Stop<'_>,
) -> Result<Vec<Argument>, Stopped> {
    let position = &Position::new(geometry, candidates);
    let mut found = Findings::new(position);
    let (sorts, length): (&[Links], _) = match technique {
        XChain => (&[Links::Pairs], 2..=ANY),
        XyChain => (&[Links::Cells], 3..=ANY),
        Aic | AicRing => (&[Links::Plain, Links::Grouped], 2..=ANY),
        AlsXz => (&[Links::Sets], 2..=2),
        AlsXyWing => (&[Links::Sets], 3..=3),
        AlsChain => (&[Links::Sets, Links::All], 2..=ANY),
        _ => (&[], 0..=0),
    };
    shape(position, technique, ANY, &mut found, stop)?;
    for &links in sorts {
        let every_end = links == Links::Sets || technique == AicRing;
        let rings = matches!(technique, AicRing | AlsXz | AlsChain);
        let query = Query { length: length.clone(), rings, every_end };
        graph(position, links).search(position, &query, stop, &mut |links, closes| {
            let is_ring = rings && closes;
            let chain = Chain { links, is_ring };
            let fits = match technique {
                AicRing => is_ring,
                AlsXz | AlsXyWing | AlsChain => chain.name() >= AlsXz,
                _ => true,
            };
            if fits {
                found.offer(technique, &Pattern::Chain(chain));
            }
            if found.is_full() { 0 } else { ANY }
        })?;
    }
    Ok(found.best_first())
}

/// The instances of the simplest sort on offer, best first, each named by its shape.
pub(crate) fn simplest(
    geometry: &Geometry,
    candidates: &[Mask],
    stop: Stop<'_>,
) -> Result<Vec<Argument>, Stopped> {
    let position = &Position::new(geometry, candidates);
    let mut found = Findings::new(position);
    let mut graphs = [const { None }; Links::All as usize + 1];
    for &sort in ORDER {
        stop::check(stop)?;
        match sort {
            Sort::Shape(technique, most) => shape(position, technique, most, &mut found, stop)?,
            Sort::Chains(links, most) => {
                let graph = graphs[links as usize].get_or_insert_with(|| graph(position, links));
                shortest(position, graph, 2..=most, &mut found, stop)?;
            }
        }
        if !found.is_empty() {
            break;
        }
    }
    Ok(found.best_first())
}

fn shape(
    position: &Position,
    technique: Technique,
    most: usize,
    found: &mut Findings,
    stop: Stop<'_>,
) -> Result<(), Stopped> {
    match technique {
        RemotePair => remote_pairs(position, most, found, stop)?,
        EmptyRectangle => shapes::empty_rectangles(position, found),
        WWing => shapes::w_wings(position, found),
        HiddenRectangle => shapes::hidden_rectangles(position, found),
        FinnedXWing | SashimiXWing => shapes::fish(position, technique, 2, found),
        FinnedSwordfish | SashimiSwordfish => shapes::fish(position, technique, 3, found),
        FinnedJellyfish | SashimiJellyfish => shapes::fish(position, technique, 4, found),
        SueDeCoq => shapes::sue_de_coqs(position, most, found),
        SimpleColouring => shapes::colourings(position, most, found),
        _ => {}
    }
    Ok(())
}

fn graph(position: &Position, sort: Links) -> Graph {
    use Links::*;
    let mut links = Vec::new();
    if sort != Pairs {
        link::in_cells(position, position.open, &mut links);
    }
    if !matches!(sort, Cells | Sets) {
        link::in_pairs(position, position.digits(), &mut links);
    }
    if matches!(sort, Grouped | All) {
        link::in_groups(position, &mut links);
    }
    if matches!(sort, Sets | All) {
        link::in_sets(position, &mut links);
    }
    Graph::new(position, links, matches!(sort, Plain | Grouped | All))
}

fn shortest(
    position: &Position,
    graph: &Graph,
    length: RangeInclusive<usize>,
    found: &mut Findings,
    stop: Stop<'_>,
) -> Result<(), Stopped> {
    let mut best = *length.end();
    let query = Query { length, rings: false, every_end: false };
    graph.search(position, &query, stop, &mut |links, is_ring| {
        let chain = Chain { links, is_ring };
        let (technique, pattern) = (chain.name(), Pattern::Chain(chain));
        if links.len() < best && !position.among(&pattern.ruled_out(technique, position)).is_empty()
        {
            best = links.len();
            found.clear();
        }
        if links.len() == best {
            found.offer(technique, &pattern);
        }
        if found.is_full() { best - 1 } else { best }
    })
}

fn remote_pairs(
    position: &Position,
    most: usize,
    found: &mut Findings,
    stop: Stop<'_>,
) -> Result<(), Stopped> {
    let mut left = position.bivalue;
    while let Some(cell) = left.iter().next() {
        let digits = mask::singles(position.candidates(cell));
        let twins: Cells = digits.fold(left, |twins, digit| twins & position.spots(digit));
        left = left - twins;
        if twins.len() < 4 {
            continue;
        }
        let mut links = Vec::new();
        link::in_cells(position, twins, &mut links);
        let query = Query { length: 2..=most, rings: false, every_end: false };
        Graph::new(position, links, false).search(
            position,
            &query,
            stop,
            &mut |links, closes| {
                // Ends that see each other are a naked pair.
                if links.len() >= 4 && !closes {
                    found.offer(RemotePair, &Pattern::Chain(Chain { links, is_ring: false }));
                }
                if found.is_full() { 0 } else { ANY }
            },
        )?;
    }
    Ok(())
}
