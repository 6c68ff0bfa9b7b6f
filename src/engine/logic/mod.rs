//! Human techniques for any layout, each written once, for levels, digging and hints alike.
//!
//! All but `beyond`, `effort` and `trial` is frozen. Seeds rest on what each [`Method`] finds, not on how: whatever a method
//! rules out, it or another of its level still rules out once further candidates have gone. So each
//! level has one end state.
//! That is why limits count *open* cells, those with several candidates, which only get fewer.

// Positions and what is said about them.
mod deduction;
mod layout;
mod position;

// The techniques.
mod beyond;
mod cages;
mod clues;
mod hidden_sums;
mod lines;
mod placement;
mod sets;
mod singles;
mod wings;

// Their uses.
mod method;

mod effort;
mod grade;

mod trial;

pub(crate) use deduction::{
    ConstraintId, DeadEnd, Deduction, Finding, HouseId, Method, Pattern, Trial,
};
pub(crate) use effort::effort;
pub(crate) use grade::{end_in_any_order, end_state, is_easy, level, solve, solve_with_leftovers};
pub(crate) use layout::Layout;
pub(crate) use placement::{adding_up, span};
pub(crate) use position::{Position, Progress, Snapshots};
pub(crate) use trial::{Outcome, dead_end, suppose};
