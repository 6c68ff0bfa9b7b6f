//! The rules in words.

use std::collections::HashSet;

use serde_json::{Value, json};
use sudokit::Language;
use sudokit::variant::{Board, Step};

#[test]
fn each_rule_is_put_into_words_of_its_own() {
    let german: Language = include_str!("../../../examples/german.txt").parse().unwrap();
    let all: Board =
        serde_json::from_str(include_str!("../../samples/variant-record-1.json")).unwrap();
    let plain = Board::with_regions(all.size(), all.regions().clone()).unwrap();
    for language in [Language::ENGLISH, german] {
        let (basics, mut texts) = (plain.rules_text(&language), HashSet::new());
        let mut names = HashSet::new();
        for rule in all.rules().iter().filter(|rule| names.insert(rule.name())) {
            let mut board = plain.clone();
            board.add_rule(rule.clone()).unwrap();
            let text = board.rules_text(&language);
            assert!(text.starts_with(&basics) && text != basics, "{rule:?}: {text}");
            assert!(!text.contains(['{', '}']) && texts.insert(text.clone()), "{rule:?}: {text}");
        }
    }
}

#[test]
fn a_rule_on_the_whole_grid_is_said_once() {
    let board = Board::read_as(&".".repeat(36), "6x6 anti-knight".parse().unwrap()).unwrap();
    assert_eq!(
        board.rules_text(&Language::ENGLISH),
        "Fill the grid so that each row, column and box holds every number from 1 to 6 once. \
         Cells a chess knight's move apart hold different numbers."
    );
}

/// What a 4x4 board with this rule says after the sentence that every board has.
fn sentences(rule: &Value, language: &Language) -> String {
    let mut board = Board::new(4).unwrap();
    let basics = board.rules_text(language);
    board.add_rule(serde_json::from_value(rule.clone()).unwrap()).unwrap();
    board.rules_text(language).strip_prefix(&basics).unwrap().trim().into()
}

#[test]
fn a_rule_that_asks_nothing_has_no_sentence() {
    for rule in [
        json!({"rule": "all_marked"}),
        json!({"rule": "quadruple", "digits": [], "cells": ["r1c1", "r1c2", "r1c3", "r1c4"]}),
        json!({"rule": "relation", "pairs": "all", "allowed": [[], [], [], []], "cells": ["r1c1"]}),
    ] {
        assert_eq!(sentences(&rule, &Language::ENGLISH), "", "{rule}");
    }
    let one_list = json!({"rule": "all_marked", "sums": [5]});
    assert_eq!(
        sentences(&one_list, &Language::ENGLISH),
        "Neighbours without a mark between them do not add up to 5."
    );
}

#[test]
fn a_rule_that_allows_nothing_says_so_in_any_table() {
    let german: Language = include_str!("../../../examples/german.txt").parse().unwrap();
    let older: Language = "version = 1\nlist.comma = \" & \"".parse().unwrap();
    let cells = ["r1c1", "r1c2"];
    for rule in [
        json!({"rule": "candidates", "digits": [], "cells": cells}),
        json!({"rule": "relation", "pairs": "all", "allowed": [[], [], [], []], "cells": cells}),
    ] {
        assert_eq!(sentences(&rule, &Language::ENGLISH), "There is no way to fill r1c1, r1c2.");
        assert_eq!(sentences(&rule, &german), "Es gibt keine Möglichkeit, z1s1, z1s2 zu füllen.");
        assert_eq!(sentences(&rule, &older), "There is no way to fill r1c1 & r1c2.");
    }
}

#[test]
fn a_stored_step_on_a_rule_with_an_empty_list_is_a_whole_sentence_or_refused() {
    let load = |mut rule: Value| {
        rule["index"] = json!(0);
        serde_json::from_value::<Step>(json!({
            "technique": "allowed-digits", "placement": {"cell": "r1c1", "digit": 1},
            "eliminations": [], "cells": ["r1c1"], "digits": [], "houses": [], "links": [],
            "rules": [rule],
        }))
    };
    let square = ["r1c1", "r1c2", "r2c1", "r2c2"];
    for (rule, name) in [
        (json!({"rule": "all_marked"}), "The rule that all marks are given"),
        (json!({"rule": "quadruple", "digits": [], "cells": square}), "The quadruple r1c1-r2c2"),
        (
            json!({"rule": "candidates", "digits": [], "cells": ["r1c1"]}),
            "The pencil marks of r1c1",
        ),
    ] {
        assert_eq!(load(rule).unwrap().to_string(), format!("{name} ties r1c1, so r1c1 is 1"));
    }
    for name in ["distinct", "thermometer", "odd"] {
        let error = load(json!({"rule": name, "cells": []})).unwrap_err();
        assert_eq!(error.to_string(), "a rule of the step has no cells");
    }
}
