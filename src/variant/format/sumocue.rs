//! SumoCue's killers and jigsaws. For each cell, `=S` starts a cage with the sum S, or `+I` joins
//! that of cell I. A jigsaw adds `J` and the cell's region.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::error::ReadErrorKind;
use super::groups::{add_cage, check_count, empty_board, groups, regions};
use super::scan::{take, take_number};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::rule::Variant;

pub fn is_string(line: &str) -> bool {
    line.starts_with("SumoCueV")
}

pub fn read(text: &str) -> Result<Board, ReadErrorKind> {
    let malformed = |problem: &str| ReadErrorKind::malformed("SumoCue string", problem);
    let at = |index, problem| malformed(&format!("{} {problem}", Cell::from_index(index, 9)));
    let text: String = text.split_whitespace().collect();
    let rest =
        &mut text.strip_prefix("SumoCueV1").ok_or_else(|| malformed("only version 1 is read"))?;
    let is_diagonal = take(rest, "D");
    check_count(rest.matches(['=', '+']).count(), 9)?;

    let (mut heads, mut sums, mut labels) = (Vec::new(), vec![0; 81], Vec::new());
    for (index, sum) in sums.iter_mut().enumerate() {
        let is_head = take(rest, "=");
        let number = (is_head || take(rest, "+")).then(|| take_number(rest)).flatten();
        let number = number.ok_or_else(|| at(index, "needs = or + and a number"))?;
        heads.push(if is_head { index } else { number as usize });
        *sum = if is_head { number } else { 0 };
        if take(rest, "J") {
            labels.push(take_number(rest).ok_or_else(|| at(index, "needs a region after J"))?);
        }
    }
    if !rest.is_empty() {
        return Err(malformed("something follows the last cell"));
    }
    if let Some(index) = heads.iter().position(|head| heads.get(*head) != Some(head)) {
        return Err(at(index, "joins a cell that starts no cage"));
    }

    let regions = (!labels.is_empty()).then(|| regions(&labels));
    let mut board = empty_board(9, regions, is_diagonal.then_some(Variant::Diagonal))?;
    let mut givens = [0; 81];
    for cage in groups(&heads) {
        match (&cage[..], sums[heads[cage[0]]]) {
            (_, 0) => {}
            (&[only], sum @ 1..=9) => givens[only] = sum as u8,
            (_, sum) => add_cage(&mut board, &cage, sum)?,
        }
    }
    Ok(board.with_digits(&givens)?)
}
