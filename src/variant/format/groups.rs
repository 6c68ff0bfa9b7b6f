//! Cages and regions, as the formats of killers and jigsaws give them: a label for each cell.

use alloc::vec::Vec;
use alloc::{format, vec};

use super::error::ReadErrorKind;
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::error::BoardError;
use crate::variant::kind::Kind;
use crate::variant::regions::Regions;
use crate::variant::rule::{Rule, Variant};

/// The empty board with the rules of `variant`, and with `regions` or else the usual boxes.
pub fn empty_board(
    size: usize,
    regions: Option<Regions>,
    variant: Option<Variant>,
) -> Result<Board, BoardError> {
    let kind = Kind::new(size).and_then(|kind| variant.into_iter().try_fold(kind, Kind::with));
    kind.map_err(|_| BoardError::Size(size))?.base(regions)
}

/// Labels each cell with the first that it reaches across edges. `is_open` is given the indices of
/// two neighbours, the lesser first.
pub fn joined(size: usize, is_open: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut labels = vec![usize::MAX; size * size];
    for first in 0..size * size {
        let mut reached = vec![first];
        while let Some(at) = reached.pop() {
            if labels[at] != usize::MAX {
                continue;
            }
            labels[at] = first;
            let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
            let around =
                steps.filter_map(|step| Cell::from_index(at, size).moved(step, size)?.index(size));
            reached.extend(around.filter(|&next| is_open(at.min(next), at.max(next))));
        }
    }
    labels
}

/// The indices that share each label, in the order of their first.
pub fn groups<Label: PartialEq>(labels: &[Label]) -> Vec<Vec<usize>> {
    let mut groups = Vec::<Vec<usize>>::new();
    for (at, label) in labels.iter().enumerate() {
        match groups.iter_mut().find(|group| labels[group[0]] == *label) {
            Some(group) => group.push(at),
            None => groups.push(vec![at]),
        }
    }
    groups
}

/// A region for each label, numbered in reading order.
pub fn regions<Label: PartialEq>(labels: &[Label]) -> Regions {
    let mut numbers = vec![0; labels.len()];
    for (number, group) in groups(labels).into_iter().enumerate() {
        group.into_iter().for_each(|at| numbers[at] = u8::try_from(number).unwrap_or(u8::MAX));
    }
    Regions::Irregular(numbers)
}

/// Adds the cage of the cells at these indices. With the sum 0, its digits only differ.
pub fn add_cage(board: &mut Board, indices: &[usize], sum: u32) -> Result<(), BoardError> {
    let cells = indices.iter().map(|&at| Cell::from_index(at, board.size())).collect();
    match (sum, indices.len()) {
        (0, 1) => Ok(()),
        (0, _) => board.add_rule(Rule::Distinct { cells }),
        _ => board.add_rule(Rule::Cage { sum, cells }),
    }
}

/// Adds a cage for each label. Of its cells, one has the sum in `sums`, and the others have 0.
pub fn add_cages(
    board: &mut Board,
    labels: &[usize],
    sums: &[u32],
    format: &'static str,
) -> Result<(), ReadErrorKind> {
    for cage in groups(labels) {
        let own: Vec<_> = cage.iter().map(|&at| sums[at]).filter(|&sum| sum != 0).collect();
        match own[..] {
            [sum] => add_cage(board, &cage, sum)?,
            [] if cage.len() == 1 => {}
            _ => {
                let first = Cell::from_index(cage[0], board.size());
                let problem = format!("the cage at {first} has {} sums instead of one", own.len());
                return Err(ReadErrorKind::malformed(format, problem));
            }
        }
    }
    Ok(())
}

/// Fails unless `found` is the number of cells in the grid.
pub fn check_count(found: usize, size: usize) -> Result<(), BoardError> {
    let expected = size * size;
    (found == expected).then_some(()).ok_or(BoardError::CellCount { expected, found })
}
