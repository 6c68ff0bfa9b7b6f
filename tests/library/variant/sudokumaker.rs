//! The links and the JSON of SudokuMaker.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};
use sudokit::variant::{Board, ReadErrorKind, Regions, Rule};

const BOXES: [u8; 16] = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];

/// A 4x4 with boxes and these further constraints.
fn file(constraints: &[Value]) -> Value {
    let usual = [json!({"type": 0}), json!({"type": 1, "regions": BOXES})];
    let constraints = [&usual, constraints].concat();
    let puzzle = json!({"size": 4, "cells": vec![json!({}); 16], "constraints": constraints});
    json!({"formatVersion": "1.6.0", "puzzle": puzzle})
}

fn link(json: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 6);
    format!("https://sudokumaker.app/?puzzle=D{}", URL_SAFE_NO_PAD.encode(packed))
}

/// Reads the link, which must give what the bare JSON does.
fn read(file: &Value) -> Result<Board, String> {
    let [from_link, bare] = [link(&file.to_string()), format!("{file:#}")]
        .map(|text| Board::read(&text).map_err(|error| error.kind().to_string()));
    assert_eq!(from_link, bare);
    from_link
}

#[test]
fn each_type_gives_its_rules() {
    let row = ["r2c1", "r2c2", "r2c3", "r2c4"];
    let three = ["r1c1", "r1c2", "r1c3"];
    for (constraint, expected) in [
        (json!({"type": 11}), json!([{"rule": "distinct", "cells": ["r1c4", "r2c3", "r3c2", "r4c1"]}])),
        (json!({"type": 13, "style": {}, "name": "Horses"}), json!([{"rule": "anti_knight"}])),
        (json!({"type": 100, "cells": [5]}), json!([{"rule": "even", "cells": ["r2c2"]}])),
        (
            json!({"type": 102, "cells": [0, 1, 5, 2]}),
            json!([["r2c1", "r1c1"], ["r2c3", "r1c3"], ["r1c4", "r1c3"], ["r3c2", "r2c2"], ["r2c3", "r2c2"], ["r2c1", "r2c2"]]
                .map(|cells| json!({"rule": "thermometer", "cells": cells}))),
        ),
        (
            json!({"type": 200, "clues": [{"edge": 9, "value": 1}], "negative": [1], "overrideNegativeRatios": true}),
            json!([{"rule": "difference", "by": 1, "cells": ["r2c1", "r2c2"]}, {"rule": "all_marked", "differences": [1]}]),
        ),
        (
            json!({"type": 202, "clues": [{"edge": 7, "value": 5}], "negative": [5, 10]}),
            json!([{"rule": "pair_sum", "sum": 5, "cells": ["r1c4", "r2c4"]}, {"rule": "all_marked", "sums": [5]}]),
        ),
        (
            json!({"type": 301, "cages": [{"cells": [0, 1], "value": 0}, {"cells": [2], "value": 3}]}),
            json!([{"rule": "distinct", "cells": ["r1c1", "r1c2"]}, {"rule": "cage", "sum": 3, "cells": ["r1c3"]}]),
        ),
        (
            json!({"type": 303, "clues": [{"corner": 7, "digits": [1, 4]}]}),
            json!([{"rule": "quadruple", "digits": [1, 4], "cells": ["r1c2", "r1c3", "r2c2", "r2c3"]}]),
        ),
        (
            json!({"type": 401, "lines": [[0, 1, 5, 0]], "minDifference": 1}),
            json!([{"rule": "whisper", "by": 1, "cells": ["r1c1", "r1c2", "r2c2", "r1c1"]}]),
        ),
        (
            json!({"type": 404, "lines": [[0, 1, 2]], "singleRegionTotals": true}),
            json!([{"rule": "region_sum", "cells": three}]),
        ),
        (
            json!({"type": 406, "lines": [[0, 1, 2]], "groups": [10, 20]}),
            json!([&three[..2], &three[1..]].map(|cells| json!(
                {"rule": "relation", "pairs": "all", "allowed": [[2, 4], [1, 3], [2, 4], [1, 3]], "cells": cells}
            ))),
        ),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 2]]}]}),
            json!([{"rule": "arrow", "circle": ["r1c1"], "cells": ["r1c2", "r1c3"]}]),
        ),
        (
            json!({"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 5}, {"outerCell": 1, "diagonal": -1}]}),
            json!([{"rule": "sum", "sum": 5, "cells": ["r1c2", "r2c1"]}]),
        ),
        (
            json!({"type": 501, "clues": [{"outerCell": 12, "value": 0}]}),
            json!([{"rule": "sandwich", "sum": 0, "cells": row}]),
        ),
        (
            json!({"type": 502, "clues": [{"outerCell": 17, "value": 6}]}),
            json!([{"rule": "x_sum", "sum": 6, "cells": Vec::from_iter(row.iter().rev())}]),
        ),
        (json!({"type": 1000, "disabled": true, "definition": {}}), json!([])),
        (json!({"type": 4000, "lightCells": [3]}), json!([])),
    ] {
        let board = read(&file(std::slice::from_ref(&constraint))).unwrap();
        assert_eq!(board.rules(), serde_json::from_value::<Vec<Rule>>(expected).unwrap(), "{constraint}");
    }
}

#[test]
fn a_pointer_names_the_place_of_its_digit() {
    let count = |holds: &dyn Fn(&[u8]) -> bool| {
        Board::new(4).unwrap().solutions().filter(|grid| holds(grid.digits())).count() as u64
    };
    for digit in 1..=4 {
        let room = json!({"type": 504, "clues": [{"outerCell": 6, "value": digit}]});
        let expected = count(&|grid| grid[usize::from(grid[0]) - 1] == digit);
        assert_eq!(read(&file(&[room])).unwrap().count_solutions(999), expected);
    }
    let board = read(&file(&[json!({"type": 600, "cells": [6]})])).unwrap();
    assert_eq!(
        board.count_solutions(999),
        count(&|grid| grid[4 * usize::from(grid[6] - 1) + 2] == 2)
    );
}

#[test]
fn what_is_not_known_is_refused_by_name() {
    let dot = json!({"type": 201, "clues": [{"edge": 1, "value": 2}], "overrideNegativeDifferences": true});
    let ban = json!({"type": 200, "negative": [1], "overrideNegativeRatios": true});
    for (constraints, cause) in [
        (vec![json!({"type": 777})], "type 777"),
        (vec![json!({"type": 1000, "definition": {"name": "Zipper"}})], "Zipper"),
        (vec![json!({"type": 2001, "cages": []})], "cosmetic cage"),
        (vec![json!({"type": 407, "lines": []})], "lockout"),
        (vec![json!({"type": 13, "toroidal": true})], "toroidal"),
        (vec![json!({"type": 301, "cages": [{"cells": [0], "product": 2}]})], "product"),
        (vec![json!({"type": 301, "solverIgnored": true})], "solver ignores"),
        (vec![json!({"type": 301, "cages": [{"cells": [16]}]})], "a cell of the grid"),
        (
            vec![json!({"type": 301, "cages": [{"cells": [0], "value": 9}]})],
            "killer cages: the sum is 9",
        ),
        (vec![json!({"type": 0, "disabled": true})], "givens"),
        (vec![json!({"type": 1, "regions": BOXES})], "several layers"),
        (vec![json!({"type": 2003, "areas": []})], "areas"),
        (vec![json!({"type": 15}), dot.clone()], "non-consecutive"),
        (vec![ban, dot], "not negative"),
        (vec![json!({"type": 200, "negative": [1]})], "override"),
        (vec![json!({"type": 200, "clues": [{"edge": 8, "value": 1}]})], "edge 8"),
        (vec![json!({"type": 303, "clues": [{"corner": 9, "digits": [1]}]})], "corner 9"),
        (vec![json!({"type": 302, "groups": [[0, 6, 9]]})], "more than two"),
        (vec![json!({"type": 400, "lines": [[0, 1, 0]]})], "twice through r1c1"),
        (vec![json!({"type": 404, "lines": [[1, 2, 5]], "singleRegionTotals": true})], "one total"),
        (vec![json!({"type": 406, "lines": [], "groups": [6, 8]})], "each digit once"),
        (vec![json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [1, 0]}]})], "reading order"),
        (
            vec![
                json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0, 1], "arrows": [[0, 1, 2]]}]}),
            ],
            "own bulb",
        ),
        (vec![json!({"type": 501, "clues": [{"outerCell": 0, "value": 2}]})], "no cell"),
        (
            vec![json!({"type": 501, "clues": [{"outerCell": 1, "value": 2, "diagonal": 1}]})],
            "diagonal",
        ),
    ] {
        let error = read(&file(&constraints)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    for (place, key, value, cause) in [
        ("", "formatVersion", json!("1.7.0"), "1.7.0"),
        ("", "layers", json!([]), "layers"),
        ("/puzzle", "maxDigit", json!(9), "maxDigit"),
        ("/puzzle", "type", json!("custom"), "custom"),
        ("/puzzle", "size", json!(4_000_000_000_u32), "size"),
        ("/puzzle/cells/3", "value", json!(5), "r1c4"),
        ("/puzzle/cells/3", "locked", json!(true), "locked"),
    ] {
        let mut file = file(&[]);
        file.pointer_mut(place).unwrap()[key] = value;
        let error = read(&file).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn stored_digits_are_the_solution_and_are_checked() {
    let solution = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    let with_cage = |sum| {
        let mut file = file(&[json!({"type": 301, "cages": [{"cells": [0, 1], "value": sum}]})]);
        file["puzzle"]["cells"] =
            json!(solution.map(|digit| json!({"value": digit, "given": digit == 4})));
        file["puzzle"]["comment"] = json!("Cages multiply.");
        read(&file)
    };
    let board = with_cage(3).unwrap();
    assert_eq!((board.clue_count(), board.about().solution.as_deref()), (4, Some(&solution[..])));
    assert_eq!(board.about().rules_text.as_deref(), Some("Cages multiply."));
    assert!(with_cage(4).unwrap_err().contains("killer cages is broken at r1c1, r1c2"));
}

#[test]
fn a_board_has_only_the_houses_that_it_lists() {
    let cells = vec![json!({}); 16];
    let custom = |constraints| {
        let puzzle = json!({"type": "custom", "width": 4, "height": 4, "maxDigit": 4, "cells": cells, "constraints": constraints});
        read(&json!({"formatVersion": "1.5.0", "puzzle": puzzle}))
    };
    assert_eq!(custom(json!([{"type": 2003}])).unwrap().regions(), &Regions::None);
    assert!(custom(json!([])).unwrap_err().contains("rows may repeat"));
}

#[test]
fn a_bad_link_is_named_as_such() {
    let json = file(&[]).to_string();
    let padded = |len: usize| link(&(json.clone() + &" ".repeat(len - json.len())));
    let kind = |text: &str| Board::read(text).map_err(|error| error.kind().clone());
    assert_eq!(kind(&padded(1 << 20)), Ok(Board::new(4).unwrap()));
    assert!(matches!(kind(&padded((1 << 20) + 1)), Err(ReadErrorKind::TooLarge { .. })));
    assert!(matches!(kind("https://sudokumaker.app/p/abc123"), Err(ReadErrorKind::NoPuzzle(_))));
    let whole = link(&json);
    assert!(kind(&format!("{whole}&x=1#top")).is_ok());
    assert!(kind(&whole.replace("=D", "=E")).unwrap_err().to_string().contains("encoding"));
    for end in whole.find('=').unwrap() + 2..whole.len() {
        assert!(kind(&whole[..end]).unwrap_err().to_string().contains("cut short"), "{end}");
    }
}
