//! The rules in words.

use std::collections::HashSet;

use sudokit::Language;
use sudokit::variant::Board;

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
