//! What a chain of strong links proves, and what players call it.

use alloc::vec::Vec;

use super::argument::Block;
use super::link::{Claim, Link, Reason};
use super::position::Position;
use crate::engine::{Mask, mask};
use crate::vocabulary::Technique::{self, *};

/// Strong links, each of which ends in a claim that excludes the start of the next.
#[derive(Clone, Copy)]
pub(super) struct Chain<'a> {
    pub links: &'a [Link],
    /// Whether the end also excludes the start.
    pub is_ring: bool,
}

impl Chain<'_> {
    fn first(&self) -> &Link {
        &self.links[0]
    }

    fn last(&self) -> &Link {
        &self.links[self.links.len() - 1]
    }

    /// The narrowest name for its shape, among those that rest on its links alone.
    pub fn name(&self) -> Technique {
        let (mut houses, mut sets, mut has_group, mut digits) = (0, 0, false, 0);
        let mut keeps_digit = self.first().ends[0].digit == self.last().ends[1].digit;
        for (at, link) in self.links.iter().enumerate() {
            match link.reason {
                Reason::House(_) => {
                    houses += 1;
                    has_group |= (link.ends[0].cells | link.ends[1].cells).len() > 2;
                }
                Reason::Set((_, digits)) => sets += usize::from(digits.count_ones() > 2),
            }
            digits |= link.ends[0].digit | link.ends[1].digit;
            keeps_digit &= at == 0 || self.links[at - 1].ends[1].digit == link.ends[0].digit;
        }
        let is_all_sets = houses == 0 && keeps_digit;
        match self.links.len() {
            2 if sets > 0 && is_all_sets => AlsXz,
            3 if sets > 0 && is_all_sets && !self.is_ring => AlsXyWing,
            _ if sets > 0 => AlsChain,
            _ if self.is_ring => AicRing,
            _ if is_all_sets => XyChain,
            _ if mask::is_settled(digits) && !has_group => XChain,
            _ => Aic,
        }
    }

    /// Whether two of its links share a candidate.
    pub fn repeats(&self) -> bool {
        let share = |a: &Claim, b: &Claim| a.digit == b.digit && a.cells.meets(&b.cells);
        let mut repeats = false;
        for (at, link) in self.links.iter().enumerate() {
            for earlier in &self.links[..at] {
                for end in &link.ends {
                    repeats |= share(end, &earlier.ends[0]) || share(end, &earlier.ends[1]);
                }
            }
        }
        // A chain may end where it starts, to prove that claim.
        repeats
            && (self.first().ends[0] != self.last().ends[1]
                || Chain { links: &self.links[1..], ..*self }.repeats()
                || Chain { links: &self.links[..self.links.len() - 1], ..*self }.repeats())
    }

    /// How much there is to read: the links count most, and then their cells.
    pub fn weight(&self) -> usize {
        let cells = |link: &Link| match link.reason {
            Reason::House(_) => (link.ends[0].cells | link.ends[1].cells).len(),
            Reason::Set((cells, _)) => 2 * cells.len() - 1,
        };
        self.links.iter().map(|link| 256 + cells(link)).sum()
    }

    /// The digits that may stand at both ends in place of the one that does, as `technique` has it.
    pub fn other_ends(&self, technique: Technique) -> Mask {
        let (first, last) = (self.first(), self.last());
        let (Reason::Set((_, a)), Reason::Set((_, b))) = (first.reason, last.reason) else {
            return 0;
        };
        let end = first.ends[0].digit;
        match technique {
            _ if self.is_ring || end != last.ends[1].digit => 0,
            RemotePair => a ^ end,
            AlsXz | AlsXyWing | AlsChain => {
                a & b & !(end | first.ends[1].digit | last.ends[0].digit)
            }
            _ => 0,
        }
    }

    pub fn ruled_out(&self, technique: Technique, position: &Position) -> Vec<Block> {
        let mut ruled_out = Vec::new();
        let (first, last) = (self.first(), self.last());
        last.ends[1].rule_out_with(&first.ends[0], position, &mut ruled_out);
        // One of the sets at the ends holds all its digits but the one that links it.
        if let (Reason::Set((a, _)), Reason::Set((b, _))) = (first.reason, last.reason) {
            for digit in mask::singles(self.other_ends(technique)) {
                ruled_out.push((position.seen_by_all((a | b) & position.spots(digit)), digit));
            }
        }
        if !self.is_ring {
            return ruled_out;
        }
        for (at, link) in self.links.iter().enumerate() {
            if let Some(next) = self.links.get(at + 1) {
                link.ends[1].rule_out_with(&next.ends[0], position, &mut ruled_out);
            }
            // A set lacks one of its linking digits, so it holds all the others.
            if let Reason::Set((cells, digits)) = link.reason {
                for digit in mask::singles(digits ^ link.ends[0].digit ^ link.ends[1].digit) {
                    ruled_out.push((position.seen_by_all(cells & position.spots(digit)), digit));
                }
            }
        }
        ruled_out
    }
}
