//! Every template is reached by some step or hint, and its German comes out whole.

use std::collections::BTreeSet;

use serde_json::{Value, from_str, from_value, json};
use sudokit::{CellSet, Generator, Hint, Language, Level, Stage, Step, Technique, variant};

use super::{GERMAN, wrong};

/// The example, with each template after its key in angle brackets.
fn marked() -> (Language, BTreeSet<String>) {
    let (mut text, mut keys) = (String::from("version = 1\n"), BTreeSet::new());
    let lines = GERMAN.lines().filter(|line| !line.starts_with(['#']));
    for (key, template) in lines.filter_map(|line| line.split_once(" = ")).skip(1) {
        text += &format!("{key} = \"<{key}>{}\"\n", template.trim_matches('"'));
        keys.insert(key.to_string());
    }
    (text.parse().unwrap(), keys)
}

fn classic_texts(language: &Language) -> Vec<String> {
    let stored = include_str!("../../samples/steps-1.jsonl").lines();
    let mut steps: Vec<Step> = stored.map(|line| from_str(line).unwrap()).collect();
    for puzzle in Generator::new(1).level(Level::Extreme).take(300) {
        steps.extend(puzzle.steps().filter(|step| step.technique().level().is_none()));
    }
    for puzzle in Generator::new(1).level(Level::Extreme).take(20) {
        for marks in puzzle.position_for(Technique::Aic).iter() {
            for technique in [Technique::SimpleColouring, Technique::ForcingChain] {
                steps.extend(puzzle.find(marks, technique));
            }
        }
    }
    let cells = CellSet::ALL;
    let hints = [Hint::Solved, wrong("r1c1"), Hint::WrongMarks(cells), Hint::OtherPuzzle(cells)];
    let mut texts = Vec::from_iter(Technique::ALL.iter().map(|it| it.text(language).to_string()));
    for stage in Stage::ALL {
        texts.extend(steps.iter().map(|step| step.cue(stage, language).text));
        texts.extend(hints.iter().map(|hint| hint.cue(stage, language).text));
    }
    texts
}

/// Made-up steps: their parts are combined freely, since only their words matter here.
fn variant_texts(language: &Language, keys: &BTreeSet<String>) -> Vec<String> {
    let record: Value = from_str(include_str!("../../samples/variant-record-1.json")).unwrap();
    let mut rules = record["rules"].as_array().unwrap().clone();
    let pair = ["r1c1", "r1c2"];
    rules.extend([
        json!({"rule": "sum", "sum": 5, "cells": pair}),
        json!({"rule": "difference", "by": 2, "cells": pair}),
        json!({"rule": "ratio", "by": 3, "cells": pair}),
        json!({"rule": "pair_sum", "sum": 7, "cells": pair}),
        json!({"rule": "pair_sum", "sum": 10, "cells": pair}),
    ]);
    rules.iter_mut().for_each(|rule| rule["index"] = json!(0));
    let at = |cell, digit| json!({"cell": cell, "digit": digit});
    let node = |cell, digit, holds| json!({"cells": [cell], "digit": digit, "holds": holds, "house": null});
    let subset = |cells: [&str; 2]| json!({"cells": cells, "digits": [1, 2, 3]});
    let mut changes = vec![
        json!({"digits": [1, 2, 3, 4], "houses": [], "sets": [[1, 2], [3, 4]]}),
        json!({"sets": [[1, 2]], "locked": [[1]], "cells": [], "other_cells": pair}),
        json!({"floors": [at("r1c1", 2)], "ceilings": [at("r1c1", 3)]}),
        json!({"houses": ["row 1", "row 2"]}),
        json!({"remaining": [at("r4c4", 2)]}),
        json!({"known": [at("r1c3", 2)]}),
        json!({"houses": ["box 1", "box 2"]}),
        json!({"houses": ["the window at r2c2", "the cage at r1c1", "the extra house at r1c1"]}),
        json!({"houses": ["the diagonal from r1c1"]}),
        json!({"houses": ["row 9 of the grid at r7c7", "the box at r7c7"]}),
        json!({
            "nodes": [node("r1c1", 1, false), node("r1c2", 2, true), node("r5c2", 2, false), node("r5c5", 1, true)],
            "subsets": [subset(pair), subset(["r5c2", "r5c5"])],
            "eliminations": [at("r1c5", 1), at("r1c5", 3)],
        }),
        json!({
            "nodes": [node("r1c1", 1, false), node("r1c2", 2, true), node("r5c2", 2, false), node("r5c1", 1, true), node("r1c1", 1, false)],
            "subsets": [subset(pair), subset(["r5c1", "r5c2"])],
        }),
        json!({"nodes": [node("r4c4", 1, false), node("r1c2", 1, true)]}),
    ];
    changes.extend(rules.iter().map(|rule| json!({"rules": [rule]})));
    let own = keys.iter().filter_map(|key| key.strip_prefix("variant-technique."));
    let names = own.map(String::from).chain(Technique::ALL.iter().map(Technique::to_string));

    let stored = include_str!("../../samples/variant-steps-1.jsonl").lines();
    let stored =
        stored.chain(include_str!("../../samples/variant-steps-with-parts-1.jsonl").lines());
    let mut steps: Vec<variant::Step> = stored.map(|line| from_str(line).unwrap()).collect();
    for name in names {
        for change in &changes {
            let mut step = json!({
                "technique": name, "placement": null, "eliminations": [at("r4c4", 1)],
                "cells": pair, "digits": [1], "houses": ["row 1"], "links": [],
                "rules": [rules[1]], "sum": 3, "house_total": 10,
            });
            step.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
            steps.push(from_value(step).unwrap());
        }
    }
    let mut texts = vec![variant::Hint::OtherPuzzle(Vec::new()).text(language).to_string()];
    texts.push(language.notation().to_string());
    texts.extend(variant::Technique::ALL.iter().map(|known| known.lesson(language).to_string()));
    for step in steps {
        assert_eq!(
            step.technique().text(&Language::ENGLISH).to_string(),
            step.technique().to_string()
        );
        texts.extend(Stage::ALL.map(|stage| step.cue(stage, language).text));
    }
    texts
}

#[test]
fn every_template_is_rendered() {
    let (language, mut unseen) = marked();
    assert_eq!(language.missing().count(), 0);
    // These are no words of hints. Books and rules have tests of their own.
    unseen.retain(|key| {
        !["book", "variant-legend", "in-words"].iter().any(|group| key.starts_with(group))
    });
    for text in [variant_texts(&language, &unseen), classic_texts(&language)].concat() {
        assert!(!text.contains(['{', '}', '|']), "{text}");
        for (key, _) in text.split('<').filter_map(|rest| rest.split_once('>')) {
            unseen.remove(key);
        }
    }
    assert_eq!(unseen, BTreeSet::new());
}

#[test]
fn german_declines_houses_and_rules() {
    let german: Language = GERMAN.parse().unwrap();
    let stored = include_str!("../../samples/variant-steps-1.jsonl").lines();
    let steps: Vec<variant::Step> = stored.map(|line| from_str(line).unwrap()).collect();
    let step = steps.iter().find(|step| step.technique() == variant::Technique::Bounds).unwrap();
    assert_eq!(step.cue(Stage::Focus, &german).text, "Sieh dir den Pfeil z7s4–z5s4 an");
    let start = "Der Pfeil z7s4–z5s4 ergibt die Zahl in seinem Kreis, wobei z5s4 mindestens 5 ist";
    assert!(step.text(&german).to_string().starts_with(start));
}
