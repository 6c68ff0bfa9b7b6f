//! Hints in stages: the early ones keep the answer back, and the last has all of it.

use sudokit::{Cell, CellSet, Generator, Hint, Language, Level, PencilMarks, Stage, Technique};

const ENGLISH: &Language = &Language::ENGLISH;

/// Checks the three stages of a classic or a variant step.
macro_rules! check {
    ($step:expr) => {{
        let step = $step;
        let [nudge, focus, answer] = Stage::ALL.map(|stage| step.cue(stage, ENGLISH));
        assert!(nudge.cells.is_empty() && nudge.houses.is_empty() && nudge.digits.is_empty());
        assert!(!focus.cells.is_empty() || !focus.houses.is_empty(), "{step}");
        assert!(focus.cells.len() != 1, "{step}");
        assert!(step.placement().is_none() || focus.digits.is_empty(), "{step}");
        for early in [&nudge, &focus] {
            assert!(early.candidates.is_empty() && early.eliminations.is_empty());
            assert_eq!((early.placement, early.technique), (None, Some(step.technique())));
            assert!(!early.text.contains(" is ") && !early.text.contains(" be "), "{early}");
        }
        assert_eq!((&answer.text, answer.placement), (&step.to_string(), step.placement()));
        assert_eq!(answer.eliminations, Vec::from_iter(step.eliminations()));
        assert!(answer.candidates.iter().all(|it| !answer.eliminations.contains(it)));
        assert!(step.houses().all(|house| answer.houses.contains(&house)));
        answer
    }};
}

#[test]
fn classic_steps_are_given_away_bit_by_bit() {
    for puzzle in Generator::new(1).level(Level::Extreme).take(20) {
        for step in puzzle.steps() {
            let answer = check!(&step);
            assert_eq!((answer.cells, answer.digits), (step.cells(), step.digits()));
            assert!(step.placement().is_some() || !answer.candidates.is_empty(), "{step}");
        }
    }
}

#[test]
fn a_pointing_pair_is_sought_in_its_box() {
    let mut steps = Generator::new(1).level(Level::Hard).flat_map(|puzzle| puzzle.steps());
    let step = steps.find(|step| step.technique() == Technique::Pointing).unwrap();
    let (house, digits) = (step.houses().next().unwrap(), step.digits());
    let [nudge, focus, _] = Stage::ALL.map(|stage| step.cue(stage, ENGLISH));
    assert_eq!(nudge.to_string(), "Try this: pointing");
    assert_eq!(focus.to_string(), format!("Look at the {digits}s in {house}"));
    assert_eq!((focus.houses, focus.digits), (vec![house], digits));
}

#[test]
fn a_hint_of_several_steps_starts_with_the_first() {
    let puzzle = Generator::new(1).level(Level::Expert).generate();
    let (mut marks, mut checked) = (PencilMarks::new(&puzzle.givens()), 0);
    while let hint @ Hint::Steps(_) = puzzle.next_steps(&marks) {
        let [nudge, focus, answer] = Stage::ALL.map(|stage| hint.cue(stage, ENGLISH));
        let steps = hint.steps();
        assert!(steps.iter().all(|step| nudge.text.contains(&step.technique().to_string())));
        assert_eq!(focus, steps[0].cue(Stage::Focus, ENGLISH));
        assert_eq!((answer.text, answer.placement), (hint.to_string(), hint.placement()));
        let struck = steps.iter().map(|step| step.eliminations().count()).sum::<usize>();
        assert_eq!(answer.eliminations.len(), struck);
        checked += usize::from(steps.len() > 1);
        steps.iter().for_each(|step| marks.apply(step));
    }
    assert!(checked > 0);
}

#[test]
fn mistakes_are_staged_too() {
    let cells: CellSet =
        ["r2c3", "r2c9", "r5c1"].map(|it| it.parse::<Cell>().unwrap()).into_iter().collect();
    for hint in [Hint::WrongDigits(cells), Hint::WrongMarks(cells)] {
        let [nudge, focus, answer] = Stage::ALL.map(|stage| hint.cue(stage, ENGLISH));
        assert_eq!(nudge.text, "There are mistakes on the board");
        assert_eq!((focus.text.as_str(), focus.houses.len()), ("Check row 2 and row 5", 2));
        assert_eq!(
            [nudge.cells, focus.cells, answer.cells],
            [CellSet::EMPTY, CellSet::EMPTY, cells]
        );
        assert_eq!((answer.text, answer.technique), (hint.to_string(), None));
    }
    for hint in [Hint::Solved, Hint::OtherPuzzle(cells)] {
        assert_eq!(hint.cue(Stage::Nudge, ENGLISH).text, hint.to_string());
    }
}

#[cfg(feature = "variant")]
#[test]
fn variant_steps_are_given_away_bit_by_bit() {
    for kind in ["9x9 killer", "9x9 jigsaw", "9x9 arrow", "9x9 kropki", "9x9 diagonal thermo"] {
        let generator = sudokit::variant::Generator::new(1, kind.parse().unwrap());
        for step in generator.level(Level::Hard).generate().unwrap().steps() {
            let answer = check!(&step);
            let mut cells = step.cells().iter().chain(step.other_cells());
            assert!(cells.all(|cell| answer.cells.contains(cell)));
        }
    }
}

#[cfg(feature = "variant")]
#[test]
fn both_kinds_of_cue_are_the_same_plain_data() {
    use serde_json::{from_value, json};

    let line = include_str!("../samples/steps-1.jsonl").lines().next().unwrap();
    let step: serde_json::Value = line.parse().unwrap();
    let classic = from_value::<sudokit::Step>(step.clone()).unwrap();
    let variant = from_value::<sudokit::variant::Step>(step.clone()).unwrap();
    for stage in Stage::ALL {
        assert_eq!(json!(classic.cue(stage, ENGLISH)), json!(variant.cue(stage, ENGLISH)));
    }
    let expected = json!({
        "stage": "answer", "text": step["text"], "technique": "hidden-single-in-box",
        "cells": step["cells"], "houses": step["houses"], "digits": step["digits"],
        "candidates": [], "eliminations": [], "placement": step["placement"],
    });
    assert_eq!(json!(classic.cue(Stage::Answer, ENGLISH)), expected);
}
