//! The stored record. `variant-record-1.json` is pinned: what users saved must keep opening.

use serde_json::{Value, from_value, json, to_value};
use sudokit::variant::{Board, Puzzle, Regions, Rule};

use super::random::{self, RULES};
use super::{cells, naive, shown};
use crate::common::rng;

#[test]
fn the_pinned_record_is_read_and_written() {
    let record: Value =
        serde_json::from_str(include_str!("../../samples/variant-record-1.json")).unwrap();
    let board: Board = from_value(record.clone()).unwrap();
    assert!(RULES.iter().all(|&name| board.rules().iter().any(|rule| rule.name() == name)));
    assert_eq!(board.rules()[1], Rule::Cage { sum: 7, cells: cells("r1c1 r1c2") });
    assert_eq!((board.size(), board.region(cells("r2c1")[0])), (4, Some(0)));
    assert_eq!(board.digits()[..4], [0, 3, 0, 0]);
    assert_eq!(to_value(&board).unwrap(), record);
}

#[test]
fn any_board_comes_back() {
    for seed in 0..40 {
        let rng = &mut rng(seed);
        let mut board = random::grid(4 + seed as usize % 22, rng);
        RULES.into_iter().for_each(|name| random::impose(name, &mut board, rng));
        let board = random::keeping(10, &board, rng);
        assert_eq!(serde_json::from_str::<Board>(&shown(&board)).unwrap(), board);
    }
}

fn read(changes: Value) -> Result<Board, String> {
    let mut record = json!({"size": 4, "givens": vec![0; 16]});
    record.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    from_value(record).map_err(|error| error.to_string())
}

#[test]
fn only_size_and_givens_are_needed() {
    assert_eq!(read(json!({})).ok(), Board::new(4).ok());
    assert_eq!(read(json!({"version": 1, "name": "ignored"})).ok(), Board::new(4).ok());
    assert_eq!(read(json!({"regions": "none"})).unwrap().regions(), &Regions::None);
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    for (changes, cause) in [
        (json!({"version": 2}), "version 2"),
        (json!({"size": 26}), "from 4 to 25"),
        (json!({"givens": [1]}), "the grid has 16"),
        (json!({"regions": "boxes"}), "regions must be"),
        (json!({"rules": [{"rule": "zipper", "cells": ["r1c1"]}]}), "zipper"),
        (json!({"rules": [{"rule": "odd", "cells": ["r1c1"], "negated": true}]}), "negated"),
        (json!({"rules": [{"rule": "anti_king", "cells": ["r1c1"]}]}), "cells"),
        (json!({"rules": [{"rule": "cage", "cells": ["r1c1"]}]}), "sum"),
        (json!({"rules": [{"rule": "odd", "cells": ["r0c1"]}]}), "r0c1"),
        (json!({"rules": [{"rule": "odd", "cells": ["r5c1"]}]}), "r5c1 is outside"),
    ] {
        let answer = read(changes.clone());
        assert!(answer.as_ref().is_err_and(|it| it.contains(cause)), "{changes}: {answer:?}");
    }
}

#[test]
fn a_puzzle_is_stored_as_its_givens_and_proved_again() {
    let rng = &mut rng(1);
    let board = random::keeping(33, &random::boxed(2, 3, rng), rng);
    let puzzle: Puzzle = from_value(to_value(&board).unwrap()).unwrap();
    assert!(naive::is_solution(&board, puzzle.solution().digits()));
    assert_eq!(to_value(&puzzle).unwrap(), to_value(&board).unwrap());
    assert!(from_value::<Puzzle>(to_value(Board::new(4).unwrap()).unwrap()).is_err());
}
