//! How steps are stored with serde, and what is refused on the way in.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, from_str, from_value, json, to_string, to_value};
use sudokit::{Board, Generator, Level, PencilMarks, Step, Svg, Technique};

use crate::common::{rng, seeded};

/// Saved steps of version 1, which every later release must read.
fn samples() -> Vec<Value> {
    include_str!("../samples/steps-1.jsonl").lines().map(|line| from_str(line).unwrap()).collect()
}

fn sample(technique: &str) -> Value {
    samples().into_iter().find(|step| step["technique"] == technique).unwrap()
}

fn refusal(technique: &str, pointer: &str, value: Value) -> String {
    let mut step = sample(technique);
    *step.pointer_mut(pointer).unwrap() = value;
    from_value::<Step>(step).unwrap_err().to_string()
}

#[test]
fn the_pinned_samples_show_each_part_and_are_written_as_they_were_read() {
    let mut kinds = BTreeSet::new();
    for mut sample in samples() {
        let step: Step = from_value(sample.clone()).unwrap();
        // The wording may improve.
        sample["text"] = json!(step.to_string());
        assert_eq!(to_value(&step).unwrap(), sample);
        kinds.extend(sample["uniqueness"]["kind"].as_str().map(String::from));
    }
    for (technique, key) in [("aic", "nodes"), ("als-xz", "subsets"), ("finned-x-wing", "extras")] {
        assert!(sample(technique)[key][0].is_object());
    }
    let all = ["hidden-set", "locked-digit", "naked-set", "one-cell", "one-digit"];
    assert_eq!(Vec::from_iter(kinds), all);
}

#[test]
fn steps_of_all_shapes_come_back_equal() {
    let mut unseen: BTreeSet<Technique> = Technique::ALL.iter().copied().collect();
    let check =
        |step: &Step| assert_eq!(&from_value::<Step>(to_value(step).unwrap()).unwrap(), step);
    // These two have the rarest patterns.
    let rare = [3143, 17625].map(|index| Generator::new(1).puzzle_at(index));
    for puzzle in Generator::new(1).level(Level::Extreme).take(25).chain(rare) {
        let mut marks = PencilMarks::new(&puzzle.givens());
        while let [step] = puzzle.next_step(&marks).steps() {
            check(step);
            unseen.remove(&step.technique());
            unseen.retain(|&it| puzzle.find(&marks, it).next().as_ref().map(check).is_none());
            marks.apply(step);
        }
    }
    // Only far harder puzzles have these, which are stored as the other forcing chains are.
    for technique in
        [Technique::CellForcingChains, Technique::DoubleForcingChains, Technique::Contradiction]
    {
        unseen.remove(&technique);
    }
    assert_eq!(unseen, [].into());
}

#[test]
fn some_keys_may_be_absent_and_the_text_is_made_anew() {
    let whole = sample("xy-wing");
    let mut short = whole.clone();
    for key in ["version", "text", "placement", "extras", "uniqueness", "nodes", "subsets"] {
        short.as_object_mut().unwrap().remove(key);
    }
    assert_eq!(to_value(from_value::<Step>(short.clone()).unwrap()).unwrap(), whole);
    (short["text"], short["seen"]) = (json!("..."), json!(true));
    assert_eq!(to_value(from_value::<Step>(short).unwrap()).unwrap(), whole);
}

#[test]
fn a_fault_is_named() {
    let candidate = json!({"cell": "r1c1", "digit": 1});
    let link = sample("xy-wing")["links"][0].clone();
    let one_cell = json!({"kind": "one-cell", "cells": [], "digits": []});
    for (technique, pointer, value, message) in [
        ("xy-wing", "/version", json!(2), "version 2"),
        ("xy-wing", "/technique", json!("guess"), "unknown technique"),
        ("xy-wing", "/cells/0", json!("r10c1"), "from r1c1 to r9c9"),
        ("xy-wing", "/digits/0", json!(10), "from 1 to 9, not 10"),
        ("xy-wing", "/links/0/to/digit", json!(0), "from 1 to 9, not 0"),
        ("xy-wing", "/links/0/house", json!("row 10"), "expected a house"),
        ("xy-wing", "/placement", candidate.clone(), "either a placement or eliminations"),
        ("xy-wing", "/eliminations", json!([]), "either a placement or eliminations"),
        ("xy-wing", "/houses", json!(vec!["row 1"; 9]), "`houses` does not fit"),
        ("xy-wing", "/links", json!(vec![link.clone(); 5]), "`links` does not fit"),
        ("xy-wing", "/extras", json!([candidate]), "`extras` does not fit"),
        ("xy-wing", "/uniqueness", one_cell, "`uniqueness` does not fit"),
        (
            "xy-wing",
            "/nodes",
            json!([{"digit": 1, "cells": ["r1c1"], "holds": true}]),
            "`nodes` does not fit",
        ),
        ("w-wing", "/nodes", json!([{"digit": 1, "cells": [], "holds": true}]), "has no cells"),
        (
            "xy-wing",
            "/subsets",
            json!([{"cells": ["r1c1"], "digits": [1, 2]}]),
            "`subsets` does not fit",
        ),
        ("unique-rectangle", "/uniqueness", json!(null), "`uniqueness` does not fit"),
        ("unique-rectangle", "/links", json!([link]), "`links` does not fit"),
        (
            "unique-rectangle",
            "/uniqueness",
            json!({"kind": "locked-digit", "cells": [], "digits": [1, 2]}),
            "do not fit its kind",
        ),
    ] {
        let refusal = refusal(technique, pointer, value);
        assert!(refusal.contains(message), "{pointer}: {refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn real_steps_come_back_equal(seed: u64, level in select(&Level::ALL[2..])) {
        let steps: Vec<Step> = Generator::new(seed).level(level).generate().steps().collect();
        prop_assert_eq!(from_str::<Vec<Step>>(&to_string(&steps).unwrap()).unwrap(), steps);
    }
}

#[test]
fn whatever_loads_can_be_shown_and_stored_again() {
    let parts = "placement eliminations cells digits houses links extras uniqueness nodes subsets";
    let (samples, mut rng) = (samples(), rng(1));
    let mut loaded_mixtures = 0;
    for _ in 0..100 {
        let [base, donor] = [(); 2].map(|()| samples.choose(&mut rng).unwrap());
        let mut mixed = base.clone();
        for key in parts.split(' ').filter(|_| rng.random()) {
            mixed[key] = donor[key].clone();
        }
        let differs_from = |sample: &Value| parts.split(' ').any(|key| mixed[key] != sample[key]);
        let is_mixture = differs_from(base) && differs_from(donor);
        let mut has_loaded = false;
        for technique in Technique::ALL {
            mixed["technique"] = json!(technique.to_string());
            let Ok(step) = from_value::<Step>(mixed.clone()) else { continue };
            assert!(Svg::new(&Board::EMPTY).step(&step).to_string().ends_with("</svg>\n"));
            let stored = to_value(&step).unwrap();
            parts.split(' ').for_each(|key| assert_eq!(stored[key], mixed[key], "{mixed}"));
            assert_eq!(from_value::<Step>(stored).unwrap(), step);
            has_loaded = true;
        }
        loaded_mixtures += usize::from(is_mixture && has_loaded);
    }
    assert!(loaded_mixtures >= 20, "only {loaded_mixtures} mixtures loaded");
}
