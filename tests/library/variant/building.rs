//! What a board refuses, and the most that it takes.

use serde_json::{Value, json};
use sudokit::variant::{
    Board, BoardError, Cell, Digit, DigitSet, Pairs, Regions, Rule, RuleError, Solver,
};

use super::{cells, naive, random};
use crate::common::rng;

#[test]
fn sizes_and_regions_are_checked() {
    for size in [0, 3, 26, usize::MAX] {
        assert_eq!(Board::new(size), Err(BoardError::Size(size)));
        assert_eq!(Board::with_regions(size, Regions::None), Err(BoardError::Size(size)));
    }
    for size in 4..=25 {
        let is_prime = [5, 7, 11, 13, 17, 19, 23].contains(&size);
        assert_eq!(Board::new(size).err(), is_prime.then_some(BoardError::NoBoxes(size)));
    }
    for (rows, columns) in [(2, 2), (0, 6), (usize::MAX, 2)] {
        let error = BoardError::BoxShape { size: 6, rows, columns };
        assert_eq!(Board::with_regions(6, Regions::Boxes { rows, columns }), Err(error));
    }
    let irregular = |labels: &[u8]| Board::with_regions(4, Regions::Irregular(labels.to_vec()));
    let mut labels = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];
    assert_eq!(irregular(&labels), Board::new(4));
    assert_eq!(irregular(&labels[1..]), Err(BoardError::CellCount { expected: 16, found: 15 }));
    labels[15] = 255;
    assert_eq!(irregular(&labels), Err(BoardError::RegionSize { size: 4, region: 3, cells: 3 }));
}

#[test]
fn digits_and_cells_are_checked() {
    let mut board = Board::new(4).unwrap();
    let [inside, outside] = cells("r1c1 r1c5")[..] else { unreachable!() };
    assert_eq!(board.with_digits(&[0; 17]), Err(BoardError::CellCount { expected: 16, found: 17 }));
    assert_eq!(board.with_digits(&[5; 16]), Err(BoardError::Digit(inside, 5)));
    assert_eq!(board.set(inside, Digit::ALL[4]), Err(BoardError::Digit(inside, 5)));
    assert_eq!(board.set(outside, Digit::ALL[0]), Err(BoardError::Outside(outside)));
    assert_eq!(board.clue_count(), 0);
    assert_eq!((board.get(outside), board.region(outside)), (None, None));
    assert_eq!(board.candidates(outside), DigitSet::EMPTY);
    assert_eq!(board.remove_rule(0), None);
}

#[test]
fn a_senseless_rule_is_refused_with_its_place_and_cause() {
    let two = cells("r1c1 r1c2");
    let row = cells("r1c1 r1c2 r1c3 r1c4");
    let refusal = |rule: Value| {
        let mut board = Board::with_regions(4, Regions::None).unwrap();
        board.add_rule(Rule::AntiKing).unwrap();
        let (before, name) = (board.clone(), rule["rule"].as_str().unwrap().to_owned());
        let error = board.add_rule(serde_json::from_value(rule).unwrap()).unwrap_err();
        assert_eq!(board, before);
        error.to_string().strip_prefix(&format!("rule 2 ({name}): ")).unwrap().to_owned()
    };
    #[rustfmt::skip]
    let cases = [
        (json!({"rule": "odd", "cells": ["r5c1"]}), "r5c1 is outside the grid"),
        (json!({"rule": "arrow", "circle": ["r1c5"], "cells": two}), "r1c5 is outside the grid"),
        (json!({"rule": "renban", "cells": ["r1c1", "r1c1"]}), "r1c1 is listed twice"),
        (json!({"rule": "distinct", "cells": []}), "the number of cells is 0, but must be from 1 to 4"),
        (json!({"rule": "between", "cells": ["r1c1"]}), "the number of cells is 1, but must be from 2 to 16"),
        (json!({"rule": "cage", "sum": 8, "cells": two}), "the sum is 8, but must be from 3 to 7"),
        (json!({"rule": "sum", "sum": u32::MAX, "cells": two}), "the sum is 4294967295, but must be from 2 to 8"),
        (json!({"rule": "pair_sum", "sum": 1, "cells": two}), "the sum is 1, but must be from 2 to 8"),
        (json!({"rule": "difference", "by": 4, "cells": two}), "the difference is 4, but must be from 0 to 3"),
        (json!({"rule": "whisper", "by": 5, "cells": two}), "the difference is 5, but must be from 0 to 3"),
        (json!({"rule": "ratio", "by": 0, "cells": two}), "the ratio is 0, but must be from 1 to 4"),
        (json!({"rule": "all_marked", "sums": [10]}), "the sum is 10, but must be from 2 to 8"),
        (json!({"rule": "quadruple", "digits": [5], "cells": row}), "a digit is 5, but must be from 1 to 4"),
        (json!({"rule": "candidates", "digits": [9], "cells": two}), "a digit is 9, but must be from 1 to 4"),
        (json!({"rule": "sandwich", "sum": 6, "cells": row}), "the sum is 6, but must be from 0 to 5"),
        (json!({"rule": "skyscraper", "count": 0, "cells": row}), "the count is 0, but must be from 1 to 4"),
        (json!({"rule": "x_sum", "sum": 3, "cells": cells("r1c1 r1c3 r1c2 r1c4")}), "the cells must be a whole row or column, in order"),
        (json!({"rule": "region_sum", "cells": two}), "the board has no regions"),
        (json!({"rule": "relation", "pairs": "all", "allowed": [[1]], "cells": two}), "the number of allowed sets is 1, but must be 4"),
    ];
    for (rule, message) in cases {
        assert_eq!(refusal(rule), message);
    }
}

/// Adds rules, which the solved 25x25 meets, until the board takes no more. Then uses the board.
fn fill_with(mut rule: impl FnMut(&Board, usize) -> Rule) -> usize {
    let rng = &mut rng(25);
    let mut full = random::boxed(5, 5, rng);
    let error = (0..).find_map(|nth| full.add_rule(rule(&full, nth)).err());
    assert!(matches!(error, Some(BoardError::Rule { cause: RuleError::TooMany, .. })), "{error:?}");
    assert!(full.is_solved());
    assert!(random::keeping(560, &full, rng).solutions().any(|solution| solution == full));
    let sparse = random::keeping(200, &full, rng);
    assert_ne!(Solver::new(&sparse).max_steps(300).count_solutions(2), Ok(0));
    full.rules().len()
}

fn sum_of(board: &Board, cells: Vec<Cell>) -> Rule {
    Rule::Sum { sum: naive::digits(board, board.digits(), &cells).iter().sum(), cells }
}

#[test]
fn ten_thousand_sums_are_taken() {
    let spread = |board: &Board, nth: usize| {
        sum_of(board, board.cells().skip(nth % 500).step_by(1 + nth / 500).take(5).collect())
    };
    assert_eq!(fill_with(spread), 10_000);
}

#[test]
fn sums_over_the_whole_grid_are_taken() {
    assert!(fill_with(|board, nth| sum_of(board, board.cells().skip(nth % 9).collect())) > 300);
    assert!(fill_with(|board, _| sum_of(board, vec![board.cells().last().unwrap(); 625])) > 300);
}

#[test]
fn a_relation_on_all_pairs_of_the_grid_is_taken() {
    let any = |board: &Board, _| Rule::Relation {
        pairs: Pairs::All,
        allowed: vec![DigitSet::ALL; 25],
        cells: board.cells().collect(),
    };
    assert_eq!(fill_with(any), 1);
}

#[test]
fn the_widest_arrow_does_not_overflow() {
    let mut board = random::boxed(5, 5, &mut rng(0));
    let holding = |digit| board.cells().find(|&it| board.get(it) == Digit::new(digit)).unwrap();
    // The grid adds up to 8,125.
    let circle = [8, 1, 2, 5].map(holding).to_vec();
    board.add_rule(Rule::Arrow { circle: circle.clone(), cells: board.cells().collect() }).unwrap();
    let full = board.clone();
    circle.into_iter().for_each(|cell| board.clear(cell));
    assert_eq!(board.solve(), Ok(full));
    let empty = board.with_digits(&[0; 625]).unwrap();
    assert_ne!(Solver::new(&empty).max_steps(2000).count_solutions(1), Ok(0));
}
