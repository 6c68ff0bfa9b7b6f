//! Without an allocator no step has details, and a hint has one step.

use super::record::{Fault, Record};
use crate::logic::hint::Hint;
use crate::logic::step::Step;
use crate::stored::List;

pub fn store<'a>(_: &Step, record: Record<'a>) -> Record<'a> {
    record
}

pub fn load(_: Step, record: &Record) -> Result<Step, Fault> {
    Err(Fault::NeedsAlloc(record.technique))
}

/// `None` if there are no steps.
pub fn hint(steps: List<Step, 1>) -> Option<Hint> {
    steps.first().cloned().map(Hint::one)
}
