use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::beyond;
use super::record::{Candidate, CandidateList, Fault, Record, StoredLink};
use crate::logic::step::{Link, Step};
use crate::stored::{List, Text, Version};
use crate::vocabulary::Technique;

/// An object with the text and all that the methods give.
///
/// | Key | Value | If absent |
/// |---|---|---|
/// | `version` | 1; any other is refused | 1 |
/// | `technique` | the name in kebab-case, such as `xy-wing` | an error |
/// | `text` | the step in English; a loaded step makes it anew | no matter |
/// | `placement` | a candidate, `{"cell": "r8c5", "digit": 4}`, or `null` | `null` |
/// | `eliminations` | candidates; empty if and only if there is a placement | an error |
/// | `cells`, `digits` | those of the pattern | an error |
/// | `houses` | such as `"box 8"`, `"row 3"` and `"column 1"`, in the order that the technique gives them | an error |
/// | `links` | each `{"from": S, "to": S, "house": "row 3", "case": 0}`, where S is `{"cell": "r1c2", "digit": 5, "holds": true}`, and `house` is `null` inside one cell | an error |
/// | `extras` | the candidates that a uniqueness pattern, a finned fish or an aligned exclusion turns on | empty |
/// | `uniqueness` | `{"kind": "naked-set", "cells": ["r2c2"], "digits": [7, 9]}`, or `null` | `null` |
/// | `nodes` | each `{"digit": 5, "cells": ["r1c2", "r1c3"], "holds": true, "house": "row 1"}`, where `house` may be `null` | empty |
/// | `subsets` | each `{"cells": ["r1c2", "r1c3"], "digits": [2, 5, 7]}` | empty |
///
/// The kinds of uniqueness are `one-cell` and `one-digit`, whose lists are empty, `locked-digit`,
/// which has one digit, `naked-set` and `hidden-set`.
///
/// ```
/// use sudokit::{Generator, PencilMarks, Step};
///
/// let puzzle = Generator::new(42).generate();
/// let step = puzzle.next_step(&PencilMarks::new(&puzzle.givens())).steps()[0].clone();
/// let json = serde_json::to_value(&step)?;
/// assert_eq!(json["technique"], "hidden-single-in-box");
/// assert_eq!(serde_json::from_value::<Step>(json)?, step);
/// # Ok::<(), serde_json::Error>(())
/// ```
impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        store(self).serialize(serializer)
    }
}

/// Checks the form of a step, but not its reasoning, which depends on a position. Without the
/// `alloc` feature, it refuses the deductions beyond Expert, and singles with `extras`.
impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load(&Record::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

fn store(step: &Step) -> Record<'_> {
    let link = |Link { from, to, house, case }| StoredLink { from, to, house, case };
    let record = Record {
        version: Version,
        technique: step.technique,
        text: Text(step),
        placement: step.placement.map(|(cell, digit)| Candidate { cell, digit }),
        eliminations: CandidateList(step.eliminations),
        cells: step.cells,
        digits: step.digits,
        houses: step.houses().collect(),
        links: step.links().map(link).collect(),
        extras: CandidateList::default(),
        uniqueness: None,
        nodes: List::<_, 0>::default(),
        subsets: List::<_, 0>::default(),
    };
    beyond::store(step, record)
}

fn load(record: &Record) -> Result<Step, Fault> {
    let technique = record.technique;
    let mut step =
        Step::new(technique, record.cells, record.digits).within(record.houses.iter().copied());
    step = match (&record.placement, record.eliminations.0.cells().is_empty()) {
        (Some(placed), true) => step.placing(placed.cell, placed.digit),
        (None, false) => step.eliminating(record.eliminations.0),
        _ => return Err(Fault::Conclusion),
    };
    let rests_on_strikes = technique.is_single() && !record.extras.0.is_empty();
    if technique.level().is_some() && !rests_on_strikes || technique == Technique::Reveal {
        step.short_chain = core::array::from_fn(|nth| record.links().nth(nth));
    } else {
        step = beyond::load(step, record)?;
    }

    // What the step has no place for must not vanish in silence.
    let again = store(&step);
    let lost = [
        ("houses", again.houses.len() != record.houses.len()),
        ("links", again.links.len() != record.links.len()),
        ("extras", again.extras.0 != record.extras.0),
        ("uniqueness", again.uniqueness.is_some() != record.uniqueness.is_some()),
        ("nodes", again.nodes.is_empty() != record.nodes.is_empty()),
        ("subsets", again.subsets.is_empty() != record.subsets.is_empty()),
    ];
    match lost.into_iter().find(|&(_, is_lost)| is_lost) {
        Some((key, _)) => Err(Fault::Misfit(key, technique)),
        None => Ok(step),
    }
}
