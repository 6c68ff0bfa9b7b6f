//! The kind of a board, as far as a reader names it.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use crate::variant::{Board, Kind, Regions, Rule, Variant};

/// A size and some names. Unlike a [`Kind`], every board has one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Family {
    pub size: usize,
    pub names: BTreeSet<Name>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    Latin,
    /// Grids in an arrangement that no variant has.
    Overlapping,
    Variant(Variant),
    /// For rules that no variant has.
    Other,
}

impl Family {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let regions = match board.regions() {
            Regions::Boxes { .. } if board.extent() == (size, size) => None,
            Regions::Boxes { .. } => {
                Some(arrangement(board).map_or(Name::Overlapping, Name::Variant))
            }
            Regions::Irregular(_) => Some(Name::Variant(Variant::Jigsaw)),
            Regions::None => Some(Name::Latin),
        };
        let name = |rule: &Rule| rule.variant(size).map_or(Name::Other, Name::Variant);
        Self { size, names: board.rules().iter().map(name).chain(regions).collect() }
    }

    /// The family at another size, as a generator takes it.
    pub fn kind(&self, size: usize) -> Option<Kind> {
        self.names.iter().try_fold(Kind::new(size).ok()?, |kind, name| match *name {
            Name::Variant(variant) => kind.with(variant).ok(),
            Name::Latin | Name::Overlapping | Name::Other => None,
        })
    }
}

fn arrangement(board: &Board) -> Option<Variant> {
    let is_alike = |variant: &Variant| variant.grids().is_some_and(|grids| grids == board.grids());
    Variant::ALL.iter().copied().find(is_alike).filter(|_| board.size() == 9)
}

/// The families of some boards in the order in which they appear, each with its boards' indices.
pub fn families(boards: &[Board]) -> Vec<(Family, Vec<usize>)> {
    let mut members = BTreeMap::<Family, Vec<usize>>::new();
    for (index, board) in boards.iter().enumerate() {
        members.entry(Family::of(board)).or_default().push(index);
    }
    let mut families = Vec::from_iter(members);
    families.sort_by_key(|(_, members)| members[0]);
    families
}
