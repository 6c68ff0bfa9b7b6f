//! A classic step or hint loses nothing as one of `variant`.

use std::collections::BTreeSet;

use serde_json::{Value, from_str, from_value, json, to_string, to_value};
use sudokit::{
    Board, Cell, Generator, Hint, Language, Level, PencilMarks, Puzzle, Stage, Step, Technique,
    variant,
};

fn languages() -> [Language; 2] {
    [Language::ENGLISH, include_str!("../../../examples/german.txt").parse().unwrap()]
}

fn samples() -> impl Iterator<Item = &'static str> {
    include_str!("../../samples/steps-1.jsonl").lines()
}

/// What the methods give, in a form that is the same for both types of step.
macro_rules! parts {
    ($step:expr) => {{
        let links = $step.links().map(|link| {
            json!([link.from.to_string(), link.to.to_string(), link.house, link.case])
        });
        let nodes = $step.nodes().iter();
        json!({
            "technique": $step.technique(),
            "placement": $step.placement(),
            "eliminations": Vec::from_iter($step.eliminations()),
            "cells": $step.cells(),
            "digits": $step.digits(),
            "houses": Vec::from_iter($step.houses()),
            "links": Vec::from_iter(links),
            "extras": Vec::from_iter($step.extras()),
            "nodes": Value::from_iter(
                nodes.map(|node| json!([node.digit, node.cells, node.holds, node.house]))
            ),
            "subsets": Value::from_iter(
                $step.subsets().iter().map(|subset| json!([subset.cells, subset.digits]))
            ),
            "eureka": $step.eureka(),
        })
    }};
}

/// The text and each cue in each language, and the stored form.
macro_rules! output {
    ($told:expr, $languages:expr) => {{
        let mut output = vec![$told.to_string(), to_string(&$told).unwrap()];
        for language in $languages {
            output.push($told.text(language).to_string());
            output.extend(Stage::ALL.map(|stage| to_string(&$told.cue(stage, language)).unwrap()));
        }
        output
    }};
}

fn check_step(classic: &Step, languages: &[Language]) {
    let step = variant::Step::from(classic.clone());
    assert_eq!(parts!(step), parts!(classic));
    assert_eq!(output!(step, languages), output!(classic, languages));
    assert_eq!(step.to_classic().as_ref(), Some(classic));
    assert_eq!(from_str::<variant::Step>(&to_string(classic).unwrap()).unwrap(), step);
}

fn check_hint(classic: &Hint, languages: &[Language]) {
    let hint = variant::Hint::from(classic.clone());
    assert_eq!(output!(hint, languages), output!(classic, languages));
    assert_eq!(json!(hint.placement()), json!(classic.placement()));
    assert_eq!(from_str::<variant::Hint>(&to_string(classic).unwrap()).unwrap(), hint);
    let bytes = postcard::to_allocvec(&hint).unwrap();
    assert_eq!(postcard::from_bytes::<variant::Hint>(&bytes).unwrap(), hint);
}

#[test]
fn a_step_of_each_technique_is_the_same() {
    let languages = languages();
    let mut unseen: BTreeSet<Technique> = Technique::ALL.iter().copied().collect();
    // These have the rarest patterns, and the last is beyond every technique.
    let rare = [3143, 17625].map(|index| Generator::new(1).puzzle_at(index));
    let line = "1..9..8.......1.3...4.5...13....72...2......6..5....7.8....3..4.1..4......95...6.";
    let hardest = Puzzle::try_from(line.parse::<Board>().unwrap()).unwrap();
    for step in hardest.steps() {
        check_step(&step, &languages);
        unseen.remove(&step.technique());
    }
    for puzzle in Generator::new(1).level(Level::Extreme).take(25).chain(rare) {
        let mut marks = PencilMarks::new(&puzzle.givens());
        while let [next] = puzzle.next_step(&marks).steps() {
            let found = unseen.iter().filter_map(|&wanted| puzzle.find(&marks, wanted).next());
            for step in Vec::from_iter(found).iter().chain([next]) {
                if unseen.remove(&step.technique()) {
                    check_step(step, &languages);
                }
            }
            marks.apply(next);
        }
    }
    assert_eq!(unseen, [].into());
}

#[test]
fn the_stored_samples_are_the_same() {
    let languages = languages();
    for line in samples() {
        check_step(&from_str(line).unwrap(), &languages);
    }
}

#[test]
fn the_hints_for_puzzles_of_all_levels_are_the_same() {
    let languages = languages();
    for level in Level::ALL {
        for puzzle in Generator::new(7).level(level).take(6) {
            let mut marks = PencilMarks::new(&puzzle.givens());
            while let hint @ Hint::Steps(_) = puzzle.next_steps(&marks) {
                check_hint(&hint, &languages);
                for step in hint.steps() {
                    check_step(step, &languages);
                    marks.apply(step);
                }
            }
            assert_eq!(marks.board(), puzzle.solution());
        }
    }
}

#[test]
fn hints_without_steps_are_the_same() {
    let languages = languages();
    check_hint(&Hint::Solved, &languages);
    for cells in [&[40][..], &[0, 8, 80]] {
        let cells = cells.iter().map(|&index| Cell::ALL[index]).collect();
        for hint in [Hint::OtherPuzzle(cells), Hint::WrongDigits(cells), Hint::WrongMarks(cells)] {
            check_hint(&hint, &languages);
        }
    }
}

#[test]
fn a_stored_variant_step_stays_one_on_a_plain_grid() {
    let stored = json!({
        "version": 1, "technique": "naked-single", "text": "The only candidate left in r1c1 is 5",
        "placement": {"cell": "r1c1", "digit": 5}, "eliminations": [], "cells": ["r1c1"],
        "digits": [5], "houses": [], "links": [],
    });
    let step: variant::Step = from_value(stored.clone()).unwrap();
    assert_eq!((step.to_classic(), to_value(&step).unwrap()), (None, stored));
}

#[test]
fn a_faulty_classic_step_is_refused() {
    for (key, value, message) in
        [("version", json!(2), "version 2"), ("cells", json!(["r10c1"]), "from r1c1 to r9c9")]
    {
        let mut stored: Value = from_str(samples().next().unwrap()).unwrap();
        stored[key] = value;
        let refusal = from_value::<variant::Step>(stored).unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn cells_and_digits_go_to_the_classic_grid_and_back() {
    for cell in Cell::ALL {
        assert_eq!(variant::Cell::from(cell).to_classic(), Some(cell));
    }
    for name in ["r10c1", "r1c10", "r25c25"] {
        let cell: variant::Cell = name.parse().unwrap();
        assert_eq!((cell.to_classic(), format!("{cell:>7}")), (None, format!("{name:>7}")));
    }
    for digit in variant::Digit::ALL {
        let back = digit.to_classic().map(variant::Digit::from);
        assert_eq!(back, (digit.get() <= 9).then_some(digit));
    }
}
