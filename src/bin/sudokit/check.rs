//! What `check` finds out about a board, and how it says so.

use std::borrow::Cow;

use crate::board::{AnyBoard, Deadline};
use crate::fault::{Fault, some_of};
use crate::record::Field::{Flag, List, Missing, Number, Puzzle, Text};
use crate::record::{Columns, Row};

/// The keys that only some records have in JSON.
pub const DETAILS: Columns = &["broken", "differences", "solutions_at_least"];

/// The columns, with or without a count.
pub fn columns(limit: Option<u64>) -> Columns {
    const COLUMNS: Columns = &["puzzle", "valid", "solutions", "conflicts", "count"];
    &COLUMNS[..COLUMNS.len() - usize::from(limit.is_none())]
}

/// Adds the verdict on `board`, with its solutions counted up to `limit`. Fails afterwards unless
/// there is exactly one.
pub fn add(
    row: Row,
    board: &AnyBoard,
    limit: Option<u64>,
    deadline: Deadline,
) -> Result<(), Fault> {
    let mut fault = board.solve(deadline).err();
    let differences = fault.as_ref().map_or_else(Vec::new, Fault::differences);
    let mut count = match &fault {
        None => 1,
        Some(fault) if fault.is_ambiguity() => 2,
        Some(fault) => fault.undecided().unwrap_or(0),
    };
    if let Some(limit) = limit.filter(|&limit| limit > 2 && count == 2) {
        count = board.count_solutions(limit, deadline).unwrap_or_else(|undecided| {
            fault = Some(Fault::Variant(undecided.into()));
            undecided.solutions_found.max(2)
        });
    }
    let is_undecided = fault.as_ref().is_some_and(|fault| fault.undecided().is_some());
    let conflicts = fault.as_ref().map_or_else(Vec::new, Fault::conflicts);
    let broken = fault.as_ref().map_or_else(Vec::new, Fault::broken);
    let is_valid = conflicts.is_empty() && broken.is_empty();

    let (solutions, in_words) = match (count, limit) {
        (0, _) if is_undecided => ("undecided", "undecided".into()),
        (1, _) if is_undecided => ("undecided", "undecided, at least one solution".into()),
        _ if is_undecided => ("undecided", format!("undecided, at least {count} solutions").into()),
        (0, _) => ("none", "no solution".into()),
        (1, _) => ("one", "one solution".into()),
        (_, None) => ("several", Cow::from("several solutions")),
        (_, Some(limit)) if count < limit => ("several", format!("{count} solutions").into()),
        _ => ("several", format!("at least {count} solutions").into()),
    };
    let mut note = match is_valid {
        true if count == 1 && !is_undecided => Cow::from("valid, one solution"),
        true => format!("valid, {in_words}").into(),
        false => {
            let broken = broken.join(", ");
            let rules = if broken.is_empty() { broken } else { format!(" in {broken}") };
            format!("conflicts at {}{rules}, {in_words}", conflicts.join(" ")).into()
        }
    };
    if !differences.is_empty() {
        *note.to_mut() += &format!(", two differ at {}", some_of(&differences));
    }

    let capped = count.min(limit.unwrap_or(count));
    let fields = [
        Puzzle(board),
        Flag(is_valid),
        Text(&solutions),
        List(&conflicts, " "),
        if is_undecided { Missing } else { Number(capped) },
    ];
    let details = [
        (!broken.is_empty()).then_some((DETAILS[0], List(&broken, ""))),
        (!differences.is_empty()).then_some((DETAILS[1], List(&differences, ""))),
        is_undecided.then_some((DETAILS[2], Number(count))),
    ];
    row.add_with(Some(board), Some(&note), &fields, &details)?;
    fault.map_or(Ok(()), Err)
}
