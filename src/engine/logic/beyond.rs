//! The named techniques as deductions. They are for hints alone: no level or seed rests on them.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::deduction::{Findings, Pattern};
use super::layout::Layout;
use crate::engine::{Mask, named};
use crate::stop::{Stop, Stopped};
use crate::vocabulary::Technique;

/// The instances of `technique`, or else of the simplest sort on offer.
pub fn find(
    layout: &Layout,
    technique: Option<Technique>,
    written: &[Mask],
    found: &mut Findings,
    stop: Stop<'_>,
) -> Result<(), Stopped> {
    let cells = found.grid.iter().zip(written);
    let open: Vec<_> = cells.map(|(digits, written)| digits & !written).collect();
    let arguments = match technique {
        Some(technique) => named::find(technique, layout.geometry(), &open),
        None => named::simplest(layout.geometry(), &open, stop)?,
    };
    for argument in arguments {
        argument.ruled_out.iter().for_each(|&(cells, digits)| found.strike_all(cells, digits));
        found.because(|| Pattern::Named(Box::new(argument)));
    }
    Ok(())
}
