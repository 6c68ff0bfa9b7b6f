//! The named techniques as deductions. They are for hints alone: no level or seed rests on them.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::deduction::{Findings, Pattern};
use super::layout::Layout;
use crate::engine::{Mask, named};
use crate::vocabulary::Technique;

/// The instances of `technique`, or else of the simplest sort on offer.
pub fn find(layout: &Layout, technique: Option<Technique>, written: &[Mask], found: &mut Findings) {
    let open: Vec<_> = found.grid.iter().zip(written).map(|(digits, it)| digits & !it).collect();
    let arguments = match technique {
        Some(technique) => named::find(technique, layout.geometry(), &open),
        None => named::simplest(layout.geometry(), &open),
    };
    for argument in arguments {
        argument.ruled_out.iter().for_each(|&(cells, digits)| found.strike_all(cells, digits));
        found.because(|| Pattern::Named(Box::new(argument)));
    }
}
