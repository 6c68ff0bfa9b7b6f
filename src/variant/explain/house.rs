//! The name of the house that a rule adds.

pub use crate::any_size::house::{House, ParseHouseError};
use crate::variant::rule::Rule;

impl House {
    /// The name of a rule's cells, if they are a house. `None` for a rule without cells.
    pub(in crate::variant) fn of_rule(rule: &Rule) -> Option<Self> {
        let (cells, size) = (rule.cells(), rule.cells().len());
        let first = *cells.iter().min()?;
        let all = |holds: &dyn Fn(usize, usize) -> bool| {
            size >= 4 && cells.iter().all(|cell| holds(cell.row(), cell.column()))
        };
        let side = |start: usize| start..start + size.isqrt();
        Some(match rule {
            Rule::Cage { .. } => Self::Cage(first),
            Rule::Distinct { .. }
                if all(&|row, column| row == column && row < size)
                    || all(&|row, column| row + column == size - 1) =>
            {
                Self::Diagonal(first)
            }
            Rule::Distinct { .. }
                if all(&|row, column| {
                    side(first.row()).contains(&row) && side(first.column()).contains(&column)
                }) =>
            {
                Self::Window(first)
            }
            _ => Self::Extra(first),
        })
    }
}
