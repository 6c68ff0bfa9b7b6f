//! Chains: what follows from assuming that a candidate is true, or that it is false.
//!
//! The *size* of a chain is the number of statements that its conclusion needs. Its rating is the
//! base of its kind plus a surcharge for its size.

mod assumption;
mod branching;
mod cycles;
mod graph;
mod linear;
mod rank;

pub(in crate::logic) use branching::{dynamic_chains, multiple_chains, nishio};
pub(in crate::logic) use linear::cycle_or_chain;

use alloc::vec::Vec;

use crate::logic::candidates::Candidates;
use crate::logic::step::{Detail, Link, Statement, Step};
use crate::vocabulary::{CellSet, DigitSet, Technique};

/// In tenths: how many of 4, 6, 8, 12, 16, 24, 32, ... are less than `size` - 2.
fn surcharge(size: usize) -> u8 {
    let bounds = (0..).map(|nth| (4 + nth % 2 * 2) << (nth / 2));
    bounds.take_while(|bound| bound + 2 < size).count() as u8
}

/// A step made of `links`, from which nothing is concluded yet.
fn step_of(technique: Technique, links: Vec<Link>) -> Step {
    let statements = || links.iter().flat_map(|link| [link.from, link.to]);
    let cells: CellSet = statements().map(|statement| statement.cell).collect();
    let digits: DigitSet = statements().map(|statement| statement.digit).collect();
    Step::new(technique, cells, digits).with(Detail::Chain(links))
}

/// A step whose `links` prove `conclusion`.
fn proof(technique: Technique, links: Vec<Link>, conclusion: Statement) -> Step {
    let (step, Statement { cell, digit, holds }) = (step_of(technique, links), conclusion);
    if holds { step.placing(cell, digit) } else { step.eliminating(Candidates::of(cell, digit)) }
}
